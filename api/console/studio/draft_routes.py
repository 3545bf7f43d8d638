"""The studio's routes that change the draft. Each names the version of the file that it was made to."""

from pathlib import Path, PurePosixPath
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Form, Response, UploadFile
from pydantic import BaseModel, Field

from agents.authoring.exporting import exported
from agents.authoring.studio import editing
from agents.authoring.studio.bench import Bench
from agents.authoring.studio.studio import Studio
from agents.tools.rulings.ruling import today
from api.console.studio.rule_routes import TrialBody
from api.http.access.routing import routes_for, together
from api.http.protocol.bodies import Body, Id, Name, Text
from api.http.protocol.replying import json_reply
from api.server.caller import CALLER
from datamgr.rulebooks.draft import NO_FILE, overtaken, version_of
from engine.errors import InputError, NotFoundError
from engine.sheets.delimited import not_utf8


class Edit(Body):
    version: Id


class RowEdit(Edit):
    row: int
    move: editing.Move | None = None
    column: Id = "id"
    text: Annotated[str, Field(max_length=10_000)] = ""


class TextEdit(Edit):
    text: str


class ScenarioBody(TrialBody):
    title: Text


class Upload(BaseModel):
    file: UploadFile
    version: Id


UploadForm = Annotated[Upload, Form(media_type="multipart/form-data")]


def attachment(name: str, content: bytes) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, headers={"Content-Disposition": disposition}, media_type="application/octet-stream")


def draft_routes(studio: Studio) -> APIRouter:
    reads, edits = routes_for("analyst", "publisher"), routes_for("analyst", changes=True)
    uploads = routes_for("analyst", changes=True, uploads=True)

    def saved(path: str, content: bytes, seen: str) -> Response:
        studio.save(path, content, seen, CALLER.get())
        return json_reply({"path": path, "version": version_of(content)})

    def as_seen(name: str, version: str) -> tuple[Bench, str]:
        """A row's number means something only in the version that the analyst saw."""
        path = (bench := studio.bench()).grid(name).file
        if version != version_of(bench.contents[path]):
            raise overtaken(path, file.authors if (file := studio.store.draft.files().get(path)) else ())
        return bench, path

    def content_of(path: str) -> bytes:
        if (content := studio.bench().contents.get(path)) is None:
            raise NotFoundError(f'There is no file "{path[:80]}".')
        return content

    @edits.post("/decisions/{name}/edit")
    def post_edit(name: Name, edit: RowEdit) -> Response:
        bench, path = as_seen(name, edit.version)
        if edit.move:
            return saved(path, editing.with_row_moved(bench, name, edit.row, edit.move), edit.version)
        return saved(path, editing.with_cell_set(bench, name, edit.row, edit.column, edit.text), edit.version)

    @reads.get("/decisions/{name}/sheet")
    def get_sheet(name: Name) -> Response:
        bench = studio.bench()
        if (grid := bench.grid(name)).form != "yaml":
            return get_download(grid.file)
        return attachment(f"{name}.xlsx", exported(bench.rulebook.decision(name), Path(f"{name}.xlsx")))

    @uploads.post("/decisions/{name}/sheet")
    def post_sheet(name: Name, form: UploadForm) -> Response:
        bench, path = as_seen(name, form.version)
        if bench.grid(name).form != "yaml":
            return post_upload(path, form)
        return saved(
            path, editing.with_sheet(bench, name, form.file.filename or "", form.file.file.read()), form.version
        )

    @edits.post("/scenarios")
    def post_scenario(body: ScenarioBody) -> Response:
        case = body.case((bench := studio.bench()).rulebook)
        path, content = editing.with_scenario(
            bench, body.name, body.title, case.facts, case.as_of or today(bench.rulebook)
        )
        return saved(path, content, version_of(bench.contents.get(path)))

    @reads.get("/files/{path:path}")
    def get_text(path: Name) -> Response:
        content = content_of(path)
        try:
            return json_reply({"text": content.decode("utf-8-sig"), "version": version_of(content)})
        except UnicodeDecodeError:
            raise not_utf8(path) from None

    @edits.put("/files/{path:path}")
    def put_text(path: Name, edit: TextEdit) -> Response:
        has_returns = edit.version != NO_FILE and b"\r\n" in content_of(path)
        return saved(
            path, edit.text.replace("\r\n", "\n").replace("\n", "\r\n" if has_returns else "\n").encode(), edit.version
        )

    @edits.post("/discard/{path:path}")
    def post_discard(path: Name, edit: Edit) -> Response:
        studio.discard(path, edit.version)
        return json_reply({})

    @reads.get("/download/{path:path}")
    def get_download(path: Name) -> Response:
        return attachment(PurePosixPath(path).name, content_of(path))

    @uploads.post("/upload/{path:path}")
    def post_upload(path: Name, form: UploadForm) -> Response:
        if PurePosixPath(form.file.filename or "").suffix.lower() != (suffix := PurePosixPath(path).suffix.lower()):
            raise InputError(f"It replaces {path}, so it must be a {suffix} file too.")
        return saved(path, form.file.file.read(), form.version)

    return together(reads, edits, uploads)
