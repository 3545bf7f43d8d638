"""Puts marked questions to the index, and counts how often the answering page comes back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from agents.analysis.evaluation.chunks import Chunks
from agents.analysis.evaluation.questions import Question, document_called
from datamgr.documents.library import Library
from engine.errors import InputError
from engine.facts.values import Json

Pages = tuple[int | None, ...]


class Searched(NamedTuple):
    """One question, the pages that answer it, and the pages that search and the baseline found."""

    question: str
    document: str
    pages: frozenset[int]
    found: Pages
    """The page of each result, best first."""
    baseline: Pages | None

    @property
    def is_miss(self) -> bool:
        return self.pages.isdisjoint(self.found) if self.pages else bool(self.found)


class Shares(NamedTuple):
    """The shares of answerable questions whose page came first, and came among the first k."""

    first: float
    within_k: float


@dataclass(frozen=True)
class Retrieval:
    """The results of searching for a list of marked questions."""

    k: int
    outcomes: Sequence[Searched]
    unmarked: int = 0

    @property
    def answerable(self) -> list[Searched]:
        return [outcome for outcome in self.outcomes if outcome.pages]

    @property
    def unanswerable(self) -> list[Searched]:
        return [outcome for outcome in self.outcomes if not outcome.pages]

    @property
    def misses(self) -> list[Searched]:
        return [outcome for outcome in self.outcomes if outcome.is_miss]

    @property
    def rightly_empty(self) -> int:
        return sum(not outcome.found for outcome in self.unanswerable)

    @property
    def search(self) -> Shares | None:
        return _shares([(outcome.pages, outcome.found) for outcome in self.answerable])

    @property
    def baseline(self) -> Shares | None:
        runs = [(outcome.pages, outcome.baseline) for outcome in self.answerable if outcome.baseline is not None]
        return _shares(runs) if len(runs) == len(self.answerable) else None

    def to_json(self) -> Json:
        return {
            "k": self.k,
            "answerable": len(self.answerable),
            "search": self.search._asdict() if self.search else None,
            "baseline": self.baseline._asdict() if self.baseline else None,
            "unanswerable": len(self.unanswerable),
            "rightly_empty": self.rightly_empty,
            "unmarked": self.unmarked,
            "misses": [
                {"question": o.question, "document": o.document, "pages": [*sorted(o.pages)], "found": [*o.found]}
                for o in self.misses
            ],
        }


def evaluate_retrieval(library: Library, questions: Sequence[Question], k: int = 5) -> Retrieval:
    """Measures search, and the baseline of fixed-size chunks, on the marked questions.

    Each question is searched for within its own document.
    """
    marked = [(question, question.pages) for question in questions if question.pages is not None]
    if not marked:
        raise InputError('No question has "pages", so there is nothing to measure.')
    lengths = {document.name: document.pages for document in library.documents()}
    names = [document_called(question.document, list(lengths)) for question, _ in marked]
    for name, (question, pages) in zip(names, marked, strict=True):
        if max(pages, default=0) > (lengths[name] or 0):
            raise InputError(f'"{question.question}" is marked with page {max(pages)}, and {name} has no such page.')
    chunks: dict[str, Chunks] = {}
    outcomes = []
    for name, (question, pages) in zip(names, marked, strict=True):
        found = tuple(hit.page for hit in library.search(question.question, document=name, k=k))
        if pages and name not in chunks:
            chunks[name] = Chunks(library, library.pages(name))
        baseline = chunks[name].pages_for(question.question, k) if pages else None
        outcomes.append(Searched(question.question, name, pages, found, baseline))
    return Retrieval(k, outcomes, len(questions) - len(marked))


def _shares(runs: Sequence[tuple[frozenset[int], Pages]]) -> Shares | None:
    if not runs:
        return None
    first = sum(not pages.isdisjoint(found[:1]) for pages, found in runs)
    within = sum(not pages.isdisjoint(found) for pages, found in runs)
    return Shares(round(first / len(runs), 4), round(within / len(runs), 4))
