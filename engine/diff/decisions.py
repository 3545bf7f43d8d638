"""Finds where two versions of a decision differ, by laying their diagrams over the same unknown facts."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from engine.decisions.decision import Decision
from engine.decisions.rule import Rule
from engine.decisions.table import Table
from engine.diff.likeness import Likeness, goes_by_order, results_of, tests_of
from engine.diff.trial import Example
from engine.proof.witness import examples_along, free_names, free_solver
from engine.unknowns.diagram import Diagram, Leaf, Path, TooManyBranchesError, parts, paths
from engine.unknowns.matching import Matcher
from engine.unknowns.outcome import Outcome, open_parts

MOST_PATHS, PATHS_FOR_A_RULE = 3000, 6
_NOT_SEARCHABLE = (TooManyBranchesError, RecursionError, LookupError, TypeError)
"""The errors that end a search of the diagrams. The last two arise when the rulebooks declare a fact differently."""


class Search:
    """Searches the old and the new version of some decisions for the facts on which they may differ."""

    def __init__(self, likeness: Likeness, one: Sequence[Decision], other: Sequence[Decision]) -> None:
        old, new = likeness.old.logic, likeness.new.logic
        self._likeness = likeness
        self._before = free_solver(old, one)
        self._after = free_solver(new, other)
        self._after.share_with(self._before)
        self._sampler = free_solver(
            replace(new, facts={**old.facts, **new.facts}, gathers={**old.gathers, **new.gathers}), other
        )
        self._sampler.share_with(self._after)
        reads = (free_names(logic, (n for d in roots for n in d.reads)) for logic, roots in ((new, other), (old, one)))
        self.names = list(dict.fromkeys(name for names in reads for name in names))
        self.is_whole = True
        """Whether every case was searched. It is False where the diagrams grew too large, and samples were tried."""

    def examples(self, path: Path = ()) -> Iterator[Example]:
        """Yields facts that follow a path through the diagrams, the plainest first."""
        return examples_along(self._sampler, self.names, path)

    def regions(self, one: Decision, other: Decision) -> list[Path]:
        """Finds the paths on which two versions of a decision may differ. An example still has to show that they do."""
        can_compare_by_rule = (
            isinstance(one, Table) and isinstance(other, Table) and one.hit is other.hit and not goes_by_order(one)
        )
        if not can_compare_by_rule:
            with suppress(*_NOT_SEARCHABLE):
                return self._by_outcome(one, other)
            self.is_whole = False
        with suppress(*_NOT_SEARCHABLE):
            if isinstance(one, Table) and isinstance(other, Table):
                return list(islice(self._by_rule(one, other), MOST_PATHS))
        self.is_whole = False
        return []

    def everywhere(self, decision: Decision) -> list[Path]:
        """Finds a path to each outcome of the new version, or to each rule if several rules can fire."""
        with suppress(*_NOT_SEARCHABLE):
            if isinstance(decision, Table) and not decision.hit.single:
                each = (Matcher(self._after, decision).match(1 << n) for n in range(len(decision.rules)))
                return [path for matches in islice(each, MOST_PATHS) for _, path in _leaves(matches)]
            return [path for _, path in islice(_leaves(self._after.outcomes(decision)), MOST_PATHS)]
        return []

    def _by_outcome(self, one: Decision, other: Decision) -> list[Path]:
        """Finds the paths on which the two decisions reach different outcomes."""

        def pair(before: Outcome, after: Outcome) -> Hashable:
            # The same formula may come to another amount, where something that it reads has changed.
            is_same = before.meaning == after.meaning and not any(open_parts(after.outputs))
            return None if is_same else (before.meaning, before.rules, after.meaning, after.rules)

        after = self._after.outcomes(other)
        both = self._after.diagrams.combine(self._before.outcomes(one), after, pair)
        return [path for found, path in islice(_leaves(both), MOST_PATHS) if found]

    def _by_rule(self, one: Table, other: Table) -> Iterator[Path]:
        """Finds paths by comparing each changed rule with its counterpart.

        The outcomes of a `collect` table double with each rule, so they can be too many to compare, while one rule's
        tests stay few.
        """
        diagrams, nowhere = self._after.diagrams, self._after.diagrams.leaf(0)
        before, after = Matcher(self._before, one), Matcher(self._after, other)
        for was, now in self._pairs(one, other):
            second = nowhere if now is None else after.match(1 << now)
            first = nowhere if was is None else before.match(1 << was)
            both = diagrams.combine(first, second, lambda a, b: (a != 0, b != 0))
            for wanted in ((True, False), (False, True), (True, True)):
                ways = (path for found, path in islice(paths(both), MOST_PATHS) if found == wanted)
                yield from islice(ways, PATHS_FOR_A_RULE)
        old_fallback, new_fallback = (table.otherwise and results_of(table.otherwise) for table in (one, other))
        if old_fallback != new_fallback or (other.otherwise and self._reads_a_change(other.otherwise)):
            yield from (path for mask, path in _leaves(self._after.matches(other)) if mask == 0)

    def _pairs(self, one: Table, other: Table) -> Iterator[tuple[int | None, int | None]]:
        """Yields the old and the new number of each rule that may act differently. None stands for no such rule."""
        waiting: dict[Hashable, list[int]] = {}
        for number, rule in enumerate(one.rules):
            waiting.setdefault((tests_of(rule), results_of(rule)), []).append(number)
        changed = []
        for number, rule in enumerate(other.rules):
            if not (same := waiting.get((tests_of(rule), results_of(rule)))):
                changed.append(number)
            elif self._reads_a_change(rule):
                yield same.pop(), number
            else:
                same.pop()
        left = {one.rules[number].id: number for numbers in waiting.values() for number in numbers}
        yield from ((left.pop(other.rules[number].id, None), number) for number in changed)
        yield from ((number, None) for number in left.values())

    def _reads_a_change(self, rule: Rule) -> bool:
        """Whether the rule reads a fact that is defined differently, or counts business days that have changed."""
        counts_days = any("business" in formula.text for formula in rule.formulas)
        moves_days = counts_days and self._likeness.old.settings.holidays != self._likeness.new.settings.holidays
        return moves_days or any(map(self._likeness.differs, rule.reads()))


def _leaves(diagram: Diagram) -> Iterator[tuple[object, Path]]:
    return ((part.value, path) for part, path in parts(diagram) if isinstance(part, Leaf))
