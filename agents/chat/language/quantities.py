"""Finds the numbers, amounts, spans of time and dates in a message."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from text_to_num import Token, find_numbers

from agents.chat.language.dates import DATE, days_of, parsed
from engine.errors import InputError
from engine.facts.numbers import CURRENCY, GROUPED, SCALE, read_number
from engine.facts.units import convert

MOST_DATES = 40
_SPAN = r"years?|yrs?|months?|mths?|mos?|fortnights?|weeks?|wks?|days?|nights?|hours?|hrs?|h"
_SLANG = {"grand": "k", "quid": "pounds", "bucks": "dollars"}
_SAME_SPAN = {"y": "years", "h": "hours", "night": "day", "nights": "days"}
_BOUNDS = {"more than": ">", "over": ">", "above": ">", "at least": ">=", "at most": "<=", "under": "<", "below": "<"}
_BOUNDS |= {"less than": "<", "fewer than": "<", "nearly": "<", "almost": "<"}
_QUANTITY = re.compile(
    rf"""(?<![\w.])(?:(?P<bound>{"|".join(_BOUNDS).replace(" ", "[ ]")})[ ]+)?
    (?P<minus>(?<!\S)-(?=\d))?(?P<before>(?:{CURRENCY})\.?[ ]*)?
    (?P<number>(?:(?:{GROUPED})(?!\d)|\d{{1,3}}(?:[ \u00a0\u202f]000)+\b|\d+)(?:\.\d+)?
      |(?:half[ ])?an?(?=[ ](?:{_SPAN}|{SCALE}|grand)\b))
    (?P<half>[ ]and[ ]a[ ]half)?(?:\s?(?P<scale>{SCALE}|grand)\b)?(?:\s?(?P<percent>%|per\s?cent\b))?
    (?:\s?(?P<after>{CURRENCY}|quid|bucks)(?!\w))?(?:/-)?
    (?:[\s-]?(?P<span>{_SPAN}|y(?=/?o\b))(?:\b|(?=o\b))(?P<half_more>[ ]and[ ]a[ ]half\b)?)?
    (?P<old>[\s-]old\b|/?o\b)?(?P<ago>[ ](?:ago|back)\b)?
    (?P<rate>(?:[ ]?/[ ]?|[ ](?:an?|per|each)[ ])(?:{_SPAN})\b|[ ]daily\b)?(?P<glued>[^\W\d_]+)?""",
    re.IGNORECASE | re.VERBOSE,
)
_NOT_A_SPAN = re.compile(r"\b(once|twice|times|much|cost|pay)\s*$", re.IGNORECASE)


class Quantity(NamedTuple):
    """A number, an amount, a span of time or a date, with its place in the text."""

    start: int
    end: int
    amount: Decimal | None = None
    text: str = ""
    """The amount in digits, with its scale and currency."""
    money: bool = False
    percent: bool = False
    span: str | None = None
    """The unit of time, such as "weeks"."""
    old: bool = False
    """Whether it is said as an age, as in "6 years old"."""
    spelt: bool = False
    """Whether it was written in words."""
    glued: str = ""
    """Letters joined to the digits, as in 2A or 20kg."""
    days: tuple[date, ...] = ()
    """The day, or the two that it could be, or the ends of the month or year that it names."""
    bound: str = ""
    """The comparison before the number, as ">" for "more than 2"."""
    rate: bool = False
    """Whether it is an amount for each unit of time, as in "5,000 a day"."""

    @property
    def day(self) -> date | None:
        return self.days[0] if self.days else None

    @property
    def is_bare(self) -> bool:
        """Whether it is a number with no currency, unit or letters attached."""
        return self.amount is not None and not (self.money or self.percent or self.span or self.glued)


@lru_cache(maxsize=512)
def quantities(text: str, today: date) -> Sequence[Quantity]:
    """The quantities in a text, in order.

    A time of day or an impossible date is found too, so that its digits are not read as amounts.
    """
    text, spelt_from = _in_digits(text)
    dates = [
        Quantity(spelt_from.get(found.start(), found.start()), found.end(), days=tuple(days_of(found, today)))
        for found, _ in zip(DATE.finditer(text), range(MOST_DATES), strict=False)
    ]
    rest = DATE.sub(lambda found: " " * len(found[0]), text)
    amounts = _joined(rest, list(_amounts(rest, spelt_from, today)))
    return tuple(sorted([*dates, *amounts], key=lambda quantity: quantity.start))


class _Token(Token):  # type: ignore[misc]
    """A word of the text, in the form that text_to_num takes."""

    def __init__(self, found: re.Match[str]) -> None:
        self.found = found

    def text(self) -> str:
        return self.found[0]


def _in_digits(text: str) -> tuple[str, Mapping[int, int]]:
    """The text with spelt numbers in digits, each padded to its old length, and where each one's words started."""
    tokens = [_Token(found) for found in re.finditer(r"[^\W\d_]+(?:-[^\W\d_]+ty\b)?|[^\s-]", text)]
    starts = {}
    for number in find_numbers(tokens, "en", 0):
        start = tokens[number.start].found.start()
        end = tokens[number.end - 1].found.end()
        is_glued = text[start - 1 : start].isdigit() or text[:start].rstrip()[-1:].isdigit()
        words = text[start:end].lower()
        if len(number.text) > len(words) or words.endswith("s") or (number.value == 0 and words != "zero"):
            continue  # "Little ones" and "hundreds of" count nothing, and "oh" is seldom a zero.
        if (is_glued and number.value in (100, 1000, 10**6)) or (number.is_ordinal and not _is_a_day(text[end:])):
            continue
        if number.value >= 100 and text[max(0, start - 2) : start].lower() == "a ":
            start -= 2
        text = text[:start] + number.text.rjust(end - start) + text[end:]
        starts[end - len(number.text)] = start
    return text, starts


