"""Words, lines and pages with their places, in points from the top left."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import median_low

from datamgr.documents.blocks import Rows


@dataclass(frozen=True, slots=True)
class Word:
    """A word, or a whole table, which takes its place in the reading order as a word does."""

    text: str
    left: float
    right: float
    top: float
    size: float
    bold: bool = False
    rows: Rows = ()


@dataclass(frozen=True)
class Line:
    words: tuple[Word, ...]
    page: int
    column: tuple[int, ...] = ()
    """The side taken at each gutter; empty where the line has the page's whole width."""

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def size(self) -> float:
        return median_low(word.size for word in self.words for _ in word.text[:20])

    @cached_property
    def top(self) -> float:
        return median_low(word.top for word in self.words)

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    @property
    def rows(self) -> Rows:
        return self.words[0].rows


@dataclass(frozen=True)
class Page:
    number: int
    top: float
    bottom: float
    lines: tuple[Line, ...]
    unread: bool


def lines_of(words: Iterable[Word], page: int, column: tuple[int, ...] = ()) -> list[Line]:
    """Words whose middles are level, from the top down. A table is a line; of two, the left is first."""
    rows: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.top + word.size / 2):
        first = rows[-1][0] if rows else None
        if first and first.rows and word.rows and word.right <= first.left and word.top - first.top < 20:
            rows.insert(-1, [word])
        elif first and not first.rows and not word.rows and _are_level(first, word):
            rows[-1].append(word)
        else:
            rows.append([word])
    return [Line(tuple(sorted(row, key=lambda word: word.left)), page, column) for row in rows]


def _are_level(one: Word, other: Word) -> bool:
    return abs(one.top + one.size / 2 - other.top - other.size / 2) < 0.55 * max(one.size, other.size)
