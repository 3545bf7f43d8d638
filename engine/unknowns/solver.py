"""Works out a decision for every value that the missing facts could take, as a diagram."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Any

from engine.decisions.calculation import Calculation
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError
from engine.decisions.rule import Condition
from engine.decisions.table import Table
from engine.evaluation.evaluator import Evaluation, is_asked_itself, output_of
from engine.facts.fact import Fact
from engine.facts.places import Place
from engine.facts.values import AS_OF, Value
from engine.unknowns.across import AcrossItems, needs_in
from engine.unknowns.axis import Cell, cells_of, is_finite
from engine.unknowns.branch import BranchScope, StillOpenError, every_branch
from engine.unknowns.cuts import constant_cuts, cuts_in_case, guarded_conditions
from engine.unknowns.diagram import Diagram, Diagrams, Leaf, Variable
from engine.unknowns.lists import UnknownList
from engine.unknowns.matching import Matcher
from engine.unknowns.outcome import Open, Outcome, frozen, open_parts
from engine.unknowns.search import Search
from engine.unknowns.steps import step_by_step


class Solver:
    """Builds the diagrams of some decisions, the `roots`, over the facts that a case leaves unknown.

    With `free`, nothing is derived, assumed or dated today: a caller could give any fact and any date. A
    `for_each` decision is then solved for one item, whose fields are unknown facts like any other. In a real case, each
    item has a solver of its own, which `at` gives.
    """

    def __init__(self, evaluation: Evaluation, roots: Sequence[Decision], budget: int, *, free: bool = False):
        self.evaluation, self.logic, self.free = evaluation, evaluation.logic, free
        self.diagrams = Diagrams(budget)
        self.cuts = constant_cuts(self.logic, roots) if free else cuts_in_case(evaluation, roots)
        self.guarded = guarded_conditions(self.logic, roots)
        self.items: dict[Place, Solver] = {(): self}
        self._variables: dict[Hashable, Diagram] = {}
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.decided: dict[Decision, Diagram] = {}
        self.totals: dict[str, tuple[Iterator[Search], dict[Place, Diagram]]] = {}
        """For each `so_far` over the items below, those that are not yet added, and the sum before each that is."""
        self._across = AcrossItems(self)
        self._missing: dict[str, list[str]] = {}
        self._values: dict[str, Diagram] = {}
        self._samples: dict[str, Diagram] = {}
        self._matches: dict[Decision, Diagram] = {}
        self._lists: dict[str, UnknownList] = {}

    def at(self, place: Place) -> "Solver":
        """The solver for one item. It shares the variables and the budget of this one."""
        if place not in self.items:
            item = self.items[place] = copy(self)
            item.evaluation = self.evaluation.at(place)
            item._start_afresh()
        return self.items[place]

    def _owner(self, name: str) -> "Solver":
        """The solver for just the items that a name varies with."""
        if not self.evaluation.place or name in self.evaluation.facts:
            return self
        return self.at(self.evaluation.owner(self.logic.varies_with[name]).place)

    def share_with(self, other: "Solver") -> None:
        """Makes this one fork on the same variables and cells as a solver of another rulebook."""
        for name in {*self.cuts, *other.cuts}:
            other.cuts[name] = self.cuts.get(name, set()) | other.cuts.get(name, set())
        other.guarded += [condition for condition in self.guarded if condition not in other.guarded]
        self.diagrams, self.cuts, self.guarded = other.diagrams, other.cuts, other.guarded
        self._variables, self._lists = other._variables, other._lists

    def leaf(self, value: object) -> Leaf:
        key = (value.meaning, value.rules) if isinstance(value, Outcome) else frozen(value)
        return self.diagrams.leaf(value, key)

    def matches(self, decision: Decision) -> Diagram:
        """The diagram of which rules of a table match. Leaves are masks of rules, or the `Outcome` of a failure."""
        assert isinstance(decision, Table)
        if decision not in self._matches:
            self._matches[decision] = Matcher(self, decision).match(decision.every_rule)
        return self._matches[decision]

    def outcomes(self, decision: Decision) -> Diagram:
        """The diagram of what a decision gives. Each leaf is an `Outcome`."""

        def conclude(branch: BranchScope) -> Diagram:
            try:
                return self.leaf(Outcome("decided", *decision.conclude(branch)))
            except StillOpenError as stop:
                return self.leaf(Outcome("needs_facts", outputs=stop.open))

        if self.evaluation.place:
            owner = self.at(self.evaluation.owner(self.logic.dimensions_of(decision)).place)
            if owner is not self:
                return owner.outcomes(decision)
            with suppress(MissingFactError, NoOutputsError):  # Most items of a long list lack nothing.
                return self.leaf(Outcome("decided", *self.evaluation.conclusion(decision)))
        if decision not in self.decided:
            is_whole = decision.heading.each and not (self.free or self.evaluation.place)
            if is_whole:
                self.decided[decision] = self._across.outcomes(decision)
            elif isinstance(decision, Calculation):
                self.decided[decision] = step_by_step(self, decision)
            else:
                self.decided[decision] = every_branch(self, conclude, {})
        return self.decided[decision]

    def value(self, name: str) -> Diagram:
        """The diagram of a name's value. Leaves are actual values, `Open` ones, or the `Outcome` of a failure."""
        if name not in self._values:
            owner = self._owner(name)
            self._values[name] = self._value(name) if owner is self else owner.value(name)
        return self._values[name]

    def samples(self, name: str) -> Diagram:
        """The diagram of a name's value, with each `Open` value split into cells.

        Their leaves are the cells' samples.
        """
        if name not in self._samples:
            owner = self._owner(name)
            self._samples[name] = self._split_values(name) if owner is self else owner.samples(name)
        return self._samples[name]

    def _split_values(self, name: str) -> Diagram:
        if name in self.logic.gathers and not self.free:
            return self._across.gathered(name, as_samples=True)
        return self.diagrams.bind(
            self.value(name),
            lambda value: self._split(name, value) if any(open_parts(value)) else self.leaf(value),
        )

    def separates(self, name: str, constant: Value) -> bool:
        """Whether all values in a cell of this fact lie on the same side of the constant."""
        return is_finite(self.logic.facts[name]) or constant in self.cuts.get(name, ())

    def truth(self, condition: Condition) -> Diagram:
        """The diagram of whether a condition holds. Leaves are True, False, or the `Outcome` of a failure."""
        fact, test, _ = condition
        if fact.many and not fact.structured and not test.expressions and self._is_simply_unknown(fact.name):
            return self._owner(fact.name)._list(fact).truth(test)
        if fact.name in self.logic.gathers and not (self.free or test.expressions or test.passes(()) != test.negated):
            return self._owner(fact.name)._across.truth(fact.name, test)

        def passes(branch: BranchScope) -> Diagram:
            try:
                return self.leaf(branch.passes(condition))
            except StillOpenError:
                return self.undecided(condition, self.missing(condition.reads))

        return every_branch(self, passes, {})

    def undecided(self, condition: Condition, needs: tuple[str, ...]) -> Diagram:
        """The diagram that forks on whether a condition holds, where no cells of a fact can tell."""
        fact, cells, text = self._placed(condition.fact), (Cell(True), Cell(False)), str(condition.test)
        return self._variable(condition, lambda order: Variable(order, fact, cells, needs, exact=False, test=text))

    def _is_simply_unknown(self, name: str) -> bool:
        return self.value(name) is self.leaf(self._owner(name)._open(name))

    def _open(self, name: str) -> Open:
        placed = self.evaluation.placed(name)
        return Open(placed, (placed,))

    def _placed(self, fact: Fact) -> Fact:
        placed = self.evaluation.placed(fact.name)
        return fact if placed == fact.name else replace(fact, name=placed)

    def _list(self, fact: Fact) -> UnknownList:
        if fact.name not in self._lists:
            tests = dict.fromkeys(c.test for c in self.guarded if c.fact.name == fact.name and not c.test.expressions)
            self._lists[fact.name] = UnknownList(self._placed(fact), tests, self.diagrams)
        return self._lists[fact.name]

    def missing(self, names: Iterable[str]) -> tuple[str, ...]:
        """The facts to ask for so that these names have values."""
        found = [need for name in names if self.free or name != AS_OF for need in self._owner(name)._needs_of(name)]
        self.diagrams.spend(len(found) // 10)
        return tuple(dict.fromkeys(found))

    def _needs_of(self, name: str) -> Sequence[str]:
        if name not in self._missing:
            self._missing[name] = needs_in(self.value(name))
        return self._missing[name]

    def _value(self, name: str) -> Diagram:
        if link := self.logic.links.get(name):
            return self.diagrams.bind(self.outcomes(link.decision), lambda o: self._output(o, link.output))
        if self.free and name not in self.evaluation.case.facts and name not in self.logic.unnamed:
            return self._unknown(name)
        try:
            if not self.free or name in self.evaluation.case.facts:
                return self.leaf(self.evaluation.value(name))
        except NoOutputsError as failure:
            return self.leaf(Outcome.of_failure(failure))
        except MissingFactError as missing:
            if name in self.logic.patterns and self.evaluation.placed(name) not in missing.facts:
                return self.leaf(Open(name, self.missing(self.logic.patterns[name].reads)))
        if name in self.logic.gathers:
            return self._across.gathered(name, as_samples=False)
        if name in self.logic.running_totals:
            return self._across.so_far(name)
        return self._derived(name) if name in self.logic.derivations else self._unknown(name)

    def _output(self, outcome: Outcome, name: str) -> Diagram:
        if outcome.status == "decided":
            return self.leaf(output_of(outcome.outputs, name))
        return self.leaf(outcome.outputs if outcome.status == "needs_facts" else outcome._replace(rules=()))

    def _derived(self, name: str) -> Diagram:
        fact, derivation = self.logic.facts[name], self.logic.derivations[name]

        def derive(branch: BranchScope) -> Diagram:
            value = branch.value(derivation, fact, fact.location)
            is_asked = isinstance(value, Open) and is_asked_itself(self.evaluation.placed(name), fact, value.needs)
            return self._unknown(name) if is_asked else self.leaf(value)

        return every_branch(self, derive, {})

    def _unknown(self, name: str) -> Diagram:
        unknown = self._open(name)
        return self._split(name, unknown) if is_finite(self.logic.facts[name]) else self.leaf(unknown)

    def _split(self, name: str, value: Any) -> Diagram:
        """Forks an `Open` value on the cells of its fact. A list or an untyped fact has no cells, and stays open."""
        fact = self.logic.facts[name]
        cuts = self.cuts.get(name, ())
        # A DMN input that is left out is null, but a table need not cover null unless it tests for it.
        nullable = fact.optional and not (self.free and fact.null_if_absent and None not in cuts)
        cells = [] if fact.many else cells_of(fact, cuts, nullable=nullable)
        if not cells:
            return self.leaf(value)
        needs = StillOpenError(*open_parts(value)).open.needs
        exact = value == self._open(name) and not self.logic.is_worked_out(name)
        key = name, frozen(value)
        return self._variable(key, lambda order: Variable(order, self._placed(fact), cells, needs, exact))

    def _variable(self, key: Hashable, make: Callable[[int], Variable]) -> Diagram:
        """The diagram that forks on one variable, which is made the first time that its key is asked for."""
        key = key, self.evaluation.place
        if key not in self._variables:
            variable = make(self.diagrams.next_order())
            ways = [self.leaf(cell.sample) for cell in variable.cells]
            self._variables[key] = self.diagrams.fork(variable, range(len(ways)), ways)
        return self._variables[key]