def _is_a_day(after: str) -> bool:
    """Whether an ordinal that is followed by this text is the day of a date, as in "the third of May"."""
    return bool(DATE.match(f"1st{after[:30]}"))


def _amounts(text: str, spelt_from: Mapping[int, int], today: date) -> Iterator[Quantity]:
    """The quantities that are no dates. `spelt_from` says where the words of each spelt number started."""
    for found in _QUANTITY.finditer(text):
        is_article = found["number"][0].isalpha()
        if is_article and _NOT_A_SPAN.search(text[max(0, found.start() - 10) : found.start()]):
            continue  # "Twice a year" is how often, and not how long.
        with suppress(InputError):
            written = _written(found)
            amount, span = read_number(written), found["span"] and found["span"].lower()
            if span and span.startswith("fortnight"):
                amount, span = amount * 2, "weeks"
            span = _SAME_SPAN.get(span, span)
            yield Quantity(
                spelt_from.get(found.start(), found.start()),
                found.end(),
                amount,
                written,
                money=bool(found["before"] or found["after"] or found["scale"]) and not span,
                percent=bool(found["percent"]),
                span=span,
                old=bool(found["old"]),
                spelt=is_article or found.start("number") in spelt_from,
                glued=(found["glued"] or "").lower(),
                days=tuple(parsed(f"{amount} {span} ago", today)) if found["ago"] and span and amount < 1000 else (),
                bound=_BOUNDS[found["bound"].lower()] if found["bound"] else "",
                rate=bool(found["rate"]),
            )


def _written(found: re.Match[str]) -> str:
    """The amount in the form that the engine reads, such as "$2.5 k"."""
    number = found["number"].lower()
    if number[0].isalpha():
        number = "0.5" if number.startswith("half") else "1"
    half = ".5" if found["half"] or found["half_more"] else ""
    units = [_SLANG.get(unit.lower(), unit) for unit in (found["scale"], found["after"]) if unit]
    return " ".join([f"{found['minus'] or ''}{(found['before'] or '').strip()}{number}{half}", *units])


def _joined(text: str, amounts: Sequence[Quantity]) -> list[Quantity]:
    """Makes one quantity of "1 lakh 20 thousand", and of "2 years and 3 months"."""
    kept = list(amounts[:1])
    for one in amounts[1:]:
        last = kept[-1]
        whole = _sum(last, one) if text[last.end : one.start].strip() in ("", "and") else None
        kept[-1:] = [whole._replace(start=last.start, end=one.end)] if whole else [last, one]
    return kept


def _sum(first: Quantity, second: Quantity) -> Quantity | None:
    """The one quantity that two neighbours make together. None if they are separate."""
    large, small = first.amount or Decimal(0), second.amount or Decimal(0)
    if first.span and second.span and not first.old:
        one = convert(Decimal(1), first.span, second.span)
        return second._replace(amount=large * one + small) if one and one > small else None
    is_lakhs = first.money and not large % 100_000 and large >= 100_000
    if is_lakhs and (second.spelt or "thousand" in second.text) and 1000 <= small < 100_000:
        return first._replace(amount=large + small, text=str(large + small))
    return None
