"""Varies an example so that it meets a changed declaration: an assumption, a derivation, a bound or a pattern."""

import random
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from decimal import Decimal

from engine.decisions.case import Record
from engine.diff.likeness import Likeness
from engine.diff.trial import Example
from engine.facts.fact import Fact
from engine.facts.steps import shifted
from engine.facts.values import AS_OF, Value
from engine.loading.patterns import RECORD_FIELDS
from engine.patterns.pattern import Part, Pattern
from engine.unknowns.samples import values_to_try

Varied = tuple[Example, Sequence[Record] | None]
"""An example, with the customer's records if it needs any."""


class Variations:
    """Varies examples around the facts and holidays that have changed. It is false if there are none."""

    def __init__(self, likeness: Likeness, names: Sequence[str], today: date) -> None:
        self._books = (likeness.old, likeness.new)
        self._today = today
        self._chance = random.Random(0)
        self._facts = {**RECORD_FIELDS, **likeness.old.logic.facts, **likeness.new.logic.facts}
        self.names = [name for name in names if name != AS_OF and likeness.differs(name)]
        holidays = likeness.old.settings.holidays ^ likeness.new.settings.holidays
        self._eves = [day - timedelta(back) for day in sorted(holidays) for back in (1, 2, 3)]

    def __bool__(self) -> bool:
        return bool(self.names or self._eves)

    def of(self, example: Example) -> Iterator[Varied]:
        """Yields the example on the days before each changed holiday, and then varied for each changed fact."""
        dates = [name for name, value in example.items() if isinstance(value, date)]
        for eve in self._eves:
            yield {**example, **dict.fromkeys(dates, eve)}, None
        for name in self.names:
            for value in self._edges(name):
                yield {**example, name: value}, None
            yield from self._leaving_out(name, example)

    def _leaving_out(self, name: str, example: Example) -> Iterator[Varied]:
        """Yields the example without this fact, so that each rulebook has to work the fact out or assume it."""
        behind = {n for book in self._books for n in book.logic.inputs(book.logic.behind(name))} - {name}
        day = example.get(AS_OF, self._today)
        filled_in = {n: self._any_value(self._facts[n]) for n in sorted(behind - example.keys())}
        without = {**filled_in, **example}
        without.pop(name, None)
        patterns = [book.logic.patterns[name] for book in self._books if name in book.logic.patterns]
        if patterns and isinstance(day, date):
            yield {**without, AS_OF: day}, self._records_for(patterns, day)
        elif behind:
            yield {**without, AS_OF: day}, None
        else:
            yield without, None
        if behind:  # Without the facts behind it, the fact cannot be worked out, and is assumed.
            yield {n: value for n, value in example.items() if n != name and n not in behind}, None

    def _records_for(self, patterns: Sequence[Pattern], day: date) -> list[Record]:
        """Makes up a history with none, one or two records for each part of the patterns."""
        parts = [part for pattern in patterns for part in pattern.parts]
        chosen = [part for part in parts for _ in range(self._chance.choice((0, 1, 1, 2)))]
        summed = [name for pattern in patterns for name in pattern.measured_fields]
        return [self._record(part, parts, summed, day, number) for number, part in enumerate(chosen)]

    def _edges(self, name: str) -> Iterator[Value]:
        """Yields the values of a fact that one rulebook's declaration allows and the other's does not."""
        old, new = (book.logic.facts.get(name) for book in self._books)
        if old and new and not new.many:
            yield from sorted(set(old.values) ^ set(new.values))
            for way, ends in ((-1, {old.min, new.min}), (1, {old.max, new.max})):
                yield from (shifted(end, way, Decimal(1)) for end in ends if end is not None and len(ends) > 1)

    def _any_value(self, fact: Fact, constants: Sequence[Value] = ()) -> Value:
        return self._chance.choice(values_to_try(fact, constants) or [None])

    def _record(self, part: Part, parts: Sequence[Part], summed: Sequence[str], day: date, number: int) -> Record:
        """Makes up a record for a part of a pattern.

        It passes the part's tests if it can, and is dated near the end of one of the time windows.
        """
        ends = [day, *(day - other.within for other in parts if other.within)]
        fields: dict[str, Value] = {"id": str(number + 1)}
        if part.record in ("claim", "event"):
            fields["date"] = min(day, self._chance.choice(ends) + timedelta(self._chance.choice((-1, 0, 1, 2))))
        compared = [comparison.field for comparison in part.comparisons]
        tested = [name for other in parts for name in other.tests]
        for name in sorted({*summed, *compared, *tested} - {"date"}):
            constants = [c for other in parts if name in other.tests for c in other.tests[name].constants]
            options, test = values_to_try(self._facts[name], constants), part.tests.get(name)
            passing = [value for value in options if test and not test.expressions and test.passes(value)]
            fields[name] = self._chance.choice(passing or options or [None])
        return Record(part.record, fields)
