"""Who changed what: records, documents, drafts, examples and keys. It holds no content."""

from collections.abc import Sequence
from datetime import UTC, datetime

from sqlalchemy import DateTime, Engine
from sqlmodel import Field, Session, SQLModel, col, select


class Change(SQLModel, table=True):
    number: int | None = Field(default=None, primary_key=True)
    made_at: datetime = Field(default_factory=lambda: datetime.now(UTC), sa_type=DateTime(timezone=True))
    by: str | None
    what: str


class Changes:
    """Keeps the audit trail of who changed what."""

    def __init__(self, database: Engine) -> None:
        self._database = database

    def note(self, by: str | None, what: str) -> None:
        with Session(self._database) as session, session.begin():
            session.add(Change(by=by, what=what[:500].replace("\0", "")))

    def latest(self, most: int) -> Sequence[Change]:
        with Session(self._database) as session:
            return session.exec(select(Change).order_by(col(Change.number).desc()).limit(most)).all()
