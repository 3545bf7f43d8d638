"""Compiles, for each name that a frame may be asked for, what works out its value."""

from collections.abc import Collection, Sequence
from operator import itemgetter
from typing import Any

from engine.decisions.calculation import Calculation
from engine.decisions.decision import Decision, MissingFactError
from engine.decisions.index import Column
from engine.decisions.table import Guard, Table
from engine.evaluation.compiled.decisions import accepted_by, by_table, formula, give_up, in_steps
from engine.evaluation.compiled.frames import Frame, NeedsFullEvaluationError
from engine.evaluation.compiled.tree import Compute
from engine.evaluation.evaluator import MOST_PLACES, entry_of, output_of
from engine.evaluation.items import named_fields, shared_fields
from engine.evaluation.logic import SHARED, Across, Logic
from engine.evaluation.totals import RunningTotal, flattened
from engine.facts.fact import Fact
from engine.facts.places import EACH, At, Item
from engine.facts.values import Value


class Plan(dict[Any, Compute]):
    """The functions of frames that are for an item of each of some lists. Each is compiled when it is first needed.

    It mirrors `Evaluation`: a value is worked out, once, in the frame for just those lists that it varies with.
    """

    def __init__(self, logic: Logic, stand_ins: Collection[str], dimensions: tuple[str, ...] = ()) -> None:
        super().__init__()
        self._logic, self._stand_ins, self._dimensions = logic, stand_ins, dimensions

    def __missing__(self, key: Any) -> Compute:
        if type(key) is At:
            return lambda frame: frame.at(key.place)[key.name]
        compute = self[key] = self._compiled(key)
        return compute

    def _compiled(self, key: Any) -> Compute:
        match key:
            case str():
                return self._in_owner(key, self._logic.varies_with[key] if self._dimensions else ()) or self._name(key)
            case Decision():
                return self._in_owner(key, self._logic.dimensions_of(key)) or self._decision(key)
            case Column() | Guard():
                return accepted_by(key)
            case ("items", name):
                return self._items(name)
        total = self._logic.running_totals[key[1]]
        return lambda frame: RunningTotal(frame.each(total.over), total.source, total.by)

    def _in_owner(self, key: Any, varies_with: Collection[str]) -> Compute | None:
        """Compiles the look-up of a value in a wider frame. Gives None if the value belongs in this one."""
        kept = [
            name
            for name in self._dimensions
            if name in varies_with or (name + SHARED in varies_with and name not in self._stand_ins)
        ]
        if len(kept) == len(self._dimensions):
            return None
        if not kept:
            return lambda frame: frame.whole[key]
        return lambda frame: frame.at(tuple([pair for pair in frame.place if pair[0] in kept]))[key]

    def _can_wait(self, name: str) -> bool:
        return not self._logic.is_worked_out(name) and name not in self._logic.derivations

    def _decision(self, decision: Decision) -> Compute:
        each = decision.heading.each
        if each and not self._dimensions:
            return lambda frame: tuple([entry_of(decision, item[decision]) for item in frame.each(each)])
        if isinstance(decision, Table):
            return by_table(decision, self._can_wait)
        assert isinstance(decision, Calculation)
        return in_steps(decision, self)

    def _name(self, name: str) -> Compute:
        logic = self._logic
        if name in logic.links:
            return self._output(*logic.links[name])
        if name in logic.running_totals:
            return self._so_far(name)
        if name in logic.gathers:
            return self._gathered(logic.gathers[name])
        return self._fact(logic.facts[name])

    def _output(self, decision: Decision, output: str) -> Compute:
        is_whole_list = decision.heading.each and not self._dimensions
        if isinstance(decision, Table) and len(decision.outputs) == 1 and not is_whole_list:
            return by_table(decision, self._can_wait, output)
        if isinstance(decision, Calculation) and len(decision.steps) == 1 and not is_whole_list:
            return self[decision.steps[0].name]
        if decision.listed or is_whole_list:
            return lambda frame: output_of(frame[decision], output)
        return lambda frame: frame[decision].get(output)

    def _so_far(self, name: str) -> Compute:
        over, key = self._logic.running_totals[name].over, ("total", name)
        if set(over) == set(self._dimensions):
            return lambda frame: frame.whole[key].before(frame.place)
        return lambda frame: frame.at(tuple([p for p in frame.place if p[0] not in over]))[key].before(frame.place)

    def _gathered(self, gather: Across) -> Compute:
        source, over = gather.source, gather.over
        if gather.gives_items:
            return lambda frame: tuple([Item({}, item.place) for item in frame.each(over)])
        if self._logic.facts[source].many or self._logic.facts[source].structured:
            return lambda frame: flattened([item[source] for item in frame.each(over)])
        value_in, items = itemgetter(source), ("items", over[0])
        return lambda frame: tuple(map(value_in, frame.each(over) if over[1:] else frame[items]))

    def _fact(self, fact: Fact) -> Compute:
        """Compiles what derives or assumes a fact that was not given."""
        logic, name = self._logic, fact.name
        assumed = (None,) if fact.null_if_absent else fact.assume
        work_out = self._derivation(fact)
        if work_out is None:
            return (lambda _: assumed[0]) if assumed else _unknown
        if not assumed:
            return work_out
        behind = logic.reach(logic.behind(name))
        if any(one in logic.links or one in logic.gathers for one in behind):
            return give_up  # Whether it is assumed then depends on the order in which full evaluation asks for facts.
        lists = {one.removesuffix(SHARED) for one in logic.varies_with[name]}
        has_items = not lists <= set(self._stand_ins) or any(logic.facts[one].fields for one in behind)

        def derived_or_assumed(frame: Frame) -> Value:
            try:
                return work_out(frame)  # type: ignore[no-any-return]
            except MissingFactError:
                if has_items:  # A field that one item lacks is asked for, and never assumed.
                    raise NeedsFullEvaluationError from None
                return assumed[0]

        return derived_or_assumed

    def _derivation(self, fact: Fact) -> Compute | None:
        if derivation := self._logic.derivations.get(fact.name):
            return formula(derivation, fact)
        if (pattern := self._logic.patterns.get(fact.name)) is None:
            return None

        def concluded(frame: Frame) -> Value:
            if (records := (frame.whole if frame.place else frame).records) is None:
                raise MissingFactError(fact.name)
            return pattern.conclude(records, frame.__getitem__)

        return concluded

    def _items(self, name: str) -> Compute:
        """Compiles what makes a frame for each item of a list, or for each value of a choice."""
        fact = self._logic.facts[name]

        def items_in(frame: Frame) -> Sequence[Any]:
            return (frame[name] or ()) if fact.many else fact.values

        if self._dimensions and name < self._dimensions[-1]:  # A frame is made by the one for its place's last but one.
            return lambda frame: [
                frame.at(tuple(sorted((*frame.place, (name, n))))) for n in range(len(items_in(frame)))
            ]
        plan = Plan(self._logic, self._stand_ins, (*self._dimensions, name))
        facts_of = _item_facts(fact, is_stand_in=name in self._stand_ins)

        def frames(frame: Frame) -> list[Frame]:
            whole, place, outer = frame.whole if frame.place else frame, frame.place, frame.facts
            items, found = items_in(frame), []
            whole.item_count += len(items)
            if whole.item_count > MOST_PLACES // 2:
                raise NeedsFullEvaluationError
            for position, item in enumerate(items):
                one = Frame(facts := facts_of(outer, item))
                one.plan, one.facts, one.whole, one.place = plan, facts, whole, (*place, (name, position))
                found.append(one)
            return found

        return frames


def _item_facts(fact: Fact, *, is_stand_in: bool) -> Any:
    """Compiles what adds one item's fields to the facts around it."""
    if not fact.fields:
        name = fact.name + EACH if fact.many else fact.name
        return lambda outer, item: {**outer, name: item}
    if is_stand_in:
        return lambda outer, _: outer
    shared = [field.name for field in shared_fields(fact).values()]
    names = {key: field.name for key, field in fact.fields.items()}
    has_objects = any(field.fields and not field.many for field in fact.fields.values())

    def facts_of(outer: dict[str, Value], item: dict[str, Value]) -> dict[str, Value]:
        facts = outer.copy()
        for name in shared:
            facts.pop(name, None)
        for key, value in item.items():
            facts[names[key]] = value
        if has_objects:
            facts.update(named_fields(fact, item))
        return facts

    return facts_of


def _unknown(_: Frame) -> None:
    raise MissingFactError
