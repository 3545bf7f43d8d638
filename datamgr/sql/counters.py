"""Counters that never give a number twice, even after the row that had it is erased."""

from sqlalchemy import Connection
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Field, SQLModel

from datamgr.sql.database import table_of


class Counter(SQLModel, table=True):
    name: str = Field(primary_key=True)
    value: int


def next_number(connection: Connection, name: str) -> int:
    """Takes the next number. The counter stays locked until the transaction ends, so numbers are committed in order."""
    table = table_of(Counter)
    insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
    first = insert(table).values(name=name, value=1)
    counted = first.on_conflict_do_update(index_elements=["name"], set_={"value": table.c.value + 1})
    return int(connection.execute(counted.returning(table.c.value)).scalar_one())
