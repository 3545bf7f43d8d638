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
    """The form in which units are compared: lower case and singular."""
    return unit.casefold().removesuffix("s")


def is_span(unit: str | None) -> bool:
    """Whether this is a unit of time, such as days or years."""
    return unit is not None and unit_key(unit) in _SPANS


def convert(amount: Decimal, unit: str, into: str) -> Decimal | None:
    """Converts an amount from one unit into another. Gives None where there is no exact conversion."""
    source, target = unit_key(unit), unit_key(into)
    if source == target:
        return amount
    if source not in _SPANS or target not in _SPANS:
        return None
    source_family, source_size = _SPANS[source]
    target_family, target_size = _SPANS[target]
    if source_family != target_family:
        return None
    return trimmed(ARITHMETIC.divide(ARITHMETIC.multiply(amount, source_size), target_size))
