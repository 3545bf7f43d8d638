"""Runs the parts of an expression that go through a list: fields, filters, loops and `sort`."""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from decimal import Decimal
from functools import cmp_to_key
from typing import Any

from engine.facts.places import At, Item
from engine.facts.values import Value, show
from engine.language.operators import ExpressionError, UnknownValueError

Lookup = Callable[[str], Value]
Run = Callable[[Lookup], Value]

MOST_TURNS = 1_100_000
"""The most turns that a loop and the loops inside it may take. It allows each pair from the longest list."""
DATE_PARTS = ("year", "month", "day")
TIME_PARTS = (*DATE_PARTS, "hour", "minute")


class _Turns:
    """A lookup in which a loop's variable has a value. Loops inside one another count their turns together."""

    __slots__ = ("left", "outer", "value", "variable")

    def __init__(self, outer: Lookup, variable: str) -> None:
        self.outer, self.variable = outer, variable
        self.left: list[int] = outer.left if isinstance(outer, _Turns) else [MOST_TURNS]
        self.value: Value = None

    def __call__(self, name: str) -> Value:
        return self.value if name == self.variable else self.outer(name)

    def on(self, value: Value) -> "_Turns":
        self.value = value
        self.left[0] -= 1
        if self.left[0] < 0:
            raise ExpressionError(f"its loops take more than {MOST_TURNS:,} turns")
        return self


def _items(value: Value) -> tuple[Value, ...]:
    if not isinstance(value, tuple):
        raise ExpressionError(f"{show(value)} is not a list")
    return value


def field_of(owner: Run, key: str, name: str) -> Run:
    """Reads a field of an item, or of each item of a list. One that the item lacks is looked up by its `name`."""

    def read(value: Value, lookup: Lookup) -> Value:
        if isinstance(value, tuple):
            parts = [read(item, lookup) for item in value]
            return tuple(one for part in parts for one in (part if isinstance(part, tuple) else (part,)))
        if isinstance(value, Mapping) and key in value:
            return value[key]
        if isinstance(value, Item):
            return lookup(At(name, value.place))
        if value is None:
            return None
        raise ExpressionError(f"{show(value)} has no {key}")

    return lambda lookup: read(owner(lookup), lookup)


def part_of(value: Value, member: str) -> Value:
    """Reads a part of a date or of a DMN structure, or that part of each item of a list."""
    if isinstance(value, tuple):
        return tuple(part_of(item, member) for item in value)
    if isinstance(value, date) and member in (TIME_PARTS if isinstance(value, datetime) else DATE_PARTS):
        return Decimal(getattr(value, member))
    return value.get(member) if isinstance(value, Mapping) else None


def filtered(items: Run, variable: str, test: Run) -> Run:
    def run(lookup: Lookup) -> Value:
        turns = _Turns(lookup, variable)
        return tuple(item for item in _items(items(lookup)) if test(turns.on(item)) is True)

    return run


def indexed(items: Run, position: Run) -> Run:
    """Picks one item, counted from 1 or back from -1. A position outside the list gives `none`."""

    def run(lookup: Lookup) -> Value:
        found, number = _items(items(lookup)), position(lookup)
        if not isinstance(number, Decimal) or number != number.to_integral_value():
            raise ExpressionError(f"{show(number)} is not a position in a list")
        if not 1 <= abs(number) <= len(found):
            return None
        return found[int(number) - 1 if number > 0 else int(number)]

    return run


def mapped(items: Run, variable: str, body: Run, *, flat: bool) -> Run:
    def run(lookup: Lookup) -> Value:
        turns = _Turns(lookup, variable)
        results = tuple(body(turns.on(item)) for item in _items(items(lookup)))
        return tuple(one for result in results for one in _items(result)) if flat else results

    return run


def quantified(items: Run, variable: str, test: Run, *, decisive: bool) -> Run:
    """Compiles `some`, where one true item is `decisive`, or `every`, where one false item is.

    Such an item settles the answer even if the test is unknown for an earlier one.
    """

    def run(lookup: Lookup) -> Value:
        turns, unknown = _Turns(lookup, variable), None
        for item in _items(items(lookup)):
            try:
                if (test(turns.on(item)) is True) is decisive:
                    return decisive
            except UnknownValueError as error:
                unknown = unknown or error
        if unknown:
            raise unknown
        return not decisive

    return run


def ordered(items: Run, variables: tuple[str, str], precedes: Run) -> Run:
    """Sorts a list by a test of whether one item comes before another. Items that tie keep their order."""

    def run(lookup: Lookup) -> Value:
        first = _Turns(lookup, variables[0])
        second = _Turns(first, variables[1])

        def compare(one: Any, other: Any) -> int:
            first.on(one)
            return -1 if precedes(second.on(other)) is True else 0

        return tuple(sorted(_items(items(lookup)), key=cmp_to_key(compare)))

    return run


def numbers_from(first: Decimal, last: Decimal) -> Value:
    """The whole numbers from one to another, both included, counting up or down."""
    if first % 1 or last % 1 or abs(last - first) > MOST_TURNS:
        raise ValueError(first, last)
    step = 1 if last >= first else -1
    return tuple(map(Decimal, range(int(first), int(last) + step, step)))
