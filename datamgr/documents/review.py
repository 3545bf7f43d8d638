"""The tables found in a document, and their approval by a person."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Engine
from sqlmodel import Session, col, select

from datamgr.documents.blocks import Rows
from datamgr.documents.store import required_document, sections_of
from datamgr.documents.tables import ApprovedTableRow, BlockRow
from engine.errors import NotFoundError


@dataclass(frozen=True)
class FoundTable:
    document: str
    number: int
    """From 1, in reading order."""
    path: tuple[str, ...]
    pages: tuple[int, ...]
    extracted: Rows
    approved: Rows | None = None
    """With the reviewer's corrections."""

    @property
    def rows(self) -> Rows:
        return self.extracted if self.approved is None else self.approved


def _digest(rows: Rows) -> str:
    return hashlib.sha256(json.dumps(rows).encode()).hexdigest()


class TableReview:
    """An approval is tied to what was extracted. It outlives a new version of the document only if the table does."""

    def __init__(self, database: Engine) -> None:
        self._database = database

    def tables(self, name: str) -> list[FoundTable]:
        with Session(self._database) as session:
            document = required_document(session, name)
            blocks = session.exec(
                select(BlockRow).where(BlockRow.document_id == document.id).order_by(col(BlockRow.position))
            )
            parts: list[list[BlockRow]] = []
            for block in (block for block in blocks if block.cells):
                parts += [] if block.continues and parts else [[]]
                parts[-1].append(block)
            approvals = session.exec(select(ApprovedTableRow).where(ApprovedTableRow.document == document.name))
            approved = {approval.extracted: _frozen(approval.rows) for approval in approvals}
            sections = sections_of(session, document.id)
        found = []
        for number, (first, *rest) in enumerate(parts, 1):
            rows = _frozen(
                [*first.cells, *(row for part in rest for row in part.cells[part.cells[0] == first.cells[0] :])]
            )
            path = [section.path for section in sections if section.start <= first.position < section.stop][-1]
            pages = tuple(dict.fromkeys(part.page for part in (first, *rest) if part.page))
            found.append(FoundTable(document.name, number, path, pages, rows, approved.get(_digest(rows))))
        return found

    def table(self, name: str, number: int) -> FoundTable:
        tables = self.tables(name)
        if not 1 <= number <= len(tables):
            raise NotFoundError(f"{name} has no table {number}: {len(tables)} were found in it.")
        return tables[number - 1]

    def approve(self, table: FoundTable, rows: Sequence[Sequence[str]]) -> None:
        approval = ApprovedTableRow(
            document=table.document,
            extracted=_digest(table.extracted),
            rows=list(map(list, rows)),
            approved_at=datetime.now(UTC),
        )
        with Session(self._database) as session, session.begin():
            session.merge(approval)


def _frozen(rows: Sequence[Sequence[str]]) -> Rows:
    return tuple(map(tuple, rows))
