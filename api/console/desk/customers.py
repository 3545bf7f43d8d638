"""Finds customers for the desk, and lays out their records."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from agents.chat.answers.records import columns_in_words, status_of
from agents.chat.answers.rulings import Composer
from agents.tools.context import Context
from agents.tools.records.claims import NEW_CLAIM
from agents.tools.records.contacts import NOTE
from agents.tools.records.identity import is_private
from agents.tools.records.look_up import look_up
from agents.tools.records.requests import REQUEST
from agents.tools.rulings.outcomes import KINDS
from agents.tools.rulings.ruling import today
from api.console.fields import capitalised, label
from datamgr.records.values import Customer, Event, History, Policy, Stored
from engine.settings import IdentityCheck

MOST_FOUND, MOST_CONTACTS, MOST_NOTES = 8, 12, 5


def found(context: Context, text: str) -> Sequence[Customer]:
    """Finds customers by any id, by the start of a name, or by a whole column such as an e-mail address."""
    records, named = context.store.records, look_up(context, text)
    owners = {text.strip(), *(record.customer_id for records in (named.policies, named.claims) for record in records)}
    customers = [*named.customers, *records.with_ids(Customer, owners), *records.starting(text)]
    customers = customers or list(records.holding(text.strip()))
    return list({customer.id: customer for customer in customers}.values())[:MOST_FOUND]


def profile(context: Context, composer: Composer, history: History, pending: IdentityCheck | None) -> dict[str, Any]:
    """A customer's records, laid out for the desk.

    While an identity check is `pending`, only the name, the policies' numbers and what is not private are given.
    """
    rulebook = composer.rulebook
    day_in_words = composer.figures.value

    def about(stored: Stored, title: str | None, when: object = None, *, is_open: bool = True) -> dict[str, Any]:
        status = status_of(composer, stored)
        head = {"id": stored.id, "title": title, "date": when, "status": status and label(composer, status)}
        return head | {"columns": _columns(composer, stored) if is_open else []}

    def policy(one: Policy) -> dict[str, Any]:
        product = rulebook.products.get(one.product or "")
        title = product.title if product else label(composer, one.product or "policy")
        return about(one, title, is_open=not (pending and is_private(pending, [one.product])))

    events = () if pending else history.events
    contacts = [event for event in events if event.kind not in (NOTE, REQUEST)]
    return about(history.customer, history.customer.name, is_open=not pending) | {
        "locked": pending is not None,
        "policies": list(map(policy, history.policies)),
        "claims": [] if pending else [about(claim, claim.id, day_in_words(claim.date)) for claim in history.claims],
        "contacts": [
            about(event, label(composer, event.kind), day_in_words(event.date)) for event in contacts[:MOST_CONTACTS]
        ],
        "notes": [_note(composer, event) for event in events if event.kind == NOTE][:MOST_NOTES],
        "requests": [] if pending else _requests(context, composer, history.customer.id),
        "outcomes": _outcomes_of_today(history, today(rulebook)),
    }


def _note(composer: Composer, event: Event) -> dict[str, Any]:
    return {"date": composer.figures.value(event.date), "by": event.columns.get("by"), "text": event.columns.get(NOTE)}


def _requests(context: Context, composer: Composer, customer_id: str) -> list[dict[str, Any]]:
    """The customer's requests other than new claims, the latest first."""
    return [
        {name: row.body[name] for name in ("id", "title", "link", "note", "made_at")}
        | {"queue": label(composer, row.queue), "has_case": row.body["case"] is not None}
        | {"columns": [(label(composer, name), str(value)) for name, value in row.body["facts"].items()]}
        for row in context.store.requests.page(customer_id=customer_id)[::-1]
        if row.body["request"] != NEW_CLAIM
    ][:MOST_CONTACTS]


def _outcomes_of_today(history: History, day: date) -> dict[str, dict[str, Any]]:
    """What became of each action today, with the ruling that it was recorded for."""
    outcomes: dict[str, dict[str, Any]] = {}
    for event in history.events:
        if event.date != day or event.kind not in KINDS:
            continue
        ruling_id = event.columns.get("ruling_id")
        own = outcomes.setdefault(event.columns.get("action", ""), {"ruling_id": ruling_id, "kinds": []})
        if own["ruling_id"] == ruling_id:
            own["kinds"].append(event.kind)
    return outcomes


def _columns(composer: Composer, stored: Stored) -> list[tuple[str, str]]:
    roles = composer.rulebook.settings.roles
    shown = [header for header in stored.columns if header != "ruling_id" and not roles.plays("status", header)]
    return [(capitalised(name), text) for name, text in columns_in_words(composer, stored, shown)]
