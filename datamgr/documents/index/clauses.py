"""Looks up stored documents and the clauses that rules cite, from SQL alone."""

from collections import OrderedDict
from dataclasses import replace
from threading import Lock

from sqlmodel import Session, col, select

from datamgr.documents.index.scope import Scope
from datamgr.documents.index.store import PassageId, document_named, passages_within, sections_of
from datamgr.documents.index.tables import BlockRow, DocumentRow
from datamgr.documents.parsing.blocks import Block
from datamgr.documents.parsing.citing import Text, split_source
from datamgr.documents.values import Clause
from engine.errors import InputError

_MOST_KEPT = 32
_MOST_PASSAGES_CITED = 12


class Texts:
    """Caches the texts of the last few documents. Each version of a document has its own id, so none goes stale."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, Text] = OrderedDict()
        self._lock = Lock()

    def of(self, session: Session, document: DocumentRow) -> Text:
        with self._lock:
            text = self._kept.pop(document.id, None) or load_text(session, document)
            self._kept[document.id] = text
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)
        return text

    def clause(self, session: Session, source: str) -> Clause | None:
        """Finds the clause that a rule's source cites.

        A rule is for every customer, so it cannot cite one customer's document.
        """
        document, reference = _cited(session, source)
        if document is None:
            return None
        text = self.of(session, document)
        clause = text.clause(reference)
        if clause and document.ocr_pages:
            return replace(
                clause, ocr=any(text.blocks[at].page in document.ocr_pages for at in text.span(reference) or ())
            )
        return clause

    def passages_cited(self, session: Session, source: str, scope: Scope) -> list[PassageId]:
        """Lists the passages in scope of the clause that a source cites. A whole chapter singles out none."""
        document, reference = _cited(session, source)
        if document is None or document.id not in scope.sizes:
            return []
        try:
            span = self.of(session, document).span(reference)
        except InputError:
            return []
        positions = passages_within(session, document.id, span.start, span.stop) if span else []
        passages = [(document.id, at) for at in positions] if len(positions) <= _MOST_PASSAGES_CITED else []
        return list(filter(scope.holds, passages))


def _cited(session: Session, source: str) -> tuple[DocumentRow | None, str]:
    """Finds the public document that a source names, and gives the reference within it."""
    names, reference = split_source(source)
    document = next(filter(None, (document_named(session, name) for name in names)), None)
    return document if document and not document.is_private else None, reference


def load_text(session: Session, document: DocumentRow) -> Text:
    rows = session.exec(select(BlockRow).where(BlockRow.document_id == document.id).order_by(col(BlockRow.position)))
    blocks = [Block(row.text, row.page, continues=row.continues, rows=tuple(map(tuple, row.cells))) for row in rows]
    return Text(document.name, document.title, sections_of(session, document.id), blocks)
