"""A customer's records, as they are handed out. Whatever has no field of its own is in `columns`, as text."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from engine.facts.values import Json


class Customer(NamedTuple):
    id: str
    name: str | None = None
    columns: Mapping[str, str] = {}


class Policy(NamedTuple):
    id: str
    customer_id: str
    product: str | None = None
    columns: Mapping[str, str] = {}


class Claim(NamedTuple):
    id: str
    customer_id: str
    date: datetime.date
    policy_id: str | None = None
    columns: Mapping[str, str] = {}


class Event(NamedTuple):
    id: str
    customer_id: str
    date: datetime.date
    kind: str
    columns: Mapping[str, str] = {}


Stored: TypeAlias = Customer | Policy | Claim | Event


class History(NamedTuple):
    """A customer with all of their records."""

    customer: Customer
    policies: Sequence[Policy]
    claims: Sequence[Claim]
    """The claims, newest first. The events are in the same order."""
    events: Sequence[Event]

    @property
    def records(self) -> Sequence[Stored]:
        return (self.customer, *self.policies, *self.claims, *self.events)


def history_of(customer: Customer, records: Iterable[Stored]) -> History:
    records = sorted(records, key=lambda record: record.id, reverse=True)
    return History(
        customer,
        [record for record in reversed(records) if type(record) is Policy],
        sorted((record for record in records if type(record) is Claim), key=lambda claim: claim.date, reverse=True),
        sorted((record for record in records if type(record) is Event), key=lambda event: event.date, reverse=True),
    )


def record_to_json(stored: Stored) -> dict[str, Json]:
    own = {
        name: None if value is None else str(value) for name, value in zip(stored._fields[:-1], stored, strict=False)
    }
    return own | {name: text for name, text in stored.columns.items() if name not in own}
