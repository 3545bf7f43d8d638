"""Turns a path through a diagram into facts that really take it."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal

from engine.decisions.case import Case
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError, UndatedError
from engine.decisions.evaluation import Evaluation
from engine.decisions.logic import Logic
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value
from engine.language.unary import Span
from engine.unknowns.axis import Cell, cells_of
from engine.unknowns.diagram import Path
from engine.unknowns.solver import Solver

PROOF_BUDGET = 5_000_000
TRIES = 300

_NUMBERS = [Decimal(n) for n in (0, 1, 2, 3, 5, 10, 12, 30, 100, 365, 1000, 12345, 100_000, 987_654, 10**8, -1)]
_DAYS = [date(2026, 1, 1) + timedelta(days) for days in (0, 1, 10, 45, 400, -1, -45, -400, -1500, -20_000)]


def free_solver(logic: Logic, roots: Sequence[Decision]) -> Solver:
    return Solver(Evaluation(logic, Case({}, None)), roots, PROOF_BUDGET, free=True)


def case_of(example: Mapping[str, Value]) -> Case:
    day = example.get(AS_OF)
    return Case({n: v for n, v in example.items() if n != AS_OF}, day if isinstance(day, date) else None)


def is_exact(path: Path) -> bool:
    return all(variable.exact for variable, _ in path)


def witness(
    solver: Solver, names: Sequence[str], path: Path, shows: Callable[[Evaluation], bool]
) -> dict[str, Value] | None:
    """Values for the facts behind `names` that follow the path, and for which `shows` holds when they are run."""
    for example in _examples(solver, _free_names(solver.logic, names), path):
        with suppress(MissingFactError, NoOutputsError, UndatedError):
            if shows(Evaluation(solver.logic, case_of(example))):
                return example
    return None


def _free_names(logic: Logic, names: Sequence[str]) -> list[str]:
    found = list(dict.fromkeys(names))
    for name in found:
        if name in logic.links or name in logic.unnamed:
            found += [behind for behind in logic.behind(name) if behind not in found]
    return [name for name in found if name not in logic.links and name not in logic.unnamed]


def _examples(solver: Solver, names: Sequence[str], path: Path) -> Iterator[dict[str, Value]]:
    chosen = {v.fact.name: [v.cells[n] for n in cells[:50]] for v, cells in path if v.exact}
    facts = [solver.logic.facts[name] for name in names]
    cells = {
        fact: chosen.get(fact.name) or cells_of(fact, solver.cuts.get(fact.name, ()), nullable=False) or []
        for fact in facts
    }
    yield {fact.name: found[0].sample for fact, found in cells.items() if found}
    options = {fact.name: values for fact, found in cells.items() if (values := _spread(fact, found))}
    chance = random.Random(0)
    for _ in range(TRIES):
        yield {name: chance.choice(values) for name, values in options.items()}


def _spread(fact: Fact, cells: Sequence[Cell]) -> list[Value]:
    """Each cell's sample, and values of many sizes, for the expressions that the cells know nothing of."""
    values = [cell.sample for cell in cells]
    spans: list[Span] = [cell.span for cell in cells if cell.span]
    for value in _DAYS if fact.type == "date" else _NUMBERS if fact.numeric else ():
        with suppress(InputError):
            if fact.many or any(span.holds(value) for span in spans):
                values.append(fact.read(value))
    return values
