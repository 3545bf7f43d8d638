"""The values at which the tests behind some decisions could change their answer."""

from collections.abc import Sequence
from contextlib import suppress

from engine.decisions.calculation import tables_of
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError, UndatedError
from engine.decisions.rule import Condition
from engine.evaluation.evaluator import Evaluation
from engine.evaluation.logic import Logic
from engine.facts.values import Value
from engine.language.errors import ExpressionError


def constant_cuts(logic: Logic, roots: Sequence[Decision]) -> dict[str, set[Value]]:
    """For each name, the constants that these decisions, their chains and their derivations compare it with."""
    cuts: dict[str, set[Value]] = {}
    for decision in _chained(logic, roots):
        for name, constants in decision.thresholds.items():
            cuts.setdefault(name, set()).update(constants)
    for derived in logic.derivations.keys() & logic.reach(name for root in roots for name in root.reads):
        for name, constant in logic.derivations[derived].thresholds:
            cuts.setdefault(name, set()).add(constant)
    return _passed_to_items(logic, cuts)


def _passed_to_items(logic: Logic, cuts: dict[str, set[Value]]) -> dict[str, set[Value]]:
    """Cuts each item's field, or output, wherever a test cuts the list of them."""
    for name in cuts.keys() & logic.gathers.keys():
        cuts.setdefault(logic.gathers[name].source, set()).update(cuts[name])
    return cuts


def cuts_in_case(evaluation: Evaluation, roots: Sequence[Decision]) -> dict[str, set[Value]]:
    """For each name, its constant cuts and those that this case's facts give.

    A test such as `> target_days + 10` is as good as a constant once target_days is known.
    """
    logic = evaluation.logic
    cuts, scratch = constant_cuts(logic, roots), Evaluation(logic, evaluation.case)
    for fact, test, _ in guarded_conditions(logic, roots):
        if fact.structured:
            continue
        for bound in test.bounds:
            if any(evaluation.differs_by_item(name) for name in bound.reads):
                continue
            with suppress(MissingFactError, NoOutputsError, ExpressionError, UndatedError):
                cuts.setdefault(fact.name, set()).add(bound.run(scratch.value))
    return _passed_to_items(logic, cuts)


def guarded_conditions(logic: Logic, roots: Sequence[Decision]) -> list[Condition]:
    """The conditions, here and up the chains, that test a list or compare two facts."""
    tables = (table for decision in _chained(logic, roots) for table in tables_of(decision))
    return [guard.condition for table in tables for guard in table.guards]


def _chained(logic: Logic, roots: Sequence[Decision]) -> list[Decision]:
    return list(dict.fromkeys(link for root in roots for link in logic.chain(root)))
