"""Adds, changes and removes the parts of a YAML rule file and their entries, and leaves all else as it was."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from engine.errors import InputError, NotFoundError
from engine.facts.values import fold
from engine.findings import Findings
from engine.loading.yaml_file import read_yaml
from engine.tree import Plain, entries_of, plain
from engine.unreviewed import UNREVIEWED
from engine.writing.as_yaml import yaml_of

Part = dict[str, Plain]
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BETWEEN_PARTS = re.compile(r"^---[ \t]*(?:#.*)?\n", re.MULTILINE)


class YamlFile:
    """The text of a rule file, as a list of parts. Each method changes it in place."""

    def __init__(self, path: str, content: bytes = b"") -> None:
        findings = Findings()
        read_yaml(path, content, findings)
        findings.raise_any()
        text = content.decode("utf-8-sig")
        self._path, self._line_end = path, "\r\n" if "\r\n" in text else "\n"
        text = text.replace("\r\n", "\n").rstrip("\n") + "\n"
        self._texts = [part for part in _BETWEEN_PARTS.split(text) if part.strip()]

    @property
    def content(self) -> bytes:
        return "---\n".join(self._texts).replace("\n", self._line_end).encode()

    @property
    def parts(self) -> list[Part]:
        """What each part holds, with every value as text. A part of comments alone is empty."""
        return list(map(self._read, self._texts))

    def number_of(self, kind: str, name: str) -> int:
        """The number of the part that declares the decision, pattern or product of this name."""
        for number, part in enumerate(self.parts):
            if kind_of(part) == kind and str(part[kind]).strip() == name:
                return number
        raise NotFoundError(f'{self._path} has no {kind} "{name[:60]}".')

    def set_in(self, section: str, key: str, value: Plain | None) -> None:
        """Sets or removes an entry of a section that any part may hold, such as `set_aside`."""
        holders = {n: part[section] for n, part in enumerate(self.parts) if section in part}
        number = next((n for n, entries in holders.items() if key in entries), next(iter(holders), None))
        if number is not None:
            self.set(number, [section, key], value)
        elif value is not None:
            self.add({section: {key: value}})

    def add(self, part: Mapping[str, Plain], at: int | None = None) -> None:
        self._texts.insert(len(self._texts) if at is None else at, yaml_of(part))

    def remove(self, number: int) -> None:
        del self._texts[number]

    def set(self, number: int, keys: Sequence[str], value: Plain | None) -> None:
        """Sets the entry at a path of keys in one part, or removes it if the value is None."""
        self._texts[number] = _with_entry(self._texts[number], keys, value)
        if not self._texts[number].strip():
            self.remove(number)

    def _read(self, text: str) -> Part:
        findings = Findings()
        documents = read_yaml(self._path, text.encode(), findings)
        findings.raise_any()
        return {fold(key): plain(node) for document in documents for key, node in entries_of(document)}


def kind_of(part: Part) -> str | None:
    """What a part declares. One with only `product` and `facts` declares that product's own facts."""
    if part.keys() - {UNREVIEWED} == {"product", "facts"}:
        return "own_facts"
    return next((kind for kind in ("decision", "tables", "pattern", "request", "product") if kind in part), None)


def _with_entry(text: str, keys: Sequence[str], value: Plain | None) -> str:
    """Rewrites the lines of one entry. Inside braces, the whole of the outermost braces is written anew."""
    if any(getattr(event, "anchor", None) for event in yaml.parse(text, _LOADER)):
        raise InputError("This part shares values through a YAML anchor. Change it in the file's text.")
    mapping: Any = yaml.compose(text, yaml.BaseLoader)
    if not _is_block(mapping):
        changed = _changed(_plain(mapping) if mapping else {}, keys, value)
        return yaml_of(changed) if changed else ""
    lines = text.splitlines(keepends=True)
    key, *inner = keys
    pair = _pair(mapping, key)
    while pair and inner and _is_block(pair[1]) and (value is not None or len(pair[1].value) > 1):
        mapping, (key, *inner) = pair[1], inner
        pair = _pair(mapping, key)
    entry = _changed({key: _plain(pair[1])} if pair else {}, [key, *inner], value)
    written = textwrap.indent(yaml_of(entry), " " * mapping.start_mark.column) if entry else ""
    end = _last_line(text, (pair or mapping.value[-1])[1]) + 1
    lines[pair[0].start_mark.line if pair else end : end] = [written]
    return "".join(lines)


def _changed(mapping: Plain, keys: Sequence[str], value: Plain | None) -> Part:
    """The mapping with one entry set or removed. An inner mapping that is left empty goes too."""
    entries = dict(mapping) if isinstance(mapping, dict) else {}
    key = next((own for own in entries if _is_same(own, keys[0])), keys[0])
    new = (_changed(entries.get(key, {}), keys[1:], value) or None) if len(keys) > 1 else value
    if new is None:
        entries.pop(key, None)
    else:
        entries[key] = new
    return entries


def _is_block(node: Any) -> bool:
    return isinstance(node, yaml.MappingNode) and not node.flow_style


def _pair(mapping: Any, key: str) -> Any:
    return next((pair for pair in mapping.value if _is_same(str(pair[0].value), key)), None)


def _is_same(one: str, other: str) -> bool:
    """Whether two keys are one. Names ignore case and spaces, but the sources 4(a) and 4(A) differ."""
    return one == other if "#" in other else fold(one) == fold(other)


def _plain(node: Any) -> Plain:
    if isinstance(node, yaml.MappingNode):
        return {str(key.value): _plain(value) for key, value in node.value}
    return list(map(_plain, node.value)) if isinstance(node, yaml.SequenceNode) else str(node.value)


def _last_line(text: str, node: Any) -> int:
    """The line on which a value's own text ends. The parser's mark for a block lies at whatever comes next."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _last_line(text, node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return text[: node.end_mark.index].rstrip().count("\n")
