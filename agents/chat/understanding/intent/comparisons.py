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
    comparison: Comparison
    products: tuple[str, ...]
    spans: Sequence[Span]
    """The budget and the count, which must not be read as facts."""


def comparison_in(utterance: Utterance, case: Case, products: Sequence[Topic]) -> Wanted:
    wanted, kept = case.comparison or Comparison(), case.products if case.comparison else ()
    named = tuple(topic.name for topic in products_named(products, utterance.words, partly=True))
    last = tuple(topic.name for topic in products if topic.key == case.topic and not case.comparison)
    if utterance.has("cheaper") and len(named) < 2:
        wanted, kept = replace(wanted, than=next(iter(named or last), wanted.than)), ()
    elif len(named) > 1:
        kept = named
    elif named and last not in ((), named) and not utterance.has("the_others"):
        kept = (*last, *named)
    elif named or utterance.has("the_others"):
        kept = ()
    count, budget = _count_in(utterance), budget_in(utterance)
    sums = [value for value in case.values.values() if isinstance(value, Decimal) and value > OLDEST]
    if budget and any((budget.amount or 0) >= held for held in sums):  # Nobody pays as much as they are insured for.
        budget = None
    wanted = replace(wanted, most=int(count.amount or 0)) if count else wanted
    wanted = replace(wanted, budget=budget.amount) if budget else wanted
    return Wanted(wanted, kept, [Span(one.start, one.end) for one in (count, budget) if one])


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
    """The three of "the three cheapest" or "top three"."""
    for one in utterance.quantities[: 4 * _MOST_COUNTED]:
        beside = [*utterance.between(one.start - 10, one.start)[-1:], *utterance.between(one.end, one.end + 10)[:1]]
        if one.is_bare and 2 <= (one.amount or 0) <= _MOST_COUNTED and any(word.text in _RANKS for word in beside):
            return one
    return None
