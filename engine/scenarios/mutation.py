"""Tries each mutant against the scenarios, and keeps those that change a ruling without failing any."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.decisions.calculation import Calculation, tables_of
from engine.decisions.decision import Decision
from engine.decisions.table import Table
from engine.facts.values import Json, Value, show_facts, to_json
from engine.proof.difference import difference
from engine.rulebook import Rulebook
from engine.scenarios.mutants import Mutant, mutants_of
from engine.scenarios.run import Result, run_scenario


class Survivor(NamedTuple):
    """A change to a rule that no scenario catches, with facts for which it changes the ruling."""

    rule: str
    location: str
    change: str
    example: Mapping[str, Value]

    def __str__(self) -> str:
        example = show_facts(self.example) or "any facts"
        return f"{self.location}: {self.rule}\n  No scenario fails if you {self.change}.\n  Add one for: {example}."

    def to_json(self) -> Json:
        return {**self._asdict(), "example": to_json(self.example)}


class Mutation(NamedTuple):
    total: int
    survived: Sequence[Survivor]


def mutate(rulebook: Rulebook, results: Sequence[Result]) -> Mutation:
    """Runs the passing scenarios against each mutant of each decision, and lists the mutants that survive.

    Drafts prove nothing yet, and a conversation tests the router, so neither is used.
    """
    usable = [r for r in results if not r.failure and not r.scenario.draft and r.world.conversation is None]
    caught, survived = 0, []
    for decision in rulebook.decisions.values():
        if decision.heading.foreign:
            continue
        users = _users(rulebook, decision)
        relevant = [result for result in usable if result.world.reached & users]
        for original, mutant, changed in _variants(decision):
            trial = rulebook.replacing(decision, changed)
            likeliest = sorted(relevant, key=lambda r: (decision.name, mutant.rule.id) not in r.world.pinned)
            if any(run_scenario(result.scenario, trial).failure for result in likeliest):
                caught += 1
            elif (example := difference(rulebook.logic, original, mutant.table)) is not None:
                name = f"{decision.name}.{mutant.rule.id}"
                survived.append(Survivor(name, mutant.rule.location, mutant.change, example))
    return Mutation(caught + len(survived), survived)


def _users(rulebook: Rulebook, decision: Decision) -> set[str]:
    """The decisions and products whose rulings this decision can reach."""
    logic = rulebook.logic
    users = {name for name, other in rulebook.decisions.items() if decision in logic.chain(other)}
    for name, product in rulebook.products.items():
        if any(decision in logic.chain(part) for version in product.versions for part in version.decisions):
            users.add(name)
    return users


def _variants(decision: Decision) -> Iterator[tuple[Table, Mutant, Decision]]:
    """Yields each mutant of a decision, between the table that it changes and the whole decision with the change."""
    if isinstance(decision, Table):
        yield from ((decision, mutant, mutant.table) for mutant in mutants_of(decision, decision.all_rules))
        return
    steps = tables_of(decision)
    for step in steps:
        for mutant in mutants_of(step, step.rules):
            yield step, mutant, Calculation(decision.heading, [mutant.table if s is step else s for s in steps])
