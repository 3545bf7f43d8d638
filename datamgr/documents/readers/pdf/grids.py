"""Fills the cells of a page's ruled tables with their words."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise

from datamgr.documents.readers.pdf.geometry import Box, area, around, holds
from datamgr.documents.readers.pdf.layout import Cell, Grid, lines_of
from datamgr.documents.readers.pdf.letters import Letter, centre, words_of

_LONGEST_CAPTION = 120
_FIGURE = re.compile(r"\D{0,4}\d[\d.,:'’ ]*(?:%|/-)?")


def split_grids(lattices: Sequence[list[Box]], letters: list[Letter], page: int) -> tuple[list[Grid], list[Letter]]:
    """The tables, and the letters that are in none."""
    grids: list[Grid] = []
    for boxes in sorted(lattices, key=lambda boxes: area(around(*boxes))):
        frame = around(*boxes)
        inside: list[Letter] = []
        outside: list[Letter] = []
        for letter in letters:
            (inside if holds(frame, centre(letter)) else outside).append(letter)
        grid = Grid(_with_rows_parted(_cells(boxes, inside, page)))
        if _is_table(grid) or _is_captioned_box(grid):
            grids.append(grid)
            letters = outside
    return grids, letters


def _is_table(grid: Grid) -> bool:
    """A frame or a shaded band is only prose with lines round it."""
    filled = Counter(cell.box[1] for cell in grid.cells if cell.lines)
    if len(filled) == 1:
        # One row may be all that a page holds of a longer table.
        first = next(cell for cell in grid.cells if cell.lines)
        return max(filled.values()) > 1 or (len(grid.edges) > 2 and first.box[0] >= grid.edges[1])
    return max(filled.values(), default=0) > 1


def _is_captioned_box(grid: Grid) -> bool:
    filled = [cell for cell in grid.cells if cell.lines]
    return len(filled) == 2 and filled[0].bold and len(filled[0].text) <= _LONGEST_CAPTION and len(filled[1].lines) < 15


def _with_rows_parted(cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """Some tables rule their columns, but not each of their rows."""
    parted: list[Cell] = []
    for top, group in groupby(cells, lambda cell: cell.box[1]):
        row = list(group)
        if any(cell.lines and cell.box[1] < top < cell.box[3] for cell in cells) or not _is_several_rows(row):
            parted += row
            continue
        cuts = [top, *(line.top for line in max((cell.lines for cell in row), key=len)[1:]), row[0].box[3]]
        for at, (upper, lower) in enumerate(pairwise(cuts)):
            parted += (Cell((cell.box[0], upper, cell.box[2], lower), cell.lines[at : at + 1]) for cell in row)
    return tuple(parted)


def _is_several_rows(row: Sequence[Cell]) -> bool:
    """Every cell has the same lines, level with each other, and in one of them each line is a whole figure."""
    filled = [cell.lines for cell in row if cell.lines]
    if len(filled) < 2 or len(filled[0]) < 2 or len({len(lines) for lines in filled}) > 1:
        return False
    if len({cell.box[3] for cell in row}) > 1 or any(line.text[0].islower() for line in filled[0]):
        return False
    levels = zip(*filled, strict=True)
    are_level = all(abs(line.top - level[0].top) < line.size / 2 for level in levels for line in level)
    return are_level and any(all(_FIGURE.fullmatch(line.text) for line in lines) for lines in filled)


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
