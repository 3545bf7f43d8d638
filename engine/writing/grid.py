"""A decision as rows of text under a sheet's headers. It comes from what was written, so a cell may hold a mistake."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from engine.decisions.decision import Decision
from engine.decisions.rule import OTHERWISE
from engine.facts.values import fold
from engine.sheets.sheet import WITHOUT_FORMULAS
from engine.tree import Entries, Items, Node
from engine.writing.written import written_rule

LISTS = ("source", "derived")
_ORDER = (
    "id",
    "label",
    "valid_from",
    "valid_until",
    "when",
    "then",
    "refer",
    "value",
    "round",
    "because",
    "source",
    "derived",
)


class Row(NamedTuple):
    cells: Mapping[str, str]
    at: str
    places: Mapping[str, str] = {}
    """Where each cell was written."""


class RuleGrid(NamedTuple):
    file: str
    form: Literal["yaml", "sheet", "fixed"]
    """The kind of file. DMN, .xls, .ods and somebody else's sheet are `fixed`: they are changed in their own editor."""
    columns: Sequence[str]
    rows: Sequence[Row]


def file_of(location: str) -> str:
    """The file in a location, without its line, sheet or cell."""
    return re.split(r":\d+$|, sheet ", location)[0]


def grid_as_written(decision: Entries) -> RuleGrid:
    """Makes the grid of a decision from the text of its file, whether or not that compiles."""
    rules = [*decision.list("rules"), *decision.list("steps")]
    rows = [_row(rule) for rule in rules]
    if OTHERWISE in decision:
        last = _row(decision[OTHERWISE])
        rows.append(last._replace(cells={"id": OTHERWISE, **last.cells}))
    file = file_of(decision.at)
    words = ("label", "value") if "steps" in decision else ("because",)
    if file.lower().endswith(WITHOUT_FORMULAS):
        return RuleGrid(file, "fixed", _columns(rows, *words), rows)
    return RuleGrid(file, "yaml" if file.lower().endswith((".yaml", ".yml")) else "sheet", _columns(rows, *words), rows)


def fixed_grid(decision: Decision) -> RuleGrid:
    """Makes the grid of a compiled decision whose file cannot be edited here."""
    rows = []
    for rule in decision.all_rules:
        text = written_rule(rule)
        tests = {f"when {name}": test for name, test in text.when.items()}
        results = {f"then {name}": result for name, result in text.then.items()} or {"refer": text.refer}
        rows.append(Row({"id": rule.id, **tests, **results}, rule.location))
    return RuleGrid(file_of(rows[0].at if rows else decision.heading.location), "fixed", _columns(rows), rows)


def _row(rule: Node) -> Row:
    nodes: dict[str, Node] = {}
    for key, node in rule if isinstance(rule, Entries) else ():
        if fold(key) in ("when", "then"):
            nodes |= {f"{fold(key)} {name}": part for name, part in (node if isinstance(node, Entries) else ())}
        else:
            nodes[fold(key)] = node
    cells = {title: _text(node, "; " if title in LISTS else ", ") for title, node in nodes.items()}
    return Row(cells, rule.at, {title: node.at for title, node in nodes.items()})


def _text(node: Node, separator: str) -> str:
    if isinstance(node, Items):
        return separator.join(_text(item, separator) for item in node.items) or "[]"
    return "{…}" if isinstance(node, Entries) else node.text.strip()


def _columns(rows: Sequence[Row], *always: str) -> list[str]:
    titles = dict.fromkeys(["id", *always, *(title for row in rows for title in row.cells)])
    return sorted(titles, key=_place_in_order)


def _place_in_order(title: str) -> int:
    kind = title.partition(" ")[0]
    return _ORDER.index(kind) if kind in _ORDER else len(_ORDER)
