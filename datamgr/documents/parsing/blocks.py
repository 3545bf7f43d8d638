"""What every reader makes of a file: paragraphs, headings and tables in reading order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

Rows = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Block:
    """A paragraph, a heading or a table."""

    text: str
    page: int | None = None
    heading: bool = False
    level: int | None = None
    """A heading's depth, where the format states it."""
    size: float = 0
    """The size of the type, where the format shows depth by looks alone."""
    lead: str = ""
    """The bold words that open the paragraph."""
    indent: float = 0
    """How far the block is indented, in characters."""
    continues: bool = False
    """Whether this is the rest of a paragraph or table from the page before."""
    rows: Rows = ()
    """A table's cells, header first. A part on a later page repeats the header, and a merged cell its text."""
    after_break: bool = False
    """Whether a heading opens a page though the page before had room for it."""


@dataclass(frozen=True)
class ParsedDocument:
    """What a reader makes of one file: its title, its blocks, and the places that could not be read."""

    title: str | None
    blocks: tuple[Block, ...]
    pages: int | None = None
    unread: tuple[int, ...] = ()
    pictures: tuple[int, ...] = ()
    """The pages that were read except for a picture, which may be a table."""
    pictures_under: tuple[str, ...] = ()
    """In a format without pages, the heading above each such picture."""
    ocr_pages: tuple[int, ...] | None = None
    """The pages that were read by OCR. It is None where OCR was not tried."""


def row_text(row: Sequence[str]) -> str:
    """Writes a table's row as one line. A cell that is merged across the whole row is written once."""
    return " | ".join(row[:1] if len(set(row)) == 1 else row).strip(" |")


def table(rows: Iterable[Sequence[str]], page: int | None = None) -> Block:
    """Makes a table block of the rows that are not empty."""
    filled = tuple(tuple(row) for row in rows if any(row))
    return Block("\n".join(map(row_text, filled)), page, rows=filled)


def joined(parts: Iterable[tuple[str, bool]]) -> str:
    """Joins texts with line breaks. One that is flagged as continuing the one before is joined with a space."""
    return "".join((" " if continues else "\n") + text for text, continues in parts if text).strip()
