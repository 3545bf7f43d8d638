"""The console's routes for reading a document: its outline, its clauses, its pages and its tables."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field
from starlette.background import BackgroundTask

from api.console.desk.routes import Words
from api.http.access.routing import routes_for, together
from api.http.protocol.bodies import Body, Filter, Id
from api.http.protocol.replying import json_reply
from datamgr.store import Store
from engine.errors import NotFoundError

Number = Annotated[int, Query(ge=0, le=10**6)]
LONGEST_SECTION = 20_000


class Approval(Body):
    document: Id
    number: int
    version: Id
    rows: Annotated[list[list[str]], Field(min_length=1)]


def document_routes(store: Store) -> APIRouter:
    routes, approvals = routes_for("analyst", "publisher"), routes_for("analyst", changes=True)
    pages = routes_for("agent", "analyst", "publisher")

    @routes.get("/document")
    def get_document(name: Words) -> Response:
        text = store.library.text(name)
        sections = [
            {"number": n, "reference": s.reference, "title": s.title, "depth": len(s.path), "page": s.page}
            for n, s in enumerate(text.sections)
            if n and not s.item
        ]
        tables = [table.to_json() for table in store.tables.tables(name)]
        return json_reply({"title": text.title, "sections": sections, "tables": tables})

    @routes.get("/section")
    def get_section(name: Words, number: Number) -> Response:
        text = store.library.text(name)
        if number >= len(text.sections):
            raise NotFoundError("The document has no such section.")
        section = text.sections[number]
        words = "\n".join(block.text for block in text.blocks[section.start : section.stop])
        return json_reply({"text": words[:LONGEST_SECTION]})

    @pages.get("/page")
    def get_page(name: Words, page: Number, source: Filter = None) -> Response:
        clause = store.library.clause(source) if source else None
        return Response(store.library.picture(name, page, clause.text[:6000] if clause else ""), media_type="image/png")

    @approvals.post("/tables")
    def post_approval(body: Approval) -> Response:
        reply = json_reply(store.tables.approve(body.document, body.number, body.rows, body.version).to_json())
        reply.background = BackgroundTask(store.library.catch_up)  # Corrected text needs new vectors.
        return reply

    return together(routes, pages, approvals)
