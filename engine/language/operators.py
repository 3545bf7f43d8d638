"""What each operator does to two values, and the type of what it gives.

Rule files and DMN differ in dates. In a rule file, a date plus a number is a date, and two dates differ by a number.
"""

from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from dateutil.relativedelta import relativedelta

from engine.facts.numbers import ARITHMETIC, whole
from engine.facts.times import Months, seconds_in
from engine.facts.values import Value, show
from engine.language.budget import within_limits
from engine.language.comparing import ORDERED, ORDERINGS, equal, instant, negated, ordered, within
from engine.language.errors import ExpressionError, RefusedError
from engine.language.types import ANY, BOOLEAN, TYPE_OF_CLASS, Type

Binary = Callable[[Value, Value], Value]
_Table = dict[tuple[type, str, type], tuple[type, Callable[[Any, Any], Value]]]
"""For an operator and the classes of its two sides, the class of the result and what computes it."""


def _later(moment: Any, duration: timedelta | Months) -> Any:
    """A date or a date and time, moved on. Hours are those that really pass, across a change of the clocks too."""
    try:
        if isinstance(duration, Months):
            return moment + relativedelta(months=duration.count)
        if type(moment) is date:
            return (datetime.combine(moment, time()) + duration).date()
        return (instant(moment) + duration).astimezone(moment.tzinfo) if moment.tzinfo else moment + duration
    except (OverflowError, ValueError):
        raise RefusedError("a year outside 1 to 9999 is not supported") from None


def _later_time(clock: time, duration: timedelta) -> time:
    return (datetime.combine(date(2000, 1, 1), clock) + duration % timedelta(1)).timetz()


def _size(duration: timedelta | Months) -> Decimal:
    return Decimal(duration.count) if isinstance(duration, Months) else seconds_in(duration)


def _sized(like: timedelta | Months, size: Decimal) -> timedelta | Months:
    """A duration of the same kind, with this many months or seconds. A part of a month is dropped."""
    if size.adjusted() > 18:
        raise OverflowError(size)
    return Months(int(size)) if isinstance(like, Months) else timedelta(microseconds=round(size.scaleb(6)))


def opposite(value: Value) -> Any:
    if isinstance(value, Decimal):
        return ARITHMETIC.minus(value)
    if isinstance(value, (timedelta, Months)):
        return _sized(value, -_size(value))
    raise ExpressionError(f"-{show(value)} has no value")


def _midnight(day: date) -> datetime:
    return instant(day) if isinstance(day, datetime) else datetime.combine(day, time(), UTC)


def _on_durations(kind: type) -> _Table:
    return {
        (kind, "+", kind): (kind, lambda one, other: _sized(one, _size(one) + _size(other))),
        (kind, "-", kind): (kind, lambda one, other: _sized(one, _size(one) - _size(other))),
        (kind, "*", Decimal): (kind, lambda one, factor: _sized(one, ARITHMETIC.multiply(_size(one), factor))),
        (Decimal, "*", kind): (kind, lambda factor, one: _sized(one, ARITHMETIC.multiply(_size(one), factor))),
        (kind, "/", Decimal): (kind, lambda one, divisor: _sized(one, ARITHMETIC.divide(_size(one), divisor))),
        (kind, "/", kind): (Decimal, lambda one, other: ARITHMETIC.divide(_size(one), _size(other))),
    }


def _moved(kind: type, by: type, later: Callable[[Any, Any], Value] = _later) -> _Table:
    return {
        (kind, "+", by): (kind, later),
        (by, "+", kind): (kind, lambda duration, value: later(value, duration)),
        (kind, "-", by): (kind, lambda value, duration: later(value, opposite(duration))),
    }


