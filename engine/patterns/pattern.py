"""A pattern: records that must be there, records that must not, and the fact that follows."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from dateutil.relativedelta import relativedelta

from engine.decisions.case import Record, RecordKind
from engine.decisions.decision import MissingFactError, NoOutputsError
from engine.facts.numbers import total
from engine.facts.values import AS_OF, Value
from engine.language.errors import ExpressionError
from engine.language.expression import Expression
from engine.language.running import Lookup
from engine.language.unary import UnaryTest
from engine.patterns.history import History
from engine.patterns.joining import MOST_COMBINATIONS, Row, alike_records, can_pass, ranks, require_few_enough
from engine.patterns.rete import Join, Rete, Slot


class Comparison(NamedTuple):
    """A field of one record against an expression over an earlier one, as in `date: "> first.date"`."""

    field: str
    operator: str
    other: int
    expression: Expression


class Part(NamedTuple):
    """One record that a pattern looks for. If it is `absent`, the pattern requires that there is no such record."""

    alias: str
    record: RecordKind
    tests: Mapping[str, UnaryTest]
    comparisons: tuple[Comparison, ...] = ()
    within: relativedelta | None = None
    absent: bool = False
    in_policy_year: bool = False


class _Candidate(NamedTuple):
    """A record that fails none of a part's own tests. `number` is its position among the customer's records."""

    number: int
    fields: Mapping[str, Value]
    sure: bool
    """Whether the record has every field that the part needs. If not, it may or may not match."""


@dataclass(frozen=True, eq=False)
class Pattern:
    name: str
    location: str
    parts: tuple[Part, ...]
    reads: tuple[str, ...]
    """The facts of the case that its tests refer to."""
    counts: int | None = None
    """The position of the part whose records are counted or summed. None means a yes-or-no pattern."""
    measure: Expression | None = None
    """What to take from each of those records, if they are not simply counted."""
    combines: str = "sum"
    """How the measures are combined: `sum`, `max` or `min`."""
    history: History = History()  # noqa: RUF009

    @property
    def measured_fields(self) -> list[str]:
        prefix = f"{self.parts[self.counts or 0].alias}."
        return [
            name.removeprefix(prefix)
            for name in (self.measure.reads if self.measure else ())
            if name.startswith(prefix)
        ]

    def conclude(self, records: Sequence[Record], lookup: Lookup) -> Value:
        """Computes the pattern's fact from a customer's records. It is unknown if a missing field could change it."""
        try:
            records, lookup = self.history.narrowed(records, lookup)
            candidates = [self._candidates(part, records, lookup) for part in self.parts]
            if self._finds_nothing(candidates):
                return False if self.counts is None else self._combined([])
            least = self._value(candidates, lookup, doubts_match=False)
            doubtful = any(not candidate.sure for found in candidates for candidate in found)
            if doubtful and self._value(candidates, lookup, doubts_match=True) != least:
                raise MissingFactError(self.name)
        except ExpressionError as error:
            raise NoOutputsError("error", f"{self.location}: the pattern {self.name} failed: {error}") from None
        return least

    def _finds_nothing(self, candidates: list[list[_Candidate]]) -> bool:
        return [] in candidates and any(
            not (found or part.absent) for part, found in zip(self.parts, candidates, strict=True)
        )

    def _candidates(self, part: Part, records: Sequence[Record], lookup: Lookup) -> list[_Candidate]:
        plain, computed = self._tests[part.alias]
        found = []
        for number, (kind, fields) in enumerate(records):
            if kind != part.record:
                continue
            for name, test in plain:
                if name in fields and not test.passes(fields[name]):
                    break
            else:
                if (
                    _in_window(fields.get("date"), part.within, lookup)
                    and (not computed or _passes_computed(computed, fields, lookup))
                    and self._is_in_policy_year(part, fields, records, lookup)
                ):
                    found.append(_Candidate(number, fields, fields.keys() >= self._needed[part.alias]))
        return found

    def _is_in_policy_year(
        self, part: Part, fields: Mapping[str, Value], records: Sequence[Record], lookup: Lookup
    ) -> bool:
        day = fields.get("date")
        return not (part.in_policy_year and isinstance(day, date)) or day >= self.history.year_start(records, lookup)

    def _combined(self, values: Sequence[Any]) -> Value:
        if self.combines == "sum":
            return total(values)
        found: Value = (max if self.combines == "max" else min)(values, default=None)
        return found

    def _value(self, candidates: list[list[_Candidate]], lookup: Lookup, *, doubts_match: bool) -> Value:
        """Computes the most that the pattern could come to with `doubts_match`, and the least without it."""
        chosen = [
            [candidate for candidate in found if candidate.sure or doubts_match != part.absent]
            for part, found in zip(self.parts, candidates, strict=True)
        ]
        if len(self.parts) == 1 and not self.parts[0].absent:  # There is nothing to join.
            records = [candidate.fields for candidate in chosen[0]]
        else:
            matched = self._joined(chosen, lookup)
            records = [candidate.fields for candidate in chosen[self.counts or 0] if candidate.number in matched]
        if self.counts is None:
            return bool(records)
        if self.measure is None:
            return Decimal(len(records))
        if any(name not in fields for fields in records for name in self.measured_fields):
            raise MissingFactError(self.name)
        measures = (_compared_value(self.measure, self.parts[self.counts].alias, fields, lookup) for fields in records)
        return self._combined([value for value in measures if value is not None])

    def _joined(self, chosen: list[list[_Candidate]], lookup: Lookup) -> set[int]:
        """Joins the parts, and gives the numbers of the counted part's records that are in a match.

        Where nothing is counted, it stops at the first match.
        """
        rows = self._with_a_partner(self._rows(chosen, lookup))
        groups = alike_records(rows)
        rows = _representatives(rows, groups)
        sizes = [(part.absent, len(slot_rows)) for part, slot_rows in zip(self.parts, rows, strict=True)]
        require_few_enough([n for absent, n in sizes if not absent], [n for absent, n in sizes if absent])
        counted = self.counts or 0
        ways = self._rete.matches(rows, 1 if self.counts is None else MOST_COMBINATIONS)
        matched = {rows[counted][way[counted]]["record"] for way in ways}
        return {record for group in groups if not matched.isdisjoint(group) for record in group}

    def _with_a_partner(self, rows: list[list[Row]]) -> list[list[Row]]:
        """Drops the rows that fail a comparison against every row of the earlier part."""
        for slot, part in enumerate(self.parts):
            for n, (_, operator, other, _) in enumerate(part.comparisons):
                passes = can_pass(operator, [row[f"right{slot}x{n}"] for row in rows[other]] if rows[slot] else [])
                rows[slot] = [row for row in rows[slot] if rows[other] and passes(row[f"left{n}"])]
        return rows

    def _rows(self, chosen: list[list[_Candidate]], lookup: Lookup) -> list[list[Row]]:
        """Makes a row of each candidate, with the values that are compared replaced by ranks.

        Ranks order as the values do, and the Rete library's doubles hold them exactly.
        """
        rows = [[{"record": candidate.number} for candidate in found] for found in chosen]
        for slot, part in enumerate(self.parts):
            for n, (field, _, other, expression) in enumerate(part.comparisons):
                if not chosen[slot] or not chosen[other]:
                    continue
                alias = self.parts[other].alias
                left: list[Any] = [candidate.fields.get(field) for candidate in chosen[slot]]
                right: list[Any] = [_compared_value(expression, alias, c.fields, lookup) for c in chosen[other]]
                if None in left or None in right:
                    raise MissingFactError(self.name)
                ranked = ranks(left, right)
                for row, value in zip(rows[slot], left, strict=True):
                    row[f"left{n}"] = ranked[value]
                for row, value in zip(rows[other], right, strict=True):
                    row[f"right{slot}x{n}"] = ranked[value]
        return rows

    @cached_property
    def _tests(self) -> dict[str, tuple[list[tuple[str, UnaryTest]], list[tuple[str, UnaryTest]]]]:
        """Each part's tests: those that are the same in every case, and those that need the case's facts."""
        return {
            part.alias: (
                [(name, test) for name, test in part.tests.items() if not test.expressions],
                [(name, test) for name, test in part.tests.items() if test.expressions],
            )
            for part in self.parts
        }

    @cached_property
    def _needed(self) -> dict[str, set[str]]:
        """For each part's alias, the fields without which it is not certain whether a record matches."""
        return {part.alias: {*part.tests, *self._joined_fields[part.alias]} for part in self.parts}

    @cached_property
    def _joined_fields(self) -> dict[str, list[str]]:
        """For each part's alias, the fields that comparisons between records read."""
        fields = {part.alias: [comparison.field for comparison in part.comparisons] for part in self.parts}
        comparisons = [comparison for part in self.parts for comparison in part.comparisons]
        for comparison in comparisons:
            for name in comparison.expression.reads:
                alias, _, field = name.partition(".")
                if field and alias in fields:
                    fields[alias].append(field)
        return fields

    @cached_property
    def _rete(self) -> Rete:
        slots = []
        for slot, part in enumerate(self.parts):
            joins = [Join(f"left{n}", c.operator, c.other, f"right{slot}x{n}") for n, c in enumerate(part.comparisons)]
            # One record cannot stand for two parts.
            alike = (n for n, earlier in enumerate(self.parts[:slot]) if earlier.record == part.record)
            joins += [Join("record", "!=", n, "record") for n in alike if not self.parts[n].absent]
            slots.append(Slot(joins, part.absent))
        return Rete(slots)


