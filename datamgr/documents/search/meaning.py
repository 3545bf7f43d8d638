"""Finds the passages closest in meaning to a question, and measures how close each candidate is."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from sqlmodel import Session

from datamgr.documents.index.scope import Scope
from datamgr.documents.index.store import PassageId
from datamgr.documents.index.terms import terms_of, words_in
from datamgr.documents.index.token_store import tokens_of
from datamgr.documents.index.vectors import VectorIndex
from datamgr.models.embedder import Embedder, Embedding, Vectors
from datamgr.models.token_match import matches


class Closeness(NamedTuple):
    """How close a passage is to a question, as a whole and token by token. Each is about 0 if they are unrelated."""

    whole: float
    by_tokens: float | None


class MeaningMatches:
    """Compares passages by meaning with each phrasing of one question.

    `phrasings` holds, for each, the inverse document frequency of its terms, so that rare words count for more.
    """

    def __init__(self, phrasings: Mapping[str, Mapping[str, float]], embedder: Embedder, index: VectorIndex) -> None:
        self._embedder, self._index = embedder, index
        self._asked = embedder.read(list(phrasings))
        self._token_idf = [embedder.token_weights(text, _by_word(text, idf)) for text, idf in phrasings.items()]

    def among(
        self, session: Session, scope: Scope, count: int, others: Sequence[PassageId]
    ) -> list[dict[PassageId, Closeness]]:
        """Measures, for each phrasing, the `count` nearest passages in scope and those `others` that have a vector."""
        vectors = self._index.nearest(np.mean([asked.vector for asked in self._asked], axis=0), scope, count, others)
        tokens = tokens_of(session, self._index.id, list(vectors))
        measured = []
        for asked, token_idf in zip(self._asked, self._token_idf, strict=True):
            by_tokens = self._by_tokens(asked, token_idf, tokens)
            wholes = {key: self._embedder.above_chance(float(vector @ asked.vector)) for key, vector in vectors.items()}
            measured.append({key: Closeness(whole, by_tokens.get(key)) for key, whole in wholes.items()})
        return measured

    def _by_tokens(self, asked: Embedding, idf: Vectors, stored: Mapping[PassageId, bytes]) -> dict[PassageId, float]:
        if asked.tokens is None:
            return {}
        found = matches(asked.tokens, idf, list(stored.values()))
        return {
            passage: self._embedder.above_chance(match, of_tokens=True)
            for passage, match in zip(stored, found, strict=True)
        }


def _by_word(text: str, idf: Mapping[str, float]) -> dict[str, float]:
    return {word: max((idf.get(term, 0) for term in terms_of(word)), default=0) for word in words_in(text)}
