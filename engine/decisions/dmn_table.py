"""A decision with DMN's meaning: one value under the decision's name, and null where no rule matches."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from decimal import Decimal

from engine.decisions.decision import Conclusion, Heading, Scope
from engine.decisions.hit import Hit
from engine.decisions.rule import Rule
from engine.decisions.table import Table
from engine.facts.fact import Fact
from engine.facts.values import Value
from engine.language.types import ANY, Type, type_of_value


class DmnTable(Table):
    def __init__(
        self,
        heading: Heading,
        hit: Hit,
        outputs: Mapping[str, Fact],
        rules: Sequence[Rule],
        otherwise: Rule | None,
        computed: Collection[str],
        gives: Type,
    ) -> None:
        """Makes a table with one output, named after the decision.

        `gives` is the type that the model declares for it.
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
        return Conclusion(rules, {self.name: None if self._is_mistyped(value) else value})

    def _value(self, result: Mapping[str, Value]) -> Value:
        return next(iter(result.values())) if len(self.result_facts) == 1 else result

    def _is_mistyped(self, value: Value) -> bool:
        """Whether a result is not of the decision's declared type. DMN makes such a result null."""
        if self._gives == ANY or self._gives.many:
            return False
        return isinstance(value, Decimal | str | bool | date | tuple | Mapping) and type_of_value(value) != self._gives
