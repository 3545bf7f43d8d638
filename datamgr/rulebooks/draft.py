"""The analysts' draft: their versions of rule and feature files, which nothing serves until it is published."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from sqlalchemy import JSON, Engine, delete, insert, update
from sqlalchemy.exc import IntegrityError
from sqlmodel import Field, Session, SQLModel, col, select

from engine.errors import ConflictError

NO_FILE = "none"


def version_of(content: bytes | None) -> str:
    return NO_FILE if content is None else sha256(content).hexdigest()[:20]


class DraftFile(SQLModel, table=True):
    __tablename__ = "draft_file"

    path: str = Field(primary_key=True)
    content: bytes
    version: str
    base: str
    """The version of the workspace's file that the draft started from."""
    authors: list[str] = Field(sa_type=JSON)
    """The names of those who changed the file, the latest last."""
    people: list[str] | None = Field(default=None, sa_type=JSON)
    """Who the authors are, where an identity provider says so. A person's name may change, and this does not."""


def overtaken(path: str, authors: Sequence[str] = ()) -> ConflictError:
    """Makes the error for a file that somebody else changed first."""
    who = authors[-1] if authors else "Somebody else"
    return ConflictError(f"{who} changed {path} after you opened it, so nothing was saved. Look again, and redo yours.")


class Draft:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def files(self) -> dict[str, DraftFile]:
        with Session(self._database) as session:
            return {file.path: file for file in session.exec(select(DraftFile).order_by(col(DraftFile.path)))}

    def replace(self, old: DraftFile | None, new: DraftFile | None) -> None:
        """Adds, replaces or removes a file of the draft. It fails unless `old` is still what is stored."""
        statement: Any
        if old:
            is_unchanged = (col(DraftFile.path) == old.path) & (col(DraftFile.version) == old.version)
            statement = (update(DraftFile).values(new.model_dump()) if new else delete(DraftFile)).where(is_unchanged)
        elif new:
            statement = insert(DraftFile).values(new.model_dump())
        else:
            return
        try:
            with self._database.begin() as connection:
                count = connection.execute(statement).rowcount
        except IntegrityError:
            count = 0
        if not count:
            raise overtaken(next(file.path for file in (old, new) if file))
