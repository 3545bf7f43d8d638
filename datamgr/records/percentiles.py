"""Places a value among those of the stored customers. A fact called X_percentile is that place for the fact X."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from threading import Lock, Thread
from time import monotonic
from typing import Protocol
from weakref import WeakKeyDictionary
from zoneinfo import ZoneInfo

from datamgr.records.facts import as_record
from datamgr.records.store import Records
from datamgr.records.values import History
from engine.decisions.case import Case
from engine.decisions.decision import MissingFactError, NoOutputsError
from engine.diff.likeness import Likeness
from engine.evaluation.evaluator import Evaluation
from engine.rulebook import Rulebook

SUFFIX = "_percentile"
RECHECK_SECONDS = 1
LARGEST_WAITED_FOR = 5000
"""The largest portfolio that a request waits to read again. A larger one is read in the background."""
REST_SECONDS = 60
"""How long the snapshot of a larger portfolio serves before it is checked for changes."""


@dataclass
class _Snapshot:
    """The sorted values of one fact across the portfolio, as they stood when it was last read."""

    values: Sequence[float]
    version: tuple[int, date]
    checked: float
    changes: int


def ranked_fact(rulebook: Rulebook, name: str) -> str | None:
    """The fact that this one is the percentile of, unless the rules work it out themselves."""
    logic, ranked = rulebook.logic, name.removesuffix(SUFFIX)
    is_pair = ranked != name and all(n in logic.facts and logic.facts[n].numeric for n in (name, ranked))
    return ranked if is_pair and name not in logic.derivations else None


def ranked_facts(rulebook: Rulebook) -> list[str]:
    return [ranked for name in rulebook.logic.facts if (ranked := ranked_fact(rulebook, name))]


def ranks_see_events(rulebook: Rulebook) -> bool:
    """Whether any ranked fact depends on events, so that a new event can change a percentile."""
    patterns = (rulebook.logic.patterns.get(name) for name in rulebook.logic.reach(ranked_facts(rulebook)))
    return any(part.record == "event" for pattern in patterns if pattern for part in pattern.parts)


def value_in(rulebook: Rulebook, name: str, case: Case) -> Decimal | None:
    """Returns a numeric fact's value in a case, given or derived, or None if it has none."""
    with suppress(MissingFactError, NoOutputsError):
        value = case.facts[name] if name in case.facts else Evaluation(rulebook.logic, case).value(name)
        return value if isinstance(value, Decimal) else None
    return None


class Ranks(Protocol):
    def of(self, rulebook: Rulebook, name: str, value: Decimal) -> Decimal | None:
        """The percentage of customers with a lower value, and half of those with the same. None with no portfolio."""


def _percentile_of(values: Sequence[float], value: Decimal) -> Decimal | None:
    twice_below = bisect_left(values, float(value)) + bisect_right(values, float(value))
    return Decimal(twice_below * 500 // len(values)).scaleb(-1) if values else None


@dataclass(frozen=True)
class _FixedRanks:
    values: Mapping[tuple[str, str], Sequence[float]]

    def of(self, rulebook: Rulebook, name: str, value: Decimal) -> Decimal | None:
        return _percentile_of(self.values[rulebook.hash, name], value)


def ranks_among(histories: Callable[[], Iterable[History]], rulebooks: Sequence[Rulebook]) -> Ranks:
    """Works out the percentiles for a batch. They stay the same throughout, and can be sent to another process."""
    first = rulebooks[0]
    values: dict[tuple[str, str], Sequence[float]] = {}
    for book in rulebooks:
        likeness = Likeness(first, book)
        today = datetime.now(ZoneInfo(book.settings.timezone)).date()
        for name in ranked_facts(book):
            is_known = (first.hash, name) in values and likeness.reads_alike and not likeness.differs(name)
            values[book.hash, name] = values[first.hash, name] if is_known else _values(histories(), book, name, today)
    return _FixedRanks(values)


class Percentiles:
    """Ranks values among the stored customers, from snapshots that are refreshed as the records change."""

    def __init__(self, records: Records) -> None:
        self._records, self._lock = records, Lock()
        self._snapshots: WeakKeyDictionary[Rulebook, dict[str, _Snapshot]] = WeakKeyDictionary()

    def of(self, rulebook: Rulebook, name: str, value: Decimal) -> Decimal | None:
        return _percentile_of(self._current_snapshot(rulebook, name).values, value)

    def warm_up(self, rulebook: Rulebook) -> None:
        """Reads the portfolio now, so that the first request does not wait for that."""
        for name in ranked_facts(rulebook):
            self._current_snapshot(rulebook, name)

    def _current_snapshot(self, rulebook: Rulebook, name: str) -> _Snapshot:
        snapshot = self._snapshots.get(rulebook, {}).get(name)
        if snapshot and not self._is_due(snapshot):
            return snapshot
        with self._lock:
            snapshots = self._snapshots.setdefault(rulebook, {})
            if (snapshot := snapshots.get(name)) and not self._is_due(snapshot):
                return snapshot
            today = datetime.now(ZoneInfo(rulebook.settings.timezone)).date()
            changes, version = self._records.changes, (self._records.version(), today)

            def read() -> None:
                values = _values(self._records.histories(), rulebook, name, today)
                snapshots[name] = _Snapshot(values, version, monotonic(), changes)

            if not snapshot or (snapshot.version != version and len(snapshot.values) <= LARGEST_WAITED_FOR):
                read()
            else:
                snapshot.checked, snapshot.changes = monotonic(), changes
                if snapshot.version != version:
                    Thread(target=read, name="percentiles", daemon=True).start()
            return snapshots[name]

    def _is_due(self, snapshot: _Snapshot) -> bool:
        if len(snapshot.values) > LARGEST_WAITED_FOR:
            return monotonic() - snapshot.checked > REST_SECONDS
        return snapshot.changes != self._records.changes or monotonic() - snapshot.checked > RECHECK_SECONDS


def _values(histories: Iterable[History], rulebook: Rulebook, name: str, today: date) -> Sequence[float]:
    def value_for(history: History) -> Decimal | None:
        own = as_record(history.customer, rulebook).fields
        return value_in(rulebook, name, Case(own, today) if name in own else _whole_case(rulebook, history, today))

    return array("d", sorted(float(value) for value in map(value_for, histories) if value is not None))


def _whole_case(rulebook: Rulebook, history: History, today: date) -> Case:
    records = [as_record(stored, rulebook) for stored in history.records]
    only_policy = records[1].fields if len(history.policies) == 1 else {}
    return Case({**records[0].fields, **only_policy}, today, None, records)
