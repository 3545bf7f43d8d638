"""Checks an OIDC bearer token against its issuer's keys."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from threading import Lock
from time import monotonic
from typing import Any

import httpx
import jwt

from datamgr.access.keys import ROLES, Caller
from engine.errors import InputError, UnavailableError

ALGORITHMS = ("RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "EdDSA")
KEPT_SECONDS, SOONEST_AGAIN_SECONDS, CLOCK_SKEW_SECONDS = 600, 10, 30


@dataclass
class Issuer:
    """An OIDC provider whose tokens are accepted, with a cache of its signing keys."""

    url: str
    audience: str
    roles_claim: str = "roles"
    """The claim that lists the roles. A dot leads into an object, as in realm_access.roles."""

    def __post_init__(self) -> None:
        self._keys: dict[str | None, jwt.PyJWK] = {}
        self._fetched: float | None = None
        self._lock = Lock()

    def holder(self, token: str) -> Caller | None:
        """The caller whom a token stands for, or None if it is not valid."""
        try:
            if (key := self._key(jwt.get_unverified_header(token).get("kid"))) is None:
                return None
            claims = jwt.decode(
                token,
                key.key,
                ALGORITHMS,
                {"require": ["exp", "sub"]},
                audience=self.audience,
                issuer=self.url,
                leeway=CLOCK_SKEW_SECONDS,
            )
        except (jwt.PyJWTError, TypeError):  # The second is for an algorithm that does not fit the key.
            return None
        name = str(claims.get("preferred_username") or claims.get("email") or claims["sub"]).replace(",", " ")
        until = datetime.fromtimestamp(min(int(claims["exp"]), 2**33), UTC)
        listed = self._listed_roles(claims)
        roles = frozenset(role for role in ROLES if role in listed)
        return Caller(name, roles, None, until, f"{self.url} {claims['sub']}")

    def _listed_roles(self, claims: Mapping[str, Any]) -> list[Any]:
        """The entries of the roles claim, which is a list or a string with spaces between them."""
        path = [self.roles_claim] if self.roles_claim in claims else self.roles_claim.split(".")
        found: Any = claims
        for part in path:
            found = found.get(part) if isinstance(found, dict) else None
        if isinstance(found, str):
            return found.split()
        return found if isinstance(found, list) else []

    def _key(self, key_id: str | None) -> jwt.PyJWK | None:
        """The signing key with this id, fetching the keys again if they are stale.

        An unknown id may mean that they were rotated, so it fetches sooner, but not so often that a stranger could
        flood the issuer.
        """
        with self._lock:
            age = None if self._fetched is None else monotonic() - self._fetched
            if age is None or age > (KEPT_SECONDS if key_id in self._keys else SOONEST_AGAIN_SECONDS):
                self._fetched = monotonic()
                self._keys = self._published() or self._keys
            if not self._keys:
                raise UnavailableError("The keys of the token's issuer cannot be fetched. Try again.")
            if key_id is None and len(self._keys) == 1:  # A token need not name the key where there is only one.
                return next(iter(self._keys.values()))
            return self._keys.get(key_id)

    def _published(self) -> dict[str | None, jwt.PyJWK]:
        try:
            about = httpx.get(f"{self.url.rstrip('/')}/.well-known/openid-configuration", timeout=5)
            keys = httpx.get(about.raise_for_status().json()["jwks_uri"], timeout=5).raise_for_status().json()
            return {key.key_id: key for key in jwt.PyJWKSet.from_dict(keys).keys}
        except (httpx.HTTPError, ValueError, KeyError, jwt.PyJWTError):
            return {}


def issuer_from(environment: Mapping[str, str]) -> Issuer | None:
    url, audience = environment.get("RULEBOUND_OIDC_ISSUER"), environment.get("RULEBOUND_OIDC_AUDIENCE")
    if bool(url) != bool(audience):
        raise InputError("Set both RULEBOUND_OIDC_ISSUER and RULEBOUND_OIDC_AUDIENCE, or neither.")
    return Issuer(url, audience, environment.get("RULEBOUND_OIDC_ROLES") or "roles") if url and audience else None
