"""Gives each request an id, counts and times it, and logs it. Neither its query nor its body is ever logged."""

import json
import logging
import re
from contextvars import ContextVar
from datetime import UTC, datetime
from time import perf_counter
from traceback import format_tb
from uuid import uuid4

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

log = logging.getLogger("rulebound.requests")
_REQUEST_ID: ContextVar[str | None] = ContextVar("request_id", default=None)
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")


class Metrics:
    def __init__(self) -> None:
        self.registry, labels = CollectorRegistry(), ("method", "route")
        ProcessCollector(registry=self.registry)
        self.count = Counter("rulebound_requests", "Requests answered.", (*labels, "status"), registry=self.registry)
        self.seconds = Histogram("rulebound_request_seconds", "Time to answer.", labels, registry=self.registry)


class Observing:
    """Middleware that gives each request an id, and records it in the metrics and the log."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._count, self._seconds = app, metrics.count, metrics.seconds

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        given = next((value for name, value in scope["headers"] if name == b"x-request-id"), b"")
        request_id = given if re.fullmatch(rb"[\w.-]{8,64}", given) else uuid4().hex.encode()
        _REQUEST_ID.set(request_id.decode())
        started, status = perf_counter(), 500

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                added = [(b"x-request-id", request_id), (b"x-content-type-options", b"nosniff")]
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        try:
            return await self._app(scope, receive, sending)
        finally:
            seconds = perf_counter() - started
            method = scope["method"] if scope["method"] in _METHODS else "other"
            route = getattr(scope.get("route"), "path", "other")
            caller = scope.get("state", {}).get("caller")
            self._count.labels(method, route, status).inc()
            self._seconds.labels(method, route).observe(seconds)
            fields = {"status": status, "ms": round(seconds * 1000, 1), "by": caller and caller.name}
            log.info("%s %s", method, route, extra={"fields": fields})


class JsonLines(logging.Formatter):
    """Formats a log record as a line of JSON.

    Of an exception it gives only the type and the trace, since the message could quote what a caller sent.
    """

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage().strip(),
            "request_id": _REQUEST_ID.get(),
        }
        if record.exc_info and (kind := record.exc_info[0]):
            line |= {"exception": kind.__name__, "trace": "".join(format_tb(record.exc_info[2]))}
        return json.dumps(line | getattr(record, "fields", {}))


def log_as_json(*, requests: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    log.setLevel(logging.INFO if requests else logging.WARNING)
