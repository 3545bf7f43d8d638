"""Compares two values: equality, order, and membership of a range or a list."""

import operator
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from engine.facts.times import Months
from engine.facts.values import FunctionValue, Range, Value

ORDERED = frozenset({Decimal, str, date, datetime, time, timedelta, Months})
ORDERINGS: Mapping[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ANY_DAY = date(2000, 1, 15)


def instant(value: Any) -> Any:
    """What to compare or subtract in place of a value. Python would go by the clock within one time zone."""
    if type(value) is time:
        value = datetime.combine(_ANY_DAY, value)
    return value.astimezone(UTC) if type(value) is datetime and value.tzinfo else value


def _comparable(value: Any) -> Any:
    """FEEL compares times to the millisecond."""
    value = instant(value)
    return value.replace(microsecond=value.microsecond // 1000 * 1000) if type(value) is datetime else value


def ordered(symbol: str, left: Value, right: Value) -> bool | None:
    """Applies `<` or one of its kin. Gives None for two values that have no order."""
    if type(left) is not type(right) or type(left) not in ORDERED:
        return None
    try:
        return ORDERINGS[symbol](_comparable(left), _comparable(right))
    except (TypeError, OverflowError):  # Only one of two times has a zone.
        return None


def equal(left: Value, right: Value) -> bool | None:
    """Whether two values are equal. Gives None for values of different types."""
    if left is None or right is None:
        return left is right
    if isinstance(left, Mapping) and isinstance(right, Mapping):
        return left.keys() == right.keys() and every(equal(left[key], right[key]) for key in left)
    if isinstance(left, tuple) and isinstance(right, tuple):
        return len(left) == len(right) and every(map(equal, left, right))
    if isinstance(left, FunctionValue) or type(left) is not type(right):
        return left is right or None
    return bool(_comparable(left) == _comparable(right))


def every(truths: Iterable[Value]) -> bool | None:
    """Joins values with FEEL's `and`: false if one is false, and otherwise None unless all are true."""
    found: bool | None = True
    for truth in truths:
        if truth is False:
            return False
        if truth is not True:
            found = None
    return found


def some(truths: Iterable[Value]) -> bool | None:
    """Joins values with FEEL's `or`."""
    return negated(every(map(negated, truths)))


def negated(truth: Value) -> bool | None:
    return not truth if isinstance(truth, bool) else None


def same(left: Value, right: Value) -> bool:
    """Whether two items of a list are the same. Python alone would take true for 1."""
    return left == right and (type(left) is type(right) or equal(left, right) is True)


def in_range(value: Value, span: Range) -> bool | None:
    if span.operator in ("=", "!="):
        return equal(value, span.start) if span.operator == "=" else negated(equal(value, span.start))
    above = ordered(">=" if span.start_included else ">", value, span.start)
    below = ordered("<=" if span.end_included else "<", value, span.end)
    if span.operator:
        return above if span.operator[0] == ">" else below
    return None if None in (above, below) else above and below


def within(value: Value, test: Value) -> bool | None:
    """FEEL's `in`: whether a value lies in a range, is in a list or in one of its ranges, or equals another."""
    if isinstance(test, Range):
        return in_range(value, test)
    if not isinstance(test, tuple):
        return equal(value, test)
    if isinstance(value, tuple) and equal(value, test):
        return True
    return any(in_range(value, one) if isinstance(one, Range) else equal(value, one) for one in test)
