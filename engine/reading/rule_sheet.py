"""Reads a sheet or CSV file in Rulebound's own layout into the same tree as a YAML decision."""

import re
from collections.abc import Sequence

from engine.decisions.rule import OTHERWISE
from engine.errors import nearest
from engine.facts.values import fold
from engine.findings import Findings, MistakeError
from engine.reading.tree import Entries, Items, Node, Scalar, items_of
from engine.sheets.sheet import Sheet, Unreadable

SETTINGS = ("decision", "title", "product", "examples", "hit", "dated_by")
_COLUMNS = ("id", "because", "source", "valid_from", "valid_until", "label", "value", "round")
_REMARKS = ("note", "notes", "comment", "comments")
_PART = re.compile(r"(when|then)[\s_:]+(.+)", re.IGNORECASE | re.DOTALL)
_LISTS = ("product", "examples")


def header_row(sheet: Sheet) -> int | None:
    """The first row that has a `then` column, or else the columns of a calculation."""
    for number, row in enumerate(sheet.rows[:200]):
        cells = [fold(cell) for cell in row if cell]
        has_results = any(cell.startswith(("then_", "then:")) for cell in cells) or {"id", "value"} <= set(cells)
        if has_results and cells[0] not in SETTINGS and len(set(cells)) > 1:
            return number
    return None


def decision_of(sheet: Sheet, top: int, name: str, findings: Findings) -> Entries:
    columns = _columns(sheet, top, findings)
    entries: dict[str, Node] = {"decision": Scalar(name, sheet.at(top, 0)), **_settings(sheet, top)}
    calculates = ("value", "") in columns.values()
    rows = []
    for number in range(top + 1, len(sheet.rows)):
        with findings.at(sheet.at(number, 0)):
            if _is_note(sheet, number, columns) or sheet.rows[number] == sheet.rows[top]:
                continue
            row = _row(sheet, number, columns)
            if fold(row.text("id") or "") != OTHERWISE:
                rows.append(row)
            elif OTHERWISE in entries:
                raise MistakeError("duplicate_id", 'Two rows have the id "otherwise".')
            else:
                entries[OTHERWISE] = Entries({key: node for key, node in row if key != "id"}, row.at)
    entries["steps" if calculates else "rules"] = Items(tuple(rows), sheet.location)
    return Entries(entries, sheet.at(top, 0))


def _settings(sheet: Sheet, top: int) -> dict[str, Node]:
    settings: dict[str, Node] = {}
    for number, row in enumerate(sheet.rows[:top]):
        cells = list({cell: column for column, cell in enumerate(row) if cell}.items())
        if len(cells) == 1 and (found := re.fullmatch(r"(.+?)\s*[:|=]\s*(.+)", cells[0][0])):
            cells = [(found[1], cells[0][1]), (found[2], cells[0][1])]
        key = fold(cells[0][0]).rstrip(":").removesuffix("_policy") if cells else ""
        values = [Scalar(text, sheet.at(number, column)) for text, column in cells[1:]]
        if key in _LISTS and values:
            settings[key] = Items((*items_of(settings.get(key, Items((), ""))), *values), values[0].at)
        elif key in SETTINGS and values:
            settings[key] = values[0]
    return settings


def _columns(sheet: Sheet, top: int, findings: Findings) -> dict[int, tuple[str, str]]:
    columns: dict[int, tuple[str, str]] = {}
    for column, text in enumerate(sheet.rows[top]):
        part = _PART.fullmatch(text)
        meaning = (part[1].lower(), " ".join(part[2].split())) if part else (fold(text), "")
        if meaning[0] in _REMARKS or not any(row[column] for row in sheet.rows[top : top + 2]):
            continue
        if (meaning[0], fold(meaning[1])) in ((kind, fold(name)) for kind, name in columns.values()):
            findings.add("duplicate_id", sheet.at(top, column), f'There are two columns "{text}".')
        elif part or meaning[0] in _COLUMNS:
            columns[column] = meaning
        else:
            known = nearest(text, [*_COLUMNS, f"when {text}", f"then {text}"]) if text else ""
            problem = f'"{text}" is not a header of a decision table.{known} A column headed "notes" is passed over.'
            findings.add("bad_format", sheet.at(top, column), problem)
    return columns


def _is_note(sheet: Sheet, number: int, columns: dict[int, tuple[str, str]]) -> bool:
    """A row with one cell of prose. A lone test or result is a rule, so that a half-written one is reported."""
    filled = [column for column in columns if sheet.rows[number][column]]
    if len(filled) != 1:
        return not filled
    kind, text = columns[filled[0]][0], sheet.rows[number][filled[0]]
    if kind == "then":
        return False
    return kind != "when" or len(re.findall(r"[^\W\d_]{2,}", text)) > 3 or not any(sheet.rows[number - 1])


def _row(sheet: Sheet, number: int, columns: dict[int, tuple[str, str]]) -> Entries:
    at = sheet.at(number, min(columns))
    plain: dict[str, Node] = {}
    parts: dict[str, dict[str, Node]] = {}
    for column, (kind, fact) in columns.items():
        if not (cell := sheet.rows[number][column]):
            continue
        # Excel takes a result such as "= min(loss, 5000)" for a formula of its own, and cannot calculate it.
        is_ours = isinstance(cell, Unreadable) and kind in ("then", "value") and _is_expression(cell)
        node = Scalar(str(cell) if is_ours else sheet.text(number, column), sheet.at(number, column))
        if fact:
            parts.setdefault(kind, {})[fact] = node
        else:
            plain[kind] = _lines(node) if kind == "source" else node
    return Entries(plain | {kind: Entries(nodes, at) for kind, nodes in parts.items()}, at)


def _is_expression(formula: str) -> bool:
    return formula.startswith("=") and not re.search(r"\b[A-Z]{1,3}\$?\d+\b", formula)


def _lines(node: Scalar) -> Items:
    parts: Sequence[str] = re.split(r"\n|[;,]\s+(?=\S+#)", node.text)
    return Items(tuple(Scalar(part, node.at) for part in parts), node.at)
