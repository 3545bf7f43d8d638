"""Registers a claim from the rulings on a loss."""

from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

import orjson

from agents.tools.context import Context
from agents.tools.records.requests import Call, make_request
from agents.tools.rulings.cases import Subject
from agents.tools.rulings.ruling import Ruled, today
from datamgr.records.facts import ITEMS
from datamgr.records.values import Claim, record_to_json
from engine.errors import InputError
from engine.facts.values import Value, as_typed, show
from engine.requests import RequestType
from engine.rulebook import Rulebook

NEW_CLAIM = "new_claim"
"""The name of the request that tells the insurer's own systems of a claim."""


class Loss(NamedTuple):
    """What a claim is registered for: whose policy it is, the day of the loss, and its facts."""

    customer_id: str
    policy_id: str
    day: date
    facts: Mapping[str, Value]
    items: Sequence[Mapping[str, Value]] = ()
    """Where several things were lost, the facts that are each one's own."""


def claim_for(context: Context, loss: Loss) -> Claim | None:
    """The stored claim with this loss's policy, day and facts, if there is one."""
    columns = _columns_of(context.rulebook, loss)
    for claim in context.store.records.history(loss.customer_id).claims:
        is_same_event = (claim.policy_id, claim.date) == (loss.policy_id, loss.day)
        if is_same_event and columns.items() <= claim.columns.items():
            return claim
    return None


def register_claim(context: Context, loss: Loss, rulings: Sequence[Ruled], call: Call | None = None) -> Claim:
    """Stores the loss as a claim with a new number, and hands it on to the claims queue."""
    rulebook, records = context.rulebook, context.store.records
    if loss.day > today(rulebook):
        raise InputError("A claim cannot be registered for a day that has not come.")
    columns = {
        "status": rulebook.settings.roles.names("new_claim_status")[0],
        **_columns_of(rulebook, loss),
        **_outcome_of(rulings),
        "ruling_id": ", ".join(ruled.id for ruled in rulings if ruled.id),
        **({"registered_by": context.by} if context.by else {}),
    }
    number = records.new_claim_number(today(rulebook).year)
    claim = Claim(number, records.owner(loss.customer_id), loss.day, loss.policy_id, columns)
    kind = RequestType(NEW_CLAIM, "New claim", "", rulebook.settings.roles.names("claims_queue")[0])
    told = {name: str(text) for name, text in record_to_json(claim).items()}

    def store() -> None:
        records.add_claim(claim)
        make_request(context, kind, Subject(loss.customer_id, loss.policy_id), told, call=call)

    context.store.work.together(store)
    return claim


def _columns_of(rulebook: Rulebook, loss: Loss) -> dict[str, str]:
    """The loss's facts as text. The items' amounts are also added up, so that a pattern can sum whole claims."""
    columns = {name: as_typed(value) for name, value in loss.facts.items()}
    if not loss.items:
        return columns
    amounts = {name for item in loss.items for name in item if rulebook.logic.facts[name].type == "money"}
    columns |= {name: show(_total([item.get(name) for item in loss.items])) for name in sorted(amounts)}
    items = [{name: as_typed(value) for name, value in sorted(item.items())} for item in loss.items]
    return columns | {ITEMS: orjson.dumps(items).decode()}


def _outcome_of(rulings: Sequence[Ruled]) -> dict[str, str]:
    """The columns that record what was ruled on a loss.

    They are each verdict that the rulings share, and the sum of a calculation's last step, which is what it pays.
    """
    results = [ruled.ruling.results[0] for ruled in rulings if len(ruled.ruling.results) == 1]
    if len(results) < len(rulings):
        return {}
    outcome = {
        name: show(value)
        for name, value in results[0].items()
        if isinstance(value, str | bool) and all(result.get(name) == value for result in results)
    }
    amounts = [name for name, value in results[0].items() if isinstance(value, Decimal)]
    if amounts and rulings[0].ruling.lines:
        outcome[amounts[-1]] = show(_total([result.get(amounts[-1]) for result in results]))
    return outcome


def _total(values: Sequence[Value]) -> Decimal:
    return sum((value for value in values if isinstance(value, Decimal)), Decimal(0))
