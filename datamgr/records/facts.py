"""Reads a stored record's columns as facts of the workspace's vocabulary."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache

from datamgr.records.values import Claim, Customer, Event, Policy, Stored
from engine.decisions.case import Record, RecordKind
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value, fold
from engine.reading.patterns import RECORD_FIELDS
from engine.rulebook import Rulebook

_KINDS: Mapping[type, RecordKind] = {Customer: "customer", Policy: "policy", Claim: "claim", Event: "event"}
_IDS = frozenset(fact for name, fact in RECORD_FIELDS.items() if name.endswith("id"))


def column_fact(rulebook: Rulebook, header: str) -> Fact | None:
    """A decision's output counts too: a claim's stored verdict is history, which a pattern may test."""
    return rulebook.vocabulary.find(header) or rulebook.logic.facts.get(fold(header))


def as_record(stored: Stored, rulebook: Rulebook) -> Record:
    """A value that no longer fits its declaration, because the rules have changed since the import, is unknown."""
    fields: dict[str, Value] = {}
    # Its own fields come last, so that no other column can stand in for one.
    cells = (*stored.columns.values(), *stored[:-1])
    for fact, cell in zip(_facts(rulebook, *stored.columns, *stored._fields[:-1]), cells, strict=True):
        if fact is None or cell is None:
            continue
        if fact in _IDS:
            fields[fact.name] = cell
        else:
            fields.update(_read(fact, cell))
    return Record(_KINDS[type(stored)], fields)


@lru_cache(maxsize=1024)
def _facts(rulebook: Rulebook, *headers: str) -> Sequence[Fact | None]:
    return [_field(rulebook, header) for header in headers]


def _field(rulebook: Rulebook, header: str) -> Fact | None:
    with suppress(InputError):
        return column_fact(rulebook, header) or RECORD_FIELDS.get(fold(header))
    return None


@lru_cache(maxsize=50_000)  # Most cells of a portfolio repeat.
def _read(fact: Fact, cell: str | date) -> tuple[tuple[str, Value], ...]:
    with suppress(InputError):
        return ((fact.name, fact.read(str(cell))),)
    return ()
