"""Takes the visible words and the ruled tables from each page, with pdfplumber."""

import io
import logging
import re
from collections.abc import Sequence
from typing import Any

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.page import Page as PlumberPage
from pdfplumber.table import Table
from pdfplumber.utils.text import extract_words

from datamgr.documents.readers.pdf.layout import Page, Word, lines_of
from engine.errors import InputError

MOST_PAGES = 2000

_BOLD = re.compile(r"bold|black|heavy|demi|[-,.](?:bd|b|sb)\b|CMBX", re.IGNORECASE)
_UNMAPPED = re.compile(r"\(cid:\d+\)|[\ue000-\uf8ff]")

Letter = dict[str, Any]
Box = tuple[float, float, float, float]


def read_pages(content: bytes) -> tuple[str, list[Page]]:
    """The title that the file states, and its pages."""
    # pdfminer warns of every oddity in a font or a colour, and no user can act on that.
    logging.getLogger("pdfminer").setLevel(logging.ERROR)
    try:
        with pdfplumber.open(io.BytesIO(content)) as pdf:
            if len(pdf.pages) > MOST_PAGES:
                raise InputError(
                    f"it has {len(pdf.pages):,} pages, and the limit is {MOST_PAGES:,}. Split it."
                )
            title = pdf.metadata.get("Title")
            return " ".join(title.split()) if isinstance(title, str) else "", list(map(_page, pdf.pages))
    except InputError:
        raise
    except Exception as error:  # A damaged file fails inside the parser with errors of any type.
        if error.args and isinstance(error.args[0], PDFEncryptionError):
            raise InputError("it is encrypted. Save a copy without the password.") from error
        raise InputError(f"it is damaged, or is not a PDF ({str(error)[:120]}).") from error


def _page(page: PlumberPage) -> Page:
    box: Box = page.cropbox
    letters = _visible(page.chars, box)
    tables = []
    for found in sorted(page.find_tables(), key=lambda found: _area(found.bbox)):
        if table := _table(found, letters):
            tables.append(table)
            letters = [letter for letter in letters if not _is_in(letter, found.bbox)]
    words = [*_words(letters), *tables]
    legible = sum(len(word.text) for word in words)
    unmapped = sum(1 for letter in letters if _UNMAPPED.match(letter["text"]))
    pictured = sum(image["width"] * image["height"] for image in page.images) > 0.3 * _area(box)
    drawn = not legible and bool(page.images or len(page.curves) > 200)
    garbled = unmapped > max(20, len(letters) / 2)
    page.close()  # Or every page's letters stay in memory to the end.
    lines = () if garbled else tuple(lines_of(words, page.page_number))
    return Page(page.page_number, box[1], box[3], lines, garbled or drawn or (pictured and legible < 100))


def _visible(letters: Sequence[Letter], box: Box) -> list[Letter]:
    """Without what lies off the page, slanted watermarks, margin notes on their side, and overprinting."""
    shown = [letter for letter in letters if _is_in(letter, box) and letter["size"] > 1]
    level = [letter for letter in shown if abs(letter["matrix"][1]) <= 0.1 * abs(letter["matrix"][0])]
    by_place = {(letter["text"], round(letter["x0"]), round(letter["top"])): letter for letter in level}
    return list(by_place.values())


def _words(letters: list[Letter]) -> list[Word]:
    words = []
    for word in extract_words(letters, x_tolerance_ratio=0.15, return_chars=True):
        text = word["text"]
        text = "•" if _UNMAPPED.fullmatch(text) else _UNMAPPED.sub("", text).replace("\0", "")
        inked = [letter for letter in word["chars"] if letter["text"].isalnum()] or word["chars"]
        bold = sum(bool(_BOLD.search(str(letter["fontname"]))) for letter in inked) > len(inked) / 2
        if text:
            words.append(
                Word(text, word["x0"], word["x1"], inked[-1]["top"], round(inked[-1]["size"], 1), bold)
            )
    return words


def _table(found: Table, letters: list[Letter]) -> Word | None:
    """None for a frame or a shaded band, which is prose with lines round it."""
    inside = [letter for letter in letters if _is_in(letter, found.bbox)]
    rows = []
    for row in found.rows:
        level = [letter for letter in inside if _is_in(letter, row.bbox)]
        rows.append([_cell(level, cell) if cell else "" for cell in row.cells])
    used = [column for column in zip(*rows, strict=True) if any(column)]
    filled = tuple(row for row in zip(*used, strict=True) if any(row))
    if len(filled) < 2 or not any(sum(map(bool, row)) > 1 for row in filled):
        return None
    left, top, right, _ = found.bbox
    return Word(" ".join(cell for row in filled for cell in row), left, right, top, 0, rows=filled)


def _cell(letters: list[Letter], box: Box) -> str:
    words = _words([letter for letter in letters if _is_in(letter, box)])
    return " ".join(line.text for line in lines_of(words, 0))


def _is_in(letter: Letter, box: Box) -> bool:
    across, down = (letter["x0"] + letter["x1"]) / 2, (letter["top"] + letter["bottom"]) / 2
    return bool(box[0] <= across < box[2] and box[1] <= down < box[3])


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])
