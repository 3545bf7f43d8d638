"""The SQL tables of records. Whatever has no column of its own is kept in `columns`, as text."""

import datetime
from collections.abc import Mapping

from sqlalchemy import JSON
from sqlmodel import Field, SQLModel

from datamgr.records.values import Claim, Customer, Event, Policy, Stored


class CustomerRow(SQLModel, table=True):
    __tablename__ = "customer"

    id: str = Field(primary_key=True)
    name: str | None = None
    name_key: str | None = Field(default=None, index=True)
    columns: dict[str, str] = Field(default_factory=dict, sa_type=JSON)


class PolicyRow(SQLModel, table=True):
    __tablename__ = "policy"

    id: str = Field(primary_key=True)
    customer_id: str = Field(foreign_key="customer.id", index=True)
    product: str | None = None
    columns: dict[str, str] = Field(default_factory=dict, sa_type=JSON)


class ClaimRow(SQLModel, table=True):
    __tablename__ = "claim"

    id: str = Field(primary_key=True)
    customer_id: str = Field(foreign_key="customer.id", index=True)
    policy_id: str | None = Field(default=None, foreign_key="policy.id")
    date: datetime.date
    columns: dict[str, str] = Field(default_factory=dict, sa_type=JSON)


class EventRow(SQLModel, table=True):
    __tablename__ = "event"

    id: str = Field(primary_key=True)
    customer_id: str = Field(foreign_key="customer.id", index=True)
    date: datetime.date
    kind: str
    columns: dict[str, str] = Field(default_factory=dict, sa_type=JSON)


class Portfolio(SQLModel, table=True):
    """One row, whose version rises with each change of customers, policies or claims."""

    id: int = Field(primary_key=True)
    version: int


ROWS: Mapping[type[Stored], type[SQLModel]] = {
    Customer: CustomerRow,
    Policy: PolicyRow,
    Claim: ClaimRow,
    Event: EventRow,
}
