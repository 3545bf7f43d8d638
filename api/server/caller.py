"""The caller of the request in hand, and the facts that are theirs to give."""

from collections.abc import Mapping
from contextvars import ContextVar

from agents.tools.rulings.ruling import Asked
from datamgr.access.keys import Caller
from engine.errors import ForbiddenError
from engine.facts.values import Value
from engine.rulebook import Rulebook

CALLER: ContextVar[Caller | None] = ContextVar("caller", default=None)


def caller_name() -> str | None:
    return caller.name if (caller := CALLER.get()) else None


def require_role(*roles: str) -> None:
    """Raises unless the caller has one of the roles, for a part of a request that needs more than its route."""
    if (caller := CALLER.get()) and not caller.may(roles):
        raise ForbiddenError(f"This needs one of the roles: {', '.join(roles)}.")


def callers_facts(
    rulebook: Rulebook, given: Mapping[str, object] | None, asked: Asked | None = None
) -> Mapping[str, Value]:
    """Reads the facts of a request. Only the role crm may give those that otherwise come only from records."""
    vocabulary = rulebook.vocabulary_of(asked) if asked else rulebook.vocabulary
    facts, caller = vocabulary.read(given or {}), CALLER.get()
    kept = [name for name in facts if rulebook.logic.facts[name].from_records_only]
    if kept and caller and not caller.may(["crm"]):
        raise ForbiddenError(f"Only the records, or a caller with the role crm, may give {', '.join(kept)}.")
    return facts
