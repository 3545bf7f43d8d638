"""Takes a page's letters from PDFium, which parses a page many times faster than pdfminer."""

import ctypes
import math
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import pypdfium2.raw as pdfium
from pypdfium2 import PdfMatrix, PdfPage

from datamgr.documents.parsing.readers.pdf.fonts import Fonts
from datamgr.documents.parsing.readers.pdf.geometry import Point

UNMAPPED = "\ue000"
_SLANT = 6
_NARROW_SPACE = 0.08
_SPACES = frozenset(b"\t\n\r ")


@dataclass(frozen=True, slots=True)
class Style:
    font: str
    size: float
    bold: bool
    turns: int | None
    """Quarter turns from level; None when slanted, as a watermark is."""


@dataclass(slots=True)
class Glyph:
    """One drawn character or ligature, placed in the file's own coordinates."""

    text: str
    origin: Point
    width: float
    style: Style


def glyphs_of(page: PdfPage, named: Callable[[str, int], str | None]) -> list[Glyph]:
    """Reads the glyphs of a page. `named` gives the letters for a font and a code that PDFium cannot map."""
    glyphs: list[Glyph] = []
    styles: dict[int, Style] = {}
    fonts = Fonts()
    x, y, box = ctypes.c_double(), ctypes.c_double(), pdfium.FS_RECTF()
    with closing(page.get_textpage()) as text_page:
        text = text_page.raw
        for at in range(text_page.count_chars()):
            code = pdfium.FPDFText_GetUnicode(text, at)
            if code <= ord(" ") and pdfium.FPDFText_IsGenerated(text, at):
                continue
            if not (run := pdfium.FPDFText_GetTextObject(text, at)):
                continue
            address = ctypes.addressof(run.contents)
            style = styles.get(address) or styles.setdefault(address, _style(text, at, run, fonts))
            pdfium.FPDFText_GetCharOrigin(text, at, x, y)
            pdfium.FPDFText_GetLooseCharBox(text, at, box)
            origin, character = (x.value, y.value), _character(text, at, code)
            if pdfium.FPDFText_HasUnicodeMapError(text, at) and not pdfium.FPDFText_IsHyphen(text, at):
                character = named(style.font, code) or (" " if character == " " else UNMAPPED)
            ahead = (box.right - origin[0], box.top - origin[1], origin[0] - box.left, origin[1] - box.bottom)
            _append(glyphs, Glyph(character, origin, ahead[style.turns or 0], style))
    return glyphs


def _append(glyphs: list[Glyph], glyph: Glyph) -> None:
    last = glyphs[-1] if glyphs else None
    if last and last.style is glyph.style and last.origin == glyph.origin and (last.text + glyph.text).isalpha():
        # The letters of a ligature share one place.
        last.text, last.width = last.text + glyph.text, max(last.width, glyph.width)
        return
    if last and last.style is not glyph.style and last.text != " " and not last.text.isalpha():
        # PDFium leaves out a space that is drawn by itself, as the narrow one after a clause's number is.
        gap = math.dist(last.origin, glyph.origin) - last.width
        narrowest = -_NARROW_SPACE if last.text.isdigit() and glyph.text.isupper() else _NARROW_SPACE
        if narrowest < gap / max(last.style.size, 1) < 2 * _NARROW_SPACE and glyph.style.size > 0.8 * last.style.size:
            between = (last.origin[0] + glyph.origin[0]) / 2, (last.origin[1] + glyph.origin[1]) / 2
            glyphs.append(Glyph(" ", between, 0, last.style))
    glyphs.append(glyph)


def main_turns(glyphs: Sequence[Glyph]) -> int:
    """The way that most of the text runs, so that a page printed on its side is read too."""
    counts = Counter(glyph.style.turns for glyph in glyphs)
    return max(range(4), key=lambda turns: counts[turns])


def upright(page: PdfPage, turns: int) -> PdfMatrix:
    """Returns the matrix from the file's coordinates to points from the top left, with the page's text level."""
    cos, sin = ((1, 0), (0, 1), (-1, 0), (0, -1))[turns]
    turned = PdfMatrix(cos, sin, sin, -cos, 0, 0)
    left, top, _, _ = turned.on_rect(*page.get_bbox())
    return turned.translate(-left, -top)


def _character(text: Any, at: int, code: int) -> str:
    if code < ord(" ") and pdfium.FPDFText_IsHyphen(text, at):
        return "-"
    if code in _SPACES:
        return " "
    is_private = code < ord(" ") or 0xD800 <= code <= 0xF8FF or code >= 0xFFFD
    return UNMAPPED if is_private else chr(code)


def _style(text: Any, at: int, run: Any, fonts: Fonts) -> Style:
    matrix, name = pdfium.FS_MATRIX(), ctypes.create_string_buffer(256)
    pdfium.FPDFText_GetMatrix(text, at, matrix)
    pdfium.FPDFText_GetFontInfo(text, at, name, len(name), None)
    size = pdfium.FPDFText_GetFontSize(text, at)
    degrees = math.degrees(math.atan2(matrix.b * size, matrix.a * size))
    turns = round(degrees / 90)
    font = name.value.decode(errors="replace")
    return Style(
        font=font,
        size=abs(size * (matrix.c if turns % 2 else matrix.d)),
        bold=fonts.is_bold(run, font),
        turns=turns % 4 if abs(degrees - 90 * turns) <= _SLANT else None,
    )
