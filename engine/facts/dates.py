"""Reads dates as people type them, and refuses ambiguous ones such as 03/04/2026."""

import re
from datetime import date, datetime, time, timezone
from typing import Literal
from zoneinfo import ZoneInfo

from engine.errors import InputError

DateOrder = Literal["dmy", "mdy"]

MONTHS = [
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
]  # fmt: skip

_TIME = r"(?:[T ]\s*\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?\s*(?:[ap]m)?\s*(?:Z|[-+]\d\d:?\d\d)?)?"
_CLOCK = re.compile(r"(.+?)(?:T|,? (?:at )?)(\d{1,2}:\d\d.*|\d{1,2} ?[ap]m)", re.IGNORECASE)
_YEAR_FIRST = re.compile(rf"(\d{{4}})[-/.](\d\d?)[-/.](\d\d?){_TIME}|(\d{{4}})(\d\d)(\d\d)", re.IGNORECASE)
_YEAR_LAST = re.compile(rf"(\d\d?)[-/.](\d\d?)[-/.](\d{{4}}){_TIME}", re.IGNORECASE)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_MONTH = r"(?P<month>[a-z]{3,9})\.?"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_NAMED = [
    re.compile(rf"{_WEEKDAY}{_DAY}(?: of |[-/ ])?{_MONTH},?[-/ ]?(?P<year>\d{{4}}){_TIME}", re.IGNORECASE),
    re.compile(rf"{_WEEKDAY}{_MONTH}[-/ ]{_DAY},?[-/ ](?P<year>\d{{4}}){_TIME}", re.IGNORECASE),
]


def read_date(text: str, order: DateOrder | None = None) -> date:
    text = " ".join(text.split())[:60]
    try:
        return date(*_year_month_day(text, order))
    except ValueError:
        raise InputError(f'"{text}" is not a day of the calendar.') from None


def read_moment(text: str, zone: str, order: DateOrder | None = None) -> datetime:
    """Reads a date with its time of day. One that names no offset is in the time zone `zone`.

    The result has a fixed offset, so that a duration across a change of the clocks is the time that really passed.
    """
    from dateutil.parser import parse

    text = " ".join(text.split())[:80]
    found = _CLOCK.fullmatch(text)
    if not found or not re.fullmatch(rf"{_TIME}| \d\d? ?[ap]m", f" {found[2]}", re.IGNORECASE):
        raise InputError(f'"{text}" is not a date with a time. Write it as 2026-03-01 14:30.')
    try:
        moment = parse(found[2], default=datetime.combine(read_date(found[1], order), time(), ZoneInfo(zone)))
        return moment.replace(tzinfo=timezone(moment.utcoffset()))  # type: ignore[arg-type]
    except (ValueError, OverflowError):
        raise InputError(f'"{found[2]}" is not a time of day.') from None


def date_order(text: str) -> DateOrder | None:
    """Whether a date such as 24/2/2011 puts the day or the month first. Gives None where it does not show."""
    found = _YEAR_LAST.fullmatch(text.strip())
    if not found or (int(found[1]) > 12) == (int(found[2]) > 12):
        return None
    return "dmy" if int(found[1]) > 12 else "mdy"


def _year_month_day(text: str, order: DateOrder | None) -> tuple[int, int, int]:
    if found := _YEAR_FIRST.fullmatch(text):
        year, month, day = (int(part) for part in found.groups() if part)
        return year, month, day
    if found := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, found.groups())
        order = order or date_order(text)
        if order is None and first != second and first <= 12:
            raise InputError(
                f'"{text}" could be {date(year, second, first)} or {date(year, first, second)}. '
                "Write it as year-month-day."
            )
        return (year, first, second) if order == "mdy" else (year, second, first)
    for pattern in _NAMED:
        if found := pattern.fullmatch(text):
            for month, name in enumerate(MONTHS, 1):
                if name.startswith(found["month"].lower()):
                    return int(found["year"]), month, int(found["day"])
    raise InputError(f'"{text}" is not a date. Write it as 2026-03-01, with all four digits of the year.')
