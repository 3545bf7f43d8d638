"""Cuts a join down to the records that can change its result, so that a long history costs little more than a short."""

import operator
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from math import prod
from typing import Any

from engine.language.operators import ExpressionError

MOST_COMBINATIONS, MOST_WITH_ABSENCES = 100_000, 5_000_000

Row = dict[str, int]
_ORDERS: Mapping[str, tuple[Callable[[Any, Any], bool], Callable[[Any], Any]]] = {
    ">": (operator.gt, min),
    ">=": (operator.ge, min),
    "<": (operator.lt, max),
    "<=": (operator.le, max),
}


def ranks(left: Collection[Any], right: Collection[Any]) -> dict[Any, int]:
    """Small whole numbers that compare as the two sides' values do. Values that no comparison tells apart share one."""
    lefts, rights = set(left), set(right)
    ranked: dict[Any, int] = {}
    rank, before = 0, None
    for value in sorted(lefts | rights):
        sides = (value in lefts, value in rights)
        rank += sides != before or all(sides)
        ranked[value], before = rank, sides
    return ranked


def can_pass(comparison: str, others: Collection[int]) -> Callable[[int], bool]:
    """Tests whether a rank passes the comparison against at least one of the others."""
    if comparison in _ORDERS and others:
        passes, easiest = _ORDERS[comparison]
        bound = easiest(others)
        return lambda rank: passes(rank, bound)
    return set(others).__contains__ if comparison == "=" else lambda _: bool(others)


def alike_records(rows: Sequence[Sequence[Row]]) -> list[list[int]]:
    """Groups the records that fit the same slots and compare the same in each."""
    looks: dict[int, list[Hashable]] = defaultdict(list)
    for slot, own in enumerate(rows):
        for row in own:
            looks[row["record"]].append((slot, *(rank for key, rank in row.items() if key != "record")))
    groups: dict[Hashable, list[int]] = defaultdict(list)
    for record, look in looks.items():
        groups[tuple(look)].append(record)
    return list(groups.values())


def require_few_enough(present: Sequence[int], absent: Sequence[int]) -> None:
    """Takes the number of rows in each slot."""
    if prod(present) > MOST_COMBINATIONS or prod(present) * sum(absent) > MOST_WITH_ABSENCES:
        raise ExpressionError(
            f"it would compare more than {MOST_COMBINATIONS:,} combinations of records, or {MOST_WITH_ABSENCES:,} "
            'with those under "unless". Give its records a shorter "within", or more tests'
        )
