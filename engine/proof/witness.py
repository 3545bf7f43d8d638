"""Turns a path through a diagram into facts that really take it."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import partial

from engine.decisions.case import Case
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError, UndatedError
from engine.decisions.rule import Condition
from engine.errors import InputError
from engine.evaluation.evaluator import Evaluation
from engine.evaluation.logic import Logic
from engine.facts.fact import Fact
from engine.facts.steps import shifted
from engine.facts.values import Value
from engine.language.errors import ExpressionError
from engine.proof.examples import as_facts, case_of, evaluation_of
from engine.unknowns.axis import Cell, cells_of
from engine.unknowns.diagram import Path
from engine.unknowns.samples import spread
from engine.unknowns.solver import Solver

PROOF_BUDGET = 5_000_000
TRIES = 300


def free_solver(logic: Logic, roots: Sequence[Decision], budget: int = PROOF_BUDGET) -> Solver:
    """Makes a solver for these decisions in which every fact is unknown."""
    return Solver(Evaluation(logic, Case({}, None)), roots, budget, free=True)


def is_exact(path: Path) -> bool:
    """Whether all facts that follow the path are sure to reach its end, with no expression in the way."""
    return all(variable.exact for variable, _ in path)


def witness(
    solver: Solver, decision: Decision, names: Sequence[str], path: Path, shows: Callable[[Evaluation], bool]
) -> dict[str, Value] | None:
    """Finds values for the facts behind `names` that follow the path, and for which `shows` holds when they are run.

    For a `for_each` decision, `shows` is given the evaluation of one item.
    """
    for example in examples_along(solver, free_names(solver.logic, names), path):
        with suppress(MissingFactError, NoOutputsError, UndatedError):
            if shows(evaluation_of(solver.logic, example, decision)):
                return example
    return None


def free_names(logic: Logic, names: Iterable[str]) -> list[str]:
    """Lists the facts that an example must give for these names to have values."""

    def is_free(name: str) -> bool:
        """Whether an example gives this name itself. It may give a field of every item, as a list."""
        gather = logic.gathers.get(name)
        if gather and not logic.facts[name].fields and gather.source not in logic.choices:
            return not logic.is_worked_out(gather.source)
        return not logic.is_worked_out(name)

    found = list(dict.fromkeys(names))
    for name in found:
        if not is_free(name):
            found += [behind for behind in logic.behind(name) if behind not in found]
    return list(filter(is_free, found))


def examples_along(solver: Solver, names: Sequence[str], path: Path) -> Iterator[dict[str, Value]]:
    """Yields the plainest facts that follow the path, and then random ones that follow it too.

    The random ones are for tests with expressions, which the diagram's cells know nothing of.
    """
    facts = [solver.logic.facts[name] for name in names]
    cells = {fact: found for fact in facts if (found := _cells_along(path, fact, solver))}
    yield {fact.name: found[0].sample for fact, found in cells.items()}
    options = {fact.name: spread(fact, found) for fact, found in cells.items()}
    comparisons = [c for c in solver.guarded if c.test.bounds and c.fact.name in options]
    chance = random.Random(0)
    for _ in range(TRIES):
        example = {name: chance.choice(values) for name, values in options.items()}
        if comparisons:
            yield _at_bound(solver.logic, example, chance.choice(comparisons), chance)
        yield example


def _cells_along(path: Path, fact: Fact, solver: Solver) -> list[Cell]:
    """The cells of a fact's values that the path allows. If the path does not test the fact, that is all of them."""
    taken = [(variable, cells) for variable, cells in path if variable.exact and variable.fact.name == fact.name]
    if taken and not fact.many:
        variable, numbers = taken[0]
        return [variable.cells[number] for number in numbers[:50]]
    cells = cells_of(fact, solver.cuts.get(fact.name, ()), nullable=False)
    if not fact.many:
        return [*cells, Cell(None)] if cells and fact.optional else cells
    held = _joined(variable.cells[numbers[0]].sample for variable, numbers in taken)
    others = [(cell.sample,) for cell in cells[:50]]
    return [Cell(held), *(Cell(held + other) for other in others), Cell(held + _joined(others))]


def _joined(lists: Iterable[Value]) -> tuple[Value, ...]:
    return tuple(item for items in lists if isinstance(items, tuple) for item in items)


def _value_for_one_item(case: Evaluation, name: str) -> Value:
    """Looks up a name where the example's fields are plain facts. An output of a `for_each` decision is not there."""
    if (link := case.logic.links.get(name)) and link.decision.heading.each:
        raise MissingFactError(name)
    return case.value(name)


def _at_bound(logic: Logic, example: dict[str, Value], condition: Condition, chance: random.Random) -> dict[str, Value]:
    """Moves a fact in the example to the value that it is compared with, or just beside it.

    Chance alone seldom puts one fact right beside another, which is where such a test changes its answer.
    """
    fact, test, _ = condition
    with suppress(InputError, MissingFactError, NoOutputsError, ExpressionError):
        case = Evaluation(logic, case_of(as_facts(logic, example) | example))
        value = chance.choice(test.bounds).run(partial(_value_for_one_item, case))
        if isinstance(value, Decimal | date) and (way := chance.choice((-1, 0, 1))):
            value = shifted(value, way, Decimal(1))
        return {**example, fact.name: fact.read(value)}
    return example
