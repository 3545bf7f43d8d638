"""Lists the changes between two rulebooks."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import chain, islice
from typing import NamedTuple

from engine.decisions.decision import Decision
from engine.diff.decisions import Search
from engine.diff.definitions import Variations, Varied
from engine.diff.likeness import Likeness
from engine.diff.products import days, priced_cases, tariffs
from engine.diff.sweeps import Sweeps
from engine.diff.trial import Change, Example, Trial
from engine.facts.values import AS_OF, Value
from engine.pricing.product import Product
from engine.rulebook import Rulebook

MOST_LISTED, MOST_SAMPLED = 200, 10
"""The most changes to list for one decision or product.

Those that only sampling finds are many and alike, so fewer of them are listed.
"""
TRIES_IN_A_REGION, TRIES_OF_A_VARIATION = 40, 12


class Difference(NamedTuple):
    """The changes between two rulebooks, and where the list of them may be incomplete."""

    changes: Sequence[Change]
    cut_short: Sequence[str]
    """The decisions and products that have more changes than are listed."""
    sampled: Sequence[str]
    """The decisions and products that could not be searched in full, so that a change may have been missed."""


def trials(old: Rulebook, new: Rulebook, today: date) -> list[Trial]:
    """Makes a trial for each decision and product that may differ. Each comes before those that use it."""
    likeness = Likeness(old, new)
    kinds: list[tuple[Mapping[str, Decision | Product], Mapping[str, Decision | Product]]]
    kinds = [(old.decisions, new.decisions), (old.products, new.products)]
    pairs = [(before.get(name), after.get(name)) for before, after in kinds for name in {**after, **before}]
    found = [Trial(old, new, a, b, today) for a, b in pairs if not (a and b) or likeness.may_differ(a, b)]

    def chain_length(trial: Trial) -> int:
        # Products, and decisions that were removed, come last.
        return len(new.logic.chain(trial.other)) if isinstance(trial.other, Decision) else 10**6

    return sorted(found, key=chain_length)


def difference(old: Rulebook, new: Rulebook, today: date) -> Difference:
    """Finds the cases on which two rulebooks rule differently, with an example of each change."""
    likeness = Likeness(old, new)
    changes: list[Change] = []
    reported: list[Change] = []
    cut_short: list[str] = []
    sampled: list[str] = []
    for trial in trials(old, new, today):
        found = _difference_in(likeness, trial, changes)
        changes += found.changes
        reported += map(trial.as_reported, found.changes)
        cut_short += found.cut_short
        sampled += found.sampled
    return Difference(reported, cut_short, sampled)


def _difference_in(likeness: Likeness, trial: Trial, earlier: Sequence[Change]) -> Difference:
    """Finds the changes in one decision or product. `earlier` holds those in the decisions that it may chain on."""
    new_decisions = _decisions_in(trial.other)
    search = Search(likeness, _decisions_in(trial.one), new_decisions)
    chained = {link.name for root in new_decisions for link in trial.new.logic.chain(root)}
    inner = [change for change in earlier if change.decision in chained]
    sweeps = Sweeps(trial)
    most = MOST_LISTED
    if not (trial.one and trial.other):
        groups: Iterable[Iterable[Varied]] = [_without_records(_examples_if_added_or_removed(trial, search))]
    elif isinstance(trial.one, Decision) and isinstance(trial.other, Decision):
        groups = _groups_for_decision(likeness, trial, search, sweeps, inner)
    else:
        groups = _groups_for_product(likeness, trial, search, sweeps, inner)
        search.is_whole = all(tariff.is_table for tariff in tariffs(trial)) or _has_same_rates(trial)
        if not search.is_whole:
            most = MOST_SAMPLED
    found = list(islice(_distinct(trial, groups, by_amount=not search.is_whole), most + 1))
    formula_may_hide_change = bool(sweeps or (inner and _has_formulas(new_decisions)))
    is_sampled = not search.is_whole or (formula_may_hide_change and not found)
    return Difference(
        changes=list(map(trial.trimmed, found[:most])),
        cut_short=[trial.name] if len(found) > most else [],
        sampled=[trial.name] if is_sampled else [],
    )


def _decisions_in(asked: Decision | Product | None) -> list[Decision]:
    """The decision itself, or the decisions of every version of a product."""
    if isinstance(asked, Product):
        return [part for version in asked.versions for part in version.decisions]
    return [] if asked is None else [asked]


def _has_formulas(decisions: Iterable[Decision]) -> bool:
    return any(rule.formulas for decision in decisions for rule in decision.all_rules)


def _has_same_rates(trial: Trial) -> bool:
    return len({tariff.identity for tariff in tariffs(trial)}) < 2


def _without_records(examples: Iterable[Example]) -> Iterator[Varied]:
    return ((example, None) for example in examples)


def _examples_if_added_or_removed(trial: Trial, search: Search) -> Iterator[Example]:
    """Yields examples for a decision or product that only one rulebook has. Those that it decides come first."""
    base = next(search.examples())
    cases: list[Example] = [{**base, **case} for case in islice(priced_cases(trial), 200)]
    cases = cases or list(search.examples())
    for case in cases:
        change = trial.run(case)
        if "decided" in (change.before.status, change.after.status):
            yield case
    yield base


def _groups_for_decision(
    likeness: Likeness, trial: Trial, search: Search, sweeps: Sweeps, inner: Sequence[Change]
) -> Iterator[Iterable[Varied]]:
    """Yields groups of examples on which two versions of a decision may differ.

    Each group is tried until one of its examples shows a change. `inner` holds the changes in the decisions that this
    one chains on.
    """
    assert isinstance(trial.one, Decision) and isinstance(trial.other, Decision)
    regions = search.regions(trial.one, trial.other)
    for path in regions:
        yield _without_records(islice(search.examples(path), TRIES_IN_A_REGION))
    for change in inner[:MOST_SAMPLED]:
        yield (varied for example in search.examples() for varied in _with_inner_change(likeness, example, change))
    if not search.is_whole:
        yield from ([varied] for varied in _without_records(search.examples()))
    variations = Variations(likeness, search.names, trial.today)
    everywhere = search.everywhere(trial.other) if variations or sweeps else []
    if variations:
        for path in (*everywhere, *[()] * TRIES_OF_A_VARIATION):
            yield chain.from_iterable(map(variations.of, islice(search.examples(path), TRIES_OF_A_VARIATION)))
    if sweeps:
        starts = (next(search.examples(path)) for path in [*regions, *everywhere, ()])
        yield from map(_without_records, sweeps.around(starts))


def _with_inner_change(likeness: Likeness, example: Example, inner: Change) -> Iterator[Varied]:
    """Combines an example with that of a change in a chained decision, to see whether the change carries through.

    Facts whose definition has changed are left out, so that they are assumed or worked out. Other facts with an
    assumption are tried both left out and given, since a random example is seldom the usual case.
    """
    kept = {name: value for name, value in example.items() if name == AS_OF or not likeness.differs(name)}
    usual = _without_assumed(likeness.new, kept)
    yield from (({**given, **inner.example}, inner.records) for given in (usual, kept))


def _groups_for_product(
    likeness: Likeness, trial: Trial, search: Search, sweeps: Sweeps, inner: Sequence[Change]
) -> Iterator[Iterable[Varied]]:
    """Yields groups of examples on which two versions of a product may be priced differently."""
    cases = _cases_to_price(trial, search)
    priced = list(islice((case for case in cases if trial.run(case).after.status == "decided"), 5))
    for change in inner:
        yield (({**case, **change.example}, change.records) for case in priced)
    yield from _groups_for_own_decisions(trial, search, priced)
    yield from _groups_for_rates(trial, cases)
    read_by_tariffs = [name for tariff in tariffs(trial) for name in tariff.reads]
    variations = Variations(likeness, [*search.names, *read_by_tariffs], trial.today)
    yield from map(variations.of, priced)
    if sweeps:
        yield from map(_without_records, sweeps.around(priced))


def _cases_to_price(trial: Trial, search: Search) -> list[Example]:
    """The tariffs' own cases, with the other facts filled in. A product without a tariff gets sampled cases."""
    plainest = _without_assumed(trial.new, next(search.examples()))
    plainest.pop(AS_OF, None)
    cases: list[Example] = [{**plainest, **case} for case in priced_cases(trial)]
    return cases or [{**example, AS_OF: day} for example in islice(search.examples(), 60) for day in days(trial)]


