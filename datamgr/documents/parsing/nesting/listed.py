"""Places a number that only counts, such as `2.` or `(b)`, in the series that it continues."""

from collections.abc import Sequence

from datamgr.documents.parsing.headings import Opening
from datamgr.documents.parsing.nesting.trail import (
    DEEPEST_STEP,
    SAME_INDENT,
    Open,
    below_larger,
    is_larger,
    likeliest_series,
)
from datamgr.documents.parsing.numbering import Number


def place_listed(
    trail: Sequence[Open], new: Opening, number: Number, upcoming: Number | None
) -> tuple[int, str | None]:
    """Returns how many of the open sections hold a list entry, and the series that it counts in."""
    series = likeliest_series(number)
    is_first = series is not None and number.places[series] == 1
    sibling = _sibling(trail, new, number, is_first=is_first)
    if sibling is not None:
        return sibling, trail[sibling].series
    if number.kind == "bare" or (new.block.heading and upcoming and upcoming.is_within(number)):
        return _chapter_depth(trail, new), series
    depth = _new_list_depth(trail, new, series)
    # A list does not start at its fifth item: this one belongs to a list further out.
    while not is_first and depth and _is_beside_or_inside(trail[depth - 1].opening, new):
        depth -= 1
    return depth, series


def _sibling(trail: Sequence[Open], new: Opening, number: Number, *, is_first: bool) -> int | None:
    """Finds the depth of the open entry whose list the new one continues, if there is one."""

    def misfit(at: int) -> float:
        return _difference_in_looks(trail[at].opening, new, number)

    steps = _steps_from_open_entries(trail, number)
    follows = [at for at, step in steps.items() if step == 1]
    if follows:
        at = min(follows, key=misfit)
        # After (h), an (i) that is set further in starts a Roman list.
        if not (is_first and new.block.indent > trail[at].opening.block.indent + SAME_INDENT):
            return at
    if is_first:
        return None
    # Numbers may be skipped: a few where the looks are near, and any where they are the same.
    near = [at for at, step in steps.items() if (misfit(at) <= 3 and abs(step) <= 4) or (misfit(at) < 0.5 and step > 0)]
    return min(near, key=misfit, default=None)


def _steps_from_open_entries(trail: Sequence[Open], number: Number) -> dict[int, int]:
    """Says how far the number counts on from each open entry that could share its series, by depth, innermost first."""
    return {
        at: number.places[held.series] - held.opening.number.places[held.series]
        for at, held in reversed(list(enumerate(trail)))
        if held.opening.number and held.opening.number.kind in ("listed", "bare")
        if held.series is not None and held.series in number.places
    }


def _difference_in_looks(held: Opening, new: Opening, number: Number) -> float:
    """Scores how much two entries differ in indent, punctuation, title and kind of number. 0 means not at all."""
    assert held.number is not None
    difference = min(abs(held.block.indent - new.block.indent), 6)
    if held.number.style != number.style:
        difference += 3
    if bool(held.title) != bool(new.title):
        difference += 2
    if (held.number.kind == "bare") != (number.kind == "bare"):
        difference += 2
    return difference


def _is_beside_or_inside(held: Opening, new: Opening) -> bool:
    if is_larger(held, new) or (held.number and (held.number.kind == "named" or held.number.label[0].isdigit())):
        return False
    step_out = held.block.indent - new.block.indent
    return SAME_INDENT < step_out < DEEPEST_STEP or bool(held.number and held.title and abs(step_out) <= SAME_INDENT)


def _chapter_depth(trail: Sequence[Open], new: Opening) -> int:
    """The depth of a chapter such as `4 Claims`: below parts and larger headings only."""
    depth = 0
    for at, held in enumerate(trail):
        number = held.opening.number
        if is_larger(held.opening, new) or (number and number.kind == "named"):
            depth = at + 1
    return depth


def _new_list_depth(trail: Sequence[Open], new: Opening, series: str | None) -> int:
    depth = below_larger(trail, new)
    while depth:
        last = trail[depth - 1]
        held = last.opening
        if held.block.heading or not held.number or held.number.kind != "listed":
            break
        step_in = new.block.indent - held.block.indent
        restarts = last.series == series and new.number and held.number.style == new.number.style
        outranks = new.block.heading and not held.title and (series not in ("a", "i") or step_in < -SAME_INDENT)
        if not (step_in < SAME_INDENT and (restarts or outranks)):
            break
        depth -= 1
    return depth
