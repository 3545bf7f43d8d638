"""The next best action for a customer: what the rules propose, less what they suppress, best first."""

from collections.abc import Sequence
from typing import NamedTuple

from agents.tools.cases import Prepared, Request, prepare
from agents.tools.context import Context
from agents.tools.decide import log
from agents.tools.rulings import Ruled, rule_on
from engine.actions import NEXT_BEST_ACTION, SUPPRESS, Action, Choice, choose
from engine.decisions.ruling import Ruling
from engine.facts.values import Json, fold, to_json


class Advice(NamedTuple):
    rulings: Sequence[Ruled]
    """The proposal, and then the suppression where there is one."""
    cases: Sequence[Prepared]
    choice: Choice | None

    @property
    def unsettled(self) -> list[Ruling]:
        return [ruled.ruling for ruled in self.rulings if ruled.ruling.status != "decided"]

    def to_json(self) -> dict[str, Json]:
        actions, alternatives, suppressed = self.choice or Choice((), (), ())
        failed = [ruling for ruling in self.unsettled if ruling.status != "needs_facts"]
        needs = dict.fromkeys(need for ruling in self.unsettled for need in ruling.needs)
        return {
            "status": next((ruling.status for ruling in (*failed, *self.unsettled)), "decided"),
            "actions": [self._action(action) for action in actions],
            "alternatives": [self._action(action) for action in alternatives],
            "suppressed": [
                self._action(action) | {"rule": rule, "because": because, "ruling_id": self.rulings[-1].id}
                for action, rule, because in suppressed
            ],
            "needs": [need._asdict() for need in needs],
            "cltv": self._score("cltv"),
            "churn": self._score("churn"),
            "rulings": [ruled.to_json() for ruled in self.rulings],
        }

    def _action(self, action: Action) -> dict[str, Json]:
        return {
            "name": action.name,
            "parameters": to_json(action.parameters),
            "because": action.because,
            "ruling_id": self.rulings[0].id,
            "rule": action.rule,
            "duty": action.duty,
            "score": to_json(action.score),
        }

    def _score(self, word: str) -> Json:
        """The fact or chained output that is named for this score, and where it came from."""
        ruling = self.rulings[0].ruling
        found = [(name, value, str(ruling.origins[name])) for name, value in ruling.facts.items()]
        found += [(n, v, "derived") for step in ruling.steps[::-1] for r in step.results for n, v in r.items()]
        named = sorted((item for item in found if word in fold(item[0]).split("_")), key=lambda i: fold(i[0]) != word)
        return next(({"fact": name, "value": to_json(value), "origin": origin} for name, value, origin in named), None)


def next_best_action(context: Context, request: Request) -> Advice:
    return log_advice(context, advise(context, request))


def advise(context: Context, request: Request) -> Advice:
    """A trial, which is not logged."""
    rulebook = context.rulebook
    names = [NEXT_BEST_ACTION, SUPPRESS] if SUPPRESS in rulebook.decisions else [NEXT_BEST_ACTION]
    cases = [prepare(context, rulebook.decision(name), request) for name in names]
    rulings = [rule_on(rulebook, rulebook.decision(name), one.case) for name, one in zip(names, cases, strict=True)]
    if any(ruled.ruling.status != "decided" for ruled in rulings):
        return Advice(rulings, cases, None)
    return Advice(rulings, cases, choose(rulings[0].ruling, rulings[1].ruling if len(rulings) > 1 else None))


def log_advice(context: Context, advice: Advice) -> Advice:
    pairs = zip(advice.cases, advice.rulings, strict=True)
    return advice._replace(rulings=[log(context, context.rulebook.decision(r.ruling.decision), c, r) for c, r in pairs])
