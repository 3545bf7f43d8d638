"""Applies a command to the state of a conversation. It is pure: it reads no store, clock or rulebook."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce

from agents.chat.dialogue import commands as c
from agents.chat.dialogue.state import PREMISES, Case, Slot, State, Stated
from agents.tools.rulings.cases import Subject

MOST_CASES, MOST_ITEMS, MOST_NOTES, MOST_TOUCHED = 6, 8, 40, 6


def apply_all(state: State, commands: Iterable[c.Command]) -> State:
    return reduce(apply, commands, state)


def apply(state: State, command: c.Command) -> State:
    if isinstance(command, c.CallCommand):
        return _with_the_call_changed(state, command)
    match command:
        case c.OpenCase(topic, claim_id):
            return _opened(state, Case(topic, claim_id))
        case c.TakeOver(cases):
            return reduce(_opened, cases, state)
        case c.ResumeCase(place):
            return replace(state, cases=(*state.cases[:place], *state.cases[place + 1 :], state.cases[place]))
        case c.Deny() if len(state.case.condition) == 1 and state.case.condition[0].fact in PREMISES:
            return replace(state, cases=(*state.cases[:-1], Case(None, state.case.claim_id, number=state.case.number)))
    return replace(state, cases=(*state.cases[:-1], _with_the_case_changed(state.case, command)))


def _with_the_call_changed(state: State, command: c.CallCommand) -> State:
    match command:
        case c.EndCall():
            return State(locale=state.locale)
        case c.NameRecord(subject):
            return _with_the_record_named(state, subject)
        case c.Hold(choosing, waiting, wording):
            return replace(state, choosing=choosing, waiting=waiting, wording=wording)
        case c.SetForm(form):
            return replace(state, form=form)
        case c.SetIdentity(identity):
            return replace(state, identity=identity)
        case c.SetComplaint(complaint):
            return replace(state, complaint=complaint)
        case c.NoteLine(key, text):
            notes = {**dict(state.notes), key: text}
            return replace(state, notes=tuple(note for note in notes.items() if note[1])[-MOST_NOTES:])


def _opened(state: State, case: Case) -> State:
    """The state with this case on top of the stack, under the next number. The oldest cases are dropped."""
    number = max((one.number for one in state.cases), default=0) + 1
    return replace(state, cases=(*state.cases, replace(case, number=number))[-MOST_CASES:])


def _with_the_record_named(state: State, subject: Subject) -> State:
    """Turns to these records. Another customer ends the call first, and another claim opens a case."""
    if state.caller.customer_id not in (None, subject.customer_id):
        state = apply(state, c.EndCall())
    caller = subject._replace(claim_id=None)
    if caller.policy_id or caller.member_id or state.caller.customer_id is None:
        state = replace(state, caller=caller)
    if subject.claim_id and subject.claim_id != state.case.claim_id:
        return apply(state, c.OpenCase(None, subject.claim_id))
    return state


def _with_the_case_changed(case: Case, command: c.CaseCommand) -> Case:
    match command:
        case c.ChangeTopic(topic, products, comparison):
            return replace(case, topic=topic, products=products, comparison=comparison)
        case c.SetFact(stated):
            case = _without(case, lambda slot: slot == stated.slot or slot.fact.startswith(f"{stated.slot.fact}["))
            return replace(case, facts=(*case.facts, stated))
        case c.WithdrawFact(withdrawn):
            return _without(case, lambda slot: slot == withdrawn)
        case c.DoubtFact(slot):
            return _each(case, [slot], lambda one: replace(one, standing="proposed") if one.standing != "open" else one)
        case c.AddItem(facts):
            return _with_item(case, facts)
        case c.RemoveItem(item):
            return _without(case, lambda slot: slot.item == item > 0)
        case c.Confirm():
            agreed = _each(case, case.condition, lambda one: replace(one, standing="agreed", rivals=()))
            return replace(agreed, condition=())
        case c.Deny():
            return replace(_each(case, case.condition, lambda one: _denied(one, case)), condition=())
        case c.Await(fact, condition):
            return replace(case, asked=fact, condition=condition)
        case c.MarkRegistered(claim_id):
            return replace(case, registered=claim_id)
        case c.Touch(sources):
            return replace(case, touches=tuple(dict.fromkeys((*sources, *case.touches)))[:MOST_TOUCHED])


def _without(case: Case, is_gone: Callable[[Slot], bool]) -> Case:
    """The case without the facts in some slots.

    They also leave the condition, so that a later yes cannot confirm what nobody was asked.
    """
    facts = tuple(one for one in case.facts if not is_gone(one.slot))
    return replace(case, facts=facts, condition=tuple(slot for slot in case.condition if not is_gone(slot)))


def _each(case: Case, slots: Iterable[Slot], change: Callable[[Stated], Stated]) -> Case:
    """The case with a change made to the reading in each of these slots."""
    chosen = set(slots)
    return replace(case, facts=tuple(change(one) if one.slot in chosen else one for one in case.facts))


def _with_item(case: Case, facts: Iterable[Stated]) -> Case:
    if len(case.items) >= MOST_ITEMS:
        return case
    number = max(case.items, default=0) + 1
    return replace(case, facts=(*case.facts, *(replace(one, slot=Slot(one.slot.fact, number)) for one in facts)))


def _denied(stated: Stated, case: Case) -> Stated:
    """A reading after the user has said no to its condition.

    A no to one yes-or-no fact settles it. A no to several does not say which is wrong, so each is asked.
    """
    is_alone = len(case.condition) == 1
    if stated.slot.fact in PREMISES:
        return stated
    if is_alone and isinstance(stated.value, bool):
        return Stated(stated.slot, not stated.value, supposed=stated.supposed, clicked=stated.clicked)
    return Stated(stated.slot, None, "open", rivals=stated.rivals if is_alone else (stated.value, *stated.rivals))
