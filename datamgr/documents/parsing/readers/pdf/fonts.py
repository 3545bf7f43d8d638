"""Tells whether a font is bold."""

import ctypes
import re
import struct
from typing import Any

import pypdfium2.raw as pdfium

_BOLD = re.compile(r"bold|black|heavy|demi|[-,.](?:bd|b|sb)\b|CMBX", re.IGNORECASE)
_MEDIUM = re.compile(r"medium|-medi", re.IGNORECASE)
_NAMELESS = re.compile(r"(?:\w+\+)?(?:F\d+|TT\w{1,10}|Font\d*)?")
_BOLD_WEIGHT = 600


class Fonts:
    """Remembers which of one page's fonts are bold."""

    def __init__(self) -> None:
        self._bold: dict[int, bool] = {}

    def is_bold(self, run: Any, name: str) -> bool:
        # A font with no bold face is thickened by drawing its outline too.
        if pdfium.FPDFTextObj_GetTextRenderMode(run) == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE:
            return True
        if not (font := pdfium.FPDFTextObj_GetFont(run)):
            return False
        if (address := ctypes.addressof(font.contents)) not in self._bold:
            self._bold[address] = _is_bold(font, name)
        return self._bold[address]


def _is_bold(font: Any, name: str) -> bool:
    """Whether a font is bold, judged mainly by its name.

    The weight that a file states is often a guess, so it counts only where the name leaves it open.
    """
    if _NAMELESS.fullmatch(name):  # Printer drivers number their fonts.
        return _has_bold_flag(_program(font))
    return bool(_BOLD.search(name) or (_MEDIUM.search(name) and pdfium.FPDFFont_GetWeight(font) >= _BOLD_WEIGHT))


def _program(font: Any) -> bytes:
    length = ctypes.c_size_t()
    pdfium.FPDFFont_GetFontData(font, None, 0, length)
    data = (ctypes.c_uint8 * length.value)()
    pdfium.FPDFFont_GetFontData(font, data, len(data), length)
    return bytes(data)


def _has_bold_flag(program: bytes) -> bool:
    """Whether a TrueType font says that it is bold: the lowest bit of `macStyle`, 44 bytes into its `head` table."""
    entry = program.find(b"head", 12, 12 + 16 * 64)
    if entry < 0 or entry % 16 != 12 or len(program) < entry + 16:
        return False
    (start,) = struct.unpack_from(">I", program, entry + 8)
    return bool(int.from_bytes(program[start + 44 : start + 46]) & 1)
