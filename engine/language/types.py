"""The types that expressions are checked with, before any case is run."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import NamedTuple

from engine.facts.fact import Fact
from engine.facts.times import Months
from engine.facts.values import FunctionValue, Range, Value

_SPOKEN = {
    "text": "text",
    "boolean": "yes or no",
    "any": "a value",
    "object": "an object",
    "datetime": "a date and time",
    "months": "a duration in years and months",
}


class Type(NamedTuple):
    """The type of an expression's value. With `many`, it is a list of such values."""

    name: str
    many: bool = False
    owner: Fact | None = None
    """For an object, the fact that declares its fields."""
    entries: tuple[tuple[str, "Type"], ...] = ()
    """For a context that is written out, the types of its entries."""

    def __str__(self) -> str:
        if self.many:
            return "a list"
        return _SPOKEN.get(self.name, f"a {self.name}")

    @property
    def item(self) -> "Type":
        return self._replace(many=False)

    @property
    def listed(self) -> "Type":
        return self._replace(many=True)

    def fits(self, other: "Type") -> bool:
        """Whether a value of this type can be used where the other is wanted. `any` fits everything."""
        if ANY in (self, other):
            return True
        if self.owner and other.owner and self.owner.fields is not other.owner.fields:
            return False
        return self.many == other.many and (self.name == other.name or "any" in (self.name, other.name))


ANY, NUMBER, TEXT, BOOLEAN, DATE = map(Type, ["any", "number", "text", "boolean", "date"])
MOMENT, TIME, DURATION, MONTHS = map(Type, ["datetime", "time", "duration", "months"])
CONTEXT, RANGE, FUNCTION = map(Type, ["context", "range", "function"])
LIST = Type("any", many=True)

TYPE_OF_CLASS: Mapping[type, Type] = {
    Decimal: NUMBER, str: TEXT, bool: BOOLEAN, date: DATE, datetime: MOMENT, time: TIME, timedelta: DURATION,
    Months: MONTHS, tuple: LIST, dict: CONTEXT, Mapping: CONTEXT, Range: RANGE, FunctionValue: FUNCTION,
}  # fmt: skip


def type_of_fact(fact: Fact) -> Type:
    if fact.numeric:
        return Type("number", fact.many)
    return Type("text" if fact.type == "choice" else fact.type, fact.many, fact if fact.fields else None)


def type_of_value(value: Value) -> Type:
    return TYPE_OF_CLASS.get(type(value), ANY)
