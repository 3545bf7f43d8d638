"""Finds stored records."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from typing import Any, TypeVar

import orjson
from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    Connection,
    Engine,
    String,
    bindparam,
    cast,
    delete,
    func,
    insert,
    literal_column,
    null,
    select,
    union_all,
    update,
)

from datamgr.accents import unaccented
from datamgr.records.presence import hold_customers
from datamgr.records.tables import ROWS, Portfolio
from datamgr.records.values import Claim, Customer, Event, History, Policy, Stored, history_of
from datamgr.sql.counters import next_number
from datamgr.sql.database import begin_writing, table_of
from datamgr.sql.work import OutdatedError, Work
from engine.errors import NotFoundError

RecordType = TypeVar("RecordType", Customer, Policy, Claim, Event)
MOST_NAMESAKES = 20
_TABLES = {kind: table_of(row) for kind, row in ROWS.items()}
_CUSTOMERS, _EVENTS, _PORTFOLIO = _TABLES[Customer], _TABLES[Event], table_of(Portfolio)


def name_key(name: str) -> str:
    """Reduces a name to the form that is looked up. It is the same for "Rao, Anita", "anita rao" and "Anità Rao"."""
    plain = unaccented(name)
    return " ".join(sorted(re.findall(r"[^\W_]+", plain)))


def _records_query(one_customer: bool) -> CompoundSelect[Any]:
    """One query for all four tables, since each trip to the database costs more than its rows."""
    parts = []
    for number, (kind, table) in enumerate(_TABLES.items()):
        owner = table.c.id if kind is Customer else table.c.customer_id
        day = cast(table.c.date, String) if "date" in table.c else null()
        # The field before `columns` is the only one left: the name, product, policy id or kind of event.
        own = [owner, table.c.id, day, table.c[kind._fields[-2]], cast(table.c["columns"], String)]
        part = select(literal_column(str(number)), *own)
        parts.append(part.where(owner == bindparam("id")) if one_customer else part)
    return union_all(*parts)


_ONE_HISTORY = _records_query(one_customer=True)


def _record(row: Sequence[Any]) -> Stored:
    """Makes a record of a row from `_records_query`, whose first column is its table's place in `ROWS`."""
    kind, owner, record_id, day, field, columns = row
    cells = orjson.loads(columns)
    if kind == 0:
        return Customer(record_id, field, cells)
    if kind == 1:
        return Policy(record_id, owner, field, cells)
    if kind == 2:
        return Claim(record_id, owner, date.fromisoformat(day), field, cells)
    return Event(record_id, owner, date.fromisoformat(day), field, cells)


