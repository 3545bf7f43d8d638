"""The next best action for a request, whichever door it came by."""

from dataclasses import replace

from agents.chat.desk import Desk
from agents.chat.dialogue.state import Stated
from agents.chat.reading import read_for
from agents.llm.settings import ModelSettings
from agents.tools.next_best_action import next_best_action
from agents.tools.outcomes import offer
from api.http.bodies import ActionBody
from engine.actions import NEXT_BEST_ACTION
from engine.facts.values import Json, to_json


def advice_for(desk: Desk, body: ActionBody, model: ModelSettings | None = None) -> dict[str, Json]:
    desk = desk.serving(body.subject)
    context, rulebook = desk.context, desk.context.rulebook
    request, unconfirmed = body.request(rulebook), list[Stated]()
    if body.channel and "channel" in rulebook.vocabulary:
        request = replace(request, facts={**rulebook.vocabulary.read({"channel": body.channel}), **request.facts})
    if body.message:
        topic = desk.router.topics[f"next_best_action:{rulebook.decision(NEXT_BEST_ACTION).name}"]
        request, _, unconfirmed = read_for(desk, topic, body.message, request, model)
    advised = offer(context, request, body.channel) if body.offer else next_best_action(context, request)
    likely = [{"fact": one.slot.fact, "value": to_json(one.value), "words": one.evidence} for one in unconfirmed]
    return advised.to_json() | {"unconfirmed": likely}
