"""The SQL tables of records. Whatever has no column of its own is kept in `columns`, as text."""

import datetime
from typing import TypeAlias

from sqlalchemy import JSON
from sqlmodel import Field, SQLModel


class Customer(SQLModel, table=True):
    id: str = Field(primary_key=True)
    name: str | None = None
    name_key: str | None = Field(default=None, index=True)
    columns: dict[str, str] = Field(default_factory=dict, sa_type=JSON)


class Policy(SQLModel, table=True):
    id: str = Field(primary_key=True)
    customer_id: str = Field(foreign_key="customer.id", index=True)
    product: str | None = None
    columns: dict[str, str] = Field(default_factory=dict, sa_type=JSON)


class Claim(SQLModel, table=True):
    id: str = Field(primary_key=True)
    customer_id: str = Field(foreign_key="customer.id", index=True)
    policy_id: str | None = Field(default=None, foreign_key="policy.id")
    date: datetime.date
    columns: dict[str, str] = Field(default_factory=dict, sa_type=JSON)


class Event(SQLModel, table=True):
    id: str = Field(primary_key=True)
    customer_id: str = Field(foreign_key="customer.id", index=True)
    date: datetime.date
    kind: str
    columns: dict[str, str] = Field(default_factory=dict, sa_type=JSON)


Stored: TypeAlias = Customer | Policy | Claim | Event
