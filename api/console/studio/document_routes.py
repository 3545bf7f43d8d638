"""The console's routes for documents: to list and read them as drafted, to add them, and to draft rules from them."""

from pathlib import PurePosixPath
from typing import Annotated, Any

from fastapi import APIRouter, Form, Query, Response, UploadFile
from pydantic import BaseModel, Field
from starlette.background import BackgroundTask

from agents.authoring.drafting.in_studio import DraftingJobs, NewDocument
from agents.authoring.studio.documents import Shelf
from agents.authoring.studio.studio import Studio
from agents.tools.wordings.coverage import coverage
from api.http.access.routing import routes_for, together
from api.http.protocol.bodies import NO_NULL, Body, Id, Queried
from api.http.protocol.replying import json_reply
from api.server.caller import CALLER
from datamgr.documents.parsing.citing import Text
from datamgr.rulebooks.draft import NO_FILE
from datamgr.running.jobs import Job
from datamgr.store import Store
from engine.errors import NotFoundError

Number = Annotated[int, Query(ge=0, le=10**6)]
Source = Annotated[str | None, Query(max_length=500, pattern=NO_NULL)]
LONGEST_SECTION, LONGEST_HIGHLIGHT, MOST_JOBS = 500_000, 6000, 20


class Approval(Body):
    document: Id
    number: int
    version: Id
    rows: Annotated[list[list[str]], Field(min_length=1)]


class Upload(BaseModel):
    file: UploadFile
    product: Id | None = None
    replaces: Id | None = None
    version: Id = NO_FILE
    drafts: bool = False
    with_model: bool = False


class Named(Body):
    name: Id
    version: Id = NO_FILE
    with_model: bool = False


def document_routes(studio: Studio, jobs: DraftingJobs) -> APIRouter:
    return together(_reading_routes(studio), _changing_routes(studio, jobs), _live_routes(studio.store))


def _reading_routes(studio: Studio) -> APIRouter:
    routes, store = routes_for("analyst", "publisher"), studio.store

    @routes.get("/documents")
    def get_documents() -> Response:
        return json_reply([one._asdict() for one in Shelf(studio).listed()])

    @routes.get("/document")
    def get_document(name: Queried) -> Response:
        shelf = Shelf(studio)
        listed, text = shelf.named(name), shelf.text(name)
        tables = [table.to_json() for table in store.tables.tables(name)] if listed.is_live else []
        return json_reply(listed._asdict() | {"sections": _outline(text), "tables": tables})

    @routes.get("/section")
    def get_section(name: Queried, number: Number) -> Response:
        text = Shelf(studio).text(name)
        if number >= len(text.sections):
            raise NotFoundError("The document has no such section.")
        section = text.sections[number]
        words = "\n".join(block.text for block in text.blocks[section.start : section.stop])
        told = {"source": text.source_of(number), "page": section.page, "is_cut": len(words) > LONGEST_SECTION}
        return json_reply(told | {"text": words[:LONGEST_SECTION]})

    @routes.get("/drafted-page")
    def get_drafted_page(name: Queried, page: Number, source: Source = None) -> Response:
        shelf = Shelf(studio)
        clause = shelf.text(name).clause(source.partition("#")[2]) if source else None
        picture = shelf.picture(name, page, clause.text[:LONGEST_HIGHLIGHT] if clause else "")
        return Response(picture, media_type="image/png")

    @routes.get("/coverage")
    def get_coverage() -> Response:
        bench = studio.bench()
        found = coverage(bench.wordings, bench.readable)
        return json_reply(
            [one.to_json() | {"open": [c.to_json() for c in one.clauses if c.standing != "cited"]} for one in found]
        )

    @routes.get("/jobs")
    def get_jobs() -> Response:
        return json_reply(list(map(_told, store.jobs.latest(MOST_JOBS))))

    return routes


def _changing_routes(studio: Studio, jobs: DraftingJobs) -> APIRouter:
    edits, uploads = routes_for("analyst", changes=True), routes_for("analyst", changes=True, uploads=True)

    @uploads.post("/documents")
    def post_document(form: Annotated[Upload, Form(media_type="multipart/form-data")]) -> Response:
        filename = PurePosixPath((form.file.filename or "").replace("\\", "/")).name
        new = NewDocument(filename, form.file.file.read(), form.product, form.replaces, form.version)
        return json_reply(_told(jobs.add(new, CALLER.get(), drafts=form.drafts, with_model=form.with_model)))

    @edits.post("/documents/draft")
    def post_drafting(body: Named) -> Response:
        return json_reply(_told(jobs.draft(body.name, CALLER.get(), with_model=body.with_model)))

    @edits.post("/documents/remove")
    def post_removal(body: Named) -> Response:
        if (path := Shelf(studio).named(body.name).path) is None:
            raise NotFoundError("That document is not one of the workspace's.")
        studio.save(path, None, body.version, CALLER.get())
        return json_reply({})

    return together(edits, uploads)


def _live_routes(store: Store) -> APIRouter:
    """The routes for a published document: its pages, which the desk shows too, and the approval of its tables."""
    pages, approvals = routes_for("agent", "analyst", "publisher"), routes_for("analyst", changes=True)

    @pages.get("/page")
    def get_page(name: Queried, page: Number, source: Source = None) -> Response:
        clause = store.library.clause(source) if source else None
        picture = store.library.picture(name, page, clause.text[:LONGEST_HIGHLIGHT] if clause else "")
        return Response(picture, media_type="image/png")

    @approvals.post("/tables")
    def post_approval(body: Approval) -> Response:
        reply = json_reply(store.tables.approve(body.document, body.number, body.rows, body.version).to_json())
        reply.background = BackgroundTask(store.library.catch_up)  # Corrected text needs new vectors.
        return reply

    return together(pages, approvals)


def _outline(text: Text) -> list[dict[str, Any]]:
    return [
        {"number": number, "reference": section.reference, "caption": section.path[-1], "depth": len(section.path)}
        for number, section in enumerate(text.sections)
        if number and not section.item
    ]


def _told(job: Job) -> dict[str, Any]:
    return job.model_dump() | {"started_at": f"{job.started_at:%Y-%m-%dT%H:%M:%S}Z", "report": job.report}
