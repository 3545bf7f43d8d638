"""What the local reader finds: the values that a fact might have, each with how well the message bears it out."""

from collections.abc import Sequence
from enum import IntEnum
from math import inf, log
from time import monotonic
from typing import NamedTuple

from agents.chat.understanding.utterance import Span
from datamgr.models.entailment import Entailment, Pair
from engine.facts.values import Value

SECONDS_TO_READ = 2.0
_ALWAYS_READ = 5000
"""This many characters of premises are tested however long that takes, so a busy machine reads short messages whole."""


class Grade(IntEnum):
    """How well the message bears out a candidate."""

    UNLIKELY = 0
    """It only orders the values that a question offers."""
    FAINT = 1
    """Something in the message bears on it, so the opposite must not be assumed."""
    LIKELY = 2
    """One signal gives it."""
    SURE = 3
    """Two signals give it, or it is a labelled number."""


class Candidate(NamedTuple):
    """A value that a fact might have."""

    value: Value
    grade: Grade
    strength: float = 0
    """The score by which the candidates of one fact are ranked."""
    span: Span | None = None
    """The words that state it, if any are close enough to show."""
    also: tuple[Value, ...] = ()
    """Other values that the same words could mean, as "two months" is 59 to 62 days."""
    problem: str = ""
    """Why the fact cannot take the value."""
    aside: bool = False
    """Whether the words may be about another person or time, or be only a guess."""


def ranked(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Sorts candidates with the best first, and keeps each value once."""
    best: list[Candidate] = []
    for one in sorted(candidates, key=lambda one: (-min(one.grade, Grade.LIKELY), -one.strength)):
        if all(other.value != one.value for other in best):
            best.append(one)
    return best


def log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    return log(probability / (1 - probability))


class Tester:
    """Puts one message's hypotheses to the entailment model, for as long as a turn may take."""

    def __init__(self, model: Entailment | None) -> None:
        self._model, self._deadline = model, monotonic() + SECONDS_TO_READ
        self._characters = 0
        self.ran_out = False
        """Whether a hypothesis was left untested for lack of time."""

    @property
    def is_available(self) -> bool:
        return self._model is not None

    def scores(self, pairs: Sequence[Pair]) -> list[float | None]:
        """The probability that each premise entails its hypothesis. It is None for a pair that was not tested."""
        if self._model is None:
            return [None] * len(pairs)
        self._characters += sum(len(premise) for premise, _ in pairs)
        scores = self._model.scores(pairs, self._deadline if self._characters > _ALWAYS_READ else inf)
        self.ran_out = self.ran_out or None in scores
        return scores

    def highest(self, groups: Sequence[Sequence[Pair]]) -> list[float | None]:
        """The highest score in each group of pairs."""
        scores = iter(self.scores([pair for group in groups for pair in group]))
        tested = [[score for _ in group if (score := next(scores)) is not None] for group in groups]
        return [max(group, default=None) for group in tested]

    def holds(self, premise: str, hypothesis: str, threshold: float = 0.5) -> bool:
        """Whether the premise entails the hypothesis with at least this probability. An untested pair does not."""
        return (self.scores([(premise, hypothesis)])[0] or 0) >= threshold
