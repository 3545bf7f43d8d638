"""Reads numbers as people type them, into exact decimals."""

import re
from collections.abc import Iterable
from decimal import (
    ROUND_HALF_EVEN,
    ROUND_HALF_UP,
    Context,
    Decimal,
    DivisionByZero,
    InvalidOperation,
    Overflow,
)
from functools import cache, reduce

from engine.errors import InputError

ARITHMETIC = Context(
    prec=34,
    rounding=ROUND_HALF_EVEN,
    Emax=6144,
    Emin=-6143,
    traps=[InvalidOperation, DivisionByZero, Overflow],
)
LARGEST = 10**30
MOST_PLACES = 200
_ZERO = Decimal(0)

SCALES = {
    **dict.fromkeys(["k", "thousand"], 10**3),
    **dict.fromkeys(["l", "lac", "lacs", "lakh", "lakhs"], 10**5),
    **dict.fromkeys(["mn", "million"], 10**6),
    **dict.fromkeys(["cr", "crore", "crores"], 10**7),
}
_CURRENCIES = {
    **dict.fromkeys(["₹", "rs", "rupee", "rupees"], ("INR",)),
    **dict.fromkeys(["$", "dollar", "dollars"], ("USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN")),
    **dict.fromkeys(["€", "euro", "euros"], ("EUR",)),
    **dict.fromkeys(["£", "pound", "pounds"], ("GBP",)),
    **dict.fromkeys(["franc", "francs"], ("CHF",)),
    "¥": ("JPY", "CNY"),
}
_CURRENCIES |= {code.lower(): (code,) for codes in list(_CURRENCIES.values()) for code in codes}

CURRENCY = "|".join(map(re.escape, sorted(_CURRENCIES, key=len, reverse=True)))
SCALE = "|".join(sorted(SCALES, key=len, reverse=True))
GROUPED = r"[1-9][0-9]{0,2}(?:,[0-9]{3})+|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"
_SPACED = r"[1-9][0-9]{0,2}(?:['’ \u00a0\u202f][0-9]{3})+"
_NUMBER = re.compile(
    rf"""(?P<sign>[-+−])?\s*(?:(?P<before>{CURRENCY})\.?\s*)?(?P<inner_sign>[-−])?
    (?P<digits>(?:{GROUPED}|{_SPACED}|[0-9]+)(?:\.[0-9]*)?|\.[0-9]+)(?P<exponent>e[-+]?[0-9]{{1,2}})?
    \s*(?P<scale>%|percent|{SCALE})?\.?\s*(?P<after>{CURRENCY})?\s*(?:/-)?""",
    re.VERBOSE | re.IGNORECASE,
)


def read_number(text: str, *, percent: bool = False, currency: str | None = None) -> Decimal:
    """Reads a number that may have grouped digits, a currency sign, or a scale such as `lakh`.

    `18%` is 0.18, or 18 where the unit is `percent`. An amount in another `currency` is refused.
    """
    if len(text) < 30 and text.isascii() and text.replace(".", "", 1).isdigit():
        return Decimal(text)
    found = _NUMBER.fullmatch(text.strip()) if len(text) < 100 else None
    if not found or (found["sign"] and found["inner_sign"]):
        raise InputError(not_a_number(text[:60]))
    named = found["before"] or found["after"]
    if named and currency and currency not in _CURRENCIES[named.lower()]:
        raise InputError(f'"{text}" is not in {currency}, and amounts are never converted.')
    number = _magnitude(found, percent)
    if number >= LARGEST:
        raise InputError(f'"{text}" is too large: a number has at most 30 digits before the point.')
    sign = found["sign"] or found["inner_sign"]
    return number.copy_negate() if sign in ("-", "−") else number


def _magnitude(found: re.Match[str], percent: bool) -> Decimal:
    """The value of a matched number without its sign: the digits, times any exponent and scale."""
    number = Decimal(re.sub(r"[^0-9.]", "", found["digits"]) + (found["exponent"] or ""))
    scale = (found["scale"] or "").lower()
    if scale in SCALES:
        return trimmed(ARITHMETIC.multiply(number, SCALES[scale]))
    if scale and not percent:
        return number.scaleb(-2, ARITHMETIC)
    return number


def exact(number: int | Decimal) -> Decimal:
    """Converts an int or a Decimal to a Decimal. It refuses one too large or too small to write without an exponent."""
    if isinstance(number, Decimal) and not number.is_finite():
        raise InputError(f'"{number}" is not a number.')
    if not -LARGEST < number < LARGEST:
        raise InputError("A number has at most 30 digits before the point.")
    if isinstance(number, Decimal) and number.adjusted() < -MOST_PLACES:
        raise InputError(f"A number has at most {MOST_PLACES} zeros after the point.")
    return Decimal(number)


def not_a_number(text: str) -> str:
    """The error message for text that is not a number, with advice where a comma is the cause."""
    if pair := re.fullmatch(r"\s*(\d+),(\d+)\s*", text):
        first, second = pair.groups()
        return (
            f'"{text}" is not a number: a comma between digits must group them, as in 500,000. Write {first}.{second} '
            f'for a decimal, "{first} to {second}" for a band, or "{first}, {second}" for just those two values.'
        )
    if re.search(r"\d,\d", text):
        return (
            f'"{text}" is not a number: a comma between digits must group them, as in 500,000 or 5,00,000. '
            'Write decimals with a point, a band as "20 to 29", and separate values with a space after the comma.'
        )
    return f'"{text}" is not a number.'


def total(numbers: Iterable[Decimal]) -> Decimal:
    return reduce(ARITHMETIC.add, numbers, _ZERO)


def whole(number: Decimal) -> int:
    """Converts a whole number to an int. Any other raises ValueError."""
    if number % 1:
        raise ValueError(number)
    return int(number)


def trimmed(number: Decimal) -> Decimal:
    """The same number with no zeros trailing after the point."""
    return Decimal(format(number.normalize(ARITHMETIC), "f"))


def rounded(number: Decimal, places: int, rounding: str = ROUND_HALF_UP) -> Decimal:
    return number.quantize(_unit_at(places), rounding, ARITHMETIC)


@cache
def _unit_at(places: int) -> Decimal:
    return Decimal(1).scaleb(-places)
