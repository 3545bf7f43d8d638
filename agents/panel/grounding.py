"""Measures how far a message rests on its passages, and finds the figures that rest on nothing."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from agents.chat.language.quantities import quantities
from agents.chat.language.words import content_stems, words_of
from agents.panel.transcript import Passage

SUPPORTED_FROM = 0.6
_NO_FIGURES = re.compile(r"#\d+|^\s*\d{1,2}[.)](?=\s)|(?<=\s)\d\)|\b[Rr]ound \d+", re.MULTILINE)


def support(text: str, passages: Sequence[Passage]) -> tuple[float, list[Passage]]:
    """The share of a text that the passages support, and the passages that do.

    A sentence is supported by a passage that has most of its words. That is overlap, and no proof of agreement.
    """
    held = {passage: content_stems(words_of(passage.text)) for passage in passages}
    total, supported, used = 0, 0, dict[Passage, None]()
    for stems in filter(None, (content_stems(words_of(part)) for part in re.split(r"(?<=[.!?])\s+|\n", text))):
        shared = {passage: len(own & stems) for passage, own in held.items()}
        total += len(stems)
        best = max(shared, key=shared.__getitem__, default=None)
        if best is not None and shared[best] >= SUPPORTED_FROM * len(stems):
            supported += len(stems)
            used[best] = None
    return round(supported / (total or 1), 2), list(used)


def unsourced(text: str, sources: Sequence[str], today: date) -> list[str]:
    """The figures in a text that none of the sources holds. A percentage matches only a percentage."""
    known = {figure for source in sources for figure, _ in _figures(source, today)}
    return list(
        dict.fromkeys(words for figure, words in _figures(_NO_FIGURES.sub(" ", text), today) if figure not in known)
    )


def _figures(text: str, today: date) -> Iterator[tuple[object, str]]:
    for line in text.splitlines():
        for found in quantities(line, today):
            is_figure = not (found.spelt and found.is_bare) and (
                found.amount is not None or re.search(r"\d", found.text)
            )
            if is_figure:
                words = re.sub(r"^[a-z ]+(?=\W?\d)", "", line[found.start : found.end].strip())
                yield (found.day if found.amount is None else abs(found.amount), found.percent), words
