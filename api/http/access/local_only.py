"""With no keys, turns away every request that names another host or comes from another site's page."""

from fastapi import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from api.http.access.gate import Gate, is_from_elsewhere, is_loopback
from api.http.protocol.problems import problem


class LocalOnly:
    """Middleware that keeps a service with no keys to this machine.

    Checking Host stops DNS rebinding, in which a page's own name is pointed at 127.0.0.1.
    """

    def __init__(self, app: ASGIApp, gate: Gate) -> None:
        self._app, self._gate = app, gate

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope) if scope["type"] == "http" else None
        if request and (not is_loopback(request) or is_from_elsewhere(request)) and not await self._gate.needs_keys():
            refusal = problem(403, "With no keys, the service answers only this machine's programs and its console.")
            return await refusal(scope, receive, send)
        return await self._app(scope, receive, send)
