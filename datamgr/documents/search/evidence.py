"""Weighs what speaks for a passage: whether it is relevant at all, and how it ranks."""

from dataclasses import dataclass

from datamgr.documents.search.meaning import Closeness

# A search returns nothing unless one passage reaches RELEVANT. The others then need only reach RELATED.
RELEVANT = 0.25
RELATED = 0.15
_ENOUGH_WORDS = 0.5
_NEARLY_RELEVANT, _PLAINLY_RELEVANT = 0.2, 0.4


def is_on_the_subject(as_asked: float, in_trade_terms: float) -> bool:
    """Whether a passage's relevance is enough for a search to return anything.

    The trade's terms make any question sound like insurance, so they only tip one that nearly passes without them.
    """
    return as_asked >= RELEVANT or (as_asked >= _NEARLY_RELEVANT and in_trade_terms >= _PLAINLY_RELEVANT)


@dataclass(frozen=True)
class Evidence:
    closeness: Closeness | None
    """How close the passage is in meaning to the question. It is None where the passage has no vector."""
    strength: float
    coverage: float
    heading: float
    """How nearly the question and the passage's own heading are the same words."""

    def relevance(self, *, bare_words: bool) -> float:
        """Measures whether the passage bears on the question at all, to compare with RELEVANT and RELATED.

        A sentence can share its one rare word with a clause by chance. A bare search term cannot.
        """
        if self.closeness is None:
            return RELEVANT * self.coverage / _ENOUGH_WORDS
        if bare_words and self.coverage > 0.99:
            return 1
        return self.closeness.whole + min(0.2 * self.coverage, 0.6 * self.closeness.whole)

    @property
    def score(self) -> float:
        """The score by which passages are ranked, from 0 to 1."""
        if self.closeness is None:
            weighed = 0.92 * self.strength + 0.08 * self.heading
        elif self.closeness.by_tokens is None:
            weighed = 0.7 * self.closeness.whole + 0.24 * self.strength + 0.06 * self.heading
        else:
            meaning = 0.8 * self.closeness.by_tokens + 0.05 * self.closeness.whole
            weighed = meaning + 0.06 * self.strength + 0.09 * self.heading
        return min(max(weighed, 0), 1)
