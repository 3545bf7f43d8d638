"""The part of `rulebound eval` that measures search, on questions marked with the pages that answer them."""

from collections.abc import Iterator
from pathlib import Path

import click

from agents.analysis.evaluation.questions import read_questions
from agents.analysis.evaluation.retrieval import Retrieval, Searched, evaluate_retrieval
from agents.tools.documents.policies import index_policies
from api.cli.opened import opened
from api.cli.options import counted, print_json, warn


def evaluate_search(file: Path, k: int, workspace: Path, *, json: bool) -> None:
    questions = read_questions(file)
    with opened(workspace) as store:
        if not store.library.documents():
            warn(*index_policies(store))
        retrieval = evaluate_retrieval(store.library, questions, k)
    if json:
        return print_json({"retrieval": retrieval.to_json()})
    return click.echo("\n".join([*map(_miss, retrieval.misses), *_summary(retrieval)]))


def _miss(outcome: Searched) -> str:
    marked = f"page {', '.join(map(str, sorted(outcome.pages)))}" if outcome.pages else "nothing"
    pages = ", ".join(str(page) for page in outcome.found if page)
    if pages:
        found = f"page {pages}"
    elif outcome.found:
        found = counted(len(outcome.found), "passage")
    else:
        found = "nothing"
    return f"{outcome.document}: {outcome.question}\n  Expected {marked}; found {found}.\n"


def _summary(retrieval: Retrieval) -> Iterator[str]:
    if retrieval.answerable:
        yield f"{counted(len(retrieval.answerable), 'question'):<20}{'first':>8}{f'in first {retrieval.k}':>14}"
        for name, shares in (("search", retrieval.search), ("fixed-size chunks", retrieval.baseline)):
            yield f"{name:<20}" + (f"{shares.first:>8.1%}{shares.within_k:>14.1%}" if shares else "   no embedder")
    if retrieval.unanswerable:
        asked = counted(len(retrieval.unanswerable), "question")
        yield f"Nothing was found for {retrieval.rightly_empty} of {asked} with no answer."
    if retrieval.unmarked:
        yield f"Left out: {counted(retrieval.unmarked, 'unmarked question')}."
