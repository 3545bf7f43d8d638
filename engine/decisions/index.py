"""The index of one column: for any value, the rules that accept it, as a bit mask.

The constants in a column's tests cut its values into cells, and every value in a cell passes the same tests.
A column with few cells keeps one mask for each. In a selective column that would take memory in the square of
the rules, so neighbouring cells share a mask and each keeps a short list of the rules in which it differs.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from math import isqrt
from typing import Any

from engine.facts.fact import Fact
from engine.facts.values import Value
from engine.language.unary import UnaryTest

MOST_DENSE_CELLS = 1024

Finder = Callable[[Any], int]
"""For a value, the entry that its cell has in some list."""


def mask_of(numbers: Iterable[int], count: int) -> int:
    bits = bytearray(count // 8 + 1)
    for number in numbers:
        bits[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(bits, "little")


def numbers_in(mask: int) -> Iterator[int]:
    digits = bin(mask)[:1:-1]
    number = -1
    while (number := digits.find("1", number + 1)) >= 0:
        yield number


class Column:
    """`tests` gives, for each distinct test, the numbers of the rules that hold it."""

    def __init__(self, fact: Fact, tests: Mapping[UnaryTest, Sequence[int]], count: int) -> None:
        self.fact, self.tests = fact, tests
        self.tested = mask_of((number for numbers in tests.values() for number in numbers), count)
        constants = dict.fromkeys(constant for test in tests for constant in test.constants)
        cells = _OrderedCells(constants) if fact.ordered else _DiscreteCells(constants)
        cell_of = cells.finder(range(cells.count))
        flips: list[set[int]] = [set() for _ in range(cells.count + 1)]
        for test, numbers in tests.items():
            for edge in _edges(test, cell_of, cells.count):
                flips[edge].symmetric_difference_update(numbers)
        longest = 0 if cells.count <= MOST_DENSE_CELLS else max(4, isqrt(count // 64))
        masks, differences = _masks(flips[:-1], ((1 << count) - 1) ^ self.tested, count, longest)
        self.mask = _sparse(cell_of, masks, differences) if longest else cells.finder(masks)


class _OrderedCells:
    """Odd cells are the constants, even cells lie between them, and the last is `none`."""

    def __init__(self, constants: Iterable[Any]) -> None:
        self._cuts = sorted(constant for constant in constants if constant is not None)
        self.count = 2 * len(self._cuts) + 2

    def finder(self, by_cell: Sequence[int]) -> Finder:
        cuts, padded = self._cuts, [*self._cuts, None]
        below, at, none = by_cell[::2], by_cell[1::2], by_cell[-1]

        def find(value: Any) -> int:
            if value is None:
                return none
            place = bisect_left(cuts, value)
            cut = padded[place]
            return at[place] if cut is not None and cut == value else below[place]

        if at[:-1] == below[1:]:  # Every band includes its lower end, as in [18..35).
            return lambda value: none if value is None else below[bisect_right(cuts, value)]
        return find


class _DiscreteCells:
    """A cell for each value that a test names, and a last one for all others."""

    def __init__(self, constants: Collection[Value]) -> None:
        self._constants, self.count = constants, len(constants) + 1

    def finder(self, by_cell: Sequence[int]) -> Finder:
        return _ByValue(zip(self._constants, by_cell, strict=False), by_cell[-1]).__getitem__


class _ByValue(dict[Value, int]):
    """Finds a named value without running any Python."""

    def __init__(self, named: Iterable[tuple[Value, int]], other: int) -> None:
        super().__init__(named)
        self._other = other

    def __missing__(self, _: Value) -> int:
        return self._other


def _edges(test: UnaryTest, cell_of: Finder, cells: int) -> list[int]:
    """The cells at which the test goes from failing to passing, or back."""
    runs = [(cell_of(value), cell_of(value) + 1) for value in test.values]
    for span in test.spans:
        start = 0 if span.low is None else cell_of(span.low) + (not span.low_included)
        runs.append((start, cells - 1 if span.high is None else cell_of(span.high) + span.high_included))
    edges: list[int] = []
    for start, stop in sorted(runs):
        if edges and start <= edges[-1]:
            edges[-1] = max(edges[-1], stop)
        elif start < stop:
            edges += (start, stop)
    return [0, *edges] if test.negated else edges


def _masks(flips: list[set[int]], mask: int, count: int, longest: int) -> tuple[list[int], list[tuple[int, ...]]]:
    """For each cell a mask, and the rules, at most `longest`, in which the cell differs from it."""
    masks: list[int] = []
    differences: list[tuple[int, ...]] = []
    different: tuple[int, ...] = ()
    for flipped in flips:
        if flipped:
            different = tuple(flipped.symmetric_difference(different))
        if len(different) > longest:
            mask, different = mask ^ mask_of(different, count), ()
        masks.append(mask)
        differences.append(different)
    return masks, differences


def _sparse(cell_of: Finder, masks: list[int], differences: list[tuple[int, ...]]) -> Finder:
    def find(value: Any) -> int:
        cell = cell_of(value)
        accepted = masks[cell]
        for number in differences[cell]:
            accepted ^= 1 << number
        return accepted

    return find
