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
KEY_PREFIX = "rb_"
FRESH_SECONDS = 1
WORKING_DAY = timedelta(hours=10)


class Caller(NamedTuple):
    """Who is making a request, and with which roles."""

    name: str | None
    """The caller's name. It is None where there are no keys, and so nobody is known."""
    roles: frozenset[str]
    key: str | None = None
    """The digest of the key that was shown."""
    until: datetime | None = None
    person: str | None = None
    """The issuer and subject of the caller's token. Only these say who it is, since a name can be changed."""

    def may(self, roles: Collection[str]) -> bool:
        """Whether the caller has one of these roles, or is an admin."""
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
    """Hashes a secret for storage. A secret has 256 random bits, so a slow hash would add nothing."""
    return sha256(secret.encode(errors="replace")).hexdigest()


class _Snapshot(NamedTuple):
    holders: Mapping[str, Caller | None]
    at: float
    edition: object
    """The edition of the keys when loading began. A change made meanwhile leaves the snapshot stale."""


class Keys:
    """Creates, revokes and checks API keys and sign-ins."""

    def __init__(self, database: Engine) -> None:
        self._database = database
        self._edition = object()
        self._snapshot: _Snapshot | None = None

    def all(self) -> Sequence[ApiKey]:
        with Session(self._database) as session:
            return session.exec(select(ApiKey).order_by(col(ApiKey.made_at))).all()

    def create(self, name: str, roles: Collection[Role]) -> str:
        """Makes a key and returns its secret, which is not stored."""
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
        last = self._snapshot
        return last if last and last.edition is self._edition and monotonic() - last.at < FRESH_SECONDS else None

    def known(self) -> Mapping[str, Caller | None]:
        """Returns the holder of each key, by its digest.

        A revoked key stays as None, so that revoking the last key does not open the service.
        """
        if fresh := self._fresh():
            return fresh.holders
        edition, last = self._edition, self._snapshot
        try:
            holders: Mapping[str, Caller | None] = {
                key.digest: None if key.revoked_at else Caller(key.name, frozenset(key.roles), key.digest)
                for key in self.all()
            }
        except OUTAGES:
            # In an outage the cached keys go on serving. Only the metrics still work, and are then wanted most.
            if last is None or last.edition is not edition:
                raise
            holders = last.holders
        self._snapshot = _Snapshot(holders, monotonic(), edition)
        return holders

    def holder(self, secret: str) -> Caller | None:
        return self.known().get(_digest(secret))

    def sign_in(self, caller: Caller) -> str:
        """Starts a console session for the caller, and returns its secret."""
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
        """Returns the caller whose sign-in this is, if it is still valid.

        Revoking a key also ends the sign-ins that were made with it.
        """
        query = select(SignIn).where(SignIn.digest == _digest(secret), SignIn.expires_at > datetime.now(UTC))
        with Session(self._database) as session:
            found = session.exec(query).first()
        if found is None:
            return None
        if found.key is not None and not self.known().get(found.key):
            return None
        return Caller(found.name, frozenset(found.roles), key=found.key, person=found.person)

    def sign_out(self, secret: str) -> None:
        with Session(self._database) as session, session.begin():
            session.exec(delete(SignIn).where(col(SignIn.digest) == _digest(secret)))
