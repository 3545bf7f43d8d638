"""Finds the tables on a page that hold no text: images, and letters that were turned into outlines."""

from collections.abc import Sequence
from contextlib import closing

from pypdfium2 import PdfPage

from datamgr.documents.parsing.readers.pdf.drawings import Drawing
from datamgr.documents.parsing.readers.pdf.geometry import Box, around, holds, middle
from datamgr.documents.parsing.readers.pdf.letters import Letter, centre
from datamgr.documents.parsing.readers.pictures import LOWEST, NARROWEST, is_rows_of_print

_FEW_LETTERS = 20
_PIXELS = 1200


def has_pictured_table(
    page: PdfPage, turns: int, drawing: Drawing, lattices: Sequence[list[Box]], letters: Sequence[Letter]
) -> bool:
    def is_unlettered(box: Box) -> bool:
        is_large = box[2] - box[0] >= NARROWEST and box[3] - box[1] >= LOWEST
        return is_large and sum(holds(box, centre(letter)) for letter in letters) < _FEW_LETTERS

    for cells in lattices:
        frame = around(*cells)
        outlined = sum(holds(frame, middle(curve)) for curve in drawing.curves)
        if len(cells) >= 4 and outlined > _FEW_LETTERS and is_unlettered(frame):
            return True
    if not (images := list(filter(is_unlettered, drawing.images))):
        return False
    scale = _PIXELS / max(page.get_size())
    with closing(page.render(scale, rotation=(90 * turns - page.get_rotation()) % 360, grayscale=True)) as bitmap:
        picture = bitmap.to_pil().copy()
    return any(is_rows_of_print(picture.crop(_within([edge * scale for edge in box], picture.size))) for box in images)


def _within(box: Sequence[float], size: tuple[int, int]) -> list[float]:
    return [min(max(edge, 0), limit) for edge, limit in zip(box, size * 2, strict=True)]
