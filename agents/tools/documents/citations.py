"""Resolves the sources of rules against the files in policies/."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from datamgr.documents.parsing.citing import split_source
from datamgr.documents.parsing.wordings import Wordings
from datamgr.documents.values import Clause
from datamgr.state import READINGS, STATE
from engine.decisions.decision import Decision
from engine.decisions.rule import Rule
from engine.errors import InputError, nearest
from engine.rulebook import Rulebook


def wordings_of(root: Path, drafted: Mapping[str, bytes | None] = {}) -> Wordings:
    """The policy documents of the workspace at `root`, with any drafted files laid over them."""
    return Wordings(root / "policies", root / STATE / READINGS, drafted)


def citing_rules(rulebook: Rulebook) -> Iterator[tuple[Decision, Rule]]:
    return ((decision, rule) for decision in rulebook.decisions.values() for rule in decision.all_rules if rule.source)


def resolve(wordings: Wordings, source: str) -> Clause:
    """Finds the clause that a rule's source names, or raises an error that says why there is none."""
    names, reference = split_source(source)
    if (name := wordings.named_in(source)) is None:
        raise InputError(f"There is no document policies/{names[-1]}.*.{nearest(names[-1], wordings.names)}")
    text = wordings.text(name)
    if wordings.kind(name) == "certificate":
        raise InputError(f"{name} is one customer's certificate, and a rule is for every customer.")
    if clause := text.clause(reference):
        return clause
    known = [called for section in text.sections[1:] for called in (section.reference, section.title) if called]
    raise InputError(f'{name} has no "{reference}".{nearest(reference, known)} Its outline lists them.')


def has_changed(published: Mapping[str, str], source: str, clause: Clause) -> bool:
    """Whether the clause had other words when the rules that cite it were published."""
    return published.get(source, clause.text).split() != clause.text.split()


def cited_texts(wordings: Wordings, rulebook: Rulebook) -> dict[str, str]:
    """The present text of each clause that a rule cites, by source. Sources that name no clause are left out."""
    texts = {}
    for source in {source for _, rule in citing_rules(rulebook) for source in rule.source}:
        with suppress(InputError):
            texts[source] = resolve(wordings, source).text
    return texts
