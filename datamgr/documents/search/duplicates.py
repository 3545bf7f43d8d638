"""Leaves out results that repeat a better one, and says how much each of the rest differs."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from datamgr.documents.index.terms import terms_of, words_in
from datamgr.documents.values import Hit

_NEARLY_ALL = 0.85
# One such word makes a different clause of the same sentence.
_DECISIVE = re.compile(
    r"\d.*|no|not|nor|never|t|cannot|without|except|unless|only|before|after|over|under|more|less|(?:in|ex)clu\w+"
    r"|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|hundred|thousand|million|(?:hour|day|week|month|year)s?"
)


@dataclass(frozen=True)
class _Gist:
    product: str | None
    headings: frozenset[str]
    terms: frozenset[str]
    text: str

    def likeness(self, other: "_Gist") -> float:
        either = self.terms | other.terms
        return len(self.terms & other.terms) / len(either) if either else float(self.text == other.text)

    def repeats(self, other: "_Gist") -> bool:
        """Whether this passage says the same as the other.

        The same words mean something else in another product, or under another heading.
        """
        return (
            self.product == other.product
            and (self.headings <= other.headings or other.headings <= self.headings)
            and self.likeness(other) >= _NEARLY_ALL
            and _decisive(self.text) == _decisive(other.text)
        )


def distinct(ranked: Iterable[Hit]) -> Iterator[Hit]:
    """Yields the hits that repeat no better one, each with its diversity filled in."""
    above: list[_Gist] = []
    for hit in ranked:
        gist = _Gist(hit.product, _heading_terms(hit), frozenset(terms_of(hit.text)), hit.text)
        if not any(map(gist.repeats, above)):
            yield replace(hit, diversity=round(1 - max(map(gist.likeness, above), default=0), 4))
            above.append(gist)


def _heading_terms(hit: Hit) -> frozenset[str]:
    """Returns the terms of the two nearest headings that have words, without the numbering that opens them."""
    worded = (terms_of(re.sub(r"^(?:\S*[\d.)]\S*|[A-Z])(?:\s+|$)", "", heading)) for heading in hit.path)
    return frozenset(term for terms in list(filter(None, worded))[-2:] for term in terms)


def _decisive(text: str) -> list[str]:
    return [word for word in words_in(text.casefold()) if _DECISIVE.fullmatch(word)]
