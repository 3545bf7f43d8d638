"""The routes of the agent's desk."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from agents.chat.chat import chat
from agents.chat.desk import Desk
from agents.llm.settings import ModelSettings
from agents.panel.personas import panels_in
from agents.studio.studio import Studio
from agents.tools.next_best_action import next_best_action
from agents.tools.outcomes import KINDS
from api.access.routing import routes_for, together
from api.console import cards, customers
from api.console.fields import field, label
from api.console.why import why
from api.http.bodies import NO_NULL, CaseBody, ChatBody, Facts, Name
from api.http.replying import json_reply
from api.http.streaming import streamed
from api.live import Live
from engine.actions import NEXT_BEST_ACTION

Words = Annotated[str, Query(min_length=1, max_length=200, pattern=NO_NULL)]


class DeskChatBody(ChatBody):
    facts: Facts | None = None


def desk_routes(live: Live, studio: Studio, model: ModelSettings | None) -> APIRouter:
    routes, shared = routes_for("agent"), routes_for("agent", "analyst", "publisher")

    @shared.get("/desk")
    def get_desk() -> Response:
        desk = live.current()
        composer, rulebook = desk.composer(), desk.context.rulebook
        parts = (
            part for pattern in rulebook.logic.patterns.values() for part in pattern.parts if part.record == "event"
        )
        kinds = {str(kind) for part in parts if "kind" in part.tests for kind in part.tests["kind"].constants}
        return json_reply(
            {
                "samples": desk.router.topics.samples[:6],
                "topics": [{"value": topic.name, "label": topic.title} for topic in desk.router.topics.open],
                "contacts": [{"value": kind, "label": label(composer, kind)} for kind in sorted(kinds - set(KINDS))],
                "advises": NEXT_BEST_ACTION in rulebook.decisions,
                "panels": list(panels_in(live.store.root)),
            }
        )

    @routes.get("/customers")
    def get_customers(q: Words) -> Response:
        found = customers.found(live.current().context, q)
        return json_reply([{"id": one.id, "name": one.name, "email": one.columns.get("email")} for one in found])

    @routes.get("/customer")
    def get_customer(id: Words) -> Response:
        return json_reply(customers.profile(live.current().composer(), live.store.records.history(id)))

    @routes.post("/advice")
    def post_advice(body: CaseBody) -> Response:
        return json_reply(_advice(live.current().serving(body.subject), body))

    @routes.post("/chat")
    def post_chat(body: DeskChatBody) -> Response:
        desk, message = live.current(), replace(body.read(), facts=body.facts)

        def answer(watch: Any) -> object:
            reply = chat(desk, message, model, watch)
            return cards.card(desk.serving_customer(reply.customer_id).composer(body.locale), reply)

        return streamed(answer)

    @shared.get("/why/{ruling_id}")
    def get_why(ruling_id: Name) -> Response:
        return json_reply(why(live.store, live.current().composer(), ruling_id))

    @shared.get("/pins")
    def get_pins(decision: Words, rule: Words) -> Response:
        scenarios = studio.bench(drafted=False).pinning(decision, rule)
        steps = ([f"{(step.keyword or '*').capitalize()} {step.text}" for step in one.steps] for one in scenarios)
        told = [
            {"name": one.name, "location": one.location, "steps": own}
            for one, own in zip(scenarios, steps, strict=True)
        ]
        return json_reply({"count": len(told), "scenarios": told[:3]})

    return together(routes, shared)


def _advice(desk: Desk, body: CaseBody) -> dict[str, Any]:
    composer, rulebook = desk.composer(), desk.context.rulebook
    advised = next_best_action(desk.context, body.request(rulebook))
    summary: dict[str, Any] = advised.summary()
    needs, choice = (rulebook.logic.facts[need.fact] for need in advised.advice.needs), advised.advice.choice
    scores = []
    for name, score in (("Lifetime value", summary["cltv"]), ("Churn risk", summary["churn"])):
        if score and (fact := rulebook.logic.facts.get(score["fact"])):
            told = composer.figures.value(fact.read(score["value"]), fact)
            reasons = [driver["because"] for driver in score["drivers"] if driver["because"]]
            scores.append({"label": name, "told": told, "percentile": score["percentile"], "reasons": reasons})
    return {
        "advice": cards.advice(composer, advised.rulings[0], choice) if choice else None,
        "cause": next((ruled.ruling.cause for ruled in advised.rulings if ruled.ruling.cause), None),
        "needs": [field(composer, fact) | {"fixed": fact.from_records_only} for fact in needs],
        "scores": scores,
    }
