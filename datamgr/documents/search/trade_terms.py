"""Rewords a question, by adding the terms that a wording would use for its everyday words."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import yaml

from datamgr.documents.index.keywords import MOST_TERMS, Postings
from datamgr.documents.index.terms import terms_of
from datamgr.documents.search.phrases import PhraseList

_MOST_PHRASES = 10


def reworded(question: str, own_terms: Sequence[str], postings: Postings) -> str:
    """Puts the trade's terms in brackets after each everyday phrase, and the workspace's `own_terms` at the end.

    A term is added only if the documents use it and the question does not.
    """
    found = [*_listed().found_in(question)[:_MOST_PHRASES], (len(question), own_terms)]
    asked = set(terms_of(question))
    postings.load(
        [*terms_of(question)[:MOST_TERMS], *(stem for _, terms in found for term in terms for stem in terms_of(term))]
    )

    def useful(terms: Iterable[str]) -> list[str]:
        stems = {term: set(terms_of(term)) for term in terms}
        return [term for term, own in stems.items() if not own <= asked and postings.occur_together(own)]

    text = question
    for end in sorted({end for end, _ in found}, reverse=True):
        if added := useful(term for at, terms in found if at == end for term in terms):
            text = f"{text[:end]} ({', '.join(added)}){text[end:]}"
    return text


@cache
def _listed() -> PhraseList[Sequence[str]]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    lines: dict[str, dict[str, str]] = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), loader)
    return PhraseList(
        (phrase, terms.split(", "))
        for entries in lines.values()
        for terms, everyday in entries.items()
        for phrase in everyday.split(", ")
    )
