"""Converts a span of time into the unit that a fact declares, where the conversion is exact."""

from decimal import Decimal

from engine.facts.numbers import ARITHMETIC, trimmed

# A month has no fixed number of days, so the two families do not convert into each other.
_SPANS = {
    **dict.fromkeys(["hour", "hr"], ("hours", 1)),
    "day": ("hours", 24),
    **dict.fromkeys(["week", "wk"], ("hours", 168)),
    **dict.fromkeys(["month", "mth", "mo"], ("months", 1)),
    **dict.fromkeys(["year", "yr"], ("months", 12)),
}


def unit_key(unit: str) -> str:
    return unit.casefold().removesuffix("s")


def is_span(unit: str | None) -> bool:
    return unit is not None and unit_key(unit) in _SPANS


def convert(amount: Decimal, unit: str, into: str) -> Decimal | None:
    if unit_key(unit) == unit_key(into):
        return amount
    source, target = _SPANS.get(unit_key(unit)), _SPANS.get(unit_key(into))
    if not source or not target or source[0] != target[0]:
        return None
    return trimmed(ARITHMETIC.divide(ARITHMETIC.multiply(amount, source[1]), target[1]))
