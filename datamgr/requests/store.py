"""Stores the requests that were handed on, and how far each has got on its way to the webhook."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import JSON, Connection, DateTime, Engine, insert, update
from sqlmodel import Field, Session, SQLModel, col, select

from datamgr.records.presence import Hold
from datamgr.records.tables import EventRow
from datamgr.records.values import Event
from datamgr.sql.counters import next_number
from datamgr.sql.work import OutdatedError, Work
from engine.errors import NotFoundError


class RequestRow(SQLModel, table=True):
    __tablename__ = "request"

    id: str = Field(primary_key=True)
    number: int = Field(default=0, unique=True, index=True)
    """Its place in the order of making, by which a CRM reads on from where it stopped."""
    queue: str
    customer_id: str | None = Field(index=True)
    conversation_id: str | None = Field(index=True)
    made_at: datetime = Field(sa_type=DateTime(timezone=True))
    body: dict[str, Any] = Field(sa_type=JSON)
    """The request as a CRM is given it."""
    call: dict[str, Any] | None = Field(default=None, sa_type=JSON)
    """The state of the conversation, from which another agent can take the call over."""
    attempts: int = 0
    due_at: datetime | None = Field(default=None, sa_type=DateTime(timezone=True), index=True)
    """When the webhook is next to be tried. None once it is delivered or given up."""
    delivery: str = "pending"


class Requests:
    def __init__(self, database: Engine, work: Work, hold: Hold) -> None:
        self._database, self._work, self._hold = database, work, hold

    def add(self, request: RequestRow, contact: Event | None) -> None:
        """Stores a request, with the event that shows it in the customer's history."""

        def write(connection: Connection) -> None:
            number = next_number(connection, "request")
            if connection.execute(select(RequestRow.id).where(RequestRow.id == request.id)).first():
                raise OutdatedError
            self._hold(connection, [request.customer_id] if request.customer_id else [])
            connection.execute(insert(RequestRow), request.model_dump() | {"number": number, "due_at": request.made_at})
            if contact:
                connection.execute(insert(EventRow), contact._asdict())

        self._work.write(write)

    def find(self, request_id: str) -> RequestRow | None:
        with Session(self._database) as session:
            return session.get(RequestRow, request_id)

    def get(self, request_id: str) -> RequestRow:
        if (found := self.find(request_id)) is None:
            raise NotFoundError(f'There is no request "{request_id[:60]}".')
        return found

    def page(
        self, after: int = 0, limit: int | None = None, queue: str | None = None, customer_id: str | None = None
    ) -> Sequence[RequestRow]:
        """The requests after the one of this number, oldest first."""
        query = select(RequestRow).where(RequestRow.number > after).order_by(col(RequestRow.number)).limit(limit)
        if queue:
            query = query.where(RequestRow.queue == queue)
        if customer_id:
            query = query.where(RequestRow.customer_id == customer_id)
        with Session(self._database) as session:
            return session.exec(query).all()

    def due(self, most: int) -> Sequence[RequestRow]:
        query = select(RequestRow).where(col(RequestRow.due_at) <= datetime.now(UTC)).order_by(col(RequestRow.due_at))
        with Session(self._database) as session:
            return session.exec(query.limit(most)).all()

    def begin_attempt(self, request: RequestRow, again_at: datetime) -> bool:
        """Counts an attempt and sets the time of the next. False if another server has taken it, or it is erased."""
        unchanged = (col(RequestRow.id) == request.id) & (col(RequestRow.attempts) == request.attempts)
        taken = update(RequestRow).where(unchanged, col(RequestRow.due_at).is_not(None))
        with self._database.begin() as connection:
            return bool(connection.execute(taken.values(attempts=request.attempts + 1, due_at=again_at)).rowcount)

    def end_delivery(self, request_id: str, delivery: str) -> None:
        ended = update(RequestRow).where(col(RequestRow.id) == request_id).values(due_at=None, delivery=delivery)
        with self._database.begin() as connection:
            connection.execute(ended)
