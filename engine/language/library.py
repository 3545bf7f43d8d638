"""The functions that an expression in a rule file may call: those that DMN shares, and more on lists, text and time."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal, localcontext
from functools import lru_cache, partial
from statistics import median, stdev
from typing import Any

from engine.errors import InputError
from engine.facts.dates import read_moment
from engine.facts.numbers import ARITHMETIC, trimmed
from engine.facts.values import Value
from engine.language.functions import Function, core_functions, whole
from engine.language.operators import seconds_in
from engine.language.types import ANY, BOOLEAN, DURATION, LIST, MOMENT, NUMBER, TEXT

_MOST_ARGUMENTS = 20
_ISO_DURATION = re.compile(r"(-?)P(?!$)(?:(\d+)D)?(?:T(?!$)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?")
_Items = tuple[Value, ...]


def _index(position: Decimal, length: int) -> int:
    """Turns a position, counted from 1 or back from -1, into an index."""
    if not 1 <= abs(position) <= length:
        raise ValueError(position)
    return whole(position) - 1 if position > 0 else length + whole(position)


def _part(sequence: Any, start: Decimal, length: Decimal | None = None) -> Any:
    """A part of a text or a list. It is shorter than asked, or empty, where there is too little."""
    if not start or (length is not None and length < 0):
        raise ValueError(start)
    first = whole(start) - 1 if start > 0 else max(len(sequence) + whole(start), 0)
    return sequence[first:] if length is None else sequence[first : first + whole(length)]


def _distinct(items: _Items) -> _Items:
    return tuple(item for number, item in enumerate(items) if items.index(item) == number)


def _flattened(items: _Items) -> _Items:
    return tuple(one for item in items for one in (_flattened(item) if isinstance(item, tuple) else (item,)))


def _inserted(items: _Items, position: Decimal, item: Value) -> _Items:
    at = _index(position, len(items))
    return (*items[:at], item, *items[at:])


def _removed(items: _Items, position: Decimal) -> _Items:
    at = _index(position, len(items))
    return items[:at] + items[at + 1 :]


def _positions(items: _Items, wanted: Value) -> _Items:
    return tuple(Decimal(number) for number, item in enumerate(items, 1) if item == wanted)


def _modes(numbers: Sequence[Decimal]) -> _Items:
    counts = Counter(numbers)
    most = max(counts.values(), default=0)
    return tuple(sorted(number for number, count in counts.items() if count == most))


def _statistic(compute: Any, numbers: Sequence[Decimal]) -> Decimal:
    with localcontext(ARITHMETIC):
        return trimmed(compute(numbers))


@lru_cache(maxsize=1024)
def regular_expression(pattern: str, flags: str = "") -> Any:
    """Compiles a pattern with RE2, which matches in linear time, so that no text can make a rule hang."""
    import re2

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(f"(?{flags}){pattern}" if flags else pattern, options)
    except re2.error as error:
        raise InputError(f'"{pattern}" is not a pattern that can be matched: {error.args[0].decode()}.') from None


def _matches(text: str, pattern: str, flags: str = "") -> bool:
    return regular_expression(pattern, flags).search(text) is not None


def _replaced(text: str, pattern: str, replacement: str, flags: str = "") -> str:
    """Replaces each match. In the replacement, `$1` stands for the pattern's first group."""

    def expanded(found: Any) -> str:
        groups = (found.group(), *found.groups())
        if any(int(number) >= len(groups) for number in re.findall(r"\$(\d)", replacement)):
            raise ValueError(replacement)
        return re.sub(r"\$(\d)", lambda mark: groups[int(mark[1])] or "", replacement)

    return str(regular_expression(pattern, flags).sub(expanded, text))


def _before(text: str, mark: str) -> str:
    return text[: max(text.find(mark), 0)]


def _duration(text: str) -> timedelta:
    found = _ISO_DURATION.fullmatch(text)
    if not found:
        raise ValueError(text)
    days, hours, minutes, seconds = (int(part or 0) for part in found.groups()[1:])
    duration = timedelta(days=days, hours=hours, minutes=minutes, seconds=seconds)
    return -duration if found[1] else duration


def _hours_between(start: datetime, end: datetime) -> Decimal:
    return trimmed(ARITHMETIC.divide(seconds_in(end - start), 3600))


def _on_items(run: Any, *takes: Any, optional: int = 0) -> Function:
    return Function(run, (LIST, *takes), None, optional=optional, keeps_items=True)


MATCHES = Function(_matches, (TEXT, TEXT, TEXT), BOOLEAN, optional=1)
REPLACE = Function(_replaced, (TEXT, TEXT, TEXT, TEXT), TEXT, optional=1)
_MORE_LISTS, _MORE_VALUES = [LIST] * _MOST_ARGUMENTS, [ANY] * _MOST_ARGUMENTS
_ON_LISTS = {
    "append": _on_items(lambda items, *more: (*items, *more), *_MORE_VALUES, optional=_MOST_ARGUMENTS),
    "concatenate": _on_items(lambda *lists: sum(lists, ()), *_MORE_LISTS, optional=_MOST_ARGUMENTS),
    "union": _on_items(lambda *lists: _distinct(sum(lists, ())), *_MORE_LISTS, optional=_MOST_ARGUMENTS),
    "distinct values": _on_items(_distinct),
    "flatten": _on_items(_flattened),
    "reverse": _on_items(lambda items: items[::-1]),
    "sublist": _on_items(_part, NUMBER, NUMBER, optional=1),
    "insert before": _on_items(_inserted, NUMBER, ANY),
    "remove": _on_items(_removed, NUMBER),
    "index of": Function(_positions, (LIST, ANY), NUMBER.listed),
    "median": Function(partial(_statistic, median), (NUMBER,), NUMBER, spread=True),
    "stddev": Function(partial(_statistic, stdev), (NUMBER,), NUMBER, spread=True),
    "mode": Function(_modes, (NUMBER,), NUMBER.listed, spread=True),
}
_ON_TEXT = {
    "substring": Function(_part, (TEXT, NUMBER, NUMBER), TEXT, optional=1),
    "substring before": Function(_before, (TEXT, TEXT), TEXT),
    "substring after": Function(lambda text, mark: text.partition(mark)[2], (TEXT, TEXT), TEXT),
    "matches": MATCHES,
    "replace": REPLACE,
    "split": Function(lambda text, mark: tuple(regular_expression(mark).split(text)), (TEXT, TEXT), TEXT.listed),
}


def standard_functions(holidays: Collection[date] = (), timezone: str = "UTC") -> dict[str, Function]:
    on_time = {
        "date and time": Function(lambda text: read_moment(text, timezone), (TEXT,), MOMENT),
        "duration": Function(_duration, (TEXT,), DURATION),
        "hours_between": Function(_hours_between, (MOMENT, MOMENT), NUMBER),
    }
    return core_functions(holidays) | _ON_LISTS | _ON_TEXT | on_time
