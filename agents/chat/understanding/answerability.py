"""Tells a clause that answers a question from one that is only on the same subject."""

from collections.abc import Sequence

from agents.chat.language.words import content_stems, words_of
from agents.chat.understanding.candidates import Tester, log_odds
from agents.tools.context import Context
from datamgr.documents.values import Clause

MOST_TESTED = 4
_PER_SIMILARITY, _ANSWERS, _NEARLY_AS_WELL = 10.0, 1.0, 2.5
"""The weight of similarity and the two thresholds, in log odds.

They were fitted on the questions of benchmarks/labels/chat/desk_tuning.csv.
"""
_ENOUGH_WORDS = 0.75


def answering(context: Context, question: str, clauses: Sequence[Clause]) -> list[Clause]:
    """Those of the clauses that answer the question, in their order.

    The entailment model takes the question itself for its hypothesis, which it finds likely where the clause speaks
    to each part of it. Without that model, a clause must hold most of the question's words.
    """
    texts = [_with_its_heading(clause) for clause in clauses]
    tester = Tester(context.store.entailment.get())
    vectors = context.store.library.embed([question, *texts]) if tester.is_available else None
    if vectors is None:
        asked = content_stems(words_of(question))
        shared = [len(asked & content_stems(words_of(text))) for text in texts]
        return [clause for clause, count in zip(clauses, shared, strict=True) if count >= _ENOUGH_WORDS * len(asked)]
    entailed = tester.scores([(text, question) for text in texts[:MOST_TESTED]])
    similarities = vectors[1:] @ vectors[0]
    odds = [log_odds(p or 0) + _PER_SIMILARITY * near for p, near in zip(entailed, similarities, strict=False)]
    if max(odds) < _ANSWERS:
        return []
    least = min(_ANSWERS, max(odds) - _NEARLY_AS_WELL)
    return [clause for clause, own in zip(clauses, odds, strict=False) if own >= least]


def _with_its_heading(clause: Clause) -> str:
    heading = "".join(clause.path[-1:]).removeprefix(clause.section).strip()
    return f"{clause.title}. {heading}: {clause.text}"
