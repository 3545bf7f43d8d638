"""Counts through Word's automatic numbering, which the text of a paragraph does not hold."""

import re
from collections import defaultdict
from dataclasses import dataclass

from datamgr.documents.parsing.readers.counting import counted
from datamgr.documents.parsing.readers.word.markup import Element, child, children, is_on, value, whole
from datamgr.documents.parsing.readers.word.styles import Styles

_DEPTHS = range(9)
_SERIES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I", "decimalZero": "01"}


@dataclass(frozen=True)
class Mark:
    """The number or bullet before a paragraph, with the indent of its list level."""

    text: str
    indent: Element | None


@dataclass(frozen=True)
class _List:
    scheme: str | None
    """The id of the abstract numbering that the list uses. Lists of one scheme count on from each other."""
    levels: dict[int | None, Element]
    restarts: dict[int | None, int]
    """The levels that start afresh where this list is first used."""


class Lists:
    def __init__(self, numbering: Element | None, styles: Styles) -> None:
        schemes = {value(scheme, ".", "w:abstractNumId"): scheme for scheme in children(numbering, "w:abstractNum")}
        linked = {link: scheme for scheme in schemes.values() if (link := value(scheme, "w:styleLink"))}
        self._lists: dict[str | None, _List] = {}
        for listing in children(numbering, "w:num"):
            scheme = schemes.get(value(listing, "w:abstractNumId"))
            scheme = linked.get(value(scheme, "w:numStyleLink") or "", scheme)
            levels = [*children(scheme, "w:lvl"), *children(listing, "w:lvlOverride/w:lvl")]
            self._lists[value(listing, ".", "w:numId")] = _List(
                scheme=value(scheme, ".", "w:abstractNumId"),
                levels={whole(level, ".", "w:ilvl"): level for level in levels},
                restarts={
                    whole(override, ".", "w:ilvl"): start
                    for override in children(listing, "w:lvlOverride")
                    if (start := whole(override, "w:startOverride")) is not None
                },
            )
        self._styles = styles
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)

    def next_mark(self, paragraph: Element) -> Mark | None:
        """The number or bullet that Word shows. Ask once for each paragraph, in order."""
        list_id = value(self._styles.paragraph_property(paragraph, "w:numPr/w:numId"))
        listing = self._lists.get(list_id) if list_id else None
        if listing is None or (depth := self._depth(paragraph, listing)) not in listing.levels or depth not in _DEPTHS:
            return None
        self._advance(listing, depth)
        level = listing.levels[depth]
        return Mark(self._written(listing, level), child(level, "w:pPr/w:ind"))

    def _depth(self, paragraph: Element, listing: _List) -> int:
        if (own := whole(paragraph, "w:pPr/w:numPr/w:ilvl")) is not None:
            return own
        by_style = {value(level, "w:pStyle"): depth for depth, level in listing.levels.items()}
        for style in self._styles.of(paragraph):
            if (depth := by_style.get(value(style, ".", "w:styleId"))) is not None:
                return depth
        return whole(self._styles.paragraph_property(paragraph, "w:numPr/w:ilvl")) or 0

    def _advance(self, listing: _List, depth: int) -> None:
        counts = self._counts[listing.scheme]
        for above in range(depth):
            counts.setdefault(above, _start(listing, above))
        following = counts[depth] + 1 if depth in counts else _start(listing, depth)
        counts[depth] = listing.restarts.pop(depth, following)
        for below in _DEPTHS[depth + 1 :]:
            restarts_after = whole(listing.levels.get(below), "w:lvlRestart")
            if restarts_after is None or depth < restarts_after:
                counts.pop(below, None)

    def _written(self, listing: _List, level: Element) -> str:
        def number(placeholder: re.Match[str]) -> str:
            depth = int(placeholder[1]) - 1
            form = value(listing.levels.get(depth), ".//w:numFmt") or ""
            count = self._counts[listing.scheme].get(depth, _start(listing, depth))
            is_legal = is_on(child(level, "w:isLgl")) and form != "decimalZero"
            return "" if form == "none" else counted(count, "1" if is_legal else _SERIES.get(form, "1"))

        if value(level, "w:numFmt") == "bullet":
            return "•"
        return re.sub(r"%([1-9])", number, value(level, "w:lvlText") or "").strip()


def _start(listing: _List, depth: int) -> int:
    return whole(listing.levels.get(depth), "w:start") or 0
