"""Reads a stored record's columns as facts of the workspace's vocabulary."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

import orjson

from datamgr.records.values import Claim, Customer, Event, Policy, Stored
from engine.decisions.case import Record, RecordKind
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.quick import Read
from engine.facts.values import Value, fold
from engine.loading.patterns import RECORD_FIELDS
from engine.rulebook import Rulebook

ITEMS = "items"
"""The column of a claim that lists several things lost, as a JSON array of objects."""
_KINDS: Mapping[type, RecordKind] = {Customer: "customer", Policy: "policy", Claim: "claim", Event: "event"}
_OWN_FIELDS = {kind: vars(stored)["_fields"][:-1] for stored, kind in _KINDS.items()}  # The last field is `columns`.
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
    return read_record(stored, rulebook)[0]


def read_record(stored: Stored, rulebook: Rulebook) -> tuple[Record, frozenset[str]]:
    """Gives what `as_record` gives, and the facts that a column speaks of without giving a value for them.

    None of those may be assumed.
    """
    kind, columns = _KINDS[type(stored)], stored.columns
    readers, unread = _readers(rulebook, kind, stored.product if type(stored) is Policy else None, *columns)
    cells = (*columns.values(), *stored)
    fields: dict[str, Value] = {}
    for place, name, read in readers:
        if (cell := cells[place]) is not None:
            try:
                fields[name] = read(cell) if read else cell
            except InputError:
                unread |= {name}
    return Record(kind, fields), unread


def items_of(stored: Stored, rulebook: Rulebook) -> list[dict[str, Value]]:
    """The facts of each thing that a claim lists. It is empty for any other record, and for a column of free text."""
    with suppress(KeyError, ValueError, TypeError, AttributeError, InputError):
        items = orjson.loads(stored.columns[ITEMS])
        if (declared := rulebook.vocabulary.get(ITEMS)) and declared.fields:
            items = [{declared.fields[declared.key_of(key) or key].name: v for key, v in one.items()} for one in items]
        return [rulebook.vocabulary.read(item) for item in items]
    return []


def own_fact(rulebook: Rulebook, kind: type[Stored], header: str) -> Fact | None:
    """The fact that the settings name for this record's column, or else the one named for both: `policy_status`."""
    return _prefixed(rulebook, _KINDS[kind], header)


def _prefixed(rulebook: Rulebook, kind: RecordKind, header: str) -> Fact | None:
    declared = rulebook.settings.columns.get(kind, {}).get(fold(header))
    return rulebook.vocabulary.find(declared) if declared else rulebook.vocabulary.get(f"{kind}_{fold(header)}")


@lru_cache(maxsize=1024)
def _readers(
    rulebook: Rulebook, kind: RecordKind, product: str | None, *columns: str
) -> tuple[Sequence[tuple[int, str, Read | None]], frozenset[str]]:
    """The place, name and reader of each fact in such a record, and the facts behind headers that are ambiguous.

    Of two cells for one fact, the later counts. So a column with the fact's whole name counts over a shorter one, and
    a record's own field over any column.
    """
    headers = list(enumerate([*columns, *_OWN_FIELDS[kind]]))
    declared = rulebook.settings.columns.get(kind, {})
    implied = [(place, _prefixed(rulebook, kind, header)) for place, header in headers]
    named = [(place, _field(rulebook, header, product)) for place, header in headers if fold(header) not in declared]
    readers = [(place, fact.name, _reader_of(fact)) for place, fact in (*implied, *named) if fact]
    unsettled = (header for header in columns if not _field(rulebook, header, product))
    return readers, frozenset(fact.name for header in unsettled for fact in rulebook.vocabulary.called(header))


@lru_cache(maxsize=1024)
def _reader_of(fact: Fact) -> Read | None:
    """What reads a cell for this fact. An id is taken as it is. Most other cells of a portfolio repeat."""
    return None if fact in _IDS else lru_cache(maxsize=2000)(lambda cell: fact.quick_read(str(cell)))


def _field(rulebook: Rulebook, header: str, product: str | None) -> Fact | None:
    with suppress(InputError):
        return column_fact(rulebook, header, product) or RECORD_FIELDS.get(fold(header))
    return None
