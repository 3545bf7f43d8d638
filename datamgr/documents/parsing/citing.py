"""Finds the words that a reference such as `D.7.2` or `page=6` points to in one document."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from datamgr.documents.parsing.blocks import Block, joined
from datamgr.documents.parsing.outline import Section
from datamgr.documents.parsing.readers import READERS
from datamgr.documents.parsing.references import longer_form, sections_named
from datamgr.documents.values import Clause
from engine.errors import InputError

_MOST_FORMS_SHOWN, _MOST_REMEMBERED = 6, 10_000


def split_source(source: str) -> tuple[list[str], str]:
    """The names that the document may have, and the reference within it."""
    name, _, reference = (part.strip() for part in source.partition("#"))
    suffix = PurePosixPath(name).suffix
    names = [name]
    if suffix.lower() in READERS:
        names.append(name.removesuffix(suffix))
    return names, reference


@dataclass(frozen=True, eq=False)
class Text:
    """A document's sections and blocks, in which references are looked up."""

    name: str
    title: str
    sections: Sequence[Section]
    blocks: Sequence[Block]
    _named: dict[str, list[int]] = field(default_factory=dict, repr=False)

    def span(self, reference: str) -> range | None:
        """The blocks that a reference covers."""
        if page := _page(reference):
            on_page = [position for position, block in enumerate(self.blocks) if block.page == page]
            return range(on_page[0], on_page[-1] + 1) if on_page else None
        section = self._section(reference)
        return range(section.start, section.stop) if section else None

    def clause(self, reference: str) -> Clause | None:
        """Returns the clause that a reference points to, if any.

        A reference that fits two sections is an InputError.
        """
        if not (span := self.span(reference)):
            return None
        page = _page(reference)
        if not page and (section := self._section(reference)):
            words = self._words(span, section.words_at) or section.title
            return Clause(self.name, self.title, section.reference, section.path, section.page, words)
        return Clause(self.name, self.title, "", (), page, self._words(span, 0))

    def position_of(self, reference: str) -> int | None:
        """The place among the sections of the one that a reference names. It is an InputError if two fit."""
        found = self._fitting(reference) if reference else [0]
        if len(found) > 1:
            forms = [f'"{self.name}#{longer_form(at, reference, self.sections)}"' for at in found[:_MOST_FORMS_SHOWN]]
            more = " and so on" if len(found) > len(forms) else ""
            raise InputError(f'"{self.name}#{reference}" fits {len(found)} sections. Write {" or ".join(forms)}{more}.')
        return found[0] if found and self.sections else None

    def source_of(self, position: int) -> str:
        """The shortest source that names this section and no other."""
        reference = self.sections[position].reference
        above = [self.sections[at] for at in self.upward(position)][1:-1]
        steps = [step for section in above for step in (section.title, section.reference) if step]
        forms = [reference, *(f"{step} > {reference}" for step in sorted(steps, key=len))]
        if unique := next((form for form in forms if self._fitting(form) == [position]), None):
            return f"{self.name}#{unique}"
        for form in (form for form in forms if position in self._fitting(form)):
            return f"{self.name}#{form} [{self._fitting(form).index(position) + 1}]"
        return self.source_of(self.sections[position].parent or 0) if position else self.name

    def upward(self, position: int) -> Iterator[int]:
        """The places of a section and of each one that holds it, out to the whole document."""
        at: int | None = position
        while at is not None:
            yield at
            at = self.sections[at].parent

    def words_of(self, section: Section, stop: int) -> str:
        """A section's words without its heading, up to the block `stop`."""
        return self._words(range(section.start, stop), section.words_at) if stop > section.start else ""

    def _section(self, reference: str) -> Section | None:
        return None if (position := self.position_of(reference)) is None else self.sections[position]

    def _fitting(self, reference: str) -> list[int]:
        if (found := self._named.get(reference)) is None:
            found = sections_named(reference, self.sections)
            if len(self._named) < _MOST_REMEMBERED:
                self._named[reference] = found
        return found

    def _words(self, span: range, words_at: int) -> str:
        first, *rest = self.blocks[span.start : span.stop]
        return joined([(first.text[words_at:], False), *((b.text, b.continues and not b.rows) for b in rest)])


def _page(reference: str) -> int | None:
    found = re.fullmatch(r"page\s*=\s*(\d{1,6})", reference, re.IGNORECASE)
    return int(found[1]) if found else None
