"""Places a value among those of the stored customers. A fact called X_percentile is that place for the fact X."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from threading import Lock, Thread
from time import monotonic
from weakref import WeakKeyDictionary
from zoneinfo import ZoneInfo

from datamgr.records.facts import as_record
from datamgr.records.store import Records
from datamgr.records.values import History
from engine.decisions.case import Case
from engine.decisions.decision import MissingFactError, NoOutputsError
from engine.decisions.evaluation import Evaluation
from engine.rulebook import Rulebook

SUFFIX = "_percentile"
RECHECK_SECONDS, LARGEST_WAITED_FOR, REST_SECONDS = 1, 5000, 60
"""A larger portfolio is read again in the background, at most once a minute, while the last reading serves."""


@dataclass
class _Spread:
    values: Sequence[float]
    version: tuple[int, date]
    checked: float
    changes: int


def ranked_fact(rulebook: Rulebook, name: str) -> str | None:
    """The fact that this one is the percentile of, unless the rules work it out themselves."""
    logic, ranked = rulebook.logic, name.removesuffix(SUFFIX)
    is_pair = ranked != name and all(n in logic.facts and logic.facts[n].numeric for n in (name, ranked))
    return ranked if is_pair and name not in logic.derivations else None


def value_in(rulebook: Rulebook, name: str, case: Case) -> Decimal | None:
    with suppress(MissingFactError, NoOutputsError):
        value = case.facts[name] if name in case.facts else Evaluation(rulebook.logic, case).value(name)
        return value if isinstance(value, Decimal) else None
    return None


class Percentiles:
    def __init__(self, records: Records) -> None:
        self._records, self._lock = records, Lock()
        self._spreads: WeakKeyDictionary[Rulebook, dict[str, _Spread]] = WeakKeyDictionary()

    def of(self, rulebook: Rulebook, name: str, value: Decimal) -> Decimal | None:
        """The percentage of customers with a lower value, and half of those with the same. None with no portfolio."""
        values = self._spread(rulebook, name).values
        twice_below = bisect_left(values, float(value)) + bisect_right(values, float(value))
        return Decimal(twice_below * 500 // len(values)).scaleb(-1) if values else None

    def _spread(self, rulebook: Rulebook, name: str) -> _Spread:
        spread = self._spreads.get(rulebook, {}).get(name)
        if spread and not self._is_due(spread):
            return spread
        with self._lock:
            spreads = self._spreads.setdefault(rulebook, {})
            if (spread := spreads.get(name)) and not self._is_due(spread):
                return spread
            today = datetime.now(ZoneInfo(rulebook.settings.timezone)).date()
            changes, version = self._records.changes, (self._records.version(), today)

            def read() -> None:
                values = array("d", sorted(self._values(rulebook, name, today)))
                spreads[name] = _Spread(values, version, monotonic(), changes)

            if spread:
                spread.checked, spread.changes = monotonic(), changes
            if not spread or (spread.version != version and len(spread.values) <= LARGEST_WAITED_FOR):
                read()
            elif spread.version != version:
                Thread(target=read, name="percentiles", daemon=True).start()
            return spreads[name]

    def _is_due(self, spread: _Spread) -> bool:
        if len(spread.values) > LARGEST_WAITED_FOR:
            return monotonic() - spread.checked > REST_SECONDS
        return spread.changes != self._records.changes or monotonic() - spread.checked > RECHECK_SECONDS

    def _values(self, rulebook: Rulebook, name: str, today: date) -> Iterator[float]:
        for history in self._records.histories():
            own = as_record(history.customer, rulebook).fields
            case = Case(own, today) if name in own else _whole(rulebook, history, today)
            if (value := value_in(rulebook, name, case)) is not None:
                yield float(value)


def _whole(rulebook: Rulebook, history: History, today: date) -> Case:
    records = [as_record(stored, rulebook) for stored in history.records]
    only_policy = records[1].fields if len(history.policies) == 1 else {}
    return Case({**records[0].fields, **only_policy}, today, None, records)
