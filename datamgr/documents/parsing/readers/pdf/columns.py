"""Puts lines in reading order: down one column, then down the next."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import inf
from statistics import median

from datamgr.documents.parsing.numbering import number_of
from datamgr.documents.parsing.readers.pdf.layout import Line, Page, lines_of
from datamgr.documents.parsing.readers.pdf.side_headings import with_headings_above

_GUTTER = 7
_STEP = 3


@dataclass(frozen=True)
class _Band:
    """A run of lines with a gutter down it."""

    start: int
    stop: int
    gutter: float


def in_reading_order(pages: Sequence[Page]) -> list[Line]:
    return [line for page in pages for line in ordered(page.lines)]


def ordered(lines: Sequence[Line]) -> list[Line]:
    """Puts the lines of one page or cell in reading order."""
    band = max(_bands(lines), key=lambda band: band.stop - band.start, default=None)
    if band is None:
        return with_headings_above(lines)
    left, right = _sides(lines[band.start : band.stop], band.gutter)
    return [*ordered(lines[: band.start]), *ordered(left), *ordered(right), *ordered(lines[band.stop :])]


def _bands(lines: Sequence[Line]) -> Iterator[_Band]:
    if len(lines) < 3:
        return
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    width = right - left
    tried = set()
    gutters = range(int(left + 0.28 * width), int(left + 0.72 * width), _STEP)
    openings = [_clear_of(line, gutters) for line in lines]
    for gutter in gutters:
        clear = [gutter in open_places for open_places in openings]
        start = 0
        for is_clear, group in groupby(clear):
            stop = start + len(list(group))
            if is_clear and stop - start >= 3:
                on_left = sum(word.left < gutter for line in lines[start:stop] for word in line.words)
                if (start, stop, on_left) not in tried:
                    tried.add((start, stop, on_left))
                    band = _trimmed(lines, _Band(start, stop, gutter))
                    if _are_columns(*_sides(lines[band.start : band.stop], gutter), width):
                        yield band
            start = stop


def _clear_of(line: Line, gutters: range) -> set[int]:
    """The gutters that no word of the line reaches into."""
    clear: set[int] = set()
    reach = -inf
    for left, right in (*((word.left, word.right) for word in line.words), (inf, inf)):
        if left - reach >= _GUTTER:
            clear.update(gutters[bisect_left(gutters, reach + _GUTTER / 2) : bisect_right(gutters, left - _GUTTER / 2)])
        reach = max(reach, right)
    return clear


def _trimmed(lines: Sequence[Line], band: _Band) -> _Band:
    """Cuts from the end of a band the lines that belong to the full-width text below, such as its heading."""
    stop = band.stop
    if stop < len(lines):
        stop = _end_of_lists(lines, band)
    if stop < len(lines) and lines[stop - 1].right < band.gutter:
        last, before = lines[stop - 1], lines[stop - 2]
        if last.top - before.top > 1.6 * last.size:
            stop -= 1
    return _Band(band.start, stop, band.gutter)


def _end_of_lists(lines: Sequence[Line], band: _Band) -> int:
    """Finds where the columns end: at the first line below the right column that steps out to the left."""
    paired = [at for at in range(band.start, band.stop) if lines[at].right > band.gutter]
    if not paired:
        return band.stop
    edge = min(line.left for line in lines[paired[0] : paired[-1] + 1])
    below = range(paired[-1] + 1, band.stop)
    return next((at for at in below if lines[at].left < edge - lines[at].size / 2), band.stop)


def _sides(lines: Sequence[Line], gutter: float) -> tuple[list[Line], list[Line]]:
    words = [word for line in lines for word in line.words]
    page, column = lines[0].page, lines[0].column
    return (
        lines_of((word for word in words if word.left < gutter), page, (*column, 0)),
        lines_of((word for word in words if word.left >= gutter), page, (*column, 1)),
    )


def _are_columns(left: Sequence[Line], right: Sequence[Line], width: float) -> bool:
    """Whether two sides are columns: two runs of prose, or two lists.

    Labels with their values beside them are read across instead.
    """
    if len(left) < 3 or len(right) < 2:
        return False
    if all(word.bold for line in left for word in line.words) and not right[-1].words[-1].bold:
        return False
    if all(sum(number_of(line.text) is not None for line in side) > len(side) / 2 for side in (left, right)):
        return True
    return all(_is_prose(side, width) for side in (left, right))


def _is_prose(lines: Sequence[Line], width: float) -> bool:
    lines = [line for line in lines if not line.grid] or lines
    longer = sorted(lines, key=lambda line: line.right - line.left)[len(lines) // 2 :]
    if median(line.right - line.left for line in longer) < 0.24 * width:
        return False
    spaced_out = sum(
        any(after.left - word.right > 3 * line.size for word, after in pairwise(line.words[1:])) for line in lines
    )
    wraps = sum(line.text[0].islower() or line.text[-1] in ".;:," for line in lines)
    is_columns_again = median(line.right - line.left for line in longer) > 0.55 * width
    return wraps >= len(lines) / 5 and (spaced_out < len(lines) / 3 or is_columns_again)
