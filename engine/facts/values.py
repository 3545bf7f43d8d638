"""The values that a fact can hold, and how they are written out.

`None` is `none`, a known absence. An unknown fact has no value at all: it is left out.
"""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any, TypeAlias

from engine.facts.times import Months, Temporal, in_iso


@dataclass(frozen=True, slots=True)
class Range:
    """A range as a value. One that was written as a comparison, such as `< 10`, keeps that operator."""

    start: Any
    end: Any
    start_included: bool
    end_included: bool
    operator: str = ""

    def __str__(self) -> str:
        if self.operator:
            return f"{self.operator} {to_json(self.start if self.end is None else self.end)}"
        opener, closer = "[" if self.start_included else "(", "]" if self.end_included else ")"
        return f"{opener}{to_json(self.start)}..{to_json(self.end)}{closer}"


class FunctionValue(ABC):
    """A function as a value, which an expression can pass on and call."""

    @abstractmethod
    def call(self, arguments: Sequence["Value"], names: Sequence[str] = ()) -> "Value":
        """Calls the function. `names` are the arguments' names, if they are given by name."""

    def __str__(self) -> str:
        return "a function"


Value: TypeAlias = (
    Decimal | str | bool | Temporal | Range | FunctionValue | tuple["Value", ...] | Mapping[str, "Value"] | None
)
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
        case str() | date() | Range() | FunctionValue():
            return str(value)
        case time() | Months():
            return in_iso(value)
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
    if value is None or isinstance(value, (str, bool)):
        return value
    if isinstance(value, Decimal):
        return format(value if value else abs(value), "f")
    if isinstance(value, tuple):
        return list(map(to_json, value))
    if not isinstance(value, dict):  # The commonest kinds come first, as a ruling holds hundreds of values.
        if isinstance(value, Temporal):
            return in_iso(value)
        if isinstance(value, (Range, FunctionValue)):
            return str(value)
    return {name: part if type(part) is str else to_json(part) for name, part in value.items()}
