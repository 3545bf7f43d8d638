"""The routes that make a ruling. Each reads its request, calls one tool and returns what that gives."""

from collections.abc import Callable

from fastapi import APIRouter, Response

from agents.tools.decide import decide
from agents.tools.rulings import Asked
from api.http.bodies import RulingBody
from api.http.exact_json import ExactRoute
from api.http.replying import Key, json_reply, once
from api.live import Live
from engine.rulebook import Rulebook


def public_routes(live: Live) -> APIRouter:
    routes = APIRouter(route_class=ExactRoute, tags=["rulings"])

    def ruling(find: Callable[[Rulebook], Asked], body: RulingBody) -> object:
        context = live.current().serving(body.subject).context
        return decide(context, find(context.rulebook), body.request(context.rulebook), explain=body.explain).to_json()

    @routes.post("/v1/decisions/{name}", summary="Make and log a ruling")
    def post_decision(name: str, body: RulingBody, key: Key = None) -> Response:
        return once(live.store, key, ["decision", name, body], lambda: ruling(lambda r: r.decision(name), body))

    @routes.post("/v1/quotes/{product}", summary="Price a product, and log the ruling")
    def post_quote(product: str, body: RulingBody, key: Key = None) -> Response:
        return once(live.store, key, ["quote", product, body], lambda: ruling(lambda r: r.product(product), body))

    @routes.get("/health", summary="Whether the service can answer, and from which rulebook", tags=["operations"])
    def get_health() -> Response:
        return json_reply({"status": "ok", "rulebook": live.current().context.rulebook.hash})

    return routes
