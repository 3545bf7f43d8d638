"""A unary test: the set of values that a cell of a decision table accepts."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from engine.facts.values import Value, show
from engine.language.errors import ExpressionError
from engine.language.expression import Expression


class Span(NamedTuple):
    """A range of numbers or dates. Each end is a constant, an expression, or None where the range is unbounded."""

    low: Any
    high: Any
    low_included: bool = True
    high_included: bool = True

    def holds(self, value: Any) -> bool:
        if self.low is not None and (value < self.low if self.low_included else value <= self.low):
            return False
        return self.high is None or bool(value <= self.high if self.high_included else value < self.high)

    def __str__(self) -> str:
        if self.low is None and self.high is None:
            return "not(none)"
        if self.low is None:
            return f"{'<=' if self.high_included else '<'} {_written(self.high)}"
        if self.high is None:
            return f"{'>=' if self.low_included else '>'} {_written(self.low)}"
        if self.low == self.high and self.low_included and self.high_included:
            return _written(self.low)
        opener = "[" if self.low_included else "("
        closer = "]" if self.high_included else ")"
        return f"{opener}{_written(self.low)}..{_written(self.high)}{closer}"


@dataclass(frozen=True, slots=True)
class UnaryTest:
    """A test that accepts the listed values and those in the spans or, if it is negated, all others."""

    values: tuple[Value | Expression, ...] = ()
    spans: tuple[Span, ...] = ()
    negated: bool = False
    text: str = field(default="", compare=False)
    """The test as the analyst wrote it."""
    checks: tuple[Expression, ...] = ()
    """Expressions that read the value as `?`. The test also accepts a value for which one of them is true."""

    def passes(self, value: Value) -> bool:
        """Whether the test accepts a value.

        A list passes when any of its values does, and `not(…)` when none does. An empty list is `none`.
        """
        if type(value) is str and not self.spans:
            return self.negated != (value in self.values)
        items = (value or (None,)) if isinstance(value, tuple) else (value,)
        return self.negated != any(
            item in self.values or (item is not None and any(span.holds(item) for span in self.spans)) for item in items
        )

    def _operands(self) -> Iterator[Value | Expression]:
        yield from self.values
        for span in self.spans:
            yield from (end for end in (span.low, span.high) if end is not None)

    @property
    def constants(self) -> list[Value]:
        return [operand for operand in self._operands() if not isinstance(operand, Expression)]

    @property
    def bounds(self) -> list[Expression]:
        """The expressions that the value is compared with."""
        return [operand for operand in self._operands() if isinstance(operand, Expression)]

    @property
    def expressions(self) -> list[Expression]:
        return [*self.bounds, *self.checks]

    def bind(self, compute: Callable[[Expression], Value]) -> "UnaryTest":
        """The same test with each expression replaced by its value. One that gives a list accepts its members."""

        def end(operand: Value | Expression) -> Value:
            if not isinstance(operand, Expression):
                return operand
            if (value := compute(operand)) is None:
                raise ExpressionError(f"{operand.text} is none, so nothing can be compared with it")
            return value

        if any(compute(check) is True for check in self.checks):
            return UnaryTest(negated=not self.negated)
        values = (compute(value) if isinstance(value, Expression) else value for value in self.values)
        return replace(
            self,
            checks=(),
            values=tuple(item for value in values for item in (value if isinstance(value, tuple) else (value,))),
            spans=tuple(span._replace(low=end(span.low), high=end(span.high)) for span in self.spans),
        )

    def __str__(self) -> str:
        if self.text:
            return self.text
        values = [f"= {v.text}" if isinstance(v, Expression) else _written(v) for v in self.values]
        parts = ", ".join([*values, *map(str, self.spans), *(check.text for check in self.checks)])
        return f"not({parts})" if self.negated else parts


def quoted_if_needed(text: str) -> str:
    """Puts text in quotes, unless a test would read it back unchanged without them."""
    plain = re.fullmatch(r"\w[\w ./&+-]*", text) and text == text.strip() and not text.startswith("not ")
    return text if plain else json.dumps(text, ensure_ascii=False)


def _written(operand: Value | Expression) -> str:
    if isinstance(operand, Expression):
        return operand.text
    return quoted_if_needed(operand) if isinstance(operand, str) else show(operand)
