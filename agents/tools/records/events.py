"""Records a contact event, so that patterns see it from then on."""

from collections.abc import Mapping
from uuid import uuid4

from agents.tools.context import Context
from agents.tools.rulings.ruling import today
from datamgr.records.importing import Terms, import_rows
from datamgr.records.layouts import LAYOUTS
from datamgr.records.rows import RowReader
from datamgr.records.values import Event
from engine.errors import ConflictError, InputError
from engine.facts.values import fold
from engine.sheets.tabular import Row


def record_event(
    context: Context, customer_id: str, kind: str, day: str | None, event_id: str | None, columns: Mapping[str, object]
) -> str:
    """Stores an event for a customer and gives its id. Posting the same event again changes nothing."""
    records = context.store.records
    event_id = event_id or str(uuid4())
    own = {"id": event_id, "customer_id": records.owner(customer_id), "kind": kind}
    if clash := [name for name in columns if fold(name) in (*own, "date")]:
        raise InputError(f'"{clash[0]}" is a field of the event itself, and cannot be among its facts.')
    row = Row(1, {**columns, **own, "date": day or str(today(context.rulebook))})
    try:
        refused = import_rows(records, context.rulebook, LAYOUTS["events"], [row], Terms(must_exist=False)).refused
    except ConflictError:
        # The same event may be posted twice, but none is overwritten: replacing an offer would lift a contact limit.
        fields = RowReader(context.rulebook, LAYOUTS["events"], row.cells).read(row)
        stored = records.get(Event, fields["id"])
        if stored != Event(**fields)._replace(date=fields["date"] if day else stored.date):
            raise ConflictError(f'Another event has the id "{event_id[:60]}".') from None
        return event_id
    if refused:
        raise InputError(refused[0].reason)
    return event_id
