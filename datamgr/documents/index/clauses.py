"""Looks up stored documents and the clauses that rules cite, from SQL alone."""

from collections import OrderedDict
from threading import Lock

from sqlmodel import Session, col, select

from datamgr.documents.index.store import document_named, sections_of
from datamgr.documents.index.tables import BlockRow, DocumentRow
from datamgr.documents.parsing.blocks import Block
from datamgr.documents.parsing.citing import Text, split_source
from datamgr.documents.values import Clause

_MOST_KEPT = 32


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
        names, reference = split_source(source)
        document = next(filter(None, (document_named(session, name) for name in names)), None)
        return self.of(session, document).clause(reference) if document and not document.is_private else None


def load_text(session: Session, document: DocumentRow) -> Text:
    rows = session.exec(select(BlockRow).where(BlockRow.document_id == document.id).order_by(col(BlockRow.position)))
    blocks = [Block(row.text, row.page, continues=row.continues, rows=tuple(map(tuple, row.cells))) for row in rows]
    return Text(document.name, document.title, sections_of(session, document.id), blocks)
