"""Finds, for each fact of a ruling, the nearest other value that gives other outputs."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from engine.decisions.case import Case
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError
from engine.decisions.ruling import Outputs, Ruling
from engine.errors import InputError
from engine.evaluation.evaluator import Evaluation
from engine.evaluation.logic import Logic
from engine.facts.fact import Fact
from engine.facts.places import EACH, lists_around
from engine.facts.steps import shifted
from engine.facts.values import AS_OF, Value
from engine.unknowns.axis import cells_of
from engine.unknowns.cuts import cuts_in_case, guarded_conditions

MOST_TRIED = 2000
"""The most values that are tried for one fact. The nearest are tried first."""
MOST_DOUBLINGS = 40
_ITEMS_CHANGED, _ITEMS_RULED_ON = 10, 200
_Aspect = Callable[[Ruling], object]
"""A function that picks out the part of a ruling to watch for a change."""


class Alternative(NamedTuple):
    """A change of one fact, and the outputs that it would give."""

    fact: str
    to: Value
    outputs: Outputs | None


def nearest_changes(
    logic: Logic,
    decisions: Sequence[Decision],
    priced_at: Mapping[str, Collection[Value]],
    case: Case,
    ruling: Ruling,
    rule: Callable[[Case], Ruling],
) -> tuple[Alternative, ...]:
    """Finds for each fact the nearest value that gives other outputs, and lists the smallest change first.

    A change that only moves a computed amount comes after all that make other rules fire. `priced_at` holds the facts
    that a workbook reads, with the values at which its price may step.
    """
    if ruling.status == "needs_facts":
        return ()
    cuts = cuts_in_case(Evaluation(logic, case), decisions)
    computed = _computed_with(logic, decisions)
    found = []
    reached = logic.reach([*priced_at, *(name for decision in decisions for name in decision.reads)])
    for name, placed, value in _changeable(logic, reached, case, ruling):
        search = _Search(logic.facts[placed], value, case, ruling, rule)
        watched: list[_Aspect] = []
        if name in computed:
            watched.append(_fired)
        if name in priced_at:
            watched.append(_outputs)
        found += search.nearest({*cuts.get(name, ()), *priced_at.get(name, ())}, watched)
    return tuple(change for _, change in sorted(found, key=lambda pair: pair[0]))


def _changeable(logic: Logic, names: Sequence[str], case: Case, ruling: Ruling) -> Iterator[tuple[str, str, Value]]:
    """Yields each fact and field that the ruling used: the name that rules read, the one to give, and its value.

    Each try rules on the whole list again, so a longer list has fewer of its items tried.
    """
    whole = Evaluation(logic, replace(case, facts={**ruling.facts, **case.facts}))
    for name in names:
        if name == AS_OF or logic.is_worked_out(name) or logic.facts[name].fields or name.endswith(EACH):
            continue
        lists = [one for one in lists_around(logic.shared.get(name, name)) if one not in whole.stand_ins]
        with suppress(MissingFactError, NoOutputsError):
            items = whole.each(lists)
            for item in items[: min(_ITEMS_CHANGED, _ITEMS_RULED_ON // len(items) if items else 0)]:
                if name in item.facts:
                    yield name, item.placed(name), item.facts[name]


def _computed_with(logic: Logic, decisions: Sequence[Decision]) -> set[str]:
    """The names that go into arithmetic, so that no constant shows at which value another rule fires."""
    rules = (rule for decision in decisions for link in logic.chain(decision) for rule in link.all_rules)
    expressions = [formula for rule in rules for formula in rule.formulas]
    expressions += [bound for condition in guarded_conditions(logic, decisions) for bound in condition.test.expressions]
    expressions += logic.derivations.values()
    names = {name for expression in expressions for name in expression.computes_with}
    return names | {logic.gathers[name].source for name in names & logic.gathers.keys()}


class _Search:
    """The search for the nearest value of one fact that changes the outputs of a ruling."""

    def __init__(self, fact: Fact, value: Any, case: Case, ruling: Ruling, rule: Callable[[Case], Ruling]) -> None:
        self._fact, self._case, self._ruling, self._rule = fact, case, ruling, rule
        self._value = value
        self._step = Decimal(1) if fact.type in ("integer", "date") else Decimal("0.01")

    def nearest(self, cuts: Collection[Any], watched: Sequence[_Aspect]) -> list[tuple[Decimal, Alternative]]:
        """Finds the nearest change and its distance, as a list of one, or an empty list if there is none.

        It tries the values beside the cuts. `watched` is what may change at a value that no cut names.
        """
        near = self._other_lists(cuts) if self._fact.many else self._beside_cuts(cuts)
        values = [*near, *(value for aspect in watched for value in self._through_arithmetic(aspect))]
        others = [value for value in dict.fromkeys(values) if value != self._value and self._is_allowed(value)]
        amount_only: list[tuple[Decimal, Alternative]] = []
        for value in sorted(others, key=self._distance)[:MOST_TRIED]:
            other = self._ruling_at(value)
            if other.status == "decided" and other.outputs != self._ruling.outputs:
                change = Alternative(self._fact.name, value, other.outputs)
                if _fired(other) != _fired(self._ruling):
                    return [(self._distance(value), change)]
                amount_only = amount_only or [(self._distance(value) + 1, change)]
        return amount_only

    def _beside_cuts(self, cuts: Collection[Any]) -> Iterator[Value]:
        fact = self._fact
        yield from (cell.sample for cell in cells_of(fact, cuts, nullable=fact.optional and not fact.many))
        if not fact.ordered:
            return
        for cut in cuts:
            if cut is None:
                continue
            edge = cut.to_integral_value() if fact.type == "integer" else cut
            yield from (edge, shifted(edge, 1, self._step), shifted(edge, -1, self._step))

    def _other_lists(self, cuts: Collection[Any]) -> Iterator[Value]:
        """Yields the fact's list with one item removed, added or changed, and last the empty list."""
        items = self._value or ()
        others = list(dict.fromkeys(self._beside_cuts(cuts)))
        if not others:
            return
        yield from (tuple(item for item in items if item != gone) for gone in items)
        # A list of ages or amounts grows by a copy of its last item, since any other value would be made up.
        added = items[-1:] if self._fact.ordered and items else [other for other in others if other not in items]
        yield from ((*items, item) for item in added)
        for at in range(min(len(items), _ITEMS_CHANGED)):
            yield from ((*items[:at], other, *items[at + 1 :]) for other in others)
        yield ()

    def _through_arithmetic(self, aspect: _Aspect) -> Iterator[Value]:
        """Yields the values one unit up and down, and the nearest each way at which the aspect changes."""
        if not isinstance(self._value, Decimal | date) or not self._fact.ordered:
            return
        for way in (1, -1):
            yield shifted(self._value, way, Decimal(1))
            yield self._moved(way * self._steps_to_a_change(way, aspect))

    def _steps_to_a_change(self, way: int, aspect: _Aspect) -> int:
        """Counts the steps one way until the aspect changes or the fact's range ends, or gives 0 if never.

        It doubles the distance until it passes that point, and then bisects.
        """

        def is_same(steps: int) -> bool:
            value = self._moved(way * steps)
            return self._is_allowed(value) and aspect(self._ruling_at(value)) == aspect(self._ruling)

        far = next((1 << n for n in range(MOST_DOUBLINGS) if not is_same(1 << n)), 0)
        near = far // 2
        while far - near > 1:
            middle = (near + far) // 2
            near, far = (middle, far) if is_same(middle) else (near, middle)
        return far

    def _moved(self, steps: int) -> Value:
        if isinstance(self._value, datetime):
            return self._value + timedelta(minutes=max(min(steps, 10**7), -(10**7)))
        if isinstance(self._value, date):
            return date.fromordinal(min(max(self._value.toordinal() + steps, 1), date.max.toordinal()))
        moved: Value = shifted(self._value, steps, self._step)
        return moved

    def _ruling_at(self, value: Value) -> Ruling:
        return self._rule(replace(self._case, facts={**self._case.facts, self._fact.name: value}, origins=None))

    def _is_allowed(self, value: Value) -> bool:
        with suppress(InputError):
            self._fact.read(value)
            return True
        return False

    def _distance(self, other: Any) -> Decimal:
        if isinstance(self._value, tuple) and len(self._value) == len(other):
            return max(_distance(was, now) for was, now in zip(self._value, other, strict=True) if was != now)
        return _distance(self._value, other)


def _distance(value: Value, other: Value) -> Decimal:
    """Measures how far apart two values are, on a scale that lets different facts be compared.

    Two numbers or dates are less than 1 apart, and any other values are 1 apart.
    """
    if isinstance(value, date) and isinstance(other, date):
        days = abs(other - value) / timedelta(1)
        return Decimal(days / (days + 365))
    if isinstance(value, Decimal) and isinstance(other, Decimal):
        return abs(other - value) / (abs(other - value) + abs(value) + 1)
    return Decimal(1)


def _outputs(ruling: Ruling) -> object:
    return ruling.outputs


def _fired(ruling: Ruling) -> Mapping[str, list[str]]:
    return {part.decision: [cited.rule for cited in part.fired] for part in (ruling, *ruling.steps)}
