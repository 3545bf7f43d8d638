"""Fits an additive scorecard: a logistic regression on bands, which are merged until few and distinct ones remain."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import exp, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from agents.analysis.learning.bands import FEWEST_IN_A_BAND, Band, Banded, Numbers
from agents.analysis.learning.sample import Outcomes

Floats = NDArray[np.float64]
MOST_ROWS, MOST_BANDS, MOST_CANDIDATES = 60, 7, 40
POINTS_TO_DOUBLE = 20
"""The number of points that doubles the odds."""
_DISTINCT = 3.0
"""The Wald statistic above which two bands are kept apart. Chance alone exceeds it one time in twelve."""
_AGAINST_THE_TREND = 5.0
"""How many times that evidence it takes to keep a step that goes against its column's trend."""


class Scored(NamedTuple):
    """One column of a scorecard."""

    banded: Banded
    points: Numbers
    """The points of each band. The average training row gets none."""
    shares: Floats
    """The share of the training rows in each band."""

    @property
    def rows(self) -> Iterator[tuple[Band, int, float]]:
        return zip(self.banded.bands, self.points.tolist(), self.shares.tolist(), strict=True)

    @property
    def weight(self) -> float:
        """How many points, up or down, the column gives the average row."""
        return float(np.abs(self.points) @ self.shares)


class Scorecard(NamedTuple):
    columns: Sequence[Scored]
    """The weightiest first."""
    base_odds: float
    """The odds at no points."""

    def points(self, rows: Numbers) -> Numbers:
        return sum((one.points[one.banded.of_rows[rows]] for one in self.columns), np.zeros_like(rows))

    def probabilities(self, rows: Numbers) -> Floats:
        odds = self.base_odds * 2 ** (self.points(rows) / POINTS_TO_DOUBLE)
        return np.asarray(odds / (1 + odds))


def fit_scorecard(columns: Sequence[Banded], outcomes: Outcomes, training: Numbers) -> Scorecard:
    """Fits on the training rows. The scorecard has no columns if none predicts better than chance."""
    columns = sorted(columns, key=lambda one: -_evidence(one.of_rows[training], outcomes[training]))[:MOST_CANDIDATES]
    while columns:
        regression = _Regression(columns, outcomes, training)
        merged = regression.merged()
        if _size(merged) == _size(columns):
            return regression.scorecard()
        columns = merged
    return Scorecard([], 1)


def _size(columns: Sequence[Banded]) -> int:
    return sum(len(one.bands) for one in columns)


def _evidence(bands: Numbers, outcomes: Outcomes) -> float:
    """Pearson's chi-square of a column by itself, less what chance would give it."""
    rows, hits, rate = np.bincount(bands), np.bincount(bands, outcomes), outcomes.mean()
    return float(((hits - rows * rate) ** 2 / np.maximum(rows * rate * (1 - rate), 1e-9)).sum() - len(rows))


class _Step(NamedTuple):
    """Two neighbouring groups of one column's bands, and the evidence that they differ."""

    evidence: float
    column: int
    one: list[int]
    other: list[int]


