"""Reads a stored record's columns as facts of the workspace's vocabulary."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache

import orjson

from datamgr.records.values import Claim, Customer, Event, Policy, Stored
from engine.decisions.case import Record, RecordKind
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value, fold
from engine.loading.patterns import RECORD_FIELDS
from engine.rulebook import Rulebook

ITEMS = "items"
"""The column of a claim that lists several things lost, as a JSON array of objects."""
_KINDS: Mapping[type, RecordKind] = {Customer: "customer", Policy: "policy", Claim: "claim", Event: "event"}
_IDS = frozenset(fact for name, fact in RECORD_FIELDS.items() if name.endswith("id"))


def column_fact(rulebook: Rulebook, header: str, product: str | None = None) -> Fact | None:
    """Finds the fact that a column's header names. In a policy, that may be its product's own.

    A decision's output counts too: a claim's stored verdict is history, which a pattern may test.
    """
    vocabulary = rulebook.vocabulary.of_product(product)
    if fold(header) in vocabulary.short_names and len(vocabulary.called(header)) > 1:
        return None
    return vocabulary.find(header) or rulebook.logic.facts.get(fold(header))


def as_record(stored: Stored, rulebook: Rulebook) -> Record:
    """Reads a stored record as the facts that rules see.

    A value that does not fit its declaration, as when the rules have changed since the import, is unknown.
    """
    fields: dict[str, Value] = {}
    for fact, cell in _cells(stored, rulebook):
        if fact in _IDS:
            fields[fact.name] = cell
        else:
            fields.update(_read(fact, cell))
    return Record(_KINDS[type(stored)], fields)


def items_of(stored: Stored, rulebook: Rulebook) -> list[dict[str, Value]]:
    """The facts of each thing that a claim lists. It is empty for any other record, and for a column of free text."""
    with suppress(KeyError, ValueError, TypeError, AttributeError, InputError):
        items = orjson.loads(stored.columns[ITEMS])
        if (declared := rulebook.vocabulary.get(ITEMS)) and declared.fields:
            items = [{declared.fields[declared.key_of(key) or key].name: v for key, v in one.items()} for one in items]
        return [rulebook.vocabulary.read(item) for item in items]
    return []


def unreadable_facts(stored: Stored, rulebook: Rulebook) -> set[str]:
    """The facts that a column speaks of and that it gives no value for. None of them may be assumed."""
    unread = {fact.name for fact, cell in _cells(stored, rulebook) if not _read(fact, cell)}
    return unread | _named_ambiguously(rulebook, _product_of(stored), *stored.columns)


def _product_of(stored: Stored) -> str | None:
    return stored.product if isinstance(stored, Policy) else None


@lru_cache(maxsize=1024)
def _named_ambiguously(rulebook: Rulebook, product: str | None, *headers: str) -> frozenset[str]:
    """The facts behind the headers that could each stand for several."""
    unsettled = (header for header in headers if not _field(rulebook, header, product))
    return frozenset(fact.name for header in unsettled for fact in rulebook.vocabulary.called(header))


def own_fact(rulebook: Rulebook, kind: type[Stored], header: str) -> Fact | None:
    """The fact that the settings name for this record's column, or else the one named for both: `policy_status`."""
    return _prefixed(rulebook, _KINDS[kind], header)


def _prefixed(rulebook: Rulebook, kind: RecordKind, header: str) -> Fact | None:
    declared = rulebook.settings.columns.get(kind, {}).get(fold(header))
    return rulebook.vocabulary.find(declared) if declared else rulebook.vocabulary.get(f"{kind}_{fold(header)}")


def _cells(stored: Stored, rulebook: Rulebook) -> Iterator[tuple[Fact, str | date]]:
    # A record's last field is `columns`, so `[:-1]` gives its own fields.
    cells = (*stored.columns.values(), *stored[:-1])
    for place, fact in _facts(
        rulebook, _KINDS[type(stored)], _product_of(stored), *stored.columns, *stored._fields[:-1]
    ):
        if (cell := cells[place]) is not None:
            yield fact, cell


@lru_cache(maxsize=1024)
def _facts(rulebook: Rulebook, kind: RecordKind, product: str | None, *headers: str) -> Sequence[tuple[int, Fact]]:
    """Each fact with the place of its cell. Of two cells for one fact, the later counts.

    So a column with the fact's whole name counts over a shorter one, and a record's own field over any column.
    """
    implied = [(place, _prefixed(rulebook, kind, header)) for place, header in enumerate(headers)]
    declared = rulebook.settings.columns.get(kind, {})
    named = [
        (place, _field(rulebook, header, product))
        for place, header in enumerate(headers)
        if fold(header) not in declared
    ]
    return [(place, fact) for place, fact in (*implied, *named) if fact]


def _field(rulebook: Rulebook, header: str, product: str | None) -> Fact | None:
    with suppress(InputError):
        return column_fact(rulebook, header, product) or RECORD_FIELDS.get(fold(header))
    return None


@lru_cache(maxsize=50_000)  # Most cells of a portfolio repeat.
def _read(fact: Fact, cell: str | date) -> tuple[tuple[str, Value], ...]:
    with suppress(InputError):
        return ((fact.name, fact.read(str(cell))),)
    return ()
