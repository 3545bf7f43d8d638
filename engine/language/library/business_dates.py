"""The functions on dates that rule files have beyond FEEL's, for waiting periods, ages and deadlines."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from engine.facts.dates import read_date, read_moment
from engine.facts.numbers import ARITHMETIC, trimmed, whole
from engine.facts.times import seconds_in

MOST_BUSINESS_DAYS = 10_000


def date_as_typed(from_: str | Decimal) -> date:
    return read_date(str(from_))


def datetime_as_typed(zone: str, from_: str) -> datetime:
    return read_moment(from_, zone)


def datetime_in_zone(zone: str, date_: date | datetime, time_: time) -> datetime:
    """Joins a date and a time. A time that names no zone is in the workspace's."""
    return datetime.combine(date_, time_, time_.tzinfo or ZoneInfo(zone))


def days_between(start: date, end: date) -> Decimal:
    return Decimal((end - start).days)


def months_between(start: date, end: date) -> Decimal:
    gap = relativedelta(end, start)
    return Decimal(gap.years * 12 + gap.months)


def years_between(start: date, end: date) -> Decimal:
    return Decimal(relativedelta(end, start).years)


def completed_years(start: date, end: date) -> Decimal:
    """Counts the whole years between two dates. In a year with no 29 February, that day's anniversary is 1 March."""
    if end < start:
        return -completed_years(end, start)
    before_anniversary = (end.month, end.day) < (start.month, start.day)
    return Decimal(end.year - start.year - before_anniversary)


def hours_between(start: datetime, end: datetime) -> Decimal:
    return trimmed(ARITHMETIC.divide(seconds_in(end - start), 3600))


def add_months(day: date, months: Decimal) -> date:
    return day + relativedelta(months=whole(months))


def add_business_days(holidays: Collection[date], day: date, days: Decimal) -> date:
    if abs(days) > MOST_BUSINESS_DAYS:
        raise ValueError(days)
    step = timedelta(1 if days > 0 else -1)
    for _ in range(abs(whole(days))):
        day += step
        while day.weekday() > 4 or day in holidays:
            day += step
    return day
