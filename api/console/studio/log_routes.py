"""The studio's routes that search and export the log, by names as people type them and by the reader's own days."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from fastapi import APIRouter, Depends, Response
from fastapi.responses import StreamingResponse

from api.console.desk.customers import found
from api.http.access.routing import routes_for
from api.http.analyst.log_routes import Searched, page_of_rulings
from api.http.protocol.bodies import Cursor, Filter
from api.reports.spreadsheet import log_rows
from api.server.live import Live
from datamgr.log.rulings import Search
from engine.errors import InputError
from engine.facts.values import fold

PAGE, _ROWS_AT_ONCE = 50, 1000


def log_routes(live: Live) -> APIRouter:
    routes, store, zones = routes_for("analyst", "publisher"), live.store, available_timezones()

    def as_meant(typed: Searched, zone: Filter = None) -> Search:
        rulebook = live.current().context.rulebook
        names = {fold(name): name for name in (*rulebook.decisions, *rulebook.products)}
        names |= {fold(product.title): name for name, product in rulebook.products.items()}
        return typed._replace(
            customer_id=_customer_id(live, typed.customer_id),
            decision=typed.decision and names.get(fold(typed.decision), typed.decision.strip()),
            rule=typed.rule and typed.rule.strip(),
            zone=ZoneInfo(zone if zone and zone in zones else "UTC"),
        )

    @routes.get("/rulings")
    def get_rulings(search: Annotated[Search, Depends(as_meant)], after: Cursor = "") -> Response:
        return page_of_rulings(store, search, after, PAGE)

    @routes.get("/log")
    def get_log(search: Annotated[Search, Depends(as_meant)]) -> Response:
        headers = {"Content-Disposition": "attachment; filename=rulings.csv"}
        return StreamingResponse(_as_csv(log_rows(store.rulings.every(search))), 200, headers, "text/csv")

    return routes


def _customer_id(live: Live, typed: str | None) -> str | None:
    """The id of the customer that these words name. An id that nobody has may still be in the log."""
    if not (text := (typed or "").strip()):
        return None
    customers = found(live.current().context, text)
    customers = [one for one in customers if one.id.casefold() == text.casefold()] or customers
    if len(customers) > 1:
        raise InputError(f"Which one? {', '.join(f'{one.name} ({one.id})' for one in customers)}. Give the id.")
    return customers[0].id if customers else text


def _as_csv(rows: Iterator[list[str]]) -> Iterator[str]:
    yield "\ufeff"  # Excel takes a file for UTF-8 only if it starts so.
    while some := list(islice(rows, _ROWS_AT_ONCE)):
        text = io.StringIO()
        csv.writer(text).writerows(some)
        yield text.getvalue()
