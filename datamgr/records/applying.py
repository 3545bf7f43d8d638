"""Writes the rows that an import has worked out."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Engine, MetaData, Table, bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError

from datamgr.sql.database import begin_writing

_CACHE_KIB = 200_000


class Change(NamedTuple):
    new: Mapping[str, Any]
    old: Mapping[str, Any] | None
    """The stored row that it was merged with, if there is one."""


def apply(connection: Connection, table: Table, changes: Sequence[Change]) -> None:
    """Inserts and updates the rows. The changes must have been worked out in this same transaction."""
    if added := [dict(new) for new, old in changes if old is None]:
        connection.execute(insert(table), added)
    if changed := [{**new, "stored_id": new["id"]} for new, old in changes if old and old != new]:
        connection.execute(update(table).where(table.c.id == bindparam("stored_id")), changed)


def apply_briefly(database: Engine, table: Table, changes: Sequence[Change]) -> bool:
    """Stores changes in SQLite, holding its one write lock only while staged rows are copied over.

    It returns False, and stores nothing, if a record that the changes rest on has changed since it was read.
    """
    added = [change for change in changes if change.old is None]
    changed = [change for change in changes if change.old and change.old != change.new]
    new = _staging(table, "staged_new", "")
    updated = _staging(table, "staged_changes", "", "old_")
    is_as_read = [own.is_not_distinct_from(updated.c[f"old_{own.name}"]) for own in table.c if not own.primary_key]
    overwrite = update(table).where(table.c.id == updated.c.old_id, *is_as_read)
    overwrite = overwrite.values({own.name: updated.c[own.name] for own in table.c if not own.primary_key})
    with database.connect() as connection:
        connection.exec_driver_sql(f"PRAGMA cache_size = -{_CACHE_KIB}")
        try:
            _stage(connection, new, added)
            _stage(connection, updated, changed)
            begin_writing(connection)
            connection.execute(insert(table).from_select(table.c.keys(), select(new)))
            if connection.execute(overwrite).rowcount != len(changed):
                return False
            connection.commit()
        except IntegrityError:
            return False
        finally:
            connection.invalidate()  # Closing it undoes what is not committed, and frees the staged rows and the cache.
    return True


def _staging(table: Table, name: str, *prefixes: str) -> Table:
    columns = [Column(f"{prefix}{own.name}", own.type) for prefix in prefixes for own in table.c]
    return Table(name, MetaData(), *columns, prefixes=["TEMPORARY"])


def _stage(connection: Connection, staging: Table, changes: Sequence[Change]) -> None:
    """Creates and fills a staging table. Rows go in the order of their ids, in which they are quickest to copy."""
    staging.create(connection)
    rows = [{**new, **{f"old_{name}": value for name, value in (old or {}).items()}} for new, old in changes]
    if rows:
        connection.execute(insert(staging), sorted(rows, key=lambda row: row["id"]))
    connection.commit()
