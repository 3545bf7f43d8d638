"""A rule: its conditions, its results, and the words and clauses behind it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine.facts.fact import Fact
from engine.facts.values import Value
from engine.language.expression import Expression
from engine.language.template import Template
from engine.language.unary import UnaryTest

OTHERWISE = "otherwise"


class Condition(NamedTuple):
    """A rule's test of one fact."""

    fact: Fact
    test: UnaryTest
    dating: bool = False
    """Whether the condition was made from the rule's `valid_from` and `valid_until`."""

    @property
    def indexable(self) -> bool:
        """Whether a column's index can hold the condition: it tests one typed value against constants."""
        return not self.fact.many and not self.fact.structured and not self.test.expressions

    @property
    def reads(self) -> list[str]:
        return [self.fact.name, *(name for bound in self.test.expressions for name in bound.reads)]


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    id: str
    conditions: tuple[Condition, ...]
    results: Mapping[str, Value | Expression]
    because: Template
    source: tuple[str, ...]
    location: str
    derived: tuple[str, ...] = ()
    """Figures that the analyst worked out from the cited clause, which need not stand in it."""
    refers: str | None = None
    """The cause for which the rule refers a case to a person, in place of giving results."""
    cells: Mapping[str, str | tuple[str, Mapping[str, str]]] | None = None
    """In somebody else's sheet, the cell of each result. If a fact picks the column, its name and a cell by value."""
    is_unreviewed: bool = False

    @property
    def formulas(self) -> list[Expression]:
        return [result for result in self.results.values() if isinstance(result, Expression)]

    @property
    def gives(self) -> object:
        """What the rule concludes, as a value that can be compared with another rule's."""
        return self.refers or self.results

    def reads(self) -> Iterator[str]:
        for condition in self.conditions:
            yield from condition.reads
        for formula in self.formulas:
            yield from formula.reads
