"""Values as a scenario writes them, and their comparison with what a ruling holds."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal

from engine.errors import InputError
from engine.facts.fact import Fact, FactType
from engine.facts.values import Value, as_typed, fold, show
from engine.language.tokens import is_quoted, unquote
from engine.language.types import type_of_fact, type_of_value

UNKNOWN = "unknown"
_TYPES: dict[type, FactType] = {Decimal: "number", bool: "boolean", date: "date", datetime: "datetime", str: "text"}


def unquoted(text: str | None) -> str:
    text = (text or "").strip()
    if not is_quoted(text):
        return text
    with suppress(InputError):
        return unquote(text)
    return text[1:-1]


def bare(name: str) -> str:
    """A name without its quotes or a "the" before it."""
    return unquoted(re.sub(r"^[Tt]he ", "", name))


def written(value: Value) -> str:
    """The text that a step reads back as this value."""
    if value == ():
        return "[]"
    text = as_typed(value)
    plain = text and text != UNKNOWN and text == " ".join(text.split()) and not is_quoted(text)
    return text if plain else json.dumps(text, ensure_ascii=False)


def in_a_table(text: str) -> str:
    """Escapes the text of a cell in a Gherkin table."""
    return text.replace("\\", "\\\\").replace("|", "\\|")


def name_and_value(text: str, is_known: Callable[[str], object]) -> tuple[str, str]:
    """Splits "loss is 800". A name typed with spaces may hold an "is" of its own, and so may the value."""
    verbs = re.finditer(r" (?:is|are)(?: |$)", text, re.IGNORECASE)
    splits = [(text[: verb.start()], text[verb.end() :]) for verb in verbs]
    return next((split for split in splits if is_known(split[0])), splits[0])


def equals(actual: Value, text: str, declared: Fact | None) -> bool:
    """Whether the text in a step stands for this value.

    The text is read as the declared fact would be, or else as the type of the actual value.
    """
    if text == show(actual):
        return True
    if isinstance(actual, tuple):
        return _equals_list(actual, text, declared)
    if actual is None or isinstance(actual, Mapping):
        return actual is None and text.lower() in ("none", "null")
    if declared is None or type_of_fact(declared).item != type_of_value(actual):
        declared = Fact("the result", _TYPES[type(actual)])
    if text.lower() == "none":
        declared = replace(declared, optional=True)
    expected = declared.literal(text)
    return expected == actual or (declared.type == "text" and fold(text) == fold(show(actual)))


def _equals_list(actual: tuple[Value, ...], text: str, declared: Fact | None) -> bool:
    """Whether the text stands for this list.

    Commas and semicolons separate its items. If that gives the wrong number of items, one that comes before a digit is
    taken as part of a number, as in 5,000.
    """
    inner = text.removeprefix("[").removesuffix("]")
    for separator in (r"[,;]", r"[,;](?!\d)"):
        items = [unquoted(item) for item in re.split(separator, inner) if item.strip()]
        if len(items) == len(actual):
            return all(equals(value, item, declared) for value, item in zip(actual, items, strict=True))
    return False
