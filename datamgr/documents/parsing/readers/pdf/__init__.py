"""Reads a PDF, which holds only placed letters, back into paragraphs, headings and tables."""

import re
from collections.abc import Sequence
from dataclasses import replace

from datamgr.documents.parsing.blocks import Block, ParsedDocument
from datamgr.documents.parsing.numbering import number_of
from datamgr.documents.parsing.ocr import HOW_TO_INSTALL, has_ocr
from datamgr.documents.parsing.readers.pdf.boxed_clauses import with_clauses_unboxed
from datamgr.documents.parsing.readers.pdf.columns import in_reading_order
from datamgr.documents.parsing.readers.pdf.furniture import without_contents, without_margins
from datamgr.documents.parsing.readers.pdf.pages import read_pages
from datamgr.documents.parsing.readers.pdf.paragraphs import blocks_of
from datamgr.documents.parsing.readers.pdf.scans import with_scans_read
from datamgr.documents.parsing.readers.pdf.unruled import with_unruled_tables
from engine.errors import InputError

_COMPANY = re.compile(r"\b(?:limited|ltd|inc|plc|llc|gmbh|ag|s\.p\.a|s\.a)\.?$", re.IGNORECASE)


def read_pdf(content: bytes) -> ParsedDocument:
    stated_title, pages = read_pages(content)
    ocr_pages = None
    if any(page.unread for page in pages) and has_ocr():
        pages = with_scans_read(content, pages)
        ocr_pages = tuple(page.number for page in pages if page.ocr)
    lines = in_reading_order(without_contents(without_margins(pages)))
    lines = with_unruled_tables(with_clauses_unboxed(lines))
    unread = tuple(page.number for page in pages if page.unread)
    if unread and not lines:
        advice = f"{HOW_TO_INSTALL}." if ocr_pages is None else "OCR found none. Scan it upright and more clearly."
        raise InputError(f"its pages are scanned or hold no readable text. {advice}")
    blocks = blocks_of(lines)
    pictures = tuple(page.number for page in pages if page.pictured)
    title = _title(stated_title, blocks)
    return ParsedDocument(title, _without_cover_headings(blocks), len(pages), unread, pictures, ocr_pages=ocr_pages)


def _title(stated: str, blocks: Sequence[Block]) -> str | None:
    """Chooses the title: the one that the file states, or else the largest heading that opens the first page.

    The stated title is often a template's, so it counts only when the first page bears it out.
    """
    first_page = [block for block in blocks if block.page == blocks[0].page and not block.rows]
    shown = set(re.findall(r"\w+", " ".join(block.text for block in first_page).casefold()))
    words = re.findall(r"\w+", stated.casefold())
    if len(words) > 1 and sum(word in shown for word in words) >= 0.75 * len(words):
        return stated
    headings = [block for block in first_page[:8] if block.heading and not number_of(block.text, prominent=True)]
    best = max(headings, key=lambda block: (not _COMPANY.search(block.text), block.size), default=None)
    return best.text if best else None


def _without_cover_headings(blocks: Sequence[Block]) -> tuple[Block, ...]:
    """Turns the cover's oversized headings into plain text.

    A title in type larger than any later heading would otherwise hold the whole document.
    """
    cover = 0
    for block in blocks[:8]:
        if block.page != blocks[0].page or (block.heading and number_of(block.text, prominent=True)):
            break
        if not block.heading and block.text.endswith(".") and len(block.text.split()) > 4:
            break
        cover += 1
    opening = [block.size for block in blocks[:cover] if block.heading]
    body = blocks[cover : max(len(blocks) // 2, 40)]
    later = max((block.size for block in body if block.heading), default=min(opening, default=0))
    return tuple(
        replace(block, heading=False, lead="")
        if at < cover and block.heading and block.size > later + 0.5 and opening.count(block.size) <= 2
        else block
        for at, block in enumerate(blocks)
    )
