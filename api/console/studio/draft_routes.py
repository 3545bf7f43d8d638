"""The studio's routes that change a decision's rules or a whole file. Each names the version that was changed."""

from pathlib import Path, PurePosixPath
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Form, Response, UploadFile
from pydantic import BaseModel, Field

from agents.authoring.exporting import exported
from agents.authoring.importing.importing import imported
from agents.authoring.studio import editing
from agents.authoring.studio.bench import Bench
from agents.authoring.studio.stamps import stamped
from agents.authoring.studio.studio import Studio
from agents.authoring.studio.uploading import require_its_origin, require_usable
from api.http.access.routing import routes_for, together
from api.http.protocol.bodies import Body, Id, Name
from api.http.protocol.replying import json_reply
from api.server.caller import CALLER
from datamgr.rulebooks.draft import NO_FILE, overtaken, version_of
from engine.errors import InputError, NotFoundError
from engine.sheets.delimited import not_utf8

Cell = Annotated[str, Field(max_length=10_000)]
Cells = Annotated[dict[Id, Cell], Field(max_length=200)]


class Edit(Body):
    version: Id


class RowEdit(Edit):
    row: int
    move: editing.Move | None = None
    column: Id = "id"
    text: Cell = ""


class TextEdit(Edit):
    text: str


class Upload(BaseModel):
    file: UploadFile
    version: Id
    downloaded: Id | None = None
    """The version that this browser last downloaded."""
    overwrites: bool = False
    """Whether the analyst has agreed to undo the changes since the download."""


UploadForm = Annotated[Upload, Form(media_type="multipart/form-data")]


def attachment(name: str, content: bytes, version: str = "") -> Response:
    """A response that the browser saves as a file of this name."""
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}", "ETag": f'"{version}"'}
    return Response(content, headers=headers, media_type="application/octet-stream")


def draft_routes(studio: Studio) -> APIRouter:
    return together(_decision_routes(studio), _file_routes(studio), _import_routes(studio))


def _import_routes(studio: Studio) -> APIRouter:
    uploads = routes_for("analyst", changes=True, uploads=True)

    @uploads.post("/imports")
    def post_import(file: UploadFile) -> Response:
        bench = studio.bench()
        found = imported(bench, file.filename or "", file.file.read())
        studio.save_all(found.files, bench, CALLER.get())
        return json_reply(found.to_json())

    return together(uploads)


def _decision_routes(studio: Studio) -> APIRouter:
    """The routes that edit one decision, or exchange it as a sheet."""
    reads, edits = routes_for("analyst", "publisher"), routes_for("analyst", changes=True)
    uploads = routes_for("analyst", changes=True, uploads=True)

    @edits.post("/decisions/{name}/edit")
    def post_edit(name: Name, edit: RowEdit) -> Response:
        bench, path = _as_seen(studio, name, edit.version)
        if edit.move:
            content = editing.with_row_moved(bench, name, edit.row, edit.move)
        else:
            content = editing.with_cells_set(bench, name, edit.row, {edit.column: edit.text})
        return _save(studio, path, content, edit.version)

    @reads.get("/decisions/{name}/sheet")
    def get_sheet(name: Name) -> Response:
        bench = studio.bench()
        if (grid := bench.grid(name)).form != "yaml":
            return _download(studio, grid.file)
        sheet, version = (
            exported(bench.rulebook.decision(name), Path("sheet.xlsx")),
            version_of(bench.content(grid.file)),
        )
        return attachment(f"{name}.xlsx", stamped(sheet, name, version), version)

    @uploads.post("/decisions/{name}/sheet")
    def post_sheet(name: Name, form: UploadForm) -> Response:
        bench, path = _as_seen(studio, name, form.version)
        if bench.grid(name).form != "yaml":
            return _replace_file(studio, path, form)
        sheet = form.file.file.read()
        require_its_origin(bench, name, path, sheet, form.downloaded, overwrites=form.overwrites)
        return _save(studio, path, editing.with_sheet(bench, name, form.file.filename or "", sheet), form.version)

    return together(reads, edits, uploads)


def _file_routes(studio: Studio) -> APIRouter:
    """The routes that read, replace, discard or restore a whole file of the draft."""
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
        return _save(studio, path, text.encode(errors="replace"), edit.version)

    @edits.post("/discard/{path:path}")
    def post_discard(path: Name, edit: Edit) -> Response:
        studio.discard(path, edit.version)
        return json_reply({})

    @edits.post("/restore/{path:path}")
    def post_restore(path: Name) -> Response:
        studio.restore(path)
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
    if (content := studio.bench().content(path)) is None:
        raise NotFoundError(f'There is no file "{path[:80]}".')
    return content


def _download(studio: Studio, path: str) -> Response:
    version = version_of(content := _content_of(studio, path))
    is_a_workbook = path.lower().endswith((".xlsx", ".xlsm"))
    return attachment(PurePosixPath(path).name, stamped(content, path, version) if is_a_workbook else content, version)


def _replace_file(studio: Studio, path: str, form: Upload) -> Response:
    suffix, bench, content = PurePosixPath(path).suffix.lower(), studio.bench(), form.file.file.read()
    if not path.startswith("rules/"):
        raise InputError("Only a file below rules/ is uploaded here.")
    if PurePosixPath(form.file.filename or "").suffix.lower() != suffix:
        raise InputError(f"It is saved as {path}, so it must be a {suffix} file too.")
    require_its_origin(bench, path, path, content, form.downloaded, overwrites=form.overwrites)
    require_usable(bench, path, content)
    return _save(studio, path, content, form.version)
