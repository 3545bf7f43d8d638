"""Fills the cells of a page's ruled tables with their words."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence

from datamgr.documents.parsing.readers.pdf.geometry import Box, area, around, holds
from datamgr.documents.parsing.readers.pdf.layout import Cell, Grid, lines_of
from datamgr.documents.parsing.readers.pdf.letters import Letter, centre, words_of
from datamgr.documents.parsing.readers.pdf.rows import with_rows_parted

_LONGEST_CAPTION = 120


def split_grids(lattices: Sequence[list[Box]], letters: list[Letter], page: int) -> tuple[list[Grid], list[Letter]]:
    """The tables, and the letters that are in none."""
    grids: list[Grid] = []
    for boxes in sorted(lattices, key=lambda boxes: area(around(*boxes))):
        frame = around(*boxes)
        inside: list[Letter] = []
        outside: list[Letter] = []
        for letter in letters:
            if holds(frame, centre(letter)):
                inside.append(letter)
            else:
                outside.append(letter)
        grid = Grid(tuple(with_rows_parted(_cells(boxes, inside, page))))
        if _is_table(grid) or _is_captioned_box(grid):
            grids.append(grid)
            letters = outside
    return grids, letters


def _is_table(grid: Grid) -> bool:
    """Whether a grid has cells side by side. A frame or a shaded band is only prose with lines round it."""
    filled = Counter(cell.box[1] for cell in grid.cells if cell.lines)
    if len(filled) == 1:
        # One row may be all that a page holds of a longer table.
        first = next(cell for cell in grid.cells if cell.lines)
        return max(filled.values()) > 1 or (len(grid.edges) > 2 and first.box[0] >= grid.edges[1])
    return max(filled.values(), default=0) > 1


def _is_captioned_box(grid: Grid) -> bool:
    filled = [cell for cell in grid.cells if cell.lines]
    if len(filled) != 2 or any(len(line.stretches) > 1 for line in filled[0].lines):
        return False
    caption, words = filled
    return caption.bold and len(caption.text) <= _LONGEST_CAPTION and len(words.lines) < 15


def _cells(boxes: Sequence[Box], letters: Sequence[Letter], page: int) -> tuple[Cell, ...]:
    lefts = sorted({edge for box in boxes for edge in (box[0], box[2])})
    tops = sorted({edge for box in boxes for edge in (box[1], box[3])})
    slots = {
        (down, across): box
        for box in sorted(boxes, key=area, reverse=True)
        for down in range(tops.index(box[1]), tops.index(box[3]))
        for across in range(lefts.index(box[0]), lefts.index(box[2]))
    }
    # What the rules leave open, as where a border is missing, is a cell as wide as the opening.
    for down in range(len(tops) - 1):
        for across in range(len(lefts) - 1):
            if (down, across) not in slots:
                end = next((at for at in range(across, len(lefts)) if (down, at) in slots), len(lefts) - 1)
                opening = (lefts[across], tops[down], lefts[end], tops[down + 1])
                slots |= {(down, at): opening for at in range(across, end)}
    held: dict[Box, list[Letter]] = defaultdict(list)
    for letter in letters:
        x, y = centre(letter)
        held[slots[bisect_right(tops, y) - 1, bisect_right(lefts, x) - 1]].append(letter)
    ordered = sorted(set(slots.values()), key=lambda box: (box[1], box[0]))
    return tuple(Cell(box, tuple(lines_of(words_of(held[box]), page))) for box in ordered)
