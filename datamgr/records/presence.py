"""Keeps a write about a customer from outliving that customer's erasure."""

from collections.abc import Callable, Collection

from sqlalchemy import Connection, bindparam, select

from datamgr.records.tables import CustomerRow
from datamgr.sql.database import table_of
from datamgr.sql.work import OutdatedError
from engine.errors import NotFoundError

Hold = Callable[[Connection, Collection[str]], None]

_IDS = table_of(CustomerRow).c.id
_HELD = select(_IDS).where(_IDS.in_(bindparam("ids", expanding=True))).with_for_update(read=True, key_share=True)


class ErasedError(NotFoundError, OutdatedError):
    """The customer was erased meanwhile. A unit of work is done again, and then finds no such customer."""


def hold_customers(connection: Connection, customer_ids: Collection[str]) -> None:
    """Keeps these customers from being erased until the transaction ends, and fails if one is gone.

    An erasure waits for this transaction, and so sees what it wrote. On SQLite, call this once the transaction has
    written, which is when it takes the write lock.
    """
    if customer_ids and (gone := {*customer_ids} - {*connection.execute(_HELD, {"ids": [*customer_ids]}).scalars()}):
        raise ErasedError(f'There is no customer "{min(gone)[:60]}".')


def hold_nobody(_connection: Connection, _customer_ids: Collection[str]) -> None:
    """Holds nothing. It is for customers with no row here, as when their records are in the insurer's own service."""
