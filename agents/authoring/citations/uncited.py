"""Lists the cover and exclusion clauses that no rule cites: the analyst's to-do list for a new product."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from agents.tools.documents.citations import citing_rules
from datamgr.documents.parsing.citing import Text, split_source
from datamgr.documents.parsing.outline import Section
from datamgr.documents.parsing.wordings import Wordings
from engine.errors import InputError
from engine.rulebook import Rulebook

Role = Literal["cover", "exclusion"]

_OTHER_PARTS = re.compile(
    r"definition|glossary|contents|annex|appendix|\bconditions\b|procedure|grievance|ombudsman|\bclaims?\b|renew", re.I
)
_IN_HEADING: dict[Role, re.Pattern[str]] = {
    "exclusion": re.compile(
        r"exclu|\bnot (?:covered|insured|payable)|\bnot (?:cover|insure|pay)\b|waiting period", re.I
    ),
    "cover": re.compile(r"\bcover(?:s|ed|ages?)?\b|\bbenefits?\b|\bperils?\b|\bwe (?:insure|pay)\b|\blimits?\b", re.I),
}
_IN_WORDS: dict[Role, re.Pattern[str]] = {
    "exclusion": re.compile(
        r"\b(?:is|are|be) (?:excluded|not covered|not insured)|\bnot (?:cover|insure|pay|be liable)\b", re.I
    ),
    "cover": re.compile(
        r"\b(?:we|company|insurer) (?:will |shall )?(?:cover|insure|pay|indemnif|reimburse)"
        r"|\b(?:is|are) (?:covered|insured)",
        re.I,
    ),
}


class Uncited(NamedTuple):
    document: str
    section: str
    path: tuple[str, ...]
    page: int | None
    role: Role


def uncited(wordings: Wordings, rulebook: Rulebook, name: str | None = None) -> Iterator[Uncited]:
    """Yields the cover and exclusion clauses that no rule cites, in the named document or else in every wording."""
    sources = {source for _, rule in citing_rules(rulebook) for source in rule.source}
    for document in [name] if name else wordings.files:
        text = wordings.text(document)
        if not name and wordings.kind(document) != "wording":
            continue
        cited: set[int] = set()
        for source in sources:
            with suppress(InputError):
                if wordings.named_in(source) == document:
                    cited.update(text.span(split_source(source)[1]) or ())
        parents = {section.parent for section in text.sections if not section.item}
        for position, section in enumerate(text.sections):
            is_clause = position and not section.item and position not in parents
            if is_clause and cited.isdisjoint(range(section.start, section.stop)) and (role := _role(text, section)):
                yield Uncited(document, section.reference, section.path, section.page, role)


def _role(text: Text, section: Section) -> Role | None:
    """Whether a section gives cover or excludes it, or None if it does neither.

    The headings above it decide, or else its own heading or first words.
    """
    *above, own = section.path
    for heading in reversed(above):
        if role := next((role for role, words in _IN_HEADING.items() if words.search(heading)), None):
            return "exclusion" if _IN_HEADING["exclusion"].search(own) else role
        if _OTHER_PARTS.search(heading):
            return None
    opening = " ".join(block.text for block in text.blocks[section.start : section.stop])[:400]
    by_heading = (role for role, words in _IN_HEADING.items() if words.search(own) and not above)
    return next(by_heading, None) or next((role for role, words in _IN_WORDS.items() if words.search(opening)), None)
