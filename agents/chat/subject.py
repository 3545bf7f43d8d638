"""Settles whose records a message is about, and answers questions on the records themselves."""

import re
from collections.abc import Sequence

from agents.chat.memory import Choosing
from agents.chat.reply import Reply
from agents.chat.turn import Turn
from agents.composer import records
from agents.router import cues
from agents.router.intents import Intent
from agents.router.words import content_stems, words_of
from agents.tools.cases import Subject
from agents.tools.look_up import Named
from datamgr.records.store import name_key
from datamgr.records.values import Claim, Policy
from engine.facts.values import spoken

LOOK_UP: Intent = "look_up"


def resume(turn: Turn, fixed: str | None) -> str | None:
    """If the message picks one of the records that were offered, the message that was waiting for that."""
    memory, choosing = turn.memory, turn.memory.choosing
    memory.choosing = None
    if choosing is None:
        return None
    text, store = turn.message.lower(), turn.context.store.records
    tokens = re.findall(r"[\w/-]+", text)
    picked = [
        record_id
        for number, record_id in enumerate(choosing.ids)
        if record_id.lower() in tokens
        or tokens == [str(number + 1)]
        or set(cues.ORDINALS[number : number + 1]) & set(tokens)
    ]
    if not picked and len(tokens) <= 6:
        if choosing.kind == "customer":
            lines = [records.customer_line(turn.composer, store.history(i)) for i in choosing.ids]
        else:
            held = {policy.id: policy.product for policy in store.history(memory.subject.customer_id or "").policies}
            lines = [spoken(held.get(i) or "") for i in choosing.ids]
        shared = [len(content_stems(words_of(line)) & content_stems(words_of(text))) for line in lines]
        picked = [i for i, count in zip(choosing.ids, shared, strict=True) if count and count == max(shared)]
    if len(picked) != 1 or (choosing.kind == "customer" and fixed not in (None, picked[0])):
        return None
    if choosing.kind == "customer":
        turn_to(turn, picked[0])
    else:
        memory.subject = memory.subject._replace(policy_id=picked[0])
    return choosing.message


def turn_to(turn: Turn, customer_id: str) -> None:
    """Nothing that was said of one person is carried over to another."""
    memory = turn.memory
    if memory.subject.customer_id not in (None, customer_id):
        memory.forget_customer()
    if memory.subject.customer_id != customer_id:
        memory.subject = Subject(customer_id)


def identify(turn: Turn, named: Named, fixed: str | None) -> Reply | None:
    """Notes the records that the message names, or asks which is meant. The caller's customer, `fixed`, stays."""
    memory, store = turn.memory, turn.context.store.records
    if named.unknown:
        return Reply(LOOK_UP, "no_ruling", [turn.say("no_such_record", record=named.unknown[0])])
    if not (named.customers or fixed) and memory.subject.customer_id and (stranger := _stranger(turn)):
        memory.forget_customer()
        return Reply(LOOK_UP, "no_ruling", [turn.say("no_such_record", record=stranger)])
    owned: list[Policy | Claim] = [*named.policies, *named.claims]
    owners = list(dict.fromkeys(record.customer_id for record in owned))
    people = [customer.id for customer in named.customers]
    if people and owners and not set(owners) <= set(people):
        return Reply(LOOK_UP, "no_ruling", [turn.say("anothers_record", record=owned[0].id)])
    people = owners or people
    if (
        memory.subject.customer_id in people
        and len({name_key(c.name or "") for c in named.customers}) <= 1
        and not owners
    ):
        people = [memory.subject.customer_id]
    if fixed and people and fixed not in people:
        label = records.customer_label(store.history(fixed).customer)
        return Reply(LOOK_UP, "no_ruling", [turn.say("fixed_customer", customer=label)])
    if len(people) > 1:
        memory.choosing = Choosing(kind="customer", ids=people, message=named.rest)
        lines = [records.customer_line(turn.composer, store.history(person)) for person in people]
        return Reply(LOOK_UP, "needs_facts", [turn.say("which_namesake"), *records.listed(turn.composer, lines)])
    if people:
        turn_to(turn, people[0])
    if len(named.claims) == 1:
        memory.subject = Subject(people[0], claim_id=named.claims[0].id)
    elif len(named.policies) == 1:
        memory.subject = Subject(people[0], named.policies[0].id)
    return None


def _stranger(turn: Turn) -> str | None:
    """A full name that no record has. The last customer's records must not answer for that person."""
    speller, found = turn.router.speller, cues.A_FULL_NAME.search(turn.message)
    names = found.groups() if found else ()
    return " ".join(names) if any(map(speller.is_foreign, names)) and not any(map(speller.knows, names)) else None


def which_policy(turn: Turn, intent: Intent, policies: Sequence[Policy]) -> Reply:
    turn.memory.choosing = Choosing(kind="policy", ids=[policy.id for policy in policies], message=turn.message)
    lines = [records.policy_line(turn.composer, policy) for policy in policies]
    return Reply(intent, "needs_facts", [turn.say("which_policy"), *records.listed(turn.composer, lines)])


def describe(turn: Turn, named: Named) -> Reply:
    """The claims, policy or customer that the message asks after."""
    composer, customer_id = turn.composer, turn.memory.subject.customer_id
    if customer_id is None:
        turn.memory.awaiting_customer = named.rest
        sought = cues.ON_CUSTOMER.match(turn.message) and not cues.ON_CLAIMS.search(turn.message)
        return Reply(
            LOOK_UP,
            "needs_facts",
            [" ".join([*[turn.say("no_such_customer")] * bool(sought), turn.say("which_customer")])],
        )
    history = turn.context.store.records.history(customer_id)
    owner = turn.say("customer", customer=records.customer_label(history.customer))
    if named.claims:
        return Reply(LOOK_UP, "answered", [*(records.claim_line(composer, claim) for claim in named.claims), owner])
    if cues.ON_CLAIMS.search(turn.message) or "claim" in content_stems(words_of(turn.text)):
        return Reply(LOOK_UP, "answered", list(records.claims_of(composer, history)))
    if named.policies:
        return Reply(
            LOOK_UP, "answered", [*(records.policy_line(composer, policy) for policy in named.policies), owner]
        )
    return Reply(LOOK_UP, "answered", list(records.profile(composer, history)))
