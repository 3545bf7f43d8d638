"""Turns pdfplumber's letters into words."""

import re
from collections.abc import Sequence
from typing import Any

from pdfplumber.utils.text import extract_words

from datamgr.documents.readers.pdf.layout import Word

Letter = dict[str, Any]
Box = tuple[float, float, float, float]

_BOLD = re.compile(r"bold|black|heavy|demi|[-,.](?:bd|b|sb)\b|CMBX", re.IGNORECASE)
_UNMAPPED = re.compile(r"\(cid:\d+\)|[\ud800-\uf8ff\0]")


def words_of(letters: Sequence[Letter]) -> list[Word]:
    words = []
    for word in extract_words(list(letters), x_tolerance_ratio=0.15, return_chars=True):
        # A lone glyph of a symbol font is a bullet.
        text = "•" if _UNMAPPED.fullmatch(word["text"]) else _UNMAPPED.sub("", word["text"])
        inked = [letter for letter in word["chars"] if letter["text"].isalnum()] or word["chars"]
        bold = sum(bool(_BOLD.search(str(letter["fontname"]))) for letter in inked) > len(inked) / 2
        size, top = sorted((letter["size"], letter["top"]) for letter in inked)[len(inked) // 2]
        if text:
            words.append(Word(text, word["x0"], word["x1"], top, round(size, 1), bold))
    return words


def is_unmapped(letter: Letter) -> bool:
    """Whether the font fails to say which character the glyph is."""
    return _UNMAPPED.match(letter["text"]) is not None


def middle(letter: Letter) -> tuple[float, float]:
    return (letter["x0"] + letter["x1"]) / 2, (letter["top"] + letter["bottom"]) / 2


def holds(box: Box, point: tuple[float, float]) -> bool:
    return box[0] <= point[0] < box[2] and box[1] <= point[1] < box[3]


def area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])
