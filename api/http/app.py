"""Puts the HTTP service together."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.responses import RedirectResponse

from agents.agent.settings import ModelSettings
from agents.tools.document_jobs import DocumentJobs
from api.http.action_routes import action_routes
from api.http.chat_routes import chat_routes
from api.http.document_routes import document_routes
from api.http.index_routes import index_routes
from api.http.log_routes import log_routes
from api.http.problems import report_problems
from api.http.record_routes import record_routes
from api.http.routes import public_routes
from api.live import Live


def create_app(live: Live, model: ModelSettings | None = None, index_token: str | None = None) -> FastAPI:
    jobs = DocumentJobs(live.store)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        gc.freeze()  # What is loaded by now stays. A full collection of it would hold up a request for 100 ms.
        with live.tended():
            yield
        gc.unfreeze()
        jobs.close()

    app = FastAPI(
        lifespan=lifespan,
        title="Rulebound",
        summary="No answer without a ruling.",
        version=version("rulebound"),
        redoc_url=None,
    )
    report_problems(app)
    app.include_router(public_routes(live))
    app.include_router(chat_routes(live, model))
    app.include_router(action_routes(live))
    app.include_router(record_routes(live))
    app.include_router(log_routes(live.store))
    app.include_router(document_routes(live.store, jobs))
    if index_token:
        app.include_router(index_routes(live.store, index_token))
    app.add_api_route("/", lambda: RedirectResponse("/docs"), include_in_schema=False)
    return app
