"""Appends to the log, and finds rulings in it."""

import os
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from time import time_ns
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Engine, Select, insert, select
from sqlmodel import col

from datamgr.log.tables import ERASURE, RulingRow, content_digest
from datamgr.records.presence import Hold
from datamgr.sql.database import table_of
from datamgr.sql.work import Work
from engine.errors import NotFoundError
from engine.facts.values import Json

MOST_LISTED = 1000
LogRow = dict[str, str | None]
_RULINGS = table_of(RulingRow)
_APPEND = insert(_RULINGS)


class Logged(NamedTuple):
    id: str
    made_at: str
    decision: str
    rulebook: str
    customer_id: str | None
    body: str | None
    inputs: str | None
    """What the ruling was made from. It and `body` are JSON, and None once erased."""

    def to_json(self) -> dict[str, Any]:
        """The ruling as it was returned, or what is left of it."""
        left = {"id": self.id, "decision": self.decision, "status": "erased", "rulebook": self.rulebook}
        return dict(orjson.loads(self.body)) if self.body else left


class Search(NamedTuple):
    customer_id: str | None = None
    decision: str | None = None
    rule: str | None = None
    since: date | None = None
    until: date | None = None
    """The last day to search. It and `since` are days in the `zone`, and both are included."""
    zone: tzinfo = UTC


def new_id(nanoseconds: int | None = None) -> str:
    """Makes a version 7 UUID for this time, or for now. Such ids sort by time."""
    milliseconds, rest = divmod(time_ns() if nanoseconds is None else nanoseconds, 1_000_000)
    clock, chance = f"{milliseconds:012x}", os.urandom(8).hex()
    return f"{clock[:8]}-{clock[8:]}-7{rest * 4096 // 1_000_000:03x}-a{chance[:3]}-{chance[3:15]}"


def row_of(body: Mapping[str, Any], inputs: Mapping[str, Json], rules: Iterable[str] = ()) -> LogRow:
    """Builds a ruling's row for the log, with a salted digest of its content."""
    fired = "\n".join(["", *rules, ""])
    salt = os.urandom(16).hex()
    body_json = orjson.dumps(body).decode()
    inputs_json = orjson.dumps(inputs).decode()
    return {
        "id": body["id"],
        "made_at": datetime.now(UTC).isoformat(timespec="milliseconds"),
        "decision": body["decision"],
        "rulebook": body.get("rulebook"),
        "digest": content_digest(salt, body.get("customer_id"), fired, body_json, inputs_json),
        "customer_id": body.get("customer_id"),
        "rules": fired,
        "salt": salt,
        "body": body_json,
        "inputs": inputs_json,
    }


class RulingLog:
    def __init__(self, database: Engine, work: Work, hold: Hold) -> None:
        self._database, self._work, self._hold = database, work, hold

    def append(self, rows: list[LogRow], member_id: str | None = None) -> None:
        """Logs the rows. None is stored if their customer or member has been erased since the records were read."""
        people = {person for person in (member_id, *(row["customer_id"] for row in rows)) if person}

        def write(connection: Connection) -> None:
            connection.execute(_APPEND, rows)
            self._hold(connection, people)

        self._work.write(write)

    def get(self, ruling_id: str) -> Logged:
        with self._database.connect() as connection:
            row = connection.execute(_listed().where(col(RulingRow.id) == ruling_id)).first()
        if row is None:
            raise NotFoundError(f'There is no ruling "{ruling_id[:60]}".')
        return Logged._make(row)

    def page(self, search: Search, before: str | None = None, limit: int = MOST_LISTED) -> list[Logged]:
        """Returns a page of the matching rulings, the newest first. `before` is the last id of the page before."""
        ids = col(RulingRow.id)
        query = _listed().order_by(ids.desc()).limit(limit)
        end = search.until + timedelta(1) if search.until and search.until < date.max else None
        tests = [
            ids < before if before else None,
            ids >= _start_of(search.since, search.zone) if search.since else None,
            ids < _start_of(end, search.zone) if end else None,
            col(RulingRow.customer_id) == search.customer_id if search.customer_id else None,
            col(RulingRow.decision) == search.decision if search.decision else None,
            col(RulingRow.rules).contains(f"\n{search.rule}\n", autoescape=True) if search.rule else None,
        ]
        with self._database.connect() as connection:
            return [Logged._make(row) for row in connection.execute(query.where(*(t for t in tests if t is not None)))]

    def every(self, search: Search) -> Iterator[Logged]:
        page = self.page(search)
        while page:
            yield from page
            page = self.page(search, page[-1].id) if len(page) == MOST_LISTED else []


def _listed() -> Select[Any]:
    return select(*(_RULINGS.c[name] for name in Logged._fields)).where(col(RulingRow.decision) != ERASURE)


def _start_of(day: date, zone: tzinfo) -> str:
    since_1970 = datetime.combine(day, time.min, zone) - datetime.fromtimestamp(0, UTC)
    return new_id(max(0, int(since_1970.total_seconds())) * 10**9)[:13]
