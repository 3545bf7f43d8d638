"""Short ways to read the commonest values. Each hands anything else, and any bad value, to the full reader."""

from collections.abc import Callable, Collection, Mapping
from decimal import Decimal
from typing import Any

from engine.errors import InputError
from engine.facts.numbers import MOST_PLACES
from engine.facts.values import Value

Read = Callable[[Any], Value]
_MOST_DIGITS = 29


def number_reader(low: Any, high: Any, *, is_whole: bool, otherwise: Read) -> Read:
    def read(raw: Any) -> Value:
        kind = type(raw)
        if kind is Decimal:
            number: Decimal = raw
        elif kind is int or (kind is str and raw.isascii() and raw.replace(".", "", 1).isdigit() and len(raw) < 30):
            number = Decimal(raw)
        else:
            return otherwise(raw)
        if (
            number.is_finite()
            and -MOST_PLACES <= number.adjusted() < _MOST_DIGITS
            and (low is None or number >= low)
            and (high is None or number <= high)
            and (not is_whole or kind is int or number == number.to_integral_value())
        ):
            return number
        return otherwise(raw)

    return read


def choice_reader(values: Collection[str], otherwise: Read) -> Read:
    known = frozenset(value for value in values if value and value == value.strip() and value.casefold() != "none")
    return lambda raw: raw if type(raw) is str and raw in known else otherwise(raw)


def text_reader(otherwise: Read) -> Read:
    return lambda raw: (
        raw if type(raw) is str and len(raw) > 4 and raw == raw.strip() else otherwise(raw)
    )  # Not "none".


def boolean_reader(otherwise: Read) -> Read:
    return lambda raw: raw if type(raw) is bool else otherwise(raw)


def list_reader(fields: Mapping[str, Read], lengths: range, otherwise: Read) -> Read:
    """Reads a list of objects in which every field is given by its own key."""

    def read(raw: Any) -> Value:
        if type(raw) is not list or len(raw) not in lengths:
            return otherwise(raw)
        items = []
        try:
            for item in raw:
                values = {}
                for key, part in item.items():
                    values[key] = fields[key](part)
                items.append(values)
        except (AttributeError, KeyError, InputError):
            return otherwise(raw)
        return tuple(items)

    return read
