"""Reads a Word file's body into blocks. Its headers, footers, comments and table of contents are left out."""

from datamgr.documents.blocks import Reading
from datamgr.documents.readers.word.body import Body
from datamgr.documents.readers.word.package import open_document


def read_docx(content: bytes) -> Reading:
    return Body(open_document(content)).read()
