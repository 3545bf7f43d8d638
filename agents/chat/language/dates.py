"""Finds the dates in a message. A pattern finds where one stands, and dateparser says which day it is."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time
from typing import get_args

from dateutil.relativedelta import relativedelta

from engine.errors import InputError
from engine.facts.dates import MONTHS, DateOrder, read_date

SOON = 90
"""A date with no year is taken to be ahead only if it is within this many days."""

_WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_MONTH = "(?:" + "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS) + "|sept)"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
DATE = re.compile(
    rf"""\b(?:(?P<digits>\d{{4}}-\d\d?-\d\d?|\d\d?[-/.]\d\d?[-/.]\d{{2,4}})
    |(?P<named>(?:{_DAY}[ ]+(?:of[ ])?{_MONTH}|{_MONTH}[ ]+{_DAY})\b(?P<year>,?[ ]\d{{4}})?)
    |(?P<month>{_MONTH},?[ ]\d{{4}})|(?<=since[ ])(?P<since>(?:19|20)\d\d)
    |(?P<relative>{_DAY}[ ]+(?:of[ ])?(?:this|last|next)[ ]month|(?:day[ ](?:before|after)[ ])?(?:yesterday|tomorrow)
      |today|last[ ]night|this[ ]morning|(?:last|(?<=on)|(?<=since))[ ]{_WEEKDAY})
    |\d\d?:\d\d)\b""",
    re.IGNORECASE | re.VERBOSE,
)


def days_of(found: re.Match[str], today: date) -> list[date]:
    """The days that a match of `DATE` stands for.

    That is one day, or both days that 03/02/2026 could be, or the first and last of a month or year. A time of day
    stands for none.
    """
    text = " ".join(found[0].split())
    if found["digits"]:
        return list(dict.fromkeys(_in_either_order(re.sub(r"^(\d\d?\D\d\d?\D)(\d\d)$", r"\g<1>20\2", text))))
    if found["since"]:
        return [date(int(text), 1, 1), date(int(text), 12, 31)]
    if found["month"]:
        return [first + relativedelta(day=day) for first in parsed(f"1 {text}", today) for day in (1, 31)]
    if found["named"] and not found["year"]:
        each_year = (day for year in (-1, 0, 1) for day in parsed(f"{text} {today.year + year}", today))
        return sorted(each_year, key=lambda day: ((day - today).days > SOON, abs(day - today)))[:1]
    return parsed(text, today) if found["named"] or found["relative"] else []


def parsed(text: str, today: date) -> list[date]:
    """The day that dateparser reads in the text, as a list of one. It is empty if there is none."""
    import dateparser  # It takes 0.3 s to import, which a message with no date need not spend.

    base = datetime.combine(today, time())
    found = dateparser.parse(text, languages=["en"], settings={"RELATIVE_BASE": base, "PREFER_DATES_FROM": "past"})
    return [found.date()] if found else []


def _in_either_order(text: str) -> Iterator[date]:
    for order in get_args(DateOrder):
        with suppress(InputError):
            yield read_date(text, order)
