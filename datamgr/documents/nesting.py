"""Decides which open section a new one belongs to, from its number, its looks and its indent."""

from collections.abc import Sequence
from dataclasses import dataclass

from datamgr.documents.blocks import Block
from datamgr.documents.headings import Opening
from datamgr.documents.numbering import Number

SAME_INDENT = 1.0
DEEPEST_STEP = 10
SAME_SIZE = 0.6


@dataclass(frozen=True)
class Open:
    """A section that later blocks may still join."""

    position: int
    opening: Opening
    series: str | None


def place(
    trail: Sequence[Open], new: Opening, upcoming: Number | None, before: Block | None
) -> tuple[int, str | None]:
    """How many of the open sections hold the new one, and the series (`1`, `a`, `i`…) that it counts in.

    `upcoming` is the next dotted number in the document, and `before` is the block before this one.
    """
    number = new.number
    series = _likeliest_series(number) if number else None
    if new.block.level:
        return _by_level(trail, new, new.block.level), series
    # What the format itself calls a heading is closed only by another such heading.
    floor = max((depth + 1 for depth, held in enumerate(trail) if held.opening.block.level), default=0)
    inner = trail[floor:]
    if (
        number is None
        and inner
        and inner[-1].opening.block is before
        and _is_subheading(inner[-1].opening, new)
    ):
        depth = len(inner)
    elif number is None:
        depth = _unnumbered(inner, new, upcoming)
    elif number.kind == "named":
        depth, series = _named(inner, new, number, series)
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
    return next(
        (at for at in smaller if not new.number or not _is_set_in(new, trail[at].opening)), len(trail)
    )


def _is_subheading(before: Opening, new: Opening) -> bool:
    is_louder = _larger(new, before) or (new.title.isupper() and not before.title.isupper())
    return before.block.heading and before.number is not None and not is_louder


def _is_set_in(new: Opening, held: Opening) -> bool:
    """Whether it is indented under the other, and not merely centred."""
    return SAME_INDENT < new.block.indent - held.block.indent < DEEPEST_STEP


def _unnumbered(trail: Sequence[Open], new: Opening, upcoming: Number | None) -> int:
    # A heading between 3.1.4 and 3.1.5 cannot have closed 3.1, however it looks.
    floor = max((at + 1 for at, held in enumerate(trail) if _is_within(upcoming, held.opening)), default=0)
    depth = max(floor, _below_larger(trail, new))
    for at in reversed(range(floor, depth)):
        held = trail[at].opening
        if _looks_alike(held, new) and held.number is None:
            return at
        if held.number and held.title and _is_set_in(new, held) and not new.title.isupper():
            break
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


def _named(trail: Sequence[Open], new: Opening, number: Number, series: str | None) -> tuple[int, str | None]:
    kin = [
        (at, held, other)
        for at, held in reversed(list(enumerate(trail)))
        if (other := held.opening.number) and other.kind == "named" and other.style == number.style
    ]
    for at, held, other in kin:
        if number.is_within(other):
            return at + 1, series
        if held.series and number.places.get(held.series) == other.places[held.series] + 1:
            return at, held.series
    for at, held, other in kin:
        # "Section I" may open inside "Section C".
        if series and held.series and held.series != series and number.places[series] == 1:
            return at + 1, series
        if len(other.parts) <= len(number.parts) and (
            held.series == series or not _larger(held.opening, new)
        ):
            return at, series
    depth = 0
    for at, above in enumerate(held.opening for held in trail):
        is_part = above.number is not None and above.number.kind == "named" and not _is_attachment(number)
        if _larger(above, new) or (is_part and not _larger(new, above)):
            depth = at + 1
    return depth, series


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
    letter = number.parts[0]
    for at, held in enumerate(trail):
        other = held.opening.number
        if other and held.series == "a" and held.opening.title and letter.isalpha():
            return at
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
    depth = _new_list(trail, new, series)
    # A list does not start at its fifth item: this one belongs to a list further out.
    while not is_first and depth and _is_beside_or_inside(trail[depth - 1].opening, new):
        depth -= 1
    return depth, series


def _is_beside_or_inside(held: Opening, new: Opening) -> bool:
    if _larger(held, new) or (
        held.number and (held.number.kind == "named" or held.number.label[0].isdigit())
    ):
        return False
    step_out = held.block.indent - new.block.indent
    return SAME_INDENT < step_out < DEEPEST_STEP or bool(
        held.number and new.title and abs(step_out) <= SAME_INDENT
    )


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
        outranks = (
            new.block.heading and not held.title and (series not in ("a", "i") or step_in < -SAME_INDENT)
        )
        if not (step_in < SAME_INDENT and (restarts or outranks)):
            break
        depth -= 1
    return depth
