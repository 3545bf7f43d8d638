"""Finds the clauses of a wording that give cover, exclude it, delay it or limit it.

Each is found at the level that a claims handler would cite: one exclusion with its details, and not a whole part.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from agents.tools.wordings import cues
from datamgr.documents.parsing.blocks import joined
from datamgr.documents.parsing.citing import Text

Role = Literal["cover", "exclusion", "waiting_period", "limit", "deduction"]
_OPENING, _LONGEST_TAIL, _FEWEST_IN_A_LIST = 400, 6, 3
_A_PERIOD = re.compile(r"(?:\d|\b[a-z]+)[ -](?:days?|months?|years?)\b", re.IGNORECASE)
_POINTS_BELOW = re.compile(r"\bfollow|\bbelow\b|\bthese\b", re.IGNORECASE)


class Provision(NamedTuple):
    role: Role
    source: str
    """What a rule cites to name it."""
    position: int
    """The place of its section among the document's sections."""
    title: str
    """Its own heading, which is empty if it has none that names a subject."""
    words: str
    within: "Provision | None" = None
    """The cover to which it applies. None if it applies to every claim."""
    lead_in: str = ""
    """The words above it that its own go on from, as in "storm damage to"."""


@lru_cache(maxsize=64)
def provisions_of(text: Text) -> Sequence[Provision]:
    """A document's provisions, in reading order."""
    nodes = [_Node(text, position) for position in range(len(text.sections))]
    for node in nodes[1:]:
        nodes[node.section.parent or 0].children.append(node)
    return [found for child in nodes[0].children for found in _anywhere(child)] if nodes else []


class _Node:
    """A section, with the sections below it."""

    def __init__(self, text: Text, position: int) -> None:
        self.text, self.position, self.section = text, position, text.sections[position]
        self.title = cues.without_codes(self.section.title)
        self.children: list[_Node] = []

    @cached_property
    def words(self) -> str:
        return self.text.words_of(self.section, self.section.stop)

    @cached_property
    def lead(self) -> str:
        """Its own words, before the first section below it."""
        return self.text.words_of(self.section, self.children[0].section.start) if self.children else self.words

    @property
    def has_a_subject(self) -> bool:
        return not cues.is_generic(self.title)

    @property
    def heads_exclusions(self) -> bool:
        """Whether its heading is for several exclusions, as "What is not covered" and "Baggage exclusions" are."""
        return bool(self.title) and (not self.has_a_subject or bool(cues.HEADS_EXCLUSIONS.search(self.title)))

    @property
    def clauses(self) -> list["_Node"]:
        """The sections below it that are clauses in their own right, and not entries of a list."""
        return [child for child in self.children if not child.section.item]

    @property
    def opens_by_excluding(self) -> bool:
        opening = "".join(cues.sentences(self.lead)[:1])
        excludes, covers = cues.EXCLUDES.search(opening), cues.COVERS.search(opening)
        return excludes is not None and not (covers and covers.start() < excludes.start())

    @property
    def says_that_it_covers(self) -> bool:
        """Whether its own words give cover, or those under a heading such as "What is covered" do."""
        parts = [self, *(child for child in self.children[:1] if child.title and not child.has_a_subject)]
        return any(cues.COVERS.search(part.lead) for part in parts)

    def below(self) -> Iterator["_Node"]:
        for child in self.children:
            yield child
            yield from child.below()

    def provision(self, role: Role, within: Provision | None = None, lead_in: str = "") -> Provision:
        title = self.title if self.has_a_subject else ""
        return Provision(role, self.text.source_of(self.position), self.position, title, self.words, within, lead_in)


