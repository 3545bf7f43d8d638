"""Gives the next best action for a request that may hold the customer's own words."""

from dataclasses import replace
from typing import NamedTuple

from agents.chat.desk import Desk
from agents.chat.dialogue.state import Stated
from agents.chat.extraction import extract_facts
from agents.llm.settings import ModelSettings
from agents.tools.rulings.cases import Request
from agents.tools.rulings.next_best_action import next_best_action
from agents.tools.rulings.outcomes import offer
from engine.actions import NEXT_BEST_ACTION
from engine.facts.values import Json, to_json


class Contact(NamedTuple):
    """The contact with the customer in which an action is wanted."""

    message: str | None = None
    channel: str | None = None
    offer: bool = False
    """Whether to record each chosen action as offered."""


def advice_for(desk: Desk, request: Request, contact: Contact, model: ModelSettings | None = None) -> dict[str, Json]:
    """The next best actions as JSON, with the readings of the message that were too unsure to use."""
    context, rulebook = desk.context, desk.context.rulebook
    unconfirmed: list[Stated] = []
    if contact.channel and "channel" in rulebook.vocabulary:
        request = replace(request, facts={**rulebook.vocabulary.read({"channel": contact.channel}), **request.facts})
    if contact.message:
        topic = desk.router.topics[f"next_best_action:{rulebook.decision(NEXT_BEST_ACTION).name}"]
        request, _, unconfirmed = extract_facts(desk, topic, contact.message, request, model)
    advised = offer(context, request, contact.channel) if contact.offer else next_best_action(context, request)
    likely = [{"fact": one.slot.fact, "value": to_json(one.value), "words": one.evidence} for one in unconfirmed]
    return advised.to_json() | {"unconfirmed": likely}
