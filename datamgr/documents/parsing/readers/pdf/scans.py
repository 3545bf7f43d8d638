"""Reads by OCR the pages of a PDF that hold no readable text."""

from collections.abc import Sequence
from contextlib import closing
from statistics import fmean, median

import numpy as np
from PIL.Image import Image
from pypdfium2 import PdfDocument, PdfiumError

from datamgr.documents.parsing.ocr import MOST_OCR_PAGES, MOST_PIXELS_A_SIDE, Print, Recognizer
from datamgr.documents.parsing.readers.pdf.layout import Page, lines_of
from datamgr.documents.parsing.readers.pdf.pages import PDFIUM
from datamgr.documents.parsing.readers.pdf.scanned_words import Run, runs_of, usual_type, words_of
from engine.errors import InputError

_PIXELS_A_POINT = 150 / 72
_LEAST_CONTRAST = 32
_LEAST_CONFIDENCE = 0.85
_USUAL_SIZE = 10.0


def with_scans_read(content: bytes, pages: Sequence[Page]) -> list[Page]:
    """Replaces each of the first unread pages with what OCR finds on it. One that is not legible stays unread."""
    recognizer = Recognizer()
    scans: dict[int, tuple[list[Run], float]] = {}
    for page in [page for page in pages if page.unread][:MOST_OCR_PAGES]:
        picture, scale = _picture(content, page.number)
        prints = recognizer.read(picture) if np.ptp(np.asarray(picture)) >= _LEAST_CONTRAST else []
        if _is_legible(prints) and _letters([one.text for one in prints]) > _letters([x.text for x in page.lines]):
            scans[page.number] = runs_of(prints, picture, scale), picture.height / scale
    if not any(runs for runs, _ in scans.values()):
        return list(pages)
    # The body of the scans is given the size of the other pages' body, so that a paragraph can run from one to another.
    sizes = [word.size for page in pages if not page.unread for line in page.lines for word in line.words if word.size]
    usual = usual_type([run for runs, _ in scans.values() for run in runs])
    body = median(sizes) if sizes else _USUAL_SIZE
    read = {
        number: Page(number, 0, height, tuple(lines_of(words_of(runs, usual, body), number)), unread=False, ocr=True)
        for number, (runs, height) in scans.items()
    }
    return [read.get(page.number, page) for page in pages]


def _picture(content: bytes, number: int) -> tuple[Image, float]:
    """Draws a page in grey, and gives its pixels to a point. PDFium is free for others while the picture is read."""
    try:
        with PDFIUM, closing(PdfDocument(content)) as pdf, closing(pdf[number - 1]) as page:
            scale = min(_PIXELS_A_POINT, (MOST_PIXELS_A_SIDE - 1) / max(page.get_size()))
            with closing(page.render(scale, grayscale=True)) as bitmap:
                return bitmap.to_pil().convert("L"), scale
    except PdfiumError as error:
        raise InputError(f"its page {number} is damaged ({str(error).rstrip('.')}).") from error


def _is_legible(prints: Sequence[Print]) -> bool:
    """Whether the print was read with confidence, and runs across the page."""
    if not prints:
        return False
    lengths = [len(one.text) for one in prints]
    across = [abs(one.corners[1] - one.corners[0]) > abs(one.corners[3] - one.corners[0]) for one in prints]
    return fmean([one.confidence for one in prints], lengths) >= _LEAST_CONFIDENCE and fmean(across, lengths) > 0.5


def _letters(texts: Sequence[str]) -> int:
    return sum(map(str.isalnum, "".join(texts)))
