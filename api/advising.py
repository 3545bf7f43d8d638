"""The next best action for a request, whichever door it came by."""

from dataclasses import replace

from agents.chat.desk import Desk
from agents.tools.next_best_action import next_best_action
from agents.tools.outcomes import offer
from agents.tools.rulings import today
from api.http.bodies import ActionBody
from engine.actions import NEXT_BEST_ACTION
from engine.facts.values import Json, to_json


def advice_for(desk: Desk, body: ActionBody) -> dict[str, Json]:
    desk = desk.serving(body.subject)
    context, rulebook = desk.context, desk.context.rulebook
    request, unconfirmed = body.request(rulebook), {}
    if body.channel and "channel" in rulebook.vocabulary:
        request = replace(request, facts={**rulebook.vocabulary.read({"channel": body.channel}), **request.facts})
    if body.message:
        reading = desk.router.read(body.message, rulebook.decision(NEXT_BEST_ACTION), request.as_of or today(rulebook))
        request = replace(request, heard={name: heard.value for name, heard in reading.facts.items()})
        unconfirmed = {name: heard for name, heard in reading.likely.items() if name not in request.facts}
    advised = offer(context, request, body.channel) if body.offer else next_best_action(context, request)
    likely = [
        {"fact": name, "value": to_json(heard.value), "words": heard.words} for name, heard in unconfirmed.items()
    ]
    return advised.to_json() | {"unconfirmed": likely}
