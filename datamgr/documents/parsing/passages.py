"""Cuts an outline into the passages that are searched: a clause each, split only when long."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from datamgr.documents.parsing.blocks import Block, joined, row_text
from datamgr.documents.parsing.outline import Outline
from datamgr.documents.parsing.sentences import sentence_spans

# With its headings, about the 256 tokens that a small embedder reads.
LONGEST = 1000


@dataclass(frozen=True)
class Passage:
    section: int
    start: int
    stop: int
    """The end of the range of blocks, from `start`, that the passage draws on."""
    page: int | None
    text: str


@dataclass(frozen=True)
class _Piece:
    """Words that stay together."""

    section: int
    start: int
    stop: int
    text: str
    continues: bool = False


def passages_of(outline: Outline) -> list[Passage]:
    return list(_Cutter(outline).cut(0))


class _Cutter:
    def __init__(self, outline: Outline) -> None:
        self._blocks = outline.blocks
        self._sections = outline.sections
        self._children: dict[int | None, dict[int, int]] = defaultdict(dict)
        for position, section in enumerate(outline.sections):
            self._children[section.parent][section.start] = position

    def cut(self, position: int) -> Iterator[Passage]:
        section, children = self._sections[position], self._children[position]
        run: list[_Piece] = []
        at = section.start
        while at < section.stop:
            block = self._blocks[at]
            if (child := children.get(at)) is not None:
                if piece := self._as_item(child, led_in=bool(run)):
                    run.append(piece)
                else:
                    yield from self._pack(position, run)
                    run = []
                    yield from self.cut(child)
                at = self._sections[child].stop
                continue
            if block.rows:
                yield from self._pack(position, run)
                run = []
                yield from (Passage(position, at, at + 1, block.page, text) for text in table_texts(self._blocks, at))
            else:
                words = block.text[section.words_at if at == section.start else 0 :]
                if not words and not children and section.stop == at + 1:
                    words = section.title
                for index, text in enumerate(_split(words)):
                    run.append(_Piece(position, at, at + 1, text, block.continues or index > 0))
            at += 1
        yield from self._pack(position, run)

    def _as_item(self, position: int, *, led_in: bool) -> _Piece | None:
        """Returns a short list entry as a piece that stays with its neighbours.

        It is None for a section that needs passages of its own, such as a numbered paragraph under a heading.
        """
        section = self._sections[position]
        blocks = self._blocks[section.start : section.stop]
        if not section.item or any(block.rows or block.heading for block in blocks):
            return None
        text = joined((block.text, block.continues) for block in blocks)
        stands_alone = not led_in and not section.number.islower() and len(text) > 60 and text.endswith(".")
        if stands_alone or len(text) > LONGEST:
            return None
        return _Piece(position, section.start, section.stop, text)

    def _pack(self, section: int, run: Sequence[_Piece]) -> Iterator[Passage]:
        for group in _groups([len(piece.text) for piece in run], LONGEST):
            pieces = run[group]
            first = pieces[0]
            yield Passage(
                section=first.section if len(pieces) == 1 else section,
                start=first.start,
                stop=pieces[-1].stop,
                page=self._blocks[first.start].page,
                text=joined((piece.text, piece.continues) for piece in pieces),
            )


def table_texts(blocks: Sequence[Block], position: int) -> Iterator[str]:
    """Cuts a table's rows into groups, each under the header. The header is taken from the table's first page."""
    first = position
    while first and blocks[first].continues:
        first -= 1
    header = _header(blocks[first])
    rows = [row_text(row) for row in blocks[position].rows]
    lines = [part for row in rows if row not in header for part in _split(row)]
    if not lines:
        yield "\n".join(header)
    for group in _groups([len(line) for line in lines], LONGEST // 2):
        yield "\n".join([*header, *lines[group]])


def _header(table: Block) -> list[str]:
    """The first row, and the second too where it divides a merged heading."""
    first, *rest = table.rows
    is_divided = rest and len(set(first)) < len(first) and rest[0][0] in ("", first[0])
    rows = [first, rest[0]] if is_divided else [first]
    lines = [row_text(row) for row in rows]
    return lines if sum(map(len, lines)) <= LONGEST // 4 else []


def _split(text: str) -> list[str]:
    if len(text) <= LONGEST:
        return [text] if text else []
    parts = [part for start, end in sentence_spans(text) for part in textwrap.wrap(text[start:end], LONGEST)]
    return [" ".join(parts[group]) for group in _groups([len(part) for part in parts], LONGEST)]


def _groups(lengths: Sequence[int], longest: int) -> Iterator[slice]:
    """Divides items into runs of about equal total length, so that no stub is left over at the end."""
    total = sum(lengths) + len(lengths)
    aim = total / (total // longest + 1)
    start = filled = 0
    for at, length in enumerate(lengths):
        if filled and (filled >= aim or filled + length > longest):
            yield slice(start, at)
            start, filled = at, 0
        filled += length + 1
    if filled:
        yield slice(start, len(lengths))
