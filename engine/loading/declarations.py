"""Declares the facts of a rulebook: the analyst's own, and those that patterns and rate grids bring with them."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from engine.errors import InputError, MistakeError
from engine.facts.fact import Fact
from engine.facts.values import fold
from engine.findings import Findings
from engine.language.types import type_of_fact
from engine.loading.facts import read_fact, read_name
from engine.loading.fields import with_shared_facts
from engine.loading.patterns import facts_implied_by, pattern_fact
from engine.loading.products import is_grid
from engine.loading.sources import Sources
from engine.pricing.grid import GRID_FACTS
from engine.tree import Node, text_of


class Register:
    """Records where each name was first declared, and refuses a second declaration."""

    def __init__(self) -> None:
        self._places: dict[tuple[str, str], str] = {}

    def claim(self, what: str, name: str, at: str) -> None:
        key = what, fold(name)
        if key in self._places:
            raise MistakeError("duplicate_id", f'The {what} "{name}" is also declared at {self._places[key]}.', at)
        self._places[key] = at


@dataclass
class Declarations:
    facts: dict[str, Fact] = field(default_factory=dict)
    derives: dict[str, Node] = field(default_factory=dict)
    """The `derive` expression of each derived fact. They are still text, since they may refer to decisions."""
    faulty: set[str] = field(default_factory=set)
    """The facts in whose declaration a mistake was found, whether or not they are among `facts`."""


def declare_facts(sources: Sources, register: Register, findings: Findings) -> Declarations:
    declared = Declarations()
    for name, node in sources.facts:
        before = len(findings)
        with findings.at(node.at):
            register.claim("fact", name, node.at)
            read_name(name.partition(".")[2] if name in sources.own_facts else name, "fact", node.at)
            fact, derives = read_fact(name, node, sources.settings, findings)
            declared.facts[name] = replace(fact, is_persons_age=sources.settings.roles.plays("age", name))
            declared.derives |= derives
        if len(findings) > before:
            declared.faulty.add(name)
    for entries in sources.patterns:
        with findings.at(entries.at):
            name = read_name(text_of(entries["pattern"]), "pattern", entries.at)
            if name not in declared.facts and name not in declared.faulty:
                register.claim("fact", name, entries.at)
                declared.facts[name] = pattern_fact(name, entries)
    for entries in sources.patterns:
        with suppress(InputError):  # A mistake is reported when the pattern is read.
            implied = facts_implied_by(entries, declared.facts, sources.settings.roles)
            declared.facts |= {fact.name: fact for fact in implied if fact.name not in declared.facts}
    if any(is_grid(version) for _, versions in sources.products for version in versions):
        for fact in GRID_FACTS:
            declared.facts[fact.name] = _for_grid(fact, declared.facts.get(fact.name, fact), findings)
    _tie_shared_fields(declared, findings)
    return declared


def _tie_shared_fields(declared: Declarations, findings: Findings) -> None:
    taken: dict[str, str] = {}
    for name, fact in list(declared.facts.items()):
        if fact.fields:
            try:
                declared.facts[name] = with_shared_facts(fact, declared.facts, taken, declared.faulty)
            except InputError as error:
                findings.record(error, fact.location)
                del declared.facts[name]
                declared.faulty.add(name)


def _for_grid(fact: Fact, own: Fact, findings: Findings) -> Fact:
    """Merges a fact that a rate grid needs with the analyst's `own` declaration of it.

    An analyst may declare a grid's fact too, to give it words, as long as the grid can still read it.
    """
    if type_of_fact(own) != type_of_fact(fact) or not set(own.values) <= set(fact.values):
        problem = f"A rate grid declares {fact.name} itself, as {type_of_fact(fact)}. Give this fact another name."
        findings.add("duplicate_id", own.location, problem)
        return own
    return replace(own, assume=fact.assume) if own.assume is None and fact.assume is not None else own
