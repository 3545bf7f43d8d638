"""Ranks passages by meaning and by words together, and leaves out those that are not relevant."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from statistics import fmean

from sqlmodel import Session

from datamgr.documents.index.keywords import KeywordMatches, Postings
from datamgr.documents.index.scope import Scope
from datamgr.documents.index.store import PassageId, passages_by_id
from datamgr.documents.index.terms import terms_of
from datamgr.documents.index.vectors import VectorIndex
from datamgr.documents.search.duplicates import distinct
from datamgr.documents.search.evidence import RELATED, Evidence, is_on_the_subject
from datamgr.documents.search.meaning import Closeness, MeaningMatches
from datamgr.documents.search.trade_terms import reworded
from datamgr.documents.values import Hit
from datamgr.models.embedder import Embedder

_BY_MEANING = 40
_BY_WORDS = 20
_FOR_A_CITED_CLAUSE = 0.04
_FOR_A_REPEATED_PAGE = 0.95


def search(
    session: Session,
    text: str,
    scope: Scope,
    k: int,
    by_meaning: tuple[Embedder, VectorIndex] | None = None,
    *,
    own_terms: Sequence[str] = (),
    cited: Collection[PassageId] = (),
) -> list[Hit]:
    """Returns the best `k` passages in scope, or none if nothing is relevant.

    The question is searched for as it was asked, and again with the trade's terms and the workspace's `own_terms`.
    `cited` are the passages that the rules tie to its words.
    """
    postings = Postings(session, scope.sizes)
    phrasings = {
        one: KeywordMatches(postings, one) for one in dict.fromkeys([text, reworded(text, own_terms, postings)])
    }
    candidates = {
        *cited,
        *(at for words in phrasings.values() for at in words.best(max(_BY_WORDS, k), scope.positions)),
    }
    closeness: Sequence[dict[PassageId, Closeness]] = [{} for _ in phrasings]
    if by_meaning:
        meaning = MeaningMatches({one: words.idf for one, words in phrasings.items()}, *by_meaning)
        closeness = meaning.among(session, scope, max(_BY_MEANING, 2 * k), list(candidates))
    bare_words = len(text.split()) <= 3
    hits = []
    is_relevant = False
    for passage, hit in passages_by_id(session, {*candidates, *closeness[0]}).items():
        evidence = [
            Evidence(
                near.get(passage), words.strength(*passage), words.coverage(*passage), _heading_match(hit, words.idf)
            )
            for words, near in zip(phrasings.values(), closeness, strict=True)
        ]
        asked, in_terms = evidence[0].relevance(bare_words=bare_words), evidence[-1].relevance(bare_words=False)
        is_relevant = is_relevant or is_on_the_subject(asked, in_terms)
        if max(asked, in_terms) >= RELATED or passage in cited:
            score = fmean(one.score for one in evidence) + _FOR_A_CITED_CLAUSE * (passage in cited)
            hits.append(_with_figures(hit, min(score, 1), evidence[0]))
    return list(islice(distinct(_best_first(_spread_over_pages(hits))), k)) if is_relevant else []


def _best_first(hits: Iterable[Hit]) -> list[Hit]:
    return sorted(hits, key=lambda hit: (-hit.score, hit.document, hit.page or 0, hit.section, hit.text))


def _spread_over_pages(hits: Iterable[Hit]) -> Iterable[Hit]:
    """Marks a hit down for each better one on its page. Neighbouring clauses share headings, and so score alike."""
    above: Counter[tuple[str, int | None]] = Counter()
    for hit in _best_first(hits):
        yield replace(hit, score=round(hit.score * _FOR_A_REPEATED_PAGE ** above[hit.document, hit.page], 4))
        above[hit.document, hit.page] += hit.page is not None


def _with_figures(hit: Hit, score: float, asked: Evidence) -> Hit:
    similarity = round(min(max(asked.closeness.whole, 0), 1), 4) if asked.closeness else None
    return replace(hit, score=score, similarity=similarity, coverage=round(asked.coverage, 4))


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
