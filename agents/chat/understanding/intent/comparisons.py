"""Reads what a comparison asks for: which products, how many, and within what budget."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from agents.chat.dialogue.state import Case, Comparison
from agents.chat.language.markers import has_marker
from agents.chat.language.quantities import Quantity
from agents.chat.understanding.intent.naming import products_named
from agents.chat.understanding.utterance import Span, Utterance
from agents.tools.topics import Topic
from engine.pricing.grid_labels import OLDEST

_RANKS = ("cheapest", "best", "lowest", "top")
_OF_COVER = ("cover", "si", "sum")
_MOST_COUNTED = 9


class Wanted(NamedTuple):
    """The comparison that a message asks for, and the products that it is limited to."""

    comparison: Comparison
    products: tuple[str, ...]
    spans: Sequence[Span]
    """The budget and the count, which must not be read as facts."""


def comparison_in(utterance: Utterance, case: Case, products: Sequence[Topic]) -> Wanted:
    """The comparison that the message asks for, laid over any that the case already has."""
    wanted = case.comparison or Comparison()
    named = tuple(topic.name for topic in products_named(products, utterance.words, partly=True))
    last_quoted = tuple(topic.name for topic in products if topic.key == case.topic and not case.comparison)
    limited_to: tuple[str, ...] = ()
    if utterance.has("cheaper") and len(named) < 2:
        wanted = replace(wanted, than=next(iter(named or last_quoted), wanted.than))
    else:
        limited_to = _products_to_compare(utterance, case, named, last_quoted)
    count, budget = _count_in(utterance), _plausible_budget(utterance, case)
    if count:
        wanted = replace(wanted, most=int(count.amount or 0))
    if budget:
        wanted = replace(wanted, budget=budget.amount)
    return Wanted(wanted, limited_to, [Span(one.start, one.end) for one in (count, budget) if one])


def _products_to_compare(
    utterance: Utterance, case: Case, named: tuple[str, ...], last_quoted: tuple[str, ...]
) -> tuple[str, ...]:
    """The names of the products that the comparison is limited to. With none, it is not limited."""
    if len(named) > 1:
        return named
    if utterance.has("the_others"):
        return ()
    if named:
        return (*last_quoted, *named) if last_quoted not in ((), named) else ()
    return case.products if case.comparison else ()


def _plausible_budget(utterance: Utterance, case: Case) -> Quantity | None:
    """The message's budget, unless it reaches a sum that the case holds. Nobody pays as much as they insure."""
    budget = budget_in(utterance)
    sums = [value for value in case.values.values() if isinstance(value, Decimal) and value > OLDEST]
    if budget and any((budget.amount or 0) >= held for held in sums):
        return None
    return budget


def budget_in(utterance: Utterance) -> Quantity | None:
    """The most that a caller will pay. "Over 10 lakh of cover" and "over 60" are no budgets."""
    for one in utterance.quantities[: 4 * _MOST_COUNTED]:
        before = utterance.between(one.start - 30, one.start)[-3:]
        after = utterance.between(one.end, one.end + 12)[:2]
        is_amount = one.money or (one.is_bare and (one.amount or 0) > OLDEST)
        is_limit = bool(one.bound) or has_marker(before, "spending")
        if is_amount and is_limit and not any(word.text in _OF_COVER for word in after):
            return one
    return None


def _count_in(utterance: Utterance) -> Quantity | None:
    """The number of products that is asked for, as in "the three cheapest" or "top three"."""
    for one in utterance.quantities[: 4 * _MOST_COUNTED]:
        beside = [*utterance.between(one.start - 10, one.start)[-1:], *utterance.between(one.end, one.end + 10)[:1]]
        if one.is_bare and 2 <= (one.amount or 0) <= _MOST_COUNTED and any(word.text in _RANKS for word in beside):
            return one
    return None
