"""The log of rulings. A ruling is stored before anybody sees it, and is never changed."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import JSON, DateTime, Engine
from sqlmodel import Field, Session, SQLModel

from engine.decisions.case import Case
from engine.errors import NotFoundError
from engine.facts.values import Json, to_json


class RulingRow(SQLModel, table=True):
    __tablename__ = "ruling"

    id: str = Field(primary_key=True)
    made_at: datetime = Field(sa_type=DateTime(timezone=True))
    decision: str
    customer_id: str | None = Field(index=True)
    rulebook: str = Field(foreign_key="rulebook.hash")
    body: dict[str, Any] = Field(sa_type=JSON)
    inputs: dict[str, Any] = Field(sa_type=JSON)
    """With the rulebook and the date, all that is needed to make the ruling again."""


class RulingLog:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def append(self, body: Mapping[str, Any], case: Case, *, is_quote: bool) -> None:
        seen = [{"kind": kind, "fields": to_json(fields)} for kind, fields in case.records or ()]
        row = RulingRow(
            id=body["id"],
            made_at=datetime.now(UTC),
            decision=body["decision"],
            customer_id=body.get("customer_id"),
            rulebook=body["rulebook"],
            body=dict(body),
            inputs={"quote": is_quote, "facts": to_json(case.facts), "records": None if case.records is None else seen},
        )
        with Session(self._database) as session, session.begin():
            session.add(row)

    def get(self, ruling_id: str) -> dict[str, Json]:
        with Session(self._database) as session:
            row = session.get(RulingRow, ruling_id)
        if row is None:
            raise NotFoundError(f'There is no ruling "{ruling_id[:60]}".')
        return row.body
