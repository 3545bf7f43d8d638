"""Tries two rulebooks on a population."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from agents.analysis.batches.spreading import Spread, here
from agents.analysis.simulation.impact import UNKNOWN, Impact
from agents.analysis.simulation.pair import Pair
from agents.analysis.simulation.populations import Cases, Member, Population, column_reader
from agents.analysis.simulation.results import Measure
from agents.tools.rulings.ruling import asked_together
from engine.actions import NEXT_BEST_ACTION, SUPPRESS
from engine.diff.changes import trials
from engine.diff.likeness import Likeness
from engine.errors import InputError, NotFoundError, nearest
from engine.rulebook import Rulebook


@dataclass(frozen=True)
class _Counting:
    old: Rulebook
    new: Rulebook
    cases: Cases
    names: Sequence[str]
    outer: Sequence[str]
    """The names to try a member on, unless it is a logged ruling of one particular decision or product."""
    by: str | None
    amount: str | None

    def __call__(self, members: Sequence[Member]) -> tuple[Mapping[str, Impact], set[str]]:
        """Counts the impact on one chunk of members, for each decision or product.

        Also gives the headers of the members that lack the column to split by, for the error message.
        """
        impacts, headers = defaultdict[str, Impact](Impact), set[str]()
        group_of = column_reader(self.new, self.by) if self.by else lambda _: None
        for member in members:
            group = group_of(member)
            if self.by and group is None:
                headers.update(member.columns)
            for name in self.outer if member.asked is None else self.pairs.keys() & {member.asked}:
                try:
                    before, after = self.pairs[name].results(self.cases, member.source)
                except NotFoundError:
                    continue
                except InputError as error:
                    impacts[name].invalid += 1
                    impacts[name].first_invalid = impacts[name].first_invalid or f"{member.id}: {error}"
                else:
                    impacts[name].count(member.id, group or UNKNOWN, before, after)
        return impacts, headers

    def __getstate__(self) -> dict[str, Any]:
        """Leaves out what is compiled, which another process makes for itself."""
        return {name: value for name, value in vars(self).items() if name != "pairs"}

    @cached_property
    def pairs(self) -> Mapping[str, Pair]:
        likeness = Likeness(self.old, self.new)
        return {name: Pair(likeness, name, self.amount) for name in self.names}


def simulate(
    old: Rulebook,
    new: Rulebook,
    population: Population,
    today: date,
    *,
    names: Sequence[str] = (),
    by: str | None = None,
    amount: str | None = None,
    spread: Spread = here,
) -> list[dict[str, Any]]:
    """Runs a population through both rulebooks, and gives the impact on each decision or product as JSON.

    It tries those in `names`, or else each that may differ and that the population has a case of.
    """
    _require_in_both(names, old, new)
    impacts = {name: Impact() for name in names or _affected(old, new, today)}
    outer = list(impacts) if names else _outermost(new, list(impacts))
    headers: set[str] = set()
    counting = _Counting(old, new, population.cases, list(impacts), outer, by, amount)
    for counted, unsplit in spread(counting, population.members):
        headers |= unsplit
        for name, part in counted.items():
            impacts[name].add(part)
    found = {name: impact for name, impact in impacts.items() if impact.groups or impact.invalid}
    if by and headers and found and all(impact.groups.keys() <= {UNKNOWN} for impact in found.values()):
        raise InputError(f'The population has no "{by[:60]}" to split by.{nearest(by, sorted(headers))}')
    return [impact.to_json(Measure(new, asked_together(new, name), amount), by) for name, impact in found.items()]


def _require_in_both(names: Sequence[str], old: Rulebook, new: Rulebook) -> None:
    in_old, in_new = {**old.products, **old.decisions}, {**new.products, **new.decisions}
    for name in names:
        if name not in in_new or name not in in_old:
            raise InputError(f'"{name[:60]}" is not a decision or product of both rulebooks.{nearest(name, in_new)}')


def _outermost(rulebook: Rulebook, names: Sequence[str]) -> list[str]:
    """The names, less the decisions that only feed another of them. One with examples of its own stays."""
    chains = (rulebook.logic.chain(rulebook.decisions[name]) for name in names if name in rulebook.decisions)
    inner = {link.name for chain in chains for link in chain[1:] if not link.heading.examples}
    return [name for name in names if name not in inner]


def _affected(old: Rulebook, new: Rulebook, today: date) -> list[str]:
    """The decisions and products of both rulebooks that may differ. Suppression counts as the next best action."""
    names = []
    for trial in trials(old, new, today):
        if trial.name == SUPPRESS:
            names.append(NEXT_BEST_ACTION)
        elif trial.one and trial.other:
            names.append(trial.name)
    both = {**old.products, **old.decisions}.keys() & {**new.products, **new.decisions}.keys()
    return [name for name in dict.fromkeys(names) if name in both]
