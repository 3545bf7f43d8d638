"""Works out where the rules point for the words of a question.

A rule that tests a value and cites a clause ties that value's words to the clause.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from agents.tools.documents.citations import citing_rules
from datamgr.documents.index.terms import terms_of
from datamgr.documents.library import LONGEST_QUESTION
from datamgr.documents.search.phrases import PhraseList
from datamgr.documents.values import Leads
from datamgr.store import Store
from engine.decisions.rule import Rule
from engine.facts.fact import Fact
from engine.facts.values import spoken
from engine.rulebook import Rulebook

_MOST_LEADS = 6
# One value is enough if it is tied to at most four clauses. A product's name is tied to many, and singles out none.
_ENOUGH = 0.5


class _Tested(NamedTuple):
    """A value of a choice, or the side "yes" or "no" of a boolean."""

    fact: Fact
    value: str

    @property
    def term(self) -> str:
        """What the workspace calls it."""
        return self.fact.in_words if self.fact.type == "boolean" else spoken(self.value)

    @property
    def phrases(self) -> tuple[str, ...]:
        return (self.term, *self.fact.words.get(self.value, ()))

    def telling_terms(self) -> Iterator[frozenset[str]]:
        """For each sentence of its `means`, the terms that the fact's other values do not share."""
        others = [text for value, texts in self.fact.meanings.items() if value != self.value for text in texts]
        shared = set(terms_of(" ".join(others)))
        return (frozenset(terms_of(text)) - shared for text in self.fact.meanings.get(self.value, ()))


class _Ties:
    """The sources that one rulebook ties to each value, and the words by which a value is known."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._sources: dict[_Tested, set[str]] = defaultdict(set)
        for _, rule in citing_rules(rulebook):
            for tested in _tested_by(rule):
                self._sources[tested].update(rule.source)
        self._phrases = PhraseList((phrase, tested) for tested in self._sources for phrase in tested.phrases)
        self._meanings = [(terms, tested) for tested in self._sources for terms in tested.telling_terms()]

    def leads(self, question: str) -> Leads:
        asked = set(terms_of(question))
        listed = [tested for _, tested in self._phrases.found_in(question)]
        meant = [tested for terms, tested in self._meanings if len(terms & asked) >= max(2, len(terms) / 2)]
        said = list(dict.fromkeys([*listed, *meant]))
        weights: Counter[str] = Counter()
        for tested in said:
            sources = sorted(self._sources[tested])
            weights.update(dict.fromkeys(sources, 1 / sqrt(len(sources))))
        best = tuple(source for source, weight in weights.most_common(_MOST_LEADS) if weight >= _ENOUGH)
        return Leads(tuple(tested.term for tested in said[:_MOST_LEADS]), best)


def leads_for(rulebook: Rulebook, question: str) -> Leads:
    """Finds the values that a question speaks of, and the clauses that the rules on those values cite."""
    return _ties_of(rulebook).leads(question[:LONGEST_QUESTION])


def published_leads(store: Store, question: str) -> Leads:
    """Finds the leads of the live rulebook. There are none until one is published."""
    live = store.rulebooks.live_rulebook()
    return leads_for(live, question) if live else Leads()


@lru_cache(maxsize=4)
def _ties_of(rulebook: Rulebook) -> _Ties:
    return _Ties(rulebook)


def _tested_by(rule: Rule) -> Iterator[_Tested]:
    """The values that a rule names. Either side of a boolean is on the subject of a rule that tests it."""
    for fact, test, _ in rule.conditions:
        if fact.type == "boolean":
            yield from (_Tested(fact, side) for side in ("yes", "no"))
        elif fact.type == "choice" and not test.negated:
            yield from (_Tested(fact, value) for value in test.constants if isinstance(value, str))
