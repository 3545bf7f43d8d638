"""The studio's routes on what the rules have done: how often each fired, what got no ruling, and what agents said."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from fastapi import APIRouter, Response

from agents.authoring.studio.usage import firings
from agents.chat.chat import Message, chat
from agents.tools.feedback import opinions_with_turns, teach, unanswered
from api.http.access.routing import routes_for, together
from api.http.protocol.bodies import Body, Id
from api.http.protocol.replying import json_reply
from api.server.live import Live
from engine.errors import NotFoundError

MOST_LISTED = 50


class Unanswered(Body):
    turn_id: int
    meant: Id | None = None
    """What the message was about. Without it, the message is put to chat again."""


def insight_routes(live: Live) -> APIRouter:
    routes, edits, store = routes_for("analyst", "publisher"), routes_for("analyst", changes=True), live.store

    @routes.get("/usage")
    def get_usage() -> Response:
        counted, fired = firings(store)
        decisions: list[dict[str, Any]] = []
        for name, decision in live.current().context.rulebook.decisions.items():
            rules = sorted(((rule.id, fired[name, rule.id]) for rule in decision.all_rules), key=lambda pair: -pair[1])
            decisions.append({"name": name, "fired": sum(count for _, count in rules), "rules": rules[:MOST_LISTED]})
        return json_reply({"rulings": counted, "decisions": sorted(decisions, key=lambda d: -d["fired"])})

    @routes.get("/unanswered")
    def get_unanswered() -> Response:
        told = [
            {"turn_id": turn.number, "message": turn.masked or "", "count": count, "made_at": _in_utc(turn.made_at)}
            for turn, count in unanswered(store)[:MOST_LISTED]
        ]
        return json_reply(told)

    @edits.post("/unanswered")
    def post_unanswered(body: Unanswered) -> Response:
        desk = live.current()
        if body.meant:
            teach(store, body.turn_id, body.meant, desk.router.targets)
            live.refresh()
            return json_reply({})
        if (turn := store.conversations.turns([body.turn_id]).get(body.turn_id)) is None:
            raise NotFoundError("That message is no longer stored.")
        reply = chat(replace(desk, is_rehearsal=True), Message(turn.masked or turn.message, mode="fast"))
        return json_reply({"status": reply.status, "answer": reply.opening})

    @routes.get("/opinions")
    def get_opinions(helpful: bool) -> Response:
        found = opinions_with_turns(store, helpful=helpful)
        told = [
            opinion.to_json() | (turn.model_dump(include={"message", "answer"}) if turn else {})
            for opinion, turn in found
        ]
        return json_reply(told)

    return together(routes, edits)


def _in_utc(moment: datetime) -> str:
    return f"{moment:%Y-%m-%dT%H:%M:%S}Z"
