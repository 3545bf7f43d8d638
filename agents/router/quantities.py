"""Finds the numbers, amounts, spans of time and dates in a message."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple, get_args

from dateutil.relativedelta import relativedelta

from engine.errors import InputError
from engine.facts.dates import MONTHS, DateOrder, read_date
from engine.facts.number_words import SPELT, in_digits
from engine.facts.numbers import CURRENCY, GROUPED, SCALE, read_number

_SPAN = r"years?|yrs?|months?|mths?|mos?|weeks?|wks?|days?|nights?|hours?|hrs?"
_QUANTITY = re.compile(
    rf"""(?<![\w.])(?P<minus>(?<!\S)-(?=\d))?(?P<before>(?:{CURRENCY})\.?\s?)?
    (?P<number>(?:(?:{GROUPED})(?!\d)|\d+)(?:\.\d+)?|{SPELT}
    |an?(?=[ ](?:{_SPAN}|lakh|crore|thousand)\b))
    (?P<half>[ ]and[ ]a[ ]half)?(?:\s?(?P<scale>{SCALE})\b)?(?:\s?(?P<percent>%|per\s?cent\b))?
    (?:\s?(?P<after>{CURRENCY})(?!\w))?(?:[\s-]?(?P<span>{_SPAN}|y(?=/?o\b))(?:\b|(?=o\b))
    (?P<half_more>[ ]and[ ]a[ ]half\b)?)?(?P<old>[\s-]old\b|/?o\b)?(?P<ago>[ ](?:ago|back)\b)?(?P<glued>[^\W\d_]+)?""",
    re.IGNORECASE | re.VERBOSE,
)
_RATE = re.compile(rf"(?:\d(?:\s?(?:{SCALE}|{CURRENCY}))*|once|twice|times|much|cost|pay)\s*$", re.IGNORECASE)
NEARLY = "~"
_BOUNDS = {"more than": ">", "over": ">", "above": ">", "at least": ">=", "at most": "<=", "under": "<", "below": "<"}
_BOUNDS |= {"less than": "<", "fewer than": "<", "nearly": NEARLY, "almost": NEARLY}
_BOUND = re.compile(rf"\b({'|'.join(_BOUNDS)}) $", re.IGNORECASE)
_CORRECTING = re.compile(
    r"\W*((no|oh|er|um)\W+)?(sorry|oops|i meant?|make that|or rather|no wait)\b(\W*i meant?)?\W*", re.I
)
_SOON = 90
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_MONTH = "(?:" + "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS) + "|sept)"
_DATE = re.compile(
    rf"""\b(?:\d{{4}}-\d\d?-\d\d?|\d\d?[-/.]\d\d?[-/.]\d{{2,4}}
    |\d\d?(?:st|nd|rd|th)?[ ](?:of[ ])?{_MONTH}\b(?:,?[ ]\d{{4}})?
    |{_MONTH}[ ]\d\d?(?:st|nd|rd|th)?\b(?:,?[ ]\d{{4}})?
    |{_MONTH},?[ ]\d{{4}}|(?<=since[ ])(?:19|20)\d\d|today|tomorrow|yesterday
    |last[ ](?:night|{"|".join(_WEEKDAYS)})|\d\d?:\d\d)\b""",
    re.IGNORECASE | re.VERBOSE,
)


class Quantity(NamedTuple):
    start: int
    end: int
    amount: Decimal | None = None
    text: str = ""
    """The amount as it was written, with its currency."""
    money: bool = False
    percent: bool = False
    span: str | None = None
    old: bool = False
    spelt: bool = False
    glued: str = ""
    """Letters joined to the digits, as in 2A or 20kg."""
    day: date | None = None
    other_day: date | None = None
    """The other day that 03/02/2026 could be, or the last that "March 2026" could."""
    bound: str = ""
    """As ">" for "more than 2". The words are part of the quantity."""
    daily: bool = False
    """As in "5,000 a day"."""

    @property
    def is_bare(self) -> bool:
        return self.amount is not None and not (self.money or self.percent or self.span or self.glued)


@lru_cache(maxsize=512)  # Each topic reads the same message.
def quantities(text: str, today: date) -> Sequence[Quantity]:
    """A time, or a date that is none, is found too, so that its digits are not read as amounts."""
    dates = []
    for written in _DATE.finditer(text):
        day, other_day = [*dict.fromkeys(_days(written[0], today)), None, None][:2]
        dates.append(Quantity(*written.span(), day=day, other_day=other_day))
    for found in dates:
        text = text[: found.start] + " " * (found.end - found.start) + text[found.end :]
    return tuple(
        sorted([*dates, *_as_corrected(text, list(_amounts(text, today)))], key=lambda quantity: quantity.start)
    )


def _days(text: str, today: date) -> Iterator[date]:
    days_ago = {"today": 0, "yesterday": 1, "last night": 1, "tomorrow": -1}.get(text.lower())
    if days_ago is not None:
        yield today - relativedelta(days=days_ago)
    elif (name := text.lower().removeprefix("last ")) in _WEEKDAYS:
        # Later in the same week, some mean this week's and some the last's.
        since = today.weekday() - _WEEKDAYS.index(name)
        yield from (today - relativedelta(days=days) for days in (since, since + 7) if days > 0)
    elif text.isdigit():
        yield from (date(int(text), 1, 1), min(date(int(text), 12, 31), max(today, date(int(text), 1, 1))))
    elif re.fullmatch(r"[a-z]+,? \d{4}", text, re.IGNORECASE):
        yield from (first + relativedelta(day=day) for first in _read(f"1 {text}") for day in (1, 31))
    elif re.search("[a-z]", text, re.IGNORECASE) and not re.search(r"\d{4}", text):
        each_year = (day for year in (-1, 0, 1) for day in _read(f"{text} {today.year + year}"))
        yield from sorted(each_year, key=lambda day: ((day - today).days > _SOON, abs(day - today)))[:1]
    else:
        yield from _read(re.sub(r"^(\d\d?\D\d\d?\D)(\d\d)$", r"\g<1>20\2", text))


def _read(text: str) -> Iterator[date]:
    for order in get_args(DateOrder):
        with suppress(InputError):
            yield read_date(text, order)


def _amounts(text: str, today: date) -> Iterator[Quantity]:
    for found in _QUANTITY.finditer(text):
        # "For a week" is a span of time, and "5,000 a day" is a rate.
        if found["number"].lower() in ("a", "an") and found["span"] and _RATE.search(text[: found.start()]):
            continue
        written = f"{found['minus'] or ''}{found['before'] or ''}{_digits(found['number'].lower())}"
        written += (
            f"{'.5' if found['half'] or found['half_more'] else ''} {found['scale'] or ''} {found['after'] or ''}"
        )
        with suppress(InputError):
            amount, span = read_number(written), "years" if found["span"] in ("y", "Y") else found["span"]
            bound = _BOUND.search(text[max(0, found.start() - 12) : found.start()])
            yield Quantity(
                found.start() - (len(bound[0]) if bound else 0),
                found.end(),
                amount,
                written.strip(),
                money=bool(found["before"] or found["after"] or found["scale"]) and not span,
                percent=bool(found["percent"]),
                span=span and span.lower().replace("night", "day"),
                old=bool(found["old"]),
                spelt=found["number"][0].isalpha(),
                glued=(found["glued"] or "").lower(),
                bound=_BOUNDS[bound[1].lower()] if bound else "",
                daily=text[found.end() :].lower().startswith((" a day", " daily")),
                day=_ago(amount, span, today) if found["ago"] and span else None,
            )


def _as_corrected(text: str, amounts: list[Quantity]) -> list[Quantity]:
    """In "a year, no sorry two years", the second stands in the place of the first, however they are spelt."""
    kept: list[Quantity] = []
    for one in amounts:
        last = kept[-1] if kept else None
        is_alike = last and ((last.span and one.span) or (last.money and one.money))
        is_correction = last and is_alike and _CORRECTING.fullmatch(text, last.end, one.start)
        kept.append(one._replace(start=kept.pop().start) if is_correction else one)
    return kept


def _digits(number: str) -> str:
    return "1" if number in ("a", "an") else in_digits(number)


def _ago(amount: Decimal, span: str, today: date) -> date | None:
    days, months = {"d": (1, 0), "w": (7, 0), "m": (0, 1), "y": (0, 12)}.get(span[0].lower(), (0, 0))
    if not 0 <= amount <= 1000 or amount % 1 or not days + months:
        return None
    return today - relativedelta(days=int(amount) * days, months=int(amount) * months)
