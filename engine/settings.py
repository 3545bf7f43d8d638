"""A workspace's settings, as rules/settings.yaml gives them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Literal

from engine.roles import Roles
from engine.sheets.decimal_marks import Mark
from engine.tree import Node

Trust = Literal["agreed", "model", "confirmed"]


@dataclass(frozen=True, slots=True)
class IdentityCheck:
    """The decision that a caller must pass before the desk shows their claims or private policies."""

    decision: str
    accept: Mapping[str, Node]
    """The outputs that count as a pass."""
    products: tuple[str, ...]
    """The products whose policies are private. With none listed, all are."""
    location: str


@dataclass(frozen=True, slots=True)
class Experiment:
    """The percentages of customers who try another offer than the best, and who get no offer at all."""

    explore: Decimal = Decimal(0)
    control: Decimal = Decimal(0)
    seed: str = ""


@dataclass(frozen=True, slots=True)
class Settings:
    timezone: str = "UTC"
    holidays: frozenset[date] = frozenset()
    currency: str | None = None
    tax: Node | None = None
    min_pinned: Decimal = Decimal(100)
    trust: Trust = "agreed"
    """Which readings of a message count with no confirmation."""
    decimal_mark: Mark | None = None
    """The decimal mark to assume in a semicolon-separated CSV file, where none of its numbers shows which."""
    roles: Roles = field(default_factory=Roles)
    columns: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For each kind of record, the fact that a column gives, by the column's folded header."""
    identity_check: IdentityCheck | None = None
    experiment: Experiment = Experiment()
