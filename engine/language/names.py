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
    facts: Mapping[str, Fact]
    """By the name that a rule writes. The fact's own name is the one that it is looked up by."""
    functions: Mapping[str, Function] = field(default_factory=dict)
    dmn: bool = False
    """Whether an expression that fails is null, as DMN has it, and not an error."""
    unread: frozenset[str] = frozenset()
    """Words from declarations that could not be read. A rule that uses one is not the one at fault."""

    def including(self, facts: Mapping[str, Fact]) -> "Names":
        return replace(self, facts={**self.facts, **facts})

    @cached_property
    def phrases(self) -> list[str]:
        """The names that the tokenizer could not find by itself."""
        parts = [part for fact in self.facts.values() for part in fact.parts]
        names = [*self.facts, *parts] if self.dmn else [p for name in self.facts for p in name.split(".")]
        return [name for name in (*names, *self.functions) if name and not name.isidentifier()]

    @cached_property
    def _folded(self) -> dict[str, Fact]:
        return {fold(name): fact for name, fact in self.facts.items()}

    def find(self, name: str) -> Fact | None:
        return self.facts.get(name) or (None if self.dmn else self._folded.get(fold(name)))

    def fact(self, name: str) -> Fact:
        if fact := self.find(name):
            return fact
        if name.partition(".")[0] in self.unread:
            raise AlreadyReportedError
        owners = [fact.name for fact in self.facts.values() if name in fact.values]
        hint = f' It is a value of {owners[0]}: write "{name}", in quotes.' if owners else ""
        raise MistakeError("unknown_fact", f'No fact is called "{name}".{hint or nearest(name, self.facts)}')
