"""The routes for documents: search, and upload, replace, relabel and delete."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from agents.tools.documents.jobs import DocumentJobs
from api.http.access.routing import routes_for, together
from api.http.protocol import replies
from api.http.protocol.bodies import Id, LabelsBody, Name
from api.http.searching import searching
from datamgr.access.keys import ROLES
from datamgr.documents.values import DocumentInfo, DocumentKind, Labels
from datamgr.running.jobs import Job
from datamgr.store import Store


class Upload(BaseModel):
    file: UploadFile
    product: Id | None = None
    kind: DocumentKind | None = None
    customer_id: Id | None = None
    replaces: Id | None = Field(None, description='The version to replace, or "none" if the document must be new.')


UploadForm = Annotated[Upload, Form(media_type="multipart/form-data")]


def _accepted(job: Job) -> JSONResponse:
    return JSONResponse(job.model_dump(), 202, {"Location": f"/v1/jobs/{job.id}"})


def document_routes(store: Store, jobs: DocumentJobs) -> APIRouter:
    routes, changes = routes_for(*ROLES, tags=["documents"]), routes_for("analyst", changes=True, tags=["documents"])
    uploads = routes_for("analyst", changes=True, uploads=True, tags=["documents"])

    def upload(form: Upload, name: str | None) -> JSONResponse:
        labels = Labels(form.product, form.kind, form.customer_id)
        return _accepted(jobs.upload(form.file.filename or "", form.file.file.read(), labels, name, form.replaces))

    routes.get("/v1/search", summary="Find passages of the documents", response_model=replies.Hits)(searching(store))

    @routes.get("/v1/documents", summary="List the documents", response_model=replies.Documents)
    def get_documents() -> JSONResponse:
        return JSONResponse({"documents": [asdict(document) for document in store.library.documents()]})

    @uploads.post("/v1/documents", summary="Upload a document, as a job", status_code=202, response_model=replies.Job)
    def post_document(form: UploadForm) -> JSONResponse:
        return upload(form, None)

    @uploads.put(
        "/v1/documents/{name:path}",
        summary="Add or replace the document of this name, as a job",
        status_code=202,
        response_model=replies.Job,
    )
    def put_document(name: Name, form: UploadForm) -> JSONResponse:
        return upload(form, name)

    @changes.patch(
        "/v1/documents/{name:path}",
        summary="Correct a document's product, kind or customer",
        response_model=DocumentInfo,
    )
    def patch_document(name: Name, body: LabelsBody) -> JSONResponse:
        store.library.relabel(name, Labels(body.product, body.kind, body.customer_id))
        return JSONResponse(next(asdict(document) for document in store.library.documents() if document.name == name))

    @changes.delete(
        "/v1/documents/{name:path}", summary="Delete a document, as a job", status_code=202, response_model=replies.Job
    )
    def delete_document(name: Name) -> JSONResponse:
        return _accepted(jobs.delete(name))

    @routes.get("/v1/jobs/{job_id}", summary="How far a job has come", response_model=replies.Job)
    def get_job(job_id: Name) -> JSONResponse:
        return JSONResponse(store.jobs.get(job_id).model_dump())

    return together(routes, uploads, changes)
