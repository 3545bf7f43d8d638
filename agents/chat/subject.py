"""Settles whose records a message is about, and answers questions on the records themselves."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from agents.chat import identity
from agents.chat.answers import records
from agents.chat.dialogue.commands import EndCall, Hold, NameRecord, WithdrawFact
from agents.chat.dialogue.state import Choosing, Slot, State
from agents.chat.language.words import content_stems, words_of
from agents.chat.reply import Reply
from agents.chat.turn import Turn
from agents.chat.understanding.intent.callers import after_a_change_of_caller, is_only_an_introduction, stranger_in
from agents.tools.records.look_up import Named, look_up
from agents.tools.rulings.cases import Subject
from agents.tools.rulings.compare import PRODUCT
from agents.tools.topics import Intent
from datamgr.records.store import name_key
from datamgr.records.values import Claim, Policy
from engine.facts.values import spoken

LOOK_UP: Intent = "look_up"
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_MOST_IN_A_CHOICE = 6


class Identified(NamedTuple):
    """The records that a message names, and what follows from naming them."""

    named: Named
    reply: Reply | None = None
    """The whole reply, where the message needs no more reading or must wait until the records are settled."""
    notes: Sequence[str] = ()
    """What to say before the answer."""
    goes_on: bool = False
    """Whether the message only gave the records that a case or an earlier message was waiting for."""


def identified(turn: Turn, text: str, fixed: Subject) -> Identified:
    """Applies what a message says of the caller and the records, and gives the turn its utterance."""
    before = turn.state
    chosen = _take_the_choice(turn, text, fixed.customer_id)
    if chosen and chosen.message:
        text = chosen.message
    named = look_up(turn.context, text)
    turn.utterance = turn.router.utterance(text, turn.today, named.rest, named.masked)
    if chosen:
        named = named._replace(customers=[], unknown=[])
        found = Identified(named)
    else:
        found = _after_a_new_caller(turn, named, fixed)
    if found.reply:
        return found
    fixed_id = fixed.customer_id if turn.state.caller.customer_id else None
    if reply := _turn_to_the_named(turn, named, fixed_id, before.waiting):
        return Identified(named, reply)
    if chosen and not chosen.message:
        return Identified(named, goes_on=True)
    if not (named.is_any or chosen) or not is_only_an_introduction(turn.utterance):
        return found
    if _were_awaited(turn, named, before):
        return Identified(named, goes_on=True)
    return Identified(named, describe(turn, named))


def _were_awaited(turn: Turn, named: Named, before: State) -> bool:
    """Whether an earlier message or the current case was waiting for the records that are now named."""
    case = turn.state.case
    was_unnamed = before.caller.customer_id is None
    if before.waiting and was_unnamed:
        return True
    is_open = case.asked or case.condition or was_unnamed or (named.policies and turn.utterance.words)
    return bool(case.topic and is_open)


def _after_a_new_caller(turn: Turn, named: Named, fixed: Subject) -> Identified:
    """Ends the call if the message says that somebody else is calling."""
    utterance = turn.utterance
    if (rest := after_a_change_of_caller(utterance)) is not None:
        turn.apply(EndCall())
        is_all = not named.is_any and not any(word.is_content for word in rest[1:])
        return Identified(named, Reply("small_talk", "answered", [turn.say("new_caller")]) if is_all else None)
    may_be_another = turn.state.caller.customer_id and not (named.customers or fixed.customer_id)
    if may_be_another and (name := stranger_in(utterance, turn.router.speller)):
        turn.apply(EndCall())
        note = turn.say("another_caller", name=name)
        is_all = not utterance.mentions and not utterance.is_question
        return Identified(named, Reply(LOOK_UP, "no_ruling", [note]) if is_all else None, [note])
    return Identified(named)


def _take_the_choice(turn: Turn, text: str, fixed: str | None) -> Choosing | None:
    """Turns to the offered record that the message picks, if any, and gives the question that was waiting."""
    choosing = turn.state.choosing
    turn.apply(Hold(wording=turn.state.wording))
    picked = _picked(turn, choosing, text.lower()) if choosing else []
    if not choosing or len(picked) != 1 or (choosing.kind == "customer" and fixed not in (None, picked[0])):
        return None
    is_customer = choosing.kind == "customer"
    turn.apply(NameRecord(Subject(picked[0]) if is_customer else turn.state.caller._replace(policy_id=picked[0])))
    return choosing


def _picked(turn: Turn, choosing: Choosing, text: str) -> list[str]:
    """The offered records that a message picks: by id, by place in the list, or by the words that tell them apart."""
    tokens, store = re.findall(r"[\w/-]+", text), turn.context.store.records
    picked = [
        record_id
        for number, record_id in enumerate(choosing.ids)
        if record_id.lower() in tokens
        or tokens == [str(number + 1)]
        or set(_ORDINALS[number : number + 1]) & set(tokens)
    ]
    if picked or len(tokens) > _MOST_IN_A_CHOICE:
        return picked
    if choosing.kind == "customer":
        lines = [records.customer_line(turn.composer, store.history(i)) for i in choosing.ids]
    else:
        held = {policy.id: policy.product for policy in store.history(turn.state.caller.customer_id or "").policies}
        lines = [spoken(held.get(i) or "") for i in choosing.ids]
    shared = [len(content_stems(words_of(line)) & content_stems(words_of(text))) for line in lines]
    return [i for i, count in zip(choosing.ids, shared, strict=True) if count and count == max(shared)]


def _turn_to_the_named(turn: Turn, named: Named, fixed: str | None, waiting: str | None) -> Reply | None:
    """Turns to the records that the message names, or asks which is meant. The API's customer, `fixed`, stays."""
    store, current = turn.context.store.records, turn.state.caller.customer_id
    if named.unknown:
        return Reply(LOOK_UP, "no_ruling", [turn.say("no_such_record", record=named.unknown[0])])
    owned: list[Policy | Claim] = [*named.policies, *named.claims]
    owners = list(dict.fromkeys(record.customer_id for record in owned))
    if named.customers and not set(owners) <= {customer.id for customer in named.customers}:
        return Reply(LOOK_UP, "no_ruling", [turn.say("anothers_record", record=owned[0].id)])
    people = owners or _customers_meant(named, current)
    if fixed and people and fixed not in people:
        label = records.customer_label(store.history(fixed).customer)
        return Reply(LOOK_UP, "no_ruling", [turn.say("fixed_customer", customer=label)])
    if len(people) > 1:
        turn.apply(Hold(Choosing("customer", tuple(people), turn.utterance.text), waiting))
        lines = [records.customer_line(turn.composer, store.history(person)) for person in people]
        return Reply(LOOK_UP, "needs_facts", [turn.say("which_namesake"), *records.listed(turn.composer, lines)])
    policy_id = _only_id(named.policies)
    if people:
        turn.apply(NameRecord(Subject(people[0], policy_id, claim_id=_only_id(named.claims))))
    if policy_id and turn.state.case.stated(PRODUCT):  # The policy now says which product is meant.
        turn.apply(WithdrawFact(Slot(PRODUCT)))
    return None


