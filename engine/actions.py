"""Chooses the next best actions from those that the rules propose."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from math import prod
from typing import NamedTuple

from engine.decisions.ruling import Citation, Ruling
from engine.facts.fact import Fact
from engine.facts.values import Value, show

NEXT_BEST_ACTION = "next_best_action"
SUPPRESS = "suppress"
ACTION_OUTPUTS = {
    **{name: Fact(name, "text") for name in ("action", "group")},
    **{name: Fact(name, "boolean") for name in ("duty", "fallback")},
    **{name: Fact(name, "number") for name in ("propensity", "value", "weight")},
}


class Action(NamedTuple):
    name: str
    parameters: Mapping[str, Value]
    because: str
    rule: str
    group: Value
    duty: bool
    fallback: bool
    score: Decimal


class Choice(NamedTuple):
    actions: tuple[Action, ...]
    """Every duty, then the best of each group."""
    alternatives: tuple[Action, ...]
    suppressed: tuple[tuple[Action, str, str], ...]
    """Each with the id of the rule that dropped it, and that rule's reason."""


def choose(proposal: Ruling, suppression: Ruling | None) -> Choice:
    drops = {show(result["action"]): cited for result, cited in _cited(suppression)} if suppression else {}
    proposed = [_action(result, cited) for result, cited in _cited(proposal)]
    duties = [action for action in proposed if action.duty]
    offers = sorted((a for a in proposed if not a.duty), key=lambda action: (action.fallback, -action.score))
    allowed = [action for action in offers if action.name not in drops]
    best: dict[Value, Action] = {action.group: action for action in duties}
    chosen = []
    for action in allowed:
        taken = best.get(action.group)
        if taken is None or (taken.duty and not action.fallback):
            best[action.group] = action
            chosen.append(action)
    return Choice(
        (*duties, *chosen),
        tuple(action for action in allowed if not any(action is winner for winner in chosen)),
        tuple((a, drops[a.name].rule, drops[a.name].because) for a in offers if a.name in drops),
    )


def _cited(ruling: Ruling) -> Iterator[tuple[Mapping[str, Value], Citation]]:
    return zip(ruling.results, ruling.reasons, strict=True)


def _action(result: Mapping[str, Value], cited: Citation) -> Action:
    factors = (result.get(name) for name in ("propensity", "value", "weight"))
    return Action(
        show(result["action"]),
        {name: value for name, value in result.items() if name not in ACTION_OUTPUTS},
        cited.because,
        cited.rule,
        result.get("group"),
        result.get("duty") is True,
        result.get("fallback") is True,
        prod((factor for factor in factors if isinstance(factor, Decimal)), start=Decimal(1)),
    )
