"""Measures a scorecard on rows that it was not fitted on."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

import numpy as np
from scipy.stats import mannwhitneyu
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import roc_auc_score, roc_curve

from agents.analysis.learning.bands import Banded, Numbers
from agents.analysis.learning.sample import Outcomes, Sample
from agents.analysis.learning.scorecard import Floats
from agents.analysis.significance import SIGNIFICANT
from engine.decisions.case import Case
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError
from engine.errors import InputError
from engine.evaluation.evaluator import Evaluation, output_of
from engine.rulebook import Rulebook


class Ranking(NamedTuple):
    """How well one way of scoring puts the rows with the outcome above the others."""

    name: str
    auc: float | None
    curve: Sequence[tuple[float, float]] = ()
    """Points of the ROC curve."""
    remark: str = ""


class Slice(NamedTuple):
    """What was predicted for some rows, and what happened."""

    name: str
    rows: int
    predicted: float
    observed: float
    auc: float | None = None


def ranking(name: str, outcomes: Outcomes, scores: Floats, remark: str = "") -> Ranking:
    false_alarms, hits, _ = roc_curve(outcomes, scores)
    shown = np.unique(np.linspace(0, len(hits) - 1, 80).astype(int))
    curve = list(zip(false_alarms[shown].tolist(), hits[shown].tolist(), strict=True))
    return Ranking(name, auc_of(outcomes, scores), curve, remark)


def auc_of(outcomes: Outcomes, scores: Floats) -> float | None:
    """None where all rows have the same outcome."""
    return float(roc_auc_score(outcomes, scores)) if 0 < outcomes.sum() < len(outcomes) else None


def beats_chance(outcomes: Outcomes, scores: Floats) -> bool:
    """Whether the rows with the outcome score higher than the others, by more than luck would give."""
    return bool(mannwhitneyu(scores[outcomes], scores[~outcomes], alternative="greater").pvalue < SIGNIFICANT)


def gradient_boosting(columns: Sequence[Banded], outcomes: Outcomes, training: Numbers, held_out: Numbers) -> Ranking:
    """What a model that nobody can read makes of the same columns."""

    def numbers(one: Banded) -> Floats:
        if one.is_ordered:
            return np.array([float(v) if isinstance(v, Decimal) else np.nan for v in one.column.values])
        return one.of_rows.astype(np.float64)

    table = np.column_stack(list(map(numbers, columns)))
    is_category = [not one.is_ordered for one in columns]
    # Shallow trees and small steps, since the defaults overfit a few thousand rows and would flatter the scorecard.
    settings = {"max_depth": 3, "learning_rate": 0.05, "max_iter": 400, "early_stopping": True, "random_state": 0}
    model = HistGradientBoostingClassifier(categorical_features=is_category, **settings)
    scores = model.fit(table[training], outcomes[training]).predict_proba(table[held_out])[:, 1]
    return ranking("Gradient boosting", outcomes[held_out], scores)


def todays_rule(rulebook: Rulebook, decision: Decision, sample: Sample, held_out: Numbers, day: date) -> Ranking:
    """Ranks the held-out rows by the last number that a decision of the workspace gives."""
    title = f"Today's rule, {decision.name}"
    output = next((name for name, fact in reversed(list(decision.outputs.items())) if fact.numeric), None)
    if output is None or decision.gives_list:
        raise InputError(f"{decision.name} gives no single number, so rows cannot be ranked by it.")
    declared = [column for column in sample.columns if column.is_declared]
    scores, lacking = {}, dict[str, None]()
    for row in held_out.tolist():
        facts = {one.fact.name: one.values[row] for one in declared if one.values[row] is not None}
        try:
            score = output_of(Evaluation(rulebook.logic, Case(facts, day)).conclusion(decision).outputs, output)
        except MissingFactError as missing:
            lacking |= dict.fromkeys(missing.facts)
        except NoOutputsError:
            continue
        else:
            scores[row] = float(score) if isinstance(score, Decimal) else 0
    outcomes = sample.outcomes[list(scores)]
    remark = f"It decides {len(scores):,} of the {len(held_out):,} rows." if len(scores) < len(held_out) else ""
    remark += f" It needs {', '.join(lacking)}." if lacking else ""
    if any(one.decision == decision.name for one in rulebook.notes.fitted):
        remark += " If it was fitted on these rows, its AUC is too high."
    if not 0 < outcomes.sum() < len(outcomes):
        return Ranking(title, None, remark=remark)
    return ranking(title, outcomes, np.array(list(scores.values())), remark)


def by_rank(outcomes: Outcomes, predicted: Floats, parts: int = 10) -> list[Slice]:
    """Cuts the rows into equal parts, from the highest prediction to the lowest."""
    order = np.argsort(-predicted, kind="stable")
    chunks = enumerate(np.array_split(order, parts), 1)
    return [Slice(str(n), len(rows), float(predicted[rows].mean()), float(outcomes[rows].mean())) for n, rows in chunks]


def by_group(groups: Sequence[str], outcomes: Outcomes, predicted: Floats) -> Iterator[Slice]:
    labels = np.array(groups)
    for group in sorted(set(groups)):
        own, scores = outcomes[labels == group], predicted[labels == group]
        yield Slice(group, len(own), float(scores.mean()), float(own.mean()), auc_of(own, scores))
