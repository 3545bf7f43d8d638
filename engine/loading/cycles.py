"""Finds decisions and derived facts that need each other, and chains too long to follow."""

from graphlib import CycleError, TopologicalSorter

from engine.evaluation.logic import Logic
from engine.facts.places import GATHERED
from engine.findings import Findings

LONGEST_CHAIN = 60


def circular_names(logic: Logic, findings: Findings) -> set[str]:
    """Reports each cycle and each chain that is too long, and returns the names that cannot be evaluated."""
    # A running total reads earlier items only, so a step may add itself up.
    graph = {name: [] if name in logic.running_totals else list(logic.behind(name)) for name in logic.facts}
    broken: set[str] = set()
    while True:
        try:
            order = list(TopologicalSorter(graph).static_order())
            break
        except CycleError as error:
            cycle = error.args[1][::-1]
            written = (name for name in cycle if not name.startswith(GATHERED))
            problem = f"These need each other in a circle: {' → '.join(written)}."
            findings.add("cycle", _location(logic, cycle[0]), f"{problem}\nMake one of them a fact that is given.")
            broken.update(cycle)
            graph |= {name: [] for name in cycle}
    depths: dict[str, int] = {}
    for name in order:
        depths[name] = 1 + max((depths[behind] for behind in graph.get(name, ())), default=0)
        if depths[name] == LONGEST_CHAIN + 1:
            problem = f"{name} ends a chain of more than {LONGEST_CHAIN} decisions or steps. Join some of them."
            findings.add("too_large", _location(logic, name), problem)
            broken.add(name)
    return broken


def _location(logic: Logic, name: str) -> str:
    return logic.links[name].decision.heading.location if name in logic.links else logic.facts[name].location