class Records:
    def __init__(self, database: Engine, work: Work) -> None:
        self.database, self._work = database, work
        self.changes = 0
        """How often this process has changed the portfolio."""

    def is_empty(self) -> bool:
        return not self.page(Customer, limit=1)

    def with_ids(self, kind: type[RecordType], ids: Collection[str]) -> Sequence[RecordType]:
        return self._where(kind, _TABLES[kind].c.id.in_(ids))

    def get(self, kind: type[RecordType], record_id: str) -> RecordType:
        found = self.with_ids(kind, [record_id]) or self.with_ids(kind, [record_id.strip().upper()])
        if not found:
            raise NotFoundError(f'There is no {kind.__name__.lower()} "{record_id[:60]}".')
        return found[0]

    def page(
        self, kind: type[RecordType], after: str = "", limit: int = 100, customer_id: str | None = None
    ) -> Sequence[RecordType]:
        table = _TABLES[kind]
        owner = table.c.id if kind is Customer else table.c.customer_id
        return self._where(kind, table.c.id > after, *([owner == customer_id] if customer_id else []), limit=limit)

    def named(self, names: Collection[str], most: int | None = MOST_NAMESAKES) -> Sequence[Customer]:
        """The customers whose whole name is one of these."""
        keys = {name_key(name) for name in names}
        return self._where(Customer, _CUSTOMERS.c.name_key.in_(keys), limit=most)

    def partly_named(self, word: str) -> Sequence[Customer]:
        """The customers with this first name or surname."""
        padded = " " + _CUSTOMERS.c.name_key + " "
        return self._where(Customer, padded.contains(f" {name_key(word)} ", autoescape=True), limit=MOST_NAMESAKES)

    def starting(self, words: str) -> Sequence[Customer]:
        """The customers with a name that starts with each of these, in any order."""
        padded = " " + _CUSTOMERS.c.name_key
        tests = [padded.contains(f" {word}", autoescape=True) for word in name_key(words).split()[:5]]
        return self._where(Customer, *tests, limit=MOST_NAMESAKES) if tests else []

    def holding(self, text: str) -> Sequence[Customer]:
        """The customers with a column that is just this text, such as an e-mail address, in any letter case."""
        held = cast(_CUSTOMERS.c["columns"], String).icontains(f'"{text}"', autoescape=True)
        return self._where(Customer, held, limit=MOST_NAMESAKES)

    def history(self, customer_id: str) -> History:
        with self.database.connect() as connection:
            for written in dict.fromkeys([customer_id, customer_id.strip().upper()]):
                records = [_record(row) for row in connection.execute(_ONE_HISTORY, {"id": written}).all()]
                for record in records:
                    if type(record) is Customer:
                        return history_of(record, records)
        raise NotFoundError(f'There is no customer "{customer_id[:60]}".')

    def owner(self, customer_id: str) -> str:
        """The id under which this customer's events are stored."""
        return self.get(Customer, customer_id).id

    def histories(self) -> Iterator[History]:
        """Yields every customer's history, in the order of their ids."""
        owned: dict[str, list[Stored]] = defaultdict(list)
        with self.database.connect() as connection:
            for row in connection.execute(_records_query(one_customer=False)):
                record = _record(row)
                owned[record.id if isinstance(record, Customer) else record.customer_id].append(record)
        for records in (owned.pop(owner) for owner in sorted(owned)):
            yield from (history_of(customer, records) for customer in records if type(customer) is Customer)

    def add_events(self, history: History, events: Sequence[Event], in_place_of: Sequence[Event] = ()) -> None:
        """Stores events for a customer, and removes those that they replace.

        This is done only if no other event has come since `history` was read, so a limit on them holds.
        """
        customer_id = history.customer.id

        def write(connection: Connection) -> None:
            # Takes the customer's row, so that a second writer waits here, and then counts the first one's events.
            own_row = update(_CUSTOMERS).where(_CUSTOMERS.c.id == customer_id).values(name=_CUSTOMERS.c.name)
            stored = select(_EVENTS.c.id).where(_EVENTS.c.customer_id == customer_id)
            is_there = connection.execute(own_row).rowcount
            if not is_there or set(connection.execute(stored).scalars()) - {event.id for event in history.events}:
                raise OutdatedError
            if in_place_of:
                connection.execute(delete(_EVENTS).where(_EVENTS.c.id.in_([event.id for event in in_place_of])))
            if events:
                connection.execute(insert(_EVENTS), [event._asdict() for event in events])

        self._work.write(write)

    def put_event(self, event: Event) -> None:
        """Stores or replaces an event at once, even within a unit of work, so that the next ruling sees it."""
        own_row = select(_CUSTOMERS.c.id).where(_CUSTOMERS.c.id == event.customer_id).with_for_update(key_share=True)
        with self.database.begin() as connection:
            begin_writing(connection)
            if connection.execute(own_row).first() is None:
                raise NotFoundError(f'There is no customer "{event.customer_id[:60]}".')
            connection.execute(delete(_EVENTS).where(_EVENTS.c.id == event.id))
            connection.execute(insert(_EVENTS), event._asdict())

    def remove_event(self, event_id: str) -> None:
        with self.database.begin() as connection:
            connection.execute(delete(_EVENTS).where(_EVENTS.c.id == event_id))

    def new_claim_number(self, year: int) -> str:
        """A number such as CL-2026-00001 that no claim has had."""
        while True:
            with self.database.begin() as connection:
                number = f"CL-{year}-{next_number(connection, f'claim {year}'):05}"
            if not self.with_ids(Claim, [number]):
                return number

    def add_claim(self, claim: Claim) -> None:
        """Stores a new claim.

        Where the policy is kept in the insurer's own service, a row with only its id is stored for it.
        """
        policies = _TABLES[Policy]

        def write(connection: Connection) -> None:
            connection.execute(update(_PORTFOLIO).values(version=_PORTFOLIO.c.version + 1))
            hold_customers(connection, [claim.customer_id])
            if claim.policy_id and not connection.execute(policies.select().filter_by(id=claim.policy_id)).first():
                connection.execute(insert(policies), Policy(claim.policy_id, claim.customer_id)._asdict())
            connection.execute(insert(_TABLES[Claim]), claim._asdict())

        self._work.write(write)
        self.changes += 1

    def events_since(self, day: date, kinds: Collection[str]) -> Sequence[Event]:
        return self._where(Event, _EVENTS.c.date >= day, func.lower(_EVENTS.c.kind).in_(kinds))

    def changed(self) -> None:
        """Tells every process that what it has worked out from the whole portfolio is out of date."""
        self._work.write(
            lambda connection: connection.execute(update(_PORTFOLIO).values(version=_PORTFOLIO.c.version + 1))
        )
        self.changes += 1

    def version(self) -> int:
        with self.database.connect() as connection:
            return int(connection.execute(select(_PORTFOLIO.c.version)).scalar_one())

    def _where(
        self, kind: type[RecordType], *tests: ColumnElement[bool], limit: int | None = None
    ) -> Sequence[RecordType]:
        table = _TABLES[kind]
        query = select(*(table.c[name] for name in kind._fields)).where(*tests).order_by(table.c.id).limit(limit)
        with self.database.connect() as connection:
            return [kind(*row) for row in connection.execute(query)]
