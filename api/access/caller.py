"""The caller of the request in hand."""

from contextvars import ContextVar

from datamgr.keys import Caller

CALLER: ContextVar[Caller | None] = ContextVar("caller", default=None)


def caller_name() -> str | None:
    return caller.name if (caller := CALLER.get()) else None
