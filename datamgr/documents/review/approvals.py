"""A person's review of the tables that were found in a document."""

from collections.abc import Sequence
from datetime import UTC, datetime

from sqlalchemy import Engine
from sqlmodel import Session

from datamgr.documents.index.store import required_document
from datamgr.documents.index.tables import ApprovedTableRow
from datamgr.documents.review.correcting import apply_corrections
from datamgr.documents.review.found_tables import FoundTable, tables_of
from datamgr.sql.database import alone
from engine.errors import ConflictError, NotFoundError


class TableReview:
    """Lists a document's tables, and records their approval.

    An approval is tied to what was extracted. It outlives a new version of the document only if the table does.
    """

    def __init__(self, database: Engine) -> None:
        self._database = database

    def tables(self, name: str) -> list[FoundTable]:
        with Session(self._database) as session:
            return tables_of(session, required_document(session, name))

    def table(self, name: str, number: int) -> FoundTable:
        tables = self.tables(name)
        if not 1 <= number <= len(tables):
            raise NotFoundError(f"{name} has no table {number}: {len(tables)} were found in it.")
        return tables[number - 1]

    def approve(self, name: str, number: int, rows: Sequence[Sequence[str]], seen: str) -> FoundTable:
        """Approves the table with these rows. `seen` is the version of it that the reviewer looked at."""
        with alone(self._database, "ingest"):
            table = self.table(name, number)
            if table.version != seen:
                raise ConflictError(
                    f"Table {number} of {name} has changed since you opened it: somebody has approved it, or the "
                    "document was replaced. Open it again, and make your corrections there."
                )
            cells, now = list(map(list, rows)), datetime.now(UTC)
            with Session(self._database) as session, session.begin():
                session.merge(
                    ApprovedTableRow(document=table.document, extracted=table.key, rows=cells, approved_at=now)
                )
                apply_corrections(session, required_document(session, name))
            return self.table(name, number)
