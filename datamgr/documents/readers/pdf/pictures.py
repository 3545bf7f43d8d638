"""Tells a picture that may be a table from a logo or a photograph."""

from collections.abc import Sequence
from contextlib import closing

import numpy as np
from numpy.typing import NDArray
from pypdfium2 import PdfPage

from datamgr.documents.readers.pdf.drawings import Drawing
from datamgr.documents.readers.pdf.geometry import Box, around, holds, middle
from datamgr.documents.readers.pdf.letters import Letter, centre

_NARROWEST, _LOWEST = 150, 40
_FEW_LETTERS = 20
_PIXELS = 1200
_CONTRAST = 24


def has_pictured_table(
    page: PdfPage, turns: int, drawing: Drawing, lattices: Sequence[list[Box]], letters: Sequence[Letter]
) -> bool:
    def is_unlettered(box: Box) -> bool:
        is_large = box[2] - box[0] >= _NARROWEST and box[3] - box[1] >= _LOWEST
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
        pixels = np.array(bitmap.to_numpy(), dtype=np.int16).reshape(bitmap.height, bitmap.width)
    crops = ([max(round(edge * scale), 0) for edge in box] for box in images)
    return any(_is_rows_of_print(pixels[top:bottom, left:right]) for left, top, right, bottom in crops)


def _is_rows_of_print(pixels: NDArray[np.int16]) -> bool:
    """Three or more bands of fine detail, with plain ground or a rule between them."""
    if min(pixels.shape) < 2:
        return False
    steps = np.abs(np.diff(pixels, axis=1))
    edges = (steps > _CONTRAST).sum(axis=1)
    printed = edges > np.percentile(edges, 10) + 6
    bands = int((printed[2:] & printed[1:-1] & ~printed[:-2]).sum())
    return bands >= 3 and float((steps <= 2).mean()) > 0.6
