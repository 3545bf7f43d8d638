"""Reads a calculator's further output as the fact of its name is declared."""

from decimal import Decimal

from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.numbers import trimmed
from engine.facts.values import Value

_LAST_SERIAL = 2_958_465


def as_declared(fact: Fact, held: Value, *, is_percent: bool) -> Value:
    """A cell holds a date as its serial number, and 20% as 0.2.

    What does not fit stays as it is: the name may be another decision's fact, and a side figure must not stop a price.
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