def _representatives(rows: list[list[Row]], groups: list[list[int]]) -> list[list[Row]]:
    """Keeps only a few rows from each group of records that match alike.

    One match can use no more of a group's records than there are slots that they fit.
    """
    slots_fitted = Counter(row["record"] for slot_rows in rows for row in slot_rows)
    kept = {record for group in groups for record in group[: slots_fitted[group[0]]]}
    return [[row for row in slot_rows if row["record"] in kept] for slot_rows in rows]


def _passes_computed(tests: Sequence[tuple[str, UnaryTest]], fields: Mapping[str, Value], lookup: Lookup) -> bool:
    bound = ((name, test.bind(lambda one: one.run(lookup))) for name, test in tests if name in fields)
    return all(test.passes(fields[name]) for name, test in bound)


def _in_window(day: Value, within: relativedelta | None, lookup: Lookup) -> bool:
    if not isinstance(day, date):
        return True
    as_of = lookup(AS_OF)
    assert isinstance(as_of, date)
    return day <= as_of and (
        within is None or day >= _window_start(as_of, within.years * 12 + within.months, within.days)
    )


@lru_cache(maxsize=1024)
def _window_start(as_of: date, months: int, days: int) -> date:
    try:
        return as_of - relativedelta(months=months, days=days)
    except (OverflowError, ValueError):
        return date.min


def _compared_value(expression: Expression, alias: str, fields: Mapping[str, Value], lookup: Lookup) -> Value:
    """Computes a comparison's expression for the earlier record. Gives None if that record lacks a field."""
    prefix = f"{alias}."
    if any(name.startswith(prefix) and name.removeprefix(prefix) not in fields for name in expression.reads):
        return None
    return expression.run(lambda n: fields[n.removeprefix(prefix)] if n.startswith(prefix) else lookup(n))
