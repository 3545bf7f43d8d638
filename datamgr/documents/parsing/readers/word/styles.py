"""Finds a property of a paragraph or a run: its own, or the one that it inherits from its style."""

import re
from collections.abc import Iterator

from datamgr.documents.parsing.readers.word.markup import Element, child, children, is_on, value, whole

_BODY_LEVEL = 9


class Styles:
    def __init__(self, styles: Element | None) -> None:
        every = children(styles, "w:style")
        self._by_id = {value(style, ".", "w:styleId"): style for style in every}
        defaults = (style for style in every if value(style, ".", "w:default") in ("1", "true"))
        self._default = next((style for style in defaults if value(style, ".", "w:type") == "paragraph"), None)
        self._base = child(styles, "w:docDefaults/w:rPrDefault")

    def of(self, paragraph: Element) -> list[Element]:
        """Returns a paragraph's style, then the one that this is based on, and so on."""
        named = value(paragraph, "w:pPr/w:pStyle")
        return list(self._lineage(named if named in self._by_id else value(self._default, ".", "w:styleId")))

    def name(self, paragraph: Element) -> str:
        """Returns the name of a paragraph's style, in lower case.

        Word stores a built-in style's name in English, whatever language it shows.
        """
        return next((value(style, "w:name") or "" for style in self.of(paragraph)), "").casefold()

    def level(self, paragraph: Element) -> int | None:
        """Returns a paragraph's heading level, from 1, or None for body text."""
        for holder in (paragraph, *self.of(paragraph)):
            if (depth := whole(holder, "w:pPr/w:outlineLvl")) is not None:
                return depth + 1 if 0 <= depth < _BODY_LEVEL else None
            if named := re.fullmatch(r"heading ([1-9])", value(holder, "w:name") or "", re.IGNORECASE):
                return int(named[1])
        return None

    def paragraph_property(self, paragraph: Element, path: str) -> Element | None:
        return _first([paragraph, *self.of(paragraph)], f"w:pPr/{path}")

    def run_property(self, run: Element, inherited: list[Element], path: str) -> Element | None:
        own = self._lineage(value(run, "w:rPr/w:rStyle"))
        return _first([run, *own, *inherited, self._base], f"w:rPr/{path}")

    def is_set(self, run: Element, inherited: list[Element], switch: str) -> bool:
        return is_on(self.run_property(run, inherited, switch))

    def _lineage(self, style_id: str | None) -> Iterator[Element]:
        seen = set()
        while style_id and style_id in self._by_id and style_id not in seen:
            seen.add(style_id)
            yield self._by_id[style_id]
            style_id = value(self._by_id[style_id], "w:basedOn")


def _first(holders: list[Element | None], path: str) -> Element | None:
    return next((found for holder in holders if (found := child(holder, path)) is not None), None)
