"""Adds, changes and removes the clauses of a Markdown wording. A clause is a heading and the text up to the next."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from markdown_it import MarkdownIt

from engine.errors import InputError


class WrittenClause(NamedTuple):
    level: int
    heading: str
    words: str
    lines: range


def clauses_of(content: bytes) -> list[WrittenClause]:
    lines = _lines(content)
    tokens = MarkdownIt().parse("\n".join(lines))
    headings = [
        (int(token.tag[1]), tokens[at + 1].content, token.map)
        for at, token in enumerate(tokens)
        if token.type == "heading_open" and token.level == 0 and token.map
    ]
    stops = [*(span[0] for _, _, span in headings[1:]), len(lines)]
    return [
        WrittenClause(level, heading, "\n".join(lines[span[1] : stop]).strip("\n"), range(span[0], stop))
        for (level, heading, span), stop in zip(headings, stops, strict=False)
    ]


def with_clause(content: bytes, number: int, new: tuple[int, str, str] | None, *, is_added: bool = False) -> bytes:
    """The document with one clause replaced by a level, a heading and words, or with None removed.

    A clause that `is_added` goes after the numbered one, and after those that lie deeper than itself.
    """
    clauses, lines = clauses_of(content), _lines(content)
    if not 0 <= number < len(clauses):
        raise InputError("The document has no such clause.")
    span = _after(clauses[number:], new[0]) if is_added and new else clauses[number].lines
    written = [f"{'#' * new[0]} {' '.join(new[1].split())}", new[2].strip()] if new else []
    parts = ["\n".join(lines[: span.start]).rstrip(), *written, "\n".join(lines[span.stop :]).rstrip()]
    text = "\n\n".join(filter(None, parts)) + "\n"
    return re.sub(r"\r?\n", "\r\n" if b"\r\n" in content else "\n", text).encode()


def _after(clauses: Sequence[WrittenClause], level: int) -> range:
    stop = next((one.lines.start for one in clauses[1:] if one.level <= level), clauses[-1].lines.stop)
    return range(stop, stop)


def _lines(content: bytes) -> list[str]:
    return re.split(r"\r\n?|\n", content.decode("utf-8-sig", errors="replace"))
