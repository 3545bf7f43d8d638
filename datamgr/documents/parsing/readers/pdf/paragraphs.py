"""Joins lines into paragraphs, and tells headings from body text by their type."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile
from math import inf

from datamgr.documents.parsing.blocks import Block
from datamgr.documents.parsing.numbering import BULLETS, number_of, opens_paragraph
from datamgr.documents.parsing.readers.pdf.hyphens import OwnWords
from datamgr.documents.parsing.readers.pdf.layout import Line, Word
from datamgr.documents.parsing.readers.pdf.tables import runs_on, table_blocks
from datamgr.documents.parsing.readers.text import is_heading


def blocks_of(lines: Sequence[Line]) -> list[Block]:
    if not lines:
        return []
    setting = _Typesetting(lines)
    paragraphs = [[lines[0]]]
    for line in lines[1:]:
        if setting.breaks(paragraphs[-1], line):
            paragraphs.append([])
        paragraphs[-1].append(line)
    blocks: list[Block] = []
    for paragraph in paragraphs:
        if parts := [line.grid for line in paragraph if line.grid]:
            blocks += table_blocks(parts, setting.own_words, setting.body)
        else:
            blocks += setting.blocks(paragraph)
    return list(_without_stacked_headings(blocks))


def _without_stacked_headings(blocks: Sequence[Block]) -> Iterator[Block]:
    """Turns three or more like headings in a row into plain text, since they are an address or a notice in bold."""

    def look(block: Block) -> tuple[float, bool] | None:
        is_plain = block.heading and not number_of(block.text, prominent=True)
        return (block.size, block.text.isupper()) if is_plain else None

    for shared, group in groupby(blocks, look):
        run = list(group)
        yield from ((replace(block, heading=False, lead="") for block in run) if shared and len(run) > 2 else run)


class _Typesetting:
    """How this document is set: its body type, line spacing and the edges of its columns."""

    def __init__(self, lines: Sequence[Line]) -> None:
        prose = [line for line in lines if not line.grid]
        sizes: Counter[float] = Counter()
        by_column: dict[tuple[int, ...], list[Line]] = defaultdict(list)
        for line in prose:
            sizes[line.size] += len(line.text)
            by_column[line.column].append(line)
        self.body = max(sizes, key=lambda size: sizes[size], default=10)
        wraps = [
            (after.top - line.top) / line.size
            for line, after in pairwise(prose)
            if after.text[0].islower() and not number_of(after.text) and 0 < after.top - line.top < 3 * line.size
        ]
        self._spacing = sorted(wraps)[len(wraps) // 2] if wraps else 1.25
        self._left = {key: sorted(line.left for line in run)[len(run) // 50] for key, run in by_column.items()}
        self._right = {key: sorted(line.right for line in run)[-1 - len(run) // 10] for key, run in by_column.items()}
        self._has_bold = any(word.bold for line in prose for word in line.words)
        self._after_breaks = {id(line) for line in _after_page_breaks(lines)}
        self.own_words = OwnWords(line.text for line in lines)

    def breaks(self, paragraph: Sequence[Line], line: Line) -> bool:
        """Whether a line starts a new paragraph, and does not continue this one."""
        last = paragraph[-1]
        if last.grid and line.grid:
            return not runs_on(last.grid, line.grid)
        if _cannot_join(last, line):
            return True
        if _is_lone_mark(paragraph):
            return number_of(line.text) is not None
        same_flow = (last.page, last.column) == (line.page, line.column)
        if same_flow and line.top - last.top > (self._spacing + 0.25) * line.size:
            return True
        # If this line's first word would have fitted on the line above, that line was ended on purpose.
        first = line.words[0]
        had_room = last.right + (first.right - first.left) + 2 * line.size < self._right[last.column]
        if self._opens_clause(last, line, had_room=had_room):
            return True
        if line.text[0].islower():
            return had_room and same_flow and last.text[-1] in ";," and self._leaves_list(paragraph[0], line)
        if _ends_sentence(last) and same_flow and self._steps_aside(paragraph, line):
            return True
        if all(map(self._is_prominent, paragraph)):
            return self._breaks_after_prominent(last, line, had_room=had_room, same_flow=same_flow)
        return self._breaks_after_body(paragraph, line, had_room=had_room, same_flow=same_flow)

    def _breaks_after_prominent(self, last: Line, line: Line, *, had_room: bool, same_flow: bool) -> bool:
        """Whether a line starts a new paragraph after one that is all in bold or large type."""
        if not self._is_prominent(line):
            return had_room or _ends_sentence(last) or not line.words[0].bold or not same_flow
        if abs(last.size - line.size) > 0.6:
            return True
        return had_room and last.size <= self.body * 1.15 and last.text[-1] not in "–-,&"

    def _breaks_after_body(self, paragraph: Sequence[Line], line: Line, *, had_room: bool, same_flow: bool) -> bool:
        """Whether a line starts a new paragraph after one in ordinary type."""
        last = paragraph[-1]
        ended = _ends_sentence(last)
        if self._is_prominent(line) and (had_room or ended):
            return True
        if not self._has_bold and len(paragraph) == 1 and had_room and is_heading(last.text):
            return True
        return (had_room and (ended or last.right < self._middle(last))) or (ended and not same_flow)

    def _steps_aside(self, paragraph: Sequence[Line], line: Line) -> bool:
        """Whether a line's indent shows that it starts a new paragraph.

        Only a paragraph's second line may start elsewhere than the one above, and not left of a number.
        """
        step = self._indent(line) - self._indent(paragraph[-1])
        if len(paragraph) > 1:
            return abs(step) > 1.5
        return step < -1.5 and (number_of(paragraph[0].text) is not None or paragraph[0].text[0] in BULLETS)

    def _leaves_list(self, entry: Line, line: Line) -> bool:
        """Whether a line steps back out of a list to finish the sentence around it.

        Such words apply to every entry, and not to the last alone.
        """
        number = number_of(entry.text)
        is_entry = entry.text[0] in BULLETS or (number is not None and number.kind == "listed")
        return is_entry and self._indent(line) < self._indent(entry) + 0.5

    def _opens_clause(self, last: Line, line: Line, *, had_room: bool) -> bool:
        is_wrapped = not had_room and abs(self._indent(line) - self._indent(last)) < 0.5 and not number_of(last.text)
        if is_wrapped and last.text[-1] == "," and line.text[0] not in BULLETS:
            return False  # The number is one of several that a sentence cites.
        if opens_paragraph(line.text, last.text):
            return True
        number = number_of(line.text, prominent=line.words[0].bold)
        if number is None:
            return False
        tabbed = len(line.words) > 1 and line.words[1].left - line.words[0].right > 0.6 * line.size
        outdented = self._indent(line) < self._indent(last) - 1
        return had_room or (number.kind in ("listed", "dotted") and (tabbed or outdented))

    def blocks(self, paragraph: Sequence[Line]) -> Iterator[Block]:
        """One block for each page that the paragraph is on."""
        first = paragraph[0]
        text = self.own_words.unwrap(line.text for line in paragraph)
        size = max(first.size, self.body) + first.rank
        if first.rank or self._is_heading(paragraph, text):
            heading = Block(text, first.page, heading=True, size=size, lead=text, indent=self._indent(first))
            yield replace(heading, after_break=id(first) in self._after_breaks)
            return
        for page, group in groupby(paragraph, lambda line: line.page):
            lines = list(group)
            yield Block(
                text=self.own_words.unwrap(line.text for line in lines),
                page=page,
                size=size,
                lead=self._lead(lines) if page == first.page else "",
                indent=self._indent(first),
                continues=page != first.page,
            )

    def _is_heading(self, paragraph: Sequence[Line], text: str) -> bool:
        number = number_of(text, prominent=True)
        words = text[number.end :] if number else text
        if len(paragraph) > 3 or len(text) > 150 or text[0] in BULLETS or not re.search(r"[^\W\d_]{2}", text):
            return False
        if all(map(self._is_prominent, paragraph)):
            is_sentence = text[-1] in ".,;" and len(words.split()) > 6
            return not is_sentence and (number is not None or not words[0].islower())
        if len(paragraph) > 1 or not is_heading(text):
            return False
        if number is None:
            return not self._has_bold and text.isupper()
        return number.kind == "named" or not self._has_bold or (words.isupper() and number.kind != "listed")

    def _is_prominent(self, line: Line) -> bool:
        words = [word for word in _after_number(line) if re.search(r"\w", word.text)]
        return line.size > self.body * 1.15 or (bool(words) and all(word.bold for word in words))

    def _lead(self, lines: Sequence[Line]) -> str:
        skipped = len(lines[0].words) - len(_after_number(lines[0]))
        words = [word for line in lines for word in line.words]
        bold = list(takewhile(lambda word: word.bold, words[skipped:]))
        if len(bold) == len(words) - skipped and len(bold) > 12:
            return ""
        return " ".join(word.text for word in words[: skipped + len(bold)]) if bold else ""

    def _indent(self, line: Line) -> float:
        # A first column starts where the text across the whole page does.
        left = self._left[line.column] if any(line.column) else min(self._left[line.column], self._left.get((), inf))
        return 0 if line.rank else (line.left - left) / (self.body / 2)

    def _middle(self, line: Line) -> float:
        return (self._left[line.column] + self._right[line.column]) / 2


def _cannot_join(last: Line, line: Line) -> bool:
    """Whether either line is a table or a heading taken from one, or their type differs in size."""
    if last.grid or line.grid or last.rank or line.rank:
        return True
    return abs(last.size - line.size) > 0.12 * line.size


def _is_lone_mark(paragraph: Sequence[Line]) -> bool:
    """Whether the paragraph is so far only a number or a bullet."""
    if len(paragraph) != 1 or len(paragraph[0].words) != 1:
        return False
    text = paragraph[0].text
    return number_of(text) is not None or text in BULLETS


def _ends_sentence(line: Line) -> bool:
    return line.text[-1] in ".:;!?"


def _after_page_breaks(lines: Sequence[Line]) -> Iterator[Line]:
    """The first line of each page that follows one left half empty."""
    pages = [list(run) for _, run in groupby(lines, lambda line: line.page)]
    feet = [max(line.grid.box[3] if line.grid else line.top for line in page) for page in pages]
    half = max(feet) / 2
    return (page[0] for page, foot in zip(pages[1:], feet, strict=False) if foot < half)


def _after_number(line: Line) -> Sequence[Word]:
    number = number_of(line.text)
    is_apart = number is not None and number.end >= len(line.words[0].text) and number.kind != "named"
    return line.words[1:] if is_apart else line.words
