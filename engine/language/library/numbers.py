"""FEEL's functions on numbers."""

import re
from collections import Counter
from collections.abc import Callable
from decimal import ROUND_FLOOR, Decimal
from functools import reduce

from engine.facts.numbers import ARITHMETIC, rounded, total, trimmed, whole

Numbers = tuple[Decimal, ...]
_SCALES = range(-6111, 6177)


def to_scale(mode: str, n: Decimal, scale: Decimal = Decimal(0)) -> Decimal:
    if (places := int(scale)) not in _SCALES:
        raise ValueError(scale)
    has_too_many_digits = n.adjusted() + places >= ARITHMETIC.prec
    return n if has_too_many_digits else rounded(n, places, mode)


def absolute(n: Decimal) -> Decimal:
    return n.copy_abs()


def modulo(dividend: Decimal, divisor: Decimal) -> Decimal:
    times = ARITHMETIC.divide(dividend, divisor).to_integral_value(ROUND_FLOOR)
    return ARITHMETIC.subtract(dividend, ARITHMETIC.multiply(divisor, times))


def sqrt(number: Decimal) -> Decimal:
    return ARITHMETIC.sqrt(number)


def exp(number: Decimal) -> Decimal:
    return ARITHMETIC.exp(number)


def log(number: Decimal) -> Decimal:
    if number <= 0:
        raise ValueError(number)
    return ARITHMETIC.ln(number)


def odd(number: Decimal) -> bool:
    return whole(number) % 2 == 1


def even(number: Decimal) -> bool:
    return whole(number) % 2 == 0


def number(from_: str, grouping_separator: str | None = None, decimal_separator: str | None = None) -> Decimal:
    are_known = grouping_separator in (None, " ", ",", ".") and decimal_separator in (None, ",", ".")
    if not are_known or (grouping_separator and grouping_separator == decimal_separator):
        raise ValueError(grouping_separator, decimal_separator)
    text = from_.replace(grouping_separator or "", "").replace(decimal_separator or ".", ".")
    if not re.fullmatch(r"-?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)", text):
        raise ValueError(text)
    return ARITHMETIC.create_decimal(text)


def sum_or_zero(list_: Numbers) -> Decimal:
    return total(list_)


def of_some(combine: Callable[[Numbers], Decimal], list_: Numbers) -> Decimal:
    """Combines a list of numbers that is not empty. It raises TypeError for any other list."""
    for number in list_ or (None,):
        if type(number) is not Decimal:
            raise TypeError(list_)
    return combine(list_)


def sum_or_null(list_: Numbers) -> Decimal | None:
    return total(list_) if list_ else None


def product_or_one(list_: Numbers) -> Decimal:
    return reduce(ARITHMETIC.multiply, list_, Decimal(1))


def product_or_null(list_: Numbers) -> Decimal | None:
    return product_or_one(list_) if list_ else None


def mean(list_: Numbers) -> Decimal:
    return ARITHMETIC.divide(total(list_), len(list_))


def median(list_: Numbers) -> Decimal:
    in_order, last = sorted(list_), len(list_) - 1
    return trimmed(mean((in_order[last // 2], in_order[(last + 1) // 2])))


def stddev(list_: Numbers) -> Decimal:
    """The standard deviation of a sample."""
    centre = mean(list_)
    squares = total(ARITHMETIC.power(ARITHMETIC.subtract(one, centre), 2) for one in list_)
    return trimmed(sqrt(ARITHMETIC.divide(squares, len(list_) - 1)))


def mode(list_: Numbers) -> Numbers:
    counts = Counter(list_)
    most = max(counts.values(), default=0)
    return tuple(sorted(one for one, count in counts.items() if count == most))
