"""Keeps the first reply to each Idempotency-Key, so that a retry gets that reply and does nothing again."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from time import sleep
from typing import NamedTuple

from sqlalchemy import Connection, DateTime, Engine, delete, insert
from sqlalchemy.exc import IntegrityError
from sqlmodel import Field, Session, SQLModel, col

from datamgr.sql.work import OutdatedError, Work
from engine.errors import ConflictError, InputError

KEPT_FOR = timedelta(days=7)
_LOOKS, _SECONDS_BETWEEN_LOOKS = 20, 0.05


class KeptReply(SQLModel, table=True):
    __tablename__ = "kept_reply"

    key: str = Field(primary_key=True)
    request: str
    """A digest of the route and the body."""
    status: int
    body: bytes
    made_at: datetime = Field(sa_type=DateTime(timezone=True), index=True)


class Replied(NamedTuple):
    status: int
    body: bytes
    again: bool = False


class Idempotency:
    def __init__(self, database: Engine, work: Work) -> None:
        self._database, self._work = database, work

    def once(self, key: str, request: str, reply: Callable[[], Replied]) -> Replied:
        """Calls `reply` the first time that a key is used, and returns the kept reply after that.

        The key is committed with whatever the reply logs, so there is never one without the other.
        """

        def first_or_kept() -> Replied:
            if kept := self._kept(key, request):
                return kept
            try:
                replied = reply()
            except ConflictError:
                # The same request on another server may have made the record or the turn, and not yet kept its reply.
                for _ in range(_LOOKS):
                    sleep(_SECONDS_BETWEEN_LOOKS)
                    if kept := self._kept(key, request):
                        return kept
                raise
            self._work.write(lambda connection: _keep(connection, key, request, replied))
            return replied

        with self._work.in_turn(f"key {key}"):
            return self._work.together(first_or_kept)

    def _kept(self, key: str, request: str) -> Replied | None:
        with Session(self._database) as session:
            kept = session.get(KeptReply, key)
        if kept and kept.request != request:
            raise InputError("This Idempotency-Key was used for another request. Give each request its own.")
        return Replied(kept.status, kept.body, again=True) if kept else None

    def forget_old(self) -> None:
        old = delete(KeptReply).where(col(KeptReply.made_at) < datetime.now(UTC) - KEPT_FOR)
        self._work.write(lambda connection: connection.execute(old))


def _keep(connection: Connection, key: str, request: str, replied: Replied) -> None:
    row = {"key": key, "request": request, "status": replied.status, "body": replied.body, "made_at": datetime.now(UTC)}
    try:
        connection.execute(insert(KeptReply), row)
    except IntegrityError:
        raise OutdatedError from None
