"""The index of one column: for any value, the rules that accept it, as a bit mask.

The constants in a column's tests cut its values into cells, and every value in a cell passes the same tests.
A column with few cells keeps one mask for each. In a selective column that would take memory in the square of
the rules, so neighbouring cells share a mask and each keeps a short list of the rules in which it differs.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import isqrt
from typing import Any

from engine.facts.fact import Fact
from engine.facts.values import Value
from engine.language.unary import UnaryTest

MOST_DENSE_CELLS = 1024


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
        cell_of, cells = _ordered_cells(constants) if fact.ordered else _discrete_cells(constants)
        flips: list[set[int]] = [set() for _ in range(cells + 1)]
        for test, numbers in tests.items():
            for edge in _edges(test, cell_of, cells):
                flips[edge].symmetric_difference_update(numbers)
        self.mask = _lookup(cell_of, flips[:cells], ((1 << count) - 1) ^ self.tested, count)


def _ordered_cells(constants: Iterable[Any]) -> tuple[Callable[[Any], int], int]:
    """Odd cells are the constants, even cells lie between them, and the last is `none`."""
    cuts = sorted(constant for constant in constants if constant is not None)
    padded, none = [*cuts, None], 2 * len(cuts) + 1

    def cell_of(value: Any) -> int:
        if value is None:
            return none
        place = bisect_left(cuts, value)
        return 2 * place + 1 if padded[place] == value else 2 * place

    return cell_of, none + 1


def _discrete_cells(constants: Iterable[Value]) -> tuple[Callable[[Any], int], int]:
    """A cell for each value that a test names, and a last one for all others."""
    cells = {constant: cell for cell, constant in enumerate(constants)}
    other = len(cells)
    return (lambda value: cells.get(value, other)), other + 1


def _edges(test: UnaryTest, cell_of: Callable[[Any], int], cells: int) -> list[int]:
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


def _lookup(cell_of: Callable[[Any], int], flips: list[set[int]], mask: int, count: int) -> Callable[[Any], int]:
    longest = 0 if len(flips) <= MOST_DENSE_CELLS else max(4, isqrt(count // 32))
    masks: list[int] = []
    differences: list[tuple[int, ...]] = []
    different: set[int] = set()
    for flipped in flips:
        different ^= flipped
        if len(different) > longest:
            mask ^= mask_of(different, count)
            different = set()
        masks.append(mask)
        differences.append(tuple(different))
    if not longest:
        return lambda value: masks[cell_of(value)]

    def sparse(value: Any) -> int:
        cell = cell_of(value)
        accepted = masks[cell]
        for number in differences[cell]:
            accepted ^= 1 << number
        return accepted

    return sparse
