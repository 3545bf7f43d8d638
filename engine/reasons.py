"""Cites the rules behind a ruling, each with its reason filled in for the case or the item that it fired for."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from engine.decisions.calculation import Calculation
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError
from engine.decisions.hit import Hit
from engine.decisions.rule import Rule
from engine.decisions.ruling import Citation, Line, Reason, Ruling, Status
from engine.decisions.table import Table
from engine.evaluation.evaluator import Evaluation
from engine.evaluation.items import place_names
from engine.facts.places import At
from engine.facts.values import Value, show, spoken
from engine.language.errors import ExpressionError
from engine.language.expression import Expression
from engine.unknowns.needs import PartialEvaluation

MOST_MAIN_REASONS = 3


class Reasons(NamedTuple):
    """The fields of a `Ruling` that tell how it came about."""

    fired: tuple[Citation, ...]
    candidates: tuple[Citation, ...]
    stand_ins: tuple[Citation, ...]
    lines: tuple[Line, ...]
    items: tuple[str, ...]


def reasons_for(decision: Decision, status: Status, items: Sequence[tuple[Evaluation, PartialEvaluation]]) -> Reasons:
    """Gathers the reasons of each item. A decision without `for_each` has the whole case as its one item."""
    if status == "decided" and len(items) == 1 and isinstance(decision, Table):
        evaluation, partial = items[0]
        if not (evaluation.place or partial.stand_ins or partial.candidates):  # The commonest case, by a shorter way.
            return Reasons(tuple(cite(partial.outcome.rules, evaluation)), (), (), (), ("",))
    fired: list[Citation] = []
    candidates: list[Citation] = []
    stand_ins: list[Citation] = []
    lines: list[Line] = []
    names = []
    has_lines = isinstance(decision, Calculation) and not decision.heading.foreign
    for evaluation, partial in items:
        outcome = partial.outcome
        if status != "decided" and outcome.status == "decided":
            continue
        name, label = item_names(decision, evaluation)
        names.append(name)
        rules = _own_referrals(decision, outcome.rules) if status == "no_rule" else outcome.rules
        cited = cite(rules, evaluation, name)
        (fired if status in ("decided", "no_rule") else candidates).extend(cited)
        candidates += cite(partial.candidates, evaluation, name)
        stand_ins += cite(partial.stand_ins, evaluation, name) or cited
        if has_lines and status == "decided":
            lines += (
                Line("step", labelled(label, step.because), outcome.outputs[step.rule], step.rule, name or None)
                for step in cited
            )
    is_open = any(partial.stand_ins for _, partial in items)
    return Reasons(tuple(fired), tuple(candidates), tuple(stand_ins) if is_open else (), tuple(lines), tuple(names))


def _own_referrals(decision: Decision, rules: Sequence[Rule]) -> list[Rule]:
    """The rules by which this decision refers a case. Those of a chained decision are cited in its own ruling."""
    return [rule for rule in rules if rule in decision.all_rules]


def item_names(decision: Decision, evaluation: Evaluation) -> tuple[str, str]:
    """Names an item for a program and for a person. One that only stands in for the case's facts has no label."""
    if not evaluation.place:
        return "", ""
    facts, order = evaluation.logic.facts, decision.heading.each
    real = tuple(pair for pair in evaluation.place if pair[0] not in evaluation.stand_ins)
    return place_names(facts, evaluation.place, order)[0], place_names(facts, real, order)[1]


def labelled(item: str, words: str) -> str:
    return f"{item}: {words}" if item else words


def cite(rules: Iterable[Rule], evaluation: Evaluation, item: str = "") -> list[Citation]:
    return [Citation(rule.id, _because(rule, evaluation), rule.source, rule.location, item or None) for rule in rules]


def _because(rule: Rule, evaluation: Evaluation) -> str:
    if not rule.because.parts:
        return rule.because.text or rule.refers or ""

    def value(name: str) -> Value:
        """Looks up a name in the rule's reason, where the name of an output stands for this rule's result."""
        if name in rule.results:
            result = rule.results[name]
            return result.run(evaluation.value) if isinstance(result, Expression) else result
        if type(name) is not At and name not in evaluation.logic.facts:
            raise MissingFactError(name)
        return evaluation.value(name)

    def shown(expression: Expression) -> str:
        try:
            return show(expression.run(value))
        except (MissingFactError, NoOutputsError, ExpressionError):
            return f"the {spoken(expression.text.rpartition('.')[2])}"

    return rule.because.fill(shown) or rule.refers or ""


def is_scorecard(decision: Decision) -> bool:
    """Whether a decision adds up the points of the rows that match."""
    return isinstance(decision, Table) and decision.hit is Hit.SUM and len(decision.outputs) == 1


def main_reasons(scorecard: Decision, ruling: Ruling) -> tuple[Reason, ...]:
    """The rows of a scorecard that moved a ruling's score most, up or down."""
    points = {rule.id: next(iter(rule.results.values()), None) for rule in scorecard.rules}
    fired = (cited for step in ruling.steps if step.decision == scorecard.name for cited in step.fired)
    reasons = [Reason(one, p) for one in fired if isinstance(p := points.get(one.rule), Decimal) and p]
    return tuple(sorted(reasons, key=lambda reason: -abs(reason.points))[:MOST_MAIN_REASONS])
