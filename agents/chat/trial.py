"""Tries one case of a topic without logging it, and logs it once it is to be told."""

from typing import NamedTuple

from agents.chat.turn import Turn
from agents.router.topics import Topic
from agents.tools.cases import Prepared, Request, prepare
from agents.tools.decide import log
from agents.tools.next_best_action import Advice, advise, log_advice
from agents.tools.rulings import Ruled, rule_on
from engine.actions import Choice


class Tried(NamedTuple):
    request: Request
    prepared: Prepared
    ruled: Ruled
    advice: Advice | None = None

    @property
    def choice(self) -> Choice | None:
        return self.advice.choice if self.advice else None

    @property
    def needs(self) -> list[str]:
        return [
            need.fact for one in (self.advice.rulings if self.advice else [self.ruled]) for need in one.ruling.needs
        ]

    @property
    def outcome(self) -> object:
        """What the caller would be told. None until it is decided."""
        if self.advice:
            is_settled = self.advice.choice and not self.advice.unsettled
            return (
                [(a.name, a.parameters) for a in self.advice.choice.actions]
                if self.advice.choice and is_settled
                else None
            )
        return self.ruled.ruling.outputs


def tried(turn: Turn, topic: Topic, request: Request) -> Tried:
    if topic.intent == "next_best_action":
        advice = advise(turn.context, request)
        return Tried(request, advice.cases[0], advice.rulings[0], advice)
    prepared = prepare(turn.context, topic.asked, request)
    return Tried(request, prepared, rule_on(turn.context.rulebook, topic.asked, prepared.case))


def logged(turn: Turn, topic: Topic, case: Tried, *, explain: bool = False, hypothetical: bool = False) -> list[Ruled]:
    if case.advice:
        cases = [
            prepared._replace(hypothetical=prepared.hypothetical or hypothetical) for prepared in case.advice.cases
        ]
        return list(log_advice(turn.context, case.advice._replace(cases=cases)).rulings)
    prepared = case.prepared._replace(hypothetical=case.prepared.hypothetical or hypothetical)
    ruled = rule_on(turn.context.rulebook, topic.asked, prepared.case, explain=True) if explain else case.ruled
    return [log(turn.context, topic.asked, prepared, ruled)]
