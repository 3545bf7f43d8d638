"""Imports rows of customers, policies, claims or events. Good rows are stored together, and bad ones are named."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, Table, select
from sqlmodel import Session

from datamgr.records.applying import Change, apply, apply_briefly
from datamgr.records.facts import column_fact, own_fact
from datamgr.records.layouts import Layout, layout_of
from datamgr.records.percentiles import ranks_see_events
from datamgr.records.rows import RowReader
from datamgr.records.store import Records
from datamgr.records.tables import ROWS, CustomerRow, PolicyRow
from datamgr.records.values import Event
from datamgr.sql.database import begin_writing, table_of, written
from engine.errors import ConflictError, InputError, NotFoundError
from engine.facts.fact import Fact
from engine.facts.values import fold
from engine.rulebook import Rulebook
from engine.sheets.joining import Joiner
from engine.sheets.tabular import Row

LARGEST_FILE = 200 << 20
_CHUNK, _TRIES_WITH_NO_LOCK = 500, 2

Fields = dict[str, Any]
_ReadRow = tuple[int, Fields]


class Refusal(NamedTuple):
    row: int
    reason: str


class ImportReport(NamedTuple):
    added: int
    updated: int
    refused: Sequence[Refusal]
    facts: Mapping[str, str]
    """The name of the fact that each column gives, by header, for the columns that give one."""
    other_columns: Sequence[str]
    assumed: Sequence[str]
    """The facts that have an assumption, and that no column gives."""


class _Plan(NamedTuple):
    changes: list[Change]
    refused: list[Refusal]


class Terms(NamedTuple):
    """How rows are laid over stored records. By default one is added, or else updates the columns that it fills."""

    must_exist: bool | None = None
    cleared: Collection[str] = ()
    untouched: Collection[str] = ()
    """Fields that do not overwrite the stored ones. A row holds them only because every record needs them."""


def import_file(
    records: Records, rulebook: Rulebook, kind: str, file: Path, joined: Sequence[tuple[str | None, Path]] = ()
) -> ImportReport:
    """Imports a file of records. `joined` are further files, each after the name of its list if it was given."""
    layout = layout_of(kind)
    for one in (file, *(other for _, other in joined)):
        if one.stat().st_size > LARGEST_FILE:
            raise InputError(f"{one}: a file to import is at most {LARGEST_FILE >> 20} MB. Split it.")
    own = {header: column for column, headers in layout.headers.items() for header in headers}

    def fact_of(header: str) -> Fact | None:
        if column := own.get(fold(header)):
            return Fact(fold(header), "date" if column == "date" else "text")
        return column_fact(rulebook, header) or own_fact(rulebook, layout.kind, header)

    joiner = Joiner(fact_of, rulebook.vocabulary.lists, mark=rulebook.settings.decimal_mark)
    sides = [joiner.side(str(other), other.read_bytes(), name) for name, other in joined]
    with file.open("rb") as content:
        rows = list(joiner.rows(str(file), content, sides))
    try:
        return import_rows(records, rulebook, layout, rows)
    except InputError as error:
        raise InputError(f"{file}: {error}") from None


def import_rows(
    records: Records, rulebook: Rulebook, layout: Layout, rows: Sequence[Row], terms: Terms | None = None
) -> ImportReport:
    """Stores the good rows in one transaction, and reports what was added, updated and refused."""
    reader = RowReader(rulebook, layout, dict.fromkeys(header for row in rows for header in row.cells))
    if any(row.cells for row in rows):
        reader.require_columns()
    good_rows, refused = _read_rows(reader, rows)
    planner = partial(_plan, layout, good_rows, rulebook, terms or Terms())
    plan = _plan_and_store(records.database, planner, layout, len(good_rows))
    if plan.changes and (layout.kind is not Event or ranks_see_events(rulebook)):
        records.changed()
    return _report(rulebook, layout, reader, plan, refused)


def _read_rows(reader: RowReader, rows: Sequence[Row]) -> tuple[list[_ReadRow], list[Refusal]]:
    """Reads each row into fields, and refuses those that are bad or repeat an earlier row's id."""
    by_id: dict[str, _ReadRow] = {}
    refused = []
    for row in rows:
        try:
            fields = reader.read(row)
            first_number, _ = by_id.setdefault(fields["id"], (row.number, fields))
            if first_number != row.number:
                raise InputError(f'The id "{fields["id"]}" is also on row {first_number}.')
        except InputError as error:
            refused.append(Refusal(row.number, str(error)))
    return list(by_id.values()), refused


