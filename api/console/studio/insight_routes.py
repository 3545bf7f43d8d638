"""The studio's routes on what the rules have done: how often each fired, what got no ruling, and the log as CSV."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from agents.authoring.studio.usage import firings
from api.http.access.routing import routes_for
from api.http.analyst.log_routes import Searched
from api.http.protocol.replying import json_reply
from api.reports.spreadsheet import log_rows
from api.server.live import Live

MOST_LISTED, _ROWS_AT_ONCE = 50, 1000


def insight_routes(live: Live) -> APIRouter:
    routes, store = routes_for("analyst", "publisher"), live.store

    @routes.get("/usage")
    def get_usage() -> Response:
        counted, fired = firings(store)
        decisions: list[dict[str, Any]] = []
        for name, decision in live.current().context.rulebook.decisions.items():
            rules = sorted(((rule.id, fired[name, rule.id]) for rule in decision.all_rules), key=lambda pair: -pair[1])
            decisions.append({"name": name, "fired": sum(count for _, count in rules), "rules": rules[:MOST_LISTED]})
        unruled = [
            {"message": turn.masked or "", "status": turn.status, "made_at": f"{turn.made_at:%Y-%m-%dT%H:%M:%S}Z"}
            for turn in store.conversations.unruled(MOST_LISTED)
        ]
        return json_reply(
            {"rulings": counted, "decisions": sorted(decisions, key=lambda d: -d["fired"]), "unruled": unruled}
        )

    @routes.get("/log")
    def get_log(search: Searched) -> Response:
        headers = {"Content-Disposition": "attachment; filename=rulings.csv"}
        return StreamingResponse(_as_csv(log_rows(store.rulings.every(search))), 200, headers, "text/csv")

    return routes


def _as_csv(rows: Iterator[list[str]]) -> Iterator[str]:
    yield "\ufeff"  # Excel takes a file for UTF-8 only if it starts so.
    while some := list(islice(rows, _ROWS_AT_ONCE)):
        text = io.StringIO()
        csv.writer(text).writerows(some)
        yield text.getvalue()
