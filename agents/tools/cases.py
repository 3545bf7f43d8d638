"""Puts a case together from the caller's facts, the customer's records and what a message said, in that order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from agents.tools.context import Context
from agents.tools.rulings import Asked, today
from datamgr.records.facts import as_record
from datamgr.records.store import History
from datamgr.records.tables import Claim, Customer, Policy, Stored
from engine.decisions.case import Case
from engine.decisions.decision import Decision
from engine.decisions.ruling import Origin
from engine.errors import InputError
from engine.facts.values import Value, fold


class Subject(NamedTuple):
    """Whose records supply facts."""

    customer_id: str | None = None
    policy_id: str | None = None
    member_id: str | None = None
    claim_id: str | None = None


@dataclass(frozen=True)
class Request:
    facts: Mapping[str, Value] = field(default_factory=dict)
    heard: Mapping[str, Value] = field(default_factory=dict)
    """Read from a message."""
    supposed: frozenset[str] = frozenset()
    """Those of `heard` that came in a "what if", and so override a record."""
    subject: Subject = field(default_factory=Subject)
    as_of: date | None = None


class Prepared(NamedTuple):
    case: Case
    subject: Subject
    """With the ids that follow from those given."""
    hypothetical: bool = False
    unsettled: Sequence[Policy] = ()
    """Policies that all fit and differ in a fact that matters. None of their differing facts is used."""
    uninsured: bool = False
    """The customer has no policy of the decision's product, so the ruling is on the standard terms."""


class WhichPolicyError(InputError):
    def __init__(self, policies: Sequence[Policy]) -> None:
        super().__init__(f"The policies {', '.join(p.id for p in policies)} all fit, and differ. Give the policy_id.")
        self.policies = policies


def prepare(context: Context, asked: Asked, request: Request) -> Prepared:
    rulebook = context.rulebook
    inputs = rulebook.inputs(asked)
    heard = {n: v for n, v in request.heard.items() if n in inputs and not rulebook.logic.facts[n].from_records_only}
    subject, history, sources = resolve(context, request.subject)
    recorded: dict[str, Value] = {}
    unsettled: Sequence[Policy] = ()
    uninsured = False
    if history and isinstance(asked, Decision) and asked.heading.products:
        held = [policy.id for policy in policies_for(asked, history)]
        uninsured = not held
        if subject.policy_id and subject.policy_id not in held:
            products = " or ".join(asked.heading.products)
            raise InputError(f"{asked.name} is for {products}, and the policy {subject.policy_id} is not.")
    if history and not subject.policy_id and isinstance(asked, Decision):
        fitting = policies_for(asked, history, {**heard, **request.facts}.get("product"))
        if len(fitting) == 1:
            subject = subject._replace(policy_id=fitting[0].id)
            sources.insert(1, fitting[0])
        elif fitting:
            recorded, unsettled = _agreed(context, fitting, [n for n in inputs if n not in request.facts])
    for source in sources:
        recorded |= {n: v for n, v in as_record(source, rulebook).fields.items() if n in inputs}

    # What the records work out, such as the months since the policy started, also overrides a message.
    worked_out = {name for name in heard if _follows_from_records(context, name, recorded, history)}
    supposed = {
        n: v for n, v in heard.items() if n in request.supposed and (n in worked_out or recorded.get(n, v) != v)
    }
    layers: list[tuple[Origin, Mapping[str, Value]]] = [
        ("message", {name: value for name, value in heard.items() if name not in worked_out}),
        ("record", recorded),
        ("message", supposed),
        ("caller", request.facts),
    ]
    sees_records = history is not None and any(name in rulebook.logic.patterns for name in inputs)
    everything: Sequence[Stored] = (
        (history.customer, *history.policies, *history.claims, *history.events) if history else ()
    )
    case = Case(
        {name: value for _, facts in layers for name, value in facts.items()},
        request.as_of or today(rulebook),
        {name: origin for origin, facts in layers for name in facts},
        [as_record(stored, rulebook) for stored in everything] if sees_records else None,
    )
    return Prepared(case, subject, bool(supposed), unsettled, uninsured)


def policies_for(decision: Decision, history: History, product: Value = None) -> list[Policy]:
    products = set(map(fold, decision.heading.products))
    fitting = [
        policy for policy in history.policies if not products or not policy.product or fold(policy.product) in products
    ]
    return [policy for policy in fitting if policy.product == product] if product else fitting


def _agreed(
    context: Context, policies: Sequence[Policy], inputs: Sequence[str]
) -> tuple[dict[str, Value], Sequence[Policy]]:
    first, *others = (as_record(policy, context.rulebook).fields for policy in policies)
    held = [name for name in inputs if any(name in fields for fields in (first, *others))]
    agreed = {n: first[n] for n in held if n in first and all(n in o and o[n] == first[n] for o in others)}
    differing = [context.rulebook.logic.facts[name] for name in held if name not in agreed]
    if any(fact.assume for fact in differing):
        raise WhichPolicyError(policies)  # Left unknown, such a fact would be assumed against a record.
    return agreed, policies if differing else ()


def _follows_from_records(context: Context, name: str, recorded: Mapping[str, Value], history: History | None) -> bool:
    logic = context.rulebook.logic
    if name in logic.patterns:
        return history is not None
    behind = logic.inputs(logic.behind(name))
    return bool(behind) and all(fact in recorded for fact in behind)


def resolve(context: Context, subject: Subject) -> tuple[Subject, History | None, list[Stored]]:
    """The records that were named, from the most general to the most particular."""
    records = context.store.records
    claim = records.get(Claim, subject.claim_id) if subject.claim_id else None
    policy_id = subject.policy_id or (claim.policy_id if claim else None)
    policy = records.get(Policy, policy_id) if policy_id else None
    member = records.get(Customer, subject.member_id) if subject.member_id else None
    customer_id = subject.customer_id or next((r.customer_id for r in (policy, claim) if r), subject.member_id)
    if customer_id is None:
        return subject, None, []
    history = records.history(customer_id)
    customer = history.customer
    for record in (policy, claim):
        if record and record.customer_id != customer.id:
            raise InputError(f"{record.id} belongs to another customer than {customer.id}.")
    if claim and policy and claim.policy_id not in (None, policy.id):
        raise InputError(f"The claim {claim.id} is on the policy {claim.policy_id}, not {policy.id}.")
    holders = {text for header, text in member.columns.items() if fold(header) == "member_of"} if member else set()
    if member and member.id != customer.id and not holders & {customer.id, policy_id}:
        raise InputError(f'{member.id} is not a member of {policy_id or customer.id}: its "member_of" names neither.')
    named = Subject(customer.id, *(record.id if record else None for record in (policy, member, claim)))
    return named, history, [record for record in (customer, policy, member, claim) if record]
