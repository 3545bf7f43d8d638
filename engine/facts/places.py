"""How the items of lists, and their fields, are named.

A rule reads the field `drivers[].age`, whichever driver it is run for. A caller gives, or is asked for, the field of
one driver: `drivers[2].age`, counted from 1.
"""

import re
from collections.abc import Mapping
from typing import Self, TypeAlias

from engine.facts.values import Value

EACH = "[]"
GATHERED = "each "
"""Starts the name of a list of every item's field or output, as in `each drivers/drivers[].age`."""

Place: TypeAlias = tuple[tuple[str, int], ...]
"""Which item of each list, or which value of each choice, is meant. It is sorted by name, and counts from 0."""


class Item(dict[str, Value]):
    """The known fields of one item of a list. Two items are equal only if they are the same item."""

    def __init__(self, fields: Mapping[str, Value], place: Place) -> None:
        super().__init__(fields)
        self.place = place

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Item) and self.place == other.place

    def __ne__(self, other: object) -> bool:
        return not self == other


class At(str):
    """A name to look up for one item, whichever item the reader is working on."""

    name: str
    place: Place

    def __new__(cls, name: str, place: Place) -> Self:
        at = super().__new__(cls, f"{name} at {place}")
        at.name, at.place = name, place
        return at


def lists_around(name: str) -> tuple[str, ...]:
    """The lists that a field lies in, outermost first. For `drivers[].claims[].cost`, there are two."""
    return tuple(name[: found.start()] for found in re.finditer(re.escape(EACH), name))


def root_of(name: str) -> str:
    """The outermost list in the name of a field, or the name itself if it is in no list."""
    return name.partition("[")[0]


def plain_name(name: str) -> str:
    """A name as an analyst would write it, without the marks that only the engine uses."""
    return name.rpartition("/")[2].replace(EACH, "")
