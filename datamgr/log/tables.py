"""The tables of the log, and the digests that tie them together."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from sqlalchemy import Index, text
from sqlmodel import Field, SQLModel

ERASURE = "(erasure)"
"""The name that stands in for a decision's in an entry that lists the rulings whose content was erased."""
_UNSEALED = text("seal IS NULL")


class RulingRow(SQLModel, table=True):
    __tablename__ = "ruling"
    __table_args__ = (
        Index("ix_ruling_unsealed", "id", sqlite_where=_UNSEALED, postgresql_where=_UNSEALED),
        Index("ix_ruling_customer_id", "customer_id", "id"),
    )

    id: str = Field(primary_key=True)
    """A version 7 UUID, so that the order of ids is that of time."""
    made_at: str
    """When it was made, as ISO 8601 in UTC. It is text, as the JSON is, so the digest is of just what is stored."""
    decision: str
    rulebook: str | None = Field(foreign_key="rulebook.hash")
    digest: str
    seal: int | None = None
    # Erasure empties the rest. Without its salt, a digest tells nothing of the content, even to one who guesses it.
    customer_id: str | None = None
    rules: str | None = None
    """The id of each rule that fired, between line breaks."""
    salt: str | None = None
    body: str | None = None
    inputs: str | None = None
    """The inputs as JSON. With the rulebook, they are all that is needed to make the ruling again."""


class Seal(SQLModel, table=True):
    number: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    sealed_at: str
    first: str
    last: str
    """The least and the greatest id among its rulings."""
    count: int
    digest: str


def content_digest(salt: str, customer_id: str | None, rules: str, body: str, inputs: str) -> str:
    return sha256("\0".join([salt, customer_id or "", rules, body, inputs]).encode()).hexdigest()


def seal_digest(previous: str, sealed_at: str, rows: Iterable[Any]) -> str:
    """Hashes the previous seal's digest with all the fields of these rows that outlast an erasure."""
    digest = sha256(f"{previous}\0{sealed_at}".encode())
    for row in rows:
        digest.update(f"\0{row.id}\0{row.made_at}\0{row.decision}\0{row.rulebook}\0{row.digest}".encode())
    return digest.hexdigest()
