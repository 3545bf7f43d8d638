"""Carries out what the agent clicked, or what a caller of the API sent in place of words. None of it needs a reader."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from agents.chat import forms, identity
from agents.chat.cases import complaints
from agents.chat.cases.answering import answer
from agents.chat.dialogue.commands import Confirm, Deny, RemoveItem, ResumeCase, SetFact, SetForm
from agents.chat.dialogue.state import Form, FormAction, Slot, Stated
from agents.chat.reply import Reply
from agents.chat.serving import claims, requests, wrap_up
from agents.chat.turn import Turn
from agents.chat.understanding.values.replies import given as command_for
from engine.errors import ConflictError, InputError
from engine.facts.values import AS_OF, Value

Action = Literal[
    FormAction,
    "dismiss",
    "confirm",
    "deny",
    "record_complaint",
    "withdraw_complaint",
    "name_customer",
    "take_over",
    "hand_off",
    "end_call",
]
Given = Mapping[str, object]


def resume_case(turn: Turn, number: int) -> None:
    """Turns back to an earlier case of this call, whose card was clicked."""
    places = [place for place, case in enumerate(turn.state.cases) if case.number == number]
    if not places:
        raise InputError("That case is no longer open. Ask it anew.")
    turn.apply(ResumeCase(places[-1]))


def correct(turn: Turn, facts: Given, item: int | None = None) -> Reply:
    """Decides the current case again with facts that were picked or typed into a field."""
    if turn.topic is None:
        raise InputError("There is no question to decide again. Ask it anew.")
    vocabulary = turn.context.rulebook.vocabulary_of(turn.topic.asked)
    if item and item not in turn.state.case.items:
        raise InputError(f"The case has no item {item}.")
    others = {name: raw for name, raw in facts.items() if name != AS_OF}
    for name, value in vocabulary.read(others).items():
        if vocabulary.named(name).from_records_only:
            raise InputError(f"Only the customer's records can give {name}.")
        _set(turn, name, value, item)
    if AS_OF in facts:
        claims.set_day(turn, forms.with_given(Form("register_claim"), claims.fields_of(turn), {AS_OF: facts[AS_OF]}))
    return answer(turn)


def act(turn: Turn, action: Action, given: Given) -> Reply | None:
    """Carries out an action. None means that the call goes on with whatever was waiting for it."""
    match action:
        case "make_request":
            return requests.make(turn, _open_request(turn), given)
        case "register_claim":
            return claims.register(turn, given)
        case "check_identity":
            form = turn.state.form
            return identity.check(turn, form if form and form.action == action else Form(action), given)
        case "dismiss":
            return dismiss(turn)
        case "confirm" | "deny":
            return _reply_to_the_condition(turn, Confirm() if action == "confirm" else Deny())
        case "record_complaint":
            complaints.record(turn)
            return _after_a_complaint(turn, "complaint_noted")
        case "withdraw_complaint":
            complaints.withdraw(turn)
            return _after_a_complaint(turn, "complaint_withdrawn")
        case "take_over":
            return _take_over(turn, str(given.get("request_id") or ""))
        case "hand_off":
            return wrap_up.hand_off(turn, given)
        case "end_call":
            return wrap_up.end_call(turn)
        case "name_customer":
            return None


def dismiss(turn: Turn) -> Reply:
    """Closes the open form without carrying out its action."""
    turn.apply(SetForm(None))
    return Reply("request", "answered", [turn.say("dismissed")])


def _set(turn: Turn, name: str, value: Value, item: int | None) -> None:
    """Gives a fact of the case the value that was clicked. A value for the whole case replaces a list of items."""
    case = turn.state.case
    if item is not None:
        slot = Slot(name, item)
    else:
        slot = case.asked if case.asked and case.asked.fact == name else Slot(name)
    if not slot.item and any(one.slot.item for one in case.facts if one.slot.fact == name):
        turn.apply(*map(RemoveItem, case.items))
    stated: Stated = command_for(case, turn.context.rulebook.vocabulary.named(name), slot, value).stated
    before = case.stated(*slot)
    evidence = before.evidence if before and before.value == value else ""
    turn.apply(SetFact(replace(stated, supposed=True, clicked=True, evidence=evidence)))


def _open_request(turn: Turn) -> Form:
    form = turn.state.form
    if form is None or form.action != "make_request":
        raise ConflictError("No request is waiting to be made. It may have been made already.")
    return form


def _reply_to_the_condition(turn: Turn, reply: Confirm | Deny) -> Reply:
    if not turn.state.case.condition:
        raise ConflictError("Nothing is waiting for a yes or a no.")
    turn.apply(reply)
    return answer(turn) if turn.topic else Reply("small_talk", "no_ruling", [turn.say("say_again")])


def _after_a_complaint(turn: Turn, key: str) -> Reply:
    """The reply once a complaint is recorded or withdrawn. The actions may have changed with the record."""
    if turn.topic and turn.topic.intent == "next_best_action":
        return answer(turn)
    return Reply("next_best_action", "answered", [turn.say(key)])


def _take_over(turn: Turn, request_id: str) -> Reply:
    if refusal := identity.guard(turn, "request"):
        return refusal
    wrap_up.take_over(turn, request_id)
    return answer(turn) if turn.topic else Reply("request", "answered", [turn.say("note_taken_over", id=request_id)])