ON_NUMBERS: Mapping[str, Callable[[Decimal, Decimal], Decimal]] = {
    "+": ARITHMETIC.add,
    "-": ARITHMETIC.subtract,
    "*": ARITHMETIC.multiply,
    "/": ARITHMETIC.divide,
    "**": ARITHMETIC.power,
}
_SHARED: _Table = {
    **{(Decimal, symbol, Decimal): (Decimal, apply) for symbol, apply in ON_NUMBERS.items()},
    (str, "+", str): (str, lambda first, second: within_limits(first + second)),
    **_on_durations(timedelta),
    **_on_durations(Months),
    **_moved(datetime, timedelta),
    **_moved(datetime, Months),
    **_moved(date, timedelta),
    **_moved(date, Months),
    **_moved(time, timedelta, _later_time),
    **{(kind, "-", kind): (timedelta, lambda a, b: instant(a) - instant(b)) for kind in (datetime, time)},
}
_IN_RULE_FILES: _Table = _SHARED | {
    (date, "+", Decimal): (date, lambda day, count: day + timedelta(whole(count))),
    (date, "-", Decimal): (date, lambda day, count: day - timedelta(whole(count))),
    (date, "-", date): (Decimal, lambda later, earlier: Decimal((later - earlier).days)),
}
_IN_DMN: _Table = _SHARED | {
    (one, "-", other): (timedelta, lambda later, earlier: _midnight(later) - _midnight(earlier))
    for one, other in [(date, date), (date, datetime), (datetime, date)]
}


def _undefined(symbol: str, left: Value, right: Value) -> ExpressionError:
    if symbol == "/" and right == 0:
        return ExpressionError("division by zero")
    return ExpressionError(f"{show(left)} {symbol} {show(right)} has no value")


def _arithmetic(symbol: str, table: _Table) -> Binary:
    on_numbers = ON_NUMBERS[symbol]

    def apply(left: Value, right: Value) -> Value:
        try:
            if type(left) is Decimal and type(right) is Decimal:
                if (result := on_numbers(left, right)).is_finite():
                    return result
            elif found := table.get((type(left), symbol, type(right))):
                return found[1](left, right)
        except (ArithmeticError, TypeError, ValueError):
            pass
        raise _undefined(symbol, left, right)

    return apply


def _ordering(symbol: str) -> Binary:
    on_numbers = ORDERINGS[symbol]

    def apply(left: Value, right: Value) -> Value:
        if type(left) is Decimal and type(right) is Decimal:
            return on_numbers(left, right)
        if (result := ordered(symbol, left, right)) is None:
            raise _undefined(symbol, left, right)
        return result

    return apply


def _equal(left: Value, right: Value) -> bool:
    if left is not None and right is not None and type(left) is not type(right):
        raise _undefined("=", left, right)
    return left == right


def _within(value: Value, test: Value) -> bool:
    if (result := within(value, test)) is None:
        raise _undefined("in", value, test)
    return result


_ORDERINGS = {symbol: _ordering(symbol) for symbol in ORDERINGS}
OPERATORS: Mapping[str, Binary] = {
    **{symbol: _arithmetic(symbol, _IN_RULE_FILES) for symbol in ON_NUMBERS},
    **_ORDERINGS,
    "=": _equal,
    "!=": lambda left, right: not _equal(left, right),
    "in": _within,
}
DMN_OPERATORS: Mapping[str, Binary] = {
    **{symbol: _arithmetic(symbol, _IN_DMN) for symbol in ON_NUMBERS},
    **_ORDERINGS,
    "=": equal,
    "!=": lambda left, right: negated(equal(left, right)),
    "in": within,
}
_SIGNATURES = {
    dmn: [
        (TYPE_OF_CLASS[a], symbol, TYPE_OF_CLASS[b], TYPE_OF_CLASS[gives])
        for (a, symbol, b), (gives, _) in table.items()
    ]
    for dmn, table in [(False, _IN_RULE_FILES), (True, _IN_DMN)]
}
_ORDERED_TYPES = {ANY, *map(TYPE_OF_CLASS.__getitem__, ORDERED)}


def type_of_operation(symbol: str, left: Type, right: Type, *, dmn: bool) -> Type | None:
    """The type of an operator's result, or None where the operator cannot take values of these types."""
    if symbol in ON_NUMBERS:
        results = {gives for a, one, b, gives in _SIGNATURES[dmn] if one == symbol and left.fits(a) and right.fits(b)}
        return ANY if len(results) > 1 else next(iter(results), None)
    if symbol in ("and", "or"):
        fits = left.fits(BOOLEAN) and right.fits(BOOLEAN)
    elif symbol == "in":
        fits = right.name == "range" or left.fits(right) or left.fits(right.item)
    else:
        fits = left.fits(right) and (symbol not in ORDERINGS or {left, right} <= _ORDERED_TYPES)
    return BOOLEAN if fits else None
