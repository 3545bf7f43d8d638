"""Finds the sections that a reference such as `D.7.2`, `Simple theft` or `Burglary > Exclusions` names."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from datamgr.documents.parsing.numbering import DIVISIONS
from datamgr.documents.parsing.outline import Section

Key = tuple[str, ...]


def sections_named(reference: str, sections: Sequence[Section]) -> list[int]:
    """The positions of the sections that fit best. More than one means that the reference is ambiguous."""
    if counted := re.fullmatch(r"(.+)\[(\d{1,4})\]\s*", reference):
        nth = int(counted[2])
        if found := sections_named(counted[1], sections)[nth - 1 : nth]:
            return found
    if ">" in reference and (found := _fitting(reference.split(">"), sections)):
        return found
    return _fitting([reference], sections)


def longer_form(position: int, reference: str, sections: Sequence[Section]) -> str:
    """A reference that fits this section and no other."""
    for above in _ancestors(position, sections):
        section = sections[above]
        for step in filter(None, (section.reference, section.title)):
            if sections_named(f"{step} > {reference}", sections) == [position]:
                return f"{step} > {reference}"
    title = sections[position].title
    if title and sections_named(title, sections) == [position]:
        return title
    return f"{reference} [{sections_named(reference, sections).index(position) + 1}]"


def _fitting(steps: Sequence[str], sections: Sequence[Section]) -> list[int]:
    fits: dict[int, int] = {}
    for step in steps:
        above, key = fits, _key(step)
        fits = {
            position: fit
            for position in range(1, len(sections))
            if not above or any(holder in above for holder in _ancestors(position, sections))
            if key and (fit := _fit(key, position, sections, nested=bool(above)))
        }
        if not fits:
            return []
    best = max(fits.values())
    return [position for position, fit in fits.items() if fit == best]


def _fit(key: Key, position: int, sections: Sequence[Section], *, nested: bool) -> int:
    """How well the key names the section, from 0 for not at all."""
    section = sections[position]
    if key[-1] not in _key(f"{section.number} {section.title} {section.reference}"):
        return 0
    if key in (_key(section.reference), _key(section.title), _key(f"{section.number} {section.title}")):
        # A list that happens to count to 4 is no rival to section 4.
        return 2 if section.item else 3
    if key == _key(_before_a_remark(section.title)):
        return 1
    if not section.number:
        return 0
    number = _unnamed(key)
    if number != key and " " in section.number:
        return 0  # "Section 2" may mean a plain "2", but not "Annex 2".
    return int(number in _numbers(position, sections) or (nested and number == _key(section.number)))


@lru_cache(maxsize=50_000)
def _before_a_remark(title: str) -> str:
    return re.split(r"[(:]| [–—-] ", title)[0]


def _numbers(position: int, sections: Sequence[Section]) -> Iterator[Key]:
    """The section's number as it is written from within each part above it: `2.a`, `B.2.a`, `I.B.2.a`."""
    chain = [sections[at] for at in (position, *_ancestors(position, sections)) if sections[at].number]
    number: Key = ()
    for section, above in zip(chain, [*chain[1:], None], strict=True):
        own = _unnamed(_key(section.number))
        if not (number[: len(own)] == own and "." in chain[0].number):
            number = own + number
        if above is None or not above.number[-1].isdigit() or " " in above.number:
            yield number


def _ancestors(position: int, sections: Sequence[Section]) -> Iterator[int]:
    while parent := sections[position].parent:
        yield parent
        position = parent


def _unnamed(key: Key) -> Key:
    return key[1:] if len(key) > 1 and re.fullmatch(DIVISIONS, key[0]) else key


@lru_cache(maxsize=50_000)
def _key(text: str) -> Key:
    return tuple(re.findall(r"\d+|[^\W\d_]+", text.casefold()))
