"""Compares two rulebooks: the cases whose ruling changes, and the effect on a population."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from pathlib import Path
from typing import Any, Literal, NamedTuple

from agents.analysis.batches.spreading import Spread, here
from agents.analysis.simulation.populations import Population, in_file, logged_rulings, stored_customers
from agents.analysis.simulation.simulate import simulate
from agents.tools.rulings.ruling import today
from agents.tools.workspace import rulebook_in
from datamgr.log.rulings import Search
from datamgr.store import Store
from engine.diff.changes import Difference, difference
from engine.rulebook import Rulebook

RECENT = timedelta(days=30)
Stored = Literal["customers", "rulings"]
OpenStore = Callable[[], Store]
"""Gives the store, which is opened only if it is needed."""


class Trying(NamedTuple):
    """The population to try a change on, and how to count its effect."""

    population: Stored | Path
    since: date | None = None
    """The first day of the rulings. By default, it is 30 days ago."""
    names: Sequence[str] = ()
    by: str | None = None
    amount: str | None = None
    spread: Spread = here


class Comparison(NamedTuple):
    difference: Difference
    impact: list[dict[str, Any]]


def rulebook_called(name: str, store: OpenStore) -> Rulebook:
    """The rulebook in a folder, or a stored one: `live`, `challenger`, or the start of a hash."""
    is_stored = name in ("live", "challenger") or all(digit in "0123456789abcdef" for digit in name)
    if Path(name).is_dir() or not is_stored:
        return rulebook_in(Path(name))
    return store().rulebooks.read(store().rulebooks.named(name))


def compare_rulebooks(
    old: Rulebook, new: Rulebook, store: OpenStore, trying: Trying | None, as_of: date | None = None
) -> Comparison:
    """Finds the cases whose ruling changes and, if `trying` names a population, the effect on it."""
    day = as_of or today(new)
    if trying is None:
        return Comparison(difference(old, new, day), [])
    members = _members(trying, [old, new], store, day)
    impact = simulate(
        old, new, members, day, spread=trying.spread, names=trying.names, by=trying.by, amount=trying.amount
    )
    return Comparison(difference(old, new, day), impact)


def _members(trying: Trying, books: Sequence[Rulebook], store: OpenStore, day: date) -> Population:
    if isinstance(trying.population, Path):
        return in_file(trying.population, books, day)
    if trying.population == "customers":
        return stored_customers(store(), books, day)
    recent = Search(since=trying.since or today(books[1]) - RECENT)
    return logged_rulings(store(), books, store().rulings.every(recent))
