"""Holds each fitted score against the stored customers: what it predicts, what happened, and who they now are."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from math import log
from typing import Any, NamedTuple

import numpy as np

from agents.analysis.learning.assessment import auc_of, by_rank
from agents.analysis.learning.sample import same_answer
from agents.analysis.significance import Rate, difference
from agents.analysis.simulation.populations import Member, column_reader, stored_customers
from datamgr.store import Store
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError
from engine.errors import InputError
from engine.evaluation.evaluator import Evaluation, output_of
from engine.experiments import arm_of
from engine.facts.values import spoken
from engine.rulebook import Fitted, Rulebook

MOST_WATCHED, FEWEST_WATCHED = 5000, 100
DRIFTED = 0.25
"""The population stability index above which a column has changed too much, by the trade's usual rule."""
_LEAST_SHARE = 0.001


class _Scored(NamedTuple):
    member: Member
    probability: float
    rules: Sequence[str]


def watch_scores(store: Store, rulebook: Rulebook, day: date) -> list[dict[str, Any]]:
    """Reports on each fitted score of the rulebook. Of very many customers, it takes an even sample."""
    watched = [(one, rulebook.decisions[one.decision]) for one in rulebook.notes.fitted if _is_whole(one, rulebook)]
    if not watched:
        return []
    members, cases = stored_customers(store, [rulebook], day)
    everybody = list(members)
    sample = everybody[:: len(everybody) // MOST_WATCHED + 1]

    def scored(decision: Decision, scorecard: Decision) -> Iterator[_Scored]:
        for member in sample:
            try:
                evaluation = Evaluation(rulebook.logic, cases(member.source, rulebook, [decision]))
                probability = output_of(evaluation.conclusion(decision).outputs, "probability")
            except (MissingFactError, NoOutputsError, InputError):
                continue
            if isinstance(probability, Decimal):
                yield _Scored(member, float(probability), [one.id for one in evaluation.conclusion(scorecard).rules])

    reports = []
    for fitted, decision in watched:
        scorecard = rulebook.decisions[decision.heading.reasons_from or ""]
        customers = list(scored(decision, scorecard))
        drift = _drift(fitted, scorecard, customers) if len(customers) >= FEWEST_WATCHED else []
        about = {"score": fitted.decision, "target": fitted.target, "customers": len(customers), "drift": drift}
        reports.append(about | _against_outcomes(fitted, rulebook, customers))
    return reports


def _is_whole(fitted: Fitted, rulebook: Rulebook) -> bool:
    decision = rulebook.decisions.get(fitted.decision)
    return decision is not None and decision.heading.reasons_from is not None


def _drift(fitted: Fitted, scorecard: Decision, customers: Sequence[_Scored]) -> list[dict[str, Any]]:
    """The stability of each column, the least stable first, with the band whose share has moved most."""
    counts = Counter(rule for one in customers for rule in one.rules)
    columns: dict[str, dict[str, tuple[float, float]]] = defaultdict(dict)
    for rule in (one for one in scorecard.rules if one.id in fitted.shares and one.conditions):
        fact, test, _ = rule.conditions[0]
        shares = float(fitted.shares[rule.id]), counts[rule.id] / len(customers)
        columns[spoken(fact.name.removeprefix(f"{fitted.decision}_"))][str(test)] = shares
    found = []
    for column, bands in columns.items():
        index = _stability_index(bands)
        band, (then, now) = max(bands.items(), key=lambda pair: pair[1][1] - pair[1][0])
        found.append(
            {"column": column, "index": index, "drifted": index > DRIFTED, "band": band, "then": then, "now": now}
        )
    return sorted(found, key=lambda one: one["index"], reverse=True)


def _stability_index(bands: Mapping[str, tuple[float, float]]) -> float:
    pairs = ((max(then, _LEAST_SHARE), max(now, _LEAST_SHARE)) for then, now in bands.values())
    return sum((now - then) * log(now / then) for then, now in pairs)


def _against_outcomes(fitted: Fitted, rulebook: Rulebook, customers: Sequence[_Scored]) -> dict[str, Any]:
    """Compares the predictions with the target's column, for the customers whose record has it."""
    answer_of = column_reader(rulebook, fitted.target)
    known = [(one, answer) for one in customers if (answer := answer_of(one.member))]
    if len(known) < FEWEST_WATCHED:
        return {"known": len(known), "fifths": [], "auc": None, "control": None}
    outcomes = np.array([same_answer(answer) == same_answer(fitted.outcome) for _, answer in known])
    predicted = np.array([one.probability for one, _ in known])
    is_control = np.array([arm_of(rulebook.settings.experiment, one.member.id) == "control" for one, _ in known])
    control, others = (Rate(int(own.sum()), len(own)) for own in (outcomes[is_control], outcomes[~is_control]))
    compared = {"share": control.share, "others": others.share, "customers": control.tries}
    return {
        "known": len(known),
        "fifths": [one._asdict() for one in by_rank(outcomes, predicted, 5)],
        "auc": auc_of(outcomes, predicted),
        "control": compared | difference(control, others) if control.tries else None,
    }
