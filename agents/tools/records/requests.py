"""Makes a request: stores it for its queue, where a CRM fetches it or the webhook delivers it."""

from collections.abc import Mapping
from datetime import UTC, datetime
from secrets import choice
from typing import Any, NamedTuple

from agents.tools.context import Context
from agents.tools.rulings.cases import Subject, resolve
from agents.tools.rulings.ruling import today
from datamgr.records.values import Event
from datamgr.requests.store import RequestRow
from engine.errors import InputError, nearest
from engine.facts.fact import Fact
from engine.facts.values import Json, Value, fold, show, to_json
from engine.facts.vocabulary import FactsError
from engine.requests import CUSTOMER_ID, POLICY_ID, REQUEST_ID, RequestType

REQUEST = "request"
"""The kind of the event that a request leaves in the customer's history."""
LONGEST_TEXT = 500
_EASY_TO_SAY = "23456789ABCDEFGHJKMNPQRSTVWXYZ"


class Call(NamedTuple):
    """The call in which a request was made, for whoever takes the request up."""

    conversation_id: str
    note: str
    case: Json = None
    """The case that was last discussed."""
    state: dict[str, Any] | None = None
    """The conversation's stored state, from which another agent can take the call over."""


def new_reference() -> str:
    """An id for a request that can be read out to a caller."""
    return "RQ-" + "".join(choice(_EASY_TO_SAY) for _ in range(10))


def read_collected(fields: Mapping[str, Fact], given: Mapping[str, object]) -> dict[str, Value]:
    """Reads the values that were given for these fields, each as its fact's type. An empty one is left out."""
    by_name = {fold(name): fact for name, fact in fields.items()}
    values, reasons = {}, {}
    for name, raw in given.items():
        try:
            if (fact := by_name.get(fold(name))) is None:
                raise InputError(f"This is not asked for.{nearest(name, fields)}")
            if len(str(raw)) > LONGEST_TEXT or "\0" in str(raw):
                raise InputError(f"A value has at most {LONGEST_TEXT} characters, and no null character.")
            if raw is not None and str(raw).strip():
                values[fact.name] = fact.read(raw)
        except InputError as error:
            reasons[name[:60]] = str(error)
    if reasons:
        raise FactsError(dict(list(reasons.items())[:20]))
    return values


def link_of(kind: RequestType, reference: str, subject: Subject, facts: Mapping[str, Value]) -> str | None:
    """Fills in the request type's link with these facts and ids. None if the type has no link."""
    ids = {CUSTOMER_ID: subject.customer_id or "", POLICY_ID: subject.policy_id or "", REQUEST_ID: reference}
    return kind.link_for({name: show(value) for name, value in facts.items()} | ids)


def make_request(
    context: Context,
    kind: RequestType,
    subject: Subject,
    facts: Mapping[str, Value],
    reference: str | None = None,
    call: Call | None = None,
) -> dict[str, Json]:
    """Stores the request and gives it as JSON. A `reference` that is stored already gives that request again."""
    subject = resolve(context, subject).subject
    reference = reference or new_reference()
    missing = [fact.name for fact in kind.collect if fact.name not in facts and not fact.optional]
    if kind.needs_policy and not subject.policy_id:
        missing.insert(0, POLICY_ID)
    elif kind.needs_customer and not subject.customer_id:
        missing.insert(0, CUSTOMER_ID)
    if missing:
        raise InputError(f"The request {kind.name} needs {', '.join(missing)}.")

    def store_once() -> dict[str, Json]:
        if earlier := context.store.requests.find(reference):
            return earlier.body
        now = datetime.now(UTC)
        body: dict[str, Json] = {
            "id": reference,
            "request": kind.name,
            "title": kind.title,
            "queue": kind.queue,
            "link": link_of(kind, reference, subject, facts),
            "customer_id": subject.customer_id,
            "policy_id": subject.policy_id,
            "claim_id": subject.claim_id,
            "facts": to_json(facts),
            "note": call.note if call else None,
            "case": call.case if call else None,
            "by": context.by,
            "made_at": now.isoformat(timespec="seconds"),
        }
        row = RequestRow(
            id=reference,
            queue=kind.queue,
            customer_id=subject.customer_id,
            conversation_id=call.conversation_id if call else None,
            made_at=now,
            body=body,
            call=call.state if call else None,
        )
        context.store.requests.add(row, _contact(context, kind, subject, reference))
        return body

    return context.store.work.together(store_once)


def _contact(context: Context, kind: RequestType, subject: Subject, reference: str) -> Event | None:
    """The event by which patterns and the next agent see the request."""
    if subject.customer_id is None:
        return None
    owner = context.store.records.owner(subject.customer_id)
    columns = {"request": kind.name, "queue": kind.queue}
    return Event(reference, owner, today(context.rulebook), REQUEST, columns)
