"""Takes files into SQL, each in a transaction of its own; and relabels and removes documents."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path, PurePath
from typing import Literal
from uuid import uuid4

from sqlalchemy import Engine
from sqlalchemy import delete as sql_delete
from sqlalchemy.exc import IntegrityError
from sqlmodel import Session, col, select

from datamgr.documents.index.holders import holders_of
from datamgr.documents.index.store import (
    add_document,
    all_documents,
    document_named,
    remove_document,
    required_document,
)
from datamgr.documents.index.tables import ApprovedTableRow, DocumentRow, PdfRow
from datamgr.documents.parsing.blocks import ParsedDocument
from datamgr.documents.parsing.files import READING_VERSION, DocumentFile, content_of
from datamgr.documents.parsing.labelling import kind_of, product_of
from datamgr.documents.parsing.ocr import HOW_TO_INSTALL, MOST_OCR_PAGES, has_ocr
from datamgr.documents.parsing.outline import outline_of
from datamgr.documents.parsing.passages import passages_of
from datamgr.documents.parsing.readers import READERS
from datamgr.documents.parsing.wordings import parse_cached
from datamgr.documents.review.correcting import apply_corrections
from datamgr.documents.values import DocumentKind, Ingested, Labels
from datamgr.records.tables import CustomerRow, PolicyRow
from engine.errors import InputError, NotFoundError


def take_in(database: Engine, files: Sequence[DocumentFile], labels: Labels, cache: Path) -> Iterator[Ingested]:
    """Parses and stores each file, and yields what became of it. A bad file does not stop the others."""
    taken: dict[str, Path] = {}
    for file in files:
        try:
            if file.name in taken:
                raise InputError(f'{taken[file.name]} already has the name "{file.name}". Rename one of them.')
            ingested = _take_in_file(database, file, labels, cache)
        except InputError as error:
            yield Ingested(file.name, "refused", 0, f"{file}: {error}")
        else:
            taken[file.name] = file.path
            with Session(database) as session, session.begin():
                if document := document_named(session, file.name):
                    apply_corrections(session, document)
            yield ingested


def remove_missing(database: Engine, root: Path, files: Sequence[DocumentFile]) -> Iterator[Ingested]:
    """Removes the documents whose files have gone from the policies folder."""
    # A document whose replacement was refused stays, even where the replacement has another suffix.
    present = {file.name for file in files if file.below_root}
    with Session(database) as session:
        stored = [(row.id, row.name, row.file) for row in all_documents(session)]
        for document_id, name, file in stored:
            if file and name not in present and not os.path.lexists(root / file):
                remove_document(session, document_id)
                session.commit()
                yield Ingested(name, "removed", 0, None)


def relabel(session: Session, name: str, labels: Labels) -> None:
    _apply_labels(session, required_document(session, name), labels)


def delete(session: Session, name: str) -> None:
    document = required_document(session, name)
    if document.file:
        raise InputError(f"{name} is the workspace's own policies/{document.file}. Remove that file, and ingest again.")
    session.exec(sql_delete(ApprovedTableRow).where(col(ApprovedTableRow.document) == name))
    remove_document(session, document.id)


def _apply_labels(session: Session, document: DocumentRow, labels: Labels) -> bool:
    """Sets the labels that a person gave, and returns whether any changed.

    To give any kind but certificate, and name no customer, makes the document public.
    """
    given: dict[str, str | None] = {label: value for label, value in asdict(labels).items() if value}
    if labels.customer_id:
        customer = session.get(CustomerRow, labels.customer_id) or session.get(CustomerRow, labels.customer_id.upper())
        if customer is None:
            raise NotFoundError(f'There is no customer "{labels.customer_id[:60]}".')
        given["customer_id"] = customer.id
    elif labels.kind not in (None, "certificate"):
        given["customer_id"] = None
    changed = any(getattr(document, label) != value for label, value in given.items())
    document.sqlmodel_update(given | {"corrected": sorted({*document.corrected, *given})})
    return changed


def _take_in_file(database: Engine, file: DocumentFile, labels: Labels, cache: Path) -> Ingested:
    content = content_of(file.path)
    digest = f"{READING_VERSION}{file.path.suffix.lower()}:{hashlib.sha256(content).hexdigest()}"
    with Session(database, expire_on_commit=False) as session, session.begin():
        old = document_named(session, file.name)
        if old and old.file and not file.below_root:
            raise InputError(f'the workspace\'s own {old.file} has the name "{file.name}". Replace that file instead.')
        if old and _is_up_to_date(old, digest, labels):
            old.file = file.below_root
            _keep_pdf(session, old, file, content)
            is_relabelled = _apply_labels(session, old, labels)
            status: Literal["replaced", "unchanged"] = "replaced" if is_relabelled else "unchanged"
            return Ingested(file.name, status, old.passages, _remarks(old))
    suffix = file.path.suffix.lower()
    # An upload is not cached, since it may be a customer's, who can ask to have it erased.
    parsed = parse_cached(suffix, content, cache) if file.below_root else READERS[suffix](content)
    outline = outline_of(parsed.blocks)
    if not (passages := passages_of(outline)):
        raise InputError("it is empty: there is no text in it.")
    document = _new_document(file, digest, parsed, len(passages))
    kept = Labels(**{label: getattr(old, label) for label in old.corrected}) if old else Labels()
    try:
        with Session(database, expire_on_commit=False) as session, session.begin():
            _detect_labels(session, document, parsed, labels.kind or kept.kind)
            if old and old.customer_id:
                _keep_private(document, old, labels, is_the_same_file=bool(file.below_root) or old.hash == digest)
            _apply_labels(session, document, kept)
            _apply_labels(session, document, labels)
            if old:
                remove_document(session, old.id)
            add_document(session, document, outline, passages)
            _keep_pdf(session, document, file, content)
    except IntegrityError as error:
        raise InputError("another process stored this document meanwhile. Ingest it again.") from error
    return Ingested(file.name, "replaced" if old else "added", len(passages), _remarks(document))


def _is_up_to_date(stored: DocumentRow, digest: str, labels: Labels) -> bool:
    """Whether the stored document can stay without parsing its file again.

    A certificate of no known customer is always parsed again, since the customer may have been imported by now.
    So is a document with unread pages, once OCR is there to try them.
    """
    lacks_customer = stored.kind == "certificate" and not stored.customer_id and not labels.customer_id
    awaits_ocr = bool(stored.unread) and stored.ocr_pages is None and has_ocr()
    return stored.hash == digest and not lacks_customer and not awaits_ocr


def _new_document(file: DocumentFile, digest: str, parsed: ParsedDocument, passage_count: int) -> DocumentRow:
    pictures = [f"page {page}" for page in parsed.pictures]
    pictures += [f'"{heading or "the top"}"' for heading in parsed.pictures_under]
    return DocumentRow(
        id=uuid4().hex,
        name=file.name,
        title=parsed.title or PurePath(str(file)).stem,
        product=file.product,
        file=file.below_root,
        hash=digest,
        pages=parsed.pages,
        unread=list(parsed.unread),
        pictures=pictures,
        ocr_pages=None if parsed.ocr_pages is None else list(parsed.ocr_pages),
        passages=passage_count,
    )


def _keep_pdf(session: Session, document: DocumentRow, file: DocumentFile, content: bytes) -> None:
    kept = select(PdfRow.document_id).where(PdfRow.document_id == document.id)
    if file.path.suffix.lower() == ".pdf" and not session.exec(kept).first():
        session.add(PdfRow(document_id=document.id, content=content))


def _detect_labels(session: Session, document: DocumentRow, parsed: ParsedDocument, kind: DocumentKind | None) -> None:
    holders = holders_of(session, document.name, parsed) if kind in (None, "certificate") else []
    document.kind = kind or ("certificate" if holders else kind_of(document.name, parsed))
    if len(holders) == 1:
        customer_id, product = holders[0]
        document.customer_id = customer_id
        document.product = product or document.product
    known = {*session.exec(select(DocumentRow.product).distinct()), *session.exec(select(PolicyRow.product).distinct())}
    document.product = document.product or product_of(document.name, document.title, list(filter(None, known)))


def _keep_private(document: DocumentRow, old: DocumentRow, labels: Labels, *, is_the_same_file: bool) -> None:
    """Keeps a private document with its customer, and refuses a replacement that is not theirs.

    Many certificates arrive under one file name, and one must never take another's place or owner.
    """
    owner = labels.customer_id or document.customer_id or (old.customer_id if is_the_same_file else None)
    if (owner or "").upper() != (old.customer_id or "").upper():
        raise InputError(f'"{old.name}" is customer {old.customer_id}\'s, and this file is not. Give it another name.')
    document.kind, document.customer_id = old.kind, old.customer_id


def _pages_are(pages: Sequence[int]) -> str:
    return f"Page {pages[0]} is" if len(pages) == 1 else f"Pages {', '.join(map(str, pages))} are"


def _remarks(document: DocumentRow) -> str | None:
    remarks = []
    if pages := document.unread:
        tried = f"OCR reads only clear, upright print, and at most {MOST_OCR_PAGES} pages of a file."
        advice = f"{HOW_TO_INSTALL}." if document.ocr_pages is None else tried
        remarks.append(f"{_pages_are(pages)} unread: scanned, or without readable text. {advice}")
    if pages := document.ocr_pages or []:
        remarks.append(f"{_pages_are(pages)} read by OCR, which can misread. Check the words and figures.")
    if document.pictures:
        remarks.append(f"A picture, perhaps of a table, is unread at {', '.join(document.pictures)}.")
    if document.customer_id:
        remarks.append(f"It is found only for customer {document.customer_id}.")
    elif document.kind == "certificate":
        remarks.append("It is a certificate of no known customer, so no search finds it. Name the customer.")
    return " ".join(remarks) or None
