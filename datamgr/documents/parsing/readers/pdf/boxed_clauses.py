"""Reads a ruled table that only lays out clauses as the headings and paragraphs that it holds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from datamgr.documents.parsing.readers.boxes import LONGEST_LABEL, is_number, reads_as_clauses
from datamgr.documents.parsing.readers.pdf.columns import ordered
from datamgr.documents.parsing.readers.pdf.layout import Cell, Grid, Line, lines_of
from datamgr.documents.parsing.readers.pdf.tables import runs_on

_SAME_EDGE = 12
_IN_CELL = 3
_LABEL, _BAND = 1, 2


def with_clauses_unboxed(lines: Sequence[Line]) -> list[Line]:
    """Replaces each table that only lays out text with the lines of that text."""
    grids = [line.grid for line in lines if line.grid]
    layouts = [_starts(grid) for grid in grids if _holds_clauses(grid)]
    unboxed: list[Line] = []
    for at, line in enumerate(lines):
        grid = line.grid
        if grid and (_is_one_column(grid) or any(_is_laid_out_as(layout, grid) for layout in layouts)):
            unboxed += _lines(grid, banded=bool(layouts))
        elif grid and len(_filled_rows(grid)) == 1 and not _is_part_of_longer_table(lines, at):
            unboxed += _single_row_lines(grid, line.column)
        else:
            unboxed.append(line)
    return unboxed


def _is_part_of_longer_table(lines: Sequence[Line], at: int) -> bool:
    near = pairwise(line.grid for line in lines[max(at - 1, 0) : at + 2])
    return any(before and after and runs_on(before, after) for before, after in near)


def _single_row_lines(grid: Grid, column: tuple[int, ...]) -> list[Line]:
    """Reads a grid of one row as lines of text.

    One row is no table. It is a banner, a label beside its text, or one stripe of a table without rules.
    """
    (row,) = _filled_rows(grid)
    if len(row) <= 2 and max(len(cell.lines) for cell in row) > 2:
        return list(_lines(grid, banded=False))
    return lines_of((word for cell in row for line in cell.lines for word in line.words), grid.page, column)


def _filled_rows(grid: Grid) -> list[list[Cell]]:
    tops = sorted({cell.box[1] for cell in grid.cells if cell.lines})
    return [[cell for cell in grid.cells if cell.lines and cell.box[1] == top] for top in tops]


def _is_one_column(grid: Grid) -> bool:
    return all(len(row) == 1 for row in _filled_rows(grid)) and (len(grid.edges) <= 2 or len(_filled_rows(grid)) > 1)


def _holds_clauses(grid: Grid) -> bool:
    return reads_as_clauses([[cell.text for cell in row] for row in _filled_rows(grid)])


def _starts(grid: Grid) -> list[float]:
    """Where the columns of its fullest row start."""
    return [cell.box[0] for cell in max(_filled_rows(grid), key=len)]


def _is_laid_out_as(layout: Sequence[float], grid: Grid) -> bool:
    """Whether a grid holds clauses, or has the columns of another grid that does.

    Short clauses are recognised by the long ones that are set like them. A grid of figures stays a table.
    """
    if _holds_clauses(grid):
        return True
    starts, rows = _starts(grid), _filled_rows(grid)
    if len(starts) > len(layout):
        return False
    is_worded = sum(len(row[-1].text) for row in rows) > 30 * len(rows)
    return is_worded and abs(starts[-1] - layout[-1]) < _SAME_EDGE


def _lines(grid: Grid, *, banded: bool) -> Iterator[Line]:
    """Reads a grid's rows as headings and prose. With `banded`, a bold cell across a whole row is a heading."""
    rows = _filled_rows(grid)
    heads: list[Cell] = []
    for at, row in enumerate(rows):
        first, *rest = row
        if not rest:
            yield from [_heading(first, _BAND)] if banded and _is_band(first, grid) else _prose(first)
        elif is_number(first.text):
            opening, *others = _prose_of_all(rest)
            yield replace(opening, words=(*first.lines[0].words, *opening.words))
            yield from others
        elif at + 1 < len(rows) and not heads and _are_column_headings(row):
            heads = row
        elif _is_label(first) and not (heads and _is_wide(first, grid)):
            yield _heading(first, _LABEL)
            yield from _prose_of_all(rest)
        else:
            yield from _under_column_headings(row, heads)


def _is_band(cell: Cell, grid: Grid) -> bool:
    """Whether a cell is a bold label that runs across the grid's whole width."""
    reaches_right = cell.box[2] > grid.box[2] - _SAME_EDGE
    return cell.bold and _is_label(cell) and reaches_right and not _has_blank_label(cell, grid)


def _under_column_headings(row: Sequence[Cell], heads: Sequence[Cell]) -> Iterator[Line]:
    for cell in row:
        yield from (_heading(head, _LABEL) for head in heads if head.box[0] == cell.box[0])
        yield from _prose(cell)


def _prose_of_all(cells: Sequence[Cell]) -> list[Line]:
    return [line for cell in cells for line in _prose(cell)]


def _are_column_headings(row: Sequence[Cell]) -> bool:
    """Whether each cell heads a column: all are bold labels of like width, such as "Covered" and "Not covered"."""
    if not all(cell.bold and _is_label(cell) for cell in row):
        return False
    widths = [cell.box[2] - cell.box[0] for cell in row]
    return max(widths) < 2 * min(widths)


def _is_wide(cell: Cell, grid: Grid) -> bool:
    return cell.box[2] - cell.box[0] > (grid.box[2] - grid.box[0]) / 3


def _has_blank_label(cell: Cell, grid: Grid) -> bool:
    return cell.box[0] - grid.box[0] > 0.15 * (grid.box[2] - grid.box[0])


def _is_label(cell: Cell) -> bool:
    return len(cell.text) <= LONGEST_LABEL and not cell.text[0].islower()


def _heading(cell: Cell, rank: int) -> Line:
    words = tuple(word for line in cell.lines for word in line.words)
    return Line(words, cell.lines[0].page, (_IN_CELL,), rank)


def _prose(cell: Cell) -> list[Line]:
    column = (_IN_CELL, round(cell.box[0] / _SAME_EDGE) + 1)
    return [replace(line, column=(*column, *line.column)) for line in ordered(cell.lines)]
