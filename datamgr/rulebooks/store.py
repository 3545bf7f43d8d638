"""Keeps every rulebook that has made a logged ruling, and the history of which was live."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from sqlalchemy import JSON, DateTime, Engine
from sqlalchemy.exc import IntegrityError
from sqlmodel import Field, Session, SQLModel, col, select

from engine.errors import ConflictError, InputError, NotFoundError
from engine.facts.values import Json
from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles
from engine.rulebook import Rulebook

SHORTEST_HASH = 6


class RulebookRow(SQLModel, table=True):
    __tablename__ = "rulebook"

    hash: str = Field(primary_key=True)


class RulebookFile(SQLModel, table=True):
    __tablename__ = "rulebook_file"

    rulebook: str = Field(primary_key=True, foreign_key="rulebook.hash")
    path: str = Field(primary_key=True)
    content: bytes


class Publication(SQLModel, table=True):
    """One entry in the history of which rulebook was live.

    It is never changed or removed. The last one says all that is live, so a switch is one insert.
    """

    number: int = Field(primary_key=True)
    rulebook: str = Field(foreign_key="rulebook.hash")
    published_at: datetime = Field(default_factory=lambda: datetime.now(UTC), sa_type=DateTime(timezone=True))
    author: str | None = None
    publisher: str | None = None
    note: str | None = None
    clauses: dict[str, str] = Field(default_factory=dict, sa_type=JSON)
    """The words that each cited source had."""
    restores: int | None = None
    """For a rollback, or the start or end of a trial, the publication whose rulebook it keeps."""
    challenger: str | None = Field(default=None, foreign_key="rulebook.hash")
    share: int = 0
    """The percentage of customers that the challenger serves. With none, it runs in shadow."""

    def again(self, signed: "Signature") -> "Publication":
        """Makes a new publication of the same rulebook, for a rollback or the start or end of a trial."""
        restores = self.restores or self.number
        return Publication(rulebook=self.rulebook, clauses=self.clauses, restores=restores, **signed.columns())

    def to_json(self) -> dict[str, Json]:
        return self.model_dump(exclude={"clauses"}) | {"published_at": f"{self.published_at:%Y-%m-%dT%H:%M:%S}Z"}


class Signature(NamedTuple):
    """Who wrote and who published a release, with their note."""

    author: str | None = None
    """Who wrote the rules. Several names are separated by commas."""
    note: str | None = None
    publisher: str | None = None
    is_own_work: bool = False
    """Whether the publisher is known to be among the authors, whatever their names."""

    def columns(self) -> dict[str, Any]:
        return {"author": self.author, "note": self.note, "publisher": self.publisher}


def _overtaken() -> ConflictError:
    return ConflictError("Somebody else published at the same moment. See what is live, and try again.")


class Rulebooks:
    def __init__(self, database: Engine, *, four_eyes: bool = False) -> None:
        self._database, self.four_eyes = database, four_eyes
        self._kept: set[str] = set()
        self.read = lru_cache(maxsize=8)(self._read)

    def keep(self, rulebook: Rulebook) -> None:
        """Stores a rulebook's files, unless they are stored already."""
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

    def publish(self, rulebook: Rulebook, clauses: Mapping[str, str], signed: Signature, after: int | None) -> None:
        """Makes a rulebook live.

        This ends any trial of a challenger, which was measured against another rulebook. `after` is the publication
        that was live when the checks began. One that has come since is never undone unseen.
        """
        self.keep(rulebook)
        live = self.live()
        is_new = not live or (live.rulebook, live.clauses) != (rulebook.hash, clauses)
        if not is_new and not self.withdrawn():
            return
        if live and live.number != after:
            raise _overtaken()
        if live and is_new:
            self.require_four_eyes(signed)
        self._add(live, Publication(rulebook=rulebook.hash, clauses=dict(clauses), **signed.columns()))

    def challenge(self, rulebook: Rulebook | None, share: int, signed: Signature) -> None:
        """Starts a trial of a challenger on `share` percent of customers. With no rulebook, it ends the trial."""
        live = self._required()
        if rulebook and rulebook.hash == live.rulebook:
            raise InputError("These files are the live rulebook, so there is nothing to try against it.")
        if rulebook:
            self.require_four_eyes(signed)
            self.keep(rulebook)
        trial = live.again(signed)
        trial.challenger = rulebook.hash if rulebook else None
        trial.share = share
        self._add(live, trial)

    def roll_back(self, to: str | None, signed: Signature, seen: str | None = None) -> Publication:
        """Goes back to the rulebook that was live before this one, or to the one named.

        A second rollback goes further back. `seen` is the rulebook that the author took to be live. A release that has
        come since is never undone unseen.
        """
        live, history = self._required(), self.history()
        if seen and self.named(seen) != live.rulebook:
            raise ConflictError(f"Rulebook {live.rulebook[:12]} has gone live since you looked. Look again.")
        if to:
            earlier = [one for one in history if one.rulebook == self.named(to)]
        else:
            earlier = [p for p in history if p.number < (live.restores or live.number) and p.rulebook != live.rulebook]
        if not earlier:
            raise InputError(f"{to} has never been live." if to else "No other rulebook was live before this one.")
        return self._add(live, earlier[0].again(signed))

    def withdrawn(self) -> list[Publication]:
        """The releases that were rolled back, the newest first. Empty once somebody has published again."""
        history = self.history()
        since = takewhile(lambda pair: pair[0].restores, pairwise(history))
        hashes = {earlier.rulebook for later, earlier in since} - {live.rulebook for live in history[:1]}
        releases = {one.rulebook: one for one in reversed(history) if one.rulebook in hashes and not one.restores}
        return sorted(releases.values(), key=lambda one: -one.number)

    def live(self) -> Publication | None:
        return next(iter(self.history(1)), None)

    def live_rulebook(self) -> Rulebook | None:
        return self.read(live.rulebook) if (live := self.live()) else None

    def live_number(self) -> int | None:
        with Session(self._database) as session:
            return session.exec(select(Publication.number).order_by(col(Publication.number).desc()).limit(1)).first()

    def history(self, most: int | None = None) -> Sequence[Publication]:
        """Lists the publications, the newest first."""
        with Session(self._database) as session:
            return session.exec(select(Publication).order_by(col(Publication.number).desc()).limit(most)).all()

    def published_clauses(self) -> dict[str, str]:
        return live.clauses if (live := self.live()) else {}

    def clauses_of(self, rulebook: str) -> Mapping[str, str]:
        """The words that its sources had when it was last published. Empty for one that never was."""
        query = select(Publication.clauses).where(Publication.rulebook == rulebook)
        with Session(self._database) as session:
            return session.exec(query.order_by(col(Publication.number).desc()).limit(1)).first() or {}

    def named(self, name: str) -> str:
        """The hash of the rulebook called `live` or `challenger`, or of the one whose hash starts so."""
        live = self.live()
        if found := {"live": live and live.rulebook, "challenger": live and live.challenger}.get(name):
            return found
        hashes = [one for one in self.hashes() if len(name) >= SHORTEST_HASH and one.startswith(name)]
        if len(hashes) != 1:
            raise NotFoundError(f'No stored rulebook is called "{name[:70]}". `rulebound rulebooks` lists them.')
        return hashes[0]

    def hashes(self) -> Sequence[str]:
        with Session(self._database) as session:
            return session.exec(select(RulebookRow.hash)).all()

    def files(self, rulebook: str) -> RuleFiles:
        with Session(self._database) as session:
            rows = session.exec(select(RulebookFile).where(RulebookFile.rulebook == rulebook))
            return RuleFiles({row.path: row.content for row in rows}, accepted=True)

    def _read(self, rulebook: str) -> Rulebook:
        return read_rulebook(self.files(rulebook))

    def require_four_eyes(self, signed: Signature) -> None:
        authors = (signed.author or "").casefold().split(", ")
        is_another = signed.publisher and signed.publisher.casefold() not in authors and not signed.is_own_work
        if self.four_eyes and not (signed.author and is_another):
            raise ConflictError("A rulebook must have a known author, and be published by somebody else.")

    def _required(self) -> Publication:
        if (live := self.live()) is None:
            raise InputError("No rulebook is published. Run `rulebound publish`.")
        return live

    def _add(self, after: Publication | None, publication: Publication) -> Publication:
        publication.number = after.number + 1 if after else 1
        try:
            with Session(self._database, expire_on_commit=False) as session, session.begin():
                session.add(publication)
        except IntegrityError:
            raise _overtaken() from None
        return publication
