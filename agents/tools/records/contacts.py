"""Adds what happened in a call to the customer's history: its note, and a complaint."""

from hashlib import sha256

from agents.tools.context import Context
from agents.tools.rulings.ruling import today
from datamgr.log.rulings import new_id
from datamgr.records.percentiles import ranks_see_events
from datamgr.records.values import Event
from engine.errors import InputError

NOTE = "note"
LONGEST_NOTE = 8000


def save_note(context: Context, customer_id: str, text: str, call_id: str | None = None) -> Event:
    """Saves a note. A call has one note, so saving it again replaces its text."""
    if not 0 < len(text.strip()) <= LONGEST_NOTE or "\0" in text:
        raise InputError(f"A note has from 1 to {LONGEST_NOTE:,} characters, and no null character.")
    return _put(context, customer_id, call_id or new_id(), NOTE, {NOTE: text.strip()})


def record_complaint(context: Context, customer_id: str, call_id: str, words: str) -> Event:
    """Records a call's complaint once, however often the caller comes back to it."""
    return _put(context, customer_id, call_id, _complaint(context), {NOTE: words[:LONGEST_NOTE]} if words else {})


def withdraw_complaint(context: Context, customer_id: str, call_id: str) -> None:
    context.store.records.remove_event(_event_id(call_id, customer_id, _complaint(context)))
    _tell_of_the_change(context)


def _complaint(context: Context) -> str:
    return context.rulebook.settings.roles.names("complaint_event")[0]


def _event_id(call_id: str, customer_id: str, kind: str) -> str:
    """Makes an id that is the same each time for one call, customer and kind of event.

    It starts with the call's id, so that the events of one day sort in the order of their calls.
    """
    return f"{call_id}-{sha256(f'{customer_id} {kind}'.encode()).hexdigest()[:12]}"


def _put(context: Context, customer_id: str, call_id: str, kind: str, columns: dict[str, str]) -> Event:
    owner = context.store.records.owner(customer_id)
    by = {"by": context.by} if context.by else {}
    event = Event(_event_id(call_id, owner, kind), owner, today(context.rulebook), kind, columns | by)
    context.store.records.put_event(event)
    _tell_of_the_change(context)
    return event


def _tell_of_the_change(context: Context) -> None:
    """Marks the portfolio's percentiles as out of date, if events can affect them."""
    if ranks_see_events(context.rulebook):
        context.store.records.changed()
