"""Serves the console's files, and adds its routes."""

from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.responses import FileResponse

from agents.authoring.drafting.in_studio import DraftingJobs
from agents.authoring.studio.studio import Studio
from agents.llm.settings import ModelSettings
from agents.tools.documents.jobs import DocumentJobs
from api.console.desk.routes import desk_routes
from api.console.sign_in_routes import sign_in_routes
from api.console.studio.document_routes import document_routes
from api.console.studio.draft_routes import draft_routes
from api.console.studio.drafted_routes import drafted_routes
from api.console.studio.form_routes import form_routes
from api.console.studio.insight_routes import insight_routes
from api.console.studio.learning_routes import learning_routes
from api.console.studio.log_routes import log_routes
from api.console.studio.release_routes import release_routes
from api.console.studio.rule_routes import rule_routes
from api.http.access.routing import together
from api.server.live import Live
from engine.errors import NotFoundError

STATIC = Path(__file__).parent / "static"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cache-Control": "no-cache",
    "Referrer-Policy": "same-origin",
}
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def add_console(app: FastAPI, live: Live, model: ModelSettings | None, jobs: DocumentJobs) -> None:
    studio, pages = Studio(live.store), APIRouter()
    files = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.suffix in _TYPES}

    @pages.get("/static/{name:path}")
    def get_file(name: str) -> FileResponse:
        if name not in files:
            raise NotFoundError("The console has no such file.")
        return FileResponse(files[name], headers=_HEADERS, media_type=_TYPES[files[name].suffix])

    @pages.get("/")
    def get_console() -> FileResponse:
        return get_file("index.html")

    own = together(
        sign_in_routes(),
        desk_routes(live, studio, model),
        rule_routes(studio),
        draft_routes(studio),
        release_routes(live, studio),
        form_routes(studio),
        drafted_routes(studio),
        document_routes(studio, DraftingJobs(studio, jobs, model)),
        log_routes(live),
        insight_routes(live),
        learning_routes(live, studio),
    )
    app.include_router(own, prefix="/console", include_in_schema=False)
    app.include_router(pages, include_in_schema=False)
