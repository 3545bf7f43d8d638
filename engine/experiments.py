"""Lets a share of customers try another offer, and keeps a control group from offers.

Nothing here is left to chance: each draw is a hash of the seed and the customer's id, so it comes out the same again.
"""

from decimal import Decimal
from hashlib import sha256
from typing import Literal

from engine.actions import Action, Choice, best_of_each_group
from engine.advice import Advice
from engine.facts.values import show
from engine.settings import Experiment

Arm = Literal["explore", "control"]
CONTROL_GROUP = "control_group"
_WITHHELD = "The customer is in the control group, which gets no offers."


def arm_of(experiment: Experiment, customer_id: str) -> Arm | None:
    """The part of the experiment that a customer is in. None for most, who get the best actions."""
    if not customer_id or not (experiment.control or experiment.explore):
        return None
    place = Decimal(draw(experiment.seed, customer_id, "") % 10_000) / 100
    if place < experiment.control:
        return "control"
    # Counted from the other end, so that changing one share leaves the other group as it is.
    return "explore" if place >= 100 - experiment.explore else None


def in_arm(advice: Advice, arm: Arm, experiment: Experiment, customer_id: str) -> Advice:
    """The advice for a customer in this arm. Duties stay, and nothing that is suppressed comes back."""
    if advice.choice is None:
        return advice
    # Where a fact is missing, a runner-up might yet be suppressed, so none may take a winner's place.
    is_settled = all(ruling.status == "decided" for ruling in advice.rulings)
    if arm == "control":
        return advice._replace(choice=_without_offers(advice.choice, may_replace=is_settled))
    return advice._replace(choice=_explored(advice.choice, experiment.seed, customer_id)) if is_settled else advice


def _without_offers(choice: Choice, *, may_replace: bool) -> Choice:
    withheld = [(one, CONTROL_GROUP, _WITHHELD) for one in (*choice.actions, *choice.alternatives) if one.is_offer]
    duties = [one for one in choice.actions if one.duty]
    winners = [one for one in choice.actions if not (one.duty or one.is_offer)]
    others = [one for one in choice.alternatives if not one.is_offer]
    if may_replace:
        winners, others = best_of_each_group([*winners, *others], duties)
    return Choice((*duties, *winners), tuple(others), (*choice.suppressed, *withheld), choice.dropped)


def _explored(choice: Choice, seed: str, customer_id: str) -> Choice:
    def tried_for(best: Action) -> Action:
        rivals = [one for one in choice.alternatives if one.is_offer and one.group == best.group]
        rivals = [one for one in rivals if one.name != best.name]
        if not best.is_offer or not rivals:
            return best
        return rivals[draw(seed, customer_id, show(best.group)) % len(rivals)]

    actions = tuple(map(tried_for, choice.actions))
    others = tuple(one for one in (*choice.actions, *choice.alternatives) if one not in actions)
    return choice._replace(actions=actions, alternatives=others)


def draw(seed: str, customer_id: str, *purpose: str) -> int:
    """A large number that looks random, and is the same for these arguments on every call and every server."""
    text = "\0".join([seed, customer_id.strip().upper(), *purpose])
    return int.from_bytes(sha256(text.encode()).digest()[:8])
