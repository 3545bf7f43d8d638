"""Cuts a join down to the records that can change its result, so that a long history costs little more than a short."""

import operator
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from math import prod
from typing import Any

from engine.language.errors import ExpressionError

MOST_COMBINATIONS, MOST_WITH_ABSENCES = 100_000, 5_000_000

Row = dict[str, int]
"""A record as the Rete network sees it: its number under "record", and the rank of each value that is compared."""
_ORDERS: Mapping[str, tuple[Callable[[Any, Any], bool], Callable[[Any], Any]]] = {
    ">": (operator.gt, min),
    ">=": (operator.ge, min),
    "<": (operator.lt, max),
    "<=": (operator.le, max),
}


def ranks(left: Collection[Any], right: Collection[Any]) -> dict[Any, int]:
    """Maps the values on the two sides of a comparison to small integers that compare in the same way.

    Values that no comparison tells apart share a rank.
    """
    lefts, rights = set(left), set(right)
    ranked: dict[Any, int] = {}
    rank, before = 0, None
    for value in sorted(lefts | rights):
        sides = (value in lefts, value in rights)
        if sides != before or all(sides):
            rank += 1
        ranked[value], before = rank, sides
    return ranked


def can_pass(comparison: str, others: Collection[int]) -> Callable[[int], bool]:
    """Makes a function that says whether a rank passes the comparison against at least one of the others."""
    if comparison in _ORDERS and others:
        passes, easiest = _ORDERS[comparison]
        bound = easiest(others)
        return lambda rank: passes(rank, bound)
    if comparison == "=":
        return set(others).__contains__
    return lambda _: bool(others)


def alike_records(rows: Sequence[Sequence[Row]]) -> list[list[int]]:
    """Groups the records that fit the same slots and compare the same in each."""
    signatures: dict[int, list[Hashable]] = defaultdict(list)
    for slot, slot_rows in enumerate(rows):
        for row in slot_rows:
            signatures[row["record"]].append((slot, *(rank for key, rank in row.items() if key != "record")))
    groups: dict[Hashable, list[int]] = defaultdict(list)
    for record, signature in signatures.items():
        groups[tuple(signature)].append(record)
    return list(groups.values())


def require_few_enough(present: Sequence[int], absent: Sequence[int]) -> None:
    """Refuses a join that would compare too many combinations.

    The arguments give the number of rows in each slot that must be filled, and in each that must stay empty.
    """
    if prod(present) > MOST_COMBINATIONS or prod(present) * sum(absent) > MOST_WITH_ABSENCES:
        raise ExpressionError(
            f"it would compare more than {MOST_COMBINATIONS:,} combinations of records, or {MOST_WITH_ABSENCES:,} "
            'with those under "unless". Give its records a shorter "within", or more tests'
        )
