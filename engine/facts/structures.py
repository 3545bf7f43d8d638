"""Reads JSON values that have no declared type, as DMN's inputs may."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal

from engine.errors import InputError
from engine.facts.numbers import exact, read_number
from engine.facts.times import Temporal
from engine.facts.values import Value

DEEPEST_STRUCTURE = 20

_JSON_SCALAR = re.compile(r"true|false|-?(?:0|[1-9][0-9]{0,29})(?:\.[0-9]{1,60})?")


def from_json(text: str) -> object:
    """Parses text as JSON if it is JSON. The command line and sheets write a structured value so."""
    if text.lstrip().startswith(("{", "[")) or _JSON_SCALAR.fullmatch(text):
        with suppress(ValueError, ArithmeticError, RecursionError):
            return json.loads(text, parse_float=Decimal)
    return text


def untyped(raw: object, depth: int = DEEPEST_STRUCTURE) -> Value:
    """Converts a JSON value that has no declared type. `depth` is how many more levels it may nest."""
    if depth < 0:
        raise InputError(f"A value nests at most {DEEPEST_STRUCTURE} deep.")
    if isinstance(raw, Mapping):
        return {name: untyped(part, depth - 1) for name, part in raw.items()}
    if isinstance(raw, list | tuple):
        return tuple(untyped(item, depth - 1) for item in raw)
    if raw is None or isinstance(raw, str | bool | Temporal):
        return raw
    return exact(raw) if isinstance(raw, int | Decimal) else read_number(str(raw))
