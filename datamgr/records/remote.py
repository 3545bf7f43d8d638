"""Takes a customer's records from the insurer's own HTTP service, with the events and claims made here added."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from typing import Any
from urllib.parse import quote

from sqlalchemy import Engine
from sqlmodel import Session

from datamgr.outside import Outside
from datamgr.records.layouts import LAYOUTS
from datamgr.records.rows import cell_text
from datamgr.records.store import Records
from datamgr.records.tables import CustomerRow
from datamgr.records.values import Claim, Customer, Event, History, Policy, Stored, history_of
from datamgr.sql.database import written
from datamgr.sql.work import Work
from engine.errors import InputError, NotFoundError, UnavailableError
from engine.facts.dates import read_date
from engine.facts.values import fold

SERVICE = "records"


class RemoteRecords(Records):
    def __init__(self, database: Engine, work: Work, outside: Outside) -> None:
        super().__init__(database, work)
        self._outside = outside

    def history(self, customer_id: str) -> History:
        reply = self._outside.call(SERVICE, f"/{quote(customer_id, safe='')}") if customer_id.strip(".") else None
        if reply is None:
            raise NotFoundError(f'There is no customer "{customer_id[:60]}".')
        try:
            customer, *records = _records(customer_id, reply)
        except (InputError, KeyError, TypeError, AttributeError) as error:
            cause = f'a record lacks "{error.args[0]}"' if isinstance(error, KeyError) else error
            raise UnavailableError(f'The service "{SERVICE}" gave records that cannot be read: {cause}') from None
        assert isinstance(customer, Customer)
        ours = History(customer, (), (), ())
        with suppress(NotFoundError):
            ours = super().history(customer_id)
        theirs = [record for record in records if record.id not in {event.id for event in ours.events}]
        # Once the service has taken a claim over, it knows best how the claim stands.
        registered = [claim for claim in ours.claims if claim.id not in {record.id for record in records}]
        return history_of(customer, [*theirs, *ours.events, *registered])

    def owner(self, customer_id: str) -> str:
        """Returns the id under which this customer's events are stored.

        Events need a customer to belong to, so one with nothing but the id is stored.
        """
        self.history(customer_id)

        def write(session: Session) -> None:
            if session.get(CustomerRow, customer_id) is None:
                session.add(CustomerRow(id=customer_id))

        written(self.database, write)
        return customer_id


def _records(customer_id: str, reply: Any) -> Iterator[Stored]:
    own, columns = _split("customers", {name: cell for name, cell in reply.items() if fold(name) not in LAYOUTS})
    if own.get("id", customer_id).casefold() != customer_id.casefold():
        raise InputError("they are another customer's.")
    yield Customer(customer_id, own.get("name"), columns)
    for plural, rows in ((fold(name), rows) for name, rows in reply.items() if fold(name) in LAYOUTS):
        for number, (own, columns) in enumerate(_split(plural, row) for row in rows or ()):
            if plural == "policies":
                yield Policy(own["id"], customer_id, own.get("product"), columns)
            elif plural == "claims":
                yield Claim(own["id"], customer_id, _day(own), own.get("policy_id"), columns)
            elif plural == "events":
                yield Event(own.get("id", f"remote-{number}"), customer_id, _day(own), own["kind"], columns)


def _day(own: Mapping[str, str]) -> date:
    return read_date(own["date"])


def _split(plural: str, cells: Mapping[str, object]) -> tuple[dict[str, str], dict[str, str]]:
    """A record's own fields, by the same headers as in an imported file, and its other columns."""
    texts = {name: text for name, cell in cells.items() if (text := cell_text(cell))}
    folded = {fold(name): name for name in texts}
    found = {field: [folded[h] for h in headers if h in folded] for field, headers in LAYOUTS[plural].headers.items()}
    return {field: texts.pop(names[0]) for field, names in found.items() if names}, texts
