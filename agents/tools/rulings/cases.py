"""Puts a case together from the caller's facts, the customer's records and what a message said, in that order."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import NamedTuple, TypeVar

from agents.tools.context import Context
from agents.tools.rulings.ruling import Asked, today
from datamgr.records.facts import ITEMS, items_of, read_record
from datamgr.records.percentiles import Ranks, ranked_fact, value_in
from datamgr.records.store import Records
from datamgr.records.values import Claim, Customer, History, Policy, Stored
from engine.decisions.case import Case, Record
from engine.decisions.decision import Decision
from engine.decisions.ruling import Origin
from engine.errors import InputError
from engine.experiments import Arm
from engine.facts.places import root_of
from engine.facts.values import Value, fold
from engine.patterns.history import MEMBER_ID
from engine.rulebook import Rulebook

Owned = TypeVar("Owned", Policy, Claim)


class Subject(NamedTuple):
    """The ids of the records that supply facts to a case."""

    customer_id: str | None = None
    policy_id: str | None = None
    member_id: str | None = None
    claim_id: str | None = None

    def policy_in(self, history: History) -> str | None:
        """The policy that is named, or else the claim's."""
        return self.policy_id or next((claim.policy_id for claim in history.claims if claim.id == self.claim_id), None)


@dataclass(frozen=True)
class Request:
    """What a ruling is asked on: the caller's facts, what a message said, whose records to use, and the date."""

    facts: Mapping[str, Value] = field(default_factory=dict)
    heard: Mapping[str, Value] = field(default_factory=dict)
    """The facts that were read from a message."""
    supposed: frozenset[str] = frozenset()
    """The names in `heard` that came in a "what if", and so override a record."""
    subject: Subject = field(default_factory=Subject)
    as_of: date | None = None
    doubted: frozenset[str] = frozenset()
    """Facts that the message may bear on, and that must not be assumed."""


class Whose(NamedTuple):
    """The stored records that a subject names."""

    subject: Subject
    """The subject, completed with the ids that follow from those given."""
    history: History | None = None
    named: Sequence[Stored] = ()
    """The records that were named, from the most general to the most particular."""


class Prepared(NamedTuple):
    """A case that is ready to be ruled on, with what was learned in putting it together."""

    case: Case
    subject: Subject
    """The subject, completed with the ids that follow from those given."""
    hypothetical: bool = False
    """Whether the case is a "what if", and not what the records say."""
    unsettled: Sequence[Policy] = ()
    """Policies that all fit and differ in a fact that matters. None of their differing facts is used."""
    uninsured: bool = False
    """Whether the customer has no policy of the decision's product, so that the ruling is on the standard terms."""
    history: History | None = None
    arm: Arm | None = None
    """The part of an experiment with offers that the customer is in."""


class WhichPolicyError(InputError):
    """Several of the customer's policies fit, and the caller must say which is meant."""

    def __init__(self, policies: Sequence[Policy]) -> None:
        super().__init__(f"The policies {', '.join(p.id for p in policies)} all fit, and differ. Give the policy_id.")
        self.policies = policies


def prepare(context: Context, asked: Asked, request: Request, *, also: Sequence[Asked] = ()) -> Prepared:
    """Reads the subject's records and builds the case for a request. The case serves the decisions in `also` too."""
    whose = resolve(context, request.subject)
    return put_together(context.rulebook, context.store.percentiles, asked, request, whose, also)


def put_together(
    rulebook: Rulebook, ranks: Ranks, asked: Asked, request: Request, whose: Whose, also: Sequence[Asked]
) -> Prepared:
    """Builds the case for a request from records that have been read already.

    It reads nothing that is stored, so a batch can call it in another process.
    """
    inputs, ranked, sees_records = _reach(rulebook, asked, *also)
    heard = _usable_heard(rulebook, request, inputs)
    subject, history = whose.subject, whose.history
    sources = list(whose.named)
    seen = history.records if history and sees_records else ()
    read = {id(stored): read_record(stored, rulebook) for stored in seen}
    records = [record for record, _ in read.values()]

    def reading_of(stored: Stored) -> tuple[Record, frozenset[str]]:
        return read.get(id(stored)) or read.setdefault(id(stored), read_record(stored, rulebook))

    def fields_of(stored: Stored) -> Mapping[str, Value]:
        return reading_of(stored)[0].fields

    uninsured = False
    fitting: list[Policy] = []
    if history and isinstance(asked, Decision):
        uninsured = _is_uninsured(asked, history, subject.policy_id)
        if not subject.policy_id:
            fitting = policies_for(asked, history, {**heard, **request.facts}.get("product"))

    recorded: dict[str, Value] = {}
    unsettled: Sequence[Policy] = ()
    if len(fitting) == 1:
        subject = subject._replace(policy_id=fitting[0].id)
        sources.insert(1, fitting[0])  # After the customer, and before a member or a claim.
    elif fitting:
        recorded, unsettled = _agreed(rulebook, fitting, fields_of, [n for n in inputs if n not in request.facts])
    for source in sources:
        recorded |= _facts_in_record(rulebook, source, fields_of(source), inputs)

    if subject.member_id and MEMBER_ID in inputs:
        recorded[MEMBER_ID] = subject.member_id
    recorded = _without_replaced_lists(rulebook, recorded, {*request.facts, *(request.supposed & heard.keys())})

    said, supposed = _said_and_supposed(rulebook, request, heard, recorded, history)
    facts, origins = _layered(
        [("message", said), ("record", recorded), ("message", supposed), ("caller", request.facts)]
    )
    unread = {name for stored in (*sources, *fitting) for name in reading_of(stored)[1] if name not in facts}
    doubted = request.doubted | _never_assumed(rulebook, unread, inputs) if unread else request.doubted
    case = Case(facts, request.as_of or today(rulebook), origins, records or None, doubted)
    for name, percentile in _percentiles(rulebook, ranks, ranked, case).items():
        facts[name], origins[name] = percentile, "derived"
    return Prepared(case, subject, bool(supposed), unsettled, uninsured, history)