def _anywhere(node: _Node, *, is_among_conditions: bool = False) -> Iterator[Provision]:
    """The provisions of a section that no heading above it has given a role."""
    title = node.title
    if cues.NEVER_A_PROVISION.search("".join(node.section.path[-1:])):
        return
    is_plain = not (is_among_conditions and node.has_a_subject) or bool(re.match(r"(?i)exclusions? ", title))
    if cues.TABLE_HEADING.search(title):
        yield node.provision("limit")._replace(title=title)
    elif cues.DEDUCTION_HEADING.search(title):
        yield from (one.provision("deduction") for one in node.clauses or [node])
    elif is_plain and (cues.EXCLUSION_HEADING.search(title) or cues.WAIT_HEADING.search(title)):
        yield from _excluded(node, None)
    elif is_plain and cues.COVER_HEADING.search(title) and not (is_among_conditions and not node.children):
        yield from _covered(node, None)
    elif is_among_conditions or cues.OTHER_HEADING.search(title):
        yield from (found for child in node.clauses for found in _anywhere(child, is_among_conditions=True))
    elif node.clauses:
        yield from (found for child in node.clauses for found in _anywhere(child))
    elif cues.WAITS.search(node.lead[:_OPENING]) or node.opens_by_excluding:
        yield from _excluded(node, None)
    elif cues.LIMIT_HEADING.search(title) or cues.COVERS.search(node.lead[:_OPENING]):
        yield from _covered(node, None)


def _covered(node: _Node, within: Provision | None) -> Iterator[Provision]:
    """The provisions of a section in a part that gives cover. `within` is the cover that it belongs to, if any."""
    title = node.title
    if cues.NEVER_A_PROVISION.search(title) or (cues.OTHER_HEADING.search(title) and not _names_a_cover(node)):
        return
    if cues.EXCLUSION_HEADING.search(title) or cues.WAIT_HEADING.search(title) or _excludes_in_words(node, within):
        yield from _excluded(node, within)
        return
    if cues.DEDUCTION_HEADING.search(title):
        yield from _anywhere(node)
        return
    role = _role_in_cover(node, within)
    if within and node.has_a_subject and not role and not cues.LIMIT_HEADING.search(title):
        return  # It only defines a word of the cover, such as one of its illnesses.
    if role:
        found = node.provision(role, within)
        yield found
        within = found if role == "cover" else within
        if role != "cover" and not any(cues.AN_AMOUNT.search(child.lead) for child in node.children):
            return
    yield from (found for child in node.children for found in _covered(child, within))


def _names_a_cover(node: _Node) -> bool:
    """Whether a heading with a word such as "procedure" or "claim" heads a cover all the same."""
    return bool(node.section.number) and not node.section.item and bool(cues.COVERS.search(node.words[:_OPENING]))


def _excludes_in_words(node: _Node, within: Provision | None) -> bool:
    """Whether a section among the covers is an exclusion. A named peril that only narrows itself is still a cover."""
    narrows_itself = node.has_a_subject and re.match(r"\s*this\b", node.lead, re.IGNORECASE)
    is_about_another_clause = within and re.search(r"(?:limit|paragraph|exclusion)[^.]*not apply", node.lead, re.I)
    return node.opens_by_excluding and not narrows_itself and not is_about_another_clause


def _role_in_cover(node: _Node, within: Provision | None) -> Role | None:
    """What a section among the covers is in itself. None for one that only holds others, or is a mere detail."""
    has_an_amount = bool(cues.AN_AMOUNT.search(node.lead))
    if cues.LIMIT_HEADING.search(node.title):
        holds_limits = not has_an_amount and any(cues.AN_AMOUNT.search(child.lead) for child in node.children)
        return None if holds_limits or not (node.has_a_subject or has_an_amount) else "limit"
    if node.section.item and within:
        is_capped = cues.CAPS.search(node.lead) or cues.AN_AMOUNT.match(node.lead.lstrip())
        return "limit" if has_an_amount and is_capped else None
    is_named = node.has_a_subject and bool(node.section.number or not within)
    if within:
        return "cover" if is_named and (node.says_that_it_covers or cues.CAPS.search(node.lead)) else None
    named_below = [child for child in node.clauses if child.has_a_subject and child.section.number]
    if named_below and not (is_named and node.says_that_it_covers and len(named_below) <= _FEWEST_IN_A_LIST):
        return None
    if node.section.item and cues.AN_AMOUNT.match(node.lead.lstrip()):
        return "limit"
    return "cover" if is_named or not node.children or cues.COVERS.search(node.lead) else None


