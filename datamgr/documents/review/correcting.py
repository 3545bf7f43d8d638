"""Writes a reviewer's corrections into a document's stored text, which is what search and answers quote."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from uuid import uuid4

from sqlalchemy import update
from sqlmodel import Session, col, select

from datamgr.documents.index.clauses import load_text
from datamgr.documents.index.store import add_document, remove_document
from datamgr.documents.index.tables import ApprovedTableRow, BlockRow, DocumentRow, PassageRow, PdfRow
from datamgr.documents.parsing.blocks import Block, Rows, row_text
from datamgr.documents.parsing.outline import Outline
from datamgr.documents.parsing.passages import Passage, table_texts
from datamgr.documents.review.found_tables import FoundTable, tables_of


def apply_corrections(session: Session, document: DocumentRow) -> None:
    """Writes the approved rows of a document's tables into its text.

    A document whose text this changes is stored as a new version, which has no vectors yet.
    """
    # Every ingest comes here for every document, and few have an approval, so their blocks are not loaded first.
    approvals = select(ApprovedTableRow.extracted).where(ApprovedTableRow.document == document.name)
    tables = tables_of(session, document) if session.exec(approvals).first() else []
    if all(table.approved is None for table in tables):
        return
    text = load_text(session, document)
    wanted = {position: rows for table in tables for position, rows in _by_page(table)}
    if all(text.blocks[position].rows == rows for position, rows in wanted.items()):
        return
    blocks = list(text.blocks)
    for position, rows in wanted.items():
        blocks[position] = replace(blocks[position], text="\n".join(map(row_text, rows)), rows=rows)
    passages = list(_passages(session, document, blocks))
    extracted = {position: rows for table in tables for position, rows in table.parts.items()}
    _store_anew(session, document, Outline(tuple(blocks), tuple(text.sections)), passages, extracted)


def _by_page(table: FoundTable) -> Iterator[tuple[int, Rows]]:
    """Gives each page as many rows as it had, and the last page the rest."""
    rows = table.rows
    first_part, *_ = table.parts.values()
    last_position = max(table.parts)
    start = 0
    for position, part in table.parts.items():
        repeats_header = part is not first_part and part[0] == first_part[0]
        row_count = len(part) - 1 if repeats_header else len(part)
        stop = len(rows) if position == last_position else start + row_count
        page_rows = rows[start:stop]
        if repeats_header or not page_rows:
            page_rows = (*rows[:1], *page_rows)
        yield position, page_rows
        start = stop


def _passages(session: Session, document: DocumentRow, blocks: Sequence[Block]) -> Iterator[Passage]:
    """The stored passages, with those of each table cut anew."""
    stored = select(PassageRow).where(PassageRow.document_id == document.id).order_by(col(PassageRow.position))
    cut = set()
    for row in session.exec(stored).all():
        passage = Passage(row.section, row.start, row.stop, row.page, row.text)
        if not blocks[row.start].rows:
            yield passage
        elif row.start not in cut:
            cut.add(row.start)
            yield from (replace(passage, text=text) for text in table_texts(blocks, row.start))


def _store_anew(
    session: Session, old: DocumentRow, outline: Outline, passages: Sequence[Passage], extracted: Mapping[int, Rows]
) -> None:
    new = DocumentRow.model_validate(old.model_dump(), update={"id": uuid4().hex, "passages": len(passages)})
    pdf = session.exec(select(PdfRow.content).where(PdfRow.document_id == old.id)).first()
    remove_document(session, old.id)
    add_document(session, new, outline, passages)
    if pdf:
        session.add(PdfRow(document_id=new.id, content=pdf))
    blocks = update(BlockRow).where(col(BlockRow.document_id) == new.id)
    for position, rows in extracted.items():
        session.exec(blocks.where(col(BlockRow.position) == position).values(extracted=rows))
