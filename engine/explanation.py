"""Why the other rules did not fire, and what single change of a fact would give other outputs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from engine.decisions.calculation import Calculation
from engine.decisions.case import Case
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError
from engine.decisions.evaluation import Evaluation
from engine.decisions.logic import Logic
from engine.decisions.rule import Rule
from engine.decisions.ruling import Outputs, Ruling
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.steps import shifted
from engine.facts.values import Json, Value, to_json
from engine.unknowns.solver import Solver

MOST_TRIED = 2000
"""Values tried for one fact, nearest first."""


class FailedTest(NamedTuple):
    fact: str
    test: str
    value: Value


class NotFired(NamedTuple):
    rule: str
    location: str
    failed: tuple[FailedTest, ...]
    """Empty where the rule lost to another, or waits on a missing fact."""


class Change(NamedTuple):
    fact: str
    to: Value
    outputs: Outputs | None


class Explanation(NamedTuple):
    not_fired: tuple[NotFired, ...]
    changes: tuple[Change, ...]
    """The nearest change of each fact that has one, the smallest first."""

    def to_json(self) -> dict[str, Json]:
        changes = [to_json(change._asdict()) for change in self.changes]
        return {
            "not_fired": [
                {"rule": rule, "location": location, "failed": [to_json(test._asdict()) for test in failed]}
                for rule, location, failed in self.not_fired
            ],
            "would_change": changes[0] if changes else None,
            "other_changes": changes[1:],
        }


def explain(
    logic: Logic, decisions: Sequence[Decision], case: Case, ruling: Ruling, rule: Callable[[Case], Ruling]
) -> Explanation:
    """`decisions` are the one that was decided, or those of a product. `rule` makes the ruling for another case."""
    evaluation = Evaluation(logic, case)
    fired = {(cited.rule, cited.location) for part in (ruling, *ruling.steps) for cited in part.fired}
    others = (r for decision in decisions for r in decision.rules if (r.id, r.location) not in fired)
    not_fired = tuple(NotFired(r.id, r.location, tuple(_failed(r, evaluation))) for r in others)

    cuts = Solver(evaluation, decisions, 0).cuts
    computes = any(isinstance(d, Calculation) or any(r.formulas for r in d.rules) for d in decisions)
    found = []
    for name in logic.inputs(name for decision in decisions for name in decision.reads):
        if name in ruling.facts and ruling.status != "needs_facts":
            fact, value = logic.facts[name], ruling.facts[name]
            tried = _alternatives(fact, value, cuts.get(name, ()), nudge=computes or name not in cuts)
            found += _nearest(name, tried, case, ruling, rule)
    return Explanation(not_fired, tuple(change for _, change in sorted(found, key=lambda pair: pair[0])))


def _failed(rule: Rule, evaluation: Evaluation) -> Iterator[FailedTest]:
    for condition in rule.conditions:
        with suppress(MissingFactError, NoOutputsError):
            if not evaluation.passes(condition):
                name = condition.fact.name
                yield FailedTest(name.rpartition("/")[2], str(condition.test), evaluation.value(name))


def _alternatives(fact: Fact, value: Any, cuts: Any, *, nudge: bool) -> list[tuple[Decimal, Value]]:
    """Other values, each with a distance that can be compared across facts: a share of the size, or 1."""
    others: list[Any] = [*fact.values, *cuts, *([True, False] if fact.type == "boolean" else [])]
    if fact.many:
        lists = [tuple(v for v in value if v != other) if other in value else (*value, other) for other in others]
        return [(Decimal(1), items) for items in dict.fromkeys(lists) if _allowed(fact, items)]
    if not fact.ordered or value is None:
        return [(Decimal(1), other) for other in dict.fromkeys(others) if other != value and _allowed(fact, other)]
    fine = Decimal(1) if fact.type == "integer" else Decimal("0.01")
    edges = {cut if fact.type != "integer" else round(cut, 0) for cut in cuts if cut is not None}
    near = edges | {shifted(edge, way, fine) for edge in edges for way in (1, -1)}
    near |= {shifted(value, way, Decimal(1)) for way in (1, -1) if nudge}
    return sorted((_distance(value, other), other) for other in near if other != value and _allowed(fact, other))


def _distance(value: Any, other: Any) -> Decimal:
    if isinstance(value, date):
        days: int = abs((other - value).days)
        return Decimal(days) / (days + 365)
    return Decimal(abs(other - value) / (abs(other - value) + abs(value) + 1))


def _allowed(fact: Fact, value: Value) -> bool:
    with suppress(InputError):
        fact.read(value)
        return True
    return False


def _nearest(
    name: str, tried: list[tuple[Decimal, Value]], case: Case, ruling: Ruling, rule: Callable[[Case], Ruling]
) -> list[tuple[Decimal, Change]]:
    """Prefers a change that makes other rules fire to one that only moves a computed amount."""
    computed: list[tuple[Decimal, Change]] = []
    for distance, value in tried[:MOST_TRIED]:
        other = rule(Case({**case.facts, name: value}, case.as_of, None, case.records))
        if other.status == "decided" and other.outputs != ruling.outputs:
            if _fired(other) != _fired(ruling):
                return [(distance, Change(name, value, other.outputs))]
            computed = computed or [(distance + 1, Change(name, value, other.outputs))]
    return computed


def _fired(ruling: Ruling) -> Mapping[str, list[str]]:
    return {part.decision: [cited.rule for cited in part.fired] for part in (ruling, *ruling.steps)}
