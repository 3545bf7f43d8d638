"""Everything that goes into a ruling besides the rulebook."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from engine.decisions.ruling import Origin
from engine.facts.values import Value

RecordKind = Literal["customer", "policy", "claim", "event"]


class Record(NamedTuple):
    kind: RecordKind
    fields: Mapping[str, Value]


@dataclass(slots=True)
class Case:
    """Never changed once made. It is not frozen only because that would triple the cost of making one."""

    facts: Mapping[str, Value]
    as_of: date | None
    """None only in a scenario that states no date. Reaching for it is then an error."""
    origins: Mapping[str, Origin] | None = None
    """None: every fact is the caller's."""
    records: Sequence[Record] | None = None
    """None: no customer is named, so every pattern is unknown."""
    doubted: frozenset[str] = frozenset()
    """Facts that stay unknown though they have an `assume`, because a message put them in doubt."""
