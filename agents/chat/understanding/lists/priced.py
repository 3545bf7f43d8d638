"""Reads a list whose items each have an amount, as the lines of a pasted bill do."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

from agents.chat.language.quantities import Quantity
from agents.chat.understanding.lists.pieces import Listed, Pieces
from agents.chat.understanding.utterance import Span
from agents.chat.understanding.values.matches import SMALLEST_SUM
from engine.facts.values import Value

_LINE_BREAK = re.compile(r"[\n;]+")
_IN_A_SENTENCE = re.compile(r",\s|\s(?:and|plus)\s|(?<![Rr]s)[.?!]\s", re.IGNORECASE)
_FEWEST_WITH_A_RATE = 3


class _Row(NamedTuple):
    span: Span
    item: Mapping[str, Value]
    has_kind: bool
    is_a_rate: bool


def priced_items(pieces: Pieces, amount: str) -> Listed | None:
    """Finds two or more charges whose kinds are named. Any other charge beside them is kept, with its kind unknown."""
    rows = [row for span in _spans(pieces, amount) if (row := _row(pieces, span, amount))]
    named = [row for row in rows if row.has_kind or not any(field.values for field in pieces.fields.values())]
    # "It cost 2 lakh, and the room was 6,000 a day" gives a total and a rate, and not two charges.
    fewest = _FEWEST_WITH_A_RATE if any(row.is_a_rate for row in rows) else 2
    return Listed(tuple(row.item for row in rows), [row.span for row in rows]) if len(named) >= fewest else None


def _sums(pieces: Pieces, span: Span, amount: str) -> list[Quantity]:
    found = (one for one in pieces.numbers(span) if pieces.value(one, amount) is not None)
    return [one for one in found if one.money or (one.amount or 0) >= SMALLEST_SUM]


def _spans(pieces: Pieces, amount: str) -> Iterator[Span]:
    """Yields each line of the message. A line with several charges is cut after each, at a comma or an "and"."""
    for line in pieces.split(Span(0, len(pieces.utterance.text)), _LINE_BREAK):
        start = line.start
        for part in pieces.split(line, _IN_A_SENTENCE):
            if _sums(pieces, part, amount):
                if _sums(pieces, Span(part.end, line.end), amount):
                    yield Span(start, part.end)
                    start = part.end
            elif (
                start < part.end < line.end
                and pieces.other_facts(part)
                and not _sums(pieces, Span(start, part.end), amount)
            ):
                start = part.end  # It tells of the case, and is no part of the next charge.
        yield Span(start, line.end)


def _row(pieces: Pieces, span: Span, amount: str) -> _Row | None:
    """Reads one charge. Its last sum is its amount, since a bill puts the unit price before it."""
    sums = _sums(pieces, span, amount)
    if not sums:
        return None
    charge = next(part for part in pieces.split(span, _IN_A_SENTENCE) if sums[-1] in pieces.numbers(part))
    item = pieces.choices(charge) or pieces.choices(Span(span.start, charge.end))
    is_on_its_own_line = "\n" in pieces.utterance.text and bool(item)
    if not is_on_its_own_line and any(fact.type == "money" for fact, _ in pieces.other_facts(charge)):
        return None  # It is a total or a sum insured.
    has_kind = bool(item)
    item[amount] = pieces.value(sums[-1], amount)
    periods: Value = None
    for number in (
        one for one in pieces.numbers(span) if one.span and not pieces.other_facts(_around(pieces, span, one))
    ):
        for key in pieces.fields:
            if key not in item and (value := pieces.value(number, key)) is not None:
                item[key] = periods = value
    if sums[-1].rate:
        rate = item.pop(amount)
        if isinstance(rate, Decimal) and isinstance(periods, Decimal):
            item[amount] = rate * periods
    return _Row(Span(span.start, charge.end), item, has_kind, sums[-1].rate)


def _around(pieces: Pieces, span: Span, number: Quantity) -> Span:
    return next(part for part in pieces.split(span, _IN_A_SENTENCE) if number in pieces.numbers(part))
