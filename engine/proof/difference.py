"""Finds facts for which two versions of a decision give different outputs."""

from collections.abc import Hashable
from itertools import islice

from engine.decisions.decision import Decision, NoOutputsError
from engine.decisions.evaluation import Evaluation
from engine.decisions.logic import Logic
from engine.facts.values import Value
from engine.proof.witness import free_solver, witness
from engine.unknowns.diagram import TooManyBranchesError, paths
from engine.unknowns.outcome import Outcome

MOST_PATHS = 50


def difference(logic: Logic, one: Decision, other: Decision) -> dict[str, Value] | None:
    """None where there are no such facts, or where an expression hides them from a search."""
    solver = free_solver(logic, [one, other])
    diagrams = solver.diagrams

    def differ(case: Evaluation) -> bool:
        return _meaning(case, one) != _meaning(case, other)

    try:
        first, second = (
            diagrams.bind(solver.outcomes(decision), lambda outcome: diagrams.leaf(outcome.meaning))
            for decision in (one, other)
        )
        unlike = diagrams.bind(first, lambda a: diagrams.bind(second, lambda b: diagrams.leaf(a != b)))
    except TooManyBranchesError:
        return witness(solver, [*one.reads, *other.reads], (), differ)
    ways = (path for is_unlike, path in paths(unlike) if is_unlike)
    examples = (witness(solver, [*one.reads, *other.reads], path, differ) for path in islice(ways, MOST_PATHS))
    return next((example for example in examples if example is not None), None)


def _meaning(case: Evaluation, decision: Decision) -> Hashable:
    try:
        return Outcome("decided", *case.conclusion(decision)).meaning
    except NoOutputsError as failure:
        return Outcome.of_failure(failure).meaning
