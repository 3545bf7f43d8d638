"""Ranks passages by meaning and by words together, and leaves out those that are not relevant."""

import re
from dataclasses import replace
from itertools import islice

from sqlmodel import Session

from datamgr.documents.index.keywords import KeywordMatches
from datamgr.documents.index.scope import Scope
from datamgr.documents.index.store import PassageId, passages_by_id
from datamgr.documents.index.terms import terms_of
from datamgr.documents.index.vectors import VectorIndex
from datamgr.documents.search.duplicates import distinct
from datamgr.documents.search.evidence import RELATED, RELEVANT, Evidence
from datamgr.documents.search.meaning import Closeness, MeaningMatches
from datamgr.documents.values import Hit
from datamgr.models.embedder import Embedder

_BY_MEANING = 40
_BY_WORDS = 20


def search(
    session: Session, text: str, scope: Scope, k: int, by_meaning: tuple[Embedder, VectorIndex] | None = None
) -> list[Hit]:
    """Returns the best `k` passages in scope, or none if nothing is relevant."""
    words = KeywordMatches(session, text, scope.sizes)
    by_words = words.best(max(_BY_WORDS, k), scope.positions)
    closeness: dict[PassageId, Closeness] = {}
    if by_meaning:
        meaning = MeaningMatches(text, words.idf, *by_meaning)
        closeness = meaning.among(session, scope, max(_BY_MEANING, 2 * k), by_words)
    bare_words = len(text.split()) <= 3
    hits = []
    best = 0.0
    for passage, hit in passages_by_id(session, {*by_words, *closeness}).items():
        evidence = Evidence(
            closeness=closeness.get(passage),
            strength=words.strength(*passage),
            coverage=words.coverage(*passage),
            heading=_heading_match(hit, words.idf),
        )
        relevance = evidence.relevance(bare_words=bare_words)
        best = max(best, relevance)
        if relevance >= RELATED:
            hits.append(_with_figures(hit, evidence))
    hits.sort(key=lambda hit: (-hit.score, hit.document, hit.page or 0, hit.section, hit.text))
    return list(islice(distinct(hits), k)) if best >= RELEVANT else []


def _with_figures(hit: Hit, evidence: Evidence) -> Hit:
    similarity = round(min(max(evidence.closeness.whole, 0), 1), 4) if evidence.closeness else None
    return replace(hit, score=round(evidence.score, 4), similarity=similarity, coverage=round(evidence.coverage, 4))


def _heading_match(hit: Hit, idf: dict[str, float]) -> float:
    """Scores from 0 to 1 how nearly a passage's heading and the question are the same terms, weighted by IDF."""
    # Brackets in a heading hold a code or an abbreviation, which a question need not repeat.
    title = re.sub(r"\([^()]*\)", " ", " ".join(hit.path[-1:]))
    heading = {term for term in terms_of(title) if len(term) > 1 and term.isalpha()}
    shared = heading & idf.keys()
    if not shared:
        return 0
    asked = sum(idf[term] for term in shared) / sum(idf.values())
    # Every question on a subject names its term. The definition is the answer only when nothing more is asked.
    if hit.defined_term and len(shared) < len(idf):
        return 0
    return len(shared) / len(heading) * asked
