"""The names that a rule may use, and what each one is."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from engine.errors import MistakeError, nearest
from engine.facts.fact import Fact
from engine.facts.values import fold
from engine.findings import AlreadyReportedError
from engine.language.functions import Function


@dataclass(frozen=True)
class Names:
    """The facts and functions that an expression or a test may refer to."""

    facts: Mapping[str, Fact]
    """The facts, keyed by the name that a rule writes. A value is looked up by `Fact.name`, which may differ."""
    functions: Mapping[str, Function] = field(default_factory=dict)
    dmn: bool = False
    """Whether an expression that fails is null, as DMN has it, and not an error."""
    unread: frozenset[str] = frozenset()
    """The words in declarations that could not be read. A rule that uses one gets no finding of its own."""

    def including(self, facts: Mapping[str, Fact]) -> "Names":
        return replace(self, facts={**self.facts, **facts})

    @cached_property
    def phrases(self) -> list[str]:
        """The names that are not one plain word, which the tokenizer must be told about."""
        if self.dmn:
            names = [*self.facts, *(part for fact in self.facts.values() for part in fact.parts)]
        else:
            names = [part for name in self.facts for part in name.split(".")]
        return [name for name in (*names, *self.functions) if name and not name.isidentifier()]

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
        owners = [fact.name for fact in self.facts.values() if name in fact.values]
        hint = f' It is a value of {owners[0]}: write "{name}", in quotes.' if owners else ""
        raise MistakeError("unknown_fact", f'No fact is called "{name}".{hint or nearest(name, self.facts)}')
