"""Keyword search: BM25 over an inverted index in SQL.

One row packs a term's postings for a whole document. A common word then costs a row for each document,
not for each passage, and the index changes in the same transaction as the text.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from sqlmodel import Session, col, select

from datamgr.documents.index.tables import KeywordRow
from datamgr.documents.index.terms import terms_of

_POSTING = np.dtype([("position", "<i4"), ("weight", "<f4")])
_SATURATION = 1.2
_LENGTH_EFFECT = 0.6
# Fixed, so that one document's weights do not depend on the others.
_USUAL_LENGTH = 45
_FEW_DOCUMENTS = 20
MOST_TERMS = 40


def postings_of(passages: Sequence[tuple[Sequence[str], str]]) -> dict[str, bytes]:
    """Builds each term's packed postings from the passages' heading paths and texts.

    A passage's own heading counts twice.
    """
    postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for position, (path, text) in enumerate(passages):
        counts = Counter(terms_of(" ".join([*path, *path[-1:], text])))
        damping = _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * counts.total() / _USUAL_LENGTH)
        for term, count in counts.items():
            postings[term].append((position, count / (count + damping)))
    return {term: np.array(found, _POSTING).tobytes() for term, found in postings.items()}


class Postings:
    """Where terms occur in some documents, whose passages are numbered in one row. Each term is read once."""

    def __init__(self, session: Session, sizes: Mapping[str, int]) -> None:
        self._session = session
        self.documents = list(sizes)
        self.starts = [0, *accumulate(sizes.values())]
        self.start_of = dict(zip(sizes, self.starts, strict=False))
        self._found: dict[str, tuple[NDArray[np.int64], NDArray[np.float32]]] = {}

    def load(self, terms: Iterable[str]) -> None:
        """Reads these terms in one query."""
        rows: dict[str, list[tuple[int, bytes]]] = {term: [] for term in terms if term not in self._found}
        if not rows:
            return
        query = select(KeywordRow.term, KeywordRow.document_id, KeywordRow.postings).where(
            col(KeywordRow.term).in_(rows)
        )
        if len(self.documents) <= _FEW_DOCUMENTS:
            query = query.where(col(KeywordRow.document_id).in_(self.documents))
        for term, document_id, packed in self._session.connection().execute(query).all():
            if document_id in self.start_of:
                rows[term].append((self.start_of[document_id], packed))
        for term, found in rows.items():
            postings = np.frombuffer(b"".join(packed for _, packed in found), _POSTING)
            starts = np.array([start for start, _ in found], np.int64)
            counts = np.array([len(packed) // _POSTING.itemsize for _, packed in found], np.int64)
            self._found[term] = postings["position"] + np.repeat(starts, counts), postings["weight"]

    def of(self, term: str) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
        """The numbers of the passages that hold a term, and its weight in each."""
        self.load([term])
        return self._found[term]

    def occur_together(self, terms: Iterable[str]) -> bool:
        """Whether some passage holds all of these terms."""
        first, *others = sorted((self.of(term)[0] for term in terms), key=len)
        for places in others:
            first = first[np.isin(first, places)]
        return bool(len(first))


class KeywordMatches:
    """How well each passage of some documents matches a question's words.

    `idf` holds the inverse document frequency of each of the question's terms, which is higher for a rarer term.
    """

    def __init__(self, postings: Postings, question: str) -> None:
        self._documents, self._starts, self._start_of = postings.documents, postings.starts, postings.start_of
        total = self._starts[-1]
        self._strength, self._coverage = np.zeros(total), np.zeros(total)
        self.idf: dict[str, float] = {}
        for term in list(dict.fromkeys(terms_of(question)))[:MOST_TERMS]:
            places, weights = postings.of(term)
            idf = self.idf[term] = math.log(1 + (total + 1) / (len(places) + 1))
            self._strength[places] += idf * weights
            self._coverage[places] += idf
        self._total_idf = sum(self.idf.values()) or 1

    def best(self, count: int, positions: Mapping[str, frozenset[int]] | None) -> list[tuple[str, int]]:
        """Returns the `count` best matching passages, in no order. `positions` limits which may be returned."""
        if positions is None:
            places = np.flatnonzero(self._strength)
        else:
            allowed = [self._start_of[key] + at for key, among in positions.items() for at in among]
            places = np.intersect1d(np.flatnonzero(self._strength), np.array(allowed, np.int64))
        if len(places) > count:
            places = places[np.argpartition(-self._strength[places], count)[:count]]
        owners = np.searchsorted(self._starts, places, side="right") - 1
        return [(self._documents[at], int(place - self._starts[at])) for at, place in zip(owners, places, strict=True)]

    def strength(self, document_id: str, position: int) -> float:
        """The BM25 score, as a share of the most that the question could score."""
        return float(self._strength[self._start_of[document_id] + position] / self._total_idf)

    def coverage(self, document_id: str, position: int) -> float:
        """The share of the question's words that the passage has, rare words counting for more."""
        return float(self._coverage[self._start_of[document_id] + position] / self._total_idf)
