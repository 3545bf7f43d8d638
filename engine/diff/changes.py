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
from engine.facts.values import AS_OF
from engine.pricing.product import Product
from engine.rulebook import Rulebook

MOST_LISTED, MOST_SAMPLED = 200, 10
"""For one decision or product. Changes that only sampling finds are many and alike, so fewer of them are listed."""
TRIES_IN_A_REGION, TRIES_OF_A_VARIATION = 40, 12


class Difference(NamedTuple):
    changes: Sequence[Change]
    cut_short: Sequence[str]
    """The decisions and products that have more changes than are listed."""
    sampled: Sequence[str]
    """Those that were too large, or too opaque, to search whole, so that a change could have been missed."""


def trials(old: Rulebook, new: Rulebook, today: date) -> list[Trial]:
    """One for each decision and product that may differ, each before those that use it."""
    likeness = Likeness(old, new)
    kinds: list[tuple[Mapping[str, Decision | Product], Mapping[str, Decision | Product]]]
    kinds = [(old.decisions, new.decisions), (old.products, new.products)]
    pairs = [(before.get(name), after.get(name)) for before, after in kinds for name in {**after, **before}]
    found = [Trial(old, new, a, b, today) for a, b in pairs if not (a and b) or likeness.may_differ(a, b)]
    return sorted(found, key=lambda t: len(new.logic.chain(t.other)) if isinstance(t.other, Decision) else 10**6)


def difference(old: Rulebook, new: Rulebook, today: date) -> Difference:
    likeness, changes, cut_short, sampled = Likeness(old, new), list[Change](), [], []
    for trial in trials(old, new, today):
        one, other = ([a] if isinstance(a, Decision) else _parts(a) for a in (trial.one, trial.other))
        search, most = Search(likeness, one, other), MOST_LISTED
        behind = {link.name for root in other for link in new.logic.chain(root)}
        inner = [change for change in changes if change.decision in behind]
        sweeps = Sweeps(trial)
        if not (trial.one and trial.other):
            groups: Iterable[Iterable[Varied]] = [_plain(_anywhere(trial, search))]
        elif isinstance(trial.one, Decision) and isinstance(trial.other, Decision):
            groups = _of_a_decision(likeness, trial, search, sweeps, inner)
        else:
            groups = _of_a_product(likeness, trial, search, sweeps, inner)
            search.is_whole = all(t.is_table for t in tariffs(trial)) or len({t.identity for t in tariffs(trial)}) == 1
            most = most if search.is_whole else MOST_SAMPLED
        found = list(islice(_distinct(trial, groups, by_amount=not search.is_whole), most + 1))
        changes += map(trial.trimmed, found[:most])
        cut_short += [trial.name] * (len(found) > most)
        computes = any(rule.formulas for decision in other for rule in decision.all_rules)
        is_unproven = bool(sweeps or (inner and computes)) and not found
        sampled += [trial.name] * (not search.is_whole or is_unproven)
    return Difference(changes, cut_short, sampled)


def _parts(product: Decision | Product | None) -> list[Decision]:
    return [part for version in product.versions for part in version.decisions] if isinstance(product, Product) else []


def _plain(examples: Iterable[Example]) -> Iterator[Varied]:
    return ((example, None) for example in examples)


def _anywhere(trial: Trial, search: Search) -> Iterator[Example]:
    """Cases that the one side which exists decides, and then any."""
    base = next(search.examples())
    cases: list[Example] = [{**base, **case} for case in islice(priced_cases(trial), 200)]
    cases = cases or list(search.examples())
    yield from (case for case in cases if "decided" in (side.status for side in trial.run(case)[2:4]))
    yield base


def _of_a_decision(
    likeness: Likeness, trial: Trial, search: Search, sweeps: Sweeps, inner: Sequence[Change]
) -> Iterator[Iterable[Varied]]:
    """Each group of examples is tried until one shows a change."""
    assert isinstance(trial.one, Decision) and isinstance(trial.other, Decision)
    regions = search.regions(trial.one, trial.other)
    for path in regions:
        yield _plain(islice(search.examples(path), TRIES_IN_A_REGION))
    for change in inner[:MOST_SAMPLED]:
        yield (varied for example in search.examples() for varied in _joined(likeness, example, change))
    if not search.is_whole:
        yield from ([varied] for varied in _plain(search.examples()))
    variations = Variations(likeness, search.names, trial.today)
    everywhere = search.everywhere(trial.other) if variations or sweeps else []
    if variations:
        for path in (*everywhere, *[()] * TRIES_OF_A_VARIATION):
            yield chain.from_iterable(map(variations.of, islice(search.examples(path), TRIES_OF_A_VARIATION)))
    if sweeps:
        starts = (next(search.examples(path)) for path in [*regions, *everywhere, ()])
        yield from map(_plain, sweeps.around(starts))


def _joined(likeness: Likeness, example: Example, inner: Change) -> Iterator[Varied]:
    """What the inner change leaves to be assumed or worked out must not be given.

    Other assumptions are tried both ways: they describe the usual case, which chance seldom makes.
    """
    kept = {name: value for name, value in example.items() if name == AS_OF or not likeness.differs(name)}
    facts = likeness.new.logic.facts
    usual = {name: value for name, value in kept.items() if not (name in facts and facts[name].assume)}
    yield from (({**given, **inner.example}, inner.records) for given in (usual, kept))


def _of_a_product(
    likeness: Likeness, trial: Trial, search: Search, sweeps: Sweeps, inner: Sequence[Change]
) -> Iterator[Iterable[Varied]]:
    facts = trial.new.logic.facts
    base = {n: v for n, v in next(search.examples()).items() if n != AS_OF and not (n in facts and facts[n].assume)}
    cases: list[Example] = [{**base, **case} for case in priced_cases(trial)]
    cases = cases or [{**example, AS_OF: day} for example in islice(search.examples(), 60) for day in days(trial)]
    priced = list(islice((case for case in cases if trial.run(case).after.status == "decided"), 5))
    for change in inner:
        yield (({**case, **change.example}, change.records) for case in priced)
    for one, other in zip(_parts(trial.one), _parts(trial.other), strict=False):
        for path in search.regions(one, other) if one.name not in trial.old.decisions else ():
            yield _plain(
                {**case, **example}
                for case in priced[:1]
                for example in islice(search.examples(path), TRIES_IN_A_REGION)
            )
    is_same_table = len({tariff.identity for tariff in tariffs(trial)}) < 2
    for day in days(trial) if is_same_table else ():
        yield _plain(case for case in cases[: 100 * len(days(trial))] if case.get(AS_OF, day) == day)
    yield from () if is_same_table else ([(case, None)] for case in cases)
    variations = Variations(likeness, [*search.names, *(n for t in tariffs(trial) for n in t.reads)], trial.today)
    yield from (variations.of(case) for case in priced)
    yield from map(_plain, sweeps.around(priced) if sweeps else ())


def _distinct(trial: Trial, groups: Iterable[Iterable[Varied]], *, by_amount: bool) -> Iterator[Change]:
    """One for each pair of rules, or of cells, before and after."""
    seen: set[Hashable] = set()
    for group in groups:
        for change in islice((c for c in (trial.run(*varied) for varied in group) if c.is_one), 1):
            if (key := (change.essence, by_amount and change.after.meaning)) not in seen:
                seen.add(key)
                yield change
