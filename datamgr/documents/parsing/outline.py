"""Arranges a document's blocks under its own tree of sections."""

import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from datamgr.documents.parsing.blocks import Block
from datamgr.documents.parsing.headings import Opening, openings
from datamgr.documents.parsing.nesting import holders, place
from datamgr.documents.parsing.nesting.trail import Open
from datamgr.documents.parsing.numbering import Number

DEEPEST = 12


@dataclass(frozen=True)
class Section:
    parent: int | None
    number: str
    """Its own number alone: `D.7.2`, `Section I`, `a`. Empty for an unnumbered heading."""
    title: str
    reference: str
    """What a rule cites: `D.7.2`, `4.3(a)`, or an unnumbered heading's words."""
    path: tuple[str, ...]
    page: int | None
    start: int
    stop: int
    """The end of the range of blocks, from `start`, that the section spans with its subsections."""
    words_at: int
    """Where, in its first block, the number or heading ends and the words begin."""
    item: bool
    """Whether it is an entry of a list, which reads as part of the clause above it."""


@dataclass(frozen=True)
class Outline:
    blocks: tuple[Block, ...]
    sections: tuple[Section, ...]
    """The sections in reading order. The first is the whole document."""


def outline_of(blocks: Sequence[Block]) -> Outline:
    found = openings(blocks)
    upcoming = _upcoming_dotted(found)
    sections = [Section(None, "", "", "", (), blocks[0].page if blocks else None, 0, len(blocks), 0, item=False)]
    trail: list[Open] = []
    for position, block in enumerate(blocks):
        opening = found.get(position)
        if opening:
            depth, series = place(trail, opening, upcoming[position], blocks[position - 1] if position else None)
        else:
            depth, series = holders(trail, block), None
        depth = min(depth, DEEPEST - 1 if opening else DEEPEST)
        for closed in trail[depth:]:
            sections[closed.position] = replace(sections[closed.position], stop=position)
        del trail[depth:]
        if opening:
            opened = Open(len(sections), opening, series)
            sections.append(_section(opened, trail, sections, position))
            trail.append(opened)
    return Outline(tuple(blocks), _told_apart(sections))


def _told_apart(sections: Sequence[Section]) -> tuple[Section, ...]:
    """Makes the reference of a repeated heading, such as "Exclusions", include the section that it is under."""
    uses = Counter(section.title.casefold() for section in sections)
    told: list[Section] = []
    for section in sections:
        if section.parent and not section.number and uses[section.title.casefold()] > 1:
            section = replace(section, reference=f"{told[section.parent].reference} > {section.title}")
        told.append(section)
    return tuple(told)


def _upcoming_dotted(found: dict[int, Opening]) -> dict[int, Number | None]:
    """Finds the next dotted number after each opening. It is None where that number's parent is still to come."""
    upcoming: dict[int, Number | None] = {}
    latest = None
    for position, opening in reversed(found.items()):
        upcoming[position] = latest
        if opening.number and opening.number.kind == "dotted":
            latest = opening.number
        elif latest and opening.number and opening.block.heading and latest.is_within(opening.number):
            latest = None
    return upcoming


def _section(new: Open, trail: Sequence[Open], sections: Sequence[Section], start: int) -> Section:
    opening, number = new.opening, new.opening.number
    own = _own_number(number)
    numbered = [sections[held.position].reference for held in trail if held.opening.number]
    return Section(
        parent=trail[-1].position if trail else 0,
        number=own,
        title=opening.title,
        reference=_reference(new, own, numbered[-1] if numbered else ""),
        path=(*(_caption(held.opening, leads_in=True) for held in trail), _caption(opening, leads_in=False)),
        page=opening.block.page,
        start=start,
        stop=sections[0].stop,
        words_at=len(opening.block.text) - len(opening.words),
        item=number is not None and number.kind == "listed" and not opening.title,
    )


def _own_number(number: Number | None) -> str:
    if number is None:
        return ""
    return f"{number.style} {number.label}" if number.kind == "named" else number.label


def _reference(new: Open, own: str, above: str) -> str:
    number = new.opening.number
    if number is None:
        return new.opening.title
    if number.kind != "listed" and not (number.kind == "bare" and new.series == "I"):
        return own
    is_minor = new.series in ("a", "i") or number.style != "." or above[-1:] == ")"
    if is_minor or (above[-1:].isdigit() and not new.opening.block.heading):
        return f"{above}({own})"
    return f"{above}.{own}" if above else own


def _caption(opening: Opening, *, leads_in: bool) -> str:
    """Returns the words that stand for a section in a heading path.

    A clause with no title, such as "We do not cover:", lends its first words to what lies below it.
    """
    block = opening.block
    if block.heading:
        return block.text.rstrip(" :")
    number = block.text[: opening.number.end].strip() if opening.number else ""
    words = textwrap.shorten(opening.words, 70, placeholder="…") if leads_in else ""
    return f"{number} {opening.title or words}".strip()
