"""Reduced, ordered decision diagrams over the unknown facts.

Equal sub-diagrams are one object, and a fork whose ways all lead to the same place is removed. So a variable
appears in a diagram exactly when it can change the leaf that is reached, which is what makes `needs` exact.
"""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from operator import attrgetter
from typing import Any, TypeAlias

from engine.facts.fact import Fact
from engine.unknowns.axis import Cell

_FEW_LEAVES = 200
_ORDER = attrgetter("order")


class TooManyBranchesError(Exception):
    """The search passed its budget."""


@dataclass(frozen=True, slots=True, eq=False)
class Variable:
    """An unknown that diagrams fork on, with one way for each cell. A lower `order` lies nearer the root."""

    order: int
    fact: Fact
    cells: Sequence[Cell]
    needs: tuple[str, ...]
    """The facts to ask for."""
    exact: bool = True
    """Whether every cell can occur. Some may not where the variable stands in for an expression."""
    test: str | None = None
    """The text of a test, where the variable is whether the fact passes it. Its cells are then yes and no."""


@dataclass(frozen=True, slots=True, eq=False)
class Leaf:
    value: Any


@dataclass(frozen=True, slots=True, eq=False)
class Fork:
    """A node that leads to one of its ways, according to the cell in which a variable lies."""

    variable: Variable
    starts: tuple[int, ...]
    """The first cell of each run of cells that go the same way."""
    ways: tuple["Diagram", ...]

    def runs(self) -> Iterator[tuple[range, "Diagram"]]:
        stops = (*self.starts[1:], len(self.variable.cells))
        return ((range(a, b), way) for a, b, way in zip(self.starts, stops, self.ways, strict=True))


Diagram: TypeAlias = Leaf | Fork
Path: TypeAlias = tuple[tuple[Variable, Sequence[int]], ...]


