"""Compares the clauses that rules cite with a new version of their wording."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from rapidfuzz import fuzz

from agents.authoring.citations.findings import first_difference
from agents.authoring.studio.bench import Bench
from agents.tools.documents.citations import citing_rules
from agents.tools.wordings.provisions import provisions_of
from datamgr.documents.parsing.citing import Text, split_source
from engine.errors import InputError
from engine.facts.values import Json
from engine.rulebook import Rulebook
from engine.writing.in_feature import tag_of

_ALIKE, _HEAD_START = 60, 8
"""How alike two clauses must be, out of 100, to be taken for one, and the lead of one that kept its number."""


class ClauseChange(NamedTuple):
    kind: Literal["changed", "moved", "removed", "added"]
    source: str
    """How the clause was cited, or for an added one, how it is."""
    now: str | None
    """How the clause is cited in the new version."""
    before: str
    after: str
    rules: Sequence[tuple[str, str]] = ()
    """The decision and the id of each rule that cites it."""
    scenarios: Sequence[str] = ()

    @property
    def difference(self) -> str:
        return first_difference(self.before, self.after) if self.kind == "changed" else ""

    def to_json(self) -> dict[str, Json]:
        touched: dict[str, Json] = {"rules": [".".join(one) for one in self.rules], "scenarios": list(self.scenarios)}
        return self._asdict() | touched | {"difference": self.difference}


def changes(bench: Bench, new: Text, old: Text | None, live: Rulebook | None) -> list[ClauseChange]:
    """What a new version changes. Without the old one, the words that the `live` rules cite stand in for it."""
    found = []
    for source in _sources_in(bench, new.name) if old else _cited_as_published(bench, new.name, live):
        before = _words_at(old, source) if old else bench.published_clauses.get(source)
        if before and (change := _change(source, " ".join(before.split()), new, with_heading=old is not None)):
            found.append(_with_what_it_touches(bench, change))
    return [*found, *(_added(new, old, {change.now for change in found}) if old else ())]


def _sources_in(bench: Bench, document: str) -> list[str]:
    cited = [source for _, rule in citing_rules(bench.readable) for source in rule.source]
    cited += [one.source for one in bench.readable.notes.set_aside]
    return [source for source in dict.fromkeys(cited) if document in split_source(source)[0]]


def _cited_as_published(bench: Bench, document: str, live: Rulebook | None) -> list[str]:
    """The sources that no rule has come to cite since the last publish. The others already follow the new version."""

    def citations(rulebook: Rulebook) -> set[tuple[str, str, str]]:
        return {(one.name, rule.id, source) for one, rule in citing_rules(rulebook) for source in rule.source}

    newly = {source for _, _, source in citations(bench.readable) - (citations(live) if live else set())}
    return [source for source in _sources_in(bench, document) if source not in newly]


def _words_at(text: Text, source: str, *, with_heading: bool = True) -> str | None:
    reference = split_source(source)[1]
    with suppress(InputError):
        if clause := text.clause(reference):
            position = text.position_of(reference) if with_heading else None
            title = text.sections[position].title if position else ""
            return " ".join((clause.text if clause.text.startswith(title) else f"{title}. {clause.text}").split())
    return None


def _change(source: str, before: str, new: Text, *, with_heading: bool) -> ClauseChange | None:
    if (in_place := _words_at(new, source, with_heading=with_heading)) == before:
        return None
    clauses: Mapping[str, str] = {
        one: words
        for one in map(new.source_of, _near(new, before))
        if (words := _words_at(new, one, with_heading=with_heading))
    } | ({source: in_place} if in_place else {})
    scores = {one: fuzz.ratio(before, words) for one, words in clauses.items()}
    if moved := next((one for one in clauses if clauses[one] == before), None):
        return ClauseChange("moved", source, moved, before, before)
    best = max(scores, key=lambda one: scores[one] + _HEAD_START * (one == source), default=None)
    if best is None or scores[best] < _ALIKE:
        return ClauseChange("removed", source, None, before, "")
    return ClauseChange("changed", source, best, before, clauses[best])


def _near(text: Text, words: str) -> list[int]:
    """The few sections whose words are most like these."""
    own = {at: f"{one.title} {text.words_of(one, one.stop)}" for at, one in enumerate(text.sections) if at}
    of_a_size = [at for at, other in own.items() if len(words) / 3 < len(other) < 3 * len(words) + 200]
    return sorted(of_a_size, key=lambda at: -fuzz.ratio(words, own[at]))[:5]


def _with_what_it_touches(bench: Bench, change: ClauseChange) -> ClauseChange:
    rules = [
        (decision.name, rule.id) for decision, rule in citing_rules(bench.readable) if change.source in rule.source
    ]
    touched = [
        result.scenario.name
        for result in bench.run.results
        if tag_of(change.source) in result.scenario.tags or not result.world.pinned.isdisjoint(rules)
    ]
    return change._replace(rules=rules, scenarios=list(dict.fromkeys(touched)))


def _added(new: Text, old: Text, matched: set[str | None]) -> Iterator[ClauseChange]:
    known = {(one.title, " ".join(one.words.split())) for one in provisions_of(old)}
    for one in provisions_of(new):
        words = " ".join(one.words.split())
        if one.source not in matched and (one.title, words) not in known:
            before = next((p for p in provisions_of(old) if p.title and p.title == one.title), None)
            was = " ".join(before.words.split()) if before else ""
            yield ClauseChange("changed" if before else "added", one.source, one.source, was, words)
