"""Conversations: what each remembers, and its turns."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import JSON, DateTime, Engine, delete, update
from sqlalchemy.orm import load_only
from sqlmodel import Field, Session, SQLModel, col, select

from datamgr.records.presence import Hold
from datamgr.sql.database import begin_writing, written
from datamgr.sql.work import Work
from engine.errors import ConflictError

_RECENT_TURNS = 20_000


def message_key(message: str) -> str:
    """What two messages share if they differ only in case and punctuation."""
    return " ".join(re.findall(r"\w+", message.casefold()))


class Conversation(SQLModel, table=True):
    id: str = Field(primary_key=True)
    customer_id: str | None = Field(index=True)
    memory: dict[str, Any] = Field(sa_type=JSON)


class TurnRow(SQLModel, table=True):
    __tablename__ = "turn"

    number: int | None = Field(default=None, primary_key=True)
    conversation_id: str = Field(foreign_key="conversation.id", index=True)
    made_at: datetime = Field(default_factory=lambda: datetime.now(UTC), sa_type=DateTime(timezone=True))
    message: str
    answer: str
    ruling_ids: list[str] = Field(sa_type=JSON)
    customer_id: str | None = Field(default=None, index=True)
    masked: str | None = None
    """The message with no names or ids."""
    intent: str | None = None
    status: str | None = None
    card: dict[str, Any] | None = Field(default=None, sa_type=JSON)
    """The answer as the desk showed it, so that a reload can show it again."""


class Conversations:
    def __init__(self, database: Engine, work: Work, hold: Hold) -> None:
        self._database, self._work, self._hold = database, work, hold

    def get(self, conversation_id: str) -> Conversation | None:
        with Session(self._database) as session:
            return session.get(Conversation, conversation_id)

    def last_turns(self, conversation_id: str, count: int) -> Sequence[TurnRow]:
        """Returns the last `count` turns of a conversation, oldest first."""
        turns = select(TurnRow).where(TurnRow.conversation_id == conversation_id)
        with Session(self._database) as session:
            return session.exec(turns.order_by(col(TurnRow.number).desc()).limit(count)).all()[::-1]

    def turns(self, numbers: Sequence[int]) -> dict[int | None, TurnRow]:
        with Session(self._database) as session:
            return {turn.number: turn for turn in session.exec(select(TurnRow).where(col(TurnRow.number).in_(numbers)))}

    def keep_card(self, number: int | None, card: dict[str, Any]) -> None:
        kept = update(TurnRow).where(col(TurnRow.number) == number).values(card=card)
        self._work.write(lambda connection: connection.execute(kept))

    def unruled(self) -> list[tuple[TurnRow, int]]:
        """The recent messages that no rule or document answered, each with how often it was sent.

        A message that has been answered since is left out.
        """
        columns = load_only(TurnRow.masked, TurnRow.status, TurnRow.made_at)  # type: ignore[arg-type]
        recent = select(TurnRow).options(columns).order_by(col(TurnRow.number).desc()).limit(_RECENT_TURNS)
        alike: dict[str, list[TurnRow]] = {}
        with Session(self._database) as session:
            for turn in session.exec(recent):
                alike.setdefault(message_key(turn.masked or ""), []).append(turn)
        return [(turns[0], len(turns)) for turns in alike.values() if turns[0].status in ("no_ruling", "out_of_scope")]

    def add(self, conversation: Conversation, turn: TurnRow, before: Conversation | None) -> int | None:
        """Stores a turn, unless the conversation is no longer as it was `before` the turn.

        It gives the turn's number, so it cannot wait for the end of a unit of work.
        """

        def write(session: Session) -> int | None:
            begin_writing(session.connection())
            self._hold(session.connection(), [turn.customer_id] if turn.customer_id else [])
            now = session.get(Conversation, conversation.id, with_for_update=True)
            if (now and now.memory) != (before and before.memory):
                raise ConflictError("Another message of this conversation was answered meanwhile. Send this one again.")
            session.merge(conversation)
            session.flush()
            added = session.merge(turn)
            session.flush()
            return added.number

        number = written(self._database, write)
        self._work.if_outdated(
            lambda connection: connection.execute(delete(TurnRow).where(col(TurnRow.number) == number))
        )
        return number
