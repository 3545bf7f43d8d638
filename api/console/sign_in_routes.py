"""Trades a key or a token for a cookie that no script can read and no other site can send."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import Field

from api.http.access.gate import COOKIE, Gate, is_from_elsewhere, is_loopback
from api.http.access.routing import routes_for, together
from api.http.protocol.bodies import Body
from api.http.protocol.exact_json import ExactRoute
from api.http.protocol.replying import json_reply
from datamgr.access.keys import ROLES, WORKING_DAY


class SignInBody(Body):
    secret: Annotated[str, Field(min_length=1, max_length=16_000)]


def sign_in_routes() -> APIRouter:
    public, routes = APIRouter(route_class=ExactRoute), routes_for(*ROLES)

    @public.post("/sign-in")
    def post_sign_in(body: SignInBody, request: Request) -> Response:
        gate: Gate = request.app.state.gate
        if is_from_elsewhere(request):
            raise HTTPException(403, "Sign in on the console's own page.")
        if (caller := gate.holder(body.secret.strip())) is None:
            raise HTTPException(401, "That key or token is not valid.", {"WWW-Authenticate": "Bearer"})
        if not caller.may(ROLES):
            raise HTTPException(403, f"That token is valid, but has none of the roles: {', '.join(ROLES)}.")
        response = json_reply({})
        is_local_http = is_loopback(request) and request.url.scheme == "http"
        seconds = int(WORKING_DAY.total_seconds())
        response.set_cookie(
            COOKIE, gate.keys.sign_in(caller), seconds, secure=not is_local_http, httponly=True, samesite="strict"
        )
        return response

    @public.post("/sign-out")
    def post_sign_out(request: Request) -> Response:
        if is_from_elsewhere(request):
            raise HTTPException(403, "Sign out on the console's own page.")
        request.app.state.gate.keys.sign_out(request.cookies.get(COOKIE, ""))
        response = json_reply({})
        response.delete_cookie(COOKIE)
        return response

    @routes.get("/me")
    def get_me(request: Request) -> Response:
        caller = request.state.caller
        return json_reply({"name": caller.name, "roles": [role for role in ROLES if caller.may([role])]})

    return together(public, routes)
