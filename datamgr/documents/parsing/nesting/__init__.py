"""Decides which open section a new one belongs to, from its number, its looks and its indent."""

from collections.abc import Sequence
from itertools import takewhile

from datamgr.documents.parsing.blocks import Block
from datamgr.documents.parsing.headings import Opening
from datamgr.documents.parsing.nesting.listed import place_listed
from datamgr.documents.parsing.nesting.numbered import place_dotted, place_named
from datamgr.documents.parsing.nesting.trail import (
    SAME_INDENT,
    Open,
    is_numbered_within,
    likeliest_series,
)
from datamgr.documents.parsing.nesting.unnumbered import is_subheading, place_unnumbered
from datamgr.documents.parsing.numbering import Number


def place(trail: Sequence[Open], new: Opening, upcoming: Number | None, before: Block | None) -> tuple[int, str | None]:
    """How many of the open sections hold the new one, and the series (`1`, `a`, `i`…) that it counts in.

    `upcoming` is the next dotted number, unless its parent is still to come. `before` is the previous block.
    """
    number = new.number
    series = likeliest_series(number) if number else None
    if new.block.level:
        return _by_level(trail, new, new.block.level), series
    # What the format itself calls a heading is closed only by another such heading, or by the next clause's number.
    stated = takewhile(lambda held: not _is_ended_by(number, held.opening), trail)
    floor = max((depth + 1 for depth, held in enumerate(stated) if held.opening.block.level), default=0)
    inner = trail[floor:]
    if number is None and inner and inner[-1].opening.block is before and is_subheading(inner[-1].opening, new):
        depth = len(inner)
    elif number is None:
        depth = place_unnumbered(inner, new, upcoming)
    elif number.kind == "named":
        depth, series = place_named(inner, new, number, series)
    elif number.kind == "dotted":
        depth = place_dotted(inner, new, number)
    else:
        depth, series = place_listed(inner, new, number, upcoming)
    return floor + depth, series


def holders(trail: Sequence[Open], paragraph: Block) -> int:
    """How many of the open sections hold a paragraph: one that steps back out of a list ends the list."""
    depth = len(trail)
    while depth and not paragraph.continues and not paragraph.rows:
        last = trail[depth - 1]
        opening = last.opening
        if opening.block.heading or (opening.number and opening.number.kind != "listed"):
            break
        minor = last.series in ("a", "i") and not opening.title
        if paragraph.indent >= opening.block.indent + (SAME_INDENT / 2 if minor else -SAME_INDENT):
            break
        if depth == 1 and not minor:
            break
        depth -= 1
    return depth


def _is_ended_by(number: Number | None, held: Opening) -> bool:
    """Whether a dotted number closes an open section of the same chapter, as 4.2 closes 4.1 and 4.1.3."""
    other = held.number
    if not (number and other and held.block.level and number.kind == other.kind == "dotted"):
        return False
    return number.parts[0] == other.parts[0] and not number.is_within(other)


def _by_level(trail: Sequence[Open], new: Opening, level: int) -> int:
    for depth in reversed(range(len(trail))):
        held = trail[depth].opening
        if held.block.level and (held.block.level < level or is_numbered_within(new.number, held)):
            return depth + 1
    return 0
