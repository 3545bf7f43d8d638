"""Holds the values of one case, or of one of its items, and works out each missing one when it is looked up."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.decisions.case import Record
from engine.evaluation.compiled.tree import Compute
from engine.facts.places import Place
from engine.facts.values import Value


class NeedsFullEvaluationError(Exception):
    """The fast path has met something that only full evaluation deals with."""


class Frame(dict[Any, Any]):
    """Values by name. A decision, a gate of a table or a tuple serves as the key of something that is worked out.

    Looking up a value that is there already runs no Python code.
    """

    __slots__ = ("facts", "item_count", "place", "plan", "records", "whole")
    plan: Mapping[Any, Compute]
    """For each key, what works out its value."""
    facts: Mapping[str, Value]
    place: Place
    whole: "Frame"
    """In the frame of an item, that of the whole case."""
    records: Sequence[Record] | None
    item_count: int

    def __missing__(self, key: Any) -> Any:
        value = self[key] = self.plan[key](self)
        return value

    value: Any = dict.__getitem__

    def at(self, place: Place) -> "Frame":
        """The frame of an item, or of a combination of items. The empty place is the whole case."""
        frame = self.whole if self.place else self
        for name, position in place:
            frame = frame["items", name][position]
        return frame

    def each(self, names: Sequence[str]) -> Sequence["Frame"]:
        """The frames for each combination of the items of these lists and the values of these choices."""
        frames: Sequence[Frame] = self["items", names[0]]
        for name in names[1:]:
            frames = [item for frame in frames for item in frame["items", name]]
        return frames
