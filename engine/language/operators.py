"""What each operator does to two values."""

import operator
from collections.abc import Callable
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any

from engine.facts.numbers import ARITHMETIC
from engine.facts.values import Value, show

Binary = Callable[[Value, Value], Value]


class ExpressionError(Exception):
    """An expression that has no value for these facts."""


class UnknownValueError(Exception):
    """A name was looked up whose value is not known."""


def _undefined(symbol: str, left: Value, right: Value) -> ExpressionError:
    if symbol == "/" and right == 0:
        return ExpressionError("division by zero")
    return ExpressionError(f"{show(left)} {symbol} {show(right)} has no value")


def _days(count: Decimal) -> timedelta:
    if count % 1:
        raise ValueError(count)
    return timedelta(int(count))


def seconds_in(duration: timedelta) -> Decimal:
    return Decimal(duration // timedelta(seconds=1))


def _scaled(duration: timedelta, factor: Decimal) -> timedelta:
    return timedelta(seconds=round(ARITHMETIC.multiply(seconds_in(duration), factor)))


_ON_TIMES: dict[tuple[type, str, type], Callable[[Any, Any], Value]] = {
    (date, "+", Decimal): lambda day, count: day + _days(count),
    (date, "-", Decimal): lambda day, count: day - _days(count),
    (date, "-", date): lambda later, earlier: Decimal((later - earlier).days),
    (datetime, "+", timedelta): operator.add,
    (datetime, "-", timedelta): operator.sub,
    (datetime, "-", datetime): operator.sub,
    (timedelta, "+", timedelta): operator.add,
    (timedelta, "-", timedelta): operator.sub,
    (timedelta, "*", Decimal): _scaled,
    (Decimal, "*", timedelta): lambda factor, duration: _scaled(duration, factor),
    (timedelta, "/", Decimal): lambda duration, divisor: _scaled(duration, ARITHMETIC.divide(1, divisor)),
    (timedelta, "/", timedelta): lambda one, other: ARITHMETIC.divide(seconds_in(one), seconds_in(other)),
}


def _arithmetic(symbol: str, on_numbers: Callable[[Decimal, Decimal], Decimal]) -> Binary:
    def apply(left: Value, right: Value) -> Value:
        try:
            if isinstance(left, Decimal) and isinstance(right, Decimal):
                if (result := on_numbers(left, right)).is_finite():
                    return result
            elif symbol == "+" and isinstance(left, str) and isinstance(right, str):
                return left + right
            elif on_times := _ON_TIMES.get((type(left), symbol, type(right))):
                return on_times(left, right)
        except (ArithmeticError, ValueError):
            pass
        raise _undefined(symbol, left, right)

    return apply


def _ordering(symbol: str, compare: Callable[[Any, Any], bool]) -> Binary:
    def apply(left: Value, right: Value) -> Value:
        if type(left) is not type(right) or not isinstance(left, Decimal | date | str | timedelta):
            raise _undefined(symbol, left, right)
        return compare(left, right)

    return apply


def _equal(left: Value, right: Value) -> bool:
    if left is not None and right is not None and type(left) is not type(right):
        raise _undefined("=", left, right)
    return left == right


OPERATORS: dict[str, Binary] = {
    "+": _arithmetic("+", ARITHMETIC.add),
    "-": _arithmetic("-", ARITHMETIC.subtract),
    "*": _arithmetic("*", ARITHMETIC.multiply),
    "/": _arithmetic("/", ARITHMETIC.divide),
    "**": _arithmetic("**", ARITHMETIC.power),
    "<": _ordering("<", operator.lt),
    "<=": _ordering("<=", operator.le),
    ">": _ordering(">", operator.gt),
    ">=": _ordering(">=", operator.ge),
    "=": _equal,
    "!=": lambda left, right: not _equal(left, right),
}
