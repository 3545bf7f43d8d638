"""An unknown list, as one yes-or-no variable for each kind of item that the tests tell apart."""

from collections.abc import Collection, Sequence

from engine.facts.fact import Fact
from engine.language.unary import UnaryTest
from engine.unknowns.axis import Cell, cells_of, describe
from engine.unknowns.diagram import Diagram, Diagrams, Variable


class UnknownList:
    def __init__(self, fact: Fact, tests: Collection[UnaryTest], diagrams: Diagrams) -> None:
        self._diagrams = diagrams
        cells = cells_of(fact, {constant for test in tests for constant in test.constants}, nullable=False)
        kinds: dict[tuple[bool, ...], list[int]] = {}
        for number, cell in enumerate(cells):
            kinds.setdefault(tuple(test.passes(cell.sample) != test.negated for test in tests), []).append(number)
        # In the order in which the rules name them, which keeps the branches few.
        self._variables = [
            Variable(
                diagrams.next_order(),
                fact,
                (Cell((cells[alike[0]].sample,)), Cell(())),
                (fact.name,),
                test=_described(fact, cells, alike),
            )
            for _, alike in sorted(kinds.items(), reverse=True)
        ]

    def truth(self, test: UnaryTest) -> Diagram:
        """Makes the diagram of whether the list passes a test.

        It is built from the last variable back, in two versions: one for a list that is empty so far, and one for a
        list that holds items which the test does not name.
        """
        leaf, fork = self._diagrams.leaf, self._diagrams.fork
        empty: Diagram = leaf(test.passes(()))
        holding_others: Diagram = leaf(test.negated)
        for variable in reversed(self._variables):
            settles = test.passes(variable.cells[0].sample) != test.negated
            present = leaf(not test.negated) if settles else holding_others
            empty = fork(variable, (0, 1), [present, empty])
            holding_others = fork(variable, (0, 1), [present, holding_others])
        return empty


def _described(fact: Fact, cells: Sequence[Cell], alike: Sequence[int]) -> str:
    """Writes a kind of item as a test. It never uses `not(…)`, which for a list would mean that it holds none."""
    if any(cells[number].rest for number in alike):
        return "any other text"
    return describe(fact, cells, alike, by_exclusion=False)
