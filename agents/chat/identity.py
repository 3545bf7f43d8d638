"""Has the caller pass the workspace's identity check before their claims or private policies are shown."""

from collections.abc import Iterable, Mapping

from agents.chat import forms
from agents.chat.answers.records import customer_label
from agents.chat.dialogue.commands import NoteLine, SetForm, SetIdentity
from agents.chat.dialogue.state import Form, Identity, State
from agents.chat.reply import FormField, Reply
from agents.chat.turn import Turn
from agents.tools.records.identity import check_identity, is_private, questions_of
from agents.tools.topics import Intent, Topic
from engine.errors import InputError
from engine.rulebook import Rulebook
from engine.settings import IdentityCheck

MOST_FAILURES = 3


def pending_check(rulebook: Rulebook, state: State) -> IdentityCheck | None:
    """The identity check, if the workspace has one and this customer has yet to pass it."""
    is_pending = state.caller.customer_id is not None and state.identity.passed_by is None
    return rulebook.settings.identity_check if is_pending else None


def guard(turn: Turn, intent: Intent, products: Iterable[str | None] = (None,), resume: str = "") -> Reply | None:
    """The request for a check, if one must come before these products' policies are shown. None stands for claims.

    `resume` is the message to answer once the caller has passed.
    """
    check = pending_check(turn.context.rulebook, turn.state)
    if check is None or not is_private(check, products):
        return None
    return ask(turn, Form("check_identity", waiting=resume), intent)


def guard_topic(turn: Turn, topic: Topic) -> Reply | None:
    """The request for a check, if one must come before a ruling on this topic.

    A ruling restates the records that it used.
    """
    patterns = turn.context.rulebook.logic.patterns
    parts = (part for name in topic.facts if name in patterns for part in patterns[name].parts)
    shows_claims = turn.state.case.claim_id or any(part.record == "claim" for part in parts)
    if shows_claims or (turn.state.caller.policy_id and not topic.products):
        return guard(turn, topic.intent)
    return guard(turn, topic.intent, topic.products)


def fields_of(turn: Turn) -> list[FormField]:
    """The questions of the identity check, as the fields of a form."""
    check = turn.context.rulebook.settings.identity_check
    return [FormField(fact) for fact in questions_of(turn.context, check)] if check else []


def ask(turn: Turn, form: Form, intent: Intent = "look_up", lead: str = "identity_needed") -> Reply:
    """Asks the next question of the check, or refuses if the caller has failed too often."""
    if turn.state.identity.failures >= MOST_FAILURES:
        turn.apply(SetForm(None))
        return Reply(intent, "no_ruling", [turn.say("identity_locked", count=MOST_FAILURES)])
    shown, lines = forms.put_to_the_agent(turn, form, turn.say("identity_title"), fields_of(turn))
    # The answers are secrets, so they are not sent back to be shown or stored.
    shown = shown._replace(fields=[field._replace(value=None) for field in shown.fields])
    return Reply(intent, "needs_facts", [turn.say(lead), *lines], question=shown.question, form=shown)


def check(turn: Turn, form: Form, given: Mapping[str, object]) -> Reply | None:
    """Makes the check once every answer is there. None if the caller has passed."""
    setting = turn.context.rulebook.settings.identity_check
    customer_id = turn.state.caller.customer_id
    if setting is None or customer_id is None:
        raise InputError("There is no identity to check. It needs a customer, and identity_check in the settings.")
    turn.stored_text = turn.say("identity_answer")
    fields, failures = fields_of(turn), turn.state.identity.failures
    form = forms.with_given(form, fields, given)
    if failures >= MOST_FAILURES or forms.first_missing(form, fields):
        return ask(turn, form)
    passed, ruled = check_identity(turn.context, setting, customer_id, dict(form.values))
    customer = customer_label(turn.context.store.records.history(customer_id).customer)
    line = turn.say("identity_passed" if passed else "identity_not_passed", customer=customer)
    identity = Identity(ruled.id, failures) if passed else Identity(None, failures + 1)
    turn.apply(SetIdentity(identity), SetForm(None), NoteLine("identity", line))
    if passed:
        return None
    return ask(turn, Form("check_identity", waiting=form.waiting), lead="identity_failed")
