"""Splits a sheet into blocks of cells that empty rows and columns set apart."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.sheets.cells import number_in
from engine.sheets.sheet import Area, Sheet


def row_in(sheet: Sheet, area: Area, row: int) -> Sequence[str]:
    return sheet.rows[row][area.left : area.right + 1]


def blocks_of(sheet: Sheet) -> list[Area]:
    """The blocks, from the top. One that only carries on the block above it, after an empty row, is joined to that."""
    blocks: list[Area] = []
    whole = Area(0, 0, len(sheet.rows) - 1, len(sheet.rows[0]) - 1) if sheet.rows else None
    for block in _split(sheet, whole) if whole else ():
        above = next((one for one in reversed(blocks) if one.left <= block.right and block.left <= one.right), None)
        if above and _carries_on(sheet, above, block):
            blocks[blocks.index(above)] = above._replace(bottom=block.bottom)
        else:
            blocks.append(block)
    return blocks


def _split(sheet: Sheet, area: Area) -> Iterator[Area]:
    rows, columns = range(area.top, area.bottom + 1), range(area.left, area.right + 1)
    bands = _runs([row for row in rows if any(row_in(sheet, area, row))])
    stripes = _runs([column for column in columns if any(sheet.rows[row][column] for row in rows)])
    parts = [Area(top, area.left, bottom, area.right) for top, bottom in bands]
    if parts == [area]:
        parts = [Area(area.top, left, area.bottom, right) for left, right in stripes]
    if parts == [area]:
        yield area
    else:
        yield from (block for part in parts for block in _split(sheet, part))


def _runs(numbers: Sequence[int]) -> list[tuple[int, int]]:
    """The first and the last of each run of consecutive numbers."""
    runs = (list(run) for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]))
    return [(run[0][1], run[-1][1]) for run in runs]


def _carries_on(sheet: Sheet, above: Area, block: Area) -> bool:
    """Whether a block starts with a rule and not with titles: with a number, or with a value that is used above."""
    if block.left < above.left or block.right != above.right:
        return False
    first = row_in(sheet, above, block.top)
    earlier = [row_in(sheet, above, row) for row in range(above.top + 2, above.bottom + 1)]
    is_used = any(text and text == row[column] for row in earlier for column, text in enumerate(first))
    is_rule = is_used or any(number_in(text) is not None for text in first)
    return is_rule and (len(set(first) - {""}) > 1 or block.left == block.right)
