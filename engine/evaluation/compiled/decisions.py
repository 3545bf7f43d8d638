"""Compiles tables and calculations into functions of a frame."""

from collections.abc import Callable, Mapping
from typing import Any

from engine.decisions.calculation import Calculation
from engine.decisions.decision import Conclusion, Decision, NoOutputsError
from engine.decisions.index import Column, numbers_in
from engine.decisions.rule import Rule
from engine.decisions.ruling import Outputs
from engine.decisions.table import Gate, Table
from engine.evaluation.compiled.frames import Frame, NeedsFullEvaluationError
from engine.evaluation.compiled.tree import Compute, Leaf, Values, tree_of
from engine.evaluation.evaluator import output_of, passes
from engine.facts.fact import Fact
from engine.facts.values import Value
from engine.language.expression import Expression

CanWait = Callable[[str], bool]


def in_steps(calculation: Calculation, plan: Mapping[str, Compute]) -> Compute:
    """Compiles what gives the outputs of a calculation. `plan` has what works out each step."""
    steps = [(step.rules[0].id, step.name, plan[step.name]) for step in calculation.steps]

    def calculate(frame: Frame) -> Outputs:
        outputs = {}
        for output, name, compute in steps:
            outputs[output] = frame[name] = frame[name] if name in frame else compute(frame)
        return outputs

    return calculate


def by_table(table: Table, can_wait: CanWait, output: str | None = None) -> Compute:
    """Compiles what gives the outputs of a table. Given its only `output`, it gives that value and makes no mapping."""
    if not table.gates:
        _, compute, constant = _leaf(table, 1 if table.stops_at_first else table.every_rule, output)
        return compute or (lambda _: constant)
    return tree_of(table, lambda mask: _leaf(table, mask, output), can_wait)


def accepted_by(gate: Gate) -> Compute:
    """Compiles what gives the mask of the rules that a gate lets through. In -1, every bit is set."""
    if isinstance(gate, Column):
        return lambda frame: gate.mask(frame[gate.fact.name])
    condition, refused = gate.condition, ~gate.tested

    def accepted(frame: Frame) -> int:
        holds = passes(condition, frame[condition.fact.name], lambda bound: bound.run(frame.__getitem__))
        return -1 if holds else refused

    return accepted


def formula(expression: Expression, into: Fact) -> Compute:
    """Compiles what computes an expression, and checks its value against the fact that it is for."""
    run, read = expression.run, into.quick_read
    if into.type == "any":
        return lambda frame: run(frame.__getitem__)
    return lambda frame: read(run(frame.__getitem__))


def give_up(_: Values) -> None:
    raise NeedsFullEvaluationError


def _leaf(table: Table, mask: int, output: str | None) -> Leaf:
    def resolved(values: Values) -> Any:
        outputs = table.resolve(mask, _Computing(values)).outputs
        return output_of(outputs, output) if output else outputs

    rules = [table.rules[number] for number in numbers_in(mask)] or table.all_rules[len(table.rules) :]
    if not any(rule.formulas for rule in rules):
        try:
            return None, None, resolved({})
        except NoOutputsError:
            return None, give_up, None
    if type(table) is Table and table.hit.single and len(rules) == 1:
        return None, _results(rules[0], table.outputs, output), None
    return None, resolved, None


def _results(rule: Rule, outputs: Mapping[str, Fact], output: str | None) -> Compute:
    formulas = [
        (name, formula(one, outputs[name])) for name, one in rule.results.items() if isinstance(one, Expression)
    ]
    if output:
        return formulas[0][1]
    constants: dict[str, Any] = dict(rule.results)

    def results(frame: Frame) -> Outputs:
        found = constants.copy()
        for name, compute in formulas:
            found[name] = compute(frame)
        return found

    return results


class _Computing:
    """The `Scope` in which a table applies its hit policy to rules that are known to match."""

    def __init__(self, values: Values) -> None:
        self._lookup = values.__getitem__

    def result(self, expression: Expression, output: Fact, rule: Rule) -> Value:
        value = expression.run(self._lookup)
        return value if output.type == "any" else output.quick_read(value)

    def require(self, outputs: Outputs) -> None:
        """Does nothing, because every output is an actual value."""

    def match(self, decision: Decision) -> int:
        raise NeedsFullEvaluationError

    def conclusion(self, decision: Decision) -> Conclusion:
        raise NeedsFullEvaluationError
