"""Brings Chroma level with SQL. Work that was cut short is taken up again the next time."""

from collections.abc import Sequence

from sqlalchemy import Engine, delete
from sqlmodel import Session, col, select

from datamgr.documents.embedder import Embedder
from datamgr.documents.store import passages_of_document
from datamgr.documents.tables import DocumentRow, EmbeddingRow
from datamgr.documents.values import Hit
from datamgr.documents.vectors import VectorIndex

_BATCH = 512


def without_vectors(database: Engine, index: VectorIndex) -> Sequence[str]:
    done = select(EmbeddingRow.document_id).where(EmbeddingRow.collection == index.id, EmbeddingRow.complete)
    with Session(database) as session:
        return session.exec(select(DocumentRow.id).where(col(DocumentRow.id).not_in(done))).all()


def add_vectors(database: Engine, index: VectorIndex, embedder: Embedder, document_id: str) -> None:
    with Session(database) as session:
        passages = list(passages_of_document(session, document_id).items())
        session.merge(EmbeddingRow(collection=index.id, document_id=document_id, complete=False))
        session.commit()
        for start in range(0, len(passages), _BATCH):
            batch = passages[start : start + _BATCH]
            vectors = embedder.embed([_in_context(passage) for _, passage in batch], passages=True)
            index.add([key for key, _ in batch], vectors)
        session.merge(EmbeddingRow(collection=index.id, document_id=document_id, complete=True))
        session.commit()


def drop_old_vectors(database: Engine, index: VectorIndex) -> None:
    here = col(EmbeddingRow.collection) == index.id
    gone = col(EmbeddingRow.document_id).not_in(select(DocumentRow.id))
    with Session(database) as session:
        for document_id in session.exec(select(EmbeddingRow.document_id).where(here, gone)).all():
            index.remove(document_id)
            session.exec(delete(EmbeddingRow).where(here, col(EmbeddingRow.document_id) == document_id))
            session.commit()


def _in_context(passage: Hit) -> str:
    """A clause means little without the headings above it."""
    return f"{' > '.join(passage.path[-3:])}\n{passage.text}"
