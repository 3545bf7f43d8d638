"""Compiles a table into a decision tree, which grows a branch when a case first takes it.

Each node looks up one value, and finds the next node in a dict. A number or a date is first placed among the bounds of
just those rules that still stand. So a table of thousands of rules takes as few steps as one of ten.
"""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterator, Mapping
from datetime import UTC, date, datetime, timedelta
from decimal import Context, Decimal
from typing import Any, TypeAlias

from engine.decisions.decision import MissingFactError
from engine.decisions.index import Column, numbers_in
from engine.decisions.table import Gate, Table

Values: TypeAlias = Mapping[Any, Any]
Compute: TypeAlias = Callable[[Any], Any]
Leaf: TypeAlias = tuple[None, Compute | None, Any]
"""What a table gives: a function of the values or, without one, a constant."""
_Node: TypeAlias = tuple[Hashable, Any, Any]
"""A leaf, or else the key of the value to look up, the bounds to place it among, and the branches."""

MOST_NODES = 50_000
"""A tree keeps no more nodes than this, so that its memory is bounded. Further ones are made anew each time."""
_FINEST = Context(prec=300)
_LOWEST = {"date": date.min, "datetime": datetime.min.replace(tzinfo=UTC)}
_UNKNOWN = object()


def tree_of(table: Table, leaf_for: Callable[[int], Leaf], can_wait: Callable[[str], bool]) -> Compute:
    """Compiles a table. `leaf_for` says what it gives for a mask of matching rules.

    A fact that `can_wait` may be unknown, as long as other facts rule out each rule that tests it.
    """
    root = _Tree(table, leaf_for, can_wait).node(table.every_rule, (1 << len(table.gates)) - 1, 0)

    def walk(values: Values) -> Any:
        key, bounds, branches = root
        while key is not None:
            try:
                value = values[key]
            except (KeyError, MissingFactError):
                key, bounds, branches = branches[_UNKNOWN]
            else:
                key, bounds, branches = branches[value if bounds is None else bisect_right(bounds, value)]
        return branches if bounds is None else bounds(values)

    return walk


def is_looked_up(gate: Gate) -> bool:
    """Whether a node looks up the gate's fact. Otherwise it looks up the gate itself, for the rules that it lets by."""
    return isinstance(gate, Column) and not (gate.fact.ordered and gate.fact.optional)


class _Tree:
    def __init__(self, table: Table, leaf_for: Callable[[int], Leaf], can_wait: Callable[[str], bool]) -> None:
        self._table, self._leaf_for, self._can_wait = table, leaf_for, can_wait
        self._nodes: dict[tuple[int, int, int], _Node] = {}
        self.room = MOST_NODES

    def node(self, mask: int, waiting: int, unknown: int) -> _Node:
        """The node for the rules in `mask`. The other two are masks of gates: those not passed, and those that wait."""
        mask, bit, gate = self._table.step(mask, waiting, unknown)
        key = (mask, waiting, unknown) if gate else (mask, 0, 0)
        if found := self._nodes.get(key):
            return found
        if bit & unknown:
            raise MissingFactError
        found = self._fork(gate, bit, *key) if gate else self._leaf_for(mask)
        self.room -= 1 + mask.bit_length() // 4000
        if self.room > 0:
            self._nodes[key] = found
        return found

    def _fork(self, gate: Gate, bit: int, mask: int, waiting: int, unknown: int) -> _Node:
        def past(accepted: int) -> _Node:
            return self.node(mask & accepted, waiting ^ bit, unknown)

        def without() -> _Node:
            if not (isinstance(gate, Column) and self._can_wait(gate.fact.name)):
                raise MissingFactError
            return self.node(mask, waiting, unknown | bit)

        if not (isinstance(gate, Column) and is_looked_up(gate)):
            return gate, None, _Branches(self, past, without)
        if not gate.fact.ordered:
            return gate.fact.name, None, _Branches(self, lambda value: past(gate.mask(value)), without)
        bounds = sorted(set(self._bounds(gate, mask)))
        lowest = [_LOWEST.get(gate.fact.type, Decimal("-Infinity")), *bounds]
        return gate.fact.name, bounds, _Branches(self, lambda band: past(gate.mask(lowest[band])), without)

    def _bounds(self, column: Column, mask: int) -> Iterator[Any]:
        """Yields each value at which one of these rules starts or stops accepting a column's values."""
        rules = map(self._table.rules.__getitem__, numbers_in(mask & column.tested))
        for test in {test for rule in rules for fact, test, _ in rule.conditions if fact is column.fact}:
            for value in test.constants:
                starts = [(span.low, not span.low_included) for span in test.spans]
                ends = [(span.high, span.high_included) for span in test.spans]
                sides = (False, True) if value in test.values else (after for at, after in starts + ends if at == value)
                yield from (_just_above(value) if after else value for after in sides if value is not None)


def _just_above(value: Any) -> Any:
    if isinstance(value, Decimal):
        return value.next_plus(_FINEST)
    return value + (timedelta(microseconds=1) if isinstance(value, datetime) else timedelta(days=1))


class _Branches(dict[Hashable, _Node]):
    """The nodes below one node. Looking up one that is there already runs no Python code."""

    __slots__ = ("_past", "_tree", "_without")

    def __init__(self, tree: _Tree, past: Callable[[Any], _Node], without: Callable[[], _Node]) -> None:
        self._tree, self._past, self._without = tree, past, without

    def __missing__(self, key: Hashable) -> _Node:
        node = self._without() if key is _UNKNOWN else self._past(key)
        self._tree.room -= 1
        if self._tree.room > 0:
            self[key] = node
        return node
