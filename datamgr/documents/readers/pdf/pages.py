"""Takes the visible words and the ruled tables from each page, with pdfplumber."""

import io
import logging
from collections import defaultdict
from collections.abc import Sequence

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.page import Page as PlumberPage

from datamgr.documents.readers.pdf.grids import split_tables
from datamgr.documents.readers.pdf.layout import Page, lines_of
from datamgr.documents.readers.pdf.letters import Box, Letter, area, holds, is_unmapped, middle, words_of
from engine.errors import InputError

MOST_PAGES = 2000


def read_pages(content: bytes) -> tuple[str, list[Page]]:
    """The title that the file states, and its pages."""
    # pdfminer warns of every oddity in a font or a colour, and no user can act on that.
    logging.getLogger("pdfminer").setLevel(logging.ERROR)
    try:
        with pdfplumber.open(io.BytesIO(content)) as pdf:
            if len(pdf.pages) > MOST_PAGES:
                raise InputError(f"it has {len(pdf.pages):,} pages, and the limit is {MOST_PAGES:,}. Split it.")
            title = pdf.metadata.get("Title")
            return " ".join(title.replace("\0", "").split()) if isinstance(title, str) else "", list(
                map(_page, pdf.pages)
            )
    except InputError:
        raise
    except Exception as error:  # A damaged file fails inside the parser with errors of any type.
        if error.args and isinstance(error.args[0], PDFEncryptionError):
            raise InputError("it is encrypted. Save a copy without the password.") from error
        raise InputError(f"it is damaged, or is not a PDF ({str(error)[:120]}).") from error


def _page(page: PlumberPage) -> Page:
    box: Box = page.cropbox
    shown = [letter for letter in page.chars if holds(box, middle(letter)) and letter["size"] > 1]
    level = _level(shown)
    tables, loose = split_tables(page, level)
    words = [*words_of(loose), *tables]
    legible = sum(len(word.text) for word in words)
    pictured = sum(image["width"] * image["height"] for image in page.images) > 0.3 * area(box)
    drawn = not legible and bool(page.images or len(page.curves) > 200)
    sideways = sum(not letter["upright"] for letter in shown) > max(200, len(level))
    garbled = sum(map(is_unmapped, level)) > max(20, len(level) / 2)
    page.close()  # Or every page's letters stay in memory to the end.
    lines = () if garbled else tuple(lines_of(words, page.page_number))
    unread = garbled or drawn or sideways or (pictured and legible < 100)
    return Page(page.page_number, box[1], box[3], lines, unread)


def _level(letters: Sequence[Letter]) -> list[Letter]:
    """Without slanted watermarks, margin notes on their side, and letters printed twice to look bold."""
    level = [letter for letter in letters if abs(letter["matrix"][1]) <= 0.1 * abs(letter["matrix"][0])]
    places: dict[tuple[str, int], list[float]] = defaultdict(list)
    single = []
    for letter in level:
        taken = places[letter["text"], round(letter["top"])]
        if all(abs(letter["x0"] - other) >= 0.4 * letter["width"] for other in taken):
            taken.append(letter["x0"])
            single.append(letter)
    return single
