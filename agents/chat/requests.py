"""Parts a message that asks two things, such as a claim and a quote, so that neither takes the other's facts."""

from dataclasses import replace

from agents.chat.turn import Turn
from agents.router import cues

MOST_PARTINGS = 3


def requests_in(turn: Turn) -> list[Turn]:
    router = turn.router
    for parting in list(cues.NEXT_REQUEST.finditer(turn.text))[:MOST_PARTINGS]:
        parts = [turn.text[: parting.start()], turn.text[parting.end() :]]
        if min(len(part.split()) for part in parts) < 3:
            continue
        who = "@customer " * ("@" in turn.masked)
        understood = [router.understand(part, who + part, turn.today) for part in parts]
        routes = [one.chosen[0] for one in understood if one.sure and one.chosen]
        is_own = [route.facts >= 1 or cues.COMPLAINS.search(part) for route, part in zip(routes, parts, strict=False)]
        if len(routes) == 2 and all(is_own) and not routes[0].topic.is_related_to(routes[1].topic):
            return [replace(turn, text=part, masked=who + part) for part in parts]
    return [turn]