class _Regression:
    """One fit, with a weight for every band.

    Merging two bands forces their weights to be equal. What that does to all the other weights follows from their
    covariance, so many merges can be tried in turn without fitting again.
    """

    def __init__(self, columns: Sequence[Banded], outcomes: Outcomes, training: Numbers) -> None:
        self._columns = columns
        self._starts = np.cumsum([0, *(len(one.bands) for one in columns)])
        places = np.column_stack([one.of_rows[training] for one in columns]) + self._starts[:-1]
        ends = np.arange(0, places.size + 1, len(columns))
        design = csr_matrix((np.ones(places.size), places.ravel(), ends), shape=(len(training), self._starts[-1]))
        model = LogisticRegression(solver="newton-cholesky").fit(design, outcomes[training])
        chances = model.predict_proba(design)[:, 1]
        information = (design.T @ design.multiply((chances * (1 - chances))[:, None])).toarray()
        self._covariance = np.linalg.inv(information + np.eye(len(information)) / model.C)
        self._weights, self._intercept = model.coef_[0].copy(), float(model.intercept_[0])
        self._counts = np.bincount(places.ravel(), minlength=self._starts[-1])
        self._groups = [[[band] for band in range(start, end - 1)] for start, end in pairwise(self._starts)]

    def scorecard(self) -> Scorecard:
        scored, log_odds = [], self._intercept
        for banded, (start, end) in zip(self._columns, pairwise(self._starts), strict=True):
            counts, weights = self._counts[start:end], self._weights[start:end]
            shares = counts / counts.sum()
            log_odds += (average := weights @ shares)
            # Too few rows say nothing of their band, so it counts as average.
            centred = np.where(counts >= FEWEST_IN_A_BAND, weights - average, 0)
            scored.append(Scored(banded, np.rint(centred * POINTS_TO_DOUBLE / log(2)).astype(np.intp), shares))
        return Scorecard(sorted(scored, key=lambda one: -one.weight), float(f"{exp(log_odds):.4g}"))

    def merged(self) -> list[Banded]:
        """The columns after merging the least different bands, one pair at a time, less those left with one band."""
        while step := self._next_merge():
            self._merge(step)
        kept = (number for number in range(len(self._columns)) if self._is_kept(number))
        return [
            self._columns[n].regrouped([[b - self._starts[n] for b in one] for one in self._groups[n]]) for n in kept
        ]

    def _is_kept(self, column: int) -> bool:
        """Whether a column has several bands, or its being empty tells something."""
        groups, missing = self._groups[column], self._starts[column + 1] - 1
        is_often_empty = min(self._counts[missing], self._counts[groups[0]].sum()) >= FEWEST_IN_A_BAND
        return len(groups) > 1 or (is_often_empty and self._wald(groups[0][0], missing) > 3 * _DISTINCT)

    def _next_merge(self) -> _Step | None:
        kept = [number for number in range(len(self._columns)) if self._is_kept(number)]
        steps = sorted(step for number in kept for step in self._steps(number))
        is_too_long = sum(len(self._groups[number]) + 1 for number in kept) > MOST_ROWS
        due = (one for one in steps if is_too_long or one.evidence < _DISTINCT or self._has_too_many(one.column))
        return next(due, None)

    def _has_too_many(self, column: int) -> bool:
        return len(self._groups[column]) > MOST_BANDS

    def _steps(self, column: int) -> Iterator[_Step]:
        groups, weights = self._groups[column], self._weights
        if not self._columns[column].is_ordered:
            groups.sort(key=lambda group: weights[group[0]])
        sizes = np.array([self._counts[group].sum() for group in groups])
        positions = np.arange(len(groups))
        trend = (sizes * (positions - positions @ sizes / max(sizes.sum(), 1))) @ [weights[one[0]] for one in groups]
        for place, (one, other) in enumerate(pairwise(groups)):
            evidence = self._wald(one[0], other[0]) if min(sizes[place : place + 2]) >= FEWEST_IN_A_BAND else 0
            is_against = (weights[other[0]] - weights[one[0]]) * trend < 0
            yield _Step(evidence / _AGAINST_THE_TREND if is_against else evidence, column, one, other)

    def _wald(self, one: int, other: int) -> float:
        between = self._covariance
        variance = between[one, one] + between[other, other] - 2 * between[one, other]
        return float((self._weights[one] - self._weights[other]) ** 2 / variance)

    def _merge(self, step: _Step) -> None:
        one, other = step.one[0], step.other[0]
        pull = self._covariance[:, one] - self._covariance[:, other]
        variance = pull[one] - pull[other]
        self._weights -= pull * (self._weights[one] - self._weights[other]) / variance
        self._covariance -= np.outer(pull, pull) / variance
        self._groups[step.column].remove(step.other)
        step.one.extend(step.other)
