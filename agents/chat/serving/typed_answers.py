"""Takes a typed message as the answer to the question that an open form has just asked."""

from collections.abc import Sequence

from agents.chat import identity
from agents.chat.dialogue.state import Form
from agents.chat.reply import FormField
from agents.chat.serving import claims, requests
from agents.chat.serving.policies import policies_meant
from agents.chat.turn import Turn
from agents.chat.understanding.values.form_values import answer_in
from engine.facts.values import Value
from engine.requests import POLICY_ID


def fields_of(turn: Turn, form: Form) -> Sequence[FormField]:
    """The fields of an open form, whichever action it is for."""
    if form.action == "make_request":
        kind = turn.context.rulebook.requests.get(form.request)
        return requests.fields_of(turn, kind) if kind else []
    return claims.fields_of(turn) if form.action == "register_claim" else identity.fields_of(turn)


def value_typed(turn: Turn, form: Form) -> Value:
    """The value that the message gives for the field that was asked. None if the message is about something else."""
    fact = next((field.fact for field in fields_of(turn, form) if field.fact.name == form.asked), None)
    if fact is None or (fact.type == "text" and _asks_for_something_else(turn, form)):
        return None
    value = answer_in(turn.utterance, fact)
    if value is None and fact.name == POLICY_ID and turn.history and not _asks_for_something_else(turn, form):
        return _policy_typed(turn, fact.values)
    return value


def _policy_typed(turn: Turn, ids: Sequence[str]) -> Value:
    """The one policy that the message picks, by its id within a sentence or by its product's name."""
    named = [one for one in ids if one.casefold() in turn.utterance.text.casefold().replace(",", " ").split()]
    history = turn.history
    if history is None:
        return None
    meant = named or [policy.id for policy in policies_meant(turn, history)]
    return meant[0] if len(meant) == 1 else None


def _asks_for_something_else(turn: Turn, form: Form) -> bool:
    """Whether the message is a question or another request, and so no answer to the form.

    This is checked first, since a text field would accept any words.
    """
    utterance = turn.utterance
    if utterance.is_question or utterance.has("changing_the_caller") or utterance.has("asking_about_cover"):
        return True
    service = turn.router.services.find(utterance)
    return service is not None and service.name != form.request
