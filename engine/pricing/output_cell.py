"""Reads a calculator's outputs other than the premium, each by the declaration of the fact with its name."""

from decimal import Decimal

from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.numbers import trimmed
from engine.facts.values import Value

_LAST_SERIAL = 2_958_465


def as_declared(fact: Fact, held: Value, *, is_percent: bool) -> Value:
    """Converts a cell's value to the fact's type.

    A cell holds a date as its serial number, and 20% as 0.2. A value that does not fit stays as it is, because the name
    may be another decision's fact, and an extra output must not stop a price.
    """
    from openpyxl.utils.datetime import from_excel

    if isinstance(held, Decimal) and fact.type == "date" and 1 <= held <= _LAST_SERIAL:
        return fact.literal(from_excel(int(held)))
    if isinstance(held, Decimal) and fact.unit == "percent" and is_percent:
        return trimmed(held.scaleb(2))
    try:
        return fact.literal(held)
    except InputError:
        return held
