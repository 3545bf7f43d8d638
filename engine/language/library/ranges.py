"""FEEL's functions that say how two points or ranges lie to each other, and `range`, which reads one from text."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.errors import InputError
from engine.facts.times import iso_temporal
from engine.facts.values import Range, Value
from engine.language.comparing import ORDERED, instant, ordered
from engine.language.library.times import date_from_text, datetime_from_text, duration, time_of
from engine.language.parser import parse
from engine.language.syntax import TEMPORAL, Call, Constant, Interval, Node


class Ends(NamedTuple):
    """The ends of a point or a range, as keys that compare. An end that is left out lies just inside its value."""

    start: Any
    end: Any


def _ends(value: Value) -> Ends:
    span = value if isinstance(value, Range) else Range(value, value, True, True)
    if not span.operator and not {type(span.start), type(span.end)} <= ORDERED:
        raise TypeError(value)
    start = (-1,) if span.start is None else (0, instant(span.start), 0 if span.start_included else 1)
    end = (1,) if span.end is None else (0, instant(span.end), 0 if span.end_included else -1)
    return Ends(start, end)


def _overlaps_before(one: Ends, other: Ends) -> bool:
    return bool(one.start < other.start <= one.end <= other.end)


_Test = Callable[[Ends, Ends], bool]
# For each relation: the relation that is its reverse, what it takes (p is a point and r a range), and its test.
_RELATIONS: dict[str, tuple[str | None, tuple[str, ...], _Test]] = {
    "before": ("after", ("pp", "pr", "rp", "rr"), lambda a, b: a.end < b.start),
    "meets": ("met by", ("rr",), lambda a, b: a.end == b.start),
    "overlaps": (None, ("rr",), lambda a, b: a.start <= b.end and b.start <= a.end),
    "overlaps before": ("overlaps after", ("rr",), _overlaps_before),
    "finishes": ("finished by", ("pr", "rr"), lambda a, b: a.end == b.end and a.start >= b.start),
    "during": ("includes", ("pr", "rr"), lambda a, b: b.start <= a.start and a.end <= b.end),
    "starts": ("started by", ("pr", "rr"), lambda a, b: a.start == b.start and a.end <= b.end),
    "coincides": (None, ("pp", "rr"), lambda a, b: a == b),
}


def _overloads(takes: tuple[str, ...], test: _Test, *, is_reversed: bool) -> list[Callable[..., bool]]:
    """Makes a relation's functions. They differ only in the names of their parameters."""

    def holds(first: Value, second: Value) -> bool:
        pair = (second, first) if is_reversed else (first, second)
        if "".join("r" if isinstance(one, Range) else "p" for one in pair) not in takes:
            raise TypeError(pair)
        return test(*map(_ends, pair))

    def of_ranges(range1: Range, range2: Range) -> bool:
        return holds(range1, range2)

    def of_point_and_range(point: Value, range_: Range) -> bool:
        return holds(point, range_)

    def of_range_and_point(range_: Range, point: Value) -> bool:
        return holds(range_, point)

    def of_points(point1: Value, point2: Value) -> bool:
        return holds(point1, point2)

    return [of_ranges, of_point_and_range, of_range_and_point, of_points]


RELATIONS = {
    name: _overloads(takes, test, is_reversed=name == reverse)
    for forward, (reverse, takes, test) in _RELATIONS.items()
    for name in (forward, reverse)
    if name
}
_READERS: dict[str, Callable[[str], Value]] = {
    TEMPORAL: iso_temporal,
    "date": date_from_text,
    "time": time_of,
    "date and time": datetime_from_text,
    "duration": duration,
}


def range_(from_: str) -> Range:
    node = parse(from_, dmn=True)
    if not isinstance(node, Interval):
        raise InputError(from_)
    start, end = _literal(node.low), _literal(node.high)
    if not ordered("<=", start, end):
        raise ValueError(from_)
    return Range(start, end, node.low_included, node.high_included)


def _literal(node: Node) -> Value:
    match node:
        case Constant(value):
            return value
        case Call(function, (Constant(str(text)),)):
            return _READERS[function](text)
    raise ValueError(node)
