"""Runs ordinary evaluation code down one branch of the unknowns, stopping wherever it must fork."""

from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, cast

from engine.decisions.decision import Conclusion, Decision, NoOutputsError
from engine.decisions.rule import Condition, Rule
from engine.decisions.ruling import Outputs
from engine.evaluation.evaluator import compute, passes
from engine.facts.fact import Fact
from engine.facts.places import At
from engine.facts.values import Value
from engine.language.errors import ExpressionError, UnknownValueError
from engine.language.expression import Expression
from engine.language.running import Lookup
from engine.unknowns.diagram import Diagram, Leaf
from engine.unknowns.outcome import Open, Outcome, open_parts
from engine.unknowns.samples import values_to_try
from engine.unknowns.search import Search


class ForkHereError(Exception):
    """Evaluation needs a value that depends on an unknown fact, and must be run again for each leaf of `diagram`."""

    def __init__(self, diagram: Diagram) -> None:
        self.diagram = diagram


class StillOpenError(UnknownValueError):
    """Evaluation needs an actual value, and has only one that is computed from missing facts."""

    def __init__(self, *parts: Open) -> None:
        needs = dict.fromkeys(name for part in parts for name in part.needs)
        self.open = Open(", ".join(part.text for part in parts), tuple(needs))


class BranchScope:
    """A `Scope` in which some diagrams have been followed to a leaf."""

    def __init__(self, solver: Search, reached: Mapping[Hashable, Any]) -> None:
        self._solver, self._reached = solver, reached

    def _leaf(self, diagram: Diagram) -> Any:
        """The leaf that this branch reaches in a diagram. It forks the evaluation if none has been chosen yet."""
        if not isinstance(diagram, Leaf) and diagram not in self._reached:
            raise ForkHereError(diagram)
        value = diagram.value if isinstance(diagram, Leaf) else self._reached[diagram]
        if isinstance(value, Outcome) and value.is_failure:
            raise NoOutputsError(cast(Any, value.status), value.cause or "")
        return value

    def _known(self, diagram: Diagram) -> Value:
        """The leaf that this branch reaches in a diagram, which must be an actual value and not an `Open` one."""
        value = self._leaf(diagram)
        if still_open := list(open_parts(value)):
            raise StillOpenError(*still_open)
        return cast(Value, value)

    def _lookup(self, expression: Expression) -> Lookup:
        """Makes the lookup for an expression. For a name that is only compared with constants, a sample will do."""

        def lookup(name: str) -> Value:
            solver, name = self._asked(name)
            return self._known(solver.value(name) if name in expression.computes_with else solver.samples(name))

        return lookup

    def _asked(self, name: str) -> tuple[Search, str]:
        """The solver that knows a name, which may be for a particular item, and the name as that solver knows it."""
        return (self._solver.at(name.place), name.name) if type(name) is At else (self._solver, name)

    def value(self, expression: Expression, into: Fact, location: str) -> Value | Open:
        try:
            return compute(expression, self._lookup(expression), into, location)
        except StillOpenError as stop:
            if self._solver.free or not expression.picks_from:
                return Open(expression.text, self._solver.missing(expression.reads))
            whole = self._solver.missing(name for name in expression.reads if name not in expression.picks_from)
            return Open(expression.text, tuple(dict.fromkeys([*stop.open.needs, *whole, *self._picked(expression)])))

    def _picked(self, expression: Expression) -> list[str]:
        """Finds the missing fields that an expression really reads, which may be those of only some items.

        It runs the expression with a small and then a large stand-in for each unknown value.
        """
        lookup = self._lookup(expression)
        needs: list[str] = []

        def with_stand_ins(pick: Callable[[list[Any]], Value], name: str) -> Value:
            solver, own_name = self._asked(name)
            needs.extend(solver.missing([own_name]))
            try:
                return lookup(name)
            except StillOpenError:
                fact = solver.logic.facts[own_name]
                if fact.many or not (values := values_to_try(fact, ())):
                    raise
                return pick([value for value in values if value] or values)

        for pick in (min, max):
            with suppress(StillOpenError, ExpressionError, NoOutputsError):
                expression.run(partial(with_stand_ins, pick))
        return needs

    def passes(self, condition: Condition) -> bool:
        values = {bound: self._bound(condition, bound) for bound in condition.test.expressions}
        fact, solver = condition.fact.name, self._solver
        cut_finely = all(solver.separates(fact, values[bound]) for bound in condition.test.bounds)
        subject = self._known(solver.samples(fact) if cut_finely else solver.value(fact))
        return passes(condition, subject, values.__getitem__)

    def _bound(self, condition: Condition, bound: Expression) -> Value:
        return compute(bound, self._lookup(bound), Fact(condition.fact.name, "any"), f'The test "{condition.test}"')

    def match(self, decision: Decision) -> int:
        return int(self._leaf(self._solver.matches(decision)))

    def result(self, expression: Expression, output: Fact, rule: Rule) -> Value:
        return cast(Value, self.value(expression, output, rule.location))

    def conclusion(self, decision: Decision) -> Conclusion:
        outcome = self._leaf(self._solver.outcomes(decision))
        if outcome.status == "needs_facts":
            raise StillOpenError(outcome.outputs)
        return Conclusion(outcome.rules, outcome.outputs)

    def require(self, outputs: Outputs) -> None:
        if still_open := list(open_parts(outputs)):
            raise StillOpenError(*still_open)


def every_branch(solver: Search, run: Callable[[BranchScope], Diagram], reached: Mapping[Hashable, Any]) -> Diagram:
    """Runs `run`, and where it needs a value that forks, runs it again for each way."""
    solver.diagrams.spend(10)
    try:
        return run(BranchScope(solver, reached))
    except ForkHereError as fork:
        forked = fork.diagram
    except NoOutputsError as failure:
        return solver.leaf(Outcome.of_failure(failure))
    return solver.diagrams.bind(forked, lambda value: every_branch(solver, run, {**reached, forked: value}))
