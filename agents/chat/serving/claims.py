"""Registers the current case as a claim, when the agent confirms it."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from agents.chat import forms, identity
from agents.chat.answers.blocks import Block, Headline
from agents.chat.answers.records import customer_label
from agents.chat.cases.answering import answer
from agents.chat.dialogue.commands import Hold, MarkRegistered, NoteLine, SetFact, SetForm
from agents.chat.dialogue.state import PREMISES, Case, Form, Slot, Stated
from agents.chat.reply import ChatStatus, FormField, Reply
from agents.chat.serving.wrap_up import call_of
from agents.chat.turn import Turn
from agents.tools.records.claims import Loss, claim_for, register_claim
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value


def propose(turn: Turn) -> Reply:
    """Answers "register the claim": shows what would be registered, or asks for what is lacking."""
    case, topic = turn.state.case, turn.topic
    if topic is None or not turn.router.topics.is_a_loss(topic) or case.claim_id:
        return Reply("request", "needs_facts", [turn.say("claim_needs_a_loss")])
    ruled = answer(turn)
    return _obstacle(turn, ruled) or _to_confirm(turn, ruled)


def fields_of(turn: Turn) -> list[FormField]:
    """The fields of the form that registers a claim. The only one is the day of the loss."""
    day = Fact(AS_OF, "date", ask=turn.say("ask_day_of_loss"), label=turn.say("day_of_loss"), max=turn.today)
    return [FormField(day)]


def register(turn: Turn, given: Mapping[str, object]) -> Reply:
    """Rules on the case as of its day, and stores it with those rulings."""
    topic = turn.topic
    if topic is None or not turn.router.topics.is_a_loss(topic) or turn.state.case.claim_id:
        raise InputError("There is no new loss to register. Say what happened first.")
    set_day(turn, forms.with_given(Form("register_claim"), fields_of(turn), given))
    ruled = answer(turn)
    if reply := _obstacle(turn, ruled):
        return reply
    case, about = turn.state.case, ruled.rulings[0].about or {}
    day = _day_of(case)
    if day is None:
        return _to_confirm(turn, ruled)
    facts, items = _agreed(turn, 0), [_agreed(turn, item) for item in case.items]
    loss = Loss(str(about["customer_id"]), str(about["policy_id"]), day, facts, items)
    if earlier := claim_for(turn.context, loss):
        return _registered(turn, ruled, earlier.id, "claim_registered_before")
    return _registered(turn, ruled, register_claim(turn.context, loss, ruled.rulings, call_of(turn)).id)


def set_day(turn: Turn, form: Form) -> None:
    """Gives the case the day of the loss, if the form holds one."""
    if day := dict(form.values).get(AS_OF):
        turn.apply(SetFact(Stated(Slot(AS_OF), day)))


def _obstacle(turn: Turn, ruled: Reply) -> Reply | None:
    """Says why the case cannot be registered now. None if it can."""
    say, history, case = turn.say, turn.history, turn.state.case
    if history and case.registered in {claim.id for claim in history.claims}:
        return _registered(turn, ruled, case.registered or "", "claim_registered_before")
    if ruled.status == "needs_facts" or not ruled.rulings:
        return _led_by(say("claim_needs_answer"), ruled)
    if history is None:
        turn.apply(Hold(waiting=turn.utterance.text))
        return Reply("request", "needs_facts", [say("which_customer")])
    if refusal := identity.guard(turn, "request", resume=turn.utterance.text):
        return refusal
    about = ruled.rulings[0].about or {}
    if case.is_what_if or about.get("hypothetical"):
        return _led_by(say("claim_is_what_if"), replace(ruled, status="no_ruling"))
    if about.get("no_policy"):
        return Reply("request", "no_ruling", [say("claim_needs_policy", customer=customer_label(history.customer))])
    if not about.get("policy_id"):
        return Reply("request", "needs_facts", [say("claim_which_policy")])
    return None


def _to_confirm(turn: Turn, ruled: Reply) -> Reply:
    """Shows the ruling with the form that registers it as a claim."""
    day = _day_of(turn.state.case)
    form = forms.with_values(Form("register_claim"), {AS_OF: day} if day else {})
    shown, questions = forms.put_to_the_agent(turn, form, turn.say("claim_title"), fields_of(turn))
    lead = Headline(turn.say("claim_title") + ".", turn.say("claim_ready"), "neutral")
    blocks = [lead, *questions, *ruled.blocks]
    status: ChatStatus = "needs_facts" if questions else ruled.status
    return replace(ruled, blocks=blocks, intent="request", status=status, form=shown, question=shown.question)


def _registered(turn: Turn, ruled: Reply, claim_id: str, key: str = "claim_registered") -> Reply:
    """Closes the form, notes the claim's id, and says that the case is registered."""
    line = turn.say(key, id=claim_id)
    turn.apply(SetForm(None), MarkRegistered(claim_id), NoteLine(claim_id, line))
    reply = _led_by(Headline(line, "", "favourable"), ruled)
    return replace(reply, intent="request", status="answered", claim_id=claim_id)


def _led_by(lead: Block, reply: Reply) -> Reply:
    return replace(reply, blocks=[lead, *reply.blocks])


def _day_of(case: Case) -> date | None:
    """The day of the loss, if it is agreed and is one day."""
    stated = case.stated(AS_OF)
    is_firm = stated is not None and stated.standing == "agreed" and not stated.rivals
    return stated.value if stated and is_firm and isinstance(stated.value, date) else None


def _agreed(turn: Turn, item: int) -> dict[str, Value]:
    """The facts that count. One that only one reader gave is left out, even if no ruling turned on it."""
    vocabulary = turn.context.rulebook.vocabulary
    own = (one for one in turn.state.case.facts if one.slot.item == item and one.standing == "agreed")
    return {one.slot.fact: one.value for one in own if vocabulary.find(one.slot.fact) and one.slot.fact not in PREMISES}
