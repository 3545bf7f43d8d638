"""Chooses the next best actions from those that the rules propose."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from decimal import Decimal
from math import prod
from typing import NamedTuple

from engine.decisions.decision import Conclusion
from engine.decisions.ruling import Citation, Ruling
from engine.facts.fact import Fact
from engine.facts.values import Value, fold, show

NEXT_BEST_ACTION = "next_best_action"
SUPPRESS = "suppress"
FACTORS = ("propensity", "value", "weight")
ACTION_OUTPUTS = {
    **{name: Fact(name, "text") for name in ("action", "group")},
    **{name: Fact(name, "boolean") for name in ("duty", "fallback")},
    **{name: Fact(name, "number") for name in FACTORS},
}
_Cited = tuple[Mapping[str, Value], Citation]
_UNCITED = Citation("", "", (), "")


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
    dropped: Collection[str] = ()
    """The folded name of every action that is suppressed, proposed or not."""


def choose(proposal: Ruling, suppression: Ruling | None = None) -> Choice:
    return _chosen(_cited(proposal), _cited(suppression) if suppression else ())


def choose_among(proposal: Conclusion, suppression: Conclusion | None = None) -> Choice:
    """With no reasons, for a simulation that only counts."""
    parts = (part.outputs if part and isinstance(part.outputs, tuple) else () for part in (proposal, suppression))
    return _chosen(*([(result, _UNCITED) for result in results] for results in parts))


def _chosen(proposals: Iterable[_Cited], suppressions: Iterable[_Cited]) -> Choice:
    drops = {fold(show(result["action"])): cited for result, cited in suppressions}
    proposed = [_action(result, cited) for result, cited in proposals]
    duties = [action for action in proposed if action.duty]
    offers = sorted((a for a in proposed if not a.duty), key=lambda action: (action.fallback, -action.score))
    allowed = [action for action in offers if fold(action.name) not in drops]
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
        tuple((a, drop.rule, drop.because) for a in offers if (drop := drops.get(fold(a.name)))),
        frozenset(drops),
    )


def score_of(result: Mapping[str, Value]) -> Decimal:
    return prod((factor for factor in map(result.get, FACTORS) if isinstance(factor, Decimal)), start=Decimal(1))


def _cited(ruling: Ruling) -> Iterator[_Cited]:
    return zip(ruling.results, ruling.reasons, strict=True)


def _action(result: Mapping[str, Value], cited: Citation) -> Action:
    return Action(
        show(result["action"]),
        {name: value for name, value in result.items() if name not in ACTION_OUTPUTS},
        cited.because,
        cited.rule,
        result.get("group"),
        result.get("duty") is True,
        result.get("fallback") is True,
        score_of(result),
    )
