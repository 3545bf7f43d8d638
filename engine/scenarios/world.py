"""What a scenario has set up and found out so far."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from engine.actions import Choice
from engine.decisions.case import Case, Record
from engine.decisions.decision import Decision
from engine.decisions.ruling import Ruling
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value
from engine.pricing.product import Product
from engine.rulebook import Rulebook


class Answered(NamedTuple):
    """What one turn of chat gave: its words, its rulings and any choice of actions."""

    answer: str
    rulings: Sequence[Ruling]
    choice: Choice | None = None


Conversation = Callable[[str, Case], Answered]
"""One turn of chat. The case holds what the scenario gave, which stands for the customer's records."""
Conversations = Callable[[Rulebook], Conversation]
"""Starts a conversation on a rulebook."""


class UnmetError(InputError):
    """A `Then` that does not hold."""


def summary(ruling: Ruling) -> str:
    """Says in a few words what came of a ruling, for the message of a step that fails."""
    if ruling.status == "needs_facts":
        return f"{ruling.decision} asks for {', '.join(need.fact for need in ruling.needs)}"
    if ruling.status != "decided":
        return f"the status of {ruling.decision} is {ruling.status}. {ruling.cause}".removesuffix(".")
    return f"{ruling.decision} fired {', '.join(cited.rule for cited in ruling.fired) or 'no rule'}"


def with_outputs(ruling: Ruling) -> Ruling:
    """Gives the ruling back if it is decided, and otherwise fails the step."""
    if ruling.status != "decided":
        raise UnmetError(f"There are no outputs: {summary(ruling)}.")
    return ruling


@dataclass
class World:
    """The state of one scenario, which its steps read and change."""

    rulebook: Rulebook
    conversations: Conversations | None = None
    facts: dict[str, Value] = field(default_factory=dict)
    postponed: dict[str, object] = field(default_factory=dict)
    """Values given by a short name that several products have. The When step says whose fact each is."""
    as_of: date | None = None
    records: list[Record] | None = None
    conversation: Conversation | None = None
    rulings: Sequence[Ruling] = ()
    choice: Choice | None = None
    answer: str | None = None
    acted: bool = False
    """Whether a When step has run."""
    checks: int = 0
    """The number of Then steps that have passed."""
    reached: set[str] = field(default_factory=set)
    """The decisions and products that were asked for."""
    pinned: set[tuple[str, str]] = field(default_factory=set)
    """The decision and id of each rule whose outputs a step has checked."""

    @property
    def case(self) -> Case:
        return Case(self.facts | self.rulebook.vocabulary.read(self.postponed), self.as_of, None, self.records)

    def case_for(self, asked: Decision | Product) -> Case:
        facts = self.facts | self.rulebook.vocabulary_of(asked).read(self.postponed)
        return Case(facts, self.as_of, None, self.records)

    @property
    def ruling(self) -> Ruling:
        if not self.rulings:
            raise UnmetError(
                f"There is no ruling. The answer was: {self.answer}" if self.answer else "No When came first."
            )
        return self.rulings[0]

    @property
    def decided(self) -> Ruling:
        return with_outputs(self.ruling)

    @property
    def chain(self) -> list[Ruling]:
        """The rulings of the last When step, each followed by those that it chains on."""
        return [part for ruling in self.rulings or [self.ruling] for part in (ruling, *ruling.steps)]

    def declared(self, ruling: Ruling, output: str) -> Fact | None:
        decision = self.rulebook.decisions.get(ruling.decision)
        return decision.outputs.get(output) if decision else None

    def ruled(self, rulings: Sequence[Ruling], choice: Choice | None = None, answer: str | None = None) -> None:
        """Keeps what a When step gave, for the Then steps to check."""
        self.rulings, self.choice, self.answer, self.acted = rulings, choice, answer, True
        self.reached.update(ruling.decision for ruling in rulings)

    def pin(self, rulings: Sequence[Ruling]) -> None:
        self.pinned.update((ruling.decision, cited.rule) for ruling in rulings for cited in ruling.fired)