class Diagrams:
    """Makes diagrams, within a budget of work."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self.next_order = count().__next__
        self._leaves: dict[Hashable, Leaf] = {}
        self._forks: dict[tuple[Variable, tuple[int, ...], tuple[Diagram, ...]], Diagram] = {}

    def allow(self, work: int) -> None:
        self._budget += work

    def spend(self, work: int) -> None:
        self._budget -= work
        if self._budget < 0:
            raise TooManyBranchesError

    def leaf(self, value: object, key: Hashable = None) -> Leaf:
        """The one leaf for this value. `key` identifies the value in its place, as for one that cannot be hashed."""
        # The type is part of the key because True, 1 and Decimal(1) are equal.
        key = type(value), value if key is None else key
        return self._leaves.get(key) or self._leaves.setdefault(key, Leaf(value))

    def fork(self, variable: Variable, starts: Sequence[int], ways: Sequence[Diagram]) -> Diagram:
        """Makes the reduced, ordered diagram that forks on a variable.

        The ways may fork on any variable, in any order.
        """
        self.spend(len(ways))
        changes = [n for n, way in enumerate(ways) if not n or way is not ways[n - 1]]
        if len(changes) == 1:
            return ways[0]
        key = variable, tuple([starts[n] for n in changes]), tuple([ways[n] for n in changes])
        if key not in self._forks:
            self._forks[key] = self._in_order(Fork(*key))
        return self._forks[key]

    def _in_order(self, fork: Fork) -> Diagram:
        """Rebuilds a fork where needed, so that variables come in order and none comes twice on a path."""
        inner = [way for way in fork.ways if isinstance(way, Fork)]
        top = min([way.variable for way in inner], key=_ORDER, default=None)
        if top is None or top.order > fork.variable.order:
            return fork
        points = {start for way in inner if way.variable is top for start in way.starts}
        if top is fork.variable:
            starts = sorted(points.union(fork.starts))
            return self.fork(top, starts, [follow(follow(fork, top, cell), top, cell) for cell in starts])
        starts = sorted(points)
        ways = [self.fork(fork.variable, fork.starts, [follow(w, top, c) for w in fork.ways]) for c in starts]
        return self.fork(top, starts, ways)

    def bind(self, diagram: Diagram, then: Callable[[Any], Diagram]) -> Diagram:
        """Replaces each leaf with the diagram that `then` makes of its value."""
        if isinstance(diagram, Leaf):
            return then(diagram.value)
        forks, ends = _forks_and_leaves(diagram)
        done: dict[Diagram, Diagram] = {leaf: then(leaf.value) for leaf in ends}
        last = max(fork.variable.order for fork in forks)
        is_out_of_order = any(isinstance(one, Fork) and one.variable.order <= last for one in done.values())
        if is_out_of_order and len(ends) <= _FEW_LEAVES:
            return self._woven(diagram, forks, done)
        for fork in forks:
            done[fork] = self.fork(fork.variable, fork.starts, [done[way] for way in fork.ways])
        return done[diagram]

    def _woven(self, diagram: Diagram, forks: Sequence[Fork], replacements: Mapping[Diagram, Diagram]) -> Diagram:
        """Replaces leaves with diagrams that fork on some of the same variables.

        It walks down all of them at once. Going up from the leaves would sort the variables again at every fork.
        """
        below: dict[Diagram, tuple[Diagram, ...]] = {leaf: (leaf,) for leaf in replacements}
        for fork in forks:
            below[fork] = tuple(dict.fromkeys([leaf for way in fork.ways for leaf in below[way]]))
        done: dict[tuple[Diagram, ...], Diagram] = {}

        def weave(part: Diagram, current: Mapping[Diagram, Diagram]) -> Diagram:
            if isinstance(part, Leaf):
                return current[part]
            key = (part, *[current[leaf] for leaf in below[part]])
            if key not in done:
                self.spend(len(key) // 4)
                top, starts = _top_of([one for one in key if isinstance(one, Fork)])
                ways = []
                for cell in starts:
                    way = follow(part, top, cell)
                    ways.append(weave(way, {leaf: follow(current[leaf], top, cell) for leaf in below[way]}))
                done[key] = self.fork(top, starts, ways)
            return done[key]

        return weave(diagram, replacements)

    def combine(self, first: Diagram, second: Diagram, join: Callable[[Any, Any], Hashable]) -> Diagram:
        """Makes a diagram whose leaves are `join` of the leaves that the same facts reach in two diagrams."""
        return self.paired(first, second, lambda one, other: self.leaf(join(one, other)))

    def paired(self, first: Diagram, second: Diagram, leaf_for: Callable[[Any, Any], Leaf]) -> Diagram:
        """Does what `combine` does. `leaf_for` is called only for two leaves that some facts really reach together."""
        done: dict[tuple[Diagram, Diagram], Diagram] = {}

        def pair(one: Diagram, other: Diagram) -> Diagram:
            if (one, other) not in done:
                if isinstance(one, Leaf) and isinstance(other, Leaf):
                    done[one, other] = leaf_for(one.value, other.value)
                else:
                    top, starts = _top_of([part for part in (one, other) if isinstance(part, Fork)])
                    ways = [pair(follow(one, top, cell), follow(other, top, cell)) for cell in starts]
                    done[one, other] = self.fork(top, starts, ways)
            return done[one, other]

        return pair(first, second)


def _top_of(forks: Sequence[Fork]) -> tuple[Variable, Sequence[int]]:
    """The first variable that any of these fork on, and the cells at which any of them changes its way."""
    if len(forks) == 1:
        return forks[0].variable, forks[0].starts
    top = min([fork.variable for fork in forks], key=_ORDER)
    return top, sorted({start for fork in forks if fork.variable is top for start in fork.starts})


def _forks_and_leaves(diagram: Diagram) -> tuple[list[Fork], list[Leaf]]:
    """The forks of a diagram, each after those below it, and its leaves from the first to the last."""
    forks, ends, seen = list[Fork](), list[Leaf](), set[Diagram]()

    def visit(part: Diagram) -> None:
        seen.add(part)
        if isinstance(part, Leaf):
            ends.append(part)
            return
        for way in part.ways:
            if way not in seen:
                visit(way)
        forks.append(part)

    visit(diagram)
    return forks, ends


def follow(diagram: Diagram, variable: Variable, cell: int) -> Diagram:
    """The way that a diagram takes for this cell of the variable. One whose root does not fork on it is unchanged."""
    if isinstance(diagram, Fork) and diagram.variable is variable:
        return diagram.ways[bisect_right(diagram.starts, cell) - 1]
    return diagram


def parts(diagram: Diagram) -> Iterator[tuple[Diagram, Path]]:
    """Yields each fork and leaf of a diagram once, with the first path that reaches it."""
    seen = {diagram}
    waiting: list[tuple[Diagram, Path]] = [(diagram, ())]
    while waiting:
        part, path = waiting.pop()
        yield part, path
        if isinstance(part, Fork):
            fresh = []
            for cells, way in part.runs():
                if way not in seen:
                    seen.add(way)
                    fresh.append((way, (*path, (part.variable, cells))))
            waiting += reversed(fresh)


def leaves_along(diagram: Diagram, path: Path) -> Iterator[Any]:
    """The leaves that facts which follow the path can reach. The path may come from another diagram."""
    chosen = {variable: set(cells) for variable, cells in path}
    seen, waiting = set(), [diagram]
    while waiting:
        if (part := waiting.pop()) in seen:
            continue
        seen.add(part)
        if isinstance(part, Leaf):
            yield part.value
        else:
            allowed = chosen.get(part.variable)
            waiting += [way for cells, way in part.runs() if allowed is None or not allowed.isdisjoint(cells)][::-1]


def leaves(diagram: Diagram) -> list[Any]:
    return list(leaves_along(diagram, ()))


def variables(diagram: Diagram) -> list[Variable]:
    found = {part.variable for part, _ in parts(diagram) if isinstance(part, Fork)}
    return sorted(found, key=lambda variable: variable.order)


def paths(diagram: Diagram, path: Path = (), *, joined: bool = True) -> Iterator[tuple[Any, Path]]:
    """Yields every path to a leaf, after that leaf's value.

    With `joined`, separate runs of cells that lead to the same place are one path.
    """
    if isinstance(diagram, Leaf):
        yield diagram.value, path
        return
    ways: dict[tuple[Diagram, int], list[int]] = {}
    for cells, way in diagram.runs():
        apart = not joined and diagram.variable.fact.ordered
        ways.setdefault((way, cells.start if apart else 0), []).extend(cells)
    for (way, _), chosen in ways.items():
        yield from paths(way, (*path, (diagram.variable, chosen)), joined=joined)
