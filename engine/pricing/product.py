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


class Base(NamedTuple):
    """A base premium, before adjustments and tax, with the rules or cells that it came from."""

    amounts: Sequence[tuple[str, Decimal]]
    """The amounts that make up the premium, each with its label.

    Each with its label. A floater has one; an individual plan has one for each member.
    """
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


@dataclass(frozen=True, slots=True)
class Version:
    """A product's base premium, adjustments and tax for one period."""

    base: Tariff | Decision
    tax: Decimal | Decision
    tax_included: bool
    adjustments: Decision | None
    valid_from: date | None = None
    valid_until: date | None = None

    @property
    def decisions(self) -> list[Decision]:
        return [part for part in (self.base, self.adjustments, self.tax) if isinstance(part, Decision)]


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
    def decisions(self) -> list[Decision]:
        return list(dict.fromkeys(part for version in self.versions for part in version.decisions))

    @property
    def tariffs(self) -> list[Tariff]:
        return [version.base for version in self.versions if not isinstance(version.base, Decision)]

    def replacing(self, old: Decision, new: Decision) -> "Product":
        """A copy of the product with `new` in place of `old`, wherever that is its tax or its adjustments."""
        versions = [replace(version, tax=new) if version.tax is old else version for version in self.versions]
        versions = [
            replace(version, adjustments=new) if version.adjustments is old else version for version in versions
        ]
        return replace(self, versions=tuple(versions))
