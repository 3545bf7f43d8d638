"""Lends the embedded index to commands on the same workspace. They hold the token in the state folder."""

from dataclasses import asdict
from pathlib import Path
from secrets import compare_digest
from typing import Annotated

from fastapi import APIRouter, Depends, Header, HTTPException
from fastapi.responses import JSONResponse

from api.http.bodies import Filter, IngestBody, Kinds
from api.http.exact_json import ExactRoute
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

    @routes.get("/search")
    def get_search(
        q: str,
        kind: Kinds,
        exclude_kind: Kinds,
        product: Filter = None,
        document: Filter = None,
        section: Filter = None,
        customer_id: Filter = None,
        k: int = 5,
    ) -> JSONResponse:
        among = {"product": product, "document": document, "section": section, "customer_id": customer_id}
        hits = store.library.search(q, kinds=kind, not_kinds=exclude_kind, k=k, **among)
        return JSONResponse({"results": [asdict(hit) for hit in hits]})

    return routes
