"""Places a heading that has no number, by its looks."""

from collections.abc import Sequence

from datamgr.documents.parsing.headings import Opening
from datamgr.documents.parsing.nesting.trail import (
    SAME_INDENT,
    Open,
    below_larger,
    is_larger,
    is_numbered_within,
    is_set_in,
    looks_alike,
)
from datamgr.documents.parsing.numbering import Number


def is_subheading(before: Opening, new: Opening) -> bool:
    """Whether an unnumbered heading belongs under the numbered one just before it, being no more prominent."""
    is_louder = is_larger(new, before) or (new.title.isupper() and not before.title.isupper())
    return before.block.heading and before.number is not None and not is_louder


def place_unnumbered(trail: Sequence[Open], new: Opening, upcoming: Number | None) -> int:
    """Returns how many of the open sections hold a heading that has no number."""
    # A heading between 3.1.4 and 3.1.5 cannot have closed 3.1, however it looks.
    floor = max((at + 1 for at, held in enumerate(trail) if is_numbered_within(upcoming, held.opening)), default=0)
    if new.block.after_break and not upcoming and any(_is_dotted(held.opening) for held in trail):
        # The numbered clauses are over, and this starts the matter at the back.
        return next(at for at, held in enumerate(trail) if held.opening.number)
    depth = max(floor, below_larger(trail, new))
    if (sibling := _sibling(trail, new, range(floor, depth))) is not None:
        return sibling
    while depth > floor and _yields_to_heading(trail[depth - 1].opening, new):
        depth -= 1
    return depth


def _sibling(trail: Sequence[Open], new: Opening, depths: range) -> int | None:
    """Finds the depth of an open section that ranks the same as the new heading, if there is one."""
    for at in reversed(depths):
        held = trail[at].opening
        if looks_alike(held, new) and held.number is None:
            return at
        if held.number and held.title and is_set_in(new, held) and not new.title.isupper():
            break
    if new.block.heading and new.title.isupper():
        for at in depths:
            held = trail[at].opening
            if not is_larger(held, new) and (held.title.isupper() or not held.number):
                return at
    return None


def _is_dotted(held: Opening) -> bool:
    return held.number is not None and held.number.kind == "dotted"


def _yields_to_heading(held: Opening, new: Opening) -> bool:
    if held.number and held.number.kind != "listed":
        return False
    if held.block.heading:
        return held.number is not None and held.block.indent > new.block.indent + SAME_INDENT
    return held.block.indent > new.block.indent - SAME_INDENT
