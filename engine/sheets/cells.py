"""Turns what a cell holds into a value, or into the text that a person would have typed to get it."""

import re
from datetime import date, datetime, time
from decimal import Decimal

from engine.errors import InputError
from engine.facts.numbers import read_number, trimmed
from engine.facts.values import Value, show
from engine.sheets.sheet import tidied


def as_decimal(number: float | Decimal) -> Decimal:
    """Converts a cell's number to a decimal of the 15 digits that Excel shows. Further digits are binary noise."""
    return trimmed(Decimal(f"{number:.15g}") if isinstance(number, float) else Decimal(number))


def number_in(text: str) -> Decimal | None:
    """Reads the text as a number, or gives None if it is not one."""
    try:
        return read_number(text)
    except InputError:
        return None


def as_value(held: object) -> Value:
    if isinstance(held, datetime):
        return held.date()
    if held is None or isinstance(held, bool | date):
        return held
    return as_decimal(held) if isinstance(held, int | float | Decimal) else tidied(str(held))


def typed_text(held: object, number_format: str = "") -> str:
    """The text that a person would have typed to get this value in a cell of this format."""
    if isinstance(held, datetime) and held.time() != time():
        return held.isoformat(" ", "seconds")
    value = as_value(held)
    if isinstance(value, Decimal):
        return _number_text(value, number_format)
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def changes_text(number_format: str) -> bool:
    """Whether the format changes how a number is read: as a percentage, or with leading zeros."""
    return is_percent(number_format) or _is_padded(number_format)


def _number_text(number: Decimal, number_format: str) -> str:
    if number_format in ("", "General"):
        return show(number)
    if is_percent(number_format):
        return f"{show(number.scaleb(2))}%"
    return show(number).zfill(len(number_format) if _is_padded(number_format) else 0)


def is_percent(number_format: str) -> bool:
    return "%" in re.sub(r'"[^"]*"|[\\_*].', "", number_format)


def _is_padded(number_format: str) -> bool:
    """Whether the format is one such as 00000, which shows a postcode's leading zero."""
    return re.fullmatch("00+", number_format) is not None
