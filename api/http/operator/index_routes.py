"""Lends the embedded index to commands on the same workspace. They hold the token in the state folder."""

from dataclasses import asdict
from pathlib import Path
from secrets import compare_digest
from typing import Annotated

from fastapi import APIRouter, Depends, Header, HTTPException
from fastapi.responses import JSONResponse

from api.http.protocol.bodies import IngestBody
from api.http.protocol.exact_json import ExactRoute
from api.http.searching import searching
from datamgr.store import Store


def index_routes(store: Store, token: str) -> APIRouter:
    def require_token(x_index_token: Annotated[str, Header()] = "") -> None:
        if not compare_digest(x_index_token.encode(), token.encode()):
            raise HTTPException(403, "This route is for commands that run on the server's own workspace.")

    routes = APIRouter(
        prefix="/index", route_class=ExactRoute, dependencies=[Depends(require_token)], include_in_schema=False
    )

    @routes.post("/ingest")
    def post_ingest(body: IngestBody) -> JSONResponse:
        paths, root = list(map(Path, body.paths)), store.root / "policies"
        report = store.library.ingest(
            paths, root=root, product=body.product, kind=body.kind, customer_id=body.customer_id
        )
        return JSONResponse(asdict(report))

    routes.get("/search")(searching(store))
    return routes
