"""Finds in a sheet's XML what openpyxl's streaming mode cannot tell before the rows are read."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO, NamedTuple

from openpyxl.utils import range_boundaries

_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_FORMULA = re.compile(rb"<f[ >/]|:f[ >/]")
_STYLE = re.compile(rb""" s=["'](\d+)""")
_CHUNK = 1 << 20


class Area(NamedTuple):
    """A rectangle of cells. Rows and columns count from 1."""

    left: int
    top: int
    right: int
    bottom: int


@dataclass
class Survey:
    """What a sheet holds besides plain values, and the size of its XML in bytes."""

    size: int = 0
    has_formulas: bool = False
    has_errors: bool = False
    has_dates_as_text: bool = False
    styles: set[int] = field(default_factory=lambda: {0})
    merged: list[Area] = field(default_factory=list)


def survey(xml: IO[bytes]) -> Survey:
    found, unfinished = Survey(), b""
    while chunk := xml.read(_CHUNK):
        tags, _, unfinished = (unfinished + chunk).rpartition(b">")
        tags += b">"
        found.size += len(chunk)
        found.has_formulas |= _FORMULA.search(tags) is not None
        found.has_errors |= b' t="e"' in tags or b" t='e'" in tags
        found.has_dates_as_text |= b' t="d"' in tags
        found.styles.update(map(int, set(_STYLE.findall(tags))))
        if b"mergeCell" in tags:
            for area in _MERGED.findall(tags):
                found.merged.append(Area(*(bound or 0 for bound in range_boundaries(area.decode()))))
    return found


def unmerged(rows: Iterable[list[str]], merged: Iterable[Area]) -> Iterator[list[str]]:
    """Fills each merged area with its text, but not that of a title or note which runs across the table."""
    waiting = sorted(merged, key=lambda area: area.top, reverse=True)
    filling: dict[Area, str] = {}
    for number, row in enumerate(rows, 1):
        filling = {area: text for area, text in filling.items() if area.bottom >= number}
        while waiting and waiting[-1].top <= number:
            area = waiting.pop()
            is_banner = area.right > area.left and sum(map(bool, row)) == 1
            if area.left <= len(row) and row[area.left - 1] and not is_banner:
                filling[area] = row[area.left - 1]
        for area, text in filling.items():
            row += [""] * (area.right - len(row))
            row[area.left - 1 : area.right] = [text] * (area.right - area.left + 1)
        yield row
