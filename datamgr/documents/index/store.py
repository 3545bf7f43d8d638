"""Writes a document to SQL and reads it back. The caller owns the transaction."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict

from sqlalchemy import ColumnElement, and_, delete, insert, tuple_
from sqlmodel import Session, col, select

from datamgr.documents.index.keywords import postings_of
from datamgr.documents.index.tables import BlockRow, DocumentRow, KeywordRow, PassageRow, PdfRow, SectionRow, TokenRow
from datamgr.documents.parsing.outline import Outline, Section
from datamgr.documents.parsing.passages import Passage
from datamgr.documents.values import Hit
from engine.errors import NotFoundError, nearest

PassageId = tuple[str, int]
"""A document's id, and the passage's position in it."""


def document_named(session: Session, name: str) -> DocumentRow | None:
    return session.exec(select(DocumentRow).where(DocumentRow.name == name)).first()


def required_document(session: Session, name: str) -> DocumentRow:
    if document := document_named(session, name):
        return document
    known = nearest(name, session.exec(select(DocumentRow.name)).all()) or " None has been added yet."
    raise NotFoundError(f'No document is called "{name[:100]}".{known}')


def all_documents(session: Session) -> Sequence[DocumentRow]:
    return session.exec(select(DocumentRow).order_by(col(DocumentRow.name))).all()


def add_document(session: Session, document: DocumentRow, outline: Outline, passages: Sequence[Passage]) -> None:
    session.add(document)
    session.flush()
    blocks = [
        {"page": block.page, "text": block.text, "continues": block.continues, "cells": block.rows}
        for block in outline.blocks
    ]
    for table, rows in (
        (BlockRow, blocks),
        (SectionRow, [asdict(section) for section in outline.sections]),
        (PassageRow, [asdict(passage) for passage in passages]),
    ):
        placed = [{"document_id": document.id, "position": at, **row} for at, row in enumerate(rows)]
        session.connection().execute(insert(table), placed)
    postings = postings_of([(outline.sections[passage.section].path, passage.text) for passage in passages])
    keywords = [{"term": term, "document_id": document.id, "postings": packed} for term, packed in postings.items()]
    if keywords:
        session.connection().execute(insert(KeywordRow), keywords)


def remove_document(session: Session, document_id: str) -> None:
    for table in (KeywordRow, PassageRow, BlockRow, SectionRow, PdfRow, TokenRow):
        session.exec(delete(table).where(col(table.document_id) == document_id))
    session.exec(delete(DocumentRow).where(col(DocumentRow.id) == document_id))


def sections_of(session: Session, document_id: str) -> list[Section]:
    query = select(SectionRow).where(SectionRow.document_id == document_id).order_by(col(SectionRow.position))
    return [
        Section(
            row.parent,
            row.number,
            row.title,
            row.reference,
            tuple(row.path),
            row.page,
            row.start,
            row.stop,
            row.words_at,
            row.item,
        )
        for row in session.connection().execute(query)
    ]


def passages_within(session: Session, document_id: str, start: int, stop: int) -> Sequence[int]:
    return session.exec(
        select(PassageRow.position).where(
            PassageRow.document_id == document_id,
            PassageRow.start < stop,
            PassageRow.stop > start,
        )
    ).all()


def passages_by_id(session: Session, ids: Iterable[PassageId]) -> dict[PassageId, Hit]:
    """Loads passages as hits that have no score yet. Those of a document that has gone are left out."""
    return _hits(session, among_passages(PassageRow, list(ids)))


def among_passages(table: type[PassageRow | TokenRow], ids: Collection[PassageId]) -> ColumnElement[bool]:
    """Builds the SQL condition that a row belongs to one of these passages."""
    document_id, position = col(table.document_id), col(table.position)
    # Testing the pairs would be enough, but SQLite uses the primary key only for the two plain lists.
    keyed = and_(document_id.in_({key for key, _ in ids}), position.in_({at for _, at in ids}))
    return and_(keyed, tuple_(document_id, position).in_(list(ids)))


def passages_of_document(session: Session, document_id: str) -> dict[PassageId, Hit]:
    return _hits(session, col(PassageRow.document_id) == document_id)


def _hits(session: Session, condition: ColumnElement[bool]) -> dict[PassageId, Hit]:
    in_section = and_(
        col(SectionRow.document_id) == PassageRow.document_id, col(SectionRow.position) == PassageRow.section
    )
    query = (
        select(PassageRow, SectionRow, DocumentRow)
        .select_from(PassageRow)
        .join(SectionRow, in_section)
        .join(DocumentRow, col(DocumentRow.id) == PassageRow.document_id)
        .where(condition)
    )
    rows = session.exec(query).all()
    documents = {document.id: document for _, _, document in rows}
    by_ocr = {key: _blocks_read_by_ocr(session, document) for key, document in documents.items()}
    return {
        (document.id, passage.position): Hit(
            document=document.name,
            title=document.title,
            product=document.product,
            section=section.reference,
            path=tuple(section.path),
            page=passage.page,
            text=passage.text,
            score=0,
            ocr=not by_ocr[document.id].isdisjoint(range(passage.start, passage.stop)),
        )
        for passage, section, document in rows
    }


def _blocks_read_by_ocr(session: Session, document: DocumentRow) -> set[int]:
    if not document.ocr_pages:
        return set()
    on_those_pages = col(BlockRow.page).in_(document.ocr_pages)
    return set(session.exec(select(BlockRow.position).where(BlockRow.document_id == document.id, on_those_pages)))
