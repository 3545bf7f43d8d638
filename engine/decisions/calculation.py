"""A calculation in steps. Each step is a table of one rule, so that later steps chain on it."""

from collections.abc import Sequence

from engine.decisions.decision import Conclusion, Decision, Heading, Scope
from engine.decisions.rule import Rule
from engine.decisions.table import Table
from engine.facts.values import Value


def step_name(decision: str, step: str) -> str:
    """The name by which later steps read a step. No rule file can spell it."""
    return f"{decision}/{step}"


class Calculation(Decision):
    def __init__(self, heading: Heading, steps: Sequence[Table]) -> None:
        self.heading, self.steps = heading, tuple(steps)
        self.outputs = {name: fact for step in steps for name, fact in step.outputs.items()}
        self.rules = tuple(step.rules[0] for step in steps)

    def conclude(self, scope: Scope) -> Conclusion:
        applied: list[Rule] = []
        outputs: dict[str, Value] = {}
        for step in self.steps:
            rules, values = scope.conclusion(step)
            assert not isinstance(values, tuple)
            outputs |= values
            applied += [rule for rule in rules if rule is not step.otherwise]
        return Conclusion(tuple(applied), outputs)


def tables_of(decision: Decision) -> Sequence[Table]:
    """The table itself, or the steps of a calculation."""
    if isinstance(decision, Calculation):
        return decision.steps
    assert isinstance(decision, Table)
    return (decision,)
