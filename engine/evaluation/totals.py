"""Adds up a value over the earlier items of a list, for `so_far`."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Protocol

from engine.decisions.decision import MissingFactError, NoOutputsError
from engine.facts.numbers import ARITHMETIC, total
from engine.facts.places import Place
from engine.facts.values import Value

_ZERO = Decimal(0)


class ItemScope(Protocol):
    """The evaluation of one item."""

    place: Place

    def value(self, name: str) -> Value: ...


def flattened(values: Iterable[Value]) -> tuple[Value, ...]:
    return tuple(item for value in values for item in (value if isinstance(value, tuple) else (value,)))


def total_of(values: Iterable[Value]) -> Decimal:
    """Adds up the numbers among these values. An output that a rule left out counts for nothing."""
    return total([value for value in flattened(values) if isinstance(value, Decimal)])


class RunningTotal:
    """The sum of `source` before each item. It goes through the list once, however many items ask.

    With `by`, an item's sum takes only the earlier items that have the same value of that name.
    """

    def __init__(self, items: Sequence[ItemScope], source: str, by: str | None) -> None:
        self._items, self._source, self._by = items, source, by
        self._positions = {item.place: position for position, item in enumerate(items)}
        self._before = [_ZERO]
        self._sums: dict[Value, Decimal] = {}
        self._stop: NoOutputsError | MissingFactError | None = None

    def before(self, place: Place) -> Decimal:
        position = self._positions[place]
        while len(self._before) <= position and self._stop is None:
            try:
                self._add_next()
            except (NoOutputsError, MissingFactError) as stop:
                self._stop = stop
        if self._stop and len(self._before) <= position:
            raise self._stop.with_traceback(None)
        return self._before[position]

    def _add_next(self) -> None:
        last, following = self._items[len(self._before) - 1 : len(self._before) + 1]
        key = self._key(last)
        amount, earlier = last.value(self._source), self._sums.get(key, _ZERO)
        self._sums[key] = ARITHMETIC.add(earlier, amount) if type(amount) is Decimal else total_of((amount, earlier))
        self._before.append(self._sums.get(self._key(following), _ZERO))

    def _key(self, item: ItemScope) -> Value:
        return item.value(self._by) if self._by else None
