"""Steps from a number or a date to the next value up or down."""

from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any

from engine.facts.numbers import ARITHMETIC


def shifted(value: Any, way: int, step: Decimal | None = None) -> Any:
    """Moves a value `way` steps up, or down if `way` is negative.

    A date's step is a day, and a time's is a minute. A number's is `step`, or else one unit of its last written digit.
    """
    if isinstance(value, datetime):
        return value + timedelta(minutes=way)
    if isinstance(value, date):
        limit = date.max if way > 0 else date.min
        return value if value == limit else value + timedelta(way)
    step = step or Decimal(1).scaleb(min(0, value.as_tuple().exponent))
    return ARITHMETIC.add(value, way * step)
