"""Takes a document's title from its headings, where the format states their depth."""

from collections.abc import Sequence

from datamgr.documents.parsing.blocks import Block, ParsedDocument
from datamgr.documents.parsing.numbering import number_of


def titled(blocks: Sequence[Block]) -> ParsedDocument:
    """Makes a document of the blocks, titled by its first top-level heading.

    If that is the only one, it is taken out of the blocks, so that it opens no section.
    """
    top = [block for block in blocks if block.level == 1]
    if not top or (len(top) > 1 and number_of(top[0].text, prominent=True)):
        return ParsedDocument(None, tuple(blocks))
    is_alone = len(top) == 1 and next(block for block in blocks if block.level) is top[0]
    return ParsedDocument(top[0].text, tuple(block for block in blocks if not (is_alone and block is top[0])))
