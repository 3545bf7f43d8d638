"""Reads a sheet or CSV file in Rulebound's own layout into the same tree as a YAML decision."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import groupby
from typing import NamedTuple

from engine.decisions.rule import OTHERWISE
from engine.errors import MistakeError, nearest
from engine.facts.values import fold
from engine.findings import Findings
from engine.language.unary_parser import ANYTHING
from engine.loading.decisions import DECISION_KEYS
from engine.loading.files import require_few_enough
from engine.loading.outline import STEP_KEYS
from engine.loading.rules import RULE_KEYS
from engine.loading.sheet_numbers import SheetNumbers
from engine.sheets.sheet import Sheet, Unreadable, is_prose, is_total
from engine.tree import Entries, Items, Node, Scalar, text_of

SETTINGS = tuple(key for key in DECISION_KEYS if key not in ("rules", "otherwise", "steps", "table"))
_LISTS = ("product", "for_each", "examples", "also")
_COLUMNS = tuple(key for key in dict.fromkeys((*RULE_KEYS, *STEP_KEYS)) if key not in ("when", "then"))
_REMARKS = ("note", "notes", "comment", "comments", "remark", "remarks")
_PART = re.compile(r"(when|then)[\s_:]+(.+)", re.IGNORECASE | re.DOTALL)
_HEADER_WITHIN = 200


class _Column(NamedTuple):
    kind: str
    fact: str = ""
    """The fact that a `when` or `then` column is about. It is empty for other columns."""


def header_row(sheet: Sheet) -> int | None:
    """Finds the header: the first row with a `then` column, or with an `id` beside a test or a step's `value`."""
    for number, row in enumerate(sheet.rows[:_HEADER_WITHIN]):
        kinds = [_column(cell).kind for cell in row if cell]
        is_header = "then" in kinds or ("id" in kinds and ("value" in kinds or "when" in kinds))
        if is_header and kinds[0] not in SETTINGS and len(set(row) - {""}) > 1:
            return number
    return None


def decision_of(
    sheet: Sheet, top: int, name: str, other_names: Mapping[str, str], numbers: SheetNumbers, findings: Findings
) -> Entries:
    """Reads a sheet, whose header is in row `top`, as a decision.

    `other_names` maps each folded name in a fact's `also` to that fact.
    """
    require_few_enough(sum(map(any, sheet.rows[top + 1 :])), sheet.at(top, 0))
    before = len(findings)
    columns = _columns(sheet, top, other_names, findings)
    value_columns = {n: fold(column.fact) for n, column in columns.items() if column.fact or column.kind == "value"}
    sheet = numbers.with_points(sheet, top, value_columns)
    entries: dict[str, Node] = {"decision": Scalar(name, sheet.at(top, 0)), **_settings(sheet, top, findings)}
    has_steps = _Column("value") in columns.values()
    rows = []
    for number in range(top + 1, len(sheet.rows)):
        if _is_note(sheet, number, columns) or sheet.rows[number] == sheet.rows[top]:
            continue
        with findings.at(sheet.at(number, 0)):
            _refuse_cells_without_header(sheet, top, number)
            row = _row(sheet, number, columns)
            if not has_steps:
                _refuse_totals(row)
            if fold(row.text("id") or "") != OTHERWISE:
                rows.append(row)
            elif OTHERWISE in entries:
                raise MistakeError("duplicate_id", 'Two rows have the id "otherwise".', row.at)
            else:
                entries[OTHERWISE] = _otherwise(row)
    entries["steps" if has_steps else "rules"] = Items(tuple(rows), sheet.location)
    return Entries(entries, sheet.at(top, 0), misspelt=len(findings) > before)


def _refuse_totals(row: Entries) -> None:
    label = row.text("id") or ""
    if is_total(label) and not label.islower() and "because" not in row:
        problem = 'This looks like a row of totals. Delete it, or if it is a rule, give it a "because".'
        raise MistakeError("bad_format", problem, row.at)


def _otherwise(row: Entries) -> Entries:
    for _, test in row.section("when"):
        if text_of(test) not in ANYTHING:
            raise MistakeError("bad_format", 'The row "otherwise" has no tests. Leave this cell empty.', test.at)
    return Entries({key: node for key, node in row if key not in ("id", "when")}, row.at)


def _settings(sheet: Sheet, top: int, findings: Findings) -> dict[str, Node]:
    """Reads the settings of a decision, such as its hit policy, from the rows above the header."""
    given: dict[str, list[Scalar]] = {}
    for number in range(top):
        with findings.at(sheet.at(number, 0)):
            for key, value in _settings_in(_setting_cells(sheet, number)):
                if key in given and key not in _LISTS:
                    raise MistakeError("duplicate_id", f'"{key}" is also set at {given[key][0].at}.', value.at)
                given.setdefault(key, []).append(value)
    return {key: Items(tuple(values), values[0].at) if key in _LISTS else values[0] for key, values in given.items()}


