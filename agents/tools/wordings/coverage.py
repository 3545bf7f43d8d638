"""Works out how much of a wording the rules account for."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from agents.tools.documents.citations import citing_rules
from agents.tools.wordings.provisions import Provision, provisions_of
from agents.tools.wordings.subjects import subject_of
from datamgr.documents.parsing.citing import Text, split_source
from datamgr.documents.parsing.outline import Section
from datamgr.documents.parsing.wordings import Wordings
from engine.errors import InputError
from engine.facts.values import Json
from engine.rulebook import Rulebook

Standing = Literal["cited", "set_aside", "uncited"]


class Accounted(NamedTuple):
    """A provision, and whether the rules account for it."""

    text: Text
    provision: Provision
    standing: Standing
    reason: str | None = None
    """Why it was set aside."""

    @property
    def role(self) -> Literal["cover", "exclusion"]:
        return "exclusion" if self.provision.role in ("exclusion", "waiting_period") else "cover"

    @property
    def section(self) -> Section:
        return self.text.sections[self.provision.position]

    @property
    def caption(self) -> str:
        """The clause's number and heading. One with no heading of its own gives its subject."""
        if self.provision.title:
            return self.section.path[-1]
        return f"{self.section.reference} {subject_of(self.text, self.provision).name}"

    def to_json(self) -> dict[str, Json]:
        section = self.section
        return {
            "document": self.text.name,
            "section": section.reference,
            "source": self.provision.source,
            "path": list(section.path),
            "page": section.page,
            "role": self.role,
            "caption": self.caption,
            "standing": self.standing,
            "reason": self.reason,
        }


class Coverage(NamedTuple):
    """The provisions of one product's wordings."""

    product: str
    clauses: Sequence[Accounted]

    def tally(self, standing: Standing) -> int:
        return sum(clause.standing == standing for clause in self.clauses)

    @property
    def percent(self) -> int:
        """The share that is cited or set aside, rounded down so that 100 means all."""
        return 100 * (len(self.clauses) - self.tally("uncited")) // len(self.clauses)

    def to_json(self) -> dict[str, Json]:
        counts: dict[str, Json] = {one: self.tally(one) for one in ("cited", "set_aside", "uncited")}
        return {"product": self.product, "clauses": len(self.clauses), **counts, "percent": self.percent}


def coverage(wordings: Wordings, rulebook: Rulebook, name: str | None = None) -> list[Coverage]:
    """The coverage of each product's wordings, or of the named document alone."""
    by_product: dict[str, list[Accounted]] = {}
    for document in [name] if name else wordings.names:
        if name or (wordings.is_readable(document) and wordings.kind(document) == "wording"):
            by_product.setdefault(document.partition("/")[0], []).extend(accounted(wordings.text(document), rulebook))
    return [Coverage(product, clauses) for product, clauses in by_product.items() if clauses]


def accounted(text: Text, rulebook: Rulebook) -> list[Accounted]:
    """Says of each provision of a document whether a rule cites it, or an analyst has set it aside.

    To cite a whole part is to cite none of its clauses, or one rule could hide every exclusion. To set a part aside
    is to set all of it aside.
    """
    provisions = provisions_of(text)
    positions = {provision.position for provision in provisions}
    cited: set[int] = set()
    for position in _positions(text, {source for _, rule in citing_rules(rulebook) for source in rule.source}):
        cited |= _cited_through(text, position, provisions, positions)
    reasons = {at: one.reason for one in rulebook.notes.set_aside for at in _positions(text, [one.source])}
    found = []
    for provision in provisions:
        reason = next((reasons[at] for at in text.upward(provision.position) if at in reasons), None)
        if provision.position in cited:
            found.append(Accounted(text, provision, "cited"))
        else:
            found.append(Accounted(text, provision, "set_aside" if reason else "uncited", reason))
    return found


def _cited_through(text: Text, position: int, provisions: Sequence[Provision], positions: set[int]) -> set[int]:
    """The provision that holds a cited section. A clause that sets several waiting periods stands for them all."""
    if (holder := next((at for at in text.upward(position) if at in positions), None)) is not None:
        return {holder}
    section = text.sections[position]
    below = [one for one in provisions if position in text.upward(one.position)]
    is_one_wait = all(one.role == "waiting_period" and one.title for one in below) and bool(section.parent)
    return {one.position for one in below} if len(below) == 1 or is_one_wait else set()


def _positions(text: Text, sources: Iterable[str]) -> Iterator[int]:
    """The sections of this document that the sources name."""
    for source in sources:
        names, reference = split_source(source)
        with suppress(InputError):
            if text.name in names and (position := text.position_of(reference)) is not None:
                yield position
