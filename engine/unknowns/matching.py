"""Finds which rules of a table match, for every value of the facts that are missing."""

from collections.abc import Hashable, Mapping, Sequence

from engine.decisions.index import Column, numbers_in
from engine.decisions.table import Gate, Table
from engine.evaluation.evaluator import narrow
from engine.facts.values import AS_OF, Value
from engine.unknowns.diagram import Diagram, Fork, Leaf
from engine.unknowns.outcome import Outcome
from engine.unknowns.search import Search

_MANY_CELLS = 64


class Matcher:
    def __init__(self, solver: Search, table: Table) -> None:
        self._solver, self._table = solver, table
        self._done: dict[Hashable, Diagram] = {}
        self._truths: dict[Gate, Diagram] = {}
        self._edges: dict[Column, dict[int, list[int]]] = {}
        self._nothing = solver.diagrams.leaf(0)

    def match(self, among: int) -> Diagram:
        """Makes the diagram whose leaves are the masks of the matching rules, out of those in the mask `among`."""
        mask, waiting = narrow(
            self._table, self._solver.evaluation.case.facts if self._solver.free else self._solver.evaluation.facts
        )
        return self._explore(mask & among, waiting, {})

    def _explore(self, mask: int, waiting: Sequence[Gate], failed: Mapping[Gate, Outcome]) -> Diagram:
        """Makes the diagram for the rules in `mask`, given the gates not yet tried and those that ended in an error."""
        if not mask:
            return self._nothing
        mask = self._table.standing(mask, waiting)
        if not (waiting := tuple(gate for gate in waiting if gate.tested & mask)):
            return self._solver.diagrams.leaf(mask)
        key = mask, waiting, frozenset(failed.items())
        if key not in self._done:
            self._done[key] = self._open_next_gate(mask, waiting, failed)
        return self._done[key]

    def _open_next_gate(self, mask: int, waiting: Sequence[Gate], failed: Mapping[Gate, Outcome]) -> Diagram:
        """Forks on the outcome of the next gate, and explores the other gates in each branch."""
        solver = self._solver
        # Plain facts cost nothing to work out, so they go in the order that keeps the diagram small.
        plain = (gate for gate in waiting if isinstance(gate, Column) and self._is_plain(gate))
        gate = next(plain, None) or self._table.next_gate(mask, waiting, failed)
        if gate in failed:
            return solver.leaf(failed[gate])
        rest = [other for other in waiting if other is not gate]

        def onward(value: Value | Outcome) -> Diagram:
            if isinstance(value, Outcome):
                return self._explore(mask, waiting, {**failed, gate: value})
            if isinstance(gate, Column):
                return self._explore(mask & gate.mask(value), rest, failed)
            return self._explore(mask if value else mask & ~gate.tested, rest, failed)

        if not isinstance(gate, Column):
            if gate not in self._truths:
                self._truths[gate] = solver.truth(gate.condition)
            return solver.diagrams.bind(self._truths[gate], onward)
        values = solver.samples(gate.fact.name)
        if isinstance(values, Fork) and len(values.ways) > _MANY_CELLS and self._is_plain(gate):
            edges = self._edges_by_rule(gate, values)
            starts = sorted({0}.union(*(edges.get(number, ()) for number in numbers_in(mask))))
            cells = values.variable.cells
            return solver.diagrams.fork(values.variable, starts, [onward(cells[n].sample) for n in starts])
        return solver.diagrams.bind(values, onward)

    def _is_plain(self, column: Column) -> bool:
        """Whether a column's fact is simply given or missing, with nothing to derive, chain or assume."""
        name, solver = column.fact.name, self._solver
        if solver.free:
            return not solver.logic.is_worked_out(name)
        return (
            name not in self._table.computed
            and not (column.fact.assume or column.fact.null_if_absent)
            and name != AS_OF
        )

    def _edges_by_rule(self, column: Column, values: Fork) -> dict[int, list[int]]:
        """For each rule, the cells at which it starts or stops accepting.

        A fork for a few rules then need not visit every cell.
        """
        if column not in self._edges:
            edges = self._edges[column] = {}
            before = None
            for cell, way in zip(values.starts, values.ways, strict=True):
                assert isinstance(way, Leaf)
                accepted = column.mask(way.value)
                for number in numbers_in(0 if before is None else accepted ^ before):
                    edges.setdefault(number, []).append(cell)
                before = accepted
        return self._edges[column]
