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
from engine.language.errors import UnknownValueError
from engine.language.expression import Expression


class MissingFactError(UnknownValueError):
    """Evaluation reached a fact that nobody gave."""

    def __init__(self, *facts: str) -> None:
        self.facts = facts


class NoOutputsError(Exception):
    """A decision ended without outputs. The error also fails each decision that reads this one."""

    def __init__(
        self, status: Literal["no_rule", "conflict", "error"], cause: str, rules: tuple[Rule, ...] = ()
    ) -> None:
        self.status, self.cause, self.rules = status, cause, rules


class UndatedError(InputError):
    """A rule read the date of a case that has none."""

    def __init__(self) -> None:
        super().__init__('The outcome depends on the date. State one, as in "Given the date is 2026-03-01".')


class Conclusion(NamedTuple):
    """The rules that fired in a decision, and the outputs that they gave."""

    rules: tuple[Rule, ...]
    outputs: Outputs


class Scope(Protocol):
    """Where a decision gets its values from: one real case, or one branch of a search through unknowns."""

    def match(self, decision: "Decision") -> int:
        """Finds the rules of a table that match, as a bit mask."""

    def result(self, expression: Expression, output: Fact, rule: Rule) -> Value:
        """Computes an output that a rule gives as an expression."""

    def conclusion(self, decision: "Decision") -> Conclusion:
        """Evaluates another decision, such as a step of a calculation."""

    def require(self, outputs: Outputs) -> None:
        """Stops the evaluation unless these outputs have actual values. Call it before comparing or adding them."""


@dataclass(frozen=True, slots=True)
class Heading:
    """What a decision says about itself, apart from its rules."""

    name: str
    location: str
    title: str | None = None
    products: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    foreign: bool = False
    """Whether it comes from DMN, a service or a sheet in another layout. Its rules then need no scenario each."""
    each: tuple[str, ...] = ()
    """The lists and choices under `for_each`. The decision is made for each combination of their items and values."""
    lists: tuple[str, ...] = ()
    """Those in `each` that are lists."""
    is_unreviewed: bool = False
    reasons_from: str | None = None
    """The scorecard whose weightiest rows are the main reasons of this decision's rulings."""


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
    def gives_list(self) -> bool:
        """Whether a ruling's outputs are a list, with an entry for each rule that fired or for each item."""
        return self.listed or bool(self.heading.each)

    @property
    def all_rules(self) -> tuple[Rule, ...]:
        """The rules, and `otherwise` where there is one."""
        return self.rules

    @cached_property
    def reads(self) -> tuple[str, ...]:
        """The names that this decision's own rules read, after the lists that it goes through."""
        return tuple(dict.fromkeys([*self.heading.lists, *(name for rule in self.all_rules for name in rule.reads())]))

    @cached_property
    def thresholds(self) -> Mapping[str, set[Value]]:
        """For each name, the constants that the rules compare it with."""
        conditions = {condition for rule in self.all_rules for condition in rule.conditions}
        expressions = [formula for rule in self.all_rules for formula in rule.formulas]
        expressions += [bound for condition in conditions for bound in condition.test.expressions]
        typed = [condition for condition in conditions if not condition.fact.structured]
        pairs = [(condition.fact.name, constant) for condition in typed for constant in condition.test.constants]
        pairs += [pair for expression in expressions for pair in expression.thresholds]
        found: dict[str, set[Value]] = {}
        for name, constant in pairs:
            found.setdefault(name, set()).add(constant)
        return found

    @abstractmethod
    def conclude(self, scope: Scope) -> Conclusion: ...
