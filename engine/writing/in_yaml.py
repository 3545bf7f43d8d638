"""Changes a decision's rules within its YAML file, and leaves every other character as it was."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

from engine.decisions.rule import OTHERWISE
from engine.errors import InputError
from engine.facts.values import fold
from engine.writing.grid import LISTS

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ADVICE = "Change it in the file's text."


class Revised(NamedTuple):
    """One rule that the decision is to have: the present rule that it comes from, and the changes to it."""

    origin: int | None
    """Its place among the present rules, of which `otherwise` is the last. None for a new rule."""
    changes: Mapping[str, str] = {}
    """The new text of each changed cell, by its header in a sheet. Empty text removes the entry."""


def with_rules(content: bytes, name: str, rules: Sequence[Revised]) -> bytes:
    """Gives the content of a YAML file with the rules of the named decision revised.

    `rules` are all that the decision is to have, in order. A rule's comments move with it.
    """
    text = content.decode()
    lines = re.findall(
        r"[^\n\r\x85\u2028\u2029]*[\n\r\x85\u2028\u2029]", text.replace("\r\n", "\n").rstrip("\n") + "\n"
    )
    decision, listed = _decision_and_rules("".join(lines), name)
    starts = [_start(lines, rule.start_mark.line) for rule in listed.value]
    end = _end(lines, listed.end_mark.line)
    chunks = ["".join(lines[a:b]) for a, b in pairwise([*starts, end])]
    indent = " " * listed.start_mark.column
    fresh = []
    otherwise = None
    for origin, changes in rules:
        if origin == len(chunks) or (origin is None and changes.get("id") == OTHERWISE):
            otherwise = {title: cell for title, cell in changes.items() if title != "id"}
        else:
            fresh.append(_changed(f"{indent}- id: new\n" if origin is None else chunks[origin], changes))
    if not fresh:
        raise InputError("A decision needs at least one rule.")
    edits = [(starts[0], end, "".join(fresh)), _otherwise(lines, decision, otherwise, end)]
    for start, stop, new in sorted(edits, reverse=True):  # From the end, so that line numbers stay right.
        lines[start:stop] = [new]
    return "".join(lines).replace("\n", "\r\n" if "\r\n" in text else "\n").encode()


def _decision_and_rules(text: str, name: str) -> tuple[Any, Any]:
    """Finds the YAML nodes of the decision with this name and of its list of rules."""
    try:
        decision = next(d for d in yaml.compose_all(text, _LOADER) if _name_of(d) == name)
    except (yaml.YAMLError, StopIteration):
        raise InputError(f"The file does not read as YAML with the decision {name}. {_ADVICE}") from None
    pair = _pair(decision, "rules") or _pair(decision, "steps")
    if not pair or not isinstance(pair[1], yaml.SequenceNode) or pair[1].flow_style:
        raise InputError(f"Its rules are not a list with a dash before each. {_ADVICE}")
    return decision, pair[1]


def _otherwise(lines: list[str], decision: Any, changes: Mapping[str, str] | None, at: int) -> tuple[int, int, str]:
    """Gives the edit that adds, changes or removes `otherwise`: the start and end of its lines, and the new text."""
    if (pair := _pair(decision, OTHERWISE)) is None:
        fresh = f"{' ' * decision.start_mark.column}{OTHERWISE}: {{}}\n"
        return at, at, "" if changes is None else _changed(fresh, changes)
    start = pair[0].start_mark.line
    later = (key.start_mark.line for key, _ in decision.value if key.start_mark.line > start)
    end = _end(lines, min(later, default=decision.end_mark.line))
    return start, end, "" if changes is None else _changed("".join(lines[start:end]), changes)


def _name_of(document: Any) -> str | None:
    pair = _pair(document, "decision") if isinstance(document, yaml.MappingNode) else None
    return str(pair[1].value).strip() if pair else None


def _pair(mapping: Any, key: str) -> tuple[Any, Any] | None:
    """Finds the key node and value node of a mapping's entry."""
    return next((pair for pair in mapping.value if fold(str(pair[0].value)) == fold(key)), None)


def _start(lines: Sequence[str], line: int) -> int:
    """Finds the line on which a rule starts: that of its dash, or of the comments just above it."""
    while line and not lines[line].lstrip().startswith("-"):
        line -= 1
    while line and lines[line - 1].lstrip().startswith("#"):
        line -= 1
    return line


