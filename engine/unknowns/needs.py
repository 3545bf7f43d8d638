"""Reads a diagram of outcomes as a ruling: settled in spite of missing facts, or with what to ask."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from engine.decisions.decision import Decision
from engine.decisions.rule import Rule
from engine.decisions.ruling import Branch, Outputs
from engine.evaluation.evaluator import entry_of
from engine.facts.places import EACH, GATHERED, plain_name
from engine.unknowns.axis import describe
from engine.unknowns.diagram import (
    Diagram,
    Fork,
    Leaf,
    Path,
    Variable,
    follow,
    leaves,
    leaves_along,
    parts,
    paths,
    variables,
)
from engine.unknowns.outcome import Outcome, open_parts, with_open_as_text
from engine.unknowns.solver import Solver

MOST_BRANCHES = 200
_CELLS_TRIED = 24
_OUTCOMES_READ = 500


class PartialEvaluation(NamedTuple):
    """What can be said of a decision although facts may be missing. The fields go into its `Ruling`."""

    outcome: Outcome
    """The status and outputs, with the rules that fire whatever the missing facts are."""
    candidates: tuple[Rule, ...] = ()
    needs: tuple[str, ...] = ()
    exact: bool = True
    depends: tuple[Branch, ...] = ()
    complete: bool = True
    stand_ins: tuple[Rule, ...] = ()


def evaluate_partially(solver: Solver, decision: Decision) -> PartialEvaluation:
    """Decides in spite of missing facts if they cannot change the outputs, and otherwise says which to ask for."""
    detailed = solver.outcomes(decision)
    outcomes: list[Outcome] = leaves(detailed)
    possible = {rule for outcome in outcomes for rule in outcome.rules}
    candidates = tuple(rule for rule in decision.all_rules if rule in possible)

    # In this diagram, outcomes that differ only in which rules fired are one leaf.
    merged = solver.diagrams.bind(detailed, lambda outcome: solver.diagrams.leaf(outcome, outcome.meaning))
    unknowns = _most_decisive_first(merged)
    computed_from = _needs_of_open_outputs(merged)
    if not unknowns and not computed_from:
        return _settled(outcomes, candidates)

    needs = [name for variable in unknowns for name in variable.needs] + computed_from
    ways = list(islice(paths(merged), MOST_BRANCHES + 1))
    return PartialEvaluation(
        Outcome("needs_facts"),
        candidates,
        tuple(dict.fromkeys(needs)),
        exact=not computed_from and all(variable.exact for variable in unknowns),
        depends=tuple(
            Branch(tests_along(path), outcome.status, _outputs(outcome), _rules_along(detailed, path))
            for outcome, path in ways[:MOST_BRANCHES]
        ),
        complete=len(ways) <= MOST_BRANCHES,
    )


def joined(decision: Decision, items: Sequence[PartialEvaluation]) -> PartialEvaluation:
    """Joins the evaluations of some items into one, whose outputs have an entry for each."""
    if failed := next((item for item in items if item.outcome.is_failure), None):
        return failed
    if needs := dict.fromkeys(name for item in items for name in item.needs):
        exact = all(item.exact for item in items)
        return PartialEvaluation(Outcome("needs_facts"), needs=tuple(needs), exact=exact, complete=False)
    return PartialEvaluation(Outcome("decided", (), tuple(entry_of(decision, one.outcome.outputs) for one in items)))


def _needs_of_open_outputs(diagram: Diagram) -> list[str]:
    """The missing facts that the outputs in any branch are computed from."""
    return [name for outcome in leaves(diagram) for part in open_parts(outcome.outputs) for name in part.needs]


def _settled(outcomes: list[Outcome], possible: tuple[Rule, ...]) -> PartialEvaluation:
    """The evaluation where every branch gives the same outputs, though perhaps through different rules."""
    first = outcomes[0]
    sure = set(first.rules).intersection(*(outcome.rules for outcome in outcomes))
    fired = tuple(rule for rule in first.rules if rule in sure)
    candidates = tuple(rule for rule in possible if rule not in sure)
    return PartialEvaluation(first._replace(rules=fired), candidates, stand_ins=first.rules if candidates else ())


def tests_along(path: Path) -> Mapping[str, str]:
    """Writes a path through a diagram as one test for each fact on it."""
    tests: dict[str, str] = {}
    for variable, cells in path:
        if variable.test is None:
            text = describe(variable.fact, variable.cells, cells)
        else:
            text = variable.test if cells[0] == 0 else f"not({variable.test})"
        name = variable.fact.name
        name = plain_name(name) if name.startswith(GATHERED) or EACH in name else name
        tests[name] = f"{tests[name]} and {text}" if name in tests else text
    return tests


def _outputs(outcome: Outcome) -> Outputs | None:
    outputs: Outputs | None = with_open_as_text(outcome.outputs) if outcome.status == "decided" else None
    return outputs


def _rules_along(detailed: Diagram, path: Path) -> tuple[str, ...]:
    """The rules that fire somewhere in this branch."""
    outcomes = islice(leaves_along(detailed, path), _OUTCOMES_READ)
    return tuple(dict.fromkeys(rule.id for outcome in outcomes for rule in outcome.rules))


def _most_decisive_first(diagram: Diagram) -> list[Variable]:
    """Orders the variables by how often an answer settles the matter, and then by how few outcomes it leaves."""
    found = variables(diagram)
    everything = [part for part, _ in parts(diagram)]
    forks = sorted((p for p in everything if isinstance(p, Fork)), key=lambda fork: -fork.variable.order)
    if len(found) < 2 or len(forks) > 2000:
        return found
    bits: dict[Diagram, int] = {p: 1 << n for n, p in enumerate(everything) if isinstance(p, Leaf)}

    def remaining(variable: Variable, cell: int) -> int:
        """Counts the leaves that can still be reached once the variable is known to lie in this cell."""
        reach = dict(bits)
        for fork in forks:
            reach[fork] = 0
            for way in [follow(fork, variable, cell)] if fork.variable is variable else fork.ways:
                reach[fork] |= reach[way]
        return reach[diagram].bit_count()

    def indecision(variable: Variable) -> tuple[float, float]:
        cells = sorted({cell for fork in forks if fork.variable is variable for cell in fork.starts})
        left = [remaining(variable, cell) for cell in cells[:: len(cells) // _CELLS_TRIED + 1]]
        return -left.count(1) / len(left), sum(left) / len(left)

    return sorted(found, key=indecision)
