"""Makes routers whose routes each name the roles that may call them. They are checked before the body is read."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from api.http.protocol.exact_json import ExactRoute
from api.server.caller import CALLER
from datamgr.access.keys import Role
from datamgr.documents.parsing.files import MOST_BYTES


class GuardedRoute(ExactRoute):
    """A route that admits only callers with one of its roles, and can note each change that they make."""

    roles: tuple[Role, ...] = ()
    notes_changes = False

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handler(request: Request) -> Response:
            state = request.app.state
            caller = request.state.caller = await state.gate.admit(request, self.roles)
            token = CALLER.set(caller)
            try:
                response = await handle(request)
            finally:
                CALLER.reset(token)
            if self.notes_changes and request.method != "GET" and "Idempotent-Replayed" not in response.headers:
                what = f"{request.method} {request.scope['path']} {response.headers.get('Location', '')}"
                await run_in_threadpool(state.changes.note, caller.name, what.strip())
            return response

        return handler


def routes_for(*roles: Role, changes: bool = False, uploads: bool = False, **options: Any) -> APIRouter:
    """Makes a router whose routes need one of these roles.

    An admin may call any route. With `changes`, each call that is not a GET is noted with its caller. With `uploads`, a
    body may be as large as a document.
    """
    own = {"roles": roles, "notes_changes": changes} | ({"largest_body": MOST_BYTES + (1 << 16)} if uploads else {})
    return APIRouter(route_class=type("Route", (GuardedRoute,), own), **options)


def together(*routers: APIRouter) -> APIRouter:
    """Joins routers into one."""
    routes = APIRouter()
    for router in routers:
        routes.include_router(router)
    return routes