def _usable_heard(rulebook: Rulebook, request: Request, inputs: Collection[str]) -> dict[str, Value]:
    """The facts from the message that the ruling can use, without those that only a record may give."""
    logic = rulebook.logic
    usable = (name for name in request.heard if logic.outermost(name) in inputs)
    return {name: request.heard[name] for name in usable if not logic.facts[name].from_records_only}


def _without_replaced_lists(rulebook: Rulebook, recorded: dict[str, Value], given: Collection[str]) -> dict[str, Value]:
    """Leaves out a record's list where the caller gives a plain fact for one of its fields, or a "what if" does."""
    if not given:
        return recorded
    replaced = {root_of(field) for name, field in rulebook.logic.shared.items() if name in given}
    return {name: value for name, value in recorded.items() if root_of(name) not in replaced}


def _is_uninsured(decision: Decision, history: History, policy_id: str | None) -> bool:
    """Whether the customer has no policy of the decision's products. Naming a policy of another product is an error."""
    if not decision.heading.products:
        return False
    held = [policy.id for policy in policies_for(decision, history)]
    if policy_id and policy_id not in held:
        products = " or ".join(decision.heading.products)
        raise InputError(f"{decision.name} is for {products}, and the policy {policy_id} is not.")
    return not held


def _facts_in_record(
    rulebook: Rulebook, stored: Stored, fields: Mapping[str, Value], inputs: Collection[str]
) -> dict[str, Value]:
    """The record's fields that the ruling can use. A total of a claim's items is left out: it is no item's amount."""
    of_items = {name for item in items_of(stored, rulebook) for name in item} if ITEMS in stored.columns else ()
    return {
        name: value
        for name, value in fields.items()
        if (rulebook.logic.outermost(name) if "." in name else name) in inputs and name not in of_items
    }


def _said_and_supposed(
    rulebook: Rulebook,
    request: Request,
    heard: Mapping[str, Value],
    recorded: Mapping[str, Value],
    history: History | None,
) -> tuple[dict[str, Value], dict[str, Value]]:
    """Gives the message's facts that apply where the records are silent, and those of a "what if" that override them.

    What the records work out, such as the months since the policy started, counts as being in the records.
    """
    said, supposed = {}, {}
    for name, value in heard.items():
        is_worked_out = _follows_from_records(rulebook, name, recorded, history)
        if not is_worked_out:
            said[name] = value
        if name in request.supposed and (is_worked_out or recorded.get(name, value) != value):
            supposed[name] = value
    return said, supposed


def _layered(layers: Sequence[tuple[Origin, Mapping[str, Value]]]) -> tuple[dict[str, Value], dict[str, Origin]]:
    """Merges layers of facts, each overriding those before it, and says where each fact came from."""
    facts = {name: value for _, layer in layers for name, value in layer.items()}
    origins = {name: origin for origin, layer in layers for name in layer}
    return facts, origins


def _never_assumed(rulebook: Rulebook, unread: set[str], inputs: Collection[str]) -> set[str]:
    """The facts that a record holds in a form that cannot be read, and those that are derived from one."""
    logic = rulebook.logic
    return {name for name in inputs if not unread.isdisjoint([name, *logic.reach(logic.behind(name))])}


@lru_cache(maxsize=1024)
def _reach(rulebook: Rulebook, *asked: Asked) -> tuple[Mapping[str, None], Mapping[str, str], bool]:
    """Gives the facts that these decisions or products can use, the percentiles among them, and if any is a pattern."""
    inputs = dict.fromkeys(name for one in asked for name in rulebook.inputs(one))
    ranked = {name: of for name in inputs if (of := ranked_fact(rulebook, name))}
    inputs |= dict.fromkeys(rulebook.logic.inputs(ranked.values()))
    return inputs, ranked, any(name in rulebook.logic.patterns for name in inputs)


