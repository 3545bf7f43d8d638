"""Quotes clauses, word for word, with their place."""

from collections.abc import Iterator, Sequence

from agents.chat.answers.blocks import Quotation
from agents.chat.answers.phrasebook.phrases import Phrases
from datamgr.documents.values import Clause


def place(say: Phrases, source: Clause) -> str:
    """Says where a clause stands: its document, its section and its page, and whether OCR read it."""
    heading = source.path[-1] if source.path and len(source.path[-1]) < 70 else ""
    number, _, title = heading.partition(" ")
    # The section "I.B.12" has the heading "12. Overflow", whose number it already ends with.
    repeats = source.section.rstrip(")").endswith(number.strip("().")) and source.section != heading
    caption = title if repeats else heading
    section = heading if source.section == heading else f"{source.section} {caption}".strip()
    page = say("page", number=source.page) if source.page else ""
    return ", ".join(filter(None, [source.title, section, page, say("read_by_ocr") if source.ocr else ""]))


def quoted(say: Phrases, sources: Sequence[Clause], most: int, *, is_cited: bool = True) -> Iterator[Quotation]:
    for source in sources[:most]:
        at, words = place(say, source), " ".join(source.text.split())
        yield Quotation(say("named", name=at, value=f'"{words}"'), at, words, is_cited)