def _end(lines: Sequence[str], line: int) -> int:
    """Moves the end of a block up past blank lines and comments, which belong to what follows."""
    line = min(line, len(lines))
    while lines[line - 1].strip()[:1] in ("", "#"):
        line -= 1
    return line


def _changed(chunk: str, changes: Mapping[str, str]) -> str:
    """Applies changes of cells to the text of one rule."""
    if changes and any(getattr(event, "anchor", None) for event in yaml.parse(chunk, yaml.BaseLoader)):
        raise InputError(f"This rule shares a value with others, through a YAML anchor. {_ADVICE}")
    for title, cell in changes.items():
        root: Any = yaml.compose(chunk, yaml.BaseLoader)
        rule = root.value[0] if isinstance(root, yaml.SequenceNode) else root.value[0][1]
        if not isinstance(rule, yaml.MappingNode):
            raise InputError(f"This rule has no names with values. {_ADVICE}")
        chunk = _with_cell(chunk, rule, title, cell.strip())
    return chunk


def _with_cell(chunk: str, rule: Any, title: str, cell: str) -> str:
    key, _, fact = title.partition(" ")
    if not fact:
        items = [_scalar(item, flow=True) for item in re.split(r"\s*[;\n]\s*", cell) if key in LISTS]
        value = f"[{', '.join(items)}]" if len(items) > 1 else _scalar(cell, flow=rule.flow_style)
        return _with_entry(chunk, rule, key, value if cell else None)
    part = pair[1] if (pair := _pair(rule, key)) and isinstance(pair[1], yaml.MappingNode) else None
    if part is None or (not cell and len(part.value) == 1 and _pair(part, fact)):
        return _with_entry(chunk, rule, key, f"{{{_scalar(fact)}: {_scalar(cell)}}}" if cell else None)
    return _with_entry(chunk, part, fact, _scalar(cell, flow=bool(part.flow_style)) if cell else None)


def _with_entry(chunk: str, mapping: Any, key: str, value: str | None) -> str:
    """Sets one entry of a mapping in the rule's text, or removes it if `value` is None."""
    pair, pairs = _pair(mapping, key), mapping.value
    if pair and value:
        return f"{chunk[: pair[0].end_mark.index]}: {value}{chunk[_after(chunk, pair[1]) :]}"
    if pair:
        start, end = _span_to_remove(chunk, mapping, pairs.index(pair))
        return chunk[:start] + chunk[end:]
    if not value:
        return chunk
    entry = f"{_scalar(key)}: {value}"
    if pairs:
        _, value_before = pairs[0] if key == "when" else pairs[-1]
        at = _after(chunk, value_before)
    else:
        at = mapping.start_mark.index + 1
    if mapping.flow_style:
        separator = ", " if pairs else ""
        return f"{chunk[:at]}{separator}{entry}{chunk[at:]}"
    at = chunk.index("\n", at)
    return f"{chunk[:at]}\n{' ' * pairs[0][0].start_mark.column}{entry}{chunk[at:]}"


def _span_to_remove(chunk: str, mapping: Any, number: int) -> tuple[int, int]:
    pairs = mapping.value
    start, end = pairs[number][0].start_mark.index, _after(chunk, pairs[number][1])
    line = chunk.rfind("\n", 0, start) + 1
    if not mapping.flow_style and not chunk[line:start].strip():
        return line, chunk.index("\n", end) + 1
    if number + 1 < len(pairs):
        return start, pairs[number + 1][0].start_mark.index
    if number:
        return _after(chunk, pairs[number - 1][1]), end
    return start, end


def _after(chunk: str, node: Any) -> int:
    """Where a value's own text ends. The parser's mark for a block lies at whatever comes next."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _after(chunk, node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return len(chunk[: node.end_mark.index].rstrip())


def _scalar(text: str, *, flow: bool = True) -> str:
    """Writes text as a YAML scalar, with quotes only if it may need them."""
    is_plain = re.fullmatch(r"\w[\w ./%#-]*" if flow else r"\w[^:]*", text) and " #" not in text and text.isprintable()
    return text if is_plain else yaml.dump(text, default_style='"', allow_unicode=True, width=1 << 30).strip()
