"""Runs the parts of an expression that have variables of their own: filters, loops, contexts and functions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from engine.errors import InputError
from engine.facts.places import At, Item
from engine.facts.times import iso_temporal
from engine.facts.values import FunctionValue, Value, show
from engine.language.budget import BUDGET, within_limits
from engine.language.data_types import DataType
from engine.language.errors import ExpressionError, UnknownValueError

Lookup = Callable[[str], Value]
Run = Callable[[Lookup], Value]
Domain = tuple[str, Run]
"""The key of a loop's variable, and what gives the list that it goes through."""


class Frame(dict[str, Value]):
    """The values of some variables. It looks every other name up outside."""

    __slots__ = ("outer",)
    outer: Lookup

    def __missing__(self, name: str) -> Value:
        return self.outer(name)


def framed(outer: Lookup, values: Mapping[str, Value]) -> Frame:
    frame = Frame(values)
    frame.outer = outer
    return frame


def items_of(value: Value) -> tuple[Value, ...]:
    if not isinstance(value, tuple):
        raise ExpressionError(f"{show(value)} is not a list")
    return value


def field_of(owner: Run, key: str, name: str) -> Run:
    """Reads a field of an item, or of each item of a list. One that the item lacks is looked up by its `name`."""

    def read(value: Value, lookup: Lookup) -> Value:
        if isinstance(value, tuple):
            parts = [read(item, lookup) for item in value]
            return tuple(one for part in parts for one in (part if isinstance(part, tuple) else (part,)))
        if isinstance(value, Mapping) and key in value:
            return value[key]
        if isinstance(value, Item):
            return lookup(At(name, value.place))
        if value is None:
            return None
        raise ExpressionError(f"{show(value)} has no {key}")

    return lambda lookup: read(owner(lookup), lookup)


def with_times_read(run: Run) -> Run:
    """Reads an untyped value as the date or time that its text spells. JSON has no other way to give one."""

    def read(lookup: Lookup) -> Value:
        if isinstance(value := run(lookup), str):
            with suppress(ValueError, InputError, OverflowError):
                return iso_temporal(value)
        return value

    return read


def _turns(domains: Sequence[Domain], lookup: Lookup) -> Iterator[Lookup]:
    """Yields a lookup for each combination of the lists' items. Each is new, as a function may keep hold of it."""
    (key, items), *inner = domains
    found = items_of(items(lookup))
    BUDGET.spend(len(found))
    for item in found:
        turn = framed(lookup, {key: item}).__getitem__
        if inner:
            yield from _turns(inner, turn)
        else:
            yield turn


def item_at(items: tuple[Value, ...], number: Value) -> Value:
    """Picks one item, counted from 1 or back from -1. A position outside the list gives `none`."""
    if not isinstance(number, Decimal) or number != number.to_integral_value():
        raise ExpressionError(f"{show(number)} is not a position in a list")
    if not 1 <= abs(number) <= len(items):
        return None
    return items[int(number) - 1 if number > 0 else int(number)]


def filtered(items: Run, key: str, test: Run, *, may_be_position: bool) -> Run:
    def run(lookup: Lookup) -> Value:
        found, kept = items_of(items(lookup)), []
        with BUDGET:
            for item in found or (None,) * may_be_position:
                BUDGET.spend()
                result = test(framed(lookup, {key: item}).__getitem__)
                if may_be_position and isinstance(result, Decimal):
                    return item_at(found, result)
                if result is True and found:
                    kept.append(item)
        return tuple(kept)

    return run


def mapped(domains: Sequence[Domain], body: Run, partial: str | None) -> Run:
    """Compiles `for`. `partial` is the key by which the body reads the results so far, if it does."""

    def run(lookup: Lookup) -> Value:
        results: list[Value] = []
        with BUDGET:
            for turn in _turns(domains, lookup):
                if partial:
                    BUDGET.spend(len(results) // 100)
                results.append(body(framed(turn, {partial: tuple(results)}).__getitem__ if partial else turn))
        return within_limits(tuple(results))

    return run


def quantified(domains: Sequence[Domain], test: Run, *, decisive: bool, keeps_null: bool) -> Run:
    """Compiles `some`, where one true item is `decisive`, or `every`, where one false item is.

    Such an item settles the answer even if the test is unknown for an earlier one. A test that gives null counts as
    false, unless the answer `keeps_null` as `and` and `or` do.
    """

    def run(lookup: Lookup) -> Value:
        unknown = None
        answer: bool | None = not decisive
        with BUDGET:
            for turn in _turns(domains, lookup):
                try:
                    truth = test(turn)
                except UnknownValueError as error:
                    unknown = unknown or error
                    continue
                if keeps_null and not isinstance(truth, bool):
                    answer = None
                elif (truth is True) is decisive:
                    return decisive
        if unknown:
            raise unknown
        return answer

    return run


def context_of(entries: Sequence[tuple[str, str, Run]], result: Run | None) -> Run:
    """Compiles a context from the name, the key and the value of each entry."""

    def run(lookup: Lookup) -> Value:
        frame = framed(lookup, {})
        for _, key, value in entries:
            frame[key] = value(frame.__getitem__)
        if result:
            return result(frame.__getitem__)
        return within_limits({name: frame[key] for name, key, _ in entries})

    return run


class Parameter(NamedTuple):
    name: str
    key: str
    type: DataType | None


class Closure(FunctionValue):
    """A function that an expression defines, with the names that could be read where it stands."""

    def __init__(self, parameters: Sequence[Parameter], body: Run, lookup: Lookup) -> None:
        self.parameters, self._body, self._lookup = parameters, body, lookup

    def call(self, arguments: Sequence[Value], names: Sequence[str] = ()) -> Value:
        if names:
            given = dict(zip(names, arguments, strict=True))
            arguments = [given.pop(parameter.name, None) for parameter in self.parameters]
            if given:
                raise ExpressionError(f"the function has no parameter {', '.join(given)}")
        if len(arguments) != len(self.parameters):
            raise ExpressionError(f"the function takes {len(self.parameters)} values, not {len(arguments)}")
        frame = framed(self._lookup, {})
        for (name, key, wanted), value in zip(self.parameters, arguments, strict=True):
            frame[key] = wanted.converted(value) if wanted else value
            if frame[key] is None and value is not None:
                raise ExpressionError(f"{show(value)[:60]} is not of the type of the parameter {name}")
        with BUDGET:
            BUDGET.spend()
            return self._body(frame.__getitem__)
