"""Finds the pictures in a Word paragraph that may be tables."""

import io

from docx.document import Document
from docx.oxml.ns import qn
from PIL import Image

from datamgr.documents.parsing.readers.pictures import LOWEST, NARROWEST, is_rows_of_print
from datamgr.documents.parsing.readers.word.markup import Element, child, children

_UNITS_IN_POINT = 12_700
_PIXELS = 1000
_MOST_PIXELS = 40_000_000


def has_pictured_table(run: Element, document: Document) -> bool:
    if child(run, "w:object") is not None:  # Such as a range pasted from Excel.
        return True
    for drawing in children(run, "w:drawing/*"):
        extent, image = child(drawing, "wp:extent"), child(drawing, ".//a:blip")
        if extent is None or image is None or _points(extent, "cx") < NARROWEST or _points(extent, "cy") < LOWEST:
            continue
        part = document.part.related_parts.get(image.get(qn("r:embed")))
        if part is None or _may_be_table(part.blob):
            return True
    return False


def _points(extent: Element, side: str) -> float:
    units = extent.get(side, "")
    return int(units) / _UNITS_IN_POINT if units.isdecimal() else 0


def _may_be_table(content: bytes) -> bool:
    """Whether an image may show a table. One that cannot be opened, or is too large to, counts as one."""
    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "BMP", "TIFF"]) as picture:
            if picture.width * picture.height > _MOST_PIXELS:
                return True
            picture.thumbnail((_PIXELS, 4 * _PIXELS))
            paper = Image.new("RGBA", picture.size, "white")
            return is_rows_of_print(Image.alpha_composite(paper, picture.convert("RGBA")))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return True
