"""The types that expressions are checked with, before any case is run."""

from datetime import date
from decimal import Decimal
from typing import NamedTuple

from engine.facts.fact import Fact
from engine.facts.values import Value


class Type(NamedTuple):
    """The type of an expression's value. With `many`, it is a list of such values."""

    name: str
    many: bool = False

    def __str__(self) -> str:
        if self.many:
            return "a list"
        return {"text": "text", "boolean": "yes or no", "any": "a value"}.get(self.name, f"a {self.name}")

    @property
    def item(self) -> "Type":
        return Type(self.name)

    def fits(self, other: "Type") -> bool:
        """Whether a value of this type can be used where the other is wanted. `any` fits everything."""
        if ANY in (self, other):
            return True
        return self.many == other.many and (self.name == other.name or "any" in (self.name, other.name))


ANY, NUMBER, TEXT, BOOLEAN, DATE = map(Type, ["any", "number", "text", "boolean", "date"])
LIST = Type("any", many=True)


def type_of_fact(fact: Fact) -> Type:
    if fact.numeric:
        return Type("number", fact.many)
    return Type("text" if fact.type == "choice" else fact.type, fact.many)


def type_of_value(value: Value) -> Type:
    return {Decimal: NUMBER, str: TEXT, bool: BOOLEAN, date: DATE, tuple: LIST}.get(type(value), ANY)


def type_of_operation(operator: str, left: Type, right: Type, *, dmn: bool) -> Type | None:
    """The type of an operator's result, or None where the operator cannot take values of these types."""
    if operator in ("and", "or"):
        return BOOLEAN if left.fits(BOOLEAN) and right.fits(BOOLEAN) else None
    if operator in ("=", "!="):
        return BOOLEAN if left.fits(right) else None
    if left.many or right.many or BOOLEAN in (left, right):
        return None
    if operator in ("<", "<=", ">", ">="):
        return BOOLEAN if left.fits(right) else None
    return _type_of_arithmetic(operator, left, right, dmn)


def _type_of_arithmetic(operator: str, left: Type, right: Type, dmn: bool) -> Type | None:
    # Each signature gives the types of the left side, the right side and the result.
    signatures = [(NUMBER, NUMBER, NUMBER)]
    if operator == "+":
        signatures.append((TEXT, TEXT, TEXT))
    if operator in ("+", "-") and not dmn:
        signatures.append((DATE, NUMBER, DATE))
    if operator == "-" and not dmn:
        signatures.append((DATE, DATE, NUMBER))
    results = {result for a, b, result in signatures if left.fits(a) and right.fits(b)}
    return ANY if len(results) > 1 else next(iter(results), None)
