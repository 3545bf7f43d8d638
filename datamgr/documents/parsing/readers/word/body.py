"""Walks a Word file's paragraphs and tables in order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from docx.document import Document

from datamgr.documents.parsing.blocks import Block, ParsedDocument
from datamgr.documents.parsing.numbering import number_of
from datamgr.documents.parsing.readers.cells import MOST_COLUMNS, Cell, check_size, table_blocks
from datamgr.documents.parsing.readers.spans import Span, paragraph_blocks, reads_as_heading, words_of
from datamgr.documents.parsing.readers.titles import titled
from datamgr.documents.parsing.readers.word.drawings import has_pictured_table
from datamgr.documents.parsing.readers.word.lists import Lists, Mark
from datamgr.documents.parsing.readers.word.markup import Element, child, children, name_of, value, whole
from datamgr.documents.parsing.readers.word.package import related
from datamgr.documents.parsing.readers.word.runs import shown, spans_of, visible_runs
from datamgr.documents.parsing.readers.word.styles import Styles

_TWIPS_IN_CHARACTER = 110
_USUAL_HALF_POINTS = 20


class Body:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._styles = Styles(related(document, "styles"))
        self._lists = Lists(related(document, "numbering"), self._styles)
        self._notes = {
            (f"{kind}Reference", value(note, ".", "w:id")): note
            for kind in ("footnote", "endnote")
            for note in children(related(document, f"{kind}s"), f"w:{kind}")
        }
        self._title: list[str] = []
        self._heading = ""
        self._pictured: list[str] = []

    def read(self) -> ParsedDocument:
        blocks = tuple(self._blocks(self._document.element.body))
        if self._title:
            parsed = ParsedDocument(" ".join(self._title), blocks)
        elif blocks and blocks[0].heading and not number_of(blocks[0].text, prominent=True):
            parsed = titled(blocks) if blocks[0].level else _titled_by_first_line(blocks)
        else:
            parsed = ParsedDocument(None, blocks)
        return replace(parsed, pictures_under=tuple(dict.fromkeys(self._pictured)))

    def _blocks(self, parent: Element) -> Iterator[Block]:
        for element in shown(parent, "p", "tbl", "sdt"):
            if name_of(element) == "p":
                yield from self._paragraph(element)
            elif name_of(element) == "tbl":
                yield from table_blocks(self._rows(element))
            elif value(element, "w:sdtPr/w:docPartObj/w:docPartGallery") != "Table of Contents":
                yield from self._blocks(element)

    def _paragraph(self, paragraph: Element) -> Iterator[Block]:
        runs, style = visible_runs(paragraph, self._styles), self._styles.name(paragraph)
        if style.startswith("toc ") or (child(paragraph, "w:pPr/w:rPr/w:del") is not None and not runs):
            return
        blocks = self._words(paragraph, runs, self._lists.next_mark(paragraph))
        if [block.text.casefold() for block in blocks] == ["table of contents"]:
            return
        if style == "title" and not self._heading:
            self._title += (block.text for block in blocks)
        else:
            self._heading = next((block.text for block in blocks if block.heading), self._heading)
            yield from blocks
        for run in runs:
            if has_pictured_table(run, self._document):
                self._pictured.append(self._heading)
            for aside in shown(run, "txbxContent", "footnoteReference", "endnoteReference"):
                yield from self._blocks(self._notes.pop((name_of(aside), value(aside, ".", "w:id")), aside))

    def _words(self, paragraph: Element, runs: Sequence[Element], mark: Mark | None) -> list[Block]:
        styles, inherited = self._styles, self._styles.of(paragraph)
        spans = [span for run in runs for span in spans_of(run, bold=styles.is_set(run, inherited, "w:b"))]
        if not words_of(spans) and not (mark and mark.text.strip("•")):
            return []
        level = styles.level(paragraph)
        is_heading = level is not None and reads_as_heading(words_of(spans) or "?")
        if mark and mark.text:
            # Without its stop, a plain paragraph's "4" would read as a figure.
            stop = "." if mark.text.isalnum() and not is_heading else ""
            spans.insert(0, Span(f"{mark.text}{stop} "))
        longest = max(runs, key=lambda run: len(words_of(spans_of(run, bold=False))), default=paragraph)
        size = (whole(styles.run_property(longest, inherited, "w:sz")) or _USUAL_HALF_POINTS) / 2
        if is_heading:
            return [Block(words_of(spans), heading=True, level=level, size=size)]
        return paragraph_blocks(spans, self._indent(paragraph, mark), size)

    def _indent(self, paragraph: Element, mark: Mark | None) -> float:
        """Where the first line starts, so that a list's text is set in from its numbers."""
        own, styled = child(paragraph, "w:pPr/w:ind"), self._styles.paragraph_property(paragraph, "w:ind")

        def twips(*names: str) -> int:
            found = (whole(one, ".", name) for one in (own, mark.indent if mark else None, styled) for name in names)
            return next((length for length in found if length is not None), 0)

        return (twips("w:left", "w:start") - twips("w:hanging")) / _TWIPS_IN_CHARACTER

    def _rows(self, table: Element) -> list[list[Cell]]:
        rows: list[list[Cell]] = []
        for row in shown(table, "tr"):
            if child(row, "w:trPr/w:del") is not None:
                continue
            cells = [Cell()] * min(whole(row, "w:trPr/w:gridBefore") or 0, MOST_COLUMNS)
            for element in shown(row, "tc"):
                if _continues_merge(element, "w:vMerge") and rows and len(cells) < len(rows[-1]):
                    cell = rows[-1][len(cells)]
                elif _continues_merge(element, "w:hMerge") and cells:
                    cell = cells[-1]
                else:
                    cell = Cell(tuple(self._blocks(element)))
                cells += [cell] * min(max(whole(element, "w:tcPr/w:gridSpan") or 1, 1), MOST_COLUMNS)
                check_size(len(rows) + 1, len(cells))
            rows.append(cells)
        return rows


def _continues_merge(cell: Element, merge: str) -> bool:
    found = child(cell, f"w:tcPr/{merge}")
    return found is not None and value(found) != "restart"


def _titled_by_first_line(blocks: Sequence[Block]) -> ParsedDocument:
    """Makes a document whose title is its first line.

    If that line's type is larger than any other, it stops being a heading, or it would hold the whole document.
    """
    first, *rest = blocks
    is_title = rest and all(block.size < first.size for block in rest)
    return ParsedDocument(first.text, (replace(first, heading=False, lead=""), *rest) if is_title else tuple(blocks))
