"""Counts what a change of rules does to a population."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise
from typing import Any

from agents.analysis.simulation.results import Measure, Result
from engine.decisions.decision import Decision
from engine.errors import InputError
from engine.facts.numbers import read_number
from engine.facts.values import show

MOST_GROUPS, BANDS, MOST_NAMED, MOST_SHIFTS = 12, 5, 20, 30
UNKNOWN = "(unknown)"


@dataclass(slots=True)
class Tally:
    """The counts for one group: its cases, how many change, gain and lose, and the cost to the insurer."""

    cases: int = 0
    changed: int = 0
    gain: int = 0
    lose: int = 0
    cost: Decimal = Decimal(0)

    def add(self, other: "Tally") -> None:
        for name in self.__slots__:
            setattr(self, name, getattr(self, name) + getattr(other, name))

    def to_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__slots__} | {"cost": show(self.cost)}


@dataclass
class Impact:
    """The effect of a change on one decision or product, added up member by member."""

    groups: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    shifts: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How many cases go from each outcome to each other."""
    actions: tuple[Counter[str], Counter[str]] = field(default_factory=lambda: (Counter(), Counter()))
    """How often each action or outcome occurs, before and after."""
    affected: list[tuple[Decimal, str, str, str]] = field(default_factory=list)
    """The members whose result changes, each as (cost, id, outcome before, outcome after)."""
    undecided: int = 0
    invalid: int = 0
    first_invalid: str | None = None
    """The first member whose facts cannot be read, and what is wrong with it."""

    def count(self, member: str, group: str, before: Result, after: Result) -> None:
        tally = self.groups[group]
        tally.cases += 1
        self.undecided += before.meaning is None and after.meaning is None
        for counted, result in zip(self.actions, (before, after), strict=True):
            for name in result.actions or (result.label,):
                counted[name] += 1
        if (before.label, before.meaning) != (after.label, after.meaning):
            cost = Decimal(0) if before.benefit is None or after.benefit is None else after.benefit - before.benefit
            direction = cost or _more_actions(before, after)
            tally.add(Tally(changed=1, gain=direction > 0, lose=direction < 0, cost=cost))
            self.shifts[before.label, after.label] += 1
            self.affected.append((cost, member, before.label, after.label))

    def add(self, later: "Impact") -> None:
        for group, tally in later.groups.items():
            self.groups[group].add(tally)
        for own, theirs in zip(self.actions, later.actions, strict=True):
            own.update(theirs)
        self.shifts.update(later.shifts)
        self.affected = sorted([*self.affected, *later.affected], key=lambda one: -abs(one[0]))[:MOST_NAMED]
        self.undecided += later.undecided
        self.invalid += later.invalid
        self.first_invalid = self.first_invalid or later.first_invalid

    def to_json(self, after: Measure, by: str | None) -> dict[str, Any]:
        total = Tally()
        for tally in self.groups.values():
            total.add(tally)
        first, settings = after.asked[0], after.rulebook.settings
        declared = (
            [first.outputs[n].currency for n in after.amounts] if isinstance(first, Decision) else [first.currency]
        )
        return {
            "decision": first.name,
            **total.to_json(),
            "amounts": after.amounts,
            "currency": next(filter(None, declared), settings.currency),
            "undecided": self.undecided,
            "invalid": self.invalid,
            "first_invalid": self.first_invalid,
            "shifts": [{"before": a, "after": b, "cases": n} for (a, b), n in self.shifts.most_common(MOST_SHIFTS)],
            "outcomes": [
                {"outcome": name, "before": self.actions[0][name], "after": self.actions[1][name]}
                for name, _ in (self.actions[0] + self.actions[1]).most_common(MOST_SHIFTS)
            ],
            "by": by,
            "groups": [{"value": value, **tally.to_json()} for value, tally in _banded(self.groups)] if by else [],
            "affected": [{"id": who, "before": a, "after": b, "cost": show(cost)} for cost, who, a, b in self.affected],
        }


def _more_actions(before: Result, after: Result) -> int:
    """Gives 1 if the customer only gains actions, -1 if they only lose some, and otherwise 0.

    It tells a gain from a loss where no money changes.
    """
    return (before.actions < after.actions) - (before.actions > after.actions)


def _banded(groups: dict[str, Tally]) -> list[tuple[str, Tally]]:
    """Orders the groups, and merges them if there are too many to show.

    Numbers go into bands of about equal size. Of names, the rarest go together.
    """
    numbers: dict[str, Decimal] = {}
    with suppress(InputError):
        numbers = {value: read_number(value) for value in groups if value != UNKNOWN}
    ordered = sorted(groups, key=lambda value: (value == UNKNOWN, numbers.get(value, -groups[value].cases), value))
    if len(ordered) <= MOST_GROUPS:
        return [(value, groups[value]) for value in ordered]
    if numbers:
        known = [value for value in ordered if value != UNKNOWN]
        ends = [len(known) * band // BANDS for band in range(BANDS + 1)]
        runs = {f"{known[a]} to {known[b - 1]}": known[a:b] for a, b in pairwise(ends)}
        if UNKNOWN in groups:
            runs[UNKNOWN] = [UNKNOWN]
    else:
        runs = {value: [value] for value in ordered[: MOST_GROUPS - 1]} | {"(others)": ordered[MOST_GROUPS - 1 :]}
    banded = [(name, Tally()) for name in runs]
    for name, tally in banded:
        for value in runs[name]:
            tally.add(groups[value])
    return banded
