"""Counts what a change of rules does to a population."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from itertools import pairwise
from typing import Any

from agents.simulation.populations import Member, column_reader
from agents.simulation.results import Measure, Result
from agents.tools.rulings import Asked
from engine.actions import NEXT_BEST_ACTION, SUPPRESS
from engine.advice import advising
from engine.decisions.decision import Decision
from engine.diff.changes import trials
from engine.errors import InputError, NotFoundError, nearest
from engine.facts.numbers import read_number
from engine.facts.values import show
from engine.rulebook import Rulebook

MOST_GROUPS, BANDS, MOST_NAMED, MOST_SHIFTS = 12, 5, 20, 30
UNKNOWN = "(unknown)"


@dataclass(slots=True)
class Tally:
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
    before: Measure
    after: Measure
    groups: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    shifts: Counter[tuple[str, str]] = field(default_factory=Counter)
    actions: tuple[Counter[str], Counter[str]] = field(default_factory=lambda: (Counter(), Counter()))
    affected: list[tuple[Decimal, str, str, str]] = field(default_factory=list)
    undecided: int = 0
    invalid: int = 0

    def count(self, member: Member, group: str) -> None:
        try:
            before, after = (
                measure(member.case(measure.rulebook, measure.asked)) for measure in (self.before, self.after)
            )
        except NotFoundError:
            return
        except InputError:
            self.invalid += 1
            return
        tally = self.groups[group]
        tally.cases += 1
        self.undecided += before.meaning is None and after.meaning is None
        for counted, result in zip(self.actions, (before, after), strict=True):
            counted.update(result.actions or [result.label])
        if before[:2] != after[:2]:
            cost = Decimal(0) if before.benefit is None or after.benefit is None else after.benefit - before.benefit
            way = cost or _more_actions(before, after)
            tally.add(Tally(0, 1, way > 0, way < 0, cost))
            self.shifts[before.label, after.label] += 1
            self.affected.append((cost, member.id, before.label, after.label))

    def to_json(self, by: str | None) -> dict[str, Any]:
        total = Tally()
        for tally in self.groups.values():
            total.add(tally)
        first, settings = self.after.asked[0], self.after.rulebook.settings
        declared = (
            [first.outputs[n].currency for n in self.after.amounts] if isinstance(first, Decision) else [first.currency]
        )
        most_affected = sorted(self.affected, key=lambda one: -abs(one[0]))
        return {
            "decision": first.name,
            **total.to_json(),
            "amounts": self.after.amounts,
            "currency": next(filter(None, declared), settings.currency),
            "undecided": self.undecided,
            "invalid": self.invalid,
            "shifts": [{"before": a, "after": b, "cases": n} for (a, b), n in self.shifts.most_common(MOST_SHIFTS)],
            "outcomes": [
                {"outcome": name, "before": self.actions[0][name], "after": self.actions[1][name]}
                for name, _ in (self.actions[0] + self.actions[1]).most_common(MOST_SHIFTS)
            ],
            "by": by,
            "groups": [{"value": value, **tally.to_json()} for value, tally in _banded(self.groups)] if by else [],
            "affected": [
                {"id": who, "before": a, "after": b, "cost": show(cost)}
                for cost, who, a, b in most_affected[:MOST_NAMED]
            ],
        }


def simulate(
    old: Rulebook,
    new: Rulebook,
    population: Iterable[Member],
    today: date,
    *,
    names: Sequence[str] = (),
    by: str | None = None,
    amount: str | None = None,
) -> list[dict[str, Any]]:
    """For the decisions and products named, or else for each that may differ and that the population has a case of."""
    known = {**new.products, **new.decisions}
    for name in (name for name in names if name not in known or name not in {**old.products, **old.decisions}):
        raise InputError(f'"{name[:60]}" is not a decision or product of both rulebooks.{nearest(name, known)}')
    impacts = {
        name: Impact(Measure(old, _asked(old, name), amount), Measure(new, _asked(new, name), amount))
        for name in names or _affected(old, new, today)
    }
    inner = {
        link.name for name in impacts if name in new.decisions for link in new.logic.chain(new.decisions[name])[1:]
    }
    outer = [impact for name, impact in impacts.items() if names or name not in inner or _is_asked_for(new, name)]
    group_of, headers = column_reader(new, by) if by else lambda _: None, set[str]()
    for member in population:
        group = group_of(member)
        headers.update(member.columns if by and group is None else ())
        for impact in outer if member.asked is None else filter(None, [impacts.get(member.asked)]):
            impact.count(member, group or UNKNOWN)
    found = [impact for impact in impacts.values() if impact.groups or impact.invalid]
    if by and headers and all(impact.groups.keys() <= {UNKNOWN} for impact in found) and found:
        raise InputError(f'The population has no "{by[:60]}" to split by.{nearest(by, sorted(headers))}')
    return [impact.to_json(by) for impact in found]


def _asked(rulebook: Rulebook, name: str) -> list[Asked]:
    if name == NEXT_BEST_ACTION:
        return [rulebook.decisions[part] for part in advising(rulebook)]
    return [rulebook.decisions.get(name) or rulebook.products[name]]


def _affected(old: Rulebook, new: Rulebook, today: date) -> list[str]:
    found = trials(old, new, today)
    names = [
        NEXT_BEST_ACTION if t.name == SUPPRESS else t.name for t in found if (t.one and t.other) or t.name == SUPPRESS
    ]
    both = {**old.products, **old.decisions}.keys() & {**new.products, **new.decisions}.keys()
    return [name for name in dict.fromkeys(names) if name in both]


def _is_asked_for(rulebook: Rulebook, name: str) -> bool:
    return bool(rulebook.decisions[name].heading.examples)


def _more_actions(before: Result, after: Result) -> int:
    """With no money in it, a customer gains by an action more, and loses by one fewer."""
    return (before.actions < after.actions) - (before.actions > after.actions)


def _banded(groups: dict[str, Tally]) -> list[tuple[str, Tally]]:
    """Many numbers go into bands of about equal size. Of many names, the rarest go together."""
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
        runs |= {UNKNOWN: [UNKNOWN]} if UNKNOWN in groups else {}
    else:
        runs = {value: [value] for value in ordered[: MOST_GROUPS - 1]} | {"(others)": ordered[MOST_GROUPS - 1 :]}
    banded = [(name, Tally()) for name in runs]
    for name, tally in banded:
        for value in runs[name]:
            tally.add(groups[value])
    return banded
