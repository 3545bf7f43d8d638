"""Reads and writes dates, times and durations in ISO 8601, as FEEL does.

Text that is no such value raises ValueError. A value that FEEL has and Python does not raises `BeyondRangeError`.
"""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from decimal import Decimal
from zoneinfo import ZoneInfo

from engine.errors import InputError

_DATE = re.compile(r"(-?(?:[1-9]\d{4,8}|\d{4}))-(\d\d)-(\d\d)", re.ASCII)
_TIME = re.compile(
    r"(\d\d):(\d\d):(\d\d(?:\.\d+)?)(?:([zZ])|([-+])(\d\d):([0-5]\d)(?::([0-5]\d))?|@([\w/+-]+))?", re.ASCII
)
_DAYS = re.compile(r"(-?)P(?!$)(?:(\d+)D)?(?:T(?!$)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d*)?)S)?)?", re.ASCII)
_MONTHS = re.compile(r"(-?)P(?!$)(?:(\d{1,18})Y)?(?:(\d{1,18})M)?", re.ASCII)
_WIDEST_OFFSET = timedelta(hours=14)
_MICROSECOND = timedelta(microseconds=1)


class BeyondRangeError(InputError):
    """A year outside 1 to 9999, or a time that is finer than a microsecond."""


@dataclass(frozen=True, slots=True, order=True)
class Months:
    """A duration in years and months. One in days and time is a `timedelta`."""

    count: int


Temporal = date | time | timedelta | Months


def calendar_day(year: int, month: int, day: int) -> date:
    if not 1 <= year <= 9999 and abs(year) < 10**9:
        date(2000 + year % 400, month, day)  # A day that no calendar has is a mistake, whatever its year.
        raise BeyondRangeError(f"The year {year} is not supported: years run from 1 to 9999.")
    return date(year, month, day)


def microseconds_in(seconds: Decimal) -> int:
    if seconds.scaleb(6) % 1:
        raise BeyondRangeError("A time that is finer than a microsecond is not supported.")
    return int(seconds.scaleb(6))


def seconds_in(duration: timedelta) -> Decimal:
    whole, rest = divmod(duration // _MICROSECOND, 10**6)
    return Decimal(whole) + Decimal(rest).scaleb(-6).normalize() if rest else Decimal(whole)


def time_of_day(hour: int, minute: int, second: Decimal, zone: tzinfo | None) -> time:
    return time(hour, minute, *divmod(microseconds_in(second), 10**6), tzinfo=zone)


def zone_at(offset: timedelta) -> timezone:
    if abs(offset) > _WIDEST_OFFSET:
        raise ValueError(offset)
    return timezone(offset)


def iso_date(text: str) -> date:
    if not (found := _DATE.fullmatch(text)):
        raise ValueError(text)
    return calendar_day(*map(int, found.groups()))


def iso_time(text: str) -> time:
    if not (found := _TIME.fullmatch(text)):
        raise ValueError(text)
    is_midnight = found[0].startswith("24:00") and not Decimal(found[3])
    return time_of_day(0 if is_midnight else int(found[1]), int(found[2]), Decimal(found[3]), _zone(found))


def _zone(found: re.Match[str]) -> tzinfo | None:
    is_utc, sign, hours, minutes, seconds, name = found.groups()[3:]
    if name:
        try:
            return ZoneInfo(name)
        except (KeyError, OSError):
            raise ValueError(name) from None
    if sign:
        offset = timedelta(hours=int(hours), minutes=int(minutes), seconds=int(seconds or 0))
        return zone_at(-offset if sign == "-" else offset)
    return zone_at(timedelta()) if is_utc else None


def iso_datetime(text: str) -> datetime:
    """Reads a date and time. A date alone means its midnight, and 24:00:00 is the next day's."""
    day, has_time, clock = text.partition("T")
    of_day = iso_time(clock) if has_time else time()
    return datetime.combine(iso_date(day), of_day) + timedelta(clock.startswith("24"))


def iso_duration(text: str) -> timedelta | Months:
    if found := _MONTHS.fullmatch(text):
        count = 12 * int(found[2] or 0) + int(found[3] or 0)
        return Months(-count if found[1] else count)
    if not (found := _DAYS.fullmatch(text)):
        raise ValueError(text)
    days, hours, minutes = (int(part or 0) for part in found.groups()[1:4])
    duration = timedelta(days, hours=hours, minutes=minutes, microseconds=microseconds_in(Decimal(found[5] or 0)))
    return -duration if found[1] else duration


def iso_temporal(text: str) -> Temporal:
    """Reads whichever of the kinds the text is."""
    if text.lstrip("-").startswith("P"):
        return iso_duration(text)
    if text[2:3] == ":":
        return iso_time(text)
    return iso_datetime(text) if "T" in text else iso_date(text)


def in_iso(value: Temporal) -> str:
    if isinstance(value, datetime):
        return f"{value.date()}T{in_iso(value.timetz())}"
    if isinstance(value, time):
        clock = value.replace(tzinfo=None).isoformat()
        return (clock.rstrip("0") if value.microsecond else clock) + _zone_text(value)
    if isinstance(value, Months):
        years, months = divmod(abs(value.count), 12)
        return f"{'-' * (value.count < 0)}P{_units(Y=years, M=months) or '0M'}"
    return _duration_text(value) if isinstance(value, timedelta) else str(value)


def _zone_text(value: time) -> str:
    if isinstance(value.tzinfo, ZoneInfo):
        return f"@{value.tzinfo.key}"
    return value.isoformat("seconds")[8:].replace("+00:00", "Z")


def _duration_text(duration: timedelta) -> str:
    size = abs(duration)
    minutes, seconds = divmod(seconds_in(size - timedelta(size.days)), 60)
    clock = _units(H=minutes // 60, M=minutes % 60, S=seconds)
    parts = _units(D=size.days) + (f"T{clock}" if clock else "")
    return f"{'-' * (duration < timedelta())}P{parts or 'T0S'}"


def _units(**counts: int | Decimal) -> str:
    return "".join(f"{Decimal(count):f}{unit}" for unit, count in counts.items() if count)
