"""Takes the visible words and the ruled tables from each page."""

from contextlib import closing
from functools import partial
from threading import Lock

import pypdfium2.raw as pdfium
from pypdfium2 import PdfDocument, PdfiumError, PdfPage

from datamgr.documents.parsing.readers.pdf.drawings import drawing_of
from datamgr.documents.parsing.readers.pdf.geometry import Box, area
from datamgr.documents.parsing.readers.pdf.glyph_names import GlyphNames
from datamgr.documents.parsing.readers.pdf.glyphs import UNMAPPED, glyphs_of, main_turns, upright
from datamgr.documents.parsing.readers.pdf.grids import split_grids
from datamgr.documents.parsing.readers.pdf.lattices import lattices_of
from datamgr.documents.parsing.readers.pdf.layout import Page, lines_of
from datamgr.documents.parsing.readers.pdf.letters import letters_of, words_of
from datamgr.documents.parsing.readers.pdf.pictures import has_pictured_table
from datamgr.documents.parsing.readers.pdf.underlines import stressed
from engine.errors import InputError

MOST_PAGES = 2000
# PDFium is not safe in two threads at once, even on different documents.
PDFIUM = Lock()


def read_pages(content: bytes) -> tuple[str, list[Page]]:
    """The title that the file states, and its pages."""
    try:
        with PDFIUM, closing(PdfDocument(content)) as pdf:
            if len(pdf) > MOST_PAGES:
                raise InputError(f"it has {len(pdf):,} pages, and the limit is {MOST_PAGES:,}. Split it.")
            pages, names = [], GlyphNames(content)
            for at in range(len(pdf)):
                with closing(pdf[at]) as page:
                    pages.append(_page(page, at + 1, names))
            return _stated_title(pdf), pages
    except PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise InputError("it is encrypted. Save a copy without the password.") from error
        raise InputError(f"it is damaged, or is not a PDF ({str(error).rstrip('.')}).") from error


def _stated_title(pdf: PdfDocument) -> str:
    try:
        return " ".join(pdf.get_metadata_value("Title").replace("\0", "").split())
    except UnicodeDecodeError:
        return ""


def _page(page: PdfPage, number: int, names: GlyphNames) -> Page:
    glyphs = glyphs_of(page, partial(names.letters, number))
    turns = main_turns(glyphs)
    view = upright(page, turns)
    box: Box = view.on_rect(*page.get_bbox())
    letters = letters_of((glyph for glyph in glyphs if glyph.style.turns == turns), view, box)
    drawing = drawing_of(page, view)
    legible = sum(letter["text"] not in (" ", UNMAPPED) for letter in letters)
    if sum(letter["text"] == UNMAPPED for letter in letters) > max(20, legible):
        return Page(number, box[1], box[3], (), unread=True)
    lattices = lattices_of(drawing.rules)
    grids, loose = split_grids(lattices, letters, number)
    words = [*words_of(loose), *(grid.as_word() for grid in grids)]
    lines = tuple(stressed(line, drawing.rules) for line in lines_of(words, number))
    scanned = legible < 100 and (sum(map(area, drawing.images)) > 0.3 * area(box) or len(drawing.curves) > 500)
    unread = scanned or (not legible and bool(drawing.images or len(drawing.curves) > 200))
    pictured = not unread and has_pictured_table(page, turns, drawing, lattices, letters)
    return Page(number, box[1], box[3], lines, unread, pictured)
