"""The tables of a stored document: as they were extracted, and as a person approved them."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sqlmodel import Session, col, select

from datamgr.documents.index.store import sections_of
from datamgr.documents.index.tables import ApprovedTableRow, BlockRow, DocumentRow
from datamgr.documents.parsing.blocks import Rows


@dataclass(frozen=True)
class FoundTable:
    document: str
    number: int
    """The table's place in reading order, from 1."""
    path: tuple[str, ...]
    pages: tuple[int, ...]
    parts: dict[int, Rows]
    """What was extracted from each of its pages, by the position of the block."""
    key: str
    """The key that its approval is stored under. It is made from the extracted cells, and tells equal tables apart."""
    approved: Rows | None = None
    """The approved rows, with the reviewer's corrections. It is None until the table is approved."""

    @property
    def extracted(self) -> Rows:
        return _joined(list(self.parts.values()))

    @property
    def rows(self) -> Rows:
        return self.extracted if self.approved is None else self.approved

    @property
    def version(self) -> str:
        """A digest that changes when the approved rows or the extracted cells do."""
        return _digest([self.key, self.approved])[:20]

    def to_json(self) -> dict[str, object]:
        place = {"number": self.number, "path": self.path, "pages": self.pages}
        return place | {"approved": self.approved is not None, "version": self.version, "rows": self.rows}


def tables_of(session: Session, document: DocumentRow) -> list[FoundTable]:
    blocks = session.exec(select(BlockRow).where(BlockRow.document_id == document.id).order_by(col(BlockRow.position)))
    runs: list[list[BlockRow]] = []
    for block in blocks:
        if not block.cells:
            continue
        if block.continues and runs:
            runs[-1].append(block)
        else:
            runs.append([block])
    approvals = session.exec(select(ApprovedTableRow).where(ApprovedTableRow.document == document.name))
    approved = {approval.extracted: frozen(approval.rows) for approval in approvals}
    sections = sections_of(session, document.id)
    found: list[FoundTable] = []
    seen: Counter[str] = Counter()
    for number, run in enumerate(runs, 1):
        parts = {block.position: frozen(block.extracted or block.cells) for block in run}
        digest = _digest(_joined(list(parts.values())))
        seen[digest] += 1
        key = digest if seen[digest] == 1 else f"{digest}-{seen[digest]}"
        path = [section.path for section in sections if section.start <= run[0].position < section.stop][-1]
        pages = tuple(dict.fromkeys(block.page for block in run if block.page))
        found.append(FoundTable(document.name, number, path, pages, parts, key, approved.get(key)))
    return found


def frozen(rows: Sequence[Sequence[str]]) -> Rows:
    return tuple(map(tuple, rows))


def _joined(parts: Sequence[Rows]) -> Rows:
    """Joins the parts of a table into one. A header that a later page repeats is given once."""
    first, *rest = parts
    return (*first, *(row for part in rest for row in (part[1:] if part[0] == first[0] else part)))


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()
