"""The analysts' draft: their versions of rules, scenarios and documents, which nothing serves until it is published."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from sqlalchemy import JSON, Engine, delete, insert, update
from sqlalchemy.exc import IntegrityError
from sqlmodel import Field, Session, SQLModel, col, select

from engine.errors import ConflictError

NO_FILE = "none"
_DISCARDED = "discarded/"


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

    @property
    def drafted(self) -> bytes | None:
        """The content that the file is to have, or None if it is to be removed."""
        return None if self.version == NO_FILE else self.content

    def at(self, path: str) -> "DraftFile":
        return DraftFile.model_validate(self, update={"path": path})


Change = tuple[DraftFile | None, DraftFile | None]
"""A file of the draft as it is, and as it is to be."""


def overtaken(path: str, authors: Sequence[str] = ()) -> ConflictError:
    """Makes the error for a file that somebody else changed first."""
    who = authors[-1] if authors else "Somebody else"
    return ConflictError(f"{who} changed {path} after you opened it, so nothing was saved. Look again, and redo yours.")


class Draft:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def files(self) -> dict[str, DraftFile]:
        return {file.path: file for file in self._stored(col(DraftFile.path).not_like(f"{_DISCARDED}%"))}

    def discarded(self) -> dict[str, DraftFile]:
        """The draft of each file that was last discarded, kept so that the discard can be undone."""
        kept = self._stored(col(DraftFile.path).like(f"{_DISCARDED}%"))
        return {file.path: file for file in (one.at(one.path.removeprefix(_DISCARDED)) for one in kept)}

    def discard(self, file: DraftFile) -> None:
        before = self.discarded().get(file.path)
        self.replace((file, None), (before and _set_apart(before), _set_apart(file)))

    def restore(self, file: DraftFile) -> None:
        self.replace((None, file), (_set_apart(file), None))

    def forget_discarded(self) -> None:
        self.replace(*((_set_apart(file), None) for file in self.discarded().values()))

    def replace(self, *changes: Change) -> None:
        """Adds, replaces or removes files of the draft, all or none. It fails unless each old one is still stored."""
        with self._database.begin() as connection:
            for old, new in changes:
                if not (file := old or new):
                    continue
                try:
                    count = connection.execute(_statement(old, new)).rowcount
                except IntegrityError:
                    count = 0
                if not count:
                    raise overtaken(file.path)

    def _stored(self, wanted: Any) -> Sequence[DraftFile]:
        with Session(self._database) as session:
            return session.exec(select(DraftFile).where(wanted).order_by(col(DraftFile.path))).all()


def _set_apart(file: DraftFile) -> DraftFile:
    return file.at(f"{_DISCARDED}{file.path}")


def _statement(old: DraftFile | None, new: DraftFile | None) -> Any:
    values = new.model_dump() if new else {}
    if old is None:
        return insert(DraftFile).values(values)
    is_unchanged = (col(DraftFile.path) == old.path) & (col(DraftFile.version) == old.version)
    return (update(DraftFile).values(values) if new else delete(DraftFile)).where(is_unchanged)
