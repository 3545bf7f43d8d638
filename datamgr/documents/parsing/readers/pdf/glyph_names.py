"""Asks pdfplumber's parser for the letters of a glyph that only its name describes, as with the ligature `r_y`."""

import io
import logging
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import pdfplumber
from pdfminer.pdffont import PDFFont
from pdfminer.pdftypes import dict_value, resolve1
from pdfplumber.pdf import PDF

_DEEPEST_FORM = 3


class GlyphNames:
    def __init__(self, content: bytes) -> None:
        self._content = content
        self._known: dict[tuple[int, str, int], str | None] = {}

    def letters(self, page: int, font: str, code: int) -> str | None:
        if (page, font, code) not in self._known:
            self._known[page, font, code] = self._look_up(page, font.rpartition("+")[2], code)
        return self._known[page, font, code]

    @cached_property
    def _pdf(self) -> PDF:
        # pdfminer warns of every oddity in a font, and no user can act on that.
        logging.getLogger("pdfminer").setLevel(logging.ERROR)
        return pdfplumber.open(io.BytesIO(self._content))

    def _look_up(self, page: int, name: str, code: int) -> str | None:
        try:
            fonts = self._fonts(self._pdf.pages[page - 1].page_obj.resources, _DEEPEST_FORM)
            found = {font.to_unichr(code) for font in fonts if str(font.fontname).rpartition("+")[2] == name}
        except Exception:  # A font that lacks the glyph, or is damaged, fails with errors of any type.
            return None
        return found.pop() if len(found) == 1 and all(map(str.isprintable, found)) else None

    def _fonts(self, resources: Any, depth: int) -> Iterator[PDFFont]:
        named = dict_value(resources)
        for font in dict_value(named.get("Font", {})).values():
            yield self._pdf.rsrcmgr.get_font(getattr(font, "objid", None), dict_value(font))
        if not depth:
            return
        for form in dict_value(named.get("XObject", {})).values():
            yield from self._fonts(resolve1(form).get("Resources", {}), depth - 1)
