"""Takes the text that a paragraph shows, with tracked changes accepted."""

from collections.abc import Iterator

from datamgr.documents.parsing.readers.spans import BREAK, Span
from datamgr.documents.parsing.readers.word.markup import Element, name_of
from datamgr.documents.parsing.readers.word.styles import Styles

_UNSHOWN = ("del", "moveFrom", "Fallback", "pPr", "sdtPr")
_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-", "sym": " "}


def shown(parent: Element, *names: str) -> Iterator[Element]:
    """The outermost elements with these names, through links, insertions and content controls."""
    for element in parent:
        if name_of(element) in names:
            yield element
        elif name_of(element) not in _UNSHOWN:
            yield from shown(element, *names)


def visible_runs(paragraph: Element, styles: Styles) -> list[Element]:
    inherited = styles.of(paragraph)
    return [run for run in shown(paragraph, "r") if not styles.is_set(run, inherited, "w:vanish")]


def spans_of(run: Element, *, bold: bool) -> Iterator[Span]:
    for part in run:
        name = name_of(part)
        if name in ("br", "cr"):
            yield BREAK
        elif name == "t" or name in _CHARACTERS:
            yield Span(_CHARACTERS.get(name, part.text or ""), bold)
