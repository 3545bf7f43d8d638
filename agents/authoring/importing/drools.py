"""Finds the tables of a Drools sheet.

Under each `RuleTable` stand a row of column kinds, a row of objects, a row of code with `$param`, and a row of titles.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from agents.authoring.importing.found import (
    CannotTakeError,
    Column,
    Found,
    LeftOut,
    cells_under,
    declaration_for,
    snake_case,
)  # fmt: skip
from engine.sheets.sheet import Area, Sheet, block_below, cell_name

_PARAMETER = r'"?\$(?:param|1)"?'
_EQUALS = re.compile(rf"([\w.]+)(?:\s*==\s*(?:{_PARAMETER})?)?")
_ONE_OF = re.compile(r"([\w.]+)\s+in\s*\(\s*\$param\s*\)")
_ONE_END = re.compile(rf"([\w.]+)\s*([<>]=?)\s*(?:{_PARAMETER})?")
_BAND = re.compile(r"([\w.]+)\s*(>=?)\s*\$1\s*(?:,|&&)\s*(?:\1)?\s*(<=?)\s*\$2")
_CALL = re.compile(rf"(?:\$?\w+\.)?(?:set(?=[A-Z]))?(\w+)\(\s*{_PARAMETER}\s*\);?")
_EXCLUDED = {(False, False): "", (True, False): "from", (False, True): "to", (True, True): "both"}
_ONLY_DESCRIBE = ("NAME", "DESCRIPTION", "METADATA", "NO-LOOP", "LOCK-ON-ACTIVE")
_REMARK = "Drools fires every rule that matches. Here, two that match are a conflict, and check reports them."


def drools_tables(sheets: Sequence[Sheet]) -> Iterator[Found | LeftOut]:
    for sheet in sheets:
        for row, cells in enumerate(sheet.rows[:-4]):
            left = next((n for n, text in enumerate(cells) if text.lower().startswith("ruletable")), None)
            if left is not None:
                name = cells[left][len("ruletable") :].strip() or sheet.name or "rules"
                try:
                    yield from list(_table(sheet, row, left, name))
                except CannotTakeError as error:
                    yield LeftOut(sheet.at(row, left), f"RuleTable {name}", str(error))


def _table(sheet: Sheet, row: int, left: int, name: str) -> Iterator[Found | LeftOut]:
    kinds = [kind.upper() for kind in takewhile(bool, sheet.rows[row + 1][left:])]
    area = block_below(sheet, row + 4, [left, left + max(len(kinds) - 1, 0)])
    inputs: list[Column] = []
    outputs: list[Column] = []
    for column, kind in enumerate(kinds, left):
        pattern, code = sheet.rows[row + 2][column], sheet.rows[row + 3][column]
        if kind.startswith("C"):
            inputs = _joined(inputs, _condition(pattern, code, sheet, area, column))
        elif kind.startswith("ACTION") or kind == "A":
            if output := _action(code, sheet, area, column):
                outputs.append(output)
            else:
                yield LeftOut(sheet.at(row + 3, column), f"An action of {name}", f"It is Java: {code[:80]}")
        elif kind not in _ONLY_DESCRIBE:
            raise CannotTakeError(f"Its column {kind} changes which rules fire.")
    if not outputs or area.bottom <= area.top:
        raise CannotTakeError("It has no rule with an action that gives one value.")
    yield Found(snake_case(name), sheet, area, inputs, outputs, remark=_REMARK)


def _condition(pattern: str, code: str, sheet: Sheet, area: Area, column: int) -> Column:
    field, notation = _notation(code)
    if not field or not re.fullmatch(r"(?:\$?\w+\s*:\s*)?[\w.]+(?:\(\s*\))?", pattern):
        raise CannotTakeError(f"The condition in {cell_name(area.top - 1, column)} is Java: {pattern} {code[:80]}")
    cells = cells_under(sheet, area, column)
    if notation.get("holds") in ("from,to", "list"):
        cells = {address: text.split(",")[0].strip() for address, text in cells.items()}
    elif not notation and any(text.startswith('"') for text in cells.values()):
        notation = {"holds": "feel"}
    return Column(snake_case(field), declaration_for(cells), (column,), notation)


def _notation(code: str) -> tuple[str, Mapping[str, str]]:
    """Reads a condition's code as a field and the notation of its cells. The field is empty for any other code."""
    if found := _BAND.fullmatch(code):
        return found[1], _holding("from,to", found[2], found[3])
    if found := _ONE_END.fullmatch(code):
        return found[1], _holding("from" if found[2][0] == ">" else "to", found[2])
    if found := _ONE_OF.fullmatch(code):
        return found[1], {"holds": "list"}
    return found[1] if (found := _EQUALS.fullmatch(code)) else "", {}


def _holding(holds: str, *operators: str) -> dict[str, str]:
    excludes = _EXCLUDED[">" in operators, "<" in operators]
    return {"holds": holds, "excludes": excludes} if excludes else {"holds": holds}


def _joined(inputs: Sequence[Column], new: Column) -> list[Column]:
    """Adds a condition to the others. Two that hold the ends of one field's range become one."""
    if (old := next((one for one in inputs if one.name == new.name), None)) is None:
        return [*inputs, new]
    low, high = sorted((old, new), key=lambda one: one.notation.get("holds", ""))
    if (low.notation.get("holds"), high.notation.get("holds")) != ("from", "to"):
        raise CannotTakeError(f"Two of its conditions test a field called {new.name}.")
    excludes = _EXCLUDED["excludes" in low.notation, "excludes" in high.notation]
    band = low._replace(numbers=low.numbers + high.numbers, notation={"excludes": excludes} if excludes else {})
    return [band if one is old else one for one in inputs]


def _action(code: str, sheet: Sheet, area: Area, column: int) -> Column | None:
    """Takes an action that passes its cell to one method, such as a setter, as an output named after that method."""
    if not (found := _CALL.fullmatch(code)):
        return None
    cells = cells_under(sheet, area, column)
    declared = declaration_for(cells)
    if len(cells) < area.bottom - area.top:
        declared = {**declared, "optional": "yes"}
    is_quoted = any(text.startswith('"') for text in cells.values())
    return Column(snake_case(found[1]), declared, (column,), {"holds": "feel"} if is_quoted else {})
