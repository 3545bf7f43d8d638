"""Sorts a message into classes by kernel ridge regression on examples."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import log, sqrt
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from agents.chat.language.words import words_of
from datamgr.models.caching import ArrayCache
from datamgr.models.transformer import Embed, Vectors

Label = TypeVar("Label", bound=str)

_RIDGE, _SHARE_OF_WORDS = 0.3, 0.5


class Classifier(Generic[Label]):
    """Scores a message for each class, by its likeness to the examples.

    Two messages are alike by their words and pairs of words, and, where there is an embedder, by their meaning.
    """

    def __init__(self, examples: Sequence[tuple[str, Label]], vectors: Vectors | None, cache: ArrayCache) -> None:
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
        self._labels = list(dict.fromkeys(label for _, label in examples))
        self._members = np.array([[one == label for one in self._labels] for _, label in examples], float)
        self._weights = self._trained(terms, cache)

    def scores(self, text: str, vector: Vectors | None) -> dict[Label, float]:
        """The score of each class: about 1 for a message like its examples, and about 0 for one unlike them."""
        return dict(zip(self._labels, map(float, self._likeness(_terms(text), vector) @ self._weights), strict=True))

    def nearness(self, text: str, vector: Vectors | None) -> dict[Label, float]:
        """How near each class's nearest example is, in meaning if there is an embedder. It needs no other example."""
        alike = (
            self._likeness(_terms(text), None) if self._vectors is None or vector is None else self._vectors @ vector
        )
        return dict(zip(self._labels, map(float, (alike[:, None] * self._members).max(axis=0)), strict=True))

    def _trained(self, terms: Sequence[frozenset[str]], cache: ArrayCache) -> NDArray[np.float64]:
        """The weight of each example for each class. It is cached until the examples or this file's code change."""
        vectors = self._vectors
        described = repr((self._members.shape, [sorted(found) for found in terms])).encode()
        meanings = b"" if vectors is None else vectors.tobytes()
        inputs = b"\0".join([Path(__file__).read_bytes(), described, self._members.tobytes(), meanings])
        if (weights := cache.get(inputs)) is None:
            alike = [self._likeness(found, None if vectors is None else vectors[n]) for n, found in enumerate(terms)]
            weights = np.linalg.solve(np.array(alike) + _RIDGE * np.eye(len(terms)), self._members)
            cache.put(inputs, weights)
        return weights

    def _weighted(self, terms: frozenset[str]) -> Mapping[str, float]:
        """The terms weighted by inverse document frequency, and scaled by their joint length."""
        weights = {term: self._idf[term] for term in terms if term in self._idf}
        length = sqrt(sum(weight**2 for weight in weights.values()) + (len(terms) - len(weights)) * self._unseen)
        return {term: weight / length for term, weight in weights.items()}

    def _likeness(self, terms: frozenset[str], vector: Vectors | None) -> Vectors:
        """The kernel: how alike a message is to each example."""
        by_words = np.zeros(self._count, np.float32)
        for term, weight in self._weighted(terms).items():
            examples, weights = self._postings[term]
            by_words[examples] += weight * weights
        if self._vectors is None or vector is None:
            return by_words
        by_meaning = np.maximum(self._vectors @ vector, 0) ** 2
        return np.asarray(_SHARE_OF_WORDS * by_words + (1 - _SHARE_OF_WORDS) * by_meaning, np.float32)


def vectors_of(lists: Sequence[Sequence[str]], embed_kept: Embed) -> Vectors | None:
    """Embeds lists of examples, end to end. Each is cached by itself, so that a change to one spares the others."""
    parts = [embed_kept(texts) for texts in lists if texts]
    vectors = [part for part in parts if part is not None]
    return np.concatenate(vectors) if len(vectors) == len(parts) else None


@lru_cache(maxsize=5000)  # Classifiers share most of their examples, with each other and with the next rulebook's.
def _terms(text: str) -> frozenset[str]:
    """The stems of a text and their neighbouring pairs. Every number is "0", and a masked name keeps its "@"."""
    stems = []
    for word in words_of(text):
        if word.text[0].isdigit():
            stems.append("0")
        elif text[word.start - 1 : word.start] == "@":
            stems.append(f"@{word.stem}")
        else:
            stems.append(word.stem)
    return frozenset([*stems, *map(" ".join, pairwise(["^", *stems, "$"]))])
