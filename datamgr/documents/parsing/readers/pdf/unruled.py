"""Finds tables that have no rules between their columns, by the gaps that line up from row to row."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from datamgr.documents.parsing.numbering import BULLETS
from datamgr.documents.parsing.readers.boxes import is_number
from datamgr.documents.parsing.readers.pdf.layout import Cell, Grid, Line, Word
from datamgr.documents.parsing.readers.pdf.rows import rows_of

_FEWEST_ROWS = 3
_LEADER = re.compile(r"(?:\. ?){5}")
_Stretch = tuple[float, float]


def with_unruled_tables(lines: Sequence[Line]) -> list[Line]:
    return [
        line for _, run in groupby(lines, lambda line: (line.page, line.column)) for line in _with_tables(list(run))
    ]


def _with_tables(lines: Sequence[Line]) -> Iterator[Line]:
    at = 0
    while at < len(lines):
        stop, columns = _aligned(lines, at)
        rows = rows_of(lines[at:stop], columns[0][1] + 1) if stop - at >= _FEWEST_ROWS else []
        if len(rows) >= _FEWEST_ROWS and _holds_data(grid := _grid(rows, columns), len(columns)):
            yield Line((grid.as_word(),), lines[at].page, lines[at].column)
            at = stop
        else:
            yield lines[at]
            at += 1


def _aligned(lines: Sequence[Line], start: int) -> tuple[int, list[_Stretch]]:
    """Where the lines that keep the first one's gaps clear end, and their columns."""
    first = _first_full(lines, start)
    if first is None:
        return start, []
    columns = lines[first].stretches
    stop = first + 1
    for at in range(stop, len(lines)):
        line, step = lines[at], lines[at].top - lines[at - 1].top
        if line.grid or line.rank or step > 3.5 * line.size:
            break
        own = line.stretches
        wider = _united([*columns, *own], line.size / 2)
        if len(wider) < max(len(columns), len(own)):
            break
        columns = wider
        is_wrapped = stop == at and step < 1.5 * line.size and (line.text[0].islower() or line.left > columns[0][1])
        if len(own) > 1 or is_wrapped:
            stop = at + 1
        elif at - stop >= 2:
            break
    return stop, _united([stretch for line in lines[start:stop] for stretch in line.stretches], lines[start].size / 2)


def _first_full(lines: Sequence[Line], start: int) -> int | None:
    """Finds the first line with several columns in a table that would begin at `start`.

    At the top of a page, a cell that wraps may start a line or two above the rest of its row.
    """
    first = next((at for at in range(start, min(start + 3, len(lines))) if len(lines[at].stretches) > 1), None)
    if first is None or first == start:
        return first
    above, full = lines[start:first], lines[first]
    if start or any(line.grid or line.words[0].bold for line in above) or first + 1 == len(lines):
        return None
    is_tight = full.top - above[-1].top < 0.85 * (lines[first + 1].top - full.top)
    columns = _united([*full.stretches, *(line.stretches[0] for line in above)], full.size / 2)
    return first if is_tight and len(columns) == len(full.stretches) else None


def _united(stretches: Sequence[_Stretch], gap: float) -> list[_Stretch]:
    united: list[_Stretch] = []
    for left, right in sorted(stretches):
        if united and left < united[-1][1] + gap:
            united[-1] = (united[-1][0], max(right, united[-1][1]))
        else:
            united.append((left, right))
    return united


def _grid(rows: Sequence[Sequence[Line]], columns: Sequence[_Stretch]) -> Grid:
    def within(line: Line, left: float, right: float) -> tuple[Word, ...]:
        return tuple(word for word in line.words if left <= word.left < right)

    edges = [*(left for left, _ in columns), max(columns[-1][1], columns[-1][0] + 10)]
    tops = [*(row[0].top for row in rows), rows[-1][-1].top + rows[-1][-1].size]
    return Grid(
        tuple(
            Cell(
                (left, top, right, bottom),
                tuple(Line(words, line.page) for line in row if (words := within(line, left, right))),
            )
            for row, (top, bottom) in zip(rows, pairwise(tops), strict=True)
            for left, right in pairwise(edges)
        )
    )


def _holds_data(grid: Grid, width: int) -> bool:
    """Whether aligned text is a table, and not a list or numbered clauses, which line up too.

    A table has a column of figures, a bold header, or three columns of words.
    """
    columns = [[cell for cell in grid.cells[at::width] if cell.lines] for at in range(width)]
    height = len(grid.cells) // width
    full = [cells for cells in columns if len(cells) > height / 2]
    if len(full) < 2 or _LEADER.search(grid.text) or _is_list(full):
        return False
    if any(sum(_is_figure(cell.text) for cell in cells) > height / 2 for cells in full[1:]):
        return True
    worded = full[1:] if _is_column_of_marks(full[0]) else full
    return _has_bold_header(grid, width) or len(worded) >= 3


def _is_list(columns: Sequence[Sequence[Cell]]) -> bool:
    """Whether the columns are only bullets or clause numbers, and the text beside them."""
    first, *rest = columns
    if any(map(_is_column_of_marks, rest)):
        return True
    if len(rest) != 1:
        return False
    are_clauses = any(is_number(cell.text) and "." in cell.text for cell in first)
    return _is_column_of_marks(first) or (are_clauses and any(cell.text[0].isalpha() for cell in rest[0][1:]))


def _is_column_of_marks(cells: Sequence[Cell]) -> bool:
    return sum(_is_mark(cell.text) for cell in cells) > len(cells) / 2


def _has_bold_header(grid: Grid, width: int) -> bool:
    return all(cell.bold for cell in grid.cells[:width]) and not all(cell.bold for cell in grid.cells[-width:])


def _is_mark(text: str) -> bool:
    return text in BULLETS or (is_number(text) and (text[-1] in ".)" or text.count(".") > 1))


def _is_figure(text: str) -> bool:
    return len(text) <= 30 and re.search(r"\b\d", text) is not None and len(text.split()) <= 5
