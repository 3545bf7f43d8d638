"""What each operator does to two values."""

import operator
from collections.abc import Callable
from datetime import date, timedelta
from decimal import Decimal, DecimalException
from typing import Any

from engine.facts.numbers import ARITHMETIC
from engine.facts.values import Value, show

Binary = Callable[[Value, Value], Value]


class ExpressionError(Exception):
    """An expression that has no value for these facts."""


def _undefined(symbol: str, left: Value, right: Value) -> ExpressionError:
    if symbol == "/" and right == 0:
        return ExpressionError("division by zero")
    return ExpressionError(f"{show(left)} {symbol} {show(right)} has no value")


def _arithmetic(symbol: str, on_numbers: Callable[[Decimal, Decimal], Decimal]) -> Binary:
    def apply(left: Value, right: Value) -> Value:
        try:
            if isinstance(left, Decimal) and isinstance(right, Decimal):
                if (result := on_numbers(left, right)).is_finite():
                    return result
            elif symbol == "+" and isinstance(left, str) and isinstance(right, str):
                return left + right
            elif symbol == "-" and isinstance(left, date) and isinstance(right, date):
                return Decimal((left - right).days)
            elif symbol in "+-" and isinstance(left, date) and isinstance(right, Decimal) and right % 1 == 0:
                return left + timedelta(int(right if symbol == "+" else -right))
        except (DecimalException, OverflowError):
            pass
        raise _undefined(symbol, left, right)

    return apply


def _ordering(symbol: str, compare: Callable[[Any, Any], bool]) -> Binary:
    def apply(left: Value, right: Value) -> Value:
        if type(left) is not type(right) or not isinstance(left, Decimal | date | str):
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
