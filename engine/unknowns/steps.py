"""Makes the diagram of a calculation from the diagrams of its steps."""

from functools import partial

from engine.decisions.calculation import Calculation
from engine.decisions.table import Table
from engine.unknowns.diagram import Diagram, Leaf, leaves
from engine.unknowns.outcome import Outcome
from engine.unknowns.search import Search


def step_by_step(solver: Search, calculation: Calculation) -> Diagram:
    """The diagram of what a calculation gives. In each branch, the first step that fails or must wait ends it."""
    found: Diagram = solver.leaf(Outcome("decided", (), {}))
    for step in calculation.steps:
        if any(outcome.status == "decided" for outcome in leaves(found)):
            found = solver.diagrams.paired(found, solver.outcomes(step), partial(_after, solver, step))
    return found


def _after(solver: Search, step: Table, so_far: Outcome, this: Outcome) -> Leaf:
    solver.diagrams.spend(10)
    if so_far.status != "decided":
        return solver.leaf(so_far)
    if this.status != "decided":
        return solver.leaf(this._replace(rules=()))
    applied = (rule for rule in this.rules if rule is not step.otherwise)
    return solver.leaf(Outcome("decided", (*so_far.rules, *applied), {**so_far.outputs, **this.outputs}))
