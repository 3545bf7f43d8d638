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
    """The likeliest value first, and then the ends of what else it could be. Empty if the fact cannot take it."""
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
    amount = quantity.amount
    if amount is None or not fact.numeric or (quantity.rate and fact.type != "money"):
        return []
    if quantity.span:
        if is_an_age(fact) and not fact.unit:
            return [amount] if unit_key(quantity.span) == unit_key("years") else []
        return _span(amount, quantity.span, fact.unit or "") if is_an_age(fact) or not quantity.old else []
    if quantity.glued:
        return [amount] if unit_key(quantity.glued) == unit_key(fact.unit or "") else []
    if quantity.percent:
        return [amount] if fact.unit == "percent" else [amount / 100] if fact.max == 1 else []
    if not quantity.money:
        return [amount]
    if fact.type == "money" or not (fact.unit or fact.type == "integer"):
        with suppress(InputError):  # It may be in another currency.
            fact.literal(quantity.text)
            return [amount]
    return []


def _span(amount: Decimal, unit: str, into: str) -> list[Decimal]:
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
    """ "More than 2" is anything from just above 2 to far above it."""
    step = Decimal(len(bound) == 1 and fact.type != "money")
    if bound[0] == ">":
        return [amount + step, min(amount * _FAR, fact.max) if isinstance(fact.max, Decimal) else amount * _FAR]
    return [amount - step, fact.min if isinstance(fact.min, Decimal) else Decimal(0)]
