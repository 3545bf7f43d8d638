"""Moves headings that are printed in the margin, beside their text, to above it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from datamgr.documents.parsing.numbering import number_of
from datamgr.documents.parsing.readers.pdf.layout import Line

_GAP = 7
_COLUMN = 2


def with_headings_above(lines: Sequence[Line]) -> list[Line]:
    edge = _text_edge(lines)
    if edge is None:
        return list(lines)
    ordered: list[Line] = []
    for fits, group in groupby(lines, lambda line: _parts_at(line, edge)):
        run = list(group)
        ordered += _moved(run, edge) if fits and _has_side_headings(run, edge) else run
    return ordered


def _text_edge(lines: Sequence[Line]) -> float | None:
    """Where the plain text of most lines starts, if that leaves a margin wide enough for words."""
    plain = (next((word for word in line.words if not word.bold), None) for line in lines)
    starts = [round(word.left) for word in plain if word]
    if len(starts) < 3:
        return None
    edge = max(starts, key=starts.count)
    return edge - 1 if edge - min(line.left for line in lines) > 50 else None


def _parts_at(line: Line, edge: float) -> bool:
    beside = [word for word in line.words if word.left < edge]
    text = line.words[len(beside) :]
    if beside and text and (text[0].left - beside[-1].right < _GAP or text[0].left > edge + 30):
        return False
    return all(word.bold and word.right < edge for word in beside)


def _has_side_headings(run: Sequence[Line], edge: float) -> bool:
    """Whether bold words in the margin head the longer text beside them.

    A bold label for each line is a list of values instead.
    """
    shared = [line for line in run if line.left < edge < line.right]
    worded = any(re.search(r"[^\W\d_]{4}", word.text) for line in shared for word in line.words if word.left < edge)
    return worded and sum(line.left >= edge for line in run) >= len(shared) / 3


def _moved(run: Sequence[Line], edge: float) -> list[Line]:
    ordered: list[Line] = []
    text: list[Line] = []
    above: Line | None = None
    for line in run:
        if beside := tuple(word for word in line.words if word.left < edge):
            heading = replace(line, words=beside, column=(*line.column, _COLUMN))
            if above is None or heading.top - above.top > 1.6 * heading.size or number_of(heading.text):
                ordered, text = ordered + text, []
            ordered.append(heading)
            above = heading
        if rest := line.words[len(beside) :]:
            text.append(replace(line, words=rest))
    return ordered + text
