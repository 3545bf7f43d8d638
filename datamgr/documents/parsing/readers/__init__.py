"""A reader for each format, chosen by the file's suffix."""

from collections.abc import Callable

from datamgr.documents.parsing.blocks import ParsedDocument
from datamgr.documents.parsing.readers.markdown import read_markdown
from datamgr.documents.parsing.readers.text import read_text


def _read_pdf(content: bytes) -> ParsedDocument:
    from datamgr.documents.parsing.readers.pdf import read_pdf

    return read_pdf(content)


def _read_docx(content: bytes) -> ParsedDocument:
    from datamgr.documents.parsing.readers.word import read_docx

    return read_docx(content)


def _read_html(content: bytes) -> ParsedDocument:
    from datamgr.documents.parsing.readers.html import read_html

    return read_html(content)


READERS: dict[str, Callable[[bytes], ParsedDocument]] = {
    ".pdf": _read_pdf,
    ".docx": _read_docx,
    ".html": _read_html,
    ".htm": _read_html,
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".txt": read_text,
}