def _report(
    rulebook: Rulebook, layout: Layout, reader: RowReader, plan: _Plan, refused: Sequence[Refusal]
) -> ImportReport:
    facts = {header: fact or own_fact(rulebook, layout.kind, header) for header, fact in reader.facts.items()}
    given = {header: fact.name for header, fact in facts.items() if fact}
    assumed = [name for name, fact in rulebook.vocabulary.items() if fact.assume and name not in given.values()]
    added = sum(change.old is None for change in plan.changes)
    return ImportReport(
        added=added,
        updated=len(plan.changes) - added,
        refused=sorted([*refused, *plan.refused]),
        facts=given,
        other_columns=[header for header in facts if header not in given],
        assumed=[] if layout.kind is Event else assumed,
    )


def _plan_and_store(database: Engine, planner: Callable[[Connection], _Plan], layout: Layout, count: int) -> _Plan:
    """Works out the changes and stores all of them, or none."""
    table = table_of(ROWS[layout.kind])
    # SQLite has one writer, and rulings must be logged meanwhile. So a long plan is made with no lock.
    if database.dialect.name == "sqlite" and count > _CHUNK:
        for _ in range(_TRIES_WITH_NO_LOCK):
            with database.connect() as connection:
                plan = planner(connection)
            if apply_briefly(database, table, plan.changes):
                return plan

    def write(session: Session) -> _Plan:
        begin_writing(session.connection())
        plan = planner(session.connection())
        apply(session.connection(), table, plan.changes)
        return plan

    return written(database, write)


def _plan(layout: Layout, rows: Sequence[_ReadRow], rulebook: Rulebook, terms: Terms, connection: Connection) -> _Plan:
    plan = _Plan([], [])
    table = table_of(ROWS[layout.kind])
    blank = dict.fromkeys(table.c.keys())
    key = cache(partial(_column_key, rulebook))
    for start in range(0, len(rows), _CHUNK):
        chunk = rows[start : start + _CHUNK]
        existing = _named_by(connection, chunk, "id", table)
        customers = _named_by(connection, chunk, "customer_id", table_of(CustomerRow))
        policies = _named_by(connection, chunk, "policy_id", table_of(PolicyRow))
        for number, fields in chunk:
            old = existing.get(fields["id"])
            _check_existence(terms, f'{layout.kind.__name__.lower()} "{fields["id"][:60]}"', exists=old is not None)
            if reason := _reason_to_refuse(fields, old, customers, policies):
                plan.refused.append(Refusal(number, reason))
            else:
                plan.changes.append(Change(_merged(old, fields, terms, key) if old else blank | fields, old))
    return plan


def _named_by(connection: Connection, rows: Sequence[_ReadRow], field: str, table: Table) -> dict[str, Fields]:
    """The table's records whose ids the rows hold in this field."""
    if not (ids := {fields[field] for _, fields in rows if field in fields}):
        return {}
    query = select(table).where(table.c.id.in_(ids))
    if field == "id":  # What is merged into must not change meanwhile, or one of two updates would be lost.
        query = query.order_by(table.c.id).with_for_update(key_share=True)
    return {row["id"]: dict(row) for row in connection.execute(query).mappings()}


def _check_existence(terms: Terms, called: str, *, exists: bool) -> None:
    if exists and terms.must_exist is False:
        raise ConflictError(f"The {called} exists. Update it with PATCH.")
    if terms.must_exist and not exists:
        raise NotFoundError(f"There is no {called}.")


def _reason_to_refuse(
    fields: Fields, old: Fields | None, customers: Collection[str], policies: Mapping[str, Fields]
) -> str | None:
    owner, policy = fields.get("customer_id"), fields.get("policy_id")
    if owner and owner not in customers:
        return f'There is no customer "{owner}". Import the customers first.'
    if policy and (policy not in policies or policies[policy]["customer_id"] != owner):
        return f'Customer {owner} has no policy "{policy}".'
    if old and owner and old["customer_id"] != owner:
        return f'The id "{old["id"]}" already belongs to a record of customer {old["customer_id"]}.'
    return None


def _merged(old: Fields, fields: Fields, terms: Terms, key: Callable[[str], str]) -> Fields:
    replaced = {key(name) for name in (*terms.cleared, *fields["columns"])}
    kept = {name: text for name, text in old["columns"].items() if key(name) not in replaced}
    changed = {name: value for name, value in fields.items() if name not in terms.untouched}
    return old | changed | {"columns": kept | fields["columns"]}


def _column_key(rulebook: Rulebook, header: str) -> str:
    with suppress(InputError):
        if fact := column_fact(rulebook, header):
            return fact.name
    return fold(header)
