"""Everything that goes into a ruling besides the rulebook."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from engine.decisions.ruling import Origin
from engine.facts.values import Value

RecordKind = Literal["customer", "policy", "claim", "event"]


class Record(NamedTuple):
    """One of a customer's records, as patterns see it."""

    kind: RecordKind
    fields: Mapping[str, Value]


@dataclass(slots=True)
class Case:
    """The facts, the date and the records that a ruling is made from.

    It is never changed once made, and is not frozen only because that would triple the cost of making one.
    """

    facts: Mapping[str, Value]
    as_of: date | None
    """The date of the ruling. It is None only in a scenario that states no date, where reading it is an error."""
    origins: Mapping[str, Origin] | None = None
    """Where each fact came from. None means that the caller gave them all."""
    records: Sequence[Record] | None = None
    """The customer's records. None means that no customer is named, so every pattern is unknown."""
    doubted: frozenset[str] = frozenset()
    """Facts that stay unknown though they have an `assume`, because a message put them in doubt."""
