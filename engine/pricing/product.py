"""A product: where its base premium comes from, and what is added to it."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import NamedTuple, Protocol

from engine.decisions.decision import Decision
from engine.decisions.ruling import Citation
from engine.evaluation.evaluator import Evaluation
from engine.facts.fact import Fact
from engine.facts.values import Value
from engine.findings import Finding

NOT_ELIGIBLE = "The risk is not eligible."


class Base(NamedTuple):
    """A base premium, before adjustments and tax, with the rules or cells that it came from."""

    amounts: Sequence[tuple[str, Decimal]]
    """The amounts that make up the premium, each with its label. An individual plan has one for each member."""
    fired: tuple[Citation, ...] = ()
    cells: tuple[str, ...] = ()
    extras: Mapping[str, Value] = {}


class Tariff(Protocol):
    """A workbook that gives a base premium. It is opened when first used."""

    @property
    def reads(self) -> Sequence[str]: ...
    @property
    def file(self) -> str: ...
    @property
    def identity(self) -> Hashable:
        """A value that is equal for two tariffs only if they are sure to give the same prices."""

    @property
    def is_table(self) -> bool:
        """Whether it lists its prices, so that all of them can be tried, and each fact that it reads does matter."""

    def cases(self, facts: Mapping[str, Fact]) -> Iterable[Mapping[str, Value]]:
        """Gives facts that reach each price of a table, or a sample of facts if the tariff is not a table."""

    def cuts(self) -> Mapping[str, Collection[Value]]:
        """For each fact that it reads, the values at which the price may step."""

    def price(self, evaluation: Evaluation) -> Base: ...
    def findings(self) -> Iterable[Finding]: ...


class Lines(NamedTuple):
    """The output of a decision that splits a base premium by coverage or by item."""

    decision: Decision
    output: str
    is_whole: bool
    """Whether the base is simply their sum, because the product has no `base` of its own."""


class Eligibility(NamedTuple):
    """The decision that must accept a risk before it has a price, and a table that tests its result."""

    decision: Decision
    test: Decision


@dataclass(frozen=True, slots=True)
class Version:
    """A product's base premium, adjustments and tax for one period."""

    base: Tariff | Decision
    tax: Decimal | Decision
    tax_included: bool
    adjustments: Decision | None
    valid_from: date | None = None
    valid_until: date | None = None
    lines: Lines | None = None
    eligibility: Eligibility | None = None

    @property
    def decisions(self) -> list[Decision]:
        parts = (self.base, self.adjustments, self.tax, self.eligibility and self.eligibility.test)
        return [part for part in (*parts, self.lines and self.lines.decision) if isinstance(part, Decision)]

    def replacing(self, old: Decision, new: Decision) -> "Version":
        lines, eligibility = self.lines, self.eligibility
        return replace(
            self,
            tax=new if self.tax is old else self.tax,
            adjustments=new if self.adjustments is old else self.adjustments,
            lines=lines._replace(decision=new) if lines and lines.decision is old else lines,
            eligibility=eligibility._replace(decision=new)
            if eligibility and eligibility.decision is old
            else eligibility,
        )


@dataclass(frozen=True, slots=True)
class Product:
    name: str
    title: str
    location: str
    currency: str
    versions: tuple[Version, ...]
    """The versions of its rates, newest first."""
    also: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()

    @property
    def reads(self) -> list[str]:
        parts = (part for version in self.versions for part in (version.base, *version.decisions))
        return list(dict.fromkeys(name for part in parts for name in part.reads))

    @property
    def each(self) -> list[str]:
        """The lists and choices that its own decisions go through."""
        return [name for decision in self.decisions for name in decision.heading.each]

    @property
    def decisions(self) -> list[Decision]:
        return list(dict.fromkeys(part for version in self.versions for part in version.decisions))

    @property
    def tariffs(self) -> list[Tariff]:
        return [version.base for version in self.versions if not isinstance(version.base, Decision)]

    def replacing(self, old: Decision, new: Decision) -> "Product":
        """A copy of the product with `new` in place of `old`, wherever it names that decision."""
        return replace(self, versions=tuple(version.replacing(old, new) for version in self.versions))
