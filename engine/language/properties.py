"""The parts of a value that a dot reads, such as a date's `year` or a context's entry."""

from collections.abc import Callable, Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from operator import attrgetter
from typing import Any

from engine.facts.places import Item
from engine.facts.times import Months, seconds_in
from engine.facts.values import Range, Value
from engine.language.errors import ExpressionError
from engine.language.types import ANY, BOOLEAN, DURATION, NUMBER, TEXT, TYPE_OF_CLASS, Type

_Properties = Mapping[str, tuple[Type, Callable[[Any], Value]]]


def _number(read: Callable[[Any], int | Decimal]) -> tuple[Type, Callable[[Any], Value]]:
    return NUMBER, lambda value: Decimal(read(value))


_OF_DATES: _Properties = {
    **{name: _number(attrgetter(name)) for name in ("year", "month", "day")},
    "weekday": _number(date.isoweekday),
}
_OF_TIMES: _Properties = {
    **{name: _number(attrgetter(name)) for name in ("hour", "minute")},
    "second": _number(lambda value: seconds_in(timedelta(0, value.second, value.microsecond))),
    "time offset": (DURATION, lambda value: value.utcoffset()),
    "timezone": (TEXT, lambda value: getattr(value.tzinfo, "key", None)),
}
# Decimals are divided towards zero, so each part of a negative duration is negative.
_BY_CLASS: Mapping[type, _Properties] = {
    date: _OF_DATES,
    time: _OF_TIMES,
    datetime: {**_OF_DATES, **_OF_TIMES},
    timedelta: {
        "days": _number(lambda value: seconds_in(value) // 86400),
        "hours": _number(lambda value: seconds_in(value) % 86400 // 3600),
        "minutes": _number(lambda value: seconds_in(value) % 3600 // 60),
        "seconds": _number(lambda value: seconds_in(value) % 60),
    },
    Months: {
        "years": _number(lambda value: Decimal(value.count) // 12),
        "months": _number(lambda value: Decimal(value.count) % 12),
    },
    Range: {
        "start": (ANY, attrgetter("start")),
        "end": (ANY, attrgetter("end")),
        "start included": (BOOLEAN, attrgetter("start_included")),
        "end included": (BOOLEAN, attrgetter("end_included")),
    },
}
_BY_TYPE = {TYPE_OF_CLASS[kind].name: properties for kind, properties in _BY_CLASS.items()}


def properties_of(owner: Type) -> dict[str, Type]:
    return dict(owner.entries) or {name: gives for name, (gives, _) in _BY_TYPE.get(owner.name, {}).items()}


def part_of(value: Value, member: str) -> Value:
    """Reads a part of a value, or that part of each item of a list. One that is not there is `none`."""
    if isinstance(value, tuple):
        return tuple(part_of(item, member) for item in value)
    if isinstance(value, Item) and member not in value:
        raise ExpressionError(f"{member} is not known for an item that was passed to a function")
    if isinstance(value, Mapping):
        return value.get(member)
    found = _BY_CLASS.get(type(value), {}).get(member)
    return found[1](value) if found else None
