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
    """A response that the browser saves as a file of this name."""
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, headers={"Content-Disposition": disposition}, media_type="application/octet-stream")


def draft_routes(studio: Studio) -> APIRouter:
    return together(_decision_routes(studio), _file_routes(studio))


def _decision_routes(studio: Studio) -> APIRouter:
    """The routes that edit one decision, exchange it as a sheet, or add a scenario for it."""
    reads, edits = routes_for("analyst", "publisher"), routes_for("analyst", changes=True)
    uploads = routes_for("analyst", changes=True, uploads=True)

    @edits.post("/decisions/{name}/edit")
    def post_edit(name: Name, edit: RowEdit) -> Response:
        bench, path = _as_seen(studio, name, edit.version)
        if edit.move:
            content = editing.with_row_moved(bench, name, edit.row, edit.move)
        else:
            content = editing.with_cell_set(bench, name, edit.row, edit.column, edit.text)
        return _save(studio, path, content, edit.version)

    @reads.get("/decisions/{name}/sheet")
    def get_sheet(name: Name) -> Response:
        bench = studio.bench()
        if (grid := bench.grid(name)).form != "yaml":
            return _download(studio, grid.file)
        return attachment(f"{name}.xlsx", exported(bench.rulebook.decision(name), Path(f"{name}.xlsx")))

    @uploads.post("/decisions/{name}/sheet")
    def post_sheet(name: Name, form: UploadForm) -> Response:
        bench, path = _as_seen(studio, name, form.version)
        if bench.grid(name).form != "yaml":
            return _replace_file(studio, path, form)
        content = editing.with_sheet(bench, name, form.file.filename or "", form.file.file.read())
        return _save(studio, path, content, form.version)

    @edits.post("/scenarios")
    def post_scenario(body: ScenarioBody) -> Response:
        bench = studio.bench()
        case = body.case(bench.rulebook)
        day = case.as_of or today(bench.rulebook)
        path, content = editing.with_scenario(bench, body.name, body.title, case.facts, day)
        return _save(studio, path, content, version_of(bench.contents.get(path)))

    return together(reads, edits, uploads)


def _file_routes(studio: Studio) -> APIRouter:
    """The routes that read, replace or discard a whole file of the draft."""
    reads, edits = routes_for("analyst", "publisher"), routes_for("analyst", changes=True)
    uploads = routes_for("analyst", changes=True, uploads=True)

    @reads.get("/files/{path:path}")
    def get_text(path: Name) -> Response:
        content = _content_of(studio, path)
        try:
            return json_reply({"text": content.decode("utf-8-sig"), "version": version_of(content)})
        except UnicodeDecodeError:
            raise not_utf8(path) from None

    @edits.put("/files/{path:path}")
    def put_text(path: Name, edit: TextEdit) -> Response:
        text = edit.text.replace("\r\n", "\n")
        if edit.version != NO_FILE and b"\r\n" in _content_of(studio, path):  # The file keeps its line endings.
            text = text.replace("\n", "\r\n")
        return _save(studio, path, text.encode(), edit.version)

    @edits.post("/discard/{path:path}")
    def post_discard(path: Name, edit: Edit) -> Response:
        studio.discard(path, edit.version)
        return json_reply({})

    @reads.get("/download/{path:path}")
    def get_download(path: Name) -> Response:
        return _download(studio, path)

    @uploads.post("/upload/{path:path}")
    def post_upload(path: Name, form: UploadForm) -> Response:
        return _replace_file(studio, path, form)

    return together(reads, edits, uploads)


def _save(studio: Studio, path: str, content: bytes, seen: str) -> Response:
    studio.save(path, content, seen, CALLER.get())
    return json_reply({"path": path, "version": version_of(content)})


def _as_seen(studio: Studio, name: str, version: str) -> tuple[Bench, str]:
    """The bench and the path of a decision's file, if the file is still at the version that the analyst saw.

    A row's number means something only in that version.
    """
    bench = studio.bench()
    path = bench.grid(name).file
    if version != version_of(bench.contents[path]):
        drafted = studio.store.draft.files().get(path)
        raise overtaken(path, drafted.authors if drafted else ())
    return bench, path


def _content_of(studio: Studio, path: str) -> bytes:
    if (content := studio.bench().contents.get(path)) is None:
        raise NotFoundError(f'There is no file "{path[:80]}".')
    return content


def _download(studio: Studio, path: str) -> Response:
    return attachment(PurePosixPath(path).name, _content_of(studio, path))


def _replace_file(studio: Studio, path: str, form: Upload) -> Response:
    suffix = PurePosixPath(path).suffix.lower()
    if PurePosixPath(form.file.filename or "").suffix.lower() != suffix:
        raise InputError(f"It replaces {path}, so it must be a {suffix} file too.")
    return _save(studio, path, form.file.file.read(), form.version)