def _percentiles(rulebook: Rulebook, ranks: Ranks, ranked: Mapping[str, str], case: Case) -> dict[str, Value]:
    """Works out the percentiles that the case does not give. `ranked` maps each to the fact that it ranks."""
    found: dict[str, Value] = {}
    for name, of in ranked.items():
        value = None if name in case.facts else value_in(rulebook, of, case)
        if value is not None and (place := ranks.of(rulebook, of, value)) is not None:
            fact = rulebook.logic.facts[name]
            is_share = fact.unit != "percent" and fact.max == 1
            if fact.type == "integer":
                found[name] = place // 1
            else:
                found[name] = place / 100 if is_share else place
    return found


def policies_for(decision: Decision, history: History, product: Value = None) -> list[Policy]:
    """Lists the customer's policies that the decision can apply to, narrowed to `product` if that is given."""
    products = set(map(fold, decision.heading.products))
    fitting = [
        policy for policy in history.policies if not products or not policy.product or fold(policy.product) in products
    ]
    return [policy for policy in fitting if policy.product == product] if product else fitting


def _agreed(
    rulebook: Rulebook,
    policies: Sequence[Policy],
    fields_of: Callable[[Stored], Mapping[str, Value]],
    inputs: Sequence[str],
) -> tuple[dict[str, Value], Sequence[Policy]]:
    """Gives the facts on which all these policies agree, and the policies themselves if they differ in any other."""
    first, *others = map(fields_of, policies)
    named = set(first).union(*others)
    held = [name for name in inputs if name in named]
    agreed = {n: first[n] for n in held if n in first and all(n in o and o[n] == first[n] for o in others)}
    differing = [rulebook.logic.facts[name] for name in held if name not in agreed]
    if any(fact.assume for fact in differing):
        raise WhichPolicyError(policies)  # Left unknown, such a fact would be assumed against a record.
    return agreed, policies if differing else ()


def _follows_from_records(
    rulebook: Rulebook, name: str, recorded: Mapping[str, Value], history: History | None
) -> bool:
    """Whether the fact can be worked out from the records alone, by a pattern or from recorded facts."""
    logic = rulebook.logic
    if name in logic.patterns:
        return history is not None
    behind = logic.inputs(logic.behind(name))
    return bool(behind) and all(fact in recorded for fact in behind)


def of_customer(history: History, policy: Policy | None = None) -> Whose:
    """Names a customer whose history has been read already, and optionally one of their policies."""
    subject = Subject(history.customer.id, policy.id if policy else None)
    return Whose(subject, history, [history.customer, policy] if policy else [history.customer])


def resolve(context: Context, subject: Subject) -> Whose:
    """Reads the records that a subject names, fills in the ids that follow, and checks that they belong together."""
    records = context.store.records
    history = records.history(subject.customer_id) if subject.customer_id else None
    claim = _find_record(history.claims if history else (), records, Claim, subject.claim_id)
    policy_id = subject.policy_id or (claim.policy_id if claim else None)
    policy = _find_record(history.policies if history else (), records, Policy, policy_id)
    member = records.history(subject.member_id).customer if subject.member_id else None
    customer_id = subject.customer_id or next((r.customer_id for r in (policy, claim) if r), subject.member_id)
    if customer_id is None:
        return Whose(subject)
    history = history or records.history(customer_id)
    customer = history.customer
    _require_belonging_together(customer, policy, claim)
    if member:
        _require_membership(member, customer, policy_id)
    named = Subject(customer.id, *(record.id if record else None for record in (policy, member, claim)))
    return Whose(named, history, [record for record in (customer, policy, member, claim) if record])


def _require_belonging_together(customer: Customer, policy: Policy | None, claim: Claim | None) -> None:
    for record in (policy, claim):
        if record and record.customer_id != customer.id:
            raise InputError(f"{record.id} belongs to another customer than {customer.id}.")
    if claim and policy and claim.policy_id not in (None, policy.id):
        raise InputError(f"The claim {claim.id} is on the policy {claim.policy_id}, not {policy.id}.")


def _require_membership(member: Customer, customer: Customer, policy_id: str | None) -> None:
    holders = {text for header, text in member.columns.items() if fold(header) == "member_of"}
    if member.id != customer.id and not holders & {customer.id, policy_id}:
        raise InputError(f'{member.id} is not a member of {policy_id or customer.id}: its "member_of" names neither.')


def _find_record(own: Sequence[Owned], records: Records, kind: type[Owned], record_id: str | None) -> Owned | None:
    """Finds a policy or claim by its id, among the customer's own and then in the store.

    The customer's own come first, since those from the insurer's service are not stored.
    """
    if not record_id:
        return None
    return next((record for record in own if record.id == record_id), None) or records.get(kind, record_id)
