"""The next best action for a customer: what the rules propose, less what they suppress, best first."""

from collections.abc import Sequence
from typing import NamedTuple

from agents.tools.context import Context
from agents.tools.rulings.cases import Prepared, Request, prepare
from agents.tools.rulings.decide import log_all
from agents.tools.rulings.delegation import asking_for_inputs, with_inputs_asked, with_replies
from agents.tools.rulings.ruling import Ruled
from agents.tools.rulings.scores import score
from datamgr.outside import Outside
from engine.actions import NEXT_BEST_ACTION, SUPPRESS, Action, Choice
from engine.advice import Advice, advise, advising
from engine.experiments import CONTROL_GROUP, arm_of, in_arm
from engine.facts.values import Json, to_json
from engine.rulebook import Rulebook


class Advised(NamedTuple):
    """The next best actions for a case, with the rulings behind them."""

    rulebook: Rulebook
    prepared: Prepared
    advice: Advice
    rulings: Sequence[Ruled]
    """The rulings of the advice, with their ids once they are logged."""

    def ruling_id(self, decision: str = NEXT_BEST_ACTION) -> str | None:
        return self.rulings[self.advice.behind(decision)].id

    def to_json(self) -> dict[str, Json]:
        return self.summary() | {"rulings": [ruled.to_json() for ruled in self.rulings]}

    def summary(self) -> dict[str, Json]:
        """The advice as JSON, without its rulings."""
        advice = self.advice
        actions, alternatives, suppressed, _ = advice.choice or Choice((), (), ())
        proposal = advice.rulings[0]
        return {
            "status": advice.status,
            "actions": [self._action(action) for action in actions],
            "alternatives": [self._action(action) for action in alternatives],
            "suppressed": [
                self._action(action) | {"rule": rule, "because": because, "ruling_id": self._suppressed_in(rule)}
                for action, rule, because in suppressed
            ],
            "needs": [need._asdict() for need in advice.needs],
            "held_back": to_json(tuple(advice.held_back)),
            "cltv": score(self.rulebook, proposal, "lifetime_value"),
            "churn": score(self.rulebook, proposal, "churn_risk"),
            **({"experiment": self.prepared.arm} if self.prepared.arm else {}),
        }

    def _suppressed_in(self, rule: str) -> str | None:
        return self.ruling_id(NEXT_BEST_ACTION if rule == CONTROL_GROUP else SUPPRESS)

    def _action(self, action: Action) -> dict[str, Json]:
        return {
            "name": action.name,
            "parameters": to_json(action.parameters),
            "because": action.because,
            "ruling_id": self.ruling_id(),
            "rule": action.rule,
            "group": to_json(action.group),
            "duty": action.duty,
            "score": to_json(action.score),
        }


def next_best_action(context: Context, request: Request) -> Advised:
    """Chooses the actions for a request, and logs the rulings behind them."""
    return logged(context, trial_advice(context, request))


def trial_advice(context: Context, request: Request) -> Advised:
    """Chooses the actions for a request, without logging anything."""
    proposing, *others = map(context.rulebook.decision, advising(context.rulebook))
    return advice_on(context.rulebook, context.store.outside, prepare(context, proposing, request, also=others))


def advice_on(rulebook: Rulebook, outside: Outside, prepared: Prepared) -> Advised:
    """Chooses the actions for a prepared case, having asked any outside service whose answer matters."""
    case, advice = with_replies(
        rulebook, outside, prepared.case, lambda case: advise(rulebook, case), lambda advice: advice.needs
    )
    if rulebook.logic.replies:
        rulings = [with_inputs_asked(rulebook, case, ruling) for ruling in advice.rulings]
        advice = advice._replace(rulings=rulings, needs=asking_for_inputs(rulebook, case, advice.needs))
    experiment, customer_id = rulebook.settings.experiment, prepared.subject.customer_id or ""
    if arm := arm_of(experiment, customer_id):
        advice = in_arm(advice, arm, experiment, customer_id)
    return Advised(
        rulebook, prepared._replace(case=case, arm=arm), advice, [Ruled(ruling) for ruling in advice.rulings]
    )


def logged(context: Context, advised: Advised) -> Advised:
    """Logs the rulings behind the advice, and gives it back with their ids."""
    return advised._replace(rulings=log_all(context, advised.prepared, advised.rulings))
