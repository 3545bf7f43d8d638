"""Puts the HTTP service together."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.responses import RedirectResponse

from agents.agent.settings import ModelSettings
from api.http.index_routes import index_routes
from api.http.problems import report_problems
from api.http.routes import public_routes
from api.live import Live


def create_app(live: Live, model: ModelSettings | None = None, index_token: str | None = None) -> FastAPI:
    app = FastAPI(
        title="Rulebound",
        summary="No answer without a ruling.",
        version=version("rulebound"),
        redoc_url=None,
    )
    report_problems(app)
    app.include_router(public_routes(live, model))
    if index_token:
        app.include_router(index_routes(live.store, index_token))
    app.add_api_route("/", lambda: RedirectResponse("/docs"), include_in_schema=False)
    return app
