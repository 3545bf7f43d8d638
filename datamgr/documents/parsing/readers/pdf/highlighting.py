"""Draws a page as a picture, with a clause highlighted on it."""

import io
from collections.abc import Iterator
from contextlib import closing

from PIL import Image, ImageChops, ImageDraw
from pypdfium2 import PdfDocument, PdfTextPage
from rapidfuzz.fuzz import partial_ratio_alignment

from datamgr.documents.parsing.readers.pdf.pages import PDFIUM
from engine.errors import NotFoundError

LONGEST_SIDE = 1600
PIECE = 60
LIKE_ENOUGH = 85
HIGHLIGHT = (255, 232, 110)


def page_picture(content: bytes, number: int, words: str = "") -> bytes:
    """Draws a page as a PNG, with `words` highlighted. `number` counts from 1."""
    with PDFIUM, closing(PdfDocument(content)) as pdf:
        if not 1 <= number <= len(pdf):
            raise NotFoundError(f"The document has {len(pdf)} pages.")
        with closing(pdf[number - 1]) as page, closing(page.get_textpage()) as text:
            bitmap = page.render(scale=LONGEST_SIDE / max(page.get_size()))
            picture, place = bitmap.to_pil().convert("RGB"), bitmap.get_posconv(page)
            marks = Image.new("RGB", picture.size, "white")
            for left, bottom, right, top in _boxes(text, words):
                xs, ys = zip(place.to_bitmap(left, bottom), place.to_bitmap(right, top), strict=True)
                ImageDraw.Draw(marks).rectangle((min(xs) - 3, min(ys) - 3, max(xs) + 3, max(ys) + 3), HIGHLIGHT)
            bitmap.close()
    ImageChops.multiply(picture, marks).save(png := io.BytesIO(), "PNG", compress_level=2)
    return png.getvalue()


def _boxes(text: PdfTextPage, words: str) -> Iterator[tuple[float, float, float, float]]:
    """Finds the rectangles that the words cover on the page.

    They are matched a piece at a time, because a clause may run over columns and pages, and was read without its
    hyphens.
    """
    letters = [(at, letter.lower()[0]) for at, letter in enumerate(text.get_text_range()) if letter.isalnum()]
    on_page = "".join(letter for _, letter in letters)
    wanted = "".join(letter.lower()[0] for letter in words if letter.isalnum())
    if not on_page:
        return
    reached = 0
    for start in range(0, len(wanted), PIECE):
        piece = wanted[max(0, min(start, len(wanted) - PIECE)) :][:PIECE]
        for offset in (max(0, reached - PIECE), 0):
            found = partial_ratio_alignment(piece, on_page[offset:], score_cutoff=LIKE_ENOUGH)
            if found and found.dest_end - found.dest_start > len(piece) // 2:
                reached = offset + found.dest_end
                first, last = letters[offset + found.dest_start][0], letters[reached - 1][0]
                yield from (text.get_rect(n) for n in range(text.count_rects(first, last - first + 1)))
                break
