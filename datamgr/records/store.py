"""Finds stored records."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeVar

from sqlalchemy import Engine, String, cast
from sqlmodel import Session, col, select

from datamgr.accents import unaccented
from datamgr.records.tables import Claim, Customer, Event, Policy, Stored
from engine.errors import NotFoundError

Table = TypeVar("Table", bound=Stored)
MOST_NAMESAKES = 20


class History(NamedTuple):
    customer: Customer
    policies: Sequence[Policy]
    claims: Sequence[Claim]
    """Newest first, as are the events."""
    events: Sequence[Event]


def name_key(name: str) -> str:
    """The same for "Rao, Anita", "anita rao" and "Anità Rao"."""
    plain = unaccented(name)
    return " ".join(sorted(re.findall(r"[^\W_]+", plain)))


def required(session: Session, table: type[Table], record_id: str) -> Table:
    record = session.get(table, record_id) or session.get(table, record_id.strip().upper())
    if record is None:
        raise NotFoundError(f'There is no {table.__name__.lower()} "{record_id[:60]}".')
    return record


class Records:
    def __init__(self, database: Engine) -> None:
        self.database = database

    def is_empty(self) -> bool:
        with Session(self.database) as session:
            return session.exec(select(Customer.id).limit(1)).first() is None

    def with_ids(self, table: type[Table], ids: Collection[str]) -> Sequence[Table]:
        with Session(self.database) as session:
            return session.exec(select(table).where(col(table.id).in_(ids))).all()

    def get(self, table: type[Table], record_id: str) -> Table:
        with Session(self.database) as session:
            return required(session, table, record_id)

    def named(self, names: Collection[str]) -> Sequence[Customer]:
        """The customers whose whole name is one of these."""
        query = select(Customer).where(col(Customer.name_key).in_({name_key(name) for name in names}))
        with Session(self.database) as session:
            return session.exec(query.order_by(Customer.id).limit(MOST_NAMESAKES)).all()

    def partly_named(self, word: str) -> Sequence[Customer]:
        """The customers with this first name or surname."""
        padded = " " + col(Customer.name_key) + " "
        query = select(Customer).where(padded.contains(f" {name_key(word)} ", autoescape=True))
        with Session(self.database) as session:
            return session.exec(query.order_by(Customer.id).limit(MOST_NAMESAKES)).all()

    def holding(self, text: str) -> Sequence[Customer]:
        """The customers with a column that is just this text, such as an e-mail address, in any letter case."""
        held = cast(col(Customer.columns), String).icontains(f'"{text}"', autoescape=True)
        with Session(self.database) as session:
            return session.exec(select(Customer).where(held).order_by(Customer.id).limit(MOST_NAMESAKES)).all()

    def history(self, customer_id: str) -> History:
        customer = self.get(Customer, customer_id)
        with Session(self.database) as session:
            policies = session.exec(select(Policy).where(Policy.customer_id == customer.id).order_by(Policy.id)).all()
            claims = session.exec(select(Claim).where(Claim.customer_id == customer.id)).all()
            events = session.exec(select(Event).where(Event.customer_id == customer.id)).all()
        return History(
            customer,
            policies,
            sorted(claims, key=lambda claim: (claim.date, claim.id), reverse=True),
            sorted(events, key=lambda event: (event.date, event.id), reverse=True),
        )
