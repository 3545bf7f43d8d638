"""Joins the parts of a table that runs over pages or columns, and sets it out in rows under its header."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from datamgr.documents.parsing.blocks import Block, table
from datamgr.documents.parsing.readers.pdf.hyphens import OwnWords
from datamgr.documents.parsing.readers.pdf.layout import Cell, Grid

_SAME_EDGE = 5


@dataclass(frozen=True)
class _Row:
    page: int
    cells: tuple[Cell, ...]
    """The cell in each column. A merged cell is in each place that it covers."""

    @property
    def texts(self) -> list[str]:
        return ["".join(cell.text.casefold().split()) for cell in self.cells]

    @property
    def is_band(self) -> bool:
        return len(self.cells) > 1 and len({id(cell) for cell in self.cells}) == 1


def runs_on(before: Grid, after: Grid) -> bool:
    """Whether a table that comes straight after another, on a new page or in a new column, is the rest of it."""
    in_new_column = after.box[0] >= before.box[2] - _SAME_EDGE and after.box[1] < before.box[3]
    if (after.page == before.page and not in_new_column) or after.page > before.page + 1:
        return False
    return _columns_in(before, after) is not None


def table_blocks(parts: Sequence[Grid], own_words: OwnWords, body_size: float) -> Iterator[Block]:
    """Joins a table's parts, and yields a block for each page, each under the header."""
    rows = _rows(parts[0], parts[0])
    for at, part in enumerate(parts[1:], 1):
        more = _rows(part, parts[0]) if _columns_in(parts[0], part) else []
        if not more or _has_own_header(rows, more):
            yield from _blocks(rows, own_words, body_size)
            yield from table_blocks(parts[at:], own_words, body_size)
            return
        _append(rows, more)
    yield from _blocks(rows, own_words, body_size)


def _columns_in(first: Grid, part: Grid) -> list[float] | None:
    """Where the first part's columns lie in another, or None if they do not fit it."""
    ours, theirs = ([edge - grid.box[0] for edge in grid.edges] for grid in (first, part))
    shortfall = abs(ours[-1] - theirs[-1]) / max(ours[-1], theirs[-1])
    if len(ours) == len(theirs):
        # Without rules, the last column ends where its longest words do.
        fits = all(abs(one - other) < 0.12 * ours[-1] for one, other in zip(ours[:-1], theirs[:-1], strict=True))
        return part.edges if fits and shortfall < 0.35 else None
    if (
        len(theirs) > 2
        and shortfall < 0.15
        and all(any(abs(edge - other) <= _SAME_EDGE for other in ours) for edge in theirs)
    ):
        return [edge + part.box[0] for edge in ours]
    return None


def _rows(part: Grid, first: Grid) -> list[_Row]:
    return [_Row(part.page, cells) for cells in part.rows(_columns_in(first, part) or part.edges)]


def _has_own_header(rows: Sequence[_Row], more: Sequence[_Row]) -> bool:
    top = more[0]
    is_header = not top.is_band and all(cell.bold for cell in top.cells)
    is_body_bold = len(rows) > 2 and all(cell.bold for cell in rows[-1].cells)
    return is_header and not is_body_bold and all(top.texts != row.texts for row in rows[:3])


def _append(rows: list[_Row], more: list[_Row]) -> None:
    heads = [row.texts for row in rows[:3]]
    while more and more[0].texts in heads:
        heads.remove(more.pop(0).texts)
    if not more:
        return
    top, last = more[0], rows[-1]
    # A blank that runs down from the top of the page is the rest of the merged cell above it.
    merged = {
        id(cell): above
        for at, (cell, above) in enumerate(zip(top.cells, last.cells, strict=True))
        if not cell.lines and not last.is_band
        if (len(more) > 1 and more[1].cells[at] is cell) or (len(rows) > 1 and rows[-2].cells[at] is above)
    }
    if not merged and _is_rest_of_row(top, rows):
        rows[-1], more = _joined(last, top), more[1:]
    rows += [replace(row, cells=tuple(merged.get(id(cell), cell) for cell in row.cells)) for row in more]


def _joined(row: _Row, rest: _Row) -> _Row:
    pairs = list(zip(row.cells, rest.cells, strict=True))
    whole = {
        (id(above), id(cell)): above if cell is above or not cell.lines else Cell(above.box, above.lines + cell.lines)
        for above, cell in pairs
    }
    return replace(row, cells=tuple(whole[id(above), id(cell)] for above, cell in pairs))


def _without_stray_rules(rows: Sequence[_Row]) -> list[_Row]:
    """Merges into the row above each row that holds only the end of a phrase, with a blank beside it."""
    kept = [rows[0]]
    for row in rows[1:]:
        own = [cell for cell, above in zip(row.cells, kept[-1].cells, strict=True) if cell is not above]
        texts = [cell.text for cell in own if cell.lines]
        is_tail = len(texts) == 1 and len(own) > 1 and (texts[0][0] == "&" or texts[0].split()[0].islower())
        if is_tail and not row.cells[-1].lines and kept[-1].cells[-1].lines and not kept[-1].is_band:
            kept[-1] = _joined(kept[-1], row)
        else:
            kept.append(row)
    return kept


def _is_rest_of_row(top: _Row, rows: Sequence[_Row]) -> bool:
    """Whether a page's top row is the rest of a row that the page break cut in two.

    Such a row lacks the label that all others have, or starts in mid-sentence.
    """
    if len(rows) < 2 or rows[-1].is_band or top.is_band:
        return False
    if not top.cells[0].lines:
        return all(row.cells[0].lines for row in rows[1:])
    pairs = zip(rows[-1].cells, top.cells, strict=True)
    cut = sum(cell.text[:1].islower() and above.text[:1].isupper() and above.text[-1] != "." for above, cell in pairs)
    return cut > sum(bool(cell.lines) for cell in top.cells) / 2


def _blocks(rows: Sequence[_Row], own_words: OwnWords, body_size: float) -> Iterator[Block]:
    for caption, body in _captioned(_without_stray_rules(rows)):
        if caption:
            words = own_words.unwrap(line.text for line in caption.cells[0].lines)
            yield Block(words, caption.page, heading=caption.cells[0].bold and len(words) < 150, size=body_size)
        # A column in which no words start is a gap, or the side of a merged cell.
        kept = [
            at
            for at in range(len(body[0].cells))
            if any(row.cells[at].lines and (not at or row.cells[at] is not row.cells[at - 1]) for row in body)
        ]
        texts = [
            (row.page, [own_words.unwrap(line.text for line in row.cells[at].lines) for at in kept]) for row in body
        ]
        for at, (page, group) in enumerate(groupby(texts, lambda row: row[0])):
            header = [texts[0][1]] if at else []
            yield replace(table([*header, *(cells for _, cells in group)], page), continues=at > 0)


def _captioned(rows: Sequence[_Row]) -> Iterator[tuple[_Row | None, Sequence[_Row]]]:
    """Splits rows into tables, each with its caption if it has one.

    A band across the top is a caption. Another, with the header again below it, starts a new table.
    """
    if len(rows) < 3 or not rows[0].is_band or rows[1].is_band:
        yield None, rows
        return
    starts = [at for at in range(len(rows) - 1) if rows[at].is_band and rows[at + 1].texts == rows[1].texts]
    for start, stop in zip(starts, [*starts[1:], len(rows)], strict=True):
        yield rows[start], rows[start + 1 : stop]
