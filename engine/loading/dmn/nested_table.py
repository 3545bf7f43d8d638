"""Turns a decision table that lies inside a function or another box into an expression."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.decisions.decision import Conclusion, Decision, Heading, NoOutputsError
from engine.decisions.dmn_table import DmnTable
from engine.decisions.index import mask_of
from engine.decisions.rule import Rule
from engine.decisions.ruling import Outputs
from engine.facts.fact import Fact
from engine.facts.values import FunctionValue, Value, show
from engine.language.errors import ExpressionError
from engine.language.expression import Expression
from engine.language.syntax import Constant, Context, Invocation, Lambda, ListOf, Name, Node, joined
from engine.language.template import Template
from engine.loading.dmn.grid import Grid

_COMPUTED_IF_NEEDED = Expression("", (), lambda _: None)


def as_tree(grid: Grid) -> Node:
    """Makes the expression that works out the inputs, tests each rule, and applies the hit policy.

    Each result is wrapped in a function, so that only those of the rules that fire are computed. One may be recursive.
    """
    keys = tuple(f"input #{number}" for number in range(1, len(grid.inputs) + 1))
    matches = ListOf(tuple(_matches(grid, number, keys) for number in range(len(grid.rules))))
    rows = [*grid.results, grid.defaults] if grid.defaults else grid.results
    results = ListOf(tuple(ListOf(tuple(Lambda((), cell.tree) for cell in row)) for row in rows))
    inputs = tuple(column.expression.tree for column in grid.inputs)
    return Context(keys, inputs, Invocation(Constant(_HitPolicy(grid)), (matches, results)))


def _matches(grid: Grid, rule: int, keys: Sequence[str]) -> Node:
    cells = ((key, column.tests[rule]) for key, column in zip(keys, grid.inputs, strict=True))
    tests: list[Node] = [Context(("?",), (Name((key,)),), tests.condition()) for key, tests in cells if tests]
    return joined("and", tests) if tests else Constant(True)


class _HitPolicy(FunctionValue):
    """A function of which rules match and of each rule's results. It gives the table's result."""

    def __init__(self, grid: Grid) -> None:
        at, outputs = grid.element.at, {fact.name: fact for fact in grid.outputs}
        results = dict.fromkeys(outputs, _COMPUTED_IF_NEEDED)
        rules = [Rule(str(number), (), results, Template(""), (), at) for number in range(len(grid.rules) + 1)]
        self._table = DmnTable(Heading("", at), grid.hit, outputs, rules[:-1], rules[-1] if grid.defaults else None)

    def __str__(self) -> str:
        outputs = (
            f"{name} {show(fact.values)}" if fact.values else name for name, fact in self._table.result_facts.items()
        )
        return f"table of {', '.join(outputs)}, hit {self._table.hit}"

    def call(self, arguments: Sequence[Any], names: Sequence[str] = ()) -> Value:
        matches, results = arguments
        numbers = [number for number, truth in enumerate(matches) if truth is True]
        mask = mask_of(numbers[:1] if self._table.stops_at_first else numbers, len(matches))
        rows = zip(self._table.all_rules, results, strict=True)
        try:
            outputs = self._table.conclude(_OneCall(mask, dict(rows), list(self._table.result_facts))).outputs
        except NoOutputsError as failure:
            if failure.status != "conflict":
                raise
            raise ExpressionError("the rules that match break the table's hit policy") from None
        assert isinstance(outputs, Mapping)
        return outputs[""]


class _OneCall:
    """The `Scope` of one call of a table."""

    def __init__(self, mask: int, results: Mapping[Rule, Sequence[FunctionValue]], outputs: Sequence[str]) -> None:
        self._mask, self._results, self._outputs = mask, results, outputs

    def match(self, decision: Decision) -> int:
        return self._mask

    def result(self, expression: Expression, output: Fact, rule: Rule) -> Value:
        return self._results[rule][self._outputs.index(output.name)].call(())

    def conclusion(self, decision: Decision) -> Conclusion:
        return decision.conclude(self)

    def require(self, outputs: Outputs) -> None:
        """Does nothing, because every result is an actual value."""
