"""Values to try for a fact, where its cells alone are not enough because something computes with it."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal

from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value
from engine.unknowns.axis import ANY_MOMENT, Cell, cells_of

_NUMBERS: Sequence[Value] = [
    Decimal(n) for n in (0, 1, 2, 3, 5, 10, 12, 30, 100, 365, 1000, 12345, 100_000, 987_654, 10**8, -1)
]
_DAYS = [date(2026, 1, 1) + timedelta(days) for days in (0, 1, 10, 45, 400, -1, -45, -400, -1500, -20_000)]

_MOMENTS = [ANY_MOMENT + timedelta(hours=hours) for hours in (0, 1, 12, 23, 24, 25, 72, 1000, -1, -24, -1000)]


def values_to_try(fact: Fact, constants: Collection[Value]) -> list[Value]:
    """Lists values of a fact to try: on and between those constants that it could be, and of many sizes."""
    fitting = []
    if fact.type == "text" or fact.ordered:
        for constant in constants:
            with suppress(InputError):
                fitting.append(fact.read_one(constant))
    return spread(fact, cells_of(fact, fitting, nullable=False))


def spread(fact: Fact, cells: Sequence[Cell]) -> list[Value]:
    """Lists each cell's sample, and for a number or a date, values of many sizes that lie in the cells."""
    values = [cell.sample for cell in cells]
    if not fact.ordered:
        return values
    for value in _NUMBERS if fact.numeric else _DAYS if fact.type == "date" else _MOMENTS:
        with suppress(InputError):
            if fact.many or any(cell.span and cell.span.holds(value) for cell in cells):
                values.append(fact.read(value))
    return values
