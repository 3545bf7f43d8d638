"""Joins the diagrams of a list's items into one for the whole list.

Every combination of the items' outcomes is kept while there are few. Past that, each undecided item becomes an `Open`
value that needs just the facts which change that item, so the work grows with the length of the list and no faster.
"""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import cache, partial
from typing import Any

from engine.decisions.decision import Decision, MissingFactError, NoOutputsError
from engine.decisions.rule import Condition
from engine.evaluation.evaluator import entry_of
from engine.evaluation.totals import flattened, total_of
from engine.facts.places import plain_name
from engine.language.unary import UnaryTest
from engine.unknowns.diagram import Diagram, Fork, Leaf, follow, leaves, variables
from engine.unknowns.outcome import Open, Outcome, open_parts
from engine.unknowns.search import Search

MOST_COMBINATIONS = 64

_Join = Callable[[Sequence[Any]], object]


class _TooManyCombinationsError(Exception):
    pass


def needs_in(diagram: Diagram) -> list[str]:
    """The missing facts that choose among a diagram's leaves, and those that the leaves are computed from."""
    needs = [name for variable in variables(diagram) for name in variable.needs]
    return needs + [name for part in open_parts(tuple(leaves(diagram))) for name in part.needs]


def _open(text: str, parts: Sequence[Diagram]) -> Open:
    """A value that could depend on anything that these diagrams do."""
    return Open(text, tuple(dict.fromkeys(name for part in parts for name in needs_in(part))))


def _is_failure(value: object) -> bool:
    return isinstance(value, Outcome) and value.is_failure


