"""Works out a decision for every value that the missing facts could take, as a diagram."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from engine.decisions.decision import Decision, MissingFactError, NoOutputsError
from engine.decisions.rule import Condition
from engine.decisions.table import Table
from engine.evaluation.evaluator import Evaluation, output_of
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value
from engine.unknowns.axis import Cell, cells_of, is_finite
from engine.unknowns.branch import BranchScope, StillOpenError, every_branch
from engine.unknowns.cuts import constant_cuts, cuts_in_case, guarded_conditions
from engine.unknowns.diagram import Diagram, Diagrams, Leaf, Variable, leaves, variables
from engine.unknowns.lists import UnknownList
from engine.unknowns.matching import Matcher
from engine.unknowns.outcome import Open, Outcome, frozen, open_parts


class Solver:
    """Builds the diagrams of some decisions, the `roots`, over the facts that a case leaves unknown.

    With `free`, nothing is derived, assumed or dated today: a caller could give any fact and any date.
    """

    def __init__(self, evaluation: Evaluation, roots: Sequence[Decision], budget: int, *, free: bool = False):
        self.evaluation, self.logic, self.free = evaluation, evaluation.logic, free
        self.diagrams = Diagrams(budget)
        self.cuts = constant_cuts(self.logic, roots) if free else cuts_in_case(evaluation, roots)
        self.guarded = guarded_conditions(self.logic, roots)
        self.decided: dict[Decision, Diagram] = {}
        self._variables: dict[Hashable, Diagram] = {}
        self._values: dict[str, Diagram] = {}
        self._samples: dict[str, Diagram] = {}
        self._matches: dict[Decision, Diagram] = {}
        self._lists: dict[str, UnknownList] = {}

    def share_with(self, other: "Solver") -> None:
        """Makes this one fork on the same variables and cells as a solver of another rulebook."""
        for name in {*self.cuts, *other.cuts}:
            other.cuts[name] = self.cuts.get(name, set()) | other.cuts.get(name, set())
        self.diagrams, self.cuts, self._variables = other.diagrams, other.cuts, other._variables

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

        if decision not in self.decided:
            self.decided[decision] = every_branch(self, conclude, {})
        return self.decided[decision]

    def value(self, name: str) -> Diagram:
        """The diagram of a name's value. Leaves are actual values, `Open` ones, or the `Outcome` of a failure."""
        if name not in self._values:
            self._values[name] = self._value(name)
        return self._values[name]

    def samples(self, name: str) -> Diagram:
        """The diagram of a name's value, with each `Open` value split into cells.

        Their leaves are the cells' samples.
        """
        if name not in self._samples:
            self._samples[name] = self.diagrams.bind(
                self.value(name),
                lambda value: self._split(name, value) if any(open_parts(value)) else self.leaf(value),
            )
        return self._samples[name]

    def separates(self, name: str, constant: Value) -> bool:
        """Whether all values in a cell of this fact lie on the same side of the constant."""
        return is_finite(self.logic.facts[name]) or constant in self.cuts.get(name, ())

    def truth(self, condition: Condition) -> Diagram:
        """The diagram of whether a condition holds. Leaves are True, False, or the `Outcome` of a failure."""
        fact, test, _ = condition
        if fact.many and fact.type != "any" and not test.expressions and self._is_simply_unknown(fact.name):
            return self._list(fact).truth(test)

        def passes(branch: BranchScope) -> Diagram:
            try:
                return self.leaf(branch.passes(condition))
            except StillOpenError:
                cells = (Cell(True), Cell(False))
                needs = self.missing(condition.reads)
                return self._variable(
                    condition, lambda order: Variable(order, fact, cells, needs, exact=False, test=str(test))
                )

        return every_branch(self, passes, {})

    def _is_simply_unknown(self, name: str) -> bool:
        return self.value(name) is self.leaf(Open(name, (name,)))

    def _list(self, fact: Fact) -> UnknownList:
        if fact.name not in self._lists:
            tests = dict.fromkeys(c.test for c in self.guarded if c.fact.name == fact.name and not c.test.expressions)
            self._lists[fact.name] = UnknownList(fact, tests, self.diagrams)
        return self._lists[fact.name]

    def missing(self, names: Iterable[str]) -> tuple[str, ...]:
        """The facts to ask for so that these names have values."""
        needs: list[str] = []
        for diagram in (self.value(name) for name in names if self.free or name != AS_OF):
            needs += [name for variable in variables(diagram) for name in variable.needs]
            needs += [name for part in open_parts(tuple(leaves(diagram))) for name in part.needs]
        return tuple(dict.fromkeys(needs))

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
            if name in self.logic.patterns and name not in missing.facts:
                return self.leaf(Open(name, self.missing(self.logic.patterns[name].reads)))
        return self._derived(name) if name in self.logic.derivations else self._unknown(name)

    def _output(self, outcome: Outcome, name: str) -> Diagram:
        if outcome.status == "decided":
            return self.leaf(output_of(outcome.outputs, name))
        return self.leaf(outcome.outputs if outcome.status == "needs_facts" else outcome._replace(rules=()))

    def _derived(self, name: str) -> Diagram:
        fact, derivation = self.logic.facts[name], self.logic.derivations[name]

        def derive(branch: BranchScope) -> Diagram:
            value = branch.value(derivation, fact, fact.location)
            return self._unknown(name) if isinstance(value, Open) and fact.ask else self.leaf(value)

        return every_branch(self, derive, {})

    def _unknown(self, name: str) -> Diagram:
        unknown = Open(name, (name,))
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
        exact = value == Open(name, (name,))
        return self._variable((name, frozen(value)), lambda order: Variable(order, fact, cells, needs, exact))

    def _variable(self, key: Hashable, make: Callable[[int], Variable]) -> Diagram:
        """The diagram that forks on one variable, which is made the first time that its key is asked for."""
        if key not in self._variables:
            variable = make(self.diagrams.next_order())
            ways = [self.leaf(cell.sample) for cell in variable.cells]
            self._variables[key] = self.diagrams.fork(variable, range(len(ways)), ways)
        return self._variables[key]
