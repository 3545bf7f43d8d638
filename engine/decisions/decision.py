"""What every kind of decision has in common, and the ways in which deciding can stop short."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, Protocol

from engine.decisions.rule import Rule
from engine.decisions.ruling import Outputs
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value
from engine.language.expression import Expression


class MissingFactError(Exception):
    """Evaluation reached a fact that nobody gave."""

    def __init__(self, *facts: str) -> None:
        self.facts = facts


class NoOutputsError(Exception):
    """A decision that ends without outputs. It passes up a chain."""

    def __init__(
        self, status: Literal["no_rule", "conflict", "error"], cause: str, rules: tuple[Rule, ...] = ()
    ) -> None:
        self.status, self.cause, self.rules = status, cause, rules


class UndatedError(InputError):
    def __init__(self) -> None:
        super().__init__('The outcome depends on the date. State one, as in "Given the date is 2026-03-01".')


class Conclusion(NamedTuple):
    rules: tuple[Rule, ...]
    outputs: Outputs


class Scope(Protocol):
    """Where a decision gets its values from: one real case, or one branch of a search through unknowns."""

    def match(self, decision: "Decision") -> int: ...
    def result(self, expression: Expression, output: Fact, rule: Rule) -> Value: ...
    def conclusion(self, decision: "Decision") -> Conclusion: ...
    def require(self, outputs: Outputs) -> None:
        """Called before outputs are compared or added up, which needs their actual values."""


@dataclass(frozen=True, slots=True)
class Heading:
    name: str
    location: str
    title: str | None = None
    products: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    foreign: bool = False
    """Read from DMN or from somebody else's sheet, so its rules need no scenario each."""


class Decision(ABC):
    heading: Heading
    outputs: Mapping[str, Fact]
    rules: tuple[Rule, ...]
    listed = False
    """Whether the outputs are a list, with one entry for each rule that fired."""

    @property
    def name(self) -> str:
        return self.heading.name

    @property
    def all_rules(self) -> tuple[Rule, ...]:
        """The rules, and `otherwise` where there is one."""
        return self.rules

    @cached_property
    def reads(self) -> tuple[str, ...]:
        """The names that this decision's own rules read."""
        return tuple(dict.fromkeys(name for rule in self.all_rules for name in rule.reads()))

    @cached_property
    def thresholds(self) -> Mapping[str, set[Value]]:
        """For each name, the constants that the rules compare it with."""
        conditions = {condition for rule in self.all_rules for condition in rule.conditions}
        expressions = [formula for rule in self.all_rules for formula in rule.formulas]
        expressions += [bound for condition in conditions for bound in condition.test.expressions]
        tested = [(fact.name, c) for fact, test, _ in conditions if fact.type != "any" for c in test.constants]
        found: dict[str, set[Value]] = {}
        for name, constant in (*tested, *(pair for expression in expressions for pair in expression.thresholds)):
            found.setdefault(name, set()).add(constant)
        return found

    @abstractmethod
    def conclude(self, scope: Scope) -> Conclusion: ...
