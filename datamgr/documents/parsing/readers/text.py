"""Reads plain text, where only blank lines, capitals and numbers show the structure."""

import re
from collections.abc import Iterator

from datamgr.documents.parsing.blocks import Block, ParsedDocument
from datamgr.documents.parsing.numbering import BULLETS, number_of, opens_paragraph
from engine.errors import InputError

_RULE = re.compile(r"\s*([=_*-])\1{2,}\s*")


def decoded(content: bytes) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line} is not UTF-8 text. Save the file as UTF-8.") from error
    if "\0" in text:
        raise InputError("it is not UTF-8 text. Save the file as UTF-8.")
    return text


def read_text(content: bytes) -> ParsedDocument:
    lines = decoded(content).expandtabs(4).splitlines()
    blocks = [block for stanza in re.split(r"\n\s*\n", "\n".join(lines)) for block in _blocks(stanza)]
    if len(blocks) > 1 and blocks[0].heading and not number_of(blocks[0].text, prominent=True):
        has_words = not blocks[1].heading and not number_of(blocks[1].text)
        return ParsedDocument(blocks[0].text, tuple(blocks if has_words else blocks[1:]))
    return ParsedDocument(None, tuple(blocks))


def is_heading(line: str) -> bool:
    """Whether a line that stands alone reads as a heading."""
    number = number_of(line, prominent=True)
    words = line[number.end :] if number else line
    if not words:
        return number is not None and number.kind == "named"
    if line[0] in BULLETS or line[-1] in ".,;:" or len(words.split()) > 9 or not words[0].isupper():
        return False
    return words.isupper() or not (number and number.kind == "listed" and number.label.islower())


def _blocks(stanza: str) -> Iterator[Block]:
    raw = [line for line in stanza.split("\n") if line.strip()]
    paragraphs: list[tuple[int, list[str]]] = []
    closed = True
    for at, line in enumerate(raw):
        words = " ".join(line.split())
        if _RULE.fullmatch(line):
            closed = True
            continue
        if closed or opens_paragraph(words, paragraphs[-1][1][-1]):
            paragraphs.append((len(line) - len(line.lstrip()), [words]))
            following = raw[at + 1].strip() if at + 1 < len(raw) else ""
            closed = is_heading(words) and len(words) < 50 and not following[:1].islower()
        else:
            paragraphs[-1][1].append(words)
    for at, (indent, lines) in enumerate(paragraphs):
        # In a run of short lines, as in a list or an address, none heads the next.
        in_run = any(is_heading(" ".join(other)) for _, other in paragraphs[max(at - 1, 0) : at])
        heading = len(lines) == 1 and is_heading(lines[0]) and (not in_run or lines[0].isupper())
        yield Block(" ".join(lines), heading=heading, indent=indent)
