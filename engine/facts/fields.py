"""Finds the fields of lists and objects by the names that callers write, such as `drivers[2].age`."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from engine.errors import InputError, nearest
from engine.facts.fact import LONGEST_LIST, Fact
from engine.facts.values import spoken

_STEP = re.compile(r"\s*(?:\[\s*(\d{1,9})\s*\])?\s*\.([^.\[\]]+)")


def with_fields(facts: Mapping[str, Fact]) -> dict[str, Fact]:
    """These facts and all of their fields, by name."""
    return {one.name: one for fact in facts.values() for one in _and_fields(fact)} | dict(facts)


def _and_fields(fact: Fact) -> Iterator[Fact]:
    yield fact
    for field in fact.fields.values():
        yield from _and_fields(field)


def item_label(fact: Fact, number: int) -> str:
    """What to call one item of a list in a sentence, such as "Driver 2"."""
    plural = spoken(fact.name.rpartition(".")[2])
    noun = fact.item_label or re.sub(r"ies$", "y", plural).removesuffix("" if plural.endswith("ss") else "s")
    return f"{noun[:1].upper()}{noun[1:]} {number}"


def field_at(name: str, find: Callable[[str], Fact | None]) -> Fact | None:
    """Makes the declaration of one item's field, under the name of its place. `find` looks up the list itself.

    It is None if the name does not start with a list or an object. A wrong field or position is an error.
    """
    for mark in re.finditer(r"[.\[]", name[:300]):
        if (root := find(name[: mark.start()])) and root.fields:
            return _follow(root, name[mark.start() :])
    return None


def _follow(root: Fact, path: str) -> Fact:
    fact, name, labels = root, root.name, []
    while path:
        step = _STEP.match(path)
        if not step or not fact.fields or bool(step[1]) != fact.many:
            example = f"{root.name}{'[1]' if root.many else ''}.{next(iter(root.fields))}"
            raise InputError(f"Name one field of {root.name}, as in {example}.")
        if fact.many:
            if not 1 <= int(step[1]) <= LONGEST_LIST:
                raise InputError(f"The items of {name} are counted from 1, and there are at most {LONGEST_LIST:,}.")
            name += f"[{int(step[1])}]"
            labels.append(item_label(fact, int(step[1])))
        if (key := fact.key_of(step[2])) is None:
            raise InputError(f'{name} has no field "{step[2][:60]}".{nearest(step[2], fact.fields)}')
        fact, name, path = fact.fields[key], f"{name}.{key}", path[step.end() :]
    called = fact.label or spoken(name.rpartition(".")[2])
    if not labels:
        return replace(fact, name=name, from_records_only=root.from_records_only)
    whose = ", ".join(labels)
    ask, label = f"{whose}: {fact.question}", f"{called} ({whose.lower()})"
    return replace(fact, name=name, ask=ask, label=label, from_records_only=root.from_records_only)


class Facts(dict[str, Fact]):
    """Facts by name, which also answers to the name of any item's field."""

    def __missing__(self, name: str) -> Fact:
        found: Fact | None = self.get(name)
        if found is None:
            raise KeyError(name)
        return found

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self.get(name) is not None

    def get(self, name: str, default: Any = None) -> Any:
        found = super().get(name)
        if found is None and "[" in name:
            try:
                found = field_at(name, super().get)
            except InputError:
                return default
        return default if found is None else found
