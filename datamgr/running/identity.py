"""The id of a store. No backup holds it, so a restored copy has its own."""

from sqlalchemy import Engine
from sqlmodel import Field, Session, SQLModel, select


class Identity(SQLModel, table=True):
    id: str = Field(primary_key=True)


def store_id(database: Engine) -> str:
    with Session(database) as session:
        return session.exec(select(Identity.id)).one()
