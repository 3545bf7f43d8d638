"""Parts a table's lines into rows where no rule does."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from datamgr.documents.parsing.readers.pdf.layout import Cell, Line, lines_of

_FIGURE = re.compile(r"\D{0,4}\d[\d.,:'’ ]*(?:%|/-)?")
_WIDEST_LEADING = 1.5


def rows_of(lines: Sequence[Line], label_edge: float) -> list[list[Line]]:
    """Groups a table's lines into rows.

    Where some lines are closer than others, those are one row. Otherwise a row starts with its label.
    """
    steps = [after.top - line.top for line, after in pairwise(lines)]
    tight = 1.2 * min(steps)
    is_padded = sum(step > tight for step in steps) >= 2 and min(steps) < _WIDEST_LEADING * lines[0].size
    rows = [[lines[0]]]
    for line, step in zip(lines[1:], steps, strict=True):
        if is_padded:
            starts_row = step > tight
        else:
            is_labelled = line.left < label_edge and (not line.text[0].islower() or line.text[-1].isdigit())
            starts_row = is_labelled and (line.right > label_edge or line.words[0].bold)
        if starts_row:
            rows.append([])
        rows[-1].append(line)
    return rows


def with_rows_parted(cells: Sequence[Cell]) -> Iterator[Cell]:
    """Splits the cells that hold several rows. Some tables rule their columns, but not each of their rows."""
    merged = [cell.box for cell in cells if cell.lines]
    for top, group in groupby(cells, lambda cell: cell.box[1]):
        row = list(group)
        is_even = len({cell.box[3] for cell in row}) == 1 and not any(box[1] < top < box[3] for box in merged)
        parted = _parted(row) if is_even else []
        yield from parted or row


def _parted(row: Sequence[Cell]) -> list[Cell]:
    """Splits one ruled row into the cells of the several rows that it holds. It is empty if the row is just one."""
    filled = [cell for cell in row if cell.lines]
    if len(filled) < 2 or any(len(cell.lines) < 2 for cell in filled):
        return []
    lines = lines_of((word for cell in filled for line in cell.lines for word in line.words), 0)
    rows = rows_of(lines, filled[0].box[2]) if len(lines) > 1 else [lines]
    tops = [row[0].box[1], *(part[0].top - part[0].size / 4 for part in rows[1:]), row[0].box[3]]
    parts = [[_slice(cell, upper, lower) for cell in row] for upper, lower in pairwise(tops)]
    return [cell for part in parts for cell in part] if _are_rows(parts, rows, filled) else []


def _are_rows(parts: Sequence[Sequence[Cell]], part_lines: Sequence[Sequence[Line]], filled: Sequence[Cell]) -> bool:
    """Whether nearly every part fills its cells, and figures or spacing show the parts to be rows."""
    full = sum(sum(bool(cell.lines) for cell in part) == len(filled) for part in parts)
    has_figures = any(all(_FIGURE.fullmatch(line.text) for line in cell.lines) for cell in filled[1:])
    is_spaced = all(below[0].top - above[-1].top > 1.4 * above[-1].size for above, below in pairwise(part_lines))
    return full >= 0.8 * len(parts) and (has_figures or (is_spaced and len(parts) > 3))


def _slice(cell: Cell, top: float, bottom: float) -> Cell:
    inside = (
        line
        for line in cell.lines
        if (top == cell.box[1] or top <= line.top) and (bottom == cell.box[3] or line.top < bottom)
    )
    return Cell((cell.box[0], top, cell.box[2], bottom), tuple(inside))
