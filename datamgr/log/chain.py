"""Seals the log in batches, each seal covering the one before, and finds where it has been tampered with."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Engine, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from datamgr.log.tables import ERASURE, RulingRow, Seal, content_digest, seal_digest
from datamgr.sql.database import table_of
from datamgr.sql.work import Work

BATCH, MOST_FAULTS = 250, 100
LONGEST_WRITE = timedelta(hours=1)
"""The most time between an entry's date and its commit, with room for clocks that differ."""
_RULINGS, _SEALS = table_of(RulingRow), table_of(Seal)
_COVERED = [_RULINGS.c[name] for name in ("id", "made_at", "decision", "rulebook", "digest")]


class Audit(NamedTuple):
    """The result of checking the log for tampering."""

    rulings: int
    erased: int
    head: str | None
    """The last seal's digest. Kept elsewhere, it shows up even a chain that was cut short or written anew."""
    faults: Sequence[str]


class Chain:
    def __init__(self, database: Engine, work: Work) -> None:
        self._database, self._work = database, work

    def seal(self) -> None:
        """Seals every entry that has no seal yet. Batches are small, so that no request waits long for the database."""
        # Of two processes that seal at once, one finds its seal's number taken, and leaves the rest to the other.
        with suppress(IntegrityError):
            while self._seal_batch() == BATCH:
                pass

    def _seal_batch(self) -> int:
        with self._database.connect() as connection:
            last = connection.execute(select(_SEALS).order_by(_SEALS.c.number.desc()).limit(1)).first()
            unsealed = select(*_COVERED).where(_RULINGS.c.seal.is_(None)).order_by(_RULINGS.c.id).limit(BATCH)
            rows = connection.execute(unsealed).all()
        if not rows:
            return 0
        number = last.number + 1 if last else 1
        now = datetime.now(UTC).isoformat(timespec="seconds")
        seal = {"number": number, "sealed_at": now, "first": rows[0].id, "last": rows[-1].id, "count": len(rows)}
        seal["digest"] = seal_digest(last.digest if last else "", now, rows)

        def write(connection: Connection) -> None:
            connection.execute(insert(_SEALS), seal)
            connection.execute(update(_RULINGS).where(_RULINGS.c.id.in_([row.id for row in rows])).values(seal=number))

        self._work.write(write)
        return len(rows)

    def verify(self, anchor: str | None = None) -> Audit:
        """Seals the log, and checks every seal and entry in it. `anchor` is the head that an earlier check gave."""
        self.seal()
        faults: list[str] = []
        emptied: set[str] = set()
        erasures: set[str] = set()
        previous = ""
        count = number = 0
        anchored = anchor is None
        caught_up = None
        with self._database.connect() as connection:
            for number, seal in enumerate(connection.execute(select(_SEALS).order_by(_SEALS.c.number)).all(), 1):
                within = _RULINGS.c.id.between(seal.first, seal.last) & (_RULINGS.c.seal == seal.number)
                rows = connection.execute(select(_RULINGS).where(within).order_by(_RULINGS.c.id)).all()
                if seal.number != number or seal_digest(previous, seal.sealed_at, rows) != seal.digest:
                    faults.append(f"Seal {seal.number} is broken: an entry or a seal was changed, added or removed.")
                faults += [*_changed(rows, emptied, erasures), *_backdated(rows, caught_up)]
                if len(rows) < BATCH:
                    caught_up = seal.sealed_at
                previous = seal.digest
                count += len(rows)
                anchored = anchored or seal.digest == anchor
            claimed = connection.execute(select(func.count()).where(_RULINGS.c.seal <= number)).scalar_one()
            seals = select(func.coalesce(func.max(_SEALS.c.number), 0)).scalar_subquery()
            claimed += connection.execute(select(func.count()).where(_RULINGS.c.seal > seals)).scalar_one()
        if claimed > count:
            faults.append(f"{claimed - count} entries name a seal that does not hold them.")
        faults += [f"Ruling {ruling_id} is empty, and no erasure lists it." for ruling_id in sorted(emptied - erasures)]
        if not anchored:
            faults.append("No seal has the anchor's digest: the log was cut short, or written anew.")
        return Audit(count, len(emptied), previous or None, faults[:MOST_FAULTS])


def _backdated(rows: Sequence[Any], caught_up: str | None) -> Iterator[str]:
    """Yields a fault for each entry that was put in long after its date.

    `caught_up` is when an earlier seal left nothing unsealed, so no entry here should be from long before then.
    """
    earliest = (datetime.fromisoformat(caught_up) - LONGEST_WRITE).isoformat() if caught_up else ""
    for row in rows:
        if row.made_at < earliest:
            yield f"Entry {row.id} is dated {row.made_at[:19]}, but was not in the log at {caught_up}."


def _changed(rows: Sequence[Any], emptied: set[str], erasures: set[str]) -> Iterator[str]:
    """Yields a fault for each entry whose content does not match its digest.

    It also adds the ids of empty entries to `emptied`, and the ids that erasures list to `erasures`.
    """
    for row in rows:
        content = (row.salt, row.customer_id, row.rules, row.body, row.inputs)
        if not any(content):
            emptied.add(row.id)
        elif content_digest(*(str(part or "") for part in content)) != row.digest:
            yield f"Ruling {row.id} was changed."
        elif row.decision == ERASURE:
            erasures.update(orjson.loads(row.body)["rulings"])
