"""The routes that create, update and page through records, and that export or erase one customer's data."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Response

from agents.tools.records.editing import create_record, update_record
from api.http.access.routing import routes_for, together
from api.http.protocol import replies
from api.http.protocol.bodies import Cursor, Filter, Limit, Name
from api.http.protocol.replying import Key, json_reply, once
from api.server.live import Live
from datamgr.personal import erase, personal_data
from datamgr.records.layouts import LAYOUTS
from datamgr.records.values import record_to_json

Cells = Annotated[dict[str, Any], Body(description="The columns, as in an imported file.", max_length=500)]


def record_routes(live: Live) -> APIRouter:
    routes = routes_for("crm", changes=True, tags=["records"])
    personal = routes_for("admin", changes=True, tags=["records"])

    @personal.get("/v1/customers/{customer_id:path}/data", summary="All that is stored about a customer")
    def get_personal_data(customer_id: Name) -> Response:
        return json_reply(personal_data(live.store, customer_id))

    @personal.delete("/v1/customers/{customer_id:path}", summary="Erase all that is stored about a customer")
    def delete_customer(customer_id: Name) -> Response:
        return json_reply({"erased": erase(live.store, customer_id)})

    for plural in LAYOUTS:
        _add_routes_of_kind(routes, live, plural)
    return together(personal, routes)


def _add_routes_of_kind(routes: APIRouter, live: Live, plural: str) -> None:
    """Adds the routes for one kind of record, such as policies. Events can only be listed here."""
    kind: Any = LAYOUTS[plural].kind
    one, records = kind.__name__.lower(), live.store.records

    @routes.get(f"/v1/{plural}", summary=f"A page of {plural}, in the order of their ids", response_model=replies.Page)
    def get_page(after: Cursor = "", limit: Limit = 100, customer_id: Filter = None) -> Response:
        page = records.page(kind, after, limit + 1, customer_id)
        more = page[limit - 1].id if len(page) > limit else None
        return json_reply({"results": [record_to_json(record) for record in page[:limit]], "next": more})

    if plural == "events":
        return

    @routes.get(f"/v1/{plural}/{{record_id:path}}", summary=f"One {one}")
    def get_one(record_id: Name) -> Response:
        return json_reply(record_to_json(records.get(kind, record_id)))

    @routes.post(f"/v1/{plural}", summary=f"Create a {one}", status_code=201)
    def post_one(cells: Cells, key: Key = None) -> Response:
        context = live.current().context

        def create() -> object:
            return record_to_json(create_record(context, plural, cells))

        return once(live.store, key, [plural, cells], create, 201)

    @routes.patch(f"/v1/{plural}/{{record_id:path}}", summary=f"Update a {one}. A null clears a column")
    def patch_one(record_id: Name, cells: Cells) -> Response:
        return json_reply(record_to_json(update_record(live.current().context, plural, record_id, cells)))
