"""What the proofs of one table share: which rules match where, facts that show it, and what stays in doubt."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from engine.decisions.rule import Rule
from engine.decisions.table import Table
from engine.evaluation.logic import Logic
from engine.facts.values import Value
from engine.proof.witness import free_names, free_solver, witness
from engine.proof.wording import region
from engine.unknowns.diagram import Diagram, Leaf, Path, parts

_BUDGET, _BUDGET_PER_RULE = 400_000, 50
"""The most work that one table's proof may take, which is a few seconds' worth.

It is counted and not timed, so that every machine finds the same.
"""
_A_FORMULA = "is a formula. Derive its value as a fact, and test that"
_OF_TWO_FACTS = "compares two facts. Derive their difference as a fact, and test that"


class Prover:
    """Holds the solver for one table's proofs, and collects the doubts that keep the table from being proven."""

    def __init__(self, table: Table, logic: Logic) -> None:
        self.table = table
        self.solver = free_solver(logic, [table], _BUDGET + _BUDGET_PER_RULE * len(table.rules))
        self._tested = self.facts_tested_by(table.rules)
        self.doubts = [
            f'the test "{test}" of {fact.written} {_A_FORMULA if test.checks else _OF_TWO_FACTS}'
            for fact, test, _ in (guard.condition for guard in table.guards)
            if test.expressions
        ]

    @property
    def matches(self) -> Diagram:
        """The diagram that gives, for any facts, the bit mask of the rules that match."""
        return self.solver.matches(self.table)

    @cached_property
    def failing(self) -> Diagram:
        """The diagram that is true wherever the table fails because a chained decision does."""
        diagrams = self.solver.diagrams
        return diagrams.bind(self.matches, lambda mask: diagrams.leaf(not isinstance(mask, int)))

    def example(self, path: Path, shows: Callable[[int], bool]) -> dict[str, Value] | None:
        """Finds facts that follow the path, and for which `shows` accepts the mask of the matching rules."""
        return witness(self.solver, self.table, self._tested, path, lambda case: shows(case.match(self.table)))

    def doubt(self, fault: str, path: Path) -> None:
        """Notes a possible fault for which no example was found."""
        self.doubts.append(f"there may be {fault} where {region(path)}, and an expression hides whether there is")

    def facts_tested_by(self, rules: Iterable[Rule]) -> list[str]:
        return free_names(self.solver.logic, (n for rule in rules for c in rule.conditions for n in c.reads))

    def facts_along(self, path: Path) -> list[str]:
        return list(dict.fromkeys(name for variable, _ in path for name in variable.needs))


def masks(diagram: Diagram) -> Iterator[tuple[int, Path]]:
    """Yields each mask of matching rules in the diagram, with the path to it.

    It passes over the failures of chained decisions, which are reported where they arise.
    """
    found = ((part.value, path) for part, path in parts(diagram) if isinstance(part, Leaf))
    return ((mask, path) for mask, path in found if isinstance(mask, int))
