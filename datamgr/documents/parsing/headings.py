"""Finds the blocks that open a section, and parts each into its number, title and first words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from datamgr.documents.parsing.blocks import Block
from datamgr.documents.parsing.numbering import Number, number_of

_TERM = re.compile(
    r"""(?!Th(?:is|at|ese) )["“]?([A-Z][^.:;"”]{1,60}?)["”]?\s+(?:means|shall mean|refers to)\b"""
    r"""|([A-Z][^.,:;]{2,45}):\s+\S"""
)
_INITIALS = frozenset("BCDEFGHJKLMNOPQRSTUVWXYZ")


@dataclass(frozen=True)
class Opening:
    """A block that starts a section."""

    block: Block
    number: Number | None
    title: str
    words: str
    """The section's first words, where they share the block with its number or title."""


def openings(blocks: Sequence[Block]) -> dict[int, Opening]:
    """Finds the blocks that open a section, keyed by their position."""
    numbers = {
        position: number
        for position, block in enumerate(blocks)
        if not block.rows and not block.continues
        if (number := number_of(block.text, prominent=block.heading or bool(block.lead)))
    }
    headed = {(number.style, number.label) for at, number in numbers.items() if blocks[at].heading}
    believed = {
        position: number
        for position, number in numbers.items()
        if _is_credible(number, blocks[position], numbers.values())
        and not _is_cross_reference(number, blocks[position], headed)
    }
    return {
        position: opening
        for position, block in enumerate(blocks)
        if (opening := _opening(block, believed.get(position)))
    }


def _is_credible(number: Number, block: Block, others: Iterable[Number]) -> bool:
    """Whether what looks like a clause's number really is one.

    `A Guide`, `24 Hour Help`, `S. Kumar` and `2.5 times the sum` open with none, unless another number in the document
    belongs to the same series.
    """
    if number.kind == "dotted" and block.text[number.end :][:1].islower() and not block.heading:
        return any(_is_next_to(number, other) for other in others if other.kind == "dotted")
    if number.kind == "listed" and number.style == "." and number.label in _INITIALS and not block.heading:
        return any(other.kind in ("listed", "bare") and _is_next_to(number, other) for other in others)
    is_word = number.label in ("A", "I")
    if number.kind == "bare" and (is_word or ((number.label.isdigit() or len(number.label) == 1) and not block.level)):
        return any(other.is_within(number) or (other.kind == "bare" and _is_next_to(number, other)) for other in others)
    return True


def _is_cross_reference(number: Number, block: Block, headed: set[tuple[str, str]]) -> bool:
    """Whether a paragraph only mentions a section and opens none, as "Section 4 does not apply" does."""
    if number.kind != "named" or block.heading:
        return False
    return (number.style, number.label) in headed or block.text[number.end :][:1].islower()


def _is_next_to(one: Number, other: Number) -> bool:
    if one.parts[:-1] != other.parts[:-1]:
        return False
    if one.parts[-1].isdigit() and other.parts[-1].isdigit():
        return abs(int(one.parts[-1]) - int(other.parts[-1])) == 1
    return any(abs(place - other.places.get(series, -1)) == 1 for series, place in one.places.items())


def _opening(block: Block, number: Number | None) -> Opening | None:
    start = number.end if number else 0
    words = block.text[start:]
    if block.heading:
        return Opening(block, number, _trimmed(words), "")
    lead = _trimmed(block.lead[start:]).removesuffix(" means")
    if len(lead) > 120 or not re.search(r"[^\W\d_]{2}", lead):
        lead = ""
    term = _TERM.match(words)
    if number:
        defined = _trimmed(term[1] or term[2]) if term and len((term[1] or term[2]).split()) <= 6 else ""
        return Opening(block, number, lead or defined, words)
    runs_in = re.match(r"\s*(?:[.:–—-]\s|means\b)", words[len(lead) :])
    return Opening(block, None, lead, words) if lead[:1].isupper() and runs_in and not block.continues else None


def _trimmed(title: str) -> str:
    return title.strip(" .:,–—-")
