"""Lays out how one line of a premium was worked out: each factor, its cell and the running premium."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from decimal import Decimal

from engine.decisions.calculation import Calculation, step_name
from engine.decisions.decision import MissingFactError, NoOutputsError
from engine.decisions.rule import Rule
from engine.decisions.ruling import Working
from engine.evaluation.evaluator import Evaluation, output_of
from engine.facts.numbers import trimmed
from engine.facts.values import Value, show
from engine.judge import Judge
from engine.language.errors import ExpressionError
from engine.language.expression import Expression
from engine.language.operators import OPERATORS
from engine.pricing.product import Lines
from engine.reasons import cite, item_names


def worksheet(judge: Judge, lines: Lines, item: Evaluation) -> list[Working]:
    """Makes the rows for one item, from the steps up to the one that gives its premium."""
    decision = lines.decision
    outcome = judge.known(item, decision)
    is_calculation = isinstance(decision, Calculation)
    steps = {step_name(decision.name, name): value for name, value in outcome.outputs.items() if is_calculation}
    sheet = _Sheet(judge, item, item_names(decision, item)[1] or "Base premium", steps)
    wanted = list(decision.outputs)
    wanted = wanted[: wanted.index(lines.output) + 1] if is_calculation else [lines.output]
    rows: list[Working] = []
    before = None
    for rule, cited in zip(outcome.rules, cite(outcome.rules, item), strict=True):
        for output in (name for name in wanted if name in rule.results):
            rows += sheet.rows(rule, cited.because or output, output, outcome.outputs[output], before)
            before = step_name(decision.name, output)
    return rows


class _Sheet:
    def __init__(self, judge: Judge, item: Evaluation, line: str, steps: Mapping[str, Value]) -> None:
        self._judge, self._item, self._line, self._steps = judge, item, line, steps

    def rows(self, rule: Rule, step: str, output: str, result: Value, before: str | None) -> Iterator[Working]:
        """Yields a row for each operand of a step. One that starts from the step `before` carries its total on."""
        formula = rule.results[output]
        if not isinstance(formula, Expression):
            yield Working(self._line, step, output, "", result, self._cell(rule, output), result)
            return
        running: Value = None
        terms = formula.terms()
        for operator, term in terms:
            value = self._value(term)
            running = _applied(running, operator, value)
            if operator or len(terms) == 1 or self._only_name(term) != before or before is None:
                yield Working(self._line, step, term.text, operator, _tidy(value), self._source(term), _tidy(running))
        if running != result:
            yield Working(self._line, step, "rounded", "round", None, None, result)

    def _value(self, term: Expression) -> Value:
        with suppress(MissingFactError, NoOutputsError, ExpressionError):
            return term.run(self._lookup)
        return None

    def _lookup(self, name: str) -> Value:
        """Looks up a name. A decision may be settled although it lacks a fact, which plain evaluation cannot see."""
        if name in self._steps:
            return self._steps[name]
        link = self._judge.logic.links.get(name)
        if link and (outcome := self._judge.known(self._item, link.decision)).status == "decided":
            return output_of(outcome.outputs, link.output)
        return self._item.value(name)

    @staticmethod
    def _only_name(term: Expression) -> str | None:
        return term.reads[0] if term.is_a_name else None

    def _source(self, term: Expression) -> str | None:
        """The cell, or else the rule, that a factor comes from."""
        name = self._only_name(term)
        link = self._judge.logic.links.get(name or "")
        if link is None or name in self._steps:
            return None
        rules = [rule for rule in self._judge.known(self._item, link.decision).rules if link.output in rule.results]
        return self._cell(rules[0], link.output) if len(rules) == 1 else None

    def _cell(self, rule: Rule, output: str) -> str | None:
        """The cell of a rule's result. A rule that only passes on another decision's output leads on to that."""
        result, cell = rule.results[output], (rule.cells or {}).get(output)
        if isinstance(cell, tuple):
            with suppress(MissingFactError):
                return cell[1][show(self._item.value(cell[0]))]
            return rule.location
        return cell or (self._source(result) if isinstance(result, Expression) else None) or rule.location


def _applied(running: Value, operator: str, value: Value) -> Value:
    with suppress(ExpressionError):
        return OPERATORS[operator](running, value) if operator else value
    return None


def _tidy(value: Value) -> Value:
    return trimmed(value) if isinstance(value, Decimal) else value
