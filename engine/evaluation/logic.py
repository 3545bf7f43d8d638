"""The decisions, derivations and patterns of a rulebook, and what each one reads."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from engine.decisions.calculation import Calculation
from engine.decisions.decision import Decision
from engine.decisions.service import Service
from engine.evaluation.items import shared_fields
from engine.facts.fact import Fact
from engine.facts.places import EACH, lists_around, root_of
from engine.facts.values import AS_OF
from engine.language.expression import Expression
from engine.patterns.pattern import Pattern

SHARED = "?"
"""Ends the name of a list that a value varies with only through a field that is the same as a fact of the case."""


class Link(NamedTuple):
    """What a chained name such as `home_cover.verdict` stands for."""

    decision: Decision
    output: str


class Across(NamedTuple):
    """A value that is made of another's values across the items of some lists, or the values of some choices."""

    source: str
    over: tuple[str, ...]
    gives_items: bool = False
    """Whether it is the items themselves, through which an expression can read the source."""
    by: str | None = None
    """For a running total, the name whose value an earlier item must share in order to count."""


@dataclass(frozen=True)
class Logic:
    """The part of a rulebook that evaluation needs: how the value of each name is found."""

    facts: Mapping[str, Fact]
    """Every name that can be read: declared facts, chained outputs and `as_of`."""
    decisions: Mapping[str, Decision]
    chained: Mapping[str, tuple[str, str]]
    """For each chained name, the names of its decision and its output."""
    derivations: Mapping[str, Expression] = field(default_factory=dict)
    patterns: Mapping[str, Pattern] = field(default_factory=dict)
    unnamed: frozenset[str] = frozenset()
    """Derivations that no caller can give: the input expressions of DMN tables, and totals that items share."""
    hash: str = ""
    replies: Mapping[str, Service] = field(default_factory=dict)
    """The facts that hold an outside service's reply."""
    gathers: Mapping[str, Across] = field(default_factory=dict)
    """The names that list a field or an output of every item."""
    running_totals: Mapping[str, Across] = field(default_factory=dict)
    """The names behind `so_far`."""
    _chains: dict[Decision, list[Decision]] = field(default_factory=dict, init=False, repr=False)
    _inputs: dict[Decision, list[str]] = field(default_factory=dict, init=False, repr=False)
    _dimensions: dict[Decision, frozenset[str]] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def links(self) -> Mapping[str, Link]:
        links = {name: Link(self.decisions[owner], output) for name, (owner, output) in self.chained.items()}
        for decision in self.decisions.values():
            if isinstance(decision, Calculation):
                links |= {step.name: Link(step, step.rules[0].id) for step in decision.steps}
        return links

    @cached_property
    def objects(self) -> Sequence[Fact]:
        """The objects and lists of objects that lie in no list. Each comes before those inside it."""
        return [fact for name, fact in self.facts.items() if fact.fields and EACH not in name and "/" not in name]

    @cached_property
    def containers(self) -> Mapping[str, str]:
        """For each field, the list or object that it belongs to. A field that is also a fact has none."""
        owners = (fact for name, fact in self.facts.items() if "/" not in name)
        pairs = ((one.name, fact.name) for fact in owners for one in fact.fields.values())
        plain_items = {name: name.removesuffix(EACH) for name in self.facts if name.endswith(EACH) and "/" not in name}
        return {name: owner for name, owner in pairs if name.startswith((f"{owner}.", owner + EACH))} | plain_items

    @cached_property
    def shared(self) -> Mapping[str, str]:
        """For each fact that is also a list's field, the name that it has as a field, such as `drivers[].age`."""
        fields = ((fact, key, one) for fact in self.objects for key, one in shared_fields(fact).items())
        return {one.name: f"{fact.name}{EACH}.{key}" for fact, key, one in fields}

    @cached_property
    def choices(self) -> frozenset[str]:
        """The choices that some decision goes through."""
        headings = (decision.heading for decision in self.decisions.values())
        return frozenset(name for heading in headings for name in heading.each if name not in heading.lists)

    @cached_property
    def varies_with(self) -> Mapping[str, frozenset[str]]:
        """For each name, the lists and choices that its value can differ along."""
        found = {name: frozenset(self._own_dimensions(name)) for name in {*self.facts, *self.links}}
        sources = {name: [n for n in self.behind(name) if n in found] for name in found}
        is_growing = any(found.values())
        while is_growing:  # A running total may add up the very step that reads it, so the names can form a circle.
            is_growing = False
            for name, behind in sources.items():
                over = self.gathers[name].over if name in self.gathers else ()
                inherited = {one for n in behind for one in found[n] if one.removesuffix(SHARED) not in over}
                if not inherited <= found[name]:
                    found[name], is_growing = found[name] | inherited, True
        return found

    def _own_dimensions(self, name: str) -> Iterable[str]:
        if name in self.links:
            return self.links[name].decision.heading.each
        if name in self.running_totals:
            return self.running_totals[name].over
        if name in self.shared:
            return [root_of(self.shared[name]) + SHARED]
        if name in self.choices:
            return [name]
        return () if "/" in name else lists_around(name)

    def dimensions_of(self, decision: Decision) -> frozenset[str]:
        """The lists and choices that a decision's result can differ along."""
        if decision not in self._dimensions:
            inherited = (self.varies_with.get(name, ()) for name in decision.reads)
            self._dimensions[decision] = frozenset(decision.heading.each).union(*inherited)
        return self._dimensions[decision]

    def outermost(self, name: str) -> str:
        """The declared fact that a field lies in, or the name itself if it is no field."""
        name = root_of(name)
        while name in self.containers:
            name = self.containers[name]
        return name

    def is_worked_out(self, name: str) -> bool:
        """Whether a name is one that only the engine gives a value."""
        return name in self.links or name in self.unnamed or name in self.gathers or name in self.running_totals

    def behind(self, name: str) -> Iterable[str]:
        """The names that this one is worked out from."""
        if name in self.links:
            return self.links[name].decision.reads
        if across := self.gathers.get(name) or self.running_totals.get(name):
            return (*(one for one in across.over if self.facts[one].many), across.source, *filter(None, [across.by]))
        container = (self.containers[name],) if name in self.containers else ()
        if name in self.derivations:
            return (*container, *self.derivations[name].reads)
        if name in self.replies:
            return self.replies[name].inputs.values()
        return self.patterns[name].reads if name in self.patterns else container

    def reach(self, names: Iterable[str]) -> list[str]:
        """These names and all that they are worked out from, in the order in which the rules come to them."""
        seen: dict[str, None] = {}
        waiting = list(names)[::-1]
        while waiting:
            if (name := waiting.pop()) not in seen:
                seen[name] = None
                waiting += list(self.behind(name))[::-1]
        return list(seen)

    def inputs(self, names: Iterable[str], each: Iterable[str] = ()) -> list[str]:
        """The facts that a caller could give, among these names and all that they are worked out from.

        A list stands for its fields. A choice is left out if `each`, or a decision on the way, goes through its values.
        """
        names = list(names)
        left_out = {AS_OF, *self.containers}
        if self.choices:
            still_open = {one for name in names for one in self.varies_with.get(name, ())}.difference(each)
            left_out |= self.choices - still_open
        return [name for name in self.reach(names) if not (name in left_out or self.is_worked_out(name))]

    def inputs_of(self, decision: Decision) -> Sequence[str]:
        if decision not in self._inputs:
            self._inputs[decision] = self.inputs(decision.reads, decision.heading.each)
        return self._inputs[decision]

    def chain(self, decision: Decision) -> Sequence[Decision]:
        """A decision and every decision that it reads, however indirectly."""
        if decision not in self._chains:
            linked = (self.links[name].decision for name in self.reach(decision.reads) if name in self.links)
            self._chains[decision] = list(dict.fromkeys([decision, *linked]))
        return self._chains[decision]
