"""The sections that are still open, and how a new one compares with them."""

from collections.abc import Sequence
from dataclasses import dataclass

from datamgr.documents.parsing.headings import Opening
from datamgr.documents.parsing.numbering import Number

SAME_INDENT = 1.0
DEEPEST_STEP = 10
SAME_SIZE = 0.6


@dataclass(frozen=True)
class Open:
    """A section that later blocks may still join."""

    position: int
    opening: Opening
    series: str | None


def likeliest_series(number: Number) -> str | None:
    """Returns the series in which the number comes earliest, so `i` is Roman one and not the ninth letter."""
    places = number.places
    return min(places, key=lambda series: places[series]) if places else None


def is_numbered_within(number: Number | None, held: Opening) -> bool:
    return bool(number and held.number and number.is_within(held.number))


def is_larger(one: Opening, other: Opening) -> bool:
    return one.block.size > other.block.size + SAME_SIZE


def looks_alike(one: Opening, other: Opening) -> bool:
    return (
        one.block.heading == other.block.heading
        and abs(one.block.size - other.block.size) <= SAME_SIZE
        and one.title.isupper() == other.title.isupper()
    )


def is_set_in(new: Opening, held: Opening) -> bool:
    """Whether the new section is indented under the open one, and not merely centred."""
    return SAME_INDENT < new.block.indent - held.block.indent < DEEPEST_STEP


def below_larger(trail: Sequence[Open], new: Opening) -> int:
    """Returns how many sections stay open, judging by the size of type alone.

    A heading closes every section whose own heading is in smaller type.
    """
    if not new.block.heading:
        return len(trail)
    depth = len(trail)
    while depth and not is_larger(trail[depth - 1].opening, new):
        depth -= 1
    smaller = (at for at in range(depth, len(trail)) if is_larger(new, trail[at].opening))
    return next((at for at in smaller if not new.number or not is_set_in(new, trail[at].opening)), len(trail))
