"""Finds who sent a request, and turns away one from another site, from a stranger, or over the rate limit."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from time import monotonic
from urllib.parse import urlsplit

from fastapi import HTTPException, Request
from starlette.concurrency import run_in_threadpool

from api.http.access.oidc import issuer_from
from datamgr.access.keys import KEY_PREFIX, ROLES, Caller, Keys
from engine.errors import InputError

COOKIE, REQUESTS_A_SECOND = "rulebound", 1000
ANYBODY = Caller(None, frozenset(ROLES))
_LOOPBACK = re.compile(r"(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?", re.IGNORECASE)


def is_loopback(request: Request) -> bool:
    """Whether the request's Host header names this machine."""
    return _LOOPBACK.fullmatch(request.headers.get("host", "")) is not None


def is_from_elsewhere(request: Request) -> bool:
    """Whether a browser sent it for a page of another origin."""
    origin = request.headers.get("origin")
    if origin is None or request.headers.get("sec-fetch-site") == "same-origin":
        return False
    try:
        return urlsplit(origin).netloc.lower() != request.headers.get("host", "").lower()
    except ValueError:
        return True


class Gate:
    """Authenticates callers by key, token or cookie, and applies their roles and the rate limit."""

    def __init__(self, keys: Keys, environment: Mapping[str, str], *, is_exposed: bool = False) -> None:
        """`is_exposed` says that the service listens beyond this machine, so that it always needs keys."""
        self.keys, self._issuer, self._is_exposed = keys, issuer_from(environment), is_exposed
        limit = environment.get("RULEBOUND_RATE_LIMIT") or str(REQUESTS_A_SECOND)
        if not limit.isdecimal() or not int(limit):
            raise InputError(f'RULEBOUND_RATE_LIMIT is "{limit[:30]}". Give a number of requests a second.')
        self._limit = int(limit)
        self._second = 0
        self._counts = Counter[str | None]()  # The requests of each caller in that second.

    @property
    def has_credentials(self) -> bool:
        return bool(self._issuer or self.keys.known())

    def holder(self, secret: str) -> Caller | None:
        """The caller whom this API key or OIDC token belongs to, or None if it is not valid."""
        if secret.startswith(KEY_PREFIX) or not self._issuer:
            return self.keys.holder(secret)
        return self._issuer.holder(secret)

    async def needs_keys(self) -> bool:
        if not self.keys.is_fresh:
            await run_in_threadpool(self.keys.known)
        return self._is_exposed or self.has_credentials

    async def admit(self, request: Request, roles: Collection[str]) -> Caller:
        """Gives the request's caller, or raises 401, 403 or 429."""
        caller = await self._authenticated(request) if await self.needs_keys() else ANYBODY
        if not caller.may(roles):
            raise HTTPException(403, f"This needs one of the roles: {', '.join(roles)}.")
        if (second := int(monotonic())) != self._second:
            self._second, self._counts = second, Counter()
        self._counts[caller.name] += 1
        if self._counts[caller.name] > self._limit:
            raise HTTPException(429, f"A caller may send {self._limit:,} requests a second.", {"Retry-After": "1"})
        return caller

    async def _authenticated(self, request: Request) -> Caller:
        scheme, _, secret = request.headers.get("authorization", "").strip().partition(" ")
        caller, secret = None, secret.strip()
        if scheme.lower() == "bearer":
            caller = (
                self.holder(secret) if secret.startswith(KEY_PREFIX) else await run_in_threadpool(self.holder, secret)
            )
        elif cookie := request.cookies.get(COOKIE):
            if is_from_elsewhere(request) or (request.method != "GET" and "origin" not in request.headers):
                raise HTTPException(403, "The console's cookie is good only on the console's own pages.")
            caller = await run_in_threadpool(self.keys.signed_in, cookie)
        if caller is None:
            raise HTTPException(
                401, "Send a valid key or token, as Authorization: Bearer.", {"WWW-Authenticate": "Bearer"}
            )
        return caller
