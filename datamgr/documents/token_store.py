"""Keeps the packed vectors of passages' tokens in SQL. The caller owns the transaction."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from sqlalchemy import ColumnElement, and_, delete, insert, or_
from sqlmodel import Session, col, select

from datamgr.documents.store import PassageId
from datamgr.documents.tables import TokenRow
from datamgr.documents.token_match import packed
from datamgr.documents.transformer import Vectors


def add_tokens(session: Session, collection: str, tokens: Mapping[PassageId, Vectors]) -> None:
    if not tokens:
        return
    session.exec(delete(TokenRow).where(_among(collection, tokens)))
    rows = [
        {"collection": collection, "document_id": document_id, "position": position, "vectors": packed(vectors)}
        for (document_id, position), vectors in tokens.items()
    ]
    session.connection().execute(insert(TokenRow), rows)


def tokens_of(session: Session, collection: str, passages: Iterable[PassageId]) -> dict[PassageId, bytes]:
    """For those of the passages that have any."""
    if not (wanted := list(passages)):
        return {}
    query = select(TokenRow.document_id, TokenRow.position, TokenRow.vectors).where(_among(collection, wanted))
    return {(document_id, position): vectors for document_id, position, vectors in session.exec(query)}


def drop_tokens(session: Session, collection: str, document_id: str) -> None:
    session.exec(delete(TokenRow).where(_of_document(collection, document_id)))


def _of_document(collection: str, document_id: str) -> ColumnElement[bool]:
    return and_(col(TokenRow.collection) == collection, col(TokenRow.document_id) == document_id)


def _among(collection: str, passages: Iterable[PassageId]) -> ColumnElement[bool]:
    positions: dict[str, list[int]] = defaultdict(list)
    for document_id, position in passages:
        positions[document_id].append(position)
    return or_(
        *(
            and_(_of_document(collection, document_id), col(TokenRow.position).in_(among))
            for document_id, among in positions.items()
        )
    )
