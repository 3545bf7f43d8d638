"""FEEL's functions on lists and on truths."""

from collections.abc import Callable, Hashable, Mapping
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cmp_to_key
from itertools import chain
from typing import Any, TypeVar

from engine.facts.numbers import whole
from engine.facts.values import FunctionValue, Value
from engine.language.budget import BUDGET, MOST_TURNS
from engine.language.comparing import ORDERED, every, instant, same, some
from engine.language.errors import RefusedError
from engine.language.functions import Items, OneItem, SameItems

Truths = tuple[bool | None, ...]
Sliced = TypeVar("Sliced", str, Items)


def sequence(first: Decimal | date, last: Decimal | date) -> Items:
    """The whole numbers or the days from one to another, both included, counting up or down."""
    step: Any = Decimal(1) if isinstance(first, Decimal) else timedelta(1)
    if isinstance(first, datetime) or (isinstance(first, Decimal) and first % 1):
        raise ValueError(first)
    steps = whole(Decimal((last - first) / step))  # type: ignore[operator]
    if abs(steps) > MOST_TURNS:
        raise RefusedError(f"its loops and calls take more than {MOST_TURNS:,} turns")
    return tuple(first + step * n for n in (range(steps + 1) if steps > 0 else range(0, steps - 1, -1)))


def not_(negand: bool) -> bool:
    return not negand


def all_(list_: Truths) -> bool:
    return _known(every(list_))


def any_(list_: Truths) -> bool:
    return _known(some(list_))


def _known(truth: bool | None) -> bool:
    if truth is None:
        raise ValueError(truth)
    return truth


def count(list_: Items) -> Decimal:
    return Decimal(len(list_))


def extreme(pick: Callable[..., Value], list_: Items) -> OneItem:
    """The least or the greatest item, as `pick` says."""
    if not {type(item) for item in list_} <= ORDERED:
        raise ValueError(list_)
    return pick(list_, key=instant, default=None)


def contains(list_: Items, element: Value) -> bool:
    return element in list_ and any(same(item, element) for item in list_)


def index_of(list_: Items, match: Value) -> tuple[Decimal, ...]:
    return tuple(Decimal(number) for number, item in enumerate(list_, 1) if same(item, match))


def part(whole_one: Sliced, start: Decimal, length: Decimal | None) -> Sliced:
    """A part of a text or a list. It is shorter than asked, or empty, where there is too little."""
    if not int(start) or (length is not None and length < 0):
        raise ValueError(start)
    first = int(start) - 1 if start > 0 else max(len(whole_one) + int(start), 0)
    return whole_one[first:] if length is None else whole_one[first : first + int(length)]


def sublist(list_: Items, start_position: Decimal, length: Decimal | None = None) -> SameItems:
    return part(list_, start_position, length)


def append(list_: Items, *item: Value) -> SameItems:
    return (*list_, *item)


def concatenate(list_: Items, *more: Items) -> SameItems:
    return tuple(chain(list_, *more))


def union(list_: Items, *more: Items) -> SameItems:
    return distinct_values(concatenate(list_, *more))


def distinct_values(list_: Items) -> SameItems:
    first: dict[Hashable, Value] = {}
    for item in list_:
        first.setdefault(_identity(item), item)
    return tuple(first.values())


def _identity(value: Any) -> Hashable:
    if isinstance(value, Mapping):
        return getattr(value, "place", None) or frozenset((key, _identity(one)) for key, one in value.items())
    return tuple(map(_identity, value)) if isinstance(value, tuple) else (type(value).__name__, value)


def flatten(list_: Items) -> SameItems:
    return tuple(one for item in list_ for one in (flatten(item) if isinstance(item, tuple) else (item,)))


def reverse(list_: Items) -> SameItems:
    return list_[::-1]


def _index(position: Decimal, items: Items) -> int:
    """Turns a position, counted from 1 or back from -1, into an index."""
    if not 1 <= abs(int(position)) <= len(items):
        raise ValueError(position)
    return int(position) - 1 if position > 0 else len(items) + int(position)


def insert_before(list_: Items, position: Decimal, newItem: Value) -> SameItems:
    at = _index(position, list_)
    return (*list_[:at], newItem, *list_[at:])


def remove(list_: Items, position: Decimal) -> SameItems:
    at = _index(position, list_)
    return list_[:at] + list_[at + 1 :]


def replace_at(list_: Items, position: Decimal, newItem: Value) -> SameItems:
    at = _index(position, list_)
    return (*list_[:at], newItem, *list_[at + 1 :])


def replace_matching(list_: Items, match: FunctionValue, newItem: Value) -> SameItems:
    with BUDGET:
        return tuple(newItem if _truth(match.call([item, newItem])) else item for item in list_)


def _truth(value: Value) -> bool:
    if not isinstance(value, bool):
        raise TypeError(value)
    return value


def sort(list_: Items, precedes: FunctionValue) -> SameItems:
    """Sorts a list by a test of whether one item comes before another. Items that tie keep their order."""

    def compare(one: Value, other: Value) -> int:
        return -1 if precedes.call([one, other]) is True else 0

    with BUDGET:
        return tuple(sorted(list_, key=cmp_to_key(compare)))
