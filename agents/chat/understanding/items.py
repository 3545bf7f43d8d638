"""Reads a list of things that were lost together, and the amount that goes with each."""

from collections.abc import Sequence
from typing import NamedTuple

from agents.chat.understanding.candidates import Candidate, Grade
from agents.chat.understanding.choices import Choices
from agents.chat.understanding.measures import readings
from agents.chat.understanding.utterance import Span, Utterance
from agents.language.quantities import Quantity
from agents.language.words import is_event
from engine.facts.fact import Fact

_JOINTS = (" and ", ",", " plus ", "&", " as well as ")
_MOST_BETWEEN, _SMALLEST_SUM = 3, 100


class Listed(NamedTuple):
    candidate: Candidate
    span: Span


def listed_items(utterance: Utterance, choices: Choices, fact: Fact) -> list[Listed]:
    """The values of this fact that stand in a list, as in "my laptop and my necklace". Empty if there is no list."""
    signals = [one for one in choices.stated(fact) if not is_event(utterance.between(*one.span))][:12]
    graded = choices.graded(fact, signals) if len(signals) > 1 else []
    found = [
        Listed(one, signal.span) for one, signal in zip(graded, signals, strict=False) if one.grade >= Grade.LIKELY
    ]
    runs: list[list[Listed]] = []
    for one in found:
        if runs and _are_joined(utterance, runs[-1][-1].span, one.span):
            runs[-1].append(one)
        elif not runs or utterance.between(runs[-1][-1].span.end, one.span.start):
            runs.append([one])
    longest = max(runs, key=len, default=[])
    return longest if len(longest) > 1 else []


def _are_joined(utterance: Utterance, first: Span, second: Span) -> bool:
    gap = utterance.text[first.end : second.start].lower()
    others = [word for word in utterance.other_words if first.end <= word.start < second.start]
    is_one_sentence = utterance.sentence_at(first) == utterance.sentence_at(second)
    return (
        is_one_sentence
        and any(joint in gap for joint in _JOINTS)
        and len(others) <= _MOST_BETWEEN
        and not is_event(others)
    )


def amounts_of(
    utterance: Utterance, items: Sequence[Span], numbers: Sequence[Quantity], fact: Fact
) -> list[list[Candidate]]:
    """The candidates for each item's amount. It is sure where items and amounts take turns, and there is no other."""
    sums = [
        one
        for one in numbers
        if (one.money or (one.amount or 0) >= _SMALLEST_SUM) and readings(one, fact, utterance.today)
    ]
    order = sorted(items)
    if len(sums) == len(items):
        places = [span for pair in zip(order, sums, strict=True) for span in sorted(one[:2] for one in pair)]
        grade = Grade.SURE if places == sorted(places) else Grade.LIKELY
        return [[_candidate(sums[order.index(item)], grade)] for item in items]
    ends = [
        min((other.start for other in order if other > item), default=utterance.sentence_at(item).end) for item in items
    ]
    following = [[one for one in sums if item.end <= one.start < end] for item, end in zip(items, ends, strict=True)]
    return [[_candidate(one, Grade.LIKELY) for one in own] for own in following]


def _candidate(number: Quantity, grade: Grade) -> Candidate:
    return Candidate(number.amount, grade, span=Span(number.start, number.end))
