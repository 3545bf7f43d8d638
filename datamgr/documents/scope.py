"""Works out which passages a search may return."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlmodel import Session, select

from datamgr.documents.references import sections_named
from datamgr.documents.store import PassageId, passages_within, sections_of
from datamgr.documents.tables import DocumentRow


@dataclass(frozen=True)
class Scope:
    sizes: Mapping[str, int]
    """The number of passages in each document, by its id."""
    is_whole_library: bool
    positions: Mapping[str, frozenset[int]] | None = None
    """The passages of each document, where a section narrows it."""

    def holds(self, passage: PassageId) -> bool:
        document_id, position = passage
        return document_id in self.sizes and (
            self.positions is None or position in self.positions[document_id]
        )


def scope_of(session: Session, product: str | None, document: str | None, section: str | None) -> Scope:
    query = select(DocumentRow.id, DocumentRow.passages)
    if product:
        query = query.where(DocumentRow.product == product)
    if document:
        query = query.where(DocumentRow.name == document)
    sizes = dict(session.exec(query).all())
    if not section:
        return Scope(sizes, is_whole_library=not product and not document)
    positions = {
        document_id: found for document_id in sizes if (found := _within(session, document_id, section))
    }
    return Scope({key: sizes[key] for key in positions}, is_whole_library=False, positions=positions)


def _within(session: Session, document_id: str, reference: str) -> frozenset[int]:
    sections = sections_of(session, document_id)
    # "D.7" holds "D.7.2" even in a document that has no heading for D.7 itself.
    named = sections_named(reference, sections) or [
        at for at, section in enumerate(sections) if section.number.startswith(f"{reference.rstrip('.')}.")
    ]
    return frozenset(
        position for at in named for position in passages_within(session, document_id, sections[at])
    )
