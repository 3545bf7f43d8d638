"""Makes the cases on which two versions of a product are priced."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from engine.diff.trial import Example, Trial
from engine.facts.values import AS_OF
from engine.pricing.product import Product, Tariff


def tariffs(trial: Trial) -> list[Tariff]:
    """The tariffs of every version of the product, in the new rulebook and then in the old."""
    products = (asked for asked in (trial.other, trial.one) if isinstance(asked, Product))
    return [tariff for product in products for tariff in product.tariffs]


def days(trial: Trial) -> Sequence[date]:
    """The days on which to compare prices: today, and those around each day on which any rates start or end."""
    products = (asked for asked in (trial.one, trial.other) if isinstance(asked, Product))
    ends = {end for p in products for v in p.versions for end in (v.valid_from, v.valid_until) if end}
    return [trial.today, *sorted({end + timedelta(step) for end in ends for step in (-1, 0, 1)} - {trial.today})]


def priced_cases(trial: Trial) -> Iterator[Example]:
    """Yields the cases that each old and new tariff proposes, on each day that matters."""
    facts, seen = {**trial.old.logic.facts, **trial.new.logic.facts}, set()
    for tariff in {tariff.identity: tariff for tariff in tariffs(trial)}.values():
        for case in tariff.cases(facts):
            if (key := tuple(case.items())) not in seen:
                seen.add(key)
                yield from ({**case, AS_OF: day} if len(days(trial)) > 1 else case for day in days(trial))
