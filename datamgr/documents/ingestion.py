"""Takes files into SQL, each in a transaction of its own, and removes documents whose files are gone."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from uuid import uuid4

from sqlalchemy import Engine
from sqlalchemy.exc import IntegrityError
from sqlmodel import Session

from datamgr.documents.files import FORMATS, DocumentFile
from datamgr.documents.outline import outline_of
from datamgr.documents.passages import passages_of
from datamgr.documents.readers import READERS
from datamgr.documents.store import add_document, all_documents, document_named, remove_document
from datamgr.documents.tables import DocumentRow
from datamgr.documents.values import Ingested
from engine.errors import InputError

MOST_BYTES = 50 * 2**20
# Raise this when files are read or cut differently, so that stored documents are read again.
READING_VERSION = 1


def take_in(database: Engine, files: Sequence[DocumentFile], *, product_given: bool) -> Iterator[Ingested]:
    taken: dict[str, Path] = {}
    for file in files:
        try:
            if file.name in taken:
                raise InputError(f'{taken[file.name]} already has the name "{file.name}". Rename one of them.')
            ingested = _take_in(database, file, product_given=product_given)
        except InputError as error:
            yield Ingested(file.name, "refused", 0, f"{file.path}: {error}")
        else:
            taken[file.name] = file.path
            yield ingested


def remove_missing(database: Engine, root: Path, files: Sequence[DocumentFile]) -> Iterator[Ingested]:
    # A document whose replacement was refused stays, even where the replacement has another suffix.
    present = {file.name for file in files if file.below_root}
    with Session(database) as session:
        stored = [(row.id, row.name, row.file) for row in all_documents(session)]
        for document_id, name, file in stored:
            if file and name not in present and not os.path.lexists(root / file):
                remove_document(session, document_id)
                session.commit()
                yield Ingested(name, "removed", 0, None)


def _take_in(database: Engine, file: DocumentFile, *, product_given: bool) -> Ingested:
    content = _content(file.path)
    digest = f"{READING_VERSION}{file.path.suffix.lower()}:{hashlib.sha256(content).hexdigest()}"
    with Session(database) as session:
        old = document_named(session, file.name)
        if old and old.file and not file.below_root:
            raise InputError(f'the workspace\'s own {old.file} has the name "{file.name}". Replace that file instead.')
        product = old.product if old and not product_given else file.product
        if old and old.hash == digest:
            moved = old.product != product
            old.product, old.file = product, file.below_root
            session.commit()
            return Ingested(file.name, "replaced" if moved else "unchanged", old.passages, _unread(old.unread))
    reading = READERS[file.path.suffix.lower()](content)
    outline = outline_of(reading.blocks)
    if not (passages := passages_of(outline)):
        raise InputError("it is empty: there is no text in it.")
    document = DocumentRow(
        id=uuid4().hex,
        name=file.name,
        title=reading.title or file.path.stem,
        product=product,
        file=file.below_root,
        hash=digest,
        pages=reading.pages,
        unread=list(reading.unread),
        passages=len(passages),
    )
    try:
        with Session(database) as session, session.begin():
            if old:
                remove_document(session, old.id)
            add_document(session, document, outline, passages)
    except IntegrityError as error:
        raise InputError("another process stored this document meanwhile. Ingest it again.") from error
    return Ingested(file.name, "replaced" if old else "added", len(passages), _unread(reading.unread))


def _content(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise InputError("there is no such file.")
        if path.suffix.lower() not in READERS:
            raise InputError(f"only these formats are read: {FORMATS}.")
        if (size := path.stat().st_size) > MOST_BYTES:
            raise InputError(f"it is {size / 2**20:,.1f} MB, and the limit is {MOST_BYTES // 2**20} MB. Split it.")
        if not size:
            raise InputError("it is empty.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"it cannot be read: {error.strerror}.") from error


def _unread(pages: Sequence[int]) -> str | None:
    if not pages:
        return None
    listed = f"Page {pages[0]} is" if len(pages) == 1 else f"Pages {', '.join(map(str, pages))} are"
    return f"{listed} unread: scanned, or without readable text. Run the file through OCR."
