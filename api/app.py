"""Puts the HTTP service together."""

import gc
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from functools import cache, partial
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline

from agents.llm.settings import ModelSettings
from agents.panel.jobs import PanelJobs
from agents.tools.documents.jobs import DocumentJobs
from api.console.routes import add_console
from api.http.access.gate import Gate
from api.http.access.local_only import LocalOnly
from api.http.agent.chat_routes import chat_routes
from api.http.agent.panel_routes import panel_routes
from api.http.agent.request_routes import request_routes
from api.http.analyst.document_routes import document_routes
from api.http.analyst.log_routes import log_routes
from api.http.crm.action_routes import action_routes
from api.http.crm.record_routes import record_routes
from api.http.crm.ruling_routes import ruling_routes
from api.http.operator.index_routes import index_routes
from api.http.operator.operation_routes import operation_routes
from api.http.protocol.observing import Metrics, Observing
from api.http.protocol.problems import report_problems
from api.http.protocol.replies import PROBLEMS
from api.http.protocol.tracing import tracing
from api.server.live import Live
from datamgr.requests.webhook import webhook_from


def create_app(
    live: Live,
    model: ModelSettings | None = None,
    index_token: str | None = None,
    gate: Gate | None = None,
    environment: Mapping[str, str] = {},
) -> FastAPI:
    """Builds the FastAPI application, with all its routes and middleware and the console."""
    jobs, panels, metrics = DocumentJobs(live.store), PanelJobs(live.store, model), Metrics()
    drafting = DocumentJobs(live.store)  # A model may draft for an hour, and an upload should not wait for that.
    webhook = webhook_from(environment)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        gc.freeze()  # What is loaded by now stays, so a full collection need not hold up a request to walk it.
        with live.tended(webhook):
            yield
            panels.close()
            jobs.close()
            drafting.close()
        gc.unfreeze()

    app = FastAPIOffline(  # Its /docs loads no script from another host.
        lifespan=lifespan,
        title="Rulebound",
        summary="No answer without a ruling.",
        version=version("rulebound"),
        redoc_url=None,
        responses=PROBLEMS,
        telemetry=tracing(environment),
    )
    app.state.gate = gate or Gate(live.store.keys, environment)
    app.state.changes = live.store.changes
    app.add_middleware(LocalOnly, gate=app.state.gate)
    app.add_middleware(Observing, metrics=metrics)
    report_problems(app)
    app.include_router(action_routes(live, model))
    app.include_router(ruling_routes(live))
    app.include_router(chat_routes(live, model))
    app.include_router(request_routes(live))
    app.include_router(record_routes(live))
    app.include_router(log_routes(live.store))
    app.include_router(document_routes(live.store, jobs))
    app.include_router(panel_routes(live, panels))
    app.include_router(operation_routes(live, metrics.registry))
    if index_token:
        app.include_router(index_routes(live.store, index_token))
    add_console(app, live, model, drafting)
    app.openapi = cache(partial(_with_keys, app.openapi))  # type: ignore[method-assign]  # FastAPI's documented way.
    return app


def _with_keys(described: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """The OpenAPI description, with the bearer key declared as an optional way to authenticate."""
    description = described()
    description["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
    return description | {"security": [{"key": []}, {}]}
