"""Why the other rules did not fire, and what single change of a fact would give other outputs."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from engine.decisions.case import Case
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError
from engine.decisions.rule import Rule
from engine.decisions.ruling import Ruling
from engine.evaluation.evaluator import Evaluation
from engine.evaluation.logic import Logic
from engine.facts.values import Json, Value, to_json
from engine.pricing.product import Product
from engine.reasons import item_names
from engine.unknowns.changes import Alternative, nearest_changes

MOST_EXPLAINED = 2000
"""The most pairs of a rule and an item that are explained, so only the first items of a very long list are."""


class FailedTest(NamedTuple):
    fact: str
    test: str
    value: Value


class NotFired(NamedTuple):
    rule: str
    location: str
    failed: tuple[FailedTest, ...]
    """The rule's tests that failed. There are none where it lost to another rule, or waits on a missing fact."""
    item: str | None = None


class Explanation(NamedTuple):
    not_fired: tuple[NotFired, ...]
    changes: tuple[Alternative, ...]
    """The nearest change of each fact that has one, the smallest first."""

    def to_json(self) -> dict[str, Json]:
        changes = [to_json(change._asdict()) for change in self.changes]
        return {
            "not_fired": [
                {"rule": rule, "location": location, "failed": [to_json(test._asdict()) for test in failed]}
                | ({"item": item} if item else {})
                for rule, location, failed, item in self.not_fired
            ],
            "would_change": changes[0] if changes else None,
            "other_changes": changes[1:],
        }


def explain(
    logic: Logic, asked: Decision | Product, case: Case, ruling: Ruling, rule: Callable[[Case], Ruling]
) -> Explanation:
    """Explains a ruling by the rules that did not fire, and the nearest changes that give other outputs.

    `rule` is called to make the ruling for each changed case.
    """
    decisions, tariffs = ([asked], []) if isinstance(asked, Decision) else (asked.decisions, asked.tariffs)
    priced_at: dict[str, set[Value]] = {}
    for tariff in tariffs:
        for name, cuts in tariff.cuts().items():
            priced_at.setdefault(name, set()).update(cuts)
    whole = Evaluation(logic, case)
    fired = {(cited.rule, cited.location, cited.item) for part in (ruling, *ruling.steps) for cited in part.fired}
    not_fired = tuple(
        NotFired(other.id, other.location, tuple(_failed(other, evaluation)), item)
        for decision in decisions
        if not decision.name.endswith("/eligibility")
        for evaluation, item in _items(whole, decision)
        for other in decision.rules
        if (other.id, other.location, item) not in fired
    )
    return Explanation(not_fired, nearest_changes(logic, decisions, priced_at, case, ruling, rule))


def _items(whole: Evaluation, decision: Decision) -> Iterator[tuple[Evaluation, str | None]]:
    """Yields the first items that a decision is made for, with their names, or else the whole case."""
    with suppress(MissingFactError, NoOutputsError):
        for item in whole.each(decision.heading.each)[: max(MOST_EXPLAINED // len(decision.all_rules), 1)]:
            yield item, item_names(decision, item)[0] or None


def _failed(rule: Rule, evaluation: Evaluation) -> Iterator[FailedTest]:
    for condition in rule.conditions:
        with suppress(MissingFactError, NoOutputsError):
            if not evaluation.passes(condition):
                name = condition.fact.name
                placed = evaluation.placed(name)
                shown = placed if placed != name and "/" not in name else condition.fact.written
                yield FailedTest(shown, str(condition.test), evaluation.value(name))
