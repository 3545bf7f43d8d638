"""Fits a score on a whole sample. To measure it, fits another on three quarters, and tries that on the rest."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

import numpy as np
from sklearn.model_selection import train_test_split

from agents.analysis.learning import assessment
from agents.analysis.learning.assessment import Ranking, Slice
from agents.analysis.learning.bands import Banded, Numbers, in_fine_bands
from agents.analysis.learning.sample import Sample
from agents.analysis.learning.scorecard import Scorecard, fit_scorecard
from agents.analysis.learning.screening import LeftOut, is_protected, objection
from engine.decisions.decision import Decision
from engine.errors import InputError, nearest
from engine.facts.values import fold
from engine.rulebook import Rulebook


class Choices(NamedTuple):
    """What an analyst may say about the columns of a fit. Each is named by its header."""

    include: Collection[str] = ()
    exclude: Collection[str] = ()
    by: Collection[str] = ()
    """The columns to report by, besides the protected ones."""


class Fit(NamedTuple):
    sample: Sample
    scorecard: Scorecard
    left_out: Sequence[LeftOut]
    held_out: int
    """The number of rows on which the rest is measured."""
    rankings: Sequence[Ranking]
    """The scorecard's first, and then those of its peers."""
    tenths: Sequence[Slice]
    groups: Mapping[str, Sequence[Slice]]


def fit(sample: Sample, rulebook: Rulebook, choices: Choices, against: Decision | None, day: date) -> Fit:
    headers = {fold(column.header): column.header for column in sample.columns}
    for header in (one for listed in choices for one in listed if fold(one) not in headers):
        raise InputError(f'No column of {sample.title} is called "{header[:60]}".{nearest(header, headers.values())}')
    included, excluded, by = ({fold(header) for header in listed} for listed in choices)
    outcomes, roles, every_row = sample.outcomes, rulebook.settings.roles, np.arange(len(sample.outcomes))
    banded = [in_fine_bands(column, every_row) for column in sample.columns]
    offered = [one for one in banded if fold(one.column.header) not in excluded]
    objections = [objection(one, outcomes, roles, included) for one in offered]
    candidates = [one for one, objected in zip(offered, objections, strict=True) if not objected]
    distinct = _without_copies(candidates)
    scorecard = fit_scorecard(distinct, outcomes, every_row)

    training, held_out = train_test_split(every_row, test_size=0.25, stratify=outcomes, random_state=0)
    trial_bands = [in_fine_bands(one.column, training) for one in distinct]
    trial = fit_scorecard(trial_bands, outcomes, training)
    predicted, observed = trial.probabilities(held_out), outcomes[held_out]
    if not scorecard.columns or not assessment.beats_chance(observed, predicted):
        reasons = (f"  {one.column}: {one.because}" for one in objections if one)
        raise InputError("\n".join([f"No usable column predicts {sample.target} better than chance.", *reasons]))

    rankings = [
        assessment.ranking("This scorecard", observed, predicted),
        assessment.gradient_boosting(trial_bands, outcomes, training, held_out),
        *([assessment.todays_rule(rulebook, against, sample, held_out, day)] if against else []),
    ]
    grouping = [one for one in banded if fold(one.column.header) in by or is_protected(one.column, roles)]
    groups = {
        one.column.header: list(assessment.by_group(_group_names(one, held_out), observed, predicted))
        for one in grouping or [scorecard.columns[0].banded]
    }
    left_out = [*filter(None, objections), *_weak(candidates, scorecard)]
    return Fit(sample, scorecard, left_out, len(held_out), rankings, assessment.by_rank(observed, predicted), groups)


def _without_copies(columns: Sequence[Banded]) -> list[Banded]:
    """Keeps the first of any columns that put every row in the same band."""
    first: dict[bytes, Banded] = {}
    for one in columns:
        first.setdefault(one.of_rows.tobytes(), one)
    return list(first.values())


def _weak(candidates: Sequence[Banded], scorecard: Scorecard) -> list[LeftOut]:
    used = {one.banded.column.header for one in scorecard.columns}
    unused = (one.column.header for one in candidates if one.column.header not in used)
    return [LeftOut(header, "weak", "It adds nothing to the other columns.") for header in unused]


def _group_names(banded: Banded, rows: Numbers) -> list[str]:
    names = [band.in_words for band in banded.bands]
    return [names[place] for place in banded.of_rows[rows]]
