"""Finds the numbers, amounts, spans of time and dates in a message."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from engine.errors import InputError
from engine.facts.dates import MONTHS, read_date
from engine.facts.numbers import CURRENCY, GROUPED, SCALE, read_number

_ONES = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
]  # fmt: skip
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_VALUES = {word: n for n, word in enumerate(_ONES)} | {word: 20 + 10 * n for n, word in enumerate(_TENS)}
_SPAN = r"years?|yrs?|months?|mths?|mos?|weeks?|wks?|days?|hours?|hrs?"
_SMALL = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_ONES[1:10])}))?|{'|'.join(_ONES)})\b"
_SPELT = rf"{_SMALL}(?:[ ]hundred\b(?:[ ](?:and[ ])?{_SMALL})?)?"
_QUANTITY = re.compile(
    rf"""(?<![\w.])(?P<minus>(?<!\S)-(?=\d))?(?P<before>(?:{CURRENCY})\.?\s?)?
    (?P<number>(?:(?:{GROUPED})(?!\d)|\d+)(?:\.\d+)?|{_SPELT}
    |an?(?=[ ](?:{_SPAN}|lakh|crore|thousand)\b))
    (?P<half>[ ]and[ ]a[ ]half)?(?:\s?(?P<scale>{SCALE})\b)?(?:\s?(?P<percent>%|per\s?cent\b))?
    (?:\s?(?P<after>{CURRENCY})(?!\w))?(?:[\s-]?(?P<span>{_SPAN}|y(?=/?o\b))(?:\b|(?=o\b)))?(?P<old>[\s-]old\b|/?o\b)?
    (?P<ago>[ ](?:ago|back)\b)?(?P<glued>[^\W\d_]+)?""",
    re.IGNORECASE | re.VERBOSE,
)
_RATE = re.compile(rf"(?:\d(?:\s?(?:{SCALE}|{CURRENCY}))*|once|twice|times|much|cost|pay)\s*$", re.IGNORECASE)
_MONTH = "(?:" + "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS) + "|sept)"
_DATE = re.compile(
    rf"""\b(?:\d{{4}}-\d\d?-\d\d?|\d\d?[-/.]\d\d?[-/.]\d{{2,4}}
    |\d\d?(?:st|nd|rd|th)?[ ](?:of[ ])?{_MONTH}\b(?:,?[ ]\d{{4}})?
    |{_MONTH}[ ]\d\d?(?:st|nd|rd|th)?\b(?:,?[ ]\d{{4}})?
    |{_MONTH}[ ]\d{{4}}|today|yesterday|last[ ]night|\d\d?:\d\d)\b""",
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

    @property
    def is_bare(self) -> bool:
        return self.amount is not None and not (self.money or self.percent or self.span or self.glued)


def quantities(text: str, today: date) -> list[Quantity]:
    """A date that could be two days is found, so that its digits are not read as amounts, but has no `day`."""
    dates = [Quantity(*found.span(), day=_day(found[0], today)) for found in _DATE.finditer(text)]
    for found in dates:
        text = text[: found.start] + " " * (found.end - found.start) + text[found.end :]
    return sorted([*dates, *_amounts(text, today)], key=lambda quantity: quantity.start)


def _day(text: str, today: date) -> date | None:
    days_ago = {"today": 0, "yesterday": 1, "last night": 1}.get(text.lower())
    if days_ago is not None:
        return today - relativedelta(days=days_ago)
    with suppress(InputError):
        return read_date(text)
    return None


def _amounts(text: str, today: date) -> Iterator[Quantity]:
    for found in _QUANTITY.finditer(text):
        # "For a week" is a span of time, and "5,000 a day" is a rate.
        if found["number"].lower() in ("a", "an") and found["span"] and _RATE.search(text[: found.start()]):
            continue
        written = f"{found['minus'] or ''}{found['before'] or ''}{_digits(found['number'].lower())}"
        written += f"{'.5' if found['half'] else ''} {found['scale'] or ''} {found['after'] or ''}"
        with suppress(InputError):
            amount, span = read_number(written), "years" if found["span"] in ("y", "Y") else found["span"]
            yield Quantity(
                *found.span(),
                amount,
                written.strip(),
                money=bool(found["before"] or found["after"] or found["scale"]) and not span,
                percent=bool(found["percent"]),
                span=span and span.lower(),
                old=bool(found["old"]),
                spelt=found["number"][0].isalpha(),
                glued=(found["glued"] or "").lower(),
                day=_ago(amount, span, today) if found["ago"] and span else None,
            )


def _digits(number: str) -> str:
    if number[0].isdigit():
        return number
    total = 0
    for word in re.split("[ -]", number):
        total = total * 100 if word == "hundred" else total + _VALUES.get(word, word in ("a", "an"))
    return str(total)


def _ago(amount: Decimal, span: str, today: date) -> date | None:
    days, months = {"d": (1, 0), "w": (7, 0), "m": (0, 1), "y": (0, 12)}.get(span[0].lower(), (0, 0))
    if not 0 <= amount <= 1000 or amount % 1 or not days + months:
        return None
    return today - relativedelta(days=int(amount) * days, months=int(amount) * months)
