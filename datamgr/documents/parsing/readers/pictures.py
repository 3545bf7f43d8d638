"""Tells a picture that may be a table from a logo or a photograph."""

import numpy as np
from PIL.Image import Image

NARROWEST, LOWEST = 150, 40
"""The least width and height, in points, of a picture that may be a table."""
_CONTRAST = 24


def is_rows_of_print(picture: Image) -> bool:
    """Whether a picture looks like rows of text: three or more bands of fine detail, with plain ground between."""
    if min(picture.size) < 3:
        return False
    steps = np.abs(np.diff(np.asarray(picture.convert("L"), dtype=np.int16), axis=1))
    edges = (steps > _CONTRAST).sum(axis=1)
    printed = edges > np.percentile(edges, 10) + 6
    bands = int((printed[2:] & printed[1:-1] & ~printed[:-2]).sum())
    return bands >= 3 and float((steps <= 2).mean()) > 0.6
