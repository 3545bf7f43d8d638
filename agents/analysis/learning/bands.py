"""Cuts a column into the fine bands that a scorecard starts from."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.analysis.learning.sample import Column
from engine.facts.values import Value, show

Numbers = NDArray[np.intp]
_QUANTILES = np.array([0.04, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.96])
_MOST_WORDS = 30
FEWEST_IN_A_BAND = 20


class Band(NamedTuple):
    """A range of numbers from `low` up to but not including `high`, or some words, or the missing values."""

    low: Decimal | None = None
    high: Decimal | None = None
    words: tuple[str, ...] = ()
    takes_other_words: bool = False
    is_missing: bool = False

    @property
    def in_words(self) -> str:
        if self.is_missing:
            return "not known"
        if self.low is not None:
            return (
                f"{self.low:,f} or more"
                if self.high is None
                else f"at least {self.low:,f} and less than {self.high:,f}"
            )
        if self.high is not None:
            return f"less than {self.high:,f}"
        return " or ".join([*sorted(self.words), *["any other"] * self.takes_other_words]) or "known"

    def joined(self, following: "Band") -> "Band":
        words = (*self.words, *following.words)
        return Band(self.low, following.high, words, self.takes_other_words or following.takes_other_words)


class Banded(NamedTuple):
    """A column in bands. The last band holds the missing values, even if there are none."""

    column: Column
    bands: Sequence[Band]
    of_rows: Numbers
    """For each row, the position of its band."""

    @property
    def is_ordered(self) -> bool:
        return self.column.fact.numeric

    def regrouped(self, groups: Sequence[Sequence[int]]) -> "Banded":
        """The same column with each group of bands made one. The groups leave out the missing band."""
        bands, places = [], np.full(len(self.bands), len(groups))
        for place, (first, *others) in enumerate(groups):
            bands.append(self.bands[first])
            for other in others:
                bands[-1] = bands[-1].joined(self.bands[other])
            places[[first, *others]] = place
        return Banded(self.column, [*bands, self.bands[-1]], places[self.of_rows])


def in_fine_bands(column: Column, training: Numbers) -> Banded:
    """Chooses the bands from the training rows alone, and puts every row in one."""
    return _in_ranges(column, training) if column.fact.numeric else _in_words(column, training)


def _in_ranges(column: Column, training: Numbers) -> Banded:
    numbers = np.array([float(one) if isinstance(one, Decimal) else np.nan for one in column.values])
    known = np.sort(numbers[training][~np.isnan(numbers[training])])
    cuts = _cuts(known) if len(known) else []
    bands = [Band(low, high) for low, high in zip([None, *cuts], [*cuts, None], strict=True)]
    places = np.searchsorted(list(map(float, cuts)), numbers, side="right")
    return Banded(column, [*bands, Band(is_missing=True)], np.where(np.isnan(numbers), len(bands), places))


def _cuts(ordered: NDArray[np.float64]) -> list[Decimal]:
    """Round numbers near the quantiles, with enough rows between each and the next."""
    cuts, rows_below = [], 0
    distinct = np.unique(ordered)
    near = np.quantile(ordered, _QUANTILES, method="lower")
    # A value that many rows share, such as 0, is cut off on both sides.
    above = distinct[np.minimum(np.searchsorted(distinct, near, side="right"), len(distinct) - 1)]
    for cut in sorted({_round_near(value, ordered) for value in (*near, *above)}):
        below = int(np.searchsorted(ordered, float(cut)))
        if min(below - rows_below, len(ordered) - below) >= max(FEWEST_IN_A_BAND, len(ordered) * 0.02):
            cuts.append(cut)
            rows_below = below
    return cuts


def _round_near(value: float, ordered: NDArray[np.float64]) -> Decimal:
    """The roundest number that cuts the rows at nearly the same place as this value."""
    exact, place = Decimal(str(value)), np.searchsorted(ordered, value)
    steps = (
        size * Decimal(10) ** power for power in range(exact.adjusted(), exact.adjusted() - 6, -1) for size in (5, 1)
    )
    candidates = ((exact / step).to_integral_value() * step for step in steps)
    close = (one for one in candidates if abs(np.searchsorted(ordered, float(one)) - place) <= len(ordered) * 0.025)
    return Decimal(format((next(close, exact) + 0).normalize(), "f"))


def _in_words(column: Column, training: Numbers) -> Banded:
    """Gives each common word a band, and the rare words one band together."""
    spellings = {value: _word(value) for value in set(column.values) if value is not None}
    counts = Counter(spellings[value].casefold() for row in training if (value := column.values[row]) is not None)
    common = sorted(word for word, count in counts.most_common(_MOST_WORDS) if count >= FEWEST_IN_A_BAND)
    written = {text.casefold(): text for text in sorted(spellings.values(), reverse=True)}
    bands = [Band(words=(written[word],)) for word in common]
    if not bands or column.fact.type != "boolean" or len(bands) < 2:
        bands.append(Band(takes_other_words=True))
    places = {word: place for place, word in enumerate(common)}
    of_values = {value: places.get(text.casefold(), len(bands) - 1) for value, text in spellings.items()}
    of_rows = np.array([len(bands) if value is None else of_values[value] for value in column.values])
    return Banded(column, [*bands, Band(is_missing=True)], of_rows)


def _word(value: Value) -> str:
    return value if isinstance(value, str) else show(value)
