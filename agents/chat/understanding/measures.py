"""The values that a quantity stands for as one fact, in that fact's own unit."""

import re
from contextlib import suppress
from datetime import date
from decimal import Decimal
from math import floor

from agents.chat.language.quantities import Quantity
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.units import convert, is_span, unit_key
from engine.facts.values import Value

_DAYS_IN_A_MONTH = (Decimal(30), Decimal("29.5"), Decimal(31))
_FAR = 10


def values_as(quantity: Quantity, fact: Fact, today: date) -> tuple[Value, ...]:
    """The values that a quantity could give this fact.

    The likeliest is first, and then come the ends of what else it could be. It is empty if the fact cannot take the
    quantity.
    """
    if fact.type == "date":
        return tuple(min(day, max(today, quantity.days[0])) for day in quantity.days)
    amounts = _in_the_unit(quantity, fact)
    if amounts and quantity.bound:
        amounts = _beyond(amounts[0], quantity.bound, fact)
    is_converted = quantity.span is not None and unit_key(quantity.span) != unit_key(fact.unit or "")
    if fact.type == "integer" and is_converted:
        amounts = [Decimal(floor(amount)) for amount in amounts]
    return tuple(dict.fromkeys(amounts))


def problem_with(fact: Fact, value: Value) -> str:
    """Why the fact cannot have this value, if it cannot."""
    try:
        fact.read(value)
    except InputError as error:
        return str(error)
    return ""


def is_a_rate(fact: Fact) -> bool:
    """Whether its question or `means` says that it is for each day, month or the like."""
    return bool(re.search(r"\b(a|each|per) (day|night|week|month|year)\b", f"{fact.question} {fact.means}"))


def is_an_age(fact: Fact) -> bool:
    return fact.is_persons_age or "age" in fact.name.lower().split("_") or " old" in fact.question


def _in_the_unit(quantity: Quantity, fact: Fact) -> list[Decimal]:
    """The quantity's amount in the fact's unit. It is empty if their units do not fit."""
    amount = quantity.amount
    if amount is None or not fact.numeric or (quantity.rate and fact.type != "money"):
        return []
    if quantity.span:
        return _time_as(amount, quantity.span, fact, is_said_as_age=quantity.old)
    if quantity.glued:
        return [amount] if unit_key(quantity.glued) == unit_key(fact.unit or "") else []
    if quantity.percent:
        return _percentage_as(amount, fact)
    if quantity.money and not _takes_money(fact, quantity.text):
        return []
    return [amount]


def _time_as(amount: Decimal, unit: str, fact: Fact, *, is_said_as_age: bool) -> list[Decimal]:
    """A span of time in the fact's unit. An age with no unit is in years, and "6 years old" can only be an age."""
    if is_an_age(fact) and not fact.unit:
        return [amount] if unit_key(unit) == unit_key("years") else []
    if is_said_as_age and not is_an_age(fact):
        return []
    return _converted(amount, unit, fact.unit or "")


def _percentage_as(amount: Decimal, fact: Fact) -> list[Decimal]:
    """A percentage as it stands for a fact in percent, or as a share for a fact that is at most 1."""
    if fact.unit == "percent":
        return [amount]
    return [amount / 100] if fact.max == 1 else []


def _takes_money(fact: Fact, text: str) -> bool:
    """Whether the fact can take this sum of money. It cannot if the sum is in another currency."""
    if fact.type != "money" and (fact.unit or fact.type == "integer"):
        return False
    with suppress(InputError):
        fact.literal(text)
        return True
    return False


def _converted(amount: Decimal, unit: str, into: str) -> list[Decimal]:
    """Converts a span of time to another unit. Between months and days there is a result for each length of month."""
    if not is_span(into):
        return []
    if (exact := convert(amount, unit, into)) is not None:
        return [exact]
    if (months := convert(amount, unit, "months")) is not None:
        near = [convert(months * days, "days", into) for days in _DAYS_IN_A_MONTH]
    else:
        near = [convert((convert(amount, unit, "days") or 0) / days, "months", into) for days in _DAYS_IN_A_MONTH]
    return [value for value in near if value is not None]


def _beyond(amount: Decimal, bound: str, fact: Fact) -> list[Decimal]:
    """The two ends of the range that a bound gives. "More than 2" is anything from just above 2 to far above it."""
    is_strict = bound in (">", "<")
    step = Decimal(1 if is_strict and fact.type != "money" else 0)
    if bound[0] == ">":
        return [amount + step, min(amount * _FAR, fact.max) if isinstance(fact.max, Decimal) else amount * _FAR]
    return [amount - step, fact.min if isinstance(fact.min, Decimal) else Decimal(0)]