def _setting_cells(sheet: Sheet, number: int) -> list[Scalar]:
    """Lists the filled cells of a row above the header. A lone cell such as "hit: first" counts as two."""
    cells = [Scalar(text, sheet.at(number, column)) for column, text in enumerate(sheet.rows[number]) if text]
    if len(cells) == 1 and (found := re.fullmatch(r"(.+?)\s*[:|=]\s*(.+)", cells[0].text)):
        return [Scalar(text, cells[0].at) for text in found.groups()]
    if len(cells) > 2:  # A merged cell gives its text once for each column that it covers.
        return [next(same) for _, same in groupby(cells, key=lambda cell: cell.text)]
    return cells


def _settings_in(cells: Sequence[Scalar]) -> Iterator[tuple[str, Scalar]]:
    while len(cells) > 1:
        key = fold(cells[0].text.rstrip(": ")).removesuffix("_policy")
        if key in _LISTS:
            yield from ((key, value) for value in cells[1:])
            return
        if key in SETTINGS:
            yield key, cells[1]
        elif meant := get_close_matches(key, ("hit", "dated_by", "for_each"), n=1, cutoff=0.85):
            problem = f'"{cells[0].text}" is not a setting. Did you mean "{meant[0]}"?'
            raise MistakeError("bad_format", problem, cells[0].at)
        cells = cells[2:] if key in SETTINGS else cells[1:]


def _column(title: str) -> _Column:
    part = _PART.fullmatch(title)
    return _Column(part[1].lower(), " ".join(part[2].split())) if part else _Column(fold(title))


def _columns(sheet: Sheet, top: int, other_names: Mapping[str, str], findings: Findings) -> dict[int, _Column]:
    has_steps = _Column("value") in map(_column, sheet.rows[top])
    columns: dict[int, _Column] = {}
    for number, title in enumerate(sheet.rows[top]):
        column = _column(title)
        if column.kind == "when" and not has_steps:  # A step's id may well be another name of some fact.
            column = column._replace(fact=other_names.get(fold(column.fact), column.fact))
        if not title or column.kind in _REMARKS:
            continue
        if any((kind, fold(fact)) == (column.kind, fold(column.fact)) for kind, fact in columns.values()):
            findings.add("duplicate_id", sheet.at(top, number), f'There are two columns "{title}".')
        elif column.fact or column.kind in _COLUMNS:
            columns[number] = column
        else:
            known = nearest(title, [*_COLUMNS, f"when {title}", f"then {title}"])
            problem = f'"{title}" is not a header of a decision table.{known} A column headed "notes" is passed over.'
            findings.add("bad_format", sheet.at(top, number), problem)
    return columns


def _refuse_cells_without_header(sheet: Sheet, top: int, number: int) -> None:
    """Refuses a filled cell under no header, since it may be a test that would be lost.

    A cell beyond an empty column is taken for a note.
    """
    header = sheet.rows[top]
    headed = [column for column, title in enumerate(header) if title]
    for column in range(max(headed[0] - 1, 0), min(headed[-1] + 2, len(header))):
        if not header[column] and (text := sheet.rows[number][column]):
            problem = f'"{text[:60]}" stands in a column that has no header. If it is a note, head the column "notes".'
            raise MistakeError("bad_format", problem, sheet.at(number, column))


def _is_note(sheet: Sheet, number: int, columns: Mapping[int, _Column]) -> bool:
    """Whether a row is empty or a note, which is one cell of prose.

    A lone test or result counts as a rule, so that a half-written rule is reported.
    """
    filled = [column for column in columns if sheet.rows[number][column]]
    if len(filled) != 1:
        return not filled
    kind = columns[filled[0]].kind
    text = sheet.rows[number][filled[0]]
    if kind == "then":
        return False
    return kind != "when" or is_prose(text) or not any(sheet.rows[number - 1])


def _row(sheet: Sheet, number: int, columns: Mapping[int, _Column]) -> Entries:
    at = sheet.at(number, min(columns))
    plain: dict[str, Node] = {}
    parts: dict[str, dict[str, Node]] = {}
    for column, (kind, fact) in columns.items():
        if not (cell := sheet.rows[number][column]):
            continue
        # Excel takes a result such as "= min(loss, 5000)" for a formula of its own, and cannot calculate it.
        is_ours = isinstance(cell, Unreadable) and kind in ("when", "then", "value") and _is_expression(cell)
        node = Scalar(str(cell) if is_ours else sheet.text(number, column), sheet.at(number, column))
        if fact:
            parts.setdefault(kind, {})[fact] = node
        else:
            plain[kind] = _clauses(node) if kind == "source" else node
    return Entries(plain | {kind: Entries(nodes, at) for kind, nodes in parts.items()}, at)


def _is_expression(formula: str) -> bool:
    """Whether a cell's formula is a rule's expression. One that refers to a cell, such as B2, is Excel's own."""
    return formula.startswith("=") and not re.search(r"\b[A-Z]{1,3}\$?\d+\b", formula)


def _clauses(node: Scalar) -> Items:
    """Splits a `source` cell into the clauses that it cites."""
    parts: Sequence[str] = re.split(r"\n|[;,]\s+(?=\S+#)", node.text)
    return Items(tuple(Scalar(part, node.at) for part in parts), node.at)
