"""Lays a case's lists out for evaluation: gives each item its place, and each field the name that rules read."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from engine.facts.fact import Fact
from engine.facts.fields import item_label
from engine.facts.places import EACH, Item, Place, lists_around
from engine.facts.values import Value, show

_STEP = re.compile(r"\[(\d+)\]|\.([^.\[]+)")


def laid_out(objects: Sequence[Fact], given: Mapping[str, Value]) -> dict[str, Value]:
    """The given facts, with each object's fields under their own names and each list's items in their places.

    A field that is given by its place, as `drivers[2].age`, replaces the one in the list.
    """
    facts = dict(given)
    placed = [name for name in given if "[" in name]
    for fact in objects:
        value: Any = facts.get(fact.name)
        if not fact.many:
            facts = {**dict(named_fields(fact, value or {})), **facts}
            continue
        for name in placed:
            if name.startswith(f"{fact.name}["):
                value = _with_field(value, _STEP.findall(name.removeprefix(fact.name)), facts.pop(name))
        if value is not None:
            facts[fact.name] = _in_places(fact, _with_common_facts(fact, value, given), ())
    return facts


def _with_field(holder: Any, steps: Sequence[tuple[str, str]], value: Value) -> Any:
    """Sets one field, however deep. A list that is too short is filled up with items of which nothing is known."""
    if not steps:
        return value
    (position, key), *rest = steps
    if key:
        return {**(holder or {}), key: _with_field((holder or {}).get(key), rest, value)}
    items: list[Any] = [*(holder or ()), *[{}] * (int(position) - len(holder or ()))]
    items[int(position) - 1] = _with_field(items[int(position) - 1], rest, value)
    return tuple(items)


def shared_fields(fact: Fact) -> dict[str, Fact]:
    """The fields of a list that are the same as facts of the case, by their keys."""
    return {key: field for key, field in fact.fields.items() if fact.many and EACH not in field.name}


def _with_common_facts(fact: Fact, items: Sequence[Mapping[str, Value]], given: Mapping[str, Value]) -> Any:
    """Gives every item the facts that the case states and no item does. An amount may be a total, and is left out."""
    common = {
        key: given[field.name]
        for key, field in shared_fields(fact).items()
        if field.name in given and field.type != "money" and not any(key in item for item in items)
    }
    return [{**common, **item} for item in items] if common else items


def _in_places(fact: Fact, value: Any, outer: Place) -> Any:
    if fact.many:
        return tuple(_item(fact, item, (*outer, (fact.name, position))) for position, item in enumerate(value))
    return _item(fact, value, outer)


def _item(fact: Fact, fields: Mapping[str, Value], place: Place) -> Item:
    item = Item(fields, place)
    for key, field in fact.fields.items():
        if field.fields and (key in item or not field.many):
            item[key] = _in_places(field, item.get(key, {}), place)
    return item


def named_fields(fact: Fact, item: Mapping[str, Any]) -> Iterator[tuple[str, Value]]:
    """Yields the known fields of an item, and those of any object in it, under the names that rules read."""
    for key, value in item.items():
        field = fact.fields[key]
        yield field.name, value
        if field.fields and not field.many:
            yield from named_fields(field, value)


def placed_name(name: str, place: Place) -> str:
    """Turns a field's name into that of one item's field: `drivers[].age` into `drivers[2].age`."""
    positions = dict(place)
    for around in reversed(lists_around(name)):
        if around in positions:
            name = f"{around}[{positions[around] + 1}]{name.removeprefix(around + EACH)}"
    return name


def place_names(facts: Mapping[str, Fact], place: Place, order: Sequence[str]) -> tuple[str, str]:
    """Names a place twice: for a program, as "vehicles[2], BI", and for a person, as "Vehicle 2, BI".

    The lists and choices in `order` come first.
    """
    names, labels = [], []
    for name, position in sorted(place, key=lambda pair: order.index(pair[0]) if pair[0] in order else len(order)):
        fact = facts[name]
        if fact.many:
            names.append(placed_name(name + EACH, place))
            labels.append(item_label(fact, position + 1))
        else:
            names.append(fact.values[position])
            labels.append(show(fact.values[position]))
    innermost = [name for name in names if not any(other.startswith(f"{name}.") for other in names)]
    return ", ".join(innermost), ", ".join(labels)
