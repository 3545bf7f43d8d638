"""FEEL's functions on dates, times and durations."""

from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from engine.facts import times
from engine.facts.dates import MONTHS
from engine.facts.numbers import whole
from engine.facts.times import Months, Temporal
from engine.facts.values import Value
from engine.language.comparing import equal

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def literal(text: str) -> Temporal:
    return times.iso_temporal(text)


def date_from_text(from_: str) -> date:
    return times.iso_date(from_)


def date_of(from_: date | datetime) -> date:
    return from_.date() if isinstance(from_, datetime) else from_


def date_from_parts(year: Decimal, month: Decimal, day: Decimal) -> date:
    return times.calendar_day(whole(year), whole(month), whole(day))


def time_of(from_: str | date | datetime | time) -> time:
    if isinstance(from_, date):
        return from_.timetz() if isinstance(from_, datetime) else time(tzinfo=UTC)
    return times.iso_time(from_) if isinstance(from_, str) else from_


def time_from_parts(hour: Decimal, minute: Decimal, second: Decimal, offset: timedelta | None = None) -> time:
    zone = None if offset is None else times.zone_at(offset)
    return times.time_of_day(whole(hour), whole(minute), second, zone)


def datetime_from_text(from_: str) -> datetime:
    return times.iso_datetime(from_)


def datetime_from_parts(date_: date | datetime, time_: time) -> datetime:
    return datetime.combine(date_, time_)


def duration(from_: str) -> timedelta | Months:
    return times.iso_duration(from_)


def months_from(from_: date | datetime, to: date | datetime) -> Months:
    """The whole months between two days. A month is whole once the same day of the month has come."""
    start, end = date_of(from_), date_of(to)
    if end < start:
        return Months(-months_from(end, start).count)
    gap = relativedelta(end.replace(day=1), start.replace(day=1))
    return Months(12 * gap.years + gap.months - (end.day < start.day))


def absolute_days(n: timedelta) -> timedelta:
    return abs(n)


def absolute_months(n: Months) -> Months:
    return Months(abs(n.count))


def day_of_year(date_: date | datetime) -> Decimal:
    return Decimal(date_.timetuple().tm_yday)


def day_of_week(date_: date | datetime) -> str:
    return _DAYS[date_.weekday()]


def month_of_year(date_: date | datetime) -> str:
    return MONTHS[date_.month - 1].title()


def week_of_year(date_: date | datetime) -> Decimal:
    return Decimal(date_.isocalendar().week)


def is_(value1: Value = None, value2: Value = None) -> bool:
    """Whether two values are the same in every part. Two times in different zones never are."""
    if isinstance(value1, (datetime, time)) and isinstance(value2, (datetime, time)):
        return times.in_iso(value1) == times.in_iso(value2)
    return equal(value1, value2) is True
