"""Turns the print that OCR found into placed words, with the size and weight by which headings are told."""

import cmath
import re
import unicodedata
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image, Transform

from datamgr.documents.parsing.ocr import Print
from datamgr.documents.parsing.readers.pdf.layout import Word

# Measures of one type differ from line to line, so only print that is this many times the usual stands out.
_LARGER, _BOLDER = 1.25, 1.25


class Run(NamedTuple):
    """A run of print on a page that has been set level. Its measures are in points."""

    text: str
    left: float
    right: float
    middle: float
    height: float
    stroke: float
    """The mean thickness of its letters' lines."""

    @property
    def pitch(self) -> float:
        """The mean width of a character."""
        return (self.right - self.left) / len(self.text)


class Type(NamedTuple):
    """The measures of a type, as a run has them."""

    height: float
    pitch: float
    stroke: float


def runs_of(prints: Sequence[Print], picture: Image, scale: float) -> list[Run]:
    """Measures the ink of each run, and takes out the slant at which the page was scanned."""
    slant = cmath.phase(sum(one.corners[1] - one.corners[0] for one in prints))
    level, centre = cmath.rect(1, -slant), complex(*picture.size) / 2
    runs = []
    for one in prints:
        ink = _ink(one, picture)
        rows, columns = np.flatnonzero(ink.max(axis=1) > 0.5), np.flatnonzero(ink.max(axis=0) > 0.5)
        if not len(rows):
            continue
        corners = [(corner - centre) * level + centre for corner in one.corners]
        left, middle = (corners[0] + corners[3]).real / 2, sum(corners).imag / 4
        edges = np.abs(np.diff(ink, axis=1, prepend=0, append=0)).sum()
        # The rows that are thick with ink lie between the baseline and the top of the letters.
        filled = ink.sum(axis=1)
        height = np.flatnonzero(filled > 0.4 * filled.max())[-1] - np.flatnonzero(filled > 0.06 * filled.max())[0] + 1
        measures = (left + columns[0], left + columns[-1] + 1, middle, height, 2 * ink.sum() / edges)
        runs.append(Run(unicodedata.normalize("NFC", one.text), *(float(pixels / scale) for pixels in measures)))
    return runs


def usual_type(runs: Sequence[Run]) -> Type:
    """Measures the body text, which is the type of most letters."""
    letters = [run for run in runs for _ in run.text]
    return Type(median(r.height for r in letters), median(r.pitch for r in letters), median(r.stroke for r in letters))


def words_of(runs: Sequence[Run], usual: Type, body: float) -> Iterator[Word]:
    """Spreads each run's words along it. Print in the `usual` type is given the size `body`."""
    for run in runs:
        # A slant makes a line look taller, and capitals make it wider. Only larger type does both.
        ratio = min(run.height / usual.height, run.pitch / usual.pitch)
        size, is_bold = round(body * ratio) if ratio > _LARGER else body, run.stroke > _BOLDER * usual.stroke
        for word in re.finditer(r"\S+", run.text):
            left, right = run.left + run.pitch * word.start(), run.left + run.pitch * word.end()
            yield Word(word[0], left, right, run.middle - size / 2, size, is_bold)


def _ink(one: Print, picture: Image) -> NDArray[np.float32]:
    """Cuts a run out of the picture, level, with 0 for paper and 1 for the darkest ink."""
    top_left, top_right, bottom_right, bottom_left = one.corners
    size = (max(round(abs(top_right - top_left)), 1), max(round(abs(bottom_left - top_left)), 1))
    quad = [part for corner in (top_left, bottom_left, bottom_right, top_right) for part in (corner.real, corner.imag)]
    grey = np.asarray(picture.transform(size, Transform.QUAD, quad, fillcolor=255), np.float32)
    paper = float(np.percentile(grey, 75))
    return np.clip((paper - grey) / max(paper - float(grey.min()), 1), 0, 1).astype(np.float32)
