"""The functions that expressions may call, by name."""

import decimal
import operator
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from functools import partial

from engine.facts.numbers import total
from engine.facts.values import Value
from engine.language.functions import Function, Shortcuts
from engine.language.library import business_dates, camunda, contexts, lists, numbers, patterns, ranges, texts, times
from engine.language.syntax import SEQUENCE, TEMPORAL

_Table = Mapping[str, Sequence[Callable[..., Value]]]

_ROUNDINGS = {
    "decimal": decimal.ROUND_HALF_EVEN,
    "floor": decimal.ROUND_FLOOR,
    "ceiling": decimal.ROUND_CEILING,
    "round up": decimal.ROUND_UP,
    "round down": decimal.ROUND_DOWN,
    "round half up": decimal.ROUND_HALF_UP,
    "round half down": decimal.ROUND_HALF_DOWN,
    "round": decimal.ROUND_HALF_UP,
}
_FEEL: _Table = {
    **{name: [partial(numbers.to_scale, mode)] for name, mode in _ROUNDINGS.items()},
    "abs": [numbers.absolute, times.absolute_days, times.absolute_months],
    "modulo": [numbers.modulo],
    "sqrt": [numbers.sqrt],
    "exp": [numbers.exp],
    "log": [numbers.log],
    "odd": [numbers.odd],
    "even": [numbers.even],
    "number": [numbers.number],
    "sum": [numbers.sum_or_null],
    "product": [numbers.product_or_null],
    "mean": [numbers.mean],
    "median": [numbers.median],
    "stddev": [numbers.stddev],
    "mode": [numbers.mode],
    "not": [lists.not_],
    "all": [lists.all_],
    "any": [lists.any_],
    "min": [partial(lists.extreme, min)],
    "max": [partial(lists.extreme, max)],
    "count": [lists.count],
    "list contains": [lists.contains],
    "index of": [lists.index_of],
    "sublist": [lists.sublist],
    "append": [lists.append],
    "concatenate": [lists.concatenate],
    "union": [lists.union],
    "distinct values": [lists.distinct_values],
    "flatten": [lists.flatten],
    "reverse": [lists.reverse],
    "insert before": [lists.insert_before],
    "remove": [lists.remove],
    "list replace": [lists.replace_at, lists.replace_matching],
    "sort": [lists.sort],
    "string": [texts.string],
    "string length": [texts.length],
    "string join": [texts.join],
    "upper case": [texts.upper_case],
    "lower case": [texts.lower_case],
    "substring": [texts.substring],
    "substring before": [texts.before],
    "substring after": [texts.after],
    "contains": [texts.contains],
    "starts with": [texts.starts_with],
    "ends with": [texts.ends_with],
    "matches": [patterns.matches],
    "replace": [patterns.replace],
    "split": [patterns.split],
    "date": [times.date_from_text, times.date_of, times.date_from_parts],
    "time": [times.time_of, times.time_from_parts],
    "date and time": [times.datetime_from_text, times.datetime_from_parts],
    "duration": [times.duration],
    "years and months duration": [times.months_from],
    "day of year": [times.day_of_year],
    "day of week": [times.day_of_week],
    "month of year": [times.month_of_year],
    "week of year": [times.week_of_year],
    "is": [times.is_],
    "get value": [contexts.get_value],
    "get entries": [contexts.get_entries],
    "context": [contexts.context],
    "context put": [contexts.put, contexts.put_nested],
    "context merge": [contexts.merge],
    "range": [ranges.range_],
    **ranges.RELATIONS,
}
_BEYOND_FEEL: _Table = {
    "get or else": [camunda.get_or_else],
    "is defined": [camunda.is_defined],
    "is empty": [camunda.is_empty],
    "is blank": [camunda.is_blank],
    "trim": [camunda.trim],
    "days_between": [business_dates.days_between],
    "months_between": [business_dates.months_between],
    "years_between": [business_dates.years_between],
    "completed_years": [business_dates.completed_years],
    "hours_between": [business_dates.hours_between],
    "add_months": [business_dates.add_months],
    "add_business_days": [partial(business_dates.add_business_days, ())],
}
_SPREAD = frozenset({"sum", "product", "mean", "median", "stddev", "mode", "all", "any", "min", "max"})
_SHORTCUTS: Mapping[str, Shortcuts] = {
    "min": {(decimal.Decimal, decimal.Decimal): min, (tuple,): partial(numbers.of_some, min)},
    "max": {(decimal.Decimal, decimal.Decimal): max, (tuple,): partial(numbers.of_some, max)},
    "sum": {(tuple,): partial(numbers.of_some, total)},
    "count": {(tuple,): lists.count},
    "list contains": {(tuple, str): operator.contains},
}


def _functions(table: _Table) -> dict[str, Function]:
    return {
        name: Function(name, *overloads, spread=name in _SPREAD, shortcuts=_SHORTCUTS.get(name))
        for name, overloads in table.items()
    }


SYNTAX = _functions({SEQUENCE: [lists.sequence], TEMPORAL: [times.literal]})
DMN_FUNCTIONS: Mapping[str, Function] = _functions({**_FEEL, **_BEYOND_FEEL})


def standard_functions(holidays: Collection[date] = (), timezone: str = "UTC") -> dict[str, Function]:
    """The functions of a rule file. They read dates as people type them, and an empty list adds up to 0."""
    own: _Table = {
        "sum": [numbers.sum_or_zero],
        "product": [numbers.product_or_one],
        "string": [texts.string_as_typed],
        "date": [business_dates.date_as_typed, times.date_of, times.date_from_parts],
        "date and time": [
            partial(business_dates.datetime_as_typed, timezone),
            partial(business_dates.datetime_in_zone, timezone),
        ],
        "add_business_days": [partial(business_dates.add_business_days, holidays)],
    }
    return {**DMN_FUNCTIONS, **_functions(own)}
