"""Runs scenarios, and works out which rules they pin."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from engine.decisions.decision import Decision
from engine.decisions.rule import Rule
from engine.errors import InputError
from engine.rulebook import Rulebook
from engine.scenarios.feature import Scenario
from engine.scenarios.steps import run_step
from engine.scenarios.world import Conversations, World

NOTHING_CHECKED = "The scenario has no Then, so it checks nothing."


class Result(NamedTuple):
    scenario: Scenario
    world: World
    failure: str | None = None

    def __str__(self) -> str:
        return "\n  ".join(
            [f"{self.scenario.location}: {self.scenario.name}", *(self.failure or "passed").splitlines()]
        )


class Run(NamedTuple):
    """The results of all the scenarios, and the rules that they leave unpinned.

    A rule is pinned when a passing scenario checks outputs that the rule gave.
    """

    results: Sequence[Result]
    unpinned: Sequence[tuple[Decision, Rule]]
    rules: int
    """The number of rules that need to be pinned."""

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results if result.failure]

    @property
    def unpinned_names(self) -> list[str]:
        return [f"{decision.name}.{rule.id}" for decision, rule in self.unpinned]

    def gates(self, min_pinned: Decimal) -> dict[str, str]:
        """What fails the run as a whole, by name."""
        gates = {} if self.results else {"scenarios": "No scenario ran. Write some below features/."}
        if (self.rules - len(self.unpinned)) * 100 < min_pinned * self.rules:
            gates["pinned"] = (
                f"Fewer than {min_pinned}% of the rules are pinned. Unpinned: {', '.join(self.unpinned_names[:5])}"
                f'{", …" if len(self.unpinned) > 5 else "."} "rulebound test --suggest" drafts scenarios for them.'
            )
        return gates


def run_scenario(scenario: Scenario, rulebook: Rulebook, conversations: Conversations | None = None) -> Result:
    world = World(rulebook, conversations)
    if scenario.problem:
        return Result(scenario, world, scenario.problem)
    for step in scenario.steps:
        try:
            run_step(world, step)
        except InputError as error:
            return Result(scenario, world, f"{step.text.strip()} ({step.location})\n{error}")
    return Result(scenario, world, None if world.checks else NOTHING_CHECKED)


def run_all(scenarios: Sequence[Scenario], rulebook: Rulebook, conversations: Conversations | None = None) -> Run:
    results = [run_scenario(scenario, rulebook, conversations) for scenario in scenarios]
    pinned = {
        pin for result in results if not result.failure and not result.scenario.draft for pin in result.world.pinned
    }
    ours = [(d, rule) for d in rulebook.decisions.values() if not d.heading.foreign for rule in d.rules]
    return Run(results, [(d, rule) for d, rule in ours if (d.name, rule.id) not in pinned], len(ours))
