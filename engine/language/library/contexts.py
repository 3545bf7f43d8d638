"""FEEL's functions on contexts."""

from collections.abc import Mapping

from engine.facts.values import Value
from engine.language.functions import Entries


def get_value(m: Entries, key: str) -> Value:
    return m.get(key)


def get_entries(m: Entries) -> tuple[Entries, ...]:
    return tuple({"key": key, "value": value} for key, value in m.items())


def context(entries: tuple[Entries, ...]) -> Entries:
    made = {key: entry["value"] for entry in entries if isinstance(key := entry["key"], str)}
    if len(made) < len(entries):
        raise ValueError(entries)
    return made


def put(context: Entries, key: str, value: Value) -> Entries:
    return {**context, key: value}


def put_nested(context: Entries, keys: tuple[str, ...], value: Value) -> Entries:
    if len(keys) > 1:
        if not isinstance(inner := context[keys[0]], Mapping):
            raise TypeError(inner)
        value = put_nested(inner, keys[1:], value)
    return put(context, keys[0], value)


def merge(contexts: tuple[Entries, ...]) -> Entries:
    return {key: value for one in contexts for key, value in one.items()}
