"""Finds the tables of an OpenL Tablets workbook. Each starts with a cell that gives its kind and its signature."""

import re
from collections.abc import Iterator, Mapping, Sequence

from agents.authoring.importing.found import (
    CannotTakeError,
    Column,
    Declaration,
    Found,
    LeftOut,
    cells_under,
    snake_case,
)  # fmt: skip
from engine.sheets.sheet import Area, Sheet, block_below

_SIGNATURE = re.compile(
    r"(SimpleRules|SmartRules|SimpleLookup|SmartLookup|Rules|DT|Spreadsheet|Calc|Method|TBasic|Algorithm|ColumnMatch)"
    r"\s+(?:<\w+>\s+)?(Collect\s+)?([\w\[\]]+)\s+(\w+)\s*\((.*)\)",
    re.DOTALL,
)
_VOCABULARY = re.compile(r"Datatype\s+(\w+)\s*<\s*(\w+)\s*>")
_JAVA_TYPES = {
    **dict.fromkeys(["int", "integer", "long", "short", "byte", "biginteger", "intvalue"], "integer"),
    **dict.fromkeys(["double", "float", "bigdecimal", "doublevalue"], "number"),
    "string": "text", "boolean": "boolean", "date": "date",
}  # fmt: skip
_NOT_DECISION_TABLES = {
    **dict.fromkeys(["Spreadsheet", "Calc"], "It is a calculation in OpenL's own language. Write it as steps."),
    **dict.fromkeys(["Method", "TBasic", "Algorithm"], "It is a program. Write it as steps."),
}


def openl_tables(sheets: Sequence[Sheet]) -> Iterator[Found | LeftOut]:
    types: dict[str, Declaration] = {}
    for sheet, row, column, found in _cells_matching(sheets, _VOCABULARY):
        values = (sheet.rows[n][column] for n in range(row + 1, block_below(sheet, row, [column]).bottom + 1))
        is_text = found[2] == "String"
        types[found[1]] = {"values": list(values)} if is_text else {"type": _JAVA_TYPES.get(found[2].lower(), "text")}
    for sheet, row, column, found in _cells_matching(sheets, _SIGNATURE):
        try:
            yield _table(sheet, row, column, found, types)
        except CannotTakeError as error:
            yield LeftOut(sheet.at(row, column), f"{found[1]} {found[4]}", str(error))


def _cells_matching(sheets: Sequence[Sheet], sign: re.Pattern[str]) -> Iterator[tuple[Sheet, int, int, re.Match[str]]]:
    """Yields each cell whose whole text matches. Of merged cells, it yields the first."""
    for sheet in sheets:
        for row, cells in enumerate(sheet.rows):
            for column, text in enumerate(cells):
                is_merged = (column and cells[column - 1] == text) or (row and sheet.rows[row - 1][column] == text)
                if text and not is_merged and (found := sign.fullmatch(text)):
                    yield sheet, row, column, found


def _table(sheet: Sheet, row: int, left: int, signature: re.Match[str], types: Mapping[str, Declaration]) -> Found:
    kind, collects, returns, name, listed = signature.groups()
    if kind not in ("SimpleRules", "SmartRules"):
        advice = 'Its layout is not one that is read. Bind its columns yourself, with "table:" and "range:".'
        raise CannotTakeError(_NOT_DECISION_TABLES.get(kind, advice))
    parameters = [one.split() for one in listed.split(",") if one.strip()]
    area = _area(sheet, row, left, len(parameters) + 1)
    if any(len(parameter) != 2 for parameter in parameters):
        raise CannotTakeError("Each parameter needs a type and a name.")
    titles = sheet.rows[area.top][left : area.right + 1]
    if kind == "SmartRules" and [snake_case(one) for _, one in parameters] != list(map(snake_case, titles[:-1])):
        raise CannotTakeError("Its titles are not the names of its parameters, so it is not certain which is which.")
    inputs = [
        _input(snake_case(called), _declared(of_type, types), sheet, area, column)
        for column, (of_type, called) in enumerate(parameters, left)
    ]
    declared = _declared(returns.removesuffix("[]") if collects else returns, types)
    if len(cells_under(sheet, area, area.right)) < area.bottom - area.top:
        raise CannotTakeError("A rule has no result.")
    output = Column(snake_case(titles[-1] or name), declared, (area.right,))
    return Found(snake_case(name), sheet, area, inputs, [output], "collect" if collects else "first")


def _area(sheet: Sheet, row: int, left: int, width: int) -> Area:
    """The titles and the rules under a signature."""
    right, cells = left + width - 1, sheet.rows[row]
    if right >= len(cells) or cells[right + 1 : right + 2] == [cells[left]]:
        raise CannotTakeError("It does not have one column for each parameter and one for the result.")
    area = block_below(sheet, row + 1, [left, right])
    if area.bottom <= area.top:
        raise CannotTakeError("It has no rules.")
    if sheet.rows[area.top][left].lower() == "properties":
        raise CannotTakeError("It has properties, which may limit when it applies.")
    return area


def _declared(java_type: str, types: Mapping[str, Declaration]) -> Declaration:
    if java_type not in types and java_type.lower() not in _JAVA_TYPES:
        raise CannotTakeError(f"{java_type} is a structure or a list, and a cell can only test or give one value.")
    return types.get(java_type) or {"type": _JAVA_TYPES[java_type.lower()]}


def _input(name: str, declared: Declaration, sheet: Sheet, area: Area, column: int) -> Column:
    """Binds a parameter. To OpenL, a comma in a cell separates values."""
    has_lists = any("," in text for text in cells_under(sheet, area, column).values())
    return Column(name, declared, (column,), {"holds": "list"} if has_lists else {})
