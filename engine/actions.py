"""Chooses the next best actions from those that the rules propose."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from decimal import Decimal
from math import prod
from typing import NamedTuple

from engine.decisions.ruling import Citation, Outputs, Ruling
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
    """An action that a rule proposes. A `duty` is mandatory, and a `fallback` is for a group that has nothing else."""

    name: str
    parameters: Mapping[str, Value]
    because: str
    rule: str
    group: Value
    duty: bool
    fallback: bool
    score: Decimal
    is_offer: bool = False


class Choice(NamedTuple):
    """The proposed actions, sorted into those to take, the runners-up and those that are suppressed."""

    actions: tuple[Action, ...]
    """The actions to take: first those that are mandatory, then the highest-scoring action of each group."""
    alternatives: tuple[Action, ...]
    suppressed: tuple[tuple[Action, str, str], ...]
    """The proposed actions that were suppressed, each with the id and the reason of the rule that did so."""
    dropped: Collection[str] = ()
    """The folded name of every action that is suppressed, proposed or not."""


def choose(proposal: Ruling, suppression: Ruling | None = None) -> Choice:
    """Chooses among the actions that one ruling proposes, leaving out those that the other ruling suppresses."""
    return _chosen(_cited(proposal), _cited(suppression) if suppression else ())


def choose_among(proposal: Outputs, suppression: Outputs = ()) -> Choice:
    """Chooses as `choose` does, but gives the actions no rule or reason. It serves simulations, which only count."""
    return _chosen(_uncited(proposal), _uncited(suppression))


def _chosen(proposals: Iterable[_Cited], suppressions: Iterable[_Cited]) -> Choice:
    suppressed_by = {fold(show(result["action"])): cited for result, cited in suppressions}
    proposed = [_action(result, cited) for result, cited in proposals]
    duties = [action for action in proposed if action.duty]
    offers = [action for action in proposed if not action.duty]
    offers.sort(key=lambda action: (action.fallback, -action.score))
    allowed = []
    suppressed = []
    for action in offers:
        if cited := suppressed_by.get(fold(action.name)):
            suppressed.append((action, cited.rule, cited.because))
        else:
            allowed.append(action)
    winners, alternatives = best_of_each_group(allowed, duties)
    return Choice((*duties, *winners), tuple(alternatives), tuple(suppressed), frozenset(suppressed_by))


def best_of_each_group(offers: Iterable[Action], duties: Iterable[Action]) -> tuple[list[Action], list[Action]]:
    """Splits offers, given best first, into each group's winner and the rest. A duty keeps out a group's fallback."""
    best: dict[Value, Action] = {action.group: action for action in duties}
    winners = []
    alternatives = []
    for action in offers:
        taken = best.get(action.group)
        if taken is None or (taken.duty and not action.fallback):
            best[action.group] = action
            winners.append(action)
        else:
            alternatives.append(action)
    return winners, alternatives


def is_offer(result: Mapping[str, object]) -> bool:
    """Whether a customer may take or leave a rule's action. Only offers are learnt from and experimented with."""
    return result.get("propensity") is not None and not (result.get("duty") or result.get("fallback"))


def score_of(result: Mapping[str, Value]) -> Decimal:
    """Multiplies the propensity, value and weight in a rule's result. A factor that is left out counts as 1."""
    return prod((factor for factor in map(result.get, FACTORS) if isinstance(factor, Decimal)), start=Decimal(1))


def _cited(ruling: Ruling) -> Iterator[_Cited]:
    return zip(ruling.results, ruling.reasons, strict=True)


def _uncited(outputs: Outputs) -> list[_Cited]:
    return [(result, _UNCITED) for result in outputs] if isinstance(outputs, tuple) else []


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
        is_offer(result),
    )
