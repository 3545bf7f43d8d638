"""Finds the words that a reference such as `D.7.2` or `page=6` points to in one document."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from datamgr.documents.parsing.blocks import Block, joined
from datamgr.documents.parsing.outline import Section
from datamgr.documents.parsing.readers import READERS
from datamgr.documents.parsing.references import longer_form, sections_named
from datamgr.documents.values import Clause
from engine.errors import InputError

_MOST_FORMS_SHOWN = 6


def split_source(source: str) -> tuple[list[str], str]:
    """The names that the document may have, and the reference within it."""
    name, _, reference = (part.strip() for part in source.partition("#"))
    suffix = PurePosixPath(name).suffix
    names = [name]
    if suffix.lower() in READERS:
        names.append(name.removesuffix(suffix))
    return names, reference


@dataclass(frozen=True)
class Text:
    """A document's sections and blocks, in which references are looked up."""

    name: str
    title: str
    sections: Sequence[Section]
    blocks: Sequence[Block]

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

    def _section(self, reference: str) -> Section | None:
        found = sections_named(reference, self.sections) if reference else [0]
        if len(found) > 1:
            forms = [f'"{self.name}#{longer_form(at, reference, self.sections)}"' for at in found[:_MOST_FORMS_SHOWN]]
            more = " and so on" if len(found) > len(forms) else ""
            raise InputError(f'"{self.name}#{reference}" fits {len(found)} sections. Write {" or ".join(forms)}{more}.')
        return self.sections[found[0]] if found and self.sections else None

    def _words(self, span: range, words_at: int) -> str:
        first, *rest = self.blocks[span.start : span.stop]
        return joined([(first.text[words_at:], False), *((b.text, b.continues and not b.rows) for b in rest)])


def _page(reference: str) -> int | None:
    found = re.fullmatch(r"page\s*=\s*(\d{1,6})", reference, re.IGNORECASE)
    return int(found[1]) if found else None
