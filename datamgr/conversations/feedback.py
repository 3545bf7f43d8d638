"""What users said of an answer, and the messages that are proposed as examples for the router."""

from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import sha256
from typing import Literal

from sqlalchemy import DateTime, Engine, func
from sqlmodel import Field, Session, SQLModel, col, select

from datamgr.sql.database import written
from engine.errors import NotFoundError
from engine.facts.values import Json

ExampleStatus = Literal["proposed", "accepted", "rejected"]
MOST_LISTED = 1000


class Opinion(SQLModel, table=True):
    """A user's feedback on an answer.

    There is a row for each ruling of the answer, or one with no ruling. A later opinion of the same answer replaces it.
    """

    id: str = Field(primary_key=True)
    turn_id: int | None = Field(index=True)
    ruling_id: str | None = Field(index=True)
    helpful: bool
    comment: str | None
    given_at: datetime = Field(default_factory=lambda: datetime.now(UTC), sa_type=DateTime(timezone=True))

    def to_json(self) -> dict[str, Json]:
        return self.model_dump(exclude={"id"}) | {"given_at": f"{self.given_at:%Y-%m-%dT%H:%M:%S}Z"}


class Example(SQLModel, table=True):
    id: str = Field(primary_key=True)
    text: str
    """The message, with @customer, @policy and @claim in place of names and ids."""
    target: str
    """What the message should be routed to: an intent, or a topic such as decision:home_cover."""
    origin: str
    turn_id: int | None = Field(index=True)
    status: str = "proposed"
    changed_at: datetime = Field(default_factory=lambda: datetime.now(UTC), sa_type=DateTime(timezone=True))


class Feedback:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def add(self, turn_id: int | None, ruling_ids: Sequence[str], *, helpful: bool, comment: str | None) -> None:
        def write(session: Session) -> None:
            for ruling_id in list[str | None](ruling_ids) or [None]:
                key = ruling_id or f"turn {turn_id}"
                session.merge(Opinion(id=key, turn_id=turn_id, ruling_id=ruling_id, helpful=helpful, comment=comment))

        written(self._database, write)

    def opinions(self, ruling_id: str | None = None, *, helpful: bool | None = None) -> Sequence[Opinion]:
        """Lists the opinions of one ruling, or of all, the newest first. `helpful` keeps only one kind."""
        query = select(Opinion).order_by(col(Opinion.given_at).desc()).limit(MOST_LISTED)
        query = query if helpful is None else query.where(Opinion.helpful == helpful)
        with Session(self._database) as session:
            return session.exec(query.where(Opinion.ruling_id == ruling_id) if ruling_id else query).all()

    def propose(self, text: str, target: str, origin: Literal["feedback", "agent"], turn_id: int | None) -> str:
        """Proposes a message as an example, and returns its id.

        An example that has been proposed before keeps its status, so a rejected one does not come back.
        """
        text = " ".join(text.split())
        example_id = sha256(f"{text.casefold()}\0{target}".encode()).hexdigest()[:10]

        def write(session: Session) -> None:
            if session.get(Example, example_id) is None:
                session.add(Example(id=example_id, text=text, target=target, origin=origin, turn_id=turn_id))

        written(self._database, write)
        return example_id

    def examples(self, status: ExampleStatus) -> Sequence[Example]:
        """Lists the latest examples with this status, the oldest of them first."""
        query = select(Example).where(Example.status == status).order_by(col(Example.changed_at).desc())
        with Session(self._database) as session:
            return session.exec(query.limit(MOST_LISTED)).all()[::-1]

    def review(self, example_id: str, status: ExampleStatus) -> None:
        with Session(self._database) as session, session.begin():
            if (example := session.get(Example, example_id)) is None:
                raise NotFoundError(f'There is no example "{example_id[:60]}".')
            example.status, example.changed_at = status, datetime.now(UTC)

    def version(self) -> object:
        """Returns a value that changes whenever the accepted examples do."""
        query = select(func.count(), func.max(Example.changed_at)).where(Example.status == "accepted")
        with Session(self._database) as session:
            return tuple(session.exec(query).one())
