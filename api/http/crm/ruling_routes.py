"""The routes that make a ruling. Each reads its request, calls one tool and returns what that gives."""

from collections.abc import Callable

from fastapi import APIRouter, Response

from agents.tools.rulings.decide import decide
from agents.tools.rulings.ruling import Asked
from api.http.access.routing import routes_for
from api.http.protocol import replies
from api.http.protocol.bodies import Name, RulingBody
from api.http.protocol.replying import Key, once
from api.server.live import Live
from engine.rulebook import Rulebook


def ruling_routes(live: Live) -> APIRouter:
    routes = routes_for("agent", "analyst", "crm", tags=["rulings"])

    def ruling(find: Callable[[Rulebook], Asked], body: RulingBody) -> object:
        context = live.current().serving(body.subject).context
        asked = find(context.rulebook)
        return decide(context, asked, body.request(context.rulebook, asked), explain=body.explain).to_json()

    @routes.post("/v1/decisions/{name}", summary="Make and log a ruling", response_model=replies.Ruling)
    def post_decision(name: Name, body: RulingBody, key: Key = None) -> Response:
        return once(live.store, key, ["decision", name, body], lambda: ruling(lambda r: r.decision(name), body))

    @routes.post("/v1/quotes/{product}", summary="Price a product, and log the ruling", response_model=replies.Ruling)
    def post_quote(product: Name, body: RulingBody, key: Key = None) -> Response:
        return once(live.store, key, ["quote", product, body], lambda: ruling(lambda r: r.product(product), body))

    return routes