def _excluded(node: _Node, within: Provision | None, lead_in: str = "", *, waits: bool = False) -> Iterator[Provision]:
    """The provisions of a section that excludes. `waits` says that it is under a heading of waiting periods."""
    if cues.NEVER_A_PROVISION.search(node.title) or re.match(r"notes?\b", node.title, re.IGNORECASE):
        return
    waits = waits or bool(cues.WAIT_HEADING.search(node.title))
    if (tail := _lead_into_a_list(node)) is not None:
        for child in node.children:
            yield from _excluded(child, within, f"{lead_in} {tail}".strip(), waits=waits)
    elif waits or cues.WAITS.search(node.words[:_OPENING]):
        periods = [one for one in node.below() if _heads_a_period(one)]
        yield from (one.provision("waiting_period", within) for one in periods or [node])
    elif node.heads_exclusions and len(entries := _unnumbered_entries(node)) >= _FEWEST_IN_A_LIST:
        yield from (node.provision("exclusion", within)._replace(title="", words=words) for words in entries)
    elif (node.words.strip() or node.has_a_subject) and not _only_points_elsewhere(node):
        yield node.provision("exclusion", within, lead_in)


def _lead_into_a_list(node: _Node) -> str | None:
    """The words that a list of separate exclusions goes on from. None if the section is one exclusion."""
    if not node.children:
        return None
    lead = " ".join(node.lead.split())
    if node.heads_exclusions or (
        not lead and len([one for one in node.clauses if one.section.number]) >= _FEWEST_IN_A_LIST
    ):
        return ""
    if not node.title and cues.is_generic(lead):
        return ""
    cue = cues.EXCLUDES.search(lead)
    if not cue or len(node.children) < 2 or re.search(r"(?i)exclusion (?:does|shall) not apply", lead):
        return None
    tail = lead[cue.end() :].strip(" :;,-–")
    if _POINTS_BELOW.search(lead) or cues.is_generic(tail):
        return ""
    return tail if len(tail.split()) <= _LONGEST_TAIL else None


def _only_points_elsewhere(node: _Node) -> bool:
    """Whether a section only refers to the exclusions of another, or makes an exception to one."""
    refers = re.match(r"(?i)\W*excluded (?:under|in|by) (?:section|clause|part)", node.words)
    return bool(refers or re.match(r"(?i)exceptions? to\b", node.title))


def _heads_a_period(node: _Node) -> bool:
    """Whether a section names one of several periods, as "Two years waiting period" does above its list."""
    heading = node.title or (node.lead if len(node.lead) < 80 else "")
    return bool(node.children and cues.WAIT_HEADING.search(heading) and _A_PERIOD.search(heading))


def _unnumbered_entries(node: _Node) -> list[str]:
    """The paragraphs or bullets under a heading of exclusions, without the one that leads into them."""
    blocks = node.text.blocks[node.section.start + 1 : node.section.stop]
    paragraphs = joined((block.text, block.continues) for block in blocks).splitlines()
    pieces = [one for paragraph in paragraphs for one in re.split(r"\s[•·▪]\s|(?<=[;:]) [-–] ", paragraph)]
    if len(pieces) < _FEWEST_IN_A_LIST:  # The list may run on in one sentence, as in "We do not cover: war; riots; …".
        pieces = [
            one
            for piece in pieces
            for one in (re.split(r"(?<=:) |; (?:and |or )?", piece) if ": " in piece else [piece])
        ]
    entries = (one.strip(" •·▪-–*\t") for one in pieces)
    return [entry for entry in entries if entry and not entry.endswith(":")]
