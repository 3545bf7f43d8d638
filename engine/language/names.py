"""The names that a rule may use, and what each one is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Protocol

from engine.errors import MistakeError, nearest
from engine.facts.fact import Fact
from engine.facts.values import FunctionValue, fold
from engine.findings import AlreadyReportedError
from engine.language.data_types import DataType
from engine.language.syntax import Node
from engine.language.types import Type


class Workings(Protocol):
    """Gives names to the values that an expression over lists needs, so that each is worked out only once."""

    def gathered(self, field: Fact) -> str:
        """Names the list of a field's values in every item."""

    def so_far(self, name: str, by: str | None, names: "Names") -> str:
        """Names the sum of a value over the earlier items, or over those that have this item's value of `by`."""

    def once(self, node: Node, names: "Names") -> tuple[str, Type]:
        """Names a part of an expression, so that it is not worked out again for each item, and gives its type."""


@dataclass(frozen=True)
class Names:
    """The facts and functions that an expression or a test may refer to."""

    facts: Mapping[str, Fact]
    """The facts, keyed by the name that a rule writes. A value is looked up by `Fact.name`, which may differ."""
    functions: Mapping[str, FunctionValue] = field(default_factory=dict)
    dmn: bool = False
    """Whether an expression that fails is null, as DMN has it, and not an error."""
    unread: frozenset[str] = frozenset()
    """The words in declarations that could not be read. A rule that uses one gets no finding of its own."""
    each: tuple[str, ...] = ()
    """The lists and choices that the decision is run for each of."""
    own: Mapping[str, Fact] = field(default_factory=dict)
    """The decision's own outputs or steps, which `so_far` may add up."""
    workings: Workings | None = None
    types: Mapping[str, DataType] = field(default_factory=dict)
    """The types that a DMN model defines."""
    undeclared: Callable[[Sequence[str]], Fact | None] | None = None
    """Finds the input that a path stands for, in a DMN model that does not declare its inputs."""

    def including(self, facts: Mapping[str, Fact]) -> "Names":
        return replace(self, facts={**self.facts, **facts})

    @cached_property
    def phrases(self) -> list[str]:
        """The names that are not one plain word, which the tokenizer must be told about."""
        names = [part for name in self.facts for part in name.split(".")]
        return [name for name in (*names, *self.own, *self.functions) if name and not name.isidentifier()]

    @cached_property
    def percent_fields(self) -> frozenset[str]:
        """The folded keys of the fields that are in percent."""
        fields = (pair for fact in self.facts.values() for pair in fact.fields.items())
        return frozenset(fold(key) for key, one in fields if one.unit == "percent")

    @cached_property
    def _folded(self) -> dict[str, Fact]:
        return {fold(name): fact for name, fact in self.facts.items()}

    def find(self, name: str) -> Fact | None:
        return self.facts.get(name) or (None if self.dmn else self._folded.get(fold(name)))

    def fact(self, name: str) -> Fact:
        """Finds a fact as `find` does, but raises an error with advice where there is none."""
        if fact := self.find(name):
            return fact
        if name.partition(".")[0] in self.unread:
            raise AlreadyReportedError
        if lists := [key for key, fact in self.facts.items() if key == fact.name and fact.many and fact.key_of(name)]:
            advice = f'Write {lists[0]}.{name} for every item\'s, or add "for_each: {lists[0]}".'
            raise MistakeError("unknown_fact", f'"{name}" is a field of {lists[0]}. {advice}')
        owners = [fact.name for fact in self.facts.values() if name in fact.values]
        hint = f' It is a value of {owners[0]}: write "{name}", in quotes.' if owners else ""
        raise MistakeError("unknown_fact", f'No fact is called "{name}".{hint or nearest(name, self.facts)}')
