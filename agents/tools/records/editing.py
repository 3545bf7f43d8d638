"""Creates and updates one record, with the same checks as an import."""

from collections.abc import Mapping
from typing import Any

from agents.tools.context import Context
from datamgr.records.importing import Terms, import_rows
from datamgr.records.layouts import LAYOUTS
from datamgr.records.values import Stored
from engine.errors import InputError
from engine.facts.values import fold
from engine.sheets.tabular import Row


def create_record(context: Context, plural: str, cells: Mapping[str, object]) -> Stored:
    """Stores a new record. `plural` names its kind, such as "customers"."""
    layout = LAYOUTS[plural]
    folded = {fold(name): cell for name, cell in cells.items()}
    record_id = next((str(folded[name]).strip() for name in layout.headers["id"] if folded.get(name)), None)
    if record_id is None:
        raise InputError('A record needs an "id".')
    return _stored(context, plural, record_id, cells, Terms(must_exist=False))


def update_record(context: Context, plural: str, record_id: str, cells: Mapping[str, object]) -> Stored:
    """Changes the given columns of a stored record. A null clears a column. Columns that are left out stay."""
    layout = LAYOUTS[plural]
    kind: Any = layout.kind
    stored = context.store.records.get(kind, record_id)
    given = {field for field, names in layout.headers.items() for name in cells if fold(name) in names}
    if any(fold(name) in layout.headers["id"] and str(cell) != stored.id for name, cell in cells.items()):
        raise InputError("A record's id cannot be changed.")
    cleared = [name for name, cell in cells.items() if cell is None]
    for name in cleared:
        if any(fold(name) in headers for headers in layout.headers.values()):
            raise InputError(f'"{name}" can be changed, but not cleared.')
    kept = {field: str(getattr(stored, field)) for field in layout.required if field not in given}
    terms = Terms(must_exist=True, cleared=cleared, untouched=kept)
    return _stored(context, plural, stored.id, {**kept, **cells}, terms)


def _stored(context: Context, plural: str, record_id: str, cells: Mapping[str, object], terms: Terms) -> Stored:
    records, layout = context.store.records, LAYOUTS[plural]
    kind: Any = layout.kind
    row = Row(1, {name: cell for name, cell in cells.items() if cell is not None})
    if refused := import_rows(records, context.rulebook, layout, [row], terms).refused:
        raise InputError(refused[0].reason)
    stored: Stored = records.get(kind, record_id)
    return stored
