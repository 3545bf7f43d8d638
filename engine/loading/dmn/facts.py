"""Declares a fact of a DMN type, so that what a caller gives is read as a value of that type."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import partial

from engine.errors import InputError, nearest
from engine.facts.fact import Fact
from engine.facts.structures import untyped
from engine.facts.times import Months, iso_datetime, iso_duration, iso_time
from engine.facts.values import Value, show
from engine.language.data_types import DataType
from engine.language.parser import UnaryTests
from engine.loading.dmn.cells import FACT_TYPES, plain_test, type_tested

_PARTS_DECLARED = 3
"""How far below a structure its parts are declared. A type may contain itself, so there has to be an end."""
_FROM_ISO: Mapping[type, tuple[Callable[[str], Value], str]] = {
    time: (iso_time, "14:30:00"),
    datetime: (iso_datetime, "2026-03-01T14:30:00"),
    timedelta: (iso_duration, "P1DT12H"),
    Months: (iso_duration, "P1Y6M"),
}


def fact_of(name: str, wanted: DataType, at: str, depth: int = _PARTS_DECLARED) -> Fact:
    if wanted.kind is tuple and wanted.item and wanted.item.kind is not tuple and not wanted.allows:
        return replace(fact_of(name, wanted.item, at, depth), many=True)
    fact = Fact(name, FACT_TYPES.get(wanted.kind, "any"), at, optional=True, null_if_absent=True)
    if fact.type != "any" and (narrowed := limited(fact, wanted.allowed)):
        return narrowed
    if wanted.kind is object and not wanted.allows:
        return fact
    parts = {key: fact_of(key, one, at, depth - 1) for key, one in wanted.entries.items()} if depth else {}
    return replace(fact, type="any", parts=parts, reader=partial(_read, name, wanted))


def limited(fact: Fact, allowed: UnaryTests | None) -> Fact | None:
    """Narrows a fact to its allowed values, if they are a list of strings or one closed range. Otherwise gives None."""
    if allowed is None or fact.type in ("boolean", "choice"):
        return fact
    test = plain_test(allowed)
    if test is None or test.negated or type_tested([allowed]) != fact.type:
        return None
    if fact.type == "text":
        return replace(fact, type="choice", values=tuple(value for value in test.values if isinstance(value, str)))
    if len(test.spans) != 1 or test.values:
        return None
    low, high, low_included, high_included = test.spans[0]
    return replace(fact, min=low, max=high) if low_included and high_included else None


def _read(name: str, wanted: DataType, raw: object) -> Value:
    value = _converted(name, wanted, untyped(raw))
    if not wanted.includes(value, any_value=True) and not isinstance(value, Mapping):
        raise InputError(f"{show(value)[:60]} is not of the type that the model declares for {name}.")
    if wanted.allows and not wanted.allows(value):
        raise InputError(f"{show(value)[:60]} is not among the values that the model allows for {name}.")
    return value


def _converted(name: str, wanted: DataType, value: Value) -> Value:
    if wanted.entries:
        return _structure(name, wanted, value)
    if wanted.kind is tuple and wanted.item and isinstance(value, tuple):
        return tuple(_part(name, wanted.item, item) for item in value)
    if wanted.kind in FACT_TYPES:
        return _part(name, DataType(wanted.kind), value)
    if wanted.kind in _FROM_ISO and isinstance(value, str):
        from_iso, example = _FROM_ISO[wanted.kind]
        try:
            return from_iso(value.strip().replace(" ", "T"))
        except (ValueError, OverflowError):
            raise InputError(f'"{value[:60]}" cannot be read for {name}. Write it as in {example}.') from None
    return value


def _structure(name: str, wanted: DataType, value: Value) -> Value:
    """Reads a structure. A part that is left out is null."""
    if not isinstance(value, Mapping):
        raise InputError(f"{name} is a structure. Give a JSON object with {', '.join(wanted.entries)}.")
    for key in value:
        if key not in wanted.entries:
            raise InputError(f'{name} has no part "{key}".{nearest(str(key), wanted.entries)}')
    return {key: _part(key, one, value.get(key)) for key, one in wanted.entries.items()}


def _part(name: str, wanted: DataType, value: Value) -> Value:
    return None if value is None else fact_of(name, wanted, "", 0).read(value)
