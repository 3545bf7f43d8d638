"""Words, lines and pages with their places, in points from the top left."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import median_low

from datamgr.documents.parsing.readers.pdf.geometry import Box, around, holds

_NARROWEST_COLUMN = 9
_WIDE_GAP = 1.2


@dataclass(frozen=True, slots=True)
class Word:
    """A word, or a whole table, which takes its place in the reading order as a word does."""

    text: str
    left: float
    right: float
    top: float
    size: float
    bold: bool = False
    grid: "Grid | None" = None


@dataclass(frozen=True)
class Line:
    words: tuple[Word, ...]
    page: int
    column: tuple[int, ...] = ()
    """The side taken at each gutter; empty where the line has the page's whole width."""
    rank: int = 0
    """The rank of a heading that is recognised by its place in a table, or else 0. A higher rank holds a lower."""

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def size(self) -> float:
        return median_low(word.size for word in self.words for _ in word.text[:20])

    @cached_property
    def top(self) -> float:
        return median_low(word.top for word in self.words)

    @cached_property
    def stretches(self) -> list[tuple[float, float]]:
        """The left and right of each run of words between wide gaps."""
        found = [(self.left, self.words[0].right)]
        for word, after in pairwise(self.words):
            if after.left - word.right > _WIDE_GAP * self.size:
                found.append((after.left, after.right))
            else:
                found[-1] = (found[-1][0], after.right)
        return found

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    @property
    def grid(self) -> "Grid | None":
        return self.words[0].grid


@dataclass(frozen=True)
class Cell:
    box: Box
    lines: tuple[Line, ...]

    @cached_property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def bold(self) -> bool:
        words = [word for line in self.lines for word in line.words]
        return sum(word.bold for word in words) > 0.7 * len(words)


@dataclass(frozen=True)
class Grid:
    """What one page holds of a table."""

    cells: tuple[Cell, ...]
    """The cells, row by row."""

    @cached_property
    def box(self) -> Box:
        return around(*(cell.box for cell in self.cells))

    @property
    def page(self) -> int:
        return next(line.page for cell in self.cells for line in cell.lines)

    @property
    def text(self) -> str:
        return " ".join(cell.text for cell in self.cells if cell.lines)

    @cached_property
    def edges(self) -> list[float]:
        """The sides of its columns. A double rule, or the margin of a cell's shading, makes no column."""
        lefts = [*sorted({cell.box[0] for cell in self.cells}), self.box[2]]
        return [*(left for left, right in pairwise(lefts) if right - left >= _NARROWEST_COLUMN), self.box[2]]

    def rows(self, edges: Sequence[float]) -> list[tuple[Cell, ...]]:
        """The cell in each column of each row in which some words start."""
        tops = sorted({cell.box[1] for cell in self.cells if cell.lines})
        rows = []
        for top, bottom in pairwise([*tops, self.box[3]]):
            level = [cell for cell in self.cells if cell.box[1] <= top < cell.box[3]]
            rows.append(tuple(_cell_in((left, top, right, bottom), level) for left, right in pairwise(edges)))
        return rows

    def as_word(self) -> Word:
        return Word(self.text, self.box[0], self.box[2], self.box[1], 0, grid=self)


def _cell_in(place: Box, level: Sequence[Cell]) -> Cell:
    own = [cell for cell in level if cell.lines and holds(place, ((cell.box[0] + cell.box[2]) / 2, place[1]))]
    spanning = [cell for cell in level if cell.box[0] <= (place[0] + place[2]) / 2 < cell.box[2]]
    if len(own) > 1:
        return Cell(place, tuple(line for cell in own for line in cell.lines))
    return next(iter(own + spanning), Cell(place, ()))


@dataclass(frozen=True)
class Page:
    number: int
    top: float
    bottom: float
    lines: tuple[Line, ...]
    unread: bool
    pictured: bool = False
    ocr: bool = False
    """Whether its lines were read by OCR."""


def lines_of(words: Iterable[Word], page: int, column: tuple[int, ...] = ()) -> list[Line]:
    """Groups words whose middles are level into lines, from the top down.

    A table is a line of its own. Of two tables side by side, the left comes first.
    """
    rows: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.top + word.size / 2):
        first = rows[-1][0] if rows else None
        if first and first.grid and word.grid and word.right <= first.left and word.top - first.top < 20:
            rows.insert(-1, [word])
        elif first and not first.grid and not word.grid and _are_level(first, word):
            rows[-1].append(word)
        else:
            rows.append([word])
    return [Line(tuple(sorted(row, key=lambda word: word.left)), page, column) for row in rows]


def _are_level(one: Word, other: Word) -> bool:
    return abs(one.top + one.size / 2 - other.top - other.size / 2) < 0.55 * max(one.size, other.size)
