"""Recognises the number that opens a clause: `D.7.2`, `Section I`, `4.`, `(a)`."""

import re
from dataclasses import dataclass
from typing import Literal

DIVISIONS = (
    "section|part|chapter|article|art|clause|rule|schedule|annexure|annex|appendix|endorsement|"
    "exhibit|addendum|list|step|parte|partie|appendice|anhang|ziffer|anexo|capítulo|"
    "sezione|articolo|capitolo|allegato|abschnitt|teil|artikel|chapitre|annexe|sección|artículo"
)
BULLETS = "•●○◦▪■□➢►✓✔·*–-"

_NAMED = re.compile(
    rf"(?P<word>(?i:{DIVISIONS})\b\.?|§)\s*[-–]?\s*"
    r"(?P<label>(?:[A-Z]{0,3}\d{1,3}[a-z]?|[IVX]{1,5}|[A-Z])(?:\.(?:\d{1,3}|[IVX]{1,4}))*)(?![\w,(]|\.\w)"
    r"(?P<stop>\s*[.:)–—-])?\s*"
)
_ATTACHED = re.compile(r"[^.:;]{3,80}? [–—-] (?=(?i:annex|appendix|schedule))")
_DOTTED = re.compile(
    r"(?P<label>(?:[A-Z]?\d{1,2}|[A-Za-z]|[IVX]{2,4})(?:\.[1-9]\d{0,2}|\.0\d?(?!\d))+(?:\.[a-z](?![a-z]))?)"
    r"[.):]?(?:\s+(?:[–—-]\s+)?|$|(?=[A-Z][A-Za-z]))"
)
_BRACKETED = re.compile(
    r"(?P<label>\d{1,2}(?:\.\d{1,2})*(?:\([a-z]{1,4}\))+|\(\w\)\.\w|\([a-z]\.\d{1,2}\))(?:\.\s*|\s+)(?=[A-Z])"
)
_LISTED = re.compile(
    r"(?P<open>\()?(?P<label>\d{1,3}|[ivxl]{1,7}|[IVXL]{1,7}|[A-Za-z]|(?P<twice>[a-z])(?P=twice))"
    r"(?P<close>\)\.?|\.\)?)(?:\s+|$|(?=[A-Z][a-z])|(?<=\))(?=[A-Za-z]))"
)
_BARE = re.compile(r"(?P<label>[A-Z]?\d{1,3}|[A-Z]|[IVX]{2,4})(?:\s*[:–—-])?\s+(?=\S)")
_ROMAN = {
    tens + units: 10 * ten + unit
    for ten, tens in enumerate(["", "x", "xx", "xxx", "xl", "l", "lx"])
    for unit, units in enumerate(["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"])
}


@dataclass(frozen=True)
class Number:
    """The number that opens a clause. Its kind is named (`Section I`), dotted (`4.3`), listed (`(a)`) or bare (`4`)."""

    kind: Literal["named", "dotted", "listed", "bare"]
    label: str
    """The number without its word or punctuation: the `I` of `Section I`, the `a` of `(a)`."""
    style: str
    """What the numbers of one series share: the word, or the punctuation."""
    end: int
    """Where the words after the number start."""

    @property
    def parts(self) -> tuple[str, ...]:
        parts = tuple(re.findall(r"\d+|[a-z]+", self.label.casefold()))
        return parts[:-1] if len(parts) > 1 and parts[-1] == "0" else parts

    @property
    def places(self) -> dict[str, int]:
        """Its place in each series that it could belong to: `i` is the ninth letter, or Roman one."""
        label, lower = self.label, self.label.lower()
        if label.isdigit():
            return {"1": int(label)}
        places = {}
        if lower in _ROMAN:
            places["i" if label.islower() else "I"] = _ROMAN[lower]
        if label.isalpha() and len(set(label)) == 1:
            places["a" if label.islower() else "A"] = ord(lower[0]) - ord("a") + 1 + 26 * (len(label) - 1)
        return places

    def is_within(self, other: "Number") -> bool:
        """Whether this numbers a subsection of the other, as 4.3 does of 4."""
        return len(other.parts) < len(self.parts) and self.parts[: len(other.parts)] == other.parts


def number_of(text: str, *, prominent: bool = False) -> Number | None:
    """The number that opens `text`. Only a heading or bold type makes a bare `4` a number."""
    # An annex's heading may start with the name of the document that it is attached to.
    attached = _ATTACHED.match(text) if prominent and not number_of(text) else None
    if named := _NAMED.match(text) or (attached and _NAMED.match(text, attached.end())):
        rest = text[named.end() :]
        if prominent or (named["stop"] and rest and not rest[0].islower()):
            return Number("named", named["label"], named["word"].rstrip(".").capitalize(), named.end())
    if dotted := _BRACKETED.match(text) or _DOTTED.match(text):
        return Number("dotted", dotted["label"], "", dotted.end())
    if (listed := _LISTED.match(text)) and (")" in listed["close"] or not listed["open"]):
        number = Number("listed", listed["label"], (listed["open"] or "") + listed["close"][0], listed.end())
        return number if number.places else None
    if prominent and (bare := _BARE.match(text)) and not text[bare.end()].islower():
        return Number("bare", bare["label"], ".", bare.end())
    return None


def opens_paragraph(line: str, before: str) -> bool:
    """Whether a line starts a clause or list item, and is no cross-reference wrapped from the line before."""
    if line[0] in BULLETS and line[1:2] == " ":
        return line[0] not in "–-" or before[0] == line[0] or before[-1] in ".:;," or len(before) < 60
    number = number_of(line)
    if number is None:
        return False
    if re.search(r"(?:[.:;!?]|\band|\bor)$", before):
        return not re.search(rf"\b(?:{DIVISIONS}|no|rs)\.$", before, re.IGNORECASE)
    refers = re.search(rf"\b(?:{DIVISIONS}|see|in|under|of|to|per|and|paragraph)s?$", before, re.IGNORECASE)
    return not refers and (line[number.end :][:1].isupper() or number_of(before) is not None)
