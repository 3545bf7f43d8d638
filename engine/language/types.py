"""The types that expressions are checked with, before any case is run."""

from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from engine.facts.fact import Fact
from engine.facts.values import Value

_SPOKEN = {
    "text": "text",
    "boolean": "yes or no",
    "any": "a value",
    "object": "an object",
    "datetime": "a date and time",
}


class Type(NamedTuple):
    """The type of an expression's value. With `many`, it is a list of such values."""

    name: str
    many: bool = False
    owner: Fact | None = None
    """For an object, the fact that declares its fields."""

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
MOMENT, DURATION = Type("datetime"), Type("duration")
LIST = Type("any", many=True)

_OF_VALUES = {Decimal: NUMBER, str: TEXT, bool: BOOLEAN, date: DATE, datetime: MOMENT, timedelta: DURATION, tuple: LIST}
# Each signature gives the types of the left side, the right side and the result. Any operator takes two numbers.
_SIGNATURES = {
    "+": [(TEXT, TEXT, TEXT), (DATE, NUMBER, DATE), (MOMENT, DURATION, MOMENT), (DURATION, DURATION, DURATION)],
    "-": [
        (DATE, NUMBER, DATE),
        (DATE, DATE, NUMBER),
        (MOMENT, DURATION, MOMENT),
        (MOMENT, MOMENT, DURATION),
        (DURATION, DURATION, DURATION),
    ],
    "*": [(DURATION, NUMBER, DURATION), (NUMBER, DURATION, DURATION)],
    "/": [(DURATION, NUMBER, DURATION), (DURATION, DURATION, NUMBER)],
}
_SIGNATURES_IN_DMN = {"+": [(TEXT, TEXT, TEXT)]}


def type_of_fact(fact: Fact) -> Type:
    if fact.numeric:
        return Type("number", fact.many)
    return Type("text" if fact.type == "choice" else fact.type, fact.many, fact if fact.fields else None)


def type_of_value(value: Value) -> Type:
    return _OF_VALUES.get(type(value), ANY)


def type_of_operation(operator: str, left: Type, right: Type, *, dmn: bool) -> Type | None:
    """The type of an operator's result, or None where the operator cannot take values of these types."""
    if operator in ("and", "or"):
        return BOOLEAN if left.fits(BOOLEAN) and right.fits(BOOLEAN) else None
    if operator in ("=", "!="):
        return BOOLEAN if left.fits(right) else None
    if left.many or right.many or left.owner or right.owner or BOOLEAN in (left, right):
        return None
    if operator in ("<", "<=", ">", ">="):
        return BOOLEAN if left.fits(right) else None
    return _type_of_arithmetic(operator, left, right, dmn)


def _type_of_arithmetic(operator: str, left: Type, right: Type, dmn: bool) -> Type | None:
    signatures = [(NUMBER, NUMBER, NUMBER), *(_SIGNATURES_IN_DMN if dmn else _SIGNATURES).get(operator, ())]
    results = {result for a, b, result in signatures if left.fits(a) and right.fits(b)}
    return ANY if len(results) > 1 else next(iter(results), None)
