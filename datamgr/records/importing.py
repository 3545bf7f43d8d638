"""Imports rows of customers, policies, claims or events. Good rows are stored together, and bad ones are named."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sqlmodel import Session, col, select

from datamgr.database import begin_writing, written
from datamgr.records.facts import column_fact
from datamgr.records.layouts import Layout, layout_of
from datamgr.records.percentiles import ranks_see_events
from datamgr.records.rows import RowReader
from datamgr.records.store import Records
from datamgr.records.tables import ROWS, CustomerRow, PolicyRow
from datamgr.records.values import Event
from engine.errors import ConflictError, InputError, NotFoundError
from engine.facts.fact import Fact
from engine.facts.values import fold
from engine.rulebook import Rulebook
from engine.sheets.tabular import Row, data_rows

LARGEST_FILE = 200 << 20
_CHUNK = 500


class Refusal(NamedTuple):
    row: int
    reason: str


class ImportReport(NamedTuple):
    added: int
    updated: int
    refused: Sequence[Refusal]
    facts: Mapping[str, str]
    """The fact that each such column gives."""
    other_columns: Sequence[str]


class Terms(NamedTuple):
    """How rows are laid over stored records. By default one is added, or else updates the columns that it fills."""

    must_exist: bool | None = None
    cleared: Collection[str] = ()
    untouched: Collection[str] = ()
    """Fields that a row holds only because every record needs them."""


def import_file(records: Records, rulebook: Rulebook, kind: str, file: Path) -> ImportReport:
    layout = layout_of(kind)
    if file.stat().st_size > LARGEST_FILE:
        raise InputError(f"{file}: a file to import is at most {LARGEST_FILE >> 20} MB. Split it.")
    own = {header: column for column, headers in layout.headers.items() for header in headers}

    def fact_of(header: str) -> Fact | None:
        if column := own.get(fold(header)):
            return Fact(fold(header), "date" if column == "date" else "text")
        return column_fact(rulebook, header)

    with file.open("rb") as content:
        rows = list(data_rows(str(file), content, fact_of))
    try:
        return import_rows(records, rulebook, layout, rows)
    except InputError as error:
        raise InputError(f"{file}: {error}") from None


def import_rows(
    records: Records, rulebook: Rulebook, layout: Layout, rows: Sequence[Row], terms: Terms | None = None
) -> ImportReport:
    reader = RowReader(rulebook, layout, dict.fromkeys(header for row in rows for header in row.cells))
    if any(row.cells for row in rows):
        reader.require_columns()
    read: dict[str, tuple[int, dict[str, Any]]] = {}
    refused = []
    for row in rows:
        try:
            fields = reader.read(row)
            if (first := read.setdefault(fields["id"], (row.number, fields)))[0] != row.number:
                raise InputError(f'The id "{fields["id"]}" is also on row {first[0]}.')
        except InputError as error:
            refused.append(Refusal(row.number, str(error)))
    good = list(read.values())

    def write(session: Session) -> tuple[Counter[str], list[Refusal]]:
        begin_writing(session.connection())
        counts: Counter[str] = Counter()
        chunks = (good[start : start + _CHUNK] for start in range(0, len(good), _CHUNK))
        return counts, [
            refusal for rows in chunks for refusal in _store(session, layout, rows, rulebook, counts, terms or Terms())
        ]

    counts, unstored = written(records.database, write)
    if counts and (layout.kind is not Event or ranks_see_events(rulebook)):
        records.changed()
    facts = {header: fact.name for header, fact in reader.facts.items() if fact}
    others = [header for header, fact in reader.facts.items() if not fact]
    return ImportReport(counts["added"], counts["updated"], sorted([*refused, *unstored]), facts, others)


def _store(
    session: Session,
    layout: Layout,
    rows: Sequence[tuple[int, dict[str, Any]]],
    rulebook: Rulebook,
    counts: Counter[str],
    terms: Terms,
) -> Iterator[Refusal]:
    def stored(among: Any, key: str) -> dict[str, Any]:
        query = select(among).where(col(among.id).in_({fields[key] for _, fields in rows if key in fields}))
        # What is merged into must not change meanwhile, or one of two updates would be lost.
        query = query.order_by(among.id).with_for_update(key_share=True) if key == "id" else query
        return {record.id: record for record in session.exec(query)}

    table, gone = ROWS[layout.kind], {_key(rulebook, name) for name in terms.cleared}
    existing, customers, policies = (
        stored(table, "id"),
        stored(CustomerRow, "customer_id"),
        stored(PolicyRow, "policy_id"),
    )
    for number, fields in rows:
        owner, policy, record = fields.get("customer_id"), fields.get("policy_id"), existing.get(fields["id"])
        called = f'{layout.kind.__name__.lower()} "{fields["id"][:60]}"'
        if record and terms.must_exist is False:
            raise ConflictError(f"The {called} exists. Update it with PATCH.")
        if terms.must_exist and not record:
            raise NotFoundError(f"There is no {called}.")
        if owner and owner not in customers:
            yield Refusal(number, f'There is no customer "{owner}". Import the customers first.')
        elif policy and (policy not in policies or policies[policy].customer_id != owner):
            yield Refusal(number, f'Customer {owner} has no policy "{policy}".')
        elif record and owner and record.customer_id != owner:
            yield Refusal(number, f'The id "{record.id}" already belongs to a record of customer {record.customer_id}.')
        elif record:
            replaced = gone | {_key(rulebook, name) for name in fields["columns"]}
            kept = {name: text for name, text in record.columns.items() if _key(rulebook, name) not in replaced}
            changed = {name: value for name, value in fields.items() if name not in terms.untouched}
            record.sqlmodel_update(changed | {"columns": kept | fields["columns"]})
            counts["updated"] += 1
        else:
            session.add(table(**fields))
            counts["added"] += 1
    session.flush()


def _key(rulebook: Rulebook, header: str) -> str:
    with suppress(InputError):
        if fact := column_fact(rulebook, header):
            return fact.name
    return fold(header)
