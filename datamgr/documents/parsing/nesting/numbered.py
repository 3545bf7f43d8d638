"""Places a section whose number says where it belongs: `Section II`, `4.3`."""

from collections.abc import Sequence

from datamgr.documents.parsing.headings import Opening
from datamgr.documents.parsing.nesting.trail import (
    Open,
    below_larger,
    is_larger,
)
from datamgr.documents.parsing.numbering import Number

_WITHIN_CLAUSE = ("Step", "List")


def place_named(trail: Sequence[Open], new: Opening, number: Number, series: str | None) -> tuple[int, str | None]:
    """Returns how many of the open sections hold one such as `Section II`, and the series that it counts in."""
    if placed := _place_among_same_word(trail, new, number, series):
        return placed
    if number.style in _WITHIN_CLAUSE:
        return _within_clause(trail, new), series
    return _below_parts(trail, new, number), series


def _place_among_same_word(
    trail: Sequence[Open], new: Opening, number: Number, series: str | None
) -> tuple[int, str | None] | None:
    """Places a section inside or beside an open one that is numbered with the same word, if one fits."""
    kin = [
        (at, held, other)
        for at, held in reversed(list(enumerate(trail)))
        if (other := held.opening.number) and other.kind == "named" and _same_word(other.style, number.style)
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
        if len(other.parts) <= len(number.parts) and (held.series == series or not is_larger(held.opening, new)):
            return at, series
    return None


def _below_parts(trail: Sequence[Open], new: Opening, number: Number) -> int:
    """Returns the depth below the innermost larger heading or named part. An annex does not go inside a part."""
    depth = 0
    for at, above in enumerate(held.opening for held in trail):
        is_part = above.number is not None and above.number.kind == "named" and not _is_attachment(number)
        if is_larger(above, new) or (is_part and not is_larger(new, above)):
            depth = at + 1
    return depth


def _same_word(one: str, other: str) -> bool:
    """Whether two numbers use the same word, which may be shortened in one: `Article 8`, `Art. 9`."""
    return one.startswith(other) or other.startswith(one)


def _within_clause(trail: Sequence[Open], new: Opening) -> int:
    """Returns the depth below the last section with a title or a number of its own, outside any plain list."""
    depth = below_larger(trail, new)
    while depth and (held := trail[depth - 1].opening).number and held.number.kind == "listed" and not held.title:
        depth -= 1
    return depth


def _is_attachment(number: Number) -> bool:
    return number.style.startswith(("Annex", "Appendix", "Schedule", "Allegato", "Endorsement", "Exhibit", "Anhang"))


def place_dotted(trail: Sequence[Open], new: Opening, number: Number) -> int:
    """Returns how many of the open sections hold one with a number such as `4.3`."""
    parents = [
        (len(held.opening.number.parts), held.opening.number.kind != "listed", bool(held.opening.title), -at)
        for at, held in enumerate(trail)
        if held.opening.number and number.is_within(held.opening.number)
    ]
    if parents:
        # The best parent has the longest number, then is no list entry, then has a title, then is the outermost.
        *_, negated_depth = max(parents)
        return 1 - negated_depth
    letter = number.parts[0]
    for at, held in enumerate(trail):
        other = held.opening.number
        if other and held.series == "a" and held.opening.title and letter.isalpha():
            return at
        if other and (other.kind in ("dotted", "bare") or (other.kind == "listed" and not held.opening.title)):
            return at
    return below_larger(trail, new)
