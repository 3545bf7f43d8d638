"""Finds the passages closest in meaning to a question, and measures how close each candidate is."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlmodel import Session

from datamgr.documents.index.scope import Scope
from datamgr.documents.index.store import PassageId
from datamgr.documents.index.terms import terms_of, words_in
from datamgr.documents.index.token_store import tokens_of
from datamgr.documents.index.vectors import VectorIndex
from datamgr.models.embedder import Embedder
from datamgr.models.token_match import matches


class Closeness(NamedTuple):
    """How close a passage is to a question, as a whole and token by token. Each is about 0 if they are unrelated."""

    whole: float
    by_tokens: float | None


class MeaningMatches:
    """Compares passages with one question by meaning.

    `idf` is the inverse document frequency of each of the question's terms, so that rare words count for more.
    """

    def __init__(self, question: str, idf: Mapping[str, float], embedder: Embedder, index: VectorIndex) -> None:
        self._embedder, self._index = embedder, index
        self._asked = embedder.read([question])[0]
        words = {word: max((idf.get(term, 0) for term in terms_of(word)), default=0) for word in words_in(question)}
        self._token_idf = embedder.token_weights(question, words)

    def among(
        self, session: Session, scope: Scope, count: int, others: Sequence[PassageId]
    ) -> dict[PassageId, Closeness]:
        """Measures the closeness of the `count` nearest passages in scope, and of those `others` that have a vector."""
        cosines = self._index.nearest(self._asked.vector, scope, count, others)
        by_tokens = self._by_tokens(session, list(cosines))
        return {
            passage: Closeness(self._embedder.above_chance(cosine), by_tokens.get(passage))
            for passage, cosine in cosines.items()
        }

    def _by_tokens(self, session: Session, passages: Sequence[PassageId]) -> dict[PassageId, float]:
        if self._asked.tokens is None:
            return {}
        stored = tokens_of(session, self._index.id, passages)
        found = matches(self._asked.tokens, self._token_idf, list(stored.values()))
        return {
            passage: self._embedder.above_chance(match, of_tokens=True)
            for passage, match in zip(stored, found, strict=True)
        }
