"""The decisions, derivations and patterns of a rulebook, and what each one reads."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from engine.decisions.calculation import Calculation
from engine.decisions.decision import Decision
from engine.decisions.service import Service
from engine.facts.fact import Fact
from engine.facts.values import AS_OF
from engine.language.expression import Expression
from engine.patterns.pattern import Pattern


class Link(NamedTuple):
    """What a chained name such as `home_cover.verdict` stands for."""

    decision: Decision
    output: str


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
    """Derivations that no caller can give: the input expressions of DMN tables."""
    hash: str = ""
    replies: Mapping[str, Service] = field(default_factory=dict)
    """The facts that hold an outside service's reply."""
    _chains: dict[Decision, list[Decision]] = field(default_factory=dict, init=False, repr=False)
    _inputs: dict[Decision, list[str]] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def links(self) -> Mapping[str, Link]:
        links = {name: Link(self.decisions[owner], output) for name, (owner, output) in self.chained.items()}
        for decision in self.decisions.values():
            if isinstance(decision, Calculation):
                links |= {step.name: Link(step, step.rules[0].id) for step in decision.steps}
        return links

    def behind(self, name: str) -> Iterable[str]:
        """The names that this one is worked out from."""
        if name in self.links:
            return self.links[name].decision.reads
        if name in self.derivations:
            return self.derivations[name].reads
        if name in self.replies:
            return self.replies[name].inputs.values()
        return self.patterns[name].reads if name in self.patterns else ()

    def reach(self, names: Iterable[str]) -> list[str]:
        """These names and all that they are worked out from, in the order in which the rules come to them."""
        seen: dict[str, None] = {}
        waiting = list(names)[::-1]
        while waiting:
            if (name := waiting.pop()) not in seen:
                seen[name] = None
                waiting += list(self.behind(name))[::-1]
        return list(seen)

    def inputs(self, names: Iterable[str]) -> list[str]:
        """The facts that a caller could give, among these names and all that they are worked out from."""
        return [name for name in self.reach(names) if not (name in self.links or name in self.unnamed or name == AS_OF)]

    def inputs_of(self, decision: Decision) -> Sequence[str]:
        if decision not in self._inputs:
            self._inputs[decision] = self.inputs(decision.reads)
        return self._inputs[decision]

    def chain(self, decision: Decision) -> Sequence[Decision]:
        """A decision and every decision that it reads, however indirectly."""
        if decision not in self._chains:
            linked = (self.links[name].decision for name in self.reach(decision.reads) if name in self.links)
            self._chains[decision] = list(dict.fromkeys([decision, *linked]))
        return self._chains[decision]
