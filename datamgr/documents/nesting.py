"""Decides which open section a new one belongs to, from its number, its looks and its indent."""

from collections.abc import Sequence
from dataclasses import dataclass

from datamgr.documents.blocks import Block
from datamgr.documents.headings import Opening
from datamgr.documents.numbering import Number

SAME_INDENT = 1.0
SAME_SIZE = 0.6


@dataclass(frozen=True)
class Open:
    """A section that later blocks may still join."""

    position: int
    opening: Opening
    series: str | None


def place(trail: Sequence[Open], new: Opening, upcoming: Number | None) -> tuple[int, str | None]:
    """How many of the open sections hold the new one, and the series (`1`, `a`, `i`…) that it counts in.

    `upcoming` is the next dotted number in the document.
    """
    number = new.number
    series = _likeliest_series(number) if number else None
    if new.block.level:
        return _by_level(trail, new, new.block.level), series
    # What the format itself calls a heading is closed only by another such heading.
    floor = max((depth + 1 for depth, held in enumerate(trail) if held.opening.block.level), default=0)
    inner = trail[floor:]
    if number is None:
        depth = _unnumbered(inner, new, upcoming)
    elif number.kind == "named":
        depth = _named(inner, new, number)
    elif number.kind == "dotted":
        depth = _dotted(inner, new, number)
    else:
        depth, series = _listed(inner, new, number, upcoming)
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


def _likeliest_series(number: Number) -> str | None:
    places = number.places
    return min(places, key=lambda series: places[series]) if places else None


def _by_level(trail: Sequence[Open], new: Opening, level: int) -> int:
    for depth in reversed(range(len(trail))):
        held = trail[depth].opening
        if held.block.level and (held.block.level < level or _is_within(new.number, held)):
            return depth + 1
    return 0


def _is_within(number: Number | None, held: Opening) -> bool:
    return bool(number and held.number and number.is_within(held.number))


def _larger(one: Opening, other: Opening) -> bool:
    return one.block.size > other.block.size + SAME_SIZE


def _looks_alike(one: Opening, other: Opening) -> bool:
    return (
        one.block.heading == other.block.heading
        and abs(one.block.size - other.block.size) <= SAME_SIZE
        and one.title.isupper() == other.title.isupper()
    )


def _below_larger(trail: Sequence[Open], new: Opening) -> int:
    """A heading closes every section whose own heading is in smaller type."""
    if not new.block.heading:
        return len(trail)
    depth = len(trail)
    while depth and not _larger(trail[depth - 1].opening, new):
        depth -= 1
    smaller = (at for at in range(depth, len(trail)) if _larger(new, trail[at].opening))
    return next(smaller, len(trail))


def _unnumbered(trail: Sequence[Open], new: Opening, upcoming: Number | None) -> int:
    # A heading between 3.1.4 and 3.1.5 cannot have closed 3.1, however it looks.
    floor = max((at + 1 for at, held in enumerate(trail) if _is_within(upcoming, held.opening)), default=0)
    depth = max(floor, _below_larger(trail, new))
    for at in reversed(range(floor, depth)):
        held = trail[at].opening
        if _looks_alike(held, new) and held.number is None:
            return at
    if new.block.heading and new.title.isupper():
        for at in range(floor, depth):
            held = trail[at].opening
            if not _larger(held, new) and (held.title.isupper() or not held.number):
                return at
    while depth > floor and _yields_to_heading(trail[depth - 1].opening, new):
        depth -= 1
    return depth


def _yields_to_heading(held: Opening, new: Opening) -> bool:
    if held.number and held.number.kind != "listed":
        return False
    if held.block.heading:
        return held.number is not None and held.block.indent > new.block.indent + SAME_INDENT
    return held.block.indent > new.block.indent - SAME_INDENT


def _named(trail: Sequence[Open], new: Opening, number: Number) -> int:
    for at in reversed(range(len(trail))):
        held = trail[at].opening
        if held.number and held.number.kind == "named" and held.number.style == number.style:
            if _is_within(number, held):
                return at + 1
            if _larger(held, new):
                break
            if not _larger(new, held) and len(held.number.parts) <= len(number.parts):
                return at
    depth = 0
    for at, open_section in enumerate(trail):
        held = open_section.opening
        is_part = held.number is not None and held.number.kind == "named" and not _is_attachment(number)
        if _larger(held, new) or (is_part and not _larger(new, held)):
            depth = at + 1
    return depth


def _is_attachment(number: Number) -> bool:
    return number.style.startswith(("Annex", "Appendix", "Schedule", "Allegato", "Endorsement"))


def _dotted(trail: Sequence[Open], new: Opening, number: Number) -> int:
    parents = [
        (len(held.opening.number.parts), held.opening.number.kind != "listed", bool(held.opening.title), -at)
        for at, held in enumerate(trail)
        if held.opening.number and number.is_within(held.opening.number)
    ]
    if parents:
        return 1 - max(parents)[-1]
    for at, held in enumerate(trail):
        other = held.opening.number
        if other and (
            other.kind in ("dotted", "bare") or (other.kind == "listed" and not held.opening.title)
        ):
            return at
    return _below_larger(trail, new)


def _listed(
    trail: Sequence[Open], new: Opening, number: Number, upcoming: Number | None
) -> tuple[int, str | None]:
    def misfit(at: int) -> float:
        held = trail[at].opening
        assert held.number is not None
        return (
            min(abs(held.block.indent - new.block.indent), 6)
            + 3 * (held.number.style != number.style)
            + 2 * (bool(held.title) != bool(new.title))
            + 2 * ((held.number.kind == "bare") != (number.kind == "bare"))
        )

    kin = {
        at: number.places[held.series] - held.opening.number.places[held.series]
        for at, held in reversed(list(enumerate(trail)))
        if held.opening.number and held.opening.number.kind in ("listed", "bare")
        if held.series is not None and held.series in number.places
    }
    series = _likeliest_series(number)
    is_first = series is not None and number.places[series] == 1
    follows = [at for at, step in kin.items() if step == 1]
    if follows:
        at = min(follows, key=misfit)
        # After (h), an (i) that is set further in starts a Roman list.
        if not (is_first and new.block.indent > trail[at].opening.block.indent + SAME_INDENT):
            return at, trail[at].series
    if not is_first and (near := [at for at in kin if misfit(at) <= 3 and abs(kin[at]) <= 4]):
        at = min(near, key=misfit)
        return at, trail[at].series
    if number.kind == "bare" or (new.block.heading and upcoming and upcoming.is_within(number)):
        return _above_numbers(trail, new), series
    return _new_list(trail, new, series), series


def _above_numbers(trail: Sequence[Open], new: Opening) -> int:
    """The depth of a chapter such as `4 Claims`: below parts and larger headings only."""
    depth = 0
    for at, held in enumerate(trail):
        number = held.opening.number
        if _larger(held.opening, new) or (number and number.kind == "named"):
            depth = at + 1
    return depth


def _new_list(trail: Sequence[Open], new: Opening, series: str | None) -> int:
    depth = _below_larger(trail, new)
    while depth:
        last = trail[depth - 1]
        held = last.opening
        if held.block.heading or not held.number or held.number.kind != "listed":
            break
        step_in = new.block.indent - held.block.indent
        restarts = last.series == series and new.number and held.number.style == new.number.style
        outranks = new.block.heading and not held.title
        if not (step_in < SAME_INDENT and (restarts or outranks)):
            break
        depth -= 1
    return depth
