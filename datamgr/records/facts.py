"""Reads a stored record's columns as facts of the workspace's vocabulary."""

from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from datamgr.records.tables import Stored
from engine.decisions.case import Record, RecordKind
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value, fold
from engine.reading.patterns import RECORD_FIELDS
from engine.rulebook import Rulebook


def cells_of(stored: Stored) -> Iterator[tuple[str, str]]:
    """Its own fields come last, so that no other column can stand in for one."""
    own = stored.model_dump(exclude={"columns", "name_key"}, exclude_none=True)
    yield from stored.columns.items()
    yield from ((name, str(value)) for name, value in own.items())


def column_fact(rulebook: Rulebook, header: str) -> Fact | None:
    """A decision's output counts too: a claim's stored verdict is history, which a pattern may test."""
    return rulebook.vocabulary.find(header) or rulebook.logic.facts.get(fold(header))


def as_record(stored: Stored, rulebook: Rulebook) -> Record:
    """A value that no longer fits its declaration, because the rules have changed since the import, is unknown."""
    fields: dict[str, Value] = {}
    for header, text in cells_of(stored):
        with suppress(InputError):
            if fact := column_fact(rulebook, header):
                fields[fact.name] = fact.read(text)
            elif fact := RECORD_FIELDS.get(fold(header)):
                fields[fact.name] = fact.read(fold(text) if fact.name in ("kind", "status") else text)
    return Record(cast(RecordKind, type(stored).__name__.lower()), fields)
