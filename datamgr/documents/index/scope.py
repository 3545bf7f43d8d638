"""Works out which passages a search may return."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from sqlmodel import Session, and_, col, func, or_, select

from datamgr.documents.index.store import PassageId, passages_within, sections_of
from datamgr.documents.index.tables import DocumentRow, SectionRow
from datamgr.documents.parsing.references import sections_named
from datamgr.documents.values import KINDS, Among

Span = tuple[str, int, int]
"""A document's id, and the start and stop of some of its blocks."""


@dataclass(frozen=True)
class Scope:
    """The passages that a search may return."""

    sizes: Mapping[str, int]
    """The number of passages in each document, by its id."""
    library_size: int
    positions: Mapping[str, frozenset[int]] | None = None
    """The positions of the allowed passages in each document. It is None unless the search is within a section."""

    @property
    def size(self) -> int:
        return sum(self.sizes.values() if self.positions is None else map(len, self.positions.values()))

    def passages(self) -> list[PassageId]:
        if self.positions is None:
            return [(key, at) for key, size in self.sizes.items() for at in range(size)]
        return [(key, at) for key, among in self.positions.items() for at in among]

    def holds(self, passage: PassageId) -> bool:
        document_id, position = passage
        return document_id in self.sizes and (self.positions is None or position in self.positions[document_id])


def scope_of(session: Session, among: Among, section: str | None) -> Scope:
    public = and_(col(DocumentRow.customer_id).is_(None), col(DocumentRow.kind) != "certificate")
    query = select(DocumentRow.id, DocumentRow.passages).where(col(DocumentRow.kind).not_in(among.not_kinds))
    query = query.where(or_(public, DocumentRow.customer_id == among.customer_id) if among.customer_id else public)
    for column, wanted in ((DocumentRow.product, among.product), (DocumentRow.name, among.document)):
        if wanted:
            query = query.where(column == wanted)
    if among.not_products:
        product = col(DocumentRow.product)
        query = query.where(or_(product.is_(None), product.not_in(among.not_products), ~public))
    sizes = dict(session.exec(query.where(col(DocumentRow.kind).in_(among.kinds or KINDS))).all())
    library_size = session.exec(select(func.sum(DocumentRow.passages))).one() or 0
    if not section:
        return Scope(sizes, library_size)
    spans = _spans_called(session, sizes, section) or _spans_resolved(session, sizes, section)
    positions: dict[str, frozenset[int]] = defaultdict(frozenset)
    for document_id, start, stop in spans:
        positions[document_id] |= frozenset(passages_within(session, document_id, start, stop))
    return Scope({key: sizes[key] for key in positions}, library_size, dict(positions))


def _spans_called(session: Session, documents: Collection[str], reference: str) -> Sequence[Span]:
    """The sections with just this number or title, found without loading every outline."""
    query = select(SectionRow.document_id, SectionRow.start, SectionRow.stop).where(
        col(SectionRow.document_id).in_(documents),
        or_(SectionRow.reference == reference, func.lower(SectionRow.title) == reference.lower()),
    )
    return session.exec(query).all()


def _spans_resolved(session: Session, documents: Collection[str], reference: str) -> Iterator[Span]:
    for document_id in documents:
        sections = sections_of(session, document_id)
        # "D.7" holds "D.7.2" even in a document that has no heading for D.7 itself.
        named = [sections[at] for at in sections_named(reference, sections)] or [
            section for section in sections if section.number.startswith(f"{reference.rstrip('.')}.")
        ]
        yield from ((document_id, section.start, section.stop) for section in named)
