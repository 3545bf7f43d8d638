"""Brings the vectors in Chroma up to date with SQL. Work that was cut short is taken up again the next time."""

from collections.abc import Sequence

import numpy as np
from sqlalchemy import Engine, delete
from sqlmodel import Session, col, select

from datamgr.documents.index.store import passages_of_document
from datamgr.documents.index.tables import DocumentRow, EmbeddingRow
from datamgr.documents.index.token_store import add_tokens, drop_tokens
from datamgr.documents.index.vectors import VectorIndex
from datamgr.documents.values import Hit
from datamgr.models.embedder import Embedder

_BATCH = 128


def without_vectors(database: Engine, index: VectorIndex) -> Sequence[str]:
    """Returns the ids of the documents that are not yet fully in the index."""
    done = select(EmbeddingRow.document_id).where(EmbeddingRow.collection == index.id, EmbeddingRow.complete)
    with Session(database) as session:
        return session.exec(select(DocumentRow.id).where(col(DocumentRow.id).not_in(done))).all()


def add_vectors(database: Engine, index: VectorIndex, embedder: Embedder, document_id: str) -> None:
    with Session(database) as session:
        passages = list(passages_of_document(session, document_id).items())
        session.merge(EmbeddingRow(collection=index.id, document_id=document_id, complete=False))
        session.commit()
        for start in range(0, len(passages), _BATCH):
            ids, hits = zip(*passages[start : start + _BATCH], strict=True)
            embeddings = embedder.read(list(map(in_context, hits)), passages=True)
            index.add(ids, np.array([embedding.vector for embedding in embeddings]))
            tokens = {key: each.tokens for key, each in zip(ids, embeddings, strict=True) if each.tokens is not None}
            add_tokens(session, index.id, tokens)
            # Commit now, since SQLite has one writer and the next batch takes seconds to embed.
            session.commit()
        session.merge(EmbeddingRow(collection=index.id, document_id=document_id, complete=True))
        session.commit()


def drop_old_vectors(database: Engine, index: VectorIndex) -> None:
    """Removes the vectors of documents that were deleted or replaced."""
    here = col(EmbeddingRow.collection) == index.id
    gone = col(EmbeddingRow.document_id).not_in(select(DocumentRow.id))
    with Session(database) as session:
        for document_id in session.exec(select(EmbeddingRow.document_id).where(here, gone)).all():
            index.remove(document_id)
            drop_tokens(session, index.id, document_id)
            session.exec(delete(EmbeddingRow).where(here, col(EmbeddingRow.document_id) == document_id))
            session.commit()


def in_context(passage: Hit) -> str:
    """Returns the text to embed for a passage, under its nearest headings. A clause means little without them."""
    return f"{' > '.join(passage.path[-3:])}\n{passage.text}"
