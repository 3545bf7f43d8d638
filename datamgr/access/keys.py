"""API keys and the console's sign-ins. Only their digests are stored."""

import re
from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from secrets import token_urlsafe
from time import monotonic
from typing import Literal, NamedTuple, get_args

from sqlalchemy import JSON, DateTime, Engine, delete
from sqlmodel import Field, Session, SQLModel, col, select

from datamgr.sql.database import OUTAGES
from engine.errors import ConflictError, InputError, NotFoundError, nearest

Role = Literal["agent", "analyst", "publisher", "crm", "admin"]
ROLES: tuple[Role, ...] = get_args(Role)
KEY_PREFIX, FRESH_SECONDS, WORKING_DAY = "rb_", 1, timedelta(hours=10)


class Caller(NamedTuple):
    name: str | None
    """None where there are no keys, and so nobody is known."""
    roles: frozenset[str]
    key: str | None = None
    """The digest of the key that was shown."""
    until: datetime | None = None
    person: str | None = None
    """For a token, its issuer and subject. Only these say who it is, since a name can be changed."""

    def may(self, roles: Collection[str]) -> bool:
        return "admin" in self.roles or not self.roles.isdisjoint(roles)


class ApiKey(SQLModel, table=True):
    __tablename__ = "api_key"

    digest: str = Field(primary_key=True)
    name: str
    roles: list[str] = Field(sa_type=JSON)
    made_at: datetime = Field(default_factory=lambda: datetime.now(UTC), sa_type=DateTime(timezone=True))
    revoked_at: datetime | None = Field(default=None, sa_type=DateTime(timezone=True))


class SignIn(SQLModel, table=True):
    __tablename__ = "sign_in"

    digest: str = Field(primary_key=True)
    name: str
    roles: list[str] = Field(sa_type=JSON)
    key: str | None
    person: str | None = None
    expires_at: datetime = Field(sa_type=DateTime(timezone=True))


def _digest(secret: str) -> str:
    """A secret has 256 random bits, so a slow hash would add nothing."""
    return sha256(secret.encode(errors="replace")).hexdigest()


class _Snapshot(NamedTuple):
    holders: Mapping[str, Caller | None]
    at: float
    edition: object
    """The one that was current when the reading began, so that a change made meanwhile leaves it stale."""


class Keys:
    def __init__(self, database: Engine) -> None:
        self._database = database
        self._edition = object()
        self._reading: _Snapshot | None = None

    def all(self) -> Sequence[ApiKey]:
        with Session(self._database) as session:
            return session.exec(select(ApiKey).order_by(col(ApiKey.made_at))).all()

    def create(self, name: str, roles: Collection[Role]) -> str:
        if not re.fullmatch(r"\w[\w.@ -]{0,99}", name):
            raise InputError("A key's name has up to 100 letters, digits, spaces, dots, dashes and @.")
        if any(key.name.casefold() == name.casefold() and not key.revoked_at for key in self.all()):
            raise ConflictError(f'A key is called "{name}" already. Revoke it first, or choose another name.')
        secret = KEY_PREFIX + token_urlsafe(32)
        with Session(self._database) as session, session.begin():
            session.add(ApiKey(digest=_digest(secret), name=name, roles=sorted(set(roles))))
        self._edition = object()
        return secret

    def revoke(self, name: str) -> None:
        with Session(self._database) as session, session.begin():
            usable = session.exec(select(ApiKey).where(col(ApiKey.revoked_at).is_(None))).all()
            if not (named := [key for key in usable if key.name.casefold() == name.casefold()]):
                raise NotFoundError(f'No key in use is called "{name[:100]}".{nearest(name, [k.name for k in usable])}')
            for key in named:
                key.revoked_at = datetime.now(UTC)
        self._edition = object()

    @property
    def is_fresh(self) -> bool:
        """Whether keys can be checked without a trip to the database."""
        return self._fresh() is not None

    def _fresh(self) -> _Snapshot | None:
        last = self._reading
        return last if last and last.edition is self._edition and monotonic() - last.at < FRESH_SECONDS else None

    def known(self) -> Mapping[str, Caller | None]:
        """A revoked key stays in it as None, so that revoking the last key does not open the service."""
        if fresh := self._fresh():
            return fresh.holders
        edition, last = self._edition, self._reading
        try:
            holders: Mapping[str, Caller | None] = {
                key.digest: None if key.revoked_at else Caller(key.name, frozenset(key.roles), key.digest)
                for key in self.all()
            }
        except OUTAGES:
            # With no database, the last keys open nothing but the metrics, which are then wanted most.
            if last is None or last.edition is not edition:
                raise
            holders = last.holders
        self._reading = _Snapshot(holders, monotonic(), edition)
        return holders

    def holder(self, secret: str) -> Caller | None:
        return self.known().get(_digest(secret))

    def sign_in(self, caller: Caller) -> str:
        secret, now = token_urlsafe(32), datetime.now(UTC)
        until = min(now + WORKING_DAY, caller.until or now + WORKING_DAY)
        with Session(self._database) as session, session.begin():
            session.exec(delete(SignIn).where(col(SignIn.expires_at) < now))
            session.add(
                SignIn(
                    digest=_digest(secret),
                    name=caller.name or "",
                    roles=sorted(caller.roles),
                    key=caller.key,
                    person=caller.person,
                    expires_at=until,
                )
            )
        return secret

    def signed_in(self, secret: str) -> Caller | None:
        """Revoking a key also ends the sign-ins that were made with it."""
        query = select(SignIn).where(SignIn.digest == _digest(secret), SignIn.expires_at > datetime.now(UTC))
        with Session(self._database) as session:
            found = session.exec(query).first()
        is_good = found and (found.key is None or self.known().get(found.key))
        return Caller(found.name, frozenset(found.roles), found.key, None, found.person) if found and is_good else None

    def sign_out(self, secret: str) -> None:
        with Session(self._database) as session, session.begin():
            session.exec(delete(SignIn).where(col(SignIn.digest) == _digest(secret)))
