"""Ranks passages by meaning and by words together, and leaves out those that are not relevant."""

from dataclasses import dataclass, replace

from sqlmodel import Session

from datamgr.documents.embedder import Embedder
from datamgr.documents.keywords import KeywordMatches
from datamgr.documents.scope import Scope
from datamgr.documents.store import PassageId, passages_by_id
from datamgr.documents.terms import terms_of
from datamgr.documents.values import Hit
from datamgr.documents.vectors import VectorIndex

_CANDIDATES = 30
# One passage must reach the first for there to be any answer. Others then need only the second.
_RELEVANT = 0.36
_RELATED = 0.27


@dataclass(frozen=True)
class Evidence:
    """What speaks for a passage, each from 0 to 1."""

    similarity: float | None
    """None where the passage has no vector."""
    strength: float
    coverage: float
    heading: float
    """How nearly the question and the passage's own heading are the same words."""

    def relevance(self, *, bare_words: bool) -> float:
        """A sentence can share its one rare word with a clause by chance. A bare search term cannot."""
        if self.similarity is None:
            return 0.7 * self.coverage
        if bare_words and self.coverage > 0.99:
            return 1
        return self.similarity + min(0.2 * self.coverage, 0.6 * self.similarity)

    @property
    def score(self) -> float:
        similarity = self.strength if self.similarity is None else max(self.similarity, 0)
        return 0.6 * similarity + 0.32 * self.strength + 0.08 * self.heading


def search(
    session: Session, text: str, scope: Scope, index: VectorIndex, embedder: Embedder | None, k: int
) -> list[Hit]:
    count = max(_CANDIDATES, 2 * k)
    matches = KeywordMatches(session, text, scope.sizes)
    by_words = matches.best(count, scope.positions)
    similarities: dict[PassageId, float] = {}
    if embedder:
        vector = embedder.embed([text])[0]
        cosines = index.nearest(vector, scope, count)
        cosines |= index.cosines(vector, [passage for passage in by_words if passage not in cosines])
        similarities = {passage: embedder.above_chance(cosine) for passage, cosine in cosines.items()}
    hits = []
    bare_words = len(text.split()) <= 3
    best = 0.0
    for passage, hit in passages_by_id(session, {*by_words, *similarities}).items():
        evidence = Evidence(
            similarity=similarities.get(passage),
            strength=matches.strength(*passage),
            coverage=matches.coverage(*passage),
            heading=_heading_match(hit, matches.rarity),
        )
        relevance = evidence.relevance(bare_words=bare_words)
        best = max(best, relevance)
        if relevance >= _RELATED:
            hits.append(replace(hit, score=round(evidence.score, 4)))
    return _best_distinct(hits)[:k] if best >= _RELEVANT else []


def _best_distinct(hits: list[Hit]) -> list[Hit]:
    distinct: dict[tuple[str, tuple[str, ...], str], Hit] = {}
    for hit in sorted(hits, key=lambda hit: (-hit.score, hit.document, hit.page or 0, hit.section)):
        distinct.setdefault((hit.document, hit.path, hit.text), hit)
    return list(distinct.values())


def _heading_match(hit: Hit, rarity: dict[str, float]) -> float:
    heading = {term for term in terms_of(" ".join(hit.path[-1:])) if len(term) > 1 and term.isalpha()}
    shared = heading & rarity.keys()
    if not shared:
        return 0
    return len(shared) / len(heading) * sum(rarity[term] for term in shared) / sum(rarity.values())
