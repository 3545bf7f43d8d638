"""FEEL's functions on text, apart from those that take a pattern."""

import json
from collections.abc import Mapping
from decimal import Decimal

from engine.facts.times import Temporal, in_iso
from engine.facts.values import Value, show
from engine.language.budget import MOST_TURNS
from engine.language.errors import RefusedError
from engine.language.library.lists import part


def string(from_: Value) -> str | None:
    return from_ if from_ is None or isinstance(from_, str) else _literal(from_)


def _literal(value: Value) -> str:
    """A value as FEEL writes it."""
    if value is None or isinstance(value, (bool, str)):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, tuple):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, Mapping):
        entries = (f"{key if key.isidentifier() else _literal(key)}: {_literal(one)}" for key, one in value.items())
        return "{" + ", ".join(entries) + "}"
    return in_iso(value) if isinstance(value, Temporal) else show(value)


def string_as_typed(from_: Value) -> str | None:
    """`string` in a rule file, which writes a list as an analyst would type it."""
    return show(from_) if isinstance(from_, tuple) else string(from_)


def length(string: str) -> Decimal:
    return Decimal(len(string))


def upper_case(string: str) -> str:
    return string.upper()


def lower_case(string: str) -> str:
    return string.lower()


def substring(string: str, start_position: Decimal, length: Decimal | None = None) -> str:
    return part(string, start_position, length)


def before(string: str, match: str) -> str:
    return string[: max(string.find(match), 0)]


def after(string: str, match: str) -> str:
    return string.partition(match)[2] if match else string


def contains(string: str, match: str) -> bool:
    return match in string


def starts_with(string: str, match: str) -> bool:
    return string.startswith(match)


def ends_with(string: str, match: str) -> bool:
    return string.endswith(match)


def join(list_: tuple[str | None, ...], delimiter: str | None = None) -> str:
    parts = [text for text in list_ if text is not None]
    if sum(map(len, parts)) + len(parts) * len(delimiter or "") > MOST_TURNS:
        raise RefusedError(f"it makes a text of more than {MOST_TURNS:,} characters")
    return (delimiter or "").join(parts)
