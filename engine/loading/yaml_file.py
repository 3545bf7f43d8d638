"""Reads YAML as text, and refuses what YAML would misread in silence."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from engine.errors import MistakeError
from engine.facts.numbers import GROUPED
from engine.findings import Findings
from engine.loading.requote import requoted
from engine.sheets.delimited import not_utf8
from engine.tree import Entries, Items, Node, Scalar

DEEPEST = 30
MOST_ALIASED_NODES = 100_000
MOST_READINGS = 20
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SPLIT_NUMBER = re.compile(rf"(?<![\d.,])(?:{GROUPED})(?!\d|,\d)|(?<![\d.,])\d+(?:,\d+)*,0\d[\d,]*(?<!,)")


def read_yaml(file: str, content: bytes, findings: Findings) -> list[Node]:
    """Reads the documents of a YAML file. It gives none where it is unclear what a line means.

    A line that only lacks quotes is reported, and then read with them, so that the mistakes below it are found too.
    """
    with findings.at(file):
        try:
            lines = re.split(r"\r\n|[\r\n\x85\u2028\u2029]", content.decode("utf-8-sig"))
        except UnicodeDecodeError:
            raise not_utf8(file) from None
        reported: set[int] = set()
        for _ in range(MOST_READINGS):
            reader = _Reader(file, lines)
            documents = reader.documents()
            if not reader.misread:
                return documents
            mended = {line: requoted(lines[line]) for line in reader.misread}
            for line, text in mended.items():
                if line in reported:
                    continue
                shown = f"Write it with quotes:\n{text.strip()}" if text else lines[line].strip()[:200]
                findings.add("bad_yaml", f"{file}:{line + 1}", f"{reader.misread[line]}\n{shown}")
            reported |= mended.keys()
            if not any(mended.values()):
                break
            lines = [mended.get(number) or line for number, line in enumerate(lines)]
    return []


class _Reader:
    """Builds the tree from YAML's parser events, and notes the lines that YAML would misread."""

    def __init__(self, file: str, lines: list[str]) -> None:
        self._file, self._lines = file, lines
        self._events: Iterator[Any] = yaml.parse("\n".join(lines), _LOADER)
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._nodes = self._aliased = 0
        self.misread: dict[int, str] = {}
        """The first problem of each line that has one."""

    def documents(self) -> list[Node]:
        try:
            starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
            documents = [self._node(next(self._events), 0) for _ in starts]
        except yaml.MarkedYAMLError as error:
            lines = [mark.line for mark in (error.problem_mark, error.context_mark) if mark] or [0]
            line = next((n for n in lines if requoted(self._line(n))), lines[0])
            self._misread(line, f"YAML cannot read this line: {error.problem}.")
            return []
        except yaml.YAMLError as error:
            raise MistakeError("bad_yaml", f"This is not YAML text: {error}") from None
        return [document for document in documents if not isinstance(document, Scalar) or document.text]

    def _line(self, number: int) -> str:
        return self._lines[min(number, len(self._lines) - 1)]

    def _at(self, line: int) -> str:
        return f"{self._file}:{line + 1}"

    def _misread(self, line: int, problem: str) -> None:
        self.misread.setdefault(min(line, len(self._lines) - 1), problem)

    def _node(self, event: Any, depth: int) -> Node:
        line, first = event.start_mark.line, self._nodes
        self._nodes += 1
        if depth > DEEPEST:
            raise MistakeError("too_large", f"A rule file nests at most {DEEPEST} deep.", self._at(line))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", line)
        if event.tag:
            self._misread(line, 'YAML takes a value that starts with "!" for a tag, and drops that part.')
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            if event.style in (">", "|") and not event.value.strip():
                self._misread(line, f'YAML takes "{event.style}" for the start of a block, and leaves this empty.')
            node = Scalar(event.value, self._at(line))
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._items(event, depth)
        else:
            node = self._entries(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._nodes - first
        return node

    def _alias(self, anchor: str, line: int) -> Node:
        if anchor not in self._anchors:
            self._misread(line, f'YAML takes "*{anchor}" for an alias, and nothing has that anchor.')
            return Scalar("", self._at(line))
        node, size = self._anchors[anchor]
        self._nodes, self._aliased = self._nodes + size, self._aliased + size
        if self._aliased > MOST_ALIASED_NODES:
            raise MistakeError(
                "too_large", f"Aliases may repeat at most {MOST_ALIASED_NODES:,} values.", self._at(line)
            )
        return node

    def _refuse_split_number(self, event: Any, start: Any) -> None:
        """Notes a number such as 500,000 that YAML splits in two, because it is unquoted between brackets."""
        if start.flow_style and isinstance(event, yaml.ScalarEvent) and not event.style and event.end_mark:
            line, comma = event.end_mark.line, event.end_mark.column
            for number in _SPLIT_NUMBER.finditer(self._line(line), max(0, comma - 40), comma + 40):
                if number.start() < comma < number.end():
                    self._misread(line, f"YAML splits {number[0]} at its commas. A comma that separates needs a space.")

    def _items(self, start: Any, depth: int) -> Node:
        items = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            self._refuse_split_number(event, start)
            items.append(self._node(event, depth + 1))
        return Items(tuple(items), self._at(start.start_mark.line))

    def _entries(self, start: Any, depth: int) -> Node:
        entries: dict[str, Node] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            line, key = event.start_mark.line, self._node(event, depth + 1)
            self._refuse_split_number(value_event := next(self._events), start)
            value = self._node(value_event, depth + 1)
            if not isinstance(key, Scalar):
                self._misread(line, "A name is needed before the colon.")
                continue
            if key.text in entries:
                self._misread(line, f'"{key.text}" is repeated, and YAML would keep only the last. Give it once.')
            if start.flow_style and entries and value == Scalar("", value.at) and not value_event.style:
                self._misread(line, f'YAML takes "{key.text}" for a name with no value.')
            entries[key.text] = value if value.at == key.at else replace(value, at=key.at)
        return Entries(entries, self._at(start.start_mark.line))
