"""Evaluates one case, working each fact and chained decision out once and only when a rule asks for it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from textwrap import shorten
from typing import Any, cast

from engine.decisions.case import Case
from engine.decisions.decision import Conclusion, Decision, MissingFactError, NoOutputsError, UndatedError
from engine.decisions.index import Column
from engine.decisions.rule import Condition, Rule
from engine.decisions.ruling import Origin, Outputs
from engine.decisions.table import Gate, Table
from engine.errors import InputError
from engine.evaluation.items import laid_out, named_fields, placed_name, shared_fields
from engine.evaluation.logic import SHARED, Across, Logic
from engine.evaluation.totals import RunningTotal, flattened
from engine.facts.fact import Fact
from engine.facts.places import EACH, At, Item, Place, root_of
from engine.facts.values import AS_OF, Value
from engine.language.errors import ExpressionError
from engine.language.expression import Expression
from engine.language.running import Lookup

MOST_PLACES = 50_000
"""The most items, and combinations of items and choices, that one case may be evaluated for."""

_Stop = NoOutputsError | MissingFactError


class Evaluation:
    """The `Scope` of one real case. It remembers each fact that it works out and each decision that it reaches.

    Each item of a list has an evaluation of its own, which `at` gives. A value is worked out, once, by the evaluation
    for just those lists and choices that it varies with.
    """

    place: Place = ()

    def __init__(self, logic: Logic, case: Case) -> None:
        self.logic, self.case, self.facts = logic, case, case.facts
        self.worked_out: dict[str, tuple[Value, Origin]] = {}
        self.reached: dict[Decision, Conclusion | _Stop] = {}
        self.items: dict[Place, Evaluation] = {}
        """The evaluations of items that have been made so far. All of them share this one mapping."""
        self.stand_ins: Collection[str] = ()
        """The lists that were not given, and so hold one item that is made of the case's own facts."""
        self._across: dict[str, Value | _Stop] = {}
        self._totals: dict[str, RunningTotal] = {}
        if logic.objects:
            facts = laid_out(logic.objects, case.facts)
            self.stand_ins = set(map(root_of, logic.shared.values())).difference(facts, case.doubted)
            self.facts = facts | {name: (Item({}, ((name, 0),)),) for name in self.stand_ins}

    def value(self, name: str) -> Value:
        """The value of a name: given, derived, assumed or chained. Raises `MissingFactError` where it is unknown."""
        if name in self.facts:
            return self.facts[name]
        if name in self.worked_out:
            return self.worked_out[name][0]
        if type(name) is At:
            return self.at(name.place).value(name.name)
        if self.place and (owner := self.owner(self.logic.varies_with[name])) is not self:
            return owner.value(name)
        if link := self.logic.links.get(name):
            return output_of(self.conclusion(link.decision).outputs, link.output)
        if name == AS_OF:
            if self.case.as_of is None:
                raise UndatedError
            return self.case.as_of
        if name in self.logic.running_totals:
            return self._so_far(name)
        if name in self.logic.gathers or name in self.logic.unnamed:
            return self._across_items(name)
        self.worked_out[name] = self._work_out(self.logic.facts[name])
        return self.worked_out[name][0]

    def _work_out(self, fact: Fact) -> tuple[Value, Origin]:
        name = self.placed(fact.name)
        try:
            if derivation := self.logic.derivations.get(fact.name):
                return compute(derivation, self.value, fact, fact.location), "derived"
            if (pattern := self.logic.patterns.get(fact.name)) and self.case.records is not None:
                return pattern.conclude(self.case.records, self.value), "record"
            raise MissingFactError(name)
        except MissingFactError as missing:
            if _lacks_only_fields(name, missing.facts) or not self.case.doubted.isdisjoint((name, fact.name)):
                raise
            if fact.null_if_absent:
                return None, "assumed"
            if fact.assume is None:
                raise
            return fact.assume[0], "assumed"

    def conclusion(self, decision: Decision) -> Conclusion:
        """Evaluates a decision. Outside any item, a `for_each` decision gives a list with an entry for each."""
        if decision not in self.reached:
            if self.place and (owner := self.owner(self.logic.dimensions_of(decision))) is not self:
                return owner.conclusion(decision)
            try:
                is_whole = decision.heading.each and not self.place
                self.reached[decision] = self._for_each(decision) if is_whole else decision.conclude(self)
            except (NoOutputsError, MissingFactError) as stop:
                self.reached[decision] = stop
            except RecursionError:
                raise NoOutputsError("error", f"The chain behind {decision.name} is too deep to follow.") from None
        outcome = self.reached[decision]
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _for_each(self, decision: Decision) -> Conclusion:
        parts = [item.conclusion(decision) for item in self.each(decision.heading.each)]
        rules = tuple(dict.fromkeys(rule for part in parts for rule in part.rules))
        return Conclusion(rules, tuple(entry_of(decision, part.outputs) for part in parts))

    def _across_items(self, name: str) -> Value:
        """Works out a value that many items may ask for. A failure is remembered too, so that it costs no more."""
        if name not in self._across:
            try:
                gather = self.logic.gathers.get(name)
                self._across[name] = self._gathered(gather) if gather else self._work_out(self.logic.facts[name])[0]
            except (NoOutputsError, MissingFactError) as stop:
                self._across[name] = stop
        if isinstance(found := self._across[name], Exception):
            raise found.with_traceback(None)
        return found

    def _gathered(self, gather: Across) -> Value:
        items = self.each(gather.over)
        if gather.gives_items:
            return tuple(Item({}, item.place) for item in items)
        return flattened(item.value(gather.source) for item in items)

    def _so_far(self, name: str) -> Value:
        total = self.logic.running_totals[name]
        owner = self.outside(total.over)
        if name not in owner._totals:
            owner._totals[name] = RunningTotal(owner.each(total.over), total.source, total.by)
        return owner._totals[name].before(self.place)

    def each(self, names: Sequence[str]) -> list["Evaluation"]:
        """The evaluations for each combination of the items of these lists and the values of these choices."""
        found = [self]
        for name in names:
            found = [item for one in found for item in one._along(name)]
        return found

    def _along(self, name: str) -> Iterator["Evaluation"]:
        fact = self.logic.facts[name]
        items: Any = (self.value(name) or ()) if fact.many else fact.values
        return (self.at(tuple(sorted((*self.place, (name, position))))) for position in range(len(items)))

    def at(self, place: Place) -> "Evaluation":
        """The evaluation for one item, or one combination of items and choices. The empty place is the whole case."""
        if found := self.items.get(place):
            return found
        self.items.setdefault((), self)  # Only the whole case's evaluation can be here before any item's.
        if place:
            if len(self.items) > MOST_PLACES:
                raise NoOutputsError("error", f"The lists make more than {MOST_PLACES:,} combinations of items.")
            self.items[place] = self.at(place[:-1])._narrowed(place)
        return self.items[place]

    def _narrowed(self, place: Place) -> "Evaluation":
        """Makes the evaluation that also knows the last item or value in `place`."""
        name, position = place[-1]
        fact, facts = self.logic.facts[name], dict(self.facts)
        item: Any = cast(Sequence[Value], self.value(name) if fact.many else fact.values)[position]
        if fact.fields and name not in self.stand_ins:
            for field in shared_fields(fact).values():
                facts.pop(field.name, None)
            facts.update(named_fields(fact, item))
        elif not fact.fields:
            facts[name + EACH if fact.many else name] = item
        narrowed = copy(self)
        narrowed.place, narrowed.facts = place, facts
        narrowed.worked_out, narrowed.reached, narrowed._across, narrowed._totals = {}, {}, {}, {}
        return narrowed

    def owner(self, dimensions: Collection[str]) -> "Evaluation":
        """The evaluation that works out a value which varies with these lists and choices."""
        place = [
            (name, position)
            for name, position in self.place
            if name in dimensions or (name + SHARED in dimensions and name not in self.stand_ins)
        ]
        return self if len(place) == len(self.place) else self.at(tuple(place))

    def differs_by_item(self, name: str) -> bool:
        """Whether a name has a value only for an item, or may have another one for each."""
        return any(
            one.removesuffix(SHARED) not in self.stand_ins or one in self.stand_ins
            for one in self.logic.varies_with[name]
        )

    def outside(self, names: Collection[str]) -> "Evaluation":
        """The evaluation that is like this one, but for no particular item of these lists or value of these choices."""
        return self.at(tuple(pair for pair in self.place if pair[0] not in names))

    def placed(self, name: str) -> str:
        """The name by which a caller gives a fact or a field for this item, such as `drivers[2].age`."""
        if not self.place:
            return name
        placed = placed_name(self.logic.shared.get(name, name), self.place)
        return name if EACH in placed else placed

    def match(self, decision: Decision) -> int:
        """Finds the rules of a table that match, as a bit mask.

        Columns of given facts are applied first, and the other gates only while a rule needs them. A gate's error is
        raised only if its rule passes every other test.
        """
        assert isinstance(decision, Table)
        mask, waiting, facts = decision.every_rule, 0, self.facts
        for bit, column, _ in decision.gate_bits:
            if column and column.fact.name in facts:
                mask &= column.mask(facts[column.fact.name])
            else:
                waiting |= bit
        failures: dict[int, NoOutputsError] = {}  # Keyed by the gate's bit, so the keys add up to a mask.
        while True:
            mask, bit, gate = decision.step(mask, waiting, sum(failures))
            if gate is None:
                return mask
            if bit in failures:
                raise failures[bit]
            try:
                mask &= self._accepted_by(gate)
                waiting ^= bit
            except NoOutputsError as failure:
                failures[bit] = failure

    def _accepted_by(self, gate: Gate) -> int:
        """The mask of the rules that a gate lets through. In -1, every bit is set."""
        if isinstance(gate, Column):
            return gate.mask(self.value(gate.fact.name))
        return -1 if self.passes(gate.condition) else ~gate.tested

    def passes(self, condition: Condition) -> bool:
        return passes(condition, self.value(condition.fact.name), lambda bound: bound.run(self.value))

    def result(self, expression: Expression, output: Fact, rule: Rule) -> Value:
        return compute(expression, self.value, output, rule.location)

    def require(self, outputs: Outputs) -> None:
        """Does nothing, because in a real case every output already has its value."""


