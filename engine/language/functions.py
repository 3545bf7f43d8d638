"""What a function is, and the functions that both rule files and DMN may call."""

import decimal
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from functools import partial, reduce
from typing import Any

from dateutil.relativedelta import relativedelta

from engine.errors import InputError
from engine.facts.dates import read_date
from engine.facts.numbers import ARITHMETIC, rounded
from engine.facts.values import Value, show
from engine.language.operators import ExpressionError
from engine.language.types import ANY, BOOLEAN, DATE, LIST, NUMBER, TEXT, Type, type_of_value

MOST_BUSINESS_DAYS = 10_000


@dataclass(frozen=True, slots=True)
class Function:
    """A function that expressions may call, with the types of its arguments and its result."""

    run: Callable[..., Value]
    takes: tuple[Type, ...]
    gives: Type | None
    """The type of the result. None means the same type as the arguments."""
    optional: int = 0
    """How many of the last arguments may be left out."""
    spread: bool = False
    """Whether it takes either one list, or the list's values as separate arguments."""
    takes_none: bool = False
    keeps_items: bool = False
    """Whether it gives a list of the same kind of items as its first argument."""

    def call(self, name: str, arguments: Sequence[Value]) -> Value:
        if self.spread and len(arguments) == 1 and isinstance(arguments[0], tuple):
            arguments = arguments[0]
        takes = self.takes * len(arguments) if self.spread else self.takes
        given = zip(arguments, takes, strict=False)
        try:
            if all(
                wanted == ANY or type_of_value(value) == wanted or (value is None and self.takes_none)
                for value, wanted in given
            ):
                return self.run(arguments) if self.spread else self.run(*arguments)
        except (ArithmeticError, InputError, TypeError, ValueError):
            pass
        raise ExpressionError(f"{name}({', '.join(map(show, arguments))}) has no value")


LIST_CONTAINS = Function(lambda items, item: item in items, (LIST, ANY), BOOLEAN)


def total(numbers: Sequence[Decimal]) -> Decimal:
    return reduce(ARITHMETIC.add, numbers, Decimal(0))


def _settled_by(decisive: bool, truths: Sequence[bool | None]) -> bool:
    """Computes `any`, where true is `decisive`, or `all`, where false is. Short of that value, a null is an error."""
    if decisive in truths:
        return decisive
    if None in truths:
        raise ValueError(truths)
    return not decisive


def _completed_years(start: date, end: date) -> int:
    """Counts the whole years between two dates.

    In a year with no 29 February, the anniversary of that day is 1 March.
    """
    if end < start:
        return -_completed_years(end, start)
    years = end.year - start.year
    before_anniversary = (end.month, end.day) < (start.month, start.day)
    return years - 1 if before_anniversary else years


def _months_between(start: date, end: date) -> int:
    gap = relativedelta(end, start)
    return gap.years * 12 + gap.months


def _add_business_days(holidays: Collection[date], day: date, count: Decimal) -> date:
    if abs(count) > MOST_BUSINESS_DAYS:
        raise ValueError(count)
    step = timedelta(1 if count > 0 else -1)
    for _ in range(abs(whole(count))):
        day += step
        while day.weekday() > 4 or day in holidays:
            day += step
    return day


def whole(number: Decimal) -> int:
    if not isinstance(number, Decimal) or number % 1:
        raise ValueError(number)
    return int(number)


def _date(*parts: Any) -> date:
    return read_date(str(parts[0])) if len(parts) == 1 else date(*map(whole, parts))


def _modulo(a: Decimal, b: Decimal) -> Decimal:
    whole = ARITHMETIC.divide(a, b).to_integral_value(decimal.ROUND_FLOOR)
    return ARITHMETIC.subtract(a, ARITHMETIC.multiply(b, whole))


def _log(number: Decimal) -> Decimal:
    if number <= 0:
        raise ValueError(number)
    return ARITHMETIC.ln(number)


def _string(value: Value) -> str | None:
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else show(value)


def _rounding(mode: str) -> Function:
    def run(number: Decimal, places: Decimal = Decimal(0)) -> Decimal:
        return rounded(number, whole(places), mode)

    return Function(run, (NUMBER, NUMBER), NUMBER, optional=1)


def core_functions(holidays: Collection[date] = ()) -> dict[str, Function]:
    return {
        "not": Function(lambda truth: not truth, (BOOLEAN,), BOOLEAN),
        "all": Function(partial(_settled_by, False), (BOOLEAN,), BOOLEAN, spread=True, takes_none=True),
        "any": Function(partial(_settled_by, True), (BOOLEAN,), BOOLEAN, spread=True, takes_none=True),
        "min": Function(partial(min, default=None), (ANY,), None, spread=True),
        "max": Function(partial(max, default=None), (ANY,), None, spread=True),
        "sum": Function(total, (NUMBER,), NUMBER, spread=True),
        "mean": Function(lambda ns: ARITHMETIC.divide(total(ns), len(ns)), (NUMBER,), NUMBER, spread=True),
        "product": Function(lambda ns: reduce(ARITHMETIC.multiply, ns, Decimal(1)), (NUMBER,), NUMBER, spread=True),
        "count": Function(lambda items: Decimal(len(items)), (LIST,), NUMBER),
        "list contains": LIST_CONTAINS,
        "abs": Function(Decimal.copy_abs, (NUMBER,), NUMBER),
        "sqrt": Function(ARITHMETIC.sqrt, (NUMBER,), NUMBER),
        "exp": Function(ARITHMETIC.exp, (NUMBER,), NUMBER),
        "log": Function(_log, (NUMBER,), NUMBER),
        "modulo": Function(_modulo, (NUMBER, NUMBER), NUMBER),
        "round": _rounding(decimal.ROUND_HALF_UP),
        "round half up": _rounding(decimal.ROUND_HALF_UP),
        "round half down": _rounding(decimal.ROUND_HALF_DOWN),
        "round up": _rounding(decimal.ROUND_UP),
        "round down": _rounding(decimal.ROUND_DOWN),
        "decimal": _rounding(decimal.ROUND_HALF_EVEN),
        "floor": _rounding(decimal.ROUND_FLOOR),
        "ceiling": _rounding(decimal.ROUND_CEILING),
        "string": Function(_string, (ANY,), TEXT),
        "string length": Function(lambda text: Decimal(len(text)), (TEXT,), NUMBER),
        "upper case": Function(str.upper, (TEXT,), TEXT),
        "lower case": Function(str.lower, (TEXT,), TEXT),
        "contains": Function(lambda text, part: part in text, (TEXT, TEXT), BOOLEAN),
        "starts with": Function(str.startswith, (TEXT, TEXT), BOOLEAN),
        "ends with": Function(str.endswith, (TEXT, TEXT), BOOLEAN),
        "date": Function(_date, (ANY, NUMBER, NUMBER), DATE, optional=2),
        "days_between": Function(lambda start, end: Decimal((end - start).days), (DATE, DATE), NUMBER),
        "months_between": Function(lambda a, b: Decimal(_months_between(a, b)), (DATE, DATE), NUMBER),
        "years_between": Function(lambda a, b: Decimal(relativedelta(b, a).years), (DATE, DATE), NUMBER),
        "completed_years": Function(lambda a, b: Decimal(_completed_years(a, b)), (DATE, DATE), NUMBER),
        "add_months": Function(lambda day, n: day + relativedelta(months=whole(n)), (DATE, NUMBER), DATE),
        "add_business_days": Function(partial(_add_business_days, holidays), (DATE, NUMBER), DATE),
    }
