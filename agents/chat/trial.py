"""Tries one case of a topic without logging it, and logs it once it is to be told."""

from typing import NamedTuple

from agents.chat.turn import Turn
from agents.router.topics import Topic
from agents.tools import next_best_action
from agents.tools.cases import Prepared, Request
from agents.tools.decide import log, trial
from agents.tools.next_best_action import Advised
from agents.tools.rulings import Ruled, rule_on
from engine.actions import Choice


class Tried(NamedTuple):
    request: Request
    prepared: Prepared
    ruled: Ruled
    advised: Advised | None = None

    @property
    def choice(self) -> Choice | None:
        return self.advised.advice.choice if self.advised else None

    @property
    def needs(self) -> list[str]:
        return [need.fact for need in (self.advised.advice if self.advised else self.ruled.ruling).needs]

    @property
    def outcome(self) -> object:
        """What the caller would be told. None until it is decided."""
        if not self.advised:
            return self.ruled.ruling.outputs
        return (
            [(action.name, action.parameters) for action in self.choice.actions]
            if self.choice and not self.needs
            else None
        )


def tried(turn: Turn, topic: Topic, request: Request) -> Tried:
    if topic.intent != "next_best_action":
        return Tried(request, *trial(turn.context, topic.asked, request))
    advised = next_best_action.trial_advice(turn.context, request)
    return Tried(request, advised.prepared, advised.rulings[0], advised)


def logged(turn: Turn, topic: Topic, case: Tried, *, explain: bool = False, hypothetical: bool = False) -> list[Ruled]:
    prepared = case.prepared._replace(hypothetical=case.prepared.hypothetical or hypothetical)
    if case.advised:
        return list(next_best_action.logged(turn.context, case.advised._replace(prepared=prepared)).rulings)
    ruled = rule_on(turn.context.rulebook, topic.asked, prepared.case, explain=True) if explain else case.ruled
    return [log(turn.context, topic.asked, prepared, ruled)]
