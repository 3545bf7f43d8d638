"""Keeps the packed vectors of passages' tokens in SQL. The caller owns the transaction."""

from collections.abc import Collection, Mapping

from sqlalchemy import ColumnElement, and_, delete, insert
from sqlmodel import Session, col, select

from datamgr.documents.index.store import PassageId, among_passages
from datamgr.documents.index.tables import TokenRow
from datamgr.models.token_match import packed
from datamgr.models.transformer import Vectors


def add_tokens(session: Session, collection: str, tokens: Mapping[PassageId, Vectors]) -> None:
    if not tokens:
        return
    session.exec(delete(TokenRow).where(_among(collection, tokens)))
    rows = [
        {"collection": collection, "document_id": document_id, "position": position, "vectors": packed(vectors)}
        for (document_id, position), vectors in tokens.items()
    ]
    session.connection().execute(insert(TokenRow), rows)


def tokens_of(session: Session, collection: str, passages: Collection[PassageId]) -> dict[PassageId, bytes]:
    """Loads the packed token vectors of those passages that have any."""
    query = select(TokenRow.document_id, TokenRow.position, TokenRow.vectors).where(_among(collection, passages))
    return {(document_id, position): vectors for document_id, position, vectors in session.exec(query)}


def drop_tokens(session: Session, collection: str, document_id: str) -> None:
    session.exec(
        delete(TokenRow).where(col(TokenRow.collection) == collection, col(TokenRow.document_id) == document_id)
    )


def _among(collection: str, passages: Collection[PassageId]) -> ColumnElement[bool]:
    return and_(col(TokenRow.collection) == collection, among_passages(TokenRow, passages))
