"""Finds customers for the desk, and lays out their records."""

from collections.abc import Sequence
from typing import Any

from agents.composer.records import status_of
from agents.composer.rulings import Composer
from agents.tools.context import Context
from agents.tools.look_up import look_up
from api.console.fields import label
from datamgr.records.facts import as_record, column_fact
from datamgr.records.values import Customer, History, Stored
from engine.errors import InputError
from engine.facts.values import fold

MOST_FOUND, MOST_CONTACTS = 8, 12


def found(context: Context, text: str) -> Sequence[Customer]:
    """By any id, by a whole column such as an e-mail address, or by the start of a name."""
    records, named = context.store.records, look_up(context, text)
    owners = {text.strip(), *(record.customer_id for records in (named.policies, named.claims) for record in records)}
    customers = [*named.customers, *records.with_ids(Customer, owners), *records.starting(text)]
    customers = customers or list(records.holding(text.strip()))
    return list({customer.id: customer for customer in customers}.values())[:MOST_FOUND]


def profile(composer: Composer, history: History) -> dict[str, Any]:
    def about(stored: Stored, title: str | None, day: object = None) -> dict[str, Any]:
        status = status_of(stored)
        head = {"id": stored.id, "title": title, "date": day, "status": status and label(composer, status)}
        return head | {"columns": _columns(composer, stored)}

    day, titles = composer.figures.value, {name: one.title for name, one in composer.rulebook.products.items()}
    return about(history.customer, history.customer.name) | {
        "policies": [
            about(p, titles.get(p.product or "") or label(composer, p.product or "policy")) for p in history.policies
        ],
        "claims": [about(claim, claim.id, day(claim.date)) for claim in history.claims],
        "contacts": [about(e, label(composer, e.kind), day(e.date)) for e in history.events[:MOST_CONTACTS]],
    }


def _columns(composer: Composer, stored: Stored) -> list[tuple[str, str]]:
    fields, columns = as_record(stored, composer.rulebook).fields, []
    for header, text in stored.columns.items():
        try:
            fact = column_fact(composer.rulebook, header)
        except InputError:
            fact = None
        told = composer.figures.value(fields[fact.name], fact) if fact and fact.name in fields else text
        if fold(header) not in ("status", "policy_status", "ruling_id"):
            columns.append((label(composer, header), composer.say.name(told) if header == "action" else told))
    return columns
