"""Drops what is printed only to find one's way: running headers, footers and the table of contents."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from datamgr.documents.parsing.numbering import number_of
from datamgr.documents.parsing.readers.pdf.layout import Line, Page

_MARGIN = 0.13
_SAME_PLACE = 4
_PAGE_NUMBER = re.compile(r"\W*(?:pag\w*\.?\s*)?\d{1,4}(?:\s*(?:of|di|/)\s*\d{1,4})?\W*", re.IGNORECASE)
_CONTENTS = re.compile(
    r"(?:table of )?contents|index|[ií]ndice|sommario|sommaire|table des matières|inhalt\w*", re.IGNORECASE
)
_ENTRY = re.compile(r"(?P<words>.*?[^\W\d_].*?)[\s._…]+(?P<page>\d{1,4})")


def without_margins(pages: Sequence[Page]) -> list[Page]:
    """Removes running headers, footers and page numbers."""
    places: dict[str, list[tuple[int, float]]] = defaultdict(list)
    marginal = [(line, edge) for page in pages for line in page.lines if (edge := _from_edge(line, page)) is not None]
    for line, edge in marginal:
        for form in _forms(line):
            places[form].append((line.page, edge))
    enough = 2 if len(pages) <= 4 else 3

    def repeats(line: Line, edge: float) -> bool:
        return any(
            len({number for number, other in places[form] if abs(other - edge) < _SAME_PLACE}) >= enough
            for form in _forms(line)
        )

    slots: dict[int, list[bool]] = defaultdict(list)
    for line, edge in marginal:
        slots[round(edge / _SAME_PLACE)].append(repeats(line, edge))

    def heads_table(line: Line, page: Page) -> bool:
        """Whether a line is a table's header, which repeats too, but in bold and close above rows that do not."""
        below = next((other for other in page.lines if other.top > line.top), None)
        if below is None or below.top - line.top > 2.5 * line.size or not all(word.bold for word in line.words):
            return False
        edge = _from_edge(below, page)
        return len(line.stretches) > 2 and (edge is None or not repeats(below, edge))

    def is_running(line: Line, page: Page) -> bool:
        if (edge := _from_edge(line, page)) is None:
            return False
        if line in (page.lines[0], page.lines[-1]) and _PAGE_NUMBER.fullmatch(line.text):
            return int(re.findall(r"\d+", line.text)[0]) <= page.number + 10 and line.text[-1] != "."
        if heads_table(line, page):
            return False
        # A stock heading may open several pages by chance, in a place where other pages have their text.
        slot = slots[round(edge / _SAME_PLACE)]
        return repeats(line, edge) and sum(slot) >= len(slot) / 2

    return [replace(page, lines=tuple(line for line in page.lines if not is_running(line, page))) for page in pages]


def _from_edge(line: Line, page: Page) -> float | None:
    """How far a line in the top margin is from the top; negative, from the bottom. None in the body."""
    margin = _MARGIN * (page.bottom - page.top)
    if line.grid and line.grid.box[3] - line.grid.box[1] > margin:
        return None
    if line.top - page.top < margin:
        return line.top - page.top
    return line.top - page.bottom if page.bottom - line.top < margin else None


def _forms(line: Line) -> Iterator[str]:
    """The line as it is, and with each number that might be the page's counted from this page."""
    text = line.text
    yield text
    # A header that names the chapter changes with it, but keeps the page's number apart at its end.
    *rest, last = line.words
    if rest and last.text.isdecimal() and len(last.text) <= 4 and last.left - rest[-1].right > 5 * line.size:
        yield f"<{int(last.text) - line.page}>"
    number = number_of(text, prominent=not text[0].isdigit())
    for found in re.finditer(r"\d{1,4}", text):
        if number is None or found.start() >= number.end:
            yield f"{text[: found.start()]}<{int(found[0]) - line.page}>{text[found.end() :]}"


def without_contents(pages: Sequence[Page]) -> list[Page]:
    """Removes the table of contents: a run of lines that end in a number and whose words head a later line."""
    starts = {_start(line.text): page.number for page in pages for line in page.lines}
    kept = []
    for page in pages:
        lines: list[Line] = []
        for are_entries, group in groupby(page.lines, lambda line: _entry(line) is not None):
            run = list(group)
            later = sum(starts.get(_start(_entry(line) or ""), 0) > page.number for line in run)
            if not (are_entries and len(run) >= 3 and later > len(run) / 2):
                lines += run
            elif lines and _CONTENTS.fullmatch(lines[-1].text):
                lines.pop()
        kept.append(replace(page, lines=tuple(lines)))
    return kept


def _entry(line: Line) -> str | None:
    found = None if line.grid or not line.text[-1].isdigit() else _ENTRY.fullmatch(line.text)
    return found["words"] if found else None


def _start(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())[:24]