def _customers_meant(named: Named, current: str | None) -> list[str]:
    """The ids of the customers that are named. Among several of one name, the current customer is the one meant."""
    ids = [customer.id for customer in named.customers]
    are_namesakes = len({name_key(customer.name or "") for customer in named.customers}) == 1
    if current is not None and current in ids and are_namesakes:
        return [current]
    return ids


def _only_id(found: Sequence[Policy | Claim]) -> str | None:
    """The record's id, if there is exactly one record."""
    return found[0].id if len(found) == 1 else None


def which_policy(turn: Turn, intent: Intent, policies: Sequence[Policy]) -> Reply:
    """Asks which of these policies is meant, and notes that the next message may pick one."""
    turn.apply(Hold(Choosing("policy", tuple(policy.id for policy in policies))))
    lines = [records.policy_line(turn.composer, policy) for policy in policies]
    return Reply(intent, "needs_facts", [turn.say("which_policy"), *records.listed(turn.composer, lines)])


def describe(turn: Turn, named: Named) -> Reply:
    """Shows the claims, the policy or the customer that the message asks about."""
    composer, customer_id = turn.composer, turn.state.caller.customer_id
    on_claims = "claim" in content_stems(turn.utterance.words)
    if customer_id is None:
        turn.apply(Hold(waiting=named.rest))
        question = turn.say("which_customer")
        if not on_claims and not turn.utterance.is_question:
            question = f"{turn.say('no_such_customer')} {question}"
        return Reply(LOOK_UP, "needs_facts", [question])
    only_policies = named.policies and not (named.claims or on_claims)
    shown = [policy.product for policy in named.policies] if only_policies else [None]
    if refusal := identity.guard(turn, LOOK_UP, shown, resume=turn.utterance.text):
        return refusal
    history = turn.context.store.records.history(customer_id)
    owner = records.of_customer(composer, history.customer)
    if named.claims:
        return Reply(LOOK_UP, "answered", [*(records.claim_line(composer, claim) for claim in named.claims), owner])
    if on_claims:
        return Reply(LOOK_UP, "answered", list(records.claims_of(composer, history)))
    if named.policies:
        return Reply(LOOK_UP, "answered", [*(records.policy_line(composer, one) for one in named.policies), owner])
    return Reply(LOOK_UP, "answered", list(records.profile(composer, history)))
