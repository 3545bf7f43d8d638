"""Estimates how often each offer is accepted, by segment, from the outcomes that were posted."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from scipy.stats import chi2_contingency

from agents.analysis.significance import SIGNIFICANT, Rate
from agents.tools.rulings.logged_case import logged_case
from agents.tools.rulings.outcomes import KINDS
from agents.tools.rulings.ruling import today
from datamgr.log.rulings import Logged
from datamgr.store import Store
from engine.actions import NEXT_BEST_ACTION, is_offer
from engine.decisions.decision import MissingFactError, NoOutputsError
from engine.errors import InputError, NotFoundError, nearest
from engine.evaluation.evaluator import Evaluation
from engine.facts.fact import Fact
from engine.facts.values import Value, fold, show
from engine.rulebook import Rulebook

FEWEST_OFFERS = 20
_PRIOR_OFFERS = 10
"""A segment's rate is drawn toward its rule's overall rate as if by this many offers, so that a thin one is steady."""


class Offered(NamedTuple):
    """One offer that was made."""

    rule: str
    action: str
    segment: Value
    propensity: float
    """The propensity that the rule gave it."""
    answer: str | None


class Acceptance(NamedTuple):
    """What became of the offers of one rule."""

    rule: str
    action: str
    overall: Rate
    by_segment: Mapping[Value, Rate]
    """The offers whose segment is not known are under None."""
    predicted: Mapping[Value, float]
    """For each segment, the average propensity with which its offers were made."""
    answers: int

    @property
    def is_enough(self) -> bool:
        """Whether there are offers enough to learn from. With no answer at all, the CRM is not posting them."""
        return self.overall.tries >= FEWEST_OFFERS and self.answers > 0

    def rows(self) -> Iterator[Mapping[str, object]]:
        """What was predicted and observed in each segment, as JSON."""
        for segment, rate in self.by_segment.items():
            low, high = rate.interval
            named = {"rule": self.rule, "action": self.action, "segment": None if segment is None else show(segment)}
            counts = {"offered": rate.tries, "accepted": rate.hits}
            yield {
                **named,
                **counts,
                "predicted": self.predicted[segment],
                "observed": rate.share,
                "low": low,
                "high": high,
            }

    @property
    def estimate(self) -> Decimal:
        """Laplace's estimate, which is never 0 or 1."""
        return _in_percent((self.overall.hits + 1) / (self.overall.tries + 2))

    @property
    def estimates_by_segment(self) -> dict[Value, Decimal]:
        """An estimate for each segment, or none if the segments differ by no more than chance."""
        rates = {segment: rate for segment, rate in self.by_segment.items() if segment is not None}
        table = [[rate.hits, rate.tries - rate.hits] for rate in rates.values()]
        if (
            len(table) < 2
            or not all(map(any, zip(*table, strict=True)))
            or chi2_contingency(table).pvalue > SIGNIFICANT
        ):
            return {}
        prior = _PRIOR_OFFERS * self.overall.share
        return {name: _in_percent((one.hits + prior) / (one.tries + _PRIOR_OFFERS)) for name, one in rates.items()}


def _in_percent(share: float) -> Decimal:
    return max(Decimal(f"{share * 100:.1f}"), Decimal("0.1"))


def segment_fact(rulebook: Rulebook, wanted: str | None) -> Fact | None:
    """The choice to estimate by: the wanted one, or else one that the actions read and that plays the role."""
    facts, reads = rulebook.logic.facts, rulebook.decision(NEXT_BEST_ACTION).reads
    choices = [name for name, one in facts.items() if one.type in ("choice", "boolean") and not one.many]
    if wanted is None:
        fitting = (one for one in reads if rulebook.settings.roles.is_in("segment", one.rpartition(".")[2]))
        return next((facts[name] for name in fitting if name in choices), None)
    named = [name for name in choices if fold(wanted) in (fold(name), fold(name.rpartition(".")[2]))]
    usable = [name for name in named if name in rulebook.vocabulary or name in rulebook.logic.links]
    if not usable:
        raise InputError(f'"{wanted[:60]}" is no choice and no yes-or-no fact.{nearest(wanted, choices)}')
    return facts[usable[0]]


def a_year_ago(rulebook: Rulebook) -> date:
    """The day from which outcomes count, unless the analyst names another."""
    return today(rulebook) - timedelta(365)


def acceptance(store: Store, rulebook: Rulebook, segment: Fact | None, since: date) -> list[Acceptance]:
    by_rule: dict[tuple[str, str], list[Offered]] = defaultdict(list)
    for one in _offers(store, rulebook, segment, since):
        by_rule[one.rule, one.action].append(one)
    return [_summed_up(rule, action, offers) for (rule, action), offers in sorted(by_rule.items())]


def _summed_up(rule: str, action: str, offers: Iterable[Offered]) -> Acceptance:
    overall, answers = Rate(), 0
    rates, propensities = defaultdict[Value, Rate](Rate), defaultdict[Value, float](float)
    for one in sorted(offers, key=lambda one: str(one.segment)):
        overall = overall.plus(one.answer == "accepted")
        rates[one.segment] = rates[one.segment].plus(one.answer == "accepted")
        propensities[one.segment] += one.propensity
        answers += one.answer is not None
    predicted = {segment: total / rates[segment].tries for segment, total in propensities.items()}
    return Acceptance(rule, action, overall, rates, predicted, answers)


def _offers(store: Store, rulebook: Rulebook, segment: Fact | None, since: date) -> Iterator[Offered]:
    answers: dict[str, dict[str, str | None]] = defaultdict(dict)
    for event in store.records.events_since(since, KINDS):
        of_ruling, action = answers[event.columns.get("ruling_id", "")], event.columns.get("action", "")
        of_ruling[action] = of_ruling.get(action) if event.kind == "offered" else event.kind
    for ruling_id, of_ruling in answers.items():
        with suppress(NotFoundError):  # An imported event has no ruling, and a customer's may have been erased.
            logged = store.rulings.get(ruling_id)
            its_segment = _segment_of(logged, rulebook, segment) if segment else None
            for action, (rule, propensity) in _offers_proposed(logged).items():
                if action in of_ruling:
                    yield Offered(rule, action, its_segment, propensity, of_ruling[action])


def _offers_proposed(logged: Logged) -> dict[str, tuple[str, float]]:
    """For each offer in a logged ruling, the first rule that proposed it and the propensity that it gave."""
    ruling = logged.to_json()
    results = ruling.get("outputs") if logged.decision == NEXT_BEST_ACTION else None
    if not results or len(results) != len(ruling["fired"]):
        return {}
    return {
        result["action"]: (cited["rule"], float(result["propensity"]))
        for result, cited in reversed(list(zip(results, ruling["fired"], strict=True)))
        if is_offer(result)
    }


def _segment_of(logged: Logged, rulebook: Rulebook, segment: Fact) -> Value:
    """The segment that these rules give the case as it was when the offer was made."""
    with suppress(MissingFactError, NoOutputsError, InputError):
        return Evaluation(rulebook.logic, logged_case(logged).case).value(segment.name)
    return None
