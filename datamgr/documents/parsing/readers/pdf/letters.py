"""Sets glyphs upright on the page, and has pdfplumber gather them into words."""

import unicodedata
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from pdfplumber.utils.text import extract_words
from pypdfium2 import PdfMatrix

from datamgr.documents.parsing.readers.pdf.geometry import Box, Point, holds
from datamgr.documents.parsing.readers.pdf.glyphs import UNMAPPED, Glyph
from datamgr.documents.parsing.readers.pdf.layout import Word

Letter = dict[str, Any]
"""A character as pdfplumber takes it."""

_ASCENT = 0.8


def letters_of(glyphs: Iterable[Glyph], view: PdfMatrix, page: Box) -> list[Letter]:
    """Turns glyphs into upright letters, without those off the page and those printed twice to look bold."""
    a, b, c, d, e, f = view.get()
    places: dict[tuple[str, int], list[float]] = defaultdict(list)
    letters = []
    for glyph in glyphs:
        (x, y), size, width = glyph.origin, glyph.style.size, glyph.width
        left, top = a * x + c * y + e, b * x + d * y + f - _ASCENT * size
        taken = places[glyph.text, round(top)]
        if size <= 1 or not holds(page, (left + width / 2, top + size / 2)):
            continue
        at = bisect_right(taken, left - 0.4 * width)
        if at < len(taken) and taken[at] < left + 0.4 * width:
            continue
        taken.insert(at, left)
        letters.append(
            {
                "text": glyph.text,
                "size": size,
                "bold": glyph.style.bold,
                "upright": True,
                "x0": left,
                "x1": left + width,
                "top": top,
                "doctop": top,
                "bottom": top + size,
            }
        )
    return letters


def words_of(letters: Sequence[Letter]) -> list[Word]:
    words = []
    for word in extract_words(list(letters), x_tolerance_ratio=0.15, return_chars=True):
        # A lone glyph of a symbol font is a bullet.
        text = "•" if word["text"] == UNMAPPED else unicodedata.normalize("NFC", word["text"].replace(UNMAPPED, ""))
        inked = [letter for letter in word["chars"] if letter["text"].isalnum()] or word["chars"]
        bold = sum(letter["bold"] for letter in inked) > len(inked) / 2
        size, top = sorted((letter["size"], letter["top"]) for letter in inked)[len(inked) // 2]
        if text:
            words.append(Word(text, word["x0"], word["x1"], top, round(size, 1), bold))
    return words


def centre(letter: Letter) -> Point:
    return (letter["x0"] + letter["x1"]) / 2, (letter["top"] + letter["bottom"]) / 2
