"""Turns the examples that proofs find into facts that a caller could give.

A proof treats one item's fields, such as `drivers[].age`, as plain facts. A real case needs them inside a list.
"""

from collections.abc import Collection, Mapping
from datetime import date
from decimal import Decimal
from typing import Any

from engine.decisions.case import Case
from engine.decisions.decision import Decision, MissingFactError
from engine.evaluation.evaluator import Evaluation
from engine.evaluation.logic import Logic
from engine.facts.fact import Fact
from engine.facts.places import EACH
from engine.facts.values import AS_OF, Value

Example = Mapping[str, Value]


def as_facts(logic: Logic, example: Example, lists: Collection[str] = ()) -> dict[str, Value]:
    """Puts each field of an example into its list. Each of `lists` gets an item even if no field of it is given."""
    if not logic.containers and not logic.gathers:
        return dict(example)
    own = {name: value for name, value in example.items() if EACH not in name and name not in logic.gathers}
    own = {name: value for name, value in own.items() if not (value == () and _needs_an_item(logic.facts.get(name)))}
    columns: dict[str, Any] = {logic.gathers[name].source: v for name, v in example.items() if name in logic.gathers}
    plain = {
        name.removesuffix(EACH): (value,)
        for name, value in example.items()
        if name.endswith(EACH) and name.count(EACH) == 1 and "/" not in name
    }
    builder = _Builder(example, columns, lists)
    built = {fact.name: items for fact in logic.objects if fact.many and (items := builder.items(fact)) is not None}
    in_lists = {field.name for name in built for field in logic.facts[name].fields.values()}
    return {**{name: value for name, value in own.items() if name not in in_lists}, **plain, **built}


def _needs_an_item(fact: Fact | None) -> bool:
    """Whether this is a list that is never given empty: it has a least length, or plain facts stand in for it."""
    return bool(fact and fact.fields and (fact.min or any(EACH not in one.name for one in fact.fields.values())))


class _Builder:
    """Makes lists from one item's fields, and from `columns`, which hold a field's value for each item."""

    def __init__(self, example: Example, columns: Mapping[str, Any], lists: Collection[str]) -> None:
        self._example, self._columns, self._lists = example, columns, lists

    def items(self, fact: Fact) -> tuple[Value, ...] | None:
        """Makes a list, or gives None if the example needs none."""
        fields = fact.fields.values()
        lengths = [len(self._columns[field.name]) for field in fields if field.name in self._columns]
        has_stand_in = any(EACH not in field.name for field in fields)
        own = [field for field in fields if EACH in field.name]
        has_one = (fact.name in self._lists and not has_stand_in) or any(map(self._is_given, own))
        if not lengths and not has_one:
            return None
        least = int(fact.min) if isinstance(fact.min, Decimal) else 0
        return tuple(self._item(fact, position) for position in range(max(*lengths, least, has_one)))

    def _is_given(self, field: Fact) -> bool:
        return any(name.startswith(field.name) for name in (*self._example, *self._columns, *self._lists))

    def _item(self, fact: Fact, position: int) -> dict[str, Value]:
        item: dict[str, Value] = {}
        for key, field in fact.fields.items():
            column = self._columns.get(field.name)
            if field.fields:
                if inner := (self.items(field) if field.many else self._item(field, position)):
                    item[key] = inner
            elif field.name in self._example and not (position and column):
                item[key] = self._example[field.name]
            elif field.name + EACH in self._example:
                item[key] = (self._example[field.name + EACH],)
            elif column:
                item[key] = column if field.many else column[min(position, len(column) - 1)]
        return item


def case_of(facts: Example) -> Case:
    day = facts.get(AS_OF)
    return Case({n: v for n, v in facts.items() if n != AS_OF}, day if isinstance(day, date) else None)


def evaluation_of(logic: Logic, example: Example, decision: Decision) -> Evaluation:
    """Evaluates an example. For a `for_each` decision, this is the evaluation of the item that it describes."""
    heading = decision.heading
    evaluation = Evaluation(logic, case_of(as_facts(logic, example, heading.lists)))
    for name in heading.each:
        values, items = logic.facts[name].values, evaluation.each([name])
        if not items:
            raise MissingFactError(name)
        is_chosen = name not in heading.lists and example.get(name) in values
        evaluation = items[values.index(example[name]) if is_chosen else 0]
    return evaluation
