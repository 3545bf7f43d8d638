"""Tells what kind of request a message is, whatever its subject, by kernel ridge regression on examples."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import log, sqrt
from pathlib import Path

import numpy as np

from agents.language.markers import shipped
from agents.language.words import words_of
from agents.tools.topics import INTENTS, Intent
from datamgr.models.transformer import Vectors

_RIDGE, _SHARE_OF_WORDS = 0.3, 0.5


@cache
def general_examples() -> Sequence[tuple[str, Intent]]:
    return [
        (text, intent) for intent, texts in shipped(Path(__file__).with_name("intents.yaml")).items() for text in texts
    ]


class Intents:
    """Two messages are alike by their words and pairs of words, and, where there is an embedder, by their meaning."""

    def __init__(self, examples: Sequence[tuple[str, Intent]], vectors: Vectors | None) -> None:
        terms = [_terms(text) for text, _ in examples]
        spread = Counter(term for found in terms for term in found)
        self._idf = {term: 1 + log(len(terms) / count) for term, count in spread.items()}
        self._unseen = 1 + log(len(terms))
        postings: dict[str, dict[int, float]] = {}
        for number, found in enumerate(terms):
            for term, weight in self._weighted(found).items():
                postings.setdefault(term, {})[number] = weight
        self._postings = {term: (np.array(list(p)), np.array(list(p.values()))) for term, p in postings.items()}
        self._count, self._vectors = len(terms), vectors
        alike = [self._likeness(found, None if vectors is None else vectors[n]) for n, found in enumerate(terms)]
        wanted = np.array([[intent == label for intent in INTENTS] for _, label in examples], float)
        self._weights = np.linalg.solve(np.array(alike) + _RIDGE * np.eye(len(terms)), wanted)

    def scores(self, text: str, vector: Vectors | None) -> dict[Intent, float]:
        """About 1 for a message like the examples of an intent, and about 0 for one unlike them."""
        return dict(zip(INTENTS, map(float, self._likeness(_terms(text), vector) @ self._weights), strict=True))

    def _weighted(self, terms: set[str]) -> Mapping[str, float]:
        weights = {term: self._idf[term] for term in terms if term in self._idf}
        length = sqrt(sum(weight**2 for weight in weights.values()) + (len(terms) - len(weights)) * self._unseen)
        return {term: weight / length for term, weight in weights.items()}

    def _likeness(self, terms: set[str], vector: Vectors | None) -> Vectors:
        by_words = np.zeros(self._count, np.float32)
        for term, weight in self._weighted(terms).items():
            examples, weights = self._postings[term]
            by_words[examples] += weight * weights
        if self._vectors is None or vector is None:
            return by_words
        by_meaning = np.maximum(self._vectors @ vector, 0) ** 2
        return np.asarray(_SHARE_OF_WORDS * by_words + (1 - _SHARE_OF_WORDS) * by_meaning, np.float32)


def _terms(text: str) -> set[str]:
    stems = [
        "0" if word.text[0].isdigit() else "@" * (text[word.start - 1 : word.start] == "@") + word.stem
        for word in words_of(text)
    ]
    return {*stems, *map(" ".join, pairwise(["^", *stems, "$"]))}