def _lacks_only_fields(name: str, missing: Iterable[str]) -> bool:
    """Whether a fact of the whole case follows from a list that was given, in which some item lacks a field.

    Such a fact is neither assumed nor asked for, since the answer might contradict the list.
    """
    return "[" not in name and any("[" in other for other in missing)


def is_asked_itself(name: str, derived: Fact, missing: Iterable[str]) -> bool:
    """Whether to ask for a derived fact, in place of the `missing` facts that it is derived from."""
    return bool(derived.ask) and not _lacks_only_fields(name, missing)


def narrow(table: Table, facts: Mapping[str, Value]) -> tuple[int, list[Gate]]:
    """The rules that the given facts leave standing, and the gates that those facts do not answer."""
    mask = table.every_rule
    waiting: list[Gate] = []
    for gate in table.gates:
        if isinstance(gate, Column) and gate.fact.name in facts:
            mask &= gate.mask(facts[gate.fact.name])
        else:
            waiting.append(gate)
    return mask, waiting


def output_of(outputs: Outputs, name: str) -> Value:
    """Reads one output of a decision. From a list of results, it gathers the values into one flat list."""
    if not isinstance(outputs, tuple):
        return outputs.get(name)
    return flattened(result[name] for result in outputs if name in result)


def entry_of(decision: Decision, outputs: Outputs) -> Mapping[str, Value]:
    """One item's entry in the outputs of a `for_each` decision. Where rules are collected, each output is a list."""
    return {name: output_of(outputs, name) for name in decision.outputs} if isinstance(outputs, tuple) else outputs


def compute(expression: Expression, lookup: Lookup, into: Fact, location: str) -> Value:
    """Computes an expression, and checks its value against the declaration of the fact that it is for."""
    try:
        value = expression.run(lookup)
        return value if into.type == "any" else into.quick_read(value)
    except UndatedError:
        raise
    except (ExpressionError, InputError) as error:
        formula = f' = "{shorten(expression.text, 300)}"' if expression.text else ""
        raise NoOutputsError("error", f"{location}: {into.written}{formula} failed: {error}") from None


def passes(condition: Condition, value: Value, bound: Callable[[Expression], Value]) -> bool:
    """Whether a value passes a condition. `bound` computes the expressions in the condition's test."""
    fact, test, _ = condition
    try:
        return (test.bind(bound) if test.expressions else test).passes(value)
    except (ExpressionError, TypeError) as error:
        raise NoOutputsError("error", f'The test "{test}" of {fact.written} failed: {error}') from None
