"""Moves one fact at a time through its range, to find a change that lies inside a formula."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from itertools import islice, pairwise
from math import floor
from typing import Any

from engine.decisions.decision import Decision
from engine.diff.likeness import tests_of
from engine.diff.trial import Example, Side, Trial
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value
from engine.language.expression import Expression
from engine.pricing.product import Product
from engine.rulebook import Rulebook
from engine.unknowns.cuts import constant_cuts
from engine.unknowns.samples import values_to_try

MOST_SWEEPS, MOST_STOPS = 120, 60
_FAR_DAYS = (date(1900, 1, 1), date(2100, 1, 1))


class Sweeps:
    """Makes examples that move one fact at a time through its range.

    It is true if the two versions compute with different formulas, since no diagram can then prove that they agree.
    """

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        sides = [(book, asked) for book, asked in ((trial.old, trial.one), (trial.new, trial.other)) if asked]
        self._differing = _formulas(*sides[0]) ^ _formulas(*sides[-1])
        self._constants: dict[str, set[Value]] = {}
        self._facts: dict[str, Fact] = {}
        self._derived = trial.old.logic.derivations.keys() & trial.new.logic.derivations.keys()
        written = {constant for _, formula in self._differing for constant in formula.constants}
        if not self._differing:
            return
        for rulebook, asked in sides:
            cuts = constant_cuts(rulebook.logic, _decisions(asked))
            fields = [name for name in rulebook.logic.reach(asked.reads) if name in rulebook.logic.containers]
            for name in (AS_OF, *rulebook.inputs(asked), *fields):
                if name not in self._derived:
                    self._facts[name] = rulebook.logic.facts[name]
                    self._constants.setdefault(name, {*written, *_FAR_DAYS}).update(cuts.get(name, ()))

    def __bool__(self) -> bool:
        return bool(self._differing)

    def around(self, examples: Iterable[Example]) -> Iterator[Iterator[Example]]:
        """Yields a sweep of each fact from each example.

        Each example is also swept with all its amounts made large, since a cap only shows on large amounts.
        """
        stops = {name: values_to_try(fact, self._constants[name]) for name, fact in self._facts.items()}
        plain = {name: values[0] for name, values in stops.items() if values}
        plain[AS_OF] = self._trial.today
        ladders = {name: _ladder(stops[name]) for name in plain if _is_a_scale(self._facts[name])}
        moved = sorted(ladders.keys() & self._behind_the_formulas())
        amounts = {name for _, formula in self._differing for name in formula.computes_with} - {AS_OF}
        large = {name: ladders[name][-1] for name in ladders if self._facts[name].type == "money" or name in amounts}
        given = ({**plain, **{n: v for n, v in e.items() if n not in self._derived}} for e in examples)
        starts = (start for example in given for start in (example, example | large))
        return islice((self._sweep(start, name, ladders[name]) for start in starts for name in moved), MOST_SWEEPS)

    def _behind_the_formulas(self) -> set[str]:
        names = [name for _, formula in self._differing for name in formula.reads]
        return {name for book in (self._trial.old, self._trial.new) for name in book.logic.reach(names)}

    def _sweep(self, start: Example, name: str, ladder: Sequence[Value]) -> Iterator[Example]:
        """Yields the example with one fact at each value of the ladder.

        Where the new ruling differs between two of those values, it then yields both sides of the point at which it
        changes.
        """

        def after(value: Value) -> Side:
            return self._trial.after({**start, name: value})

        yield from ({**start, name: value} for value in ladder)
        step = Decimal(1) if self._facts[name].type == "integer" else Decimal("0.01")
        for low, high in pairwise(ladder):
            for edge in (
                _edge(low, high, step, lambda value: after(value).rules),
                _edge(low, high, step, lambda value: after(value).meaning),
            ):
                yield from ({**start, name: value} for value in edge)


def _decisions(asked: Decision | Product) -> Sequence[Decision]:
    return [asked] if isinstance(asked, Decision) else asked.decisions


def _formulas(rulebook: Rulebook, asked: Decision | Product) -> set[tuple[Hashable, Expression]]:
    """The formulas behind a decision or product, each with the name that it works out or tests.

    A result also comes with its rule's tests, which say where it is used.
    """
    logic = rulebook.logic
    rules = [rule for root in _decisions(asked) for link in logic.chain(root) for rule in link.all_rules]
    derived = logic.derivations.keys() & logic.reach(asked.reads)
    return {
        *(((n, tests_of(r)), value) for r in rules for n, value in r.results.items() if isinstance(value, Expression)),
        *((fact.name, bound) for rule in rules for fact, test, _ in rule.conditions for bound in test.expressions),
        *((name, logic.derivations[name]) for name in derived),
    }


def _is_a_scale(fact: Fact) -> bool:
    return fact.ordered and not fact.many and fact.type != "datetime"


def _ladder(values: Iterable[Any]) -> list[Value]:
    """Sorts the values and thins them out evenly to about `MOST_STOPS`, keeping both ends."""
    rungs = sorted(set(values))
    return list(dict.fromkeys([*rungs[:: len(rungs) // MOST_STOPS + 1], rungs[-1]]))


def _edge(low: Any, high: Any, step: Decimal, seen: Callable[[Value], Hashable]) -> tuple[Value, ...]:
    """Finds by bisection two neighbouring values at which `seen` changes. It is empty if both ends are alike."""
    first = seen(low)
    if first == seen(high):
        return ()
    while low < (middle := _middle(low, high, step)) < high:
        low, high = (middle, high) if seen(middle) == first else (low, middle)
    return low, high


def _middle(low: Any, high: Any, step: Decimal) -> Any:
    if isinstance(low, date):
        return low + (high - low) // 2
    return low + floor((high - low) / 2 / step) * step