class AcrossItems:
    """Makes the diagrams that one solver needs of the items below it."""

    def __init__(self, solver: Search) -> None:
        self._solver = solver

    def outcomes(self, decision: Decision) -> Diagram:
        """The diagram of a `for_each` decision's whole list of outputs."""
        items = self._items(decision.heading.each)
        if not isinstance(items, list):
            return self._solver.leaf(items if isinstance(items, Outcome) else Outcome("needs_facts", outputs=items))
        parts = [self._by_meaning(item.outcomes(decision)) for item in items]
        still_open = cache(lambda: _open(decision.name, parts))

        def join(outcomes: Sequence[Outcome | Open]) -> Outcome:
            decided = [one for one in outcomes if isinstance(one, Outcome) and one.status == "decided"]
            if len(decided) < len(outcomes):
                return Outcome("needs_facts", outputs=still_open())
            rules = tuple(dict.fromkeys(rule for one in decided for rule in one.rules))
            return Outcome("decided", rules, tuple(entry_of(decision, one.outputs) for one in decided))

        return self._together(parts, join, decision.name)

    def _by_meaning(self, outcomes: Diagram) -> Diagram:
        """Merges the outcomes of one item that differ only in the rules that fired."""
        first: dict[object, Outcome] = {}
        return self._solver.diagrams.bind(outcomes, lambda one: self._solver.leaf(first.setdefault(one.meaning, one)))

    def gathered(self, name: str, *, as_samples: bool) -> Diagram:
        """The diagram of a list of every item's field or output."""
        source, over, gives_items, _ = self._solver.logic.gathers[name]
        items = self._items(over)
        if not isinstance(items, list):
            return self._solver.leaf(items)
        if gives_items:
            return self._solver.leaf(self._solver.evaluation.value(name))
        parts = [item.samples(source) if as_samples else item.value(source) for item in items]
        return self._together(parts, flattened, plain_name(source))

    def truth(self, name: str, test: UnaryTest) -> Diagram:
        """The diagram of whether a list of every item's value passes a test, which one item is enough to settle."""
        solver, (source, over, *_) = self._solver, self._solver.logic.gathers[name]
        each_passes = Condition(solver.logic.facts[source], UnaryTest(test.values, test.spans))
        items = self._items(over)
        if isinstance(items, Outcome):
            return solver.leaf(items)
        if isinstance(items, Open):
            truths = [solver.undecided(each_passes, items.needs)]
        else:
            truths = [item.truth(each_passes) for item in items]
        # A failed item fails the list even where another passes. The diagram is built from its last variable up.
        found: Diagram = solver.leaf(False)
        for truth in reversed(truths):
            found = solver.diagrams.bind(truth, lambda passes, rest=found: self._or(passes, rest))  # type: ignore[misc]
        return solver.diagrams.bind(found, lambda one: solver.leaf(one if _is_failure(one) else one != test.negated))

    def _or(self, passes: bool | Outcome, rest: Diagram) -> Diagram:
        solver = self._solver
        if passes is True:
            return solver.diagrams.bind(rest, lambda other: solver.leaf(other if _is_failure(other) else True))
        return rest if passes is False else solver.leaf(passes)

    def so_far(self, name: str) -> Diagram:
        """The diagram of a value's sum over the items before this one."""
        solver, (source, over, _, by) = self._solver, self._solver.logic.running_totals[name]
        owner, text = solver.evaluation.outside(over), f"so_far({plain_name(source)})"
        if by:
            places = [item.place for item in owner.each(over)]
            earlier = list(map(solver.at, places[: places.index(solver.evaluation.place)]))
            return self._among_alike(earlier, source, by, text)
        known = solver.at(owner.place).totals
        if name not in known:
            first, *others = (solver.at(item.place) for item in owner.each(over))
            known[name] = iter(others), {first.evaluation.place: solver.leaf(Decimal(0))}
        later, totals = known[name]

        def add(parts: Sequence[Diagram], values: Sequence[Any]) -> object:
            return _open(text, parts) if any(open_parts(tuple(values))) else total_of(values)

        while solver.evaluation.place not in totals:
            last = next(reversed(totals))
            parts = [totals[last], solver.at(last).value(source)]
            running = self._together(parts, partial(add, parts), text)
            totals[next(later).evaluation.place] = running
        return totals[solver.evaluation.place]

    def _among_alike(self, earlier: Sequence[Search], source: str, by: str, text: str) -> Diagram:
        """The diagram of a value's sum over those earlier items that have this item's value of `by`."""
        parts = [self._solver.value(by), *(item.value(name) for item in earlier for name in (by, source))]

        def add(values: Sequence[Any]) -> object:
            own, keys, amounts = values[0], values[1::2], values[2::2]
            alike = tuple(amount for key, amount in zip(keys, amounts, strict=True) if key == own)
            return _open(text, parts) if any(open_parts((own, *keys, alike))) else total_of(alike)

        return self._together(parts, add, text)

    def _items(self, over: Sequence[str]) -> list[Search] | Open | Outcome:
        """The solver of each item. If a list itself is unknown or cannot be worked out, it says why instead."""
        found = [self._solver]
        for name in over:
            try:
                found = [one.at(item.place) for one in found for item in one.evaluation.each([name])]
            except NoOutputsError as failure:
                return Outcome.of_failure(failure)
            except MissingFactError as stop:
                needs = dict.fromkeys(need for one in found for need in one.missing([name]))
                return Open(plain_name(name), tuple(needs or stop.facts))
        self._solver.diagrams.spend(len(found))
        return found

    def _together(self, parts: Sequence[Diagram], join: _Join, text: str) -> Diagram:
        """Makes the diagram whose leaves `join` the leaves of the parts. The first part to fail is the whole leaf."""
        try:
            return self._combined(parts, join, iter(range(MOST_COMBINATIONS)))
        except _TooManyCombinationsError:
            return self._combined([self._settled(part, text) for part in parts], join, iter([0]))

    def _combined(self, parts: Sequence[Diagram], join: _Join, allowed: Iterator[int]) -> Diagram:
        solver, forks = self._solver, []
        for part in parts:
            if isinstance(part, Fork):
                forks.append(part)
            elif _is_failure(part.value):
                if not forks:
                    return part
                break
        solver.diagrams.spend(len(parts) // 10)
        if len({fork.variable for fork in forks}) > MOST_COMBINATIONS or (not forks and next(allowed, None) is None):
            raise _TooManyCombinationsError
        if not forks:
            return solver.leaf(join([part.value for part in parts if isinstance(part, Leaf)]))
        top = min((fork.variable for fork in forks), key=lambda variable: variable.order)
        starts = sorted({start for fork in forks if fork.variable is top for start in fork.starts})
        ways = [self._combined([follow(part, top, cell) for part in parts], join, allowed) for cell in starts]
        return solver.diagrams.fork(top, starts, ways)

    def _settled(self, part: Diagram, text: str) -> Diagram:
        if isinstance(part, Leaf):
            return part
        return self._solver.leaf(_open(text, [part]))
