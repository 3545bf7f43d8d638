"""The values that a fact can hold, and how they are written out.

`None` is `none`, a known absence. An unknown fact has no value at all: it is left out.
"""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import TypeAlias

Value: TypeAlias = Decimal | str | bool | date | timedelta | tuple["Value", ...] | Mapping[str, "Value"] | None
Json: TypeAlias = str | int | float | bool | Sequence["Json"] | Mapping[str, "Json"] | None

AS_OF = "as_of"

_JOINERS = re.compile(r"[\s_]+|(?<=[^\W_])-(?=[^\W_])")


def fold(name: str) -> str:
    """Normalises a name for comparison, so that `Loss Date`, `loss-date` and `loss_date` are one name."""
    return _JOINERS.sub("_", name.strip().casefold())


def spoken(name: str) -> str:
    """A name as it reads in a sentence, with spaces for underscores."""
    return name.replace("_", " ")


def show(value: Value) -> str:
    """A value as an analyst would type it."""
    match value:
        case None:
            return "none"
        case bool():
            return "yes" if value else "no"
        case Decimal():
            return format(value if value else abs(value), "f")
        case tuple():
            return ", ".join(map(show, value)) or "none"
        case str() | date():
            return str(value)
        case timedelta():
            return f"{round(value / timedelta(hours=1), 2):g} hours"
        case _:
            return "{" + ", ".join(f"{name}: {show(part)}" for name, part in value.items()) + "}"


def as_typed(value: Value) -> str:
    """The text that reads back as this value. For an object or a list of them, that is JSON."""
    first = value[0] if isinstance(value, tuple) and value else value
    return json.dumps(to_json(value), ensure_ascii=False) if isinstance(first, Mapping) else show(value)


def show_facts(facts: Mapping[str, Value]) -> str:
    return ", ".join(f"{name} {show(value)}" for name, value in facts.items())


def to_json(value: Value) -> Json:
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, Decimal | date | timedelta):
        return show(value)
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    return {name: to_json(part) for name, part in value.items()}
