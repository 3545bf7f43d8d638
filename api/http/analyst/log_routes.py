"""The routes that fetch, search and replay logged rulings."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response

from agents.tools.rulings.replay import clauses_then, replay
from api.http.access.routing import routes_for, together
from api.http.protocol import replies
from api.http.protocol.bodies import Cursor, Filter, Limit, Name
from api.http.protocol.replying import json_reply
from datamgr.access.keys import ROLES
from datamgr.log.rulings import Search
from datamgr.store import Store
from engine.facts.dates import read_date


def _search(
    customer_id: Filter = None,
    decision: Filter = None,
    rule: Filter = None,
    since: Filter = None,
    until: Filter = None,
) -> Search:
    first, last = (read_date(day) if day else None for day in (since, until))
    return Search(customer_id, decision, rule, first, last)


Searched = Annotated[Search, Depends(_search)]


def page_of_rulings(store: Store, search: Search, after: str, limit: int) -> Response:
    page = store.rulings.page(search, after, limit + 1)
    results = [logged.to_json() | {"made_at": logged.made_at} for logged in page[:limit]]
    return json_reply({"results": results, "next": page[limit - 1].id if len(page) > limit else None})


def log_routes(store: Store) -> APIRouter:
    routes, single = routes_for("analyst", "publisher", tags=["log"]), routes_for(*ROLES, tags=["log"])

    @routes.get("/v1/rulings", summary="Search the log, the newest first", response_model=replies.Page)
    def get_rulings(search: Searched, after: Cursor = "", limit: Limit = 100) -> Response:
        return page_of_rulings(store, search, after, limit)

    @single.get("/v1/rulings/{ruling_id}", summary="Fetch a logged ruling")
    def get_ruling(ruling_id: Name) -> Response:
        ruling, opinions = store.rulings.get(ruling_id).to_json(), store.feedback.opinions(ruling_id)
        return json_reply(ruling | ({"feedback": opinions[0].to_json()} if opinions else {}))

    @routes.get("/v1/rulings/{ruling_id}/replay", summary="Make a logged ruling again, from its own rulebook and facts")
    def get_replay(ruling_id: Name) -> Response:
        replayed = replay(store, store.rulings.get(ruling_id))
        return json_reply(replayed.to_json() | {"clauses": clauses_then(store, replayed)})

    return together(routes, single)
