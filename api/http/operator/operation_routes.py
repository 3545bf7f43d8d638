"""The routes that a load balancer and Prometheus call."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest

from api.http.access.routing import routes_for, together
from api.http.protocol import replies
from api.http.protocol.replying import json_reply
from api.server.live import Live
from datamgr.access.keys import ROLES


def operation_routes(live: Live, registry: CollectorRegistry) -> APIRouter:
    probes, metrics = APIRouter(tags=["operations"]), routes_for(*ROLES, tags=["operations"])

    @probes.get(
        "/health",
        summary="Whether rulings can be made and logged, and from which rulebook",
        response_model=replies.Health,
    )
    def get_health() -> Response:
        live.store.rulebooks.live_number()
        return json_reply({"status": "ok", "rulebook": live.current().context.rulebook.hash})

    @probes.get("/health/live", summary="Whether the process is alive, whatever the database is doing")
    async def get_liveness() -> Response:
        return json_reply({"status": "ok"})

    @metrics.get("/metrics", summary="Prometheus metrics", response_class=PlainTextResponse)
    def get_metrics() -> Response:
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)

    return together(probes, metrics)
