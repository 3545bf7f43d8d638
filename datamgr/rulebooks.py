"""Keeps every rulebook that has made a logged ruling, and which of them is published."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime

from sqlalchemy import DateTime, Engine
from sqlalchemy.exc import IntegrityError
from sqlmodel import Field, Session, SQLModel, col, delete, select

from engine.reading.files import RuleFiles
from engine.rulebook import Rulebook


class RulebookRow(SQLModel, table=True):
    __tablename__ = "rulebook"

    hash: str = Field(primary_key=True)


class RulebookFile(SQLModel, table=True):
    __tablename__ = "rulebook_file"

    rulebook: str = Field(primary_key=True, foreign_key="rulebook.hash")
    path: str = Field(primary_key=True)
    content: bytes


class Publication(SQLModel, table=True):
    number: int | None = Field(default=None, primary_key=True)
    rulebook: str = Field(foreign_key="rulebook.hash")
    published_at: datetime = Field(sa_type=DateTime(timezone=True))


class PublishedClause(SQLModel, table=True):
    """The words that a source had when the rules were last published."""

    __tablename__ = "published_clause"

    source: str = Field(primary_key=True)
    text: str


class Rulebooks:
    def __init__(self, database: Engine) -> None:
        self._database = database
        self._kept: set[str] = set()

    def keep(self, rulebook: Rulebook) -> None:
        if rulebook.hash in self._kept:
            return
        # Another process may keep the same rulebook at the same moment, which is just as good.
        with suppress(IntegrityError), Session(self._database) as session, session.begin():
            if session.get(RulebookRow, rulebook.hash) is None:
                session.add(RulebookRow(hash=rulebook.hash))
                session.flush()
                session.add_all(
                    RulebookFile(rulebook=rulebook.hash, path=p, content=c) for p, c in rulebook.files.items()
                )
        self._kept.add(rulebook.hash)

    def publish(self, rulebook: Rulebook, clauses: Mapping[str, str]) -> None:
        self.keep(rulebook)
        is_new = self.published() != rulebook.hash
        with Session(self._database) as session, session.begin():
            session.exec(delete(PublishedClause))
            session.add_all(PublishedClause(source=source, text=text) for source, text in clauses.items())
            if is_new:
                session.add(Publication(rulebook=rulebook.hash, published_at=datetime.now(UTC)))

    def published_clauses(self) -> dict[str, str]:
        with Session(self._database) as session:
            return dict(session.exec(select(PublishedClause.source, PublishedClause.text)).all())

    def published(self) -> str | None:
        """The hash of the live rulebook."""
        with Session(self._database) as session:
            return session.exec(select(Publication.rulebook).order_by(col(Publication.number).desc()).limit(1)).first()

    def files(self, rulebook: str) -> RuleFiles:
        with Session(self._database) as session:
            rows = session.exec(select(RulebookFile).where(RulebookFile.rulebook == rulebook))
            return RuleFiles({row.path: row.content for row in rows})
