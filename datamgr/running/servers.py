"""Which servers run on this database, so that the work of one that has died is not waited for."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

from sqlalchemy import DateTime, Engine, delete
from sqlmodel import Field, Session, SQLModel, col, select

BEAT_SECONDS, GONE_AFTER = 5, timedelta(seconds=30)


class ServerRow(SQLModel, table=True):
    __tablename__ = "server"

    id: str = Field(primary_key=True)
    seen_at: datetime = Field(sa_type=DateTime(timezone=True))


class Servers:
    def __init__(self, database: Engine) -> None:
        self._database, self.own_id = database, uuid4().hex

    def beat(self) -> None:
        """Records that this server is alive, and forgets those that have gone silent."""
        now = datetime.now(UTC)
        with Session(self._database) as session, session.begin():
            session.exec(delete(ServerRow).where(col(ServerRow.seen_at) < now - GONE_AFTER))
            session.merge(ServerRow(id=self.own_id, seen_at=now))

    def leave(self) -> None:
        with Session(self._database) as session, session.begin():
            session.exec(delete(ServerRow).where(col(ServerRow.id) == self.own_id))

    def forget_others(self) -> None:
        """Forgets every other server. It is for a server that knows itself to be the only one."""
        with Session(self._database) as session, session.begin():
            session.exec(delete(ServerRow).where(col(ServerRow.id) != self.own_id))

    def is_running(self, server: str | None) -> bool:
        seen = select(ServerRow.id).where(ServerRow.id == server, ServerRow.seen_at > datetime.now(UTC) - GONE_AFTER)
        with Session(self._database) as session:
            return server == self.own_id or session.exec(seen).first() is not None
