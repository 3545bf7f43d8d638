"""The public routes. Each reads its request, calls one tool and returns what that gives."""

from dataclasses import replace

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from agents.tools.decide import decide
from agents.tools.events import record_event
from agents.tools.next_best_action import next_best_action
from agents.tools.rulings import today
from api.http.bodies import ActionBody, EventBody, RulingBody
from api.http.exact_json import ExactRoute
from api.live import Live
from engine.actions import NEXT_BEST_ACTION


def public_routes(live: Live) -> APIRouter:
    routes = APIRouter(route_class=ExactRoute)

    @routes.post("/v1/next-best-action", summary="Choose what to do for a customer")
    def post_next_best_action(body: ActionBody) -> JSONResponse:
        desk = live.current()
        context, router = desk.context, desk.router
        rulebook = context.rulebook
        request = body.request(rulebook)
        if body.channel and "channel" in rulebook.vocabulary:
            request = replace(request, facts={**rulebook.vocabulary.read({"channel": body.channel}), **request.facts})
        if body.message:
            heard = router.facts_in(body.message, rulebook.decision(NEXT_BEST_ACTION), request.as_of or today(rulebook))
            request = replace(request, heard=heard)
        return JSONResponse(next_best_action(context, request).to_json())

    @routes.post("/v1/decisions/{name}", summary="Make and log a ruling")
    def post_decision(name: str, body: RulingBody) -> JSONResponse:
        context = live.current().context
        asked = context.rulebook.decision(name)
        return JSONResponse(decide(context, asked, body.request(context.rulebook), explain=body.explain).to_json())

    @routes.post("/v1/quotes/{product}", summary="Price a product, and log the ruling")
    def post_quote(product: str, body: RulingBody) -> JSONResponse:
        context = live.current().context
        asked = context.rulebook.product(product)
        return JSONResponse(decide(context, asked, body.request(context.rulebook), explain=body.explain).to_json())

    @routes.get("/v1/rulings/{ruling_id}", summary="Fetch a logged ruling")
    def get_ruling(ruling_id: str) -> JSONResponse:
        ruling, opinions = live.store.rulings.get(ruling_id), live.store.feedback.opinions(ruling_id)
        return JSONResponse(ruling | ({"feedback": opinions[0].to_json()} if opinions else {}))

    @routes.post("/v1/events", summary="Record a contact, for patterns to see", status_code=201)
    def post_event(body: EventBody) -> JSONResponse:
        context = live.current().context
        event_id = record_event(context, body.customer_id, body.kind, body.date, body.id, body.facts or {})
        return JSONResponse({"id": event_id}, 201)

    @routes.get("/health", summary="Whether the service can answer, and from which rulebook")
    def get_health() -> JSONResponse:
        return JSONResponse({"status": "ok", "rulebook": live.current().context.rulebook.hash})

    return routes
