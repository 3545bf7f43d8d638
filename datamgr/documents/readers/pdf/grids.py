"""Finds a page's ruled tables and reads their cells."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from pdfplumber.page import Page as PlumberPage
from pdfplumber.table import Table

from datamgr.documents.readers.pdf.layout import Word, lines_of
from datamgr.documents.readers.pdf.letters import Letter, area, holds, middle, words_of

_THICKEST_RULE = 3
_WHITE = ((1,), (1, 1, 1), (0, 0, 0, 0), 1)
_MOST_SHAPES = 20_000


def split_tables(page: PlumberPage, letters: list[Letter]) -> tuple[list[Word], list[Letter]]:
    """The tables, and the letters that are in none."""
    if len(page.rects) + len(page.lines) + len(page.curves) > _MOST_SHAPES:
        return [], letters
    unseen = _unseen_shapes(page)
    tables = []
    found = page.filter(lambda shape: id(shape) not in unseen).find_tables()
    for grid in sorted(found, key=lambda grid: area(grid.bbox)):
        if table := _table(grid, [letter for letter in letters if holds(grid.bbox, middle(letter))]):
            tables.append(table)
            letters = [letter for letter in letters if not holds(grid.bbox, middle(letter))]
    return tables, letters


def _unseen_shapes(page: PlumberPage) -> set[int]:
    """Word processors shade each line of a shaded cell again. Those edges show no reader a border."""
    fills = [
        shape for shape in page.rects if not shape["stroke"] and min(shape["width"], shape["height"]) > _THICKEST_RULE
    ]
    return {
        id(fill)
        for fill in fills
        if fill["non_stroking_color"] in _WHITE or any(_hides(other, fill) for other in fills)
    }


def _hides(outer: Letter, inner: Letter) -> bool:
    return bool(
        outer["x0"] - 1 <= inner["x0"]
        and outer["top"] - 1 <= inner["top"]
        and inner["x1"] <= outer["x1"] + 1
        and inner["bottom"] <= outer["bottom"] + 1
        and outer["width"] * outer["height"] > inner["width"] * inner["height"]
        and outer["non_stroking_color"] == inner["non_stroking_color"]
    )


def _table(grid: Table, letters: Sequence[Letter]) -> Word | None:
    """None for a frame or a shaded band, which is prose with lines round it."""
    cells = _cells(grid, letters)
    downs, acrosses = sorted({down for down, _ in cells}), sorted({across for _, across in cells})
    rows = tuple(tuple(cells.get((down, across), "") for across in acrosses) for down in downs)
    text = " ".join(cell for row in rows for cell in row if cell)
    if not any(sum(map(bool, row)) > 1 for row in rows) or (len(rows) == 1 and not 80 < len(text) < 600):
        return None
    left, top, right, _ = grid.bbox
    return Word(text, left, right, top, 0, rows=rows)


def _cells(grid: Table, letters: Sequence[Letter]) -> dict[tuple[int, int], str]:
    """By row and column. A merged cell is at its top left, and a cell that lacks a border is not lost."""
    lefts = sorted({edge for cell in grid.cells for edge in (cell[0], cell[2])})
    tops = sorted({edge for cell in grid.cells for edge in (cell[1], cell[3])})
    corners = {
        (down, across): (tops.index(top), lefts.index(left))
        for left, top, right, bottom in sorted(grid.cells, key=area, reverse=True)
        for down in range(tops.index(top), tops.index(bottom))
        for across in range(lefts.index(left), lefts.index(right))
    }
    held: dict[tuple[int, int], list[Letter]] = defaultdict(list)
    for letter in letters:
        x, y = middle(letter)
        down, across = bisect_right(tops, y) - 1, bisect_right(lefts, x) - 1
        while across and (down, across) not in corners and (down, across - 1) not in corners:
            across -= 1
        held[corners.get((down, across), (down, across))].append(letter)
    texts = {slot: " ".join(line.text for line in lines_of(words_of(inside), 0)) for slot, inside in held.items()}
    return {slot: text for slot, text in texts.items() if text}
