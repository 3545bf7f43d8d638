"""The routes of the agent's desk."""

from typing import Any

from fastapi import APIRouter, Response

from agents.authoring.studio.studio import Studio
from agents.chat.chat import chat, state_of
from agents.chat.desk import Desk
from agents.chat.serving.wrap_up import queues_of
from agents.llm.settings import ModelSettings
from agents.panel.personas import panels_in
from agents.tools.rulings.next_best_action import next_best_action
from agents.tools.rulings.outcomes import KINDS
from agents.tools.topics import Topic
from api.console.desk import cards, customers
from api.console.desk.why import why
from api.console.fields import field, label
from api.http.access.routing import routes_for, together
from api.http.protocol.bodies import CaseBody, ChatBody, Filter, Name, Queried
from api.http.protocol.replying import json_reply
from api.http.protocol.streaming import streamed
from api.server.live import Live
from engine.actions import NEXT_BEST_ACTION
from engine.requests import RequestType

MOST_TURNS_KEPT = 200


def desk_routes(live: Live, studio: Studio, model: ModelSettings | None) -> APIRouter:
    routes, shared = routes_for("agent"), routes_for("agent", "analyst", "publisher")

    @shared.get("/desk")
    def get_desk() -> Response:
        desk = live.current()
        composer, rulebook = desk.composer(), desk.context.rulebook
        parts = (
            part for pattern in rulebook.logic.patterns.values() for part in pattern.parts if part.record == "event"
        )
        meant: list[Topic | RequestType] = [*desk.router.topics.open, *rulebook.requests.values()]
        kinds = {str(kind) for part in parts if "kind" in part.tests for kind in part.tests["kind"].constants}
        return json_reply(
            {
                "samples": desk.router.topics.samples[:6],
                "topics": [{"value": one.name, "label": one.title} for one in meant],
                "contacts": [{"value": kind, "label": label(composer, kind)} for kind in sorted(kinds - set(KINDS))],
                "advises": NEXT_BEST_ACTION in rulebook.decisions,
                "complaint": rulebook.settings.roles.names("complaint_event")[0],
                "queues": [{"value": queue, "label": label(composer, queue)} for queue in queues_of(rulebook)],
                "model": model and model.name,
                "panels": list(panels_in(live.store.root)) if model else [],
            }
        )

    @routes.get("/customers")
    def get_customers(q: Queried) -> Response:
        found = customers.found(live.current().context, q)
        return json_reply([{"id": one.id, "name": one.name, "email": one.columns.get("email")} for one in found])

    @routes.get("/customer")
    def get_customer(id: Queried, conversation_id: Filter = None) -> Response:
        desk, history = live.current(), live.store.records.history(id)
        state = state_of(desk, conversation_id)
        has_passed = state.caller.customer_id == history.customer.id and state.identity.passed_by
        pending = None if has_passed else desk.context.rulebook.settings.identity_check
        return json_reply(customers.profile(desk.context, desk.composer(), history, pending))

    @routes.get("/call")
    def get_call(conversation_id: Queried) -> Response:
        """The cards of a conversation's current call, for a page that was reloaded."""
        count = min(state_of(live.current(), conversation_id).turns, MOST_TURNS_KEPT)
        turns = live.store.conversations.last_turns(conversation_id, count)
        return json_reply([turn.card for turn in turns if turn.card])

    @routes.post("/advice")
    def post_advice(body: CaseBody) -> Response:
        return json_reply(_advice(live.current().serving(body.subject), body))

    @routes.post("/chat")
    def post_chat(body: ChatBody) -> Response:
        desk, message = live.current(), body.read()

        def answer(watch: Any) -> object:
            reply = chat(desk, message, model, watch)
            card = cards.card(desk.serving_customer(reply.customer_id), reply)
            card["message"] = reply.stored_text if body.message else None
            live.store.conversations.keep_card(reply.turn_id, card)
            # The note is the last caller's, so it is not kept with this caller's turn.
            return card | {"note": reply.note and reply.note._asdict()}

        return streamed(answer)

    @shared.get("/why/{ruling_id}")
    def get_why(ruling_id: Name) -> Response:
        return json_reply(why(live.store, live.current().composer(), ruling_id))

    @shared.get("/pins")
    def get_pins(decision: Queried, rule: Queried) -> Response:
        scenarios = studio.bench(drafted=False).pinning(decision, rule)
        told = [{"name": one.name, "location": one.location, "steps": one.lines} for one in scenarios]
        return json_reply({"count": len(told), "scenarios": told[:3]})

    return together(routes, shared)


def _advice(desk: Desk, body: CaseBody) -> dict[str, Any]:
    composer, rulebook = desk.composer(), desk.context.rulebook
    advised = next_best_action(desk.context, body.request(rulebook))
    needs, choice = (rulebook.logic.facts[need.fact] for need in advised.advice.needs), advised.advice.choice
    return {
        "advice": cards.advice(composer, advised.rulings[0], choice) if choice else None,
        "cause": next((ruled.ruling.cause for ruled in advised.rulings if ruled.ruling.cause), None),
        "needs": [field(composer, fact) | {"fixed": fact.from_records_only} for fact in needs],
        "scores": cards.scores(composer, advised.rulings[0].ruling),
    }
