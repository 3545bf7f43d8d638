"""A decision table with DMN's meaning: one value under the decision's name, and null where no rule matches."""

from collections.abc import Mapping, Sequence

from engine.decisions.decision import Conclusion, Scope
from engine.decisions.hit import Hit
from engine.decisions.rule import Rule
from engine.decisions.table import Table
from engine.facts.fact import Fact
from engine.facts.values import Value


class DmnTable(Table):
    def __init__(self, table: Table, variable: Fact) -> None:
        vars(self).update(vars(table))
        self._table, self.outputs, self.listed = table, {table.name: variable}, False

    def with_rules(self, rules: Sequence[Rule], otherwise: Rule | None) -> "DmnTable":
        return DmnTable(self._table.with_rules(rules, otherwise), self.outputs[self.name])

    def resolve(self, mask: int, scope: Scope) -> Conclusion:
        if not mask and not self.otherwise and not self.hit.lists and self.hit is not Hit.COUNT:
            return Conclusion((), {self.name: None})
        rules, outputs = self._table.resolve(mask, scope)
        value = tuple(map(self._value, outputs)) if isinstance(outputs, tuple) else self._value(outputs)
        return Conclusion(rules, {self.name: value})

    def _value(self, result: Mapping[str, Value]) -> Value:
        return next(iter(result.values())) if len(self._table.outputs) == 1 else result
