"""A decision with DMN's meaning: one value under the decision's name, and null where no rule matches."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal

from engine.decisions.decision import Conclusion, Heading, Scope
from engine.decisions.hit import Hit
from engine.decisions.rule import Rule
from engine.decisions.table import Table
from engine.facts.fact import Fact
from engine.facts.values import Value
from engine.language.data_types import DataType
from engine.language.errors import ExpressionError, UnknownValueError
from engine.language.library import DMN_FUNCTIONS


class DmnTable(Table):
    def __init__(
        self,
        heading: Heading,
        hit: Hit,
        outputs: Mapping[str, Fact],
        rules: Sequence[Rule],
        otherwise: Rule | None = None,
        computed: Collection[str] = (),
        gives: DataType | None = None,
    ) -> None:
        """Makes a table with one output, named after the decision.

        `gives` is the type that the model declares for it. A result of another type is null.
        """
        super().__init__(heading, hit, outputs, rules, otherwise, computed)
        self.outputs = {heading.name: Fact(heading.name, "any", heading.location, optional=True)}
        self.listed, self._gives = False, gives

    def with_rules(self, rules: Sequence[Rule], otherwise: Rule | None) -> "DmnTable":
        return DmnTable(self.heading, self.hit, self.result_facts, rules, otherwise, self.computed, self._gives)

    def resolve(self, mask: int, scope: Scope) -> Conclusion:
        if not mask and not self.otherwise and not self.hit.lists and self.hit is not Hit.COUNT:
            return Conclusion((), {self.name: None})
        rules, outputs = super().resolve(mask, scope)
        value = tuple(map(self._value, outputs)) if isinstance(outputs, tuple) else self._value(outputs)
        if self._gives:
            with suppress(UnknownValueError):  # A result that waits for a fact has no type yet.
                scope.require(outputs)
                value = self._gives.converted(value)
        return Conclusion(rules, {self.name: value})

    def _value(self, result: Mapping[str, Value]) -> Value:
        return next(iter(result.values())) if len(self.result_facts) == 1 else result

    def _aggregate(self, values: Sequence[Value]) -> Value:
        """Aggregates as FEEL's functions do, so that the least of some dates is a date."""
        if self.hit is Hit.COUNT:
            return Decimal(len(values))
        try:
            return DMN_FUNCTIONS[self.hit.name.lower()].call([tuple(one for one in values if one is not None)])
        except ExpressionError:
            return None
