"""The value one step beside another."""

from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from engine.facts.numbers import ARITHMETIC


def shifted(value: Any, way: int, step: Decimal | None = None) -> Any:
    """A date moves a day. A number moves by `step`, or by one unit of its last written digit."""
    if isinstance(value, date):
        return value if value == (date.max if way > 0 else date.min) else value + timedelta(way)
    return ARITHMETIC.add(value, way * (step or Decimal(1).scaleb(min(0, value.as_tuple().exponent))))
