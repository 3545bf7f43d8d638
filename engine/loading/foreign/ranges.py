"""Limits a sheet to the `range` of a `table:`, and suggests a range where the sheet holds more than the table."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.errors import InputError, MistakeError
from engine.language.names import Names
from engine.loading.foreign.rows import Row
from engine.loading.rules import read_result, read_test
from engine.sheets.sheet import Area, Sheet, column_number
from engine.tree import Node, Scalar, text_of

_RANGE = re.compile(r"\$?([A-Z]{1,3})\$?([1-9]\d{0,6}) ?: ?\$?([A-Z]{1,3})\$?([1-9]\d{0,6})", re.IGNORECASE)


def read_area(node: Node) -> Area:
    if not (found := _RANGE.fullmatch(text_of(node).strip())):
        raise MistakeError("bad_value", f'"{text_of(node)}" is not a range of cells, such as D16:E20.', node.at)
    top, bottom = sorted(int(found[end]) - 1 for end in (2, 4))
    left, right = sorted(column_number(found[end]) for end in (1, 3))
    return Area(top, left, bottom, right)


def limited_to(area: Area, sheet: Sheet) -> Sheet:
    """The sheet with every cell outside the area emptied, so that each cell keeps its address."""
    rows = [
        [cell if number >= area.top and area.left <= column <= area.right else "" for column, cell in enumerate(row)]
        for number, row in enumerate(sheet.rows[: area.bottom + 1])
    ]
    return replace(sheet, rows=rows)


def range_advice(rows: Sequence[Row], block: Area, names: Names) -> str | None:
    """Suggests the block as the range, if a row further down is no rule. The sheet may hold several tables."""
    stray = next((row for row in rows if row.number > block.bottom + 1 and not _is_readable(row, names)), None)
    if stray is None or block.bottom <= block.top:
        return None
    return f'Row {stray.number} is read as a rule. If the table ends at row {block.bottom + 1}, add "range: {block}".'


def _is_readable(row: Row, names: Names) -> bool:
    try:
        for name, cell in row.when.items():
            if fact := names.find(name):
                read_test(name, cell, fact, names)
        for name, result in row.then.items():
            if isinstance(result, Scalar) and (fact := names.find(name)):
                read_result(result, fact, names)
    except InputError:
        return False
    return True
