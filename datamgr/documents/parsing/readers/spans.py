"""Makes blocks of the styled text that Word and HTML hold, where bold type may be all that marks a heading."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from datamgr.documents.parsing.blocks import Block
from datamgr.documents.parsing.numbering import BULLETS, number_of, opens_paragraph
from datamgr.documents.parsing.readers.text import is_heading

_UNSEEN = re.compile("[\xad\u200b\ufeff]")
_LONGEST_HEADING = 150


@dataclass(frozen=True)
class Span:
    """A run of text that is all bold or all plain."""

    text: str
    bold: bool = False


BREAK = Span("\n")


def words_of(spans: Iterable[Span]) -> str:
    return " ".join(_UNSEEN.sub("", "".join(span.text for span in spans)).split())


def paragraph_blocks(spans: Sequence[Span], indent: float = 0, size: float = 0) -> list[Block]:
    """Turns a paragraph's spans into blocks. A line break ends a block only after a heading or before a number."""
    blocks: list[Block] = []
    for line in _lines(spans):
        if not (text := words_of(line)):
            continue
        last = blocks[-1] if blocks else None
        if last and carries_on(last, text):
            blocks[-1] = replace(last, text=f"{last.text} {text}", heading=False)
        else:
            lead = _lead(line, text)
            blocks.append(Block(text, heading=_is_heading(text, lead), size=size, lead=lead, indent=indent))
    return blocks


def carries_on(last: Block, line: str) -> bool:
    """Whether the line after a line break continues the last block."""
    return not (last.heading and not line[0].islower()) and not opens_paragraph(line, last.text)


def reads_as_heading(text: str) -> bool:
    """Whether text that is styled as a heading is short enough to be one, and no sentence.

    Templates for contracts give a heading's style to whole clauses, for the sake of its numbering.
    """
    is_sentence = text[-1] in ".,;" and len(text.split()) > 7
    return len(text) <= _LONGEST_HEADING and not is_sentence and text[0] not in BULLETS


def _lines(spans: Sequence[Span]) -> Iterator[list[Span]]:
    line: list[Span] = []
    for span in spans:
        if span is BREAK:
            yield line
            line = []
        else:
            line.append(span)
    yield line


def _lead(line: Sequence[Span], text: str) -> str:
    """The bold words at the start of a line, with any plain number before them."""
    number = number_of(text)
    skipped = next((at for at in range(len(line)) if len(words_of(line[: at + 1])) > (number.end if number else 0)), 0)
    bold = list(takewhile(lambda span: span.bold or not span.text.strip(), line[skipped:]))
    return words_of(line[: skipped + len(bold)]) if words_of(bold) else ""


def _is_heading(text: str, lead: str) -> bool:
    if lead.rstrip(" :") == text.rstrip(" :"):
        return reads_as_heading(text)
    number = number_of(text, prominent=True)
    return number is not None and is_heading(text) and (number.kind == "named" or text[number.end :].isupper())
