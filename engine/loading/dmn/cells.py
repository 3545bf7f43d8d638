"""Recognises the tests in a DMN table that only compare with literals. Those can be indexed and proven."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal

from engine.facts.fact import FactType
from engine.facts.values import Value
from engine.language.errors import ExpressionError
from engine.language.library import DMN_FUNCTIONS
from engine.language.parser import UnaryTests
from engine.language.syntax import Call, Comparison, Constant, Interval, Node
from engine.language.unary import Span, UnaryTest

FACT_TYPES: dict[type, FactType] = {Decimal: "number", str: "text", bool: "boolean", date: "date"}


class _NotLiteralError(Exception):
    """A part of a test has to be computed."""


def _literal(node: Node) -> Value:
    match node:
        case Constant(value):
            return value
        case Call("date" | "@", (Constant(str(text)),)) if len(text) == len("2026-03-01"):
            try:
                return DMN_FUNCTIONS["date"].call([text])
            except ExpressionError:
                pass
    raise _NotLiteralError


def _end(node: Node) -> Value:
    if type(value := _literal(node)) not in (Decimal, date):
        raise _NotLiteralError
    return value


def _alternative(node: Node) -> Value | Span:
    match node:
        case Comparison("=", operand):
            return _literal(operand)
        case Comparison("<" | "<=" as symbol, operand):
            return Span(None, _end(operand), high_included=symbol == "<=")
        case Comparison(">" | ">=" as symbol, operand):
            return Span(_end(operand), None, low_included=symbol == ">=")
        case Interval(low, high, low_included, high_included):
            return Span(_end(low), _end(high), low_included, high_included)
    return _literal(node)


def plain_test(tests: UnaryTests, text: str = "") -> UnaryTest | None:
    """The test as values and ranges. Gives None if any part of it has to be computed."""
    try:
        parts = list(map(_alternative, tests.alternatives))
    except _NotLiteralError:
        return None
    spans = tuple(part for part in parts if isinstance(part, Span))
    values = tuple(part for part in parts if not isinstance(part, Span))
    if tests.negated and spans:
        values += (None,)  # Comparing null gives null, and so does its negation.
    return UnaryTest(values, spans, tests.negated, text)


def literals_in(tests: UnaryTests | None) -> tuple[Value, ...]:
    """The values in a plain list, such as a column's allowed values. It is empty for any other test."""
    test = plain_test(tests) if tests else None
    return tuple(test.constants) if test and not test.negated and not test.spans else ()


def type_tested(column: Iterable[UnaryTests | None]) -> FactType | None:
    """The one type of all the literals in these tests. Gives None if they differ, or if any has to be computed."""
    tests = [plain_test(one) for one in set(column) if one]
    kinds = {type(value) for test in tests if test for value in test.constants if value is not None}
    return FACT_TYPES[kinds.pop()] if len(kinds) == 1 and all(tests) else None
