"""The values at which the tests behind some decisions could change their answer."""

from collections.abc import Sequence
from contextlib import suppress

from engine.decisions.calculation import tables_of
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError, UndatedError
from engine.decisions.rule import Condition
from engine.evaluation.evaluator import Evaluation
from engine.evaluation.logic import Logic
from engine.facts.values import Value
from engine.language.operators import ExpressionError


def constant_cuts(logic: Logic, roots: Sequence[Decision]) -> dict[str, set[Value]]:
    """For each name, the constants that these decisions, their chains and their derivations compare it with."""
    cuts: dict[str, set[Value]] = {}
    for decision in _chained(logic, roots):
        for name, constants in decision.thresholds.items():
            cuts.setdefault(name, set()).update(constants)
    for derived in logic.derivations.keys() & logic.reach(name for root in roots for name in root.reads):
        for name, constant in logic.derivations[derived].thresholds:
            cuts.setdefault(name, set()).add(constant)
    return cuts


def cuts_in_case(evaluation: Evaluation, roots: Sequence[Decision]) -> dict[str, set[Value]]:
    """For each name, its constant cuts and those that this case's facts give.

    A test such as `> target_days + 10` is as good as a constant once target_days is known.
    """
    cuts = constant_cuts(evaluation.logic, roots)
    scratch = Evaluation(evaluation.logic, evaluation.case)
    for fact, test, _ in guarded_conditions(evaluation.logic, roots):
        if fact.type == "any":
            continue
        for bound in test.expressions:
            with suppress(MissingFactError, NoOutputsError, ExpressionError, UndatedError):
                cuts.setdefault(fact.name, set()).add(bound.run(scratch.value))
    return cuts


def guarded_conditions(logic: Logic, roots: Sequence[Decision]) -> list[Condition]:
    """The conditions, here and up the chains, that test a list or compare two facts."""
    tables = (table for decision in _chained(logic, roots) for table in tables_of(decision))
    return [guard.condition for table in tables for guard in table.guards]


def _chained(logic: Logic, roots: Sequence[Decision]) -> list[Decision]:
    return list(dict.fromkeys(link for root in roots for link in logic.chain(root)))
