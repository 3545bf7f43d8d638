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
"""A function that finds the cell of a value, and returns that cell's entry in a list, such as its mask."""


def mask_of(numbers: Iterable[int], count: int) -> int:
    """Makes a bit mask in which the bits of these rule numbers are set. `count` is the number of rules."""
    bits = bytearray(count // 8 + 1)
    for number in numbers:
        bits[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(bits, "little")


def numbers_in(mask: int) -> Iterator[int]:
    """Yields the numbers of the bits that are set in a mask, lowest first."""
    digits = bin(mask)[:1:-1]  # Lowest bit first, without the "0b".
    number = -1
    while (number := digits.find("1", number + 1)) >= 0:
        yield number


class Column:
    """The index of the tests of one fact.

    `mask(value)` gives the rules that accept a value, and `tested` the rules that test the fact at all. `tests` gives,
    for each distinct test, the numbers of the rules that hold it.
    """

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
        most_differences = 0 if cells.count <= MOST_DENSE_CELLS else max(4, isqrt(count // 64))
        untested = ((1 << count) - 1) ^ self.tested
        masks, differences = _masks(flips[:-1], untested, count, most_differences)
        self.mask = _sparse(cell_of, masks, differences) if most_differences else cells.finder(masks)


class _OrderedCells:
    """The cells of a number or a date.

    Odd cells are the constants, even cells lie between them, and the last is `none`.
    """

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
    """The cells of an unordered fact: one for each value that a test names, and a last one for all others."""

    def __init__(self, constants: Collection[Value]) -> None:
        self._constants, self.count = constants, len(constants) + 1

    def finder(self, by_cell: Sequence[int]) -> Finder:
        return _ByValue(zip(self._constants, by_cell, strict=False), by_cell[-1]).__getitem__


class _ByValue(dict[Value, int]):
    """A dict with a default for unknown keys. Looking up a known key runs no Python code, which makes it fast."""

    def __init__(self, named: Iterable[tuple[Value, int]], other: int) -> None:
        super().__init__(named)
        self._other = other

    def __missing__(self, _: Value) -> int:
        return self._other


def _edges(test: UnaryTest, cell_of: Finder, cells: int) -> list[int]:
    """The cells at which the test goes from failing to passing, or back."""
    runs = [(cell_of(value), cell_of(value) + 1) for value in test.values]
    for span in test.spans:
        start, stop = 0, cells - 1  # The last cell is `none`, which lies in no span.
        if span.low is not None:
            start = cell_of(span.low) if span.low_included else cell_of(span.low) + 1
        if span.high is not None:
            stop = cell_of(span.high) + 1 if span.high_included else cell_of(span.high)
        runs.append((start, stop))
    edges: list[int] = []
    for start, stop in sorted(runs):
        if edges and start <= edges[-1]:
            edges[-1] = max(edges[-1], stop)
        elif start < stop:
            edges += (start, stop)
    return [0, *edges] if test.negated else edges


def _masks(
    flips: list[set[int]], mask: int, count: int, most_differences: int
) -> tuple[list[int], list[tuple[int, ...]]]:
    """Gives each cell a mask, and a list of the rules in which the cell differs from that mask.

    `flips` holds the rules that start or stop accepting at each cell. A new mask is made when a list would pass
    `most_differences`.
    """
    masks: list[int] = []
    differences: list[tuple[int, ...]] = []
    different: tuple[int, ...] = ()
    for flipped in flips:
        if flipped:
            different = tuple(flipped.symmetric_difference(different))
        if len(different) > most_differences:
            mask, different = mask ^ mask_of(different, count), ()
        masks.append(mask)
        differences.append(different)
    return masks, differences


def _sparse(cell_of: Finder, masks: list[int], differences: list[tuple[int, ...]]) -> Finder:
    """Makes the lookup for a column whose cells share masks. It applies a cell's differences to the shared mask."""

    def find(value: Any) -> int:
        cell = cell_of(value)
        accepted = masks[cell]
        for number in differences[cell]:
            accepted ^= 1 << number
        return accepted

    return find
