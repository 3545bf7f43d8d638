"""Looks up the clause that a rule's `source` cites, from SQL alone."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, select

from datamgr.documents.blocks import joined
from datamgr.documents.readers import READERS
from datamgr.documents.references import longer_form, sections_named
from datamgr.documents.store import document_named, sections_of
from datamgr.documents.tables import BlockRow, DocumentRow
from datamgr.documents.values import Clause
from engine.errors import InputError

_MOST_FORMS_SHOWN = 6


def find_clause(session: Session, source: str) -> Clause | None:
    name, _, reference = (part.strip() for part in source.partition("#"))
    document = document_named(session, name)
    if document is None and (suffix := PurePosixPath(name).suffix).lower() in READERS:
        document = document_named(session, name.removesuffix(suffix))
    if document is None:
        return None
    if page := re.fullmatch(r"page\s*=\s*(\d{1,6})", reference, re.IGNORECASE):
        blocks = _blocks(session, document, col(BlockRow.page) == int(page[1]))
        return Clause(document.name, document.title, "", (), int(page[1]), _text(blocks, 0)) if blocks else None
    sections = sections_of(session, document.id)
    found = sections_named(reference, sections) if reference else [0]
    if len(found) > 1:
        forms = [f'"{name}#{longer_form(at, reference, sections)}"' for at in found[:_MOST_FORMS_SHOWN]]
        more = " and so on" if len(found) > len(forms) else ""
        raise InputError(f'"{source}" fits {len(found)} sections. Write {" or ".join(forms)}{more}.')
    if not found or not sections:
        return None
    section = sections[found[0]]
    blocks = _blocks(session, document, col(BlockRow.position).between(section.start, section.stop - 1))
    if not blocks:
        return None
    text = _text(blocks, section.words_at) or section.title
    return Clause(document.name, document.title, section.reference, section.path, section.page, text)


def _blocks(session: Session, document: DocumentRow, condition: ColumnElement[bool]) -> Sequence[BlockRow]:
    query = select(BlockRow).where(BlockRow.document_id == document.id, condition)
    return session.exec(query.order_by(col(BlockRow.position))).all()


def _text(blocks: Sequence[BlockRow], words_at: int) -> str:
    rest = [(block.text, block.continues and not block.cells) for block in blocks[1:]]
    return joined([(blocks[0].text[words_at:], False), *rest])
