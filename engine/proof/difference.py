"""Finds facts for which two versions of a table give different outputs."""

from collections.abc import Hashable, Iterator
from itertools import islice

from engine.decisions.decision import Decision, NoOutputsError
from engine.decisions.table import Table
from engine.evaluation.evaluator import Evaluation
from engine.evaluation.logic import Logic
from engine.facts.values import Value
from engine.proof.examples import as_facts
from engine.proof.witness import free_solver, witness
from engine.unknowns.diagram import Diagram, Diagrams, Path, TooManyBranchesError, paths
from engine.unknowns.matching import Matcher
from engine.unknowns.outcome import Outcome
from engine.unknowns.solver import Solver

BUDGET = 100_000
MOST_PATHS = 50


def difference(logic: Logic, one: Table, other: Table) -> dict[str, Value] | None:
    """Finds facts for which two tables that differ in one rule give different outputs.

    It is None if no facts tell them apart, or if an expression hides those facts from the search.
    """

    def differ(case: Evaluation) -> bool:
        return _meaning(case, one) != _meaning(case, other)

    for search in (_where_outcomes_differ, _where_the_rule_matters, _anywhere):
        solver = free_solver(logic, [one, other], BUDGET)
        try:
            ways = list(islice(search(solver, one, other), MOST_PATHS))
        except (TooManyBranchesError, RecursionError):
            continue
        examples = (witness(solver, one, [*one.reads, *other.reads], path, differ) for path in ways)
        found = next((example for example in examples if example is not None), None)
        return None if found is None else as_facts(logic, found, one.heading.lists)
    return None


def _where_outcomes_differ(solver: Solver, one: Table, other: Table) -> Iterator[Path]:
    diagrams = solver.diagrams
    first, second = (diagrams.bind(solver.outcomes(t), lambda o: diagrams.leaf(o.meaning)) for t in (one, other))
    return _unlike(diagrams, first, second)


def _where_the_rule_matters(solver: Solver, one: Table, other: Table) -> Iterator[Path]:
    """Finds the paths on which the changed rule acts differently.

    The outcomes of a `collect` table double with each rule, so they can be too many to compare, while one rule's tests
    stay few.
    """
    number = next((n for n, rule in enumerate(one.rules) if rule is not other.rules[n]), None)
    if number is None:
        return _anywhere(solver, one, other)
    first, second = (Matcher(solver, table).match(1 << number) for table in (one, other))
    same_tests = one.rules[number].conditions == other.rules[number].conditions
    return _unlike(solver.diagrams, first, solver.diagrams.leaf(0) if same_tests else second)


def _anywhere(*_: object) -> Iterator[Path]:
    """Gives the empty path, which any facts follow. It is the search of last resort."""
    return iter([()])


def _unlike(diagrams: Diagrams, first: Diagram, second: Diagram) -> Iterator[Path]:
    unlike = diagrams.combine(first, second, lambda a, b: a != b)
    return (path for is_unlike, path in paths(unlike) if is_unlike)


def _meaning(case: Evaluation, decision: Decision) -> Hashable:
    try:
        return Outcome("decided", *case.conclusion(decision)).meaning
    except NoOutputsError as failure:
        return Outcome.of_failure(failure).meaning
