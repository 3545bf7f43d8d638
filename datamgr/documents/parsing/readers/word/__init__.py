"""Reads a Word file's body into blocks. Its headers, footers, comments and table of contents are left out."""

from datamgr.documents.parsing.blocks import ParsedDocument
from datamgr.documents.parsing.readers.word.body import Body
from datamgr.documents.parsing.readers.word.package import open_document


def read_docx(content: bytes) -> ParsedDocument:
    return Body(open_document(content)).read()
