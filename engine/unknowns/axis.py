"""Cuts the values of an unknown fact into cells that no test tells apart, each with a sample."""

from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from itertools import count, pairwise
from math import ceil, floor
from typing import Any, NamedTuple, cast

from engine.facts.fact import Fact
from engine.facts.numbers import ARITHMETIC, trimmed
from engine.facts.steps import shifted
from engine.facts.values import Value
from engine.language.unary import Span, UnaryTest

_ANY_DAY = date(2026, 1, 1)
ANY_MOMENT = datetime(2026, 1, 1, 12, tzinfo=UTC)


class Cell(NamedTuple):
    """A set of values of a fact that all pass the same tests. `sample` is one of them."""

    sample: Value
    span: Span | None = None
    """The values in the cell, for a number or a date."""
    rest: bool = False
    """Whether the cell stands for every text that no test names."""


def is_finite(fact: Fact) -> bool:
    """Whether each of the fact's cells holds just one value."""
    return fact.type in ("choice", "boolean") and not fact.many


def cells_of(fact: Fact, constants: Collection[Value], *, nullable: bool) -> list[Cell]:
    """Cuts the values of a fact into cells at these constants.

    For a list, they are the cells of one item. An object, or a fact with no declared type, has none.
    """
    if fact.structured:
        return []
    if fact.ordered:
        cells = list(_ordered_cells(fact, constants))
    elif fact.type == "boolean":
        cells = [Cell(True), Cell(False)]
    elif fact.type == "choice":
        cells = [Cell(value) for value in fact.values]
    else:
        other = next(text for n in count() if (text := f"other{n or ''}") not in constants)
        cells = [*map(Cell, sorted(c for c in constants if isinstance(c, str))), Cell(other, rest=True)]
    return [*cells, Cell(None)] if nullable else cells


def _ordered_cells(fact: Fact, constants: Collection[Any]) -> Iterator[Cell]:
    allowed = Span(fact.min, fact.max)
    cuts: list[Any] = sorted({c for c in (*constants, fact.min, fact.max) if c is not None and allowed.holds(c)})
    for low, high in pairwise([None, *cuts, None]):
        if low is not None and (fact.type != "integer" or low == low.to_integral_value()):
            yield Cell(low, Span(low, low))
        between = Span(low, high, False, False)
        sample = _sample(fact, between)
        if sample is not None and between.holds(sample) and allowed.holds(sample):
            yield Cell(sample, between)


def _sample(fact: Fact, span: Span) -> Value:
    """Picks a simple value between the ends of a span. The caller checks that the span does hold it."""
    low, high = span.low, span.high
    if fact.type == "datetime":
        return cast(date, shifted(low, 1) if low else shifted(high, -1) if high else ANY_MOMENT)
    if fact.type == "date":
        if low == date.max or high == date.min:
            return None
        if low:
            return cast(date, low + timedelta(1))
        return cast(date, high - timedelta(1)) if high else _ANY_DAY
    if low is None:
        return Decimal(1 if high is None else ceil(high) - 1)
    whole = Decimal(floor(low) + 1)
    if fact.type == "integer" or span.holds(whole):
        return whole
    return trimmed(ARITHMETIC.divide(ARITHMETIC.add(low, high), 2))


def describe(fact: Fact, cells: Sequence[Cell], chosen: Sequence[int], *, by_exclusion: bool = True) -> str:
    """Writes the chosen cells as a test that an analyst could have written.

    `by_exclusion` allows a shorter `not(…)`.
    """
    mostly = by_exclusion and not fact.ordered and len(chosen) > max(3, len(cells) // 2)
    if mostly or any(cells[number].rest for number in chosen):
        others = sorted(set(range(len(cells))) - set(chosen))
        return str(UnaryTest(tuple(cells[number].sample for number in others) or (None,), negated=True))
    spans: list[Span] = []
    for place, number in enumerate(chosen):
        span = cells[number].span
        if span and place and chosen[place - 1] == number - 1:
            spans[-1] = spans[-1]._replace(high=span.high, high_included=span.high_included)
        elif span:
            spans.append(span)
    values = tuple(cells[number].sample for number in chosen if not cells[number].span)
    return str(UnaryTest(values, tuple(_with_ends_included(fact, _without_bounds(fact, span)) for span in spans)))


def _with_ends_included(fact: Fact, span: Span) -> Span:
    """Rewrites a span of integers or dates to include its ends, as `31` reads better than `(30..32)`."""
    if fact.type not in ("integer", "date") or span.low is None or span.high is None:
        return span
    if fact.type == "integer" and (span.low != int(span.low) or span.high != int(span.high)):
        return span
    low = span.low if span.low_included else shifted(span.low, 1, Decimal(1))
    return Span(low, span.high if span.high_included else shifted(span.high, -1, Decimal(1)))


def _without_bounds(fact: Fact, span: Span) -> Span:
    """Drops an end that is the fact's own min or max, as `< 24` reads better than `[0..24)` where 0 is the min."""
    if span.low == span.high:
        return span
    if span.low == fact.min and span.low_included and span.high is not None:
        return span._replace(low=None)
    return span._replace(high=None) if span.high == fact.max and span.high_included else span
