"""Bridges between the terms that wordings use and the everyday words that callers use."""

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
    found = [*_by_everyday_word().found_in(question)[:_MOST_PHRASES], (len(question), own_terms)]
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


def everyday_words(text: str) -> dict[str, Sequence[str]]:
    """The trade's terms that a clause uses, each with the words that callers have for it."""
    return dict(meaning for _, meaning in _by_term().found_in(text))


@cache
def _lines() -> list[tuple[list[str], list[str]]]:
    """Each line of the list, as its terms and its everyday words."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    groups: dict[str, dict[str, str]] = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), loader)
    return [(terms.split(", "), words.split(", ")) for lines in groups.values() for terms, words in lines.items()]


@cache
def _by_everyday_word() -> PhraseList[Sequence[str]]:
    return PhraseList((word, terms) for terms, words in _lines() for word in words)


@cache
def _by_term() -> PhraseList[tuple[str, Sequence[str]]]:
    return PhraseList((term, (term, words)) for terms, words in _lines() for term in terms)