def _without_assumed(rulebook: Rulebook, example: Example) -> dict[str, Value]:
    """The example without the facts that the rulebook assumes when they are not given."""
    facts = rulebook.logic.facts
    return {name: value for name, value in example.items() if not (name in facts and facts[name].assume)}


def _groups_for_own_decisions(trial: Trial, search: Search, priced: Sequence[Example]) -> Iterator[Iterable[Varied]]:
    """Yields a group for each region where a decision that is written inside the product may differ."""
    for one, other in zip(_decisions_in(trial.one), _decisions_in(trial.other), strict=False):
        if one.name in trial.old.decisions:
            continue  # It has a trial of its own.
        for path in search.regions(one, other):
            yield _without_records(
                {**case, **example}
                for case in priced[:1]
                for example in islice(search.examples(path), TRIES_IN_A_REGION)
            )


def _groups_for_rates(trial: Trial, cases: Sequence[Example]) -> Iterator[Iterable[Varied]]:
    """Yields a group for each case if the rates have changed, and otherwise one for each day that matters."""
    if not _has_same_rates(trial):
        yield from ([(case, None)] for case in cases)
        return
    for day in days(trial):
        yield _without_records(case for case in cases[: 100 * len(days(trial))] if case.get(AS_OF, day) == day)


def _distinct(trial: Trial, groups: Iterable[Iterable[Varied]], *, by_amount: bool) -> Iterator[Change]:
    """Yields the first change that each group shows, and only one for the same rules or cells before and after.

    With `by_amount`, changes to different new outputs count as different too.
    """
    seen: set[Hashable] = set()
    for group in groups:
        tried = (trial.run(example, records) for example, records in group)
        change = next((change for change in tried if change.is_real), None)
        if change is None:
            continue
        key = (change.identity, change.after.meaning if by_amount else None)
        if key not in seen:
            seen.add(key)
            yield change
