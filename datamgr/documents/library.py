"""A workspace's documents: the one entry point for ingesting, searching and citing them."""

import logging
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from threading import Lock

import numpy as np
from sqlalchemy import Engine
from sqlmodel import Session

from datamgr.documents.index.access import IndexAccess
from datamgr.documents.index.clauses import Texts
from datamgr.documents.index.indexing import add_vectors, drop_old_vectors, without_vectors
from datamgr.documents.index.scope import scope_of
from datamgr.documents.index.store import all_documents, document_named, required_document
from datamgr.documents.index.tables import PdfRow
from datamgr.documents.ingestion import delete, relabel, remove_missing, take_in
from datamgr.documents.parsing.citing import Text
from datamgr.documents.parsing.files import DocumentFile, select_files
from datamgr.documents.search.ranking import search
from datamgr.documents.values import Among, Clause, DocumentInfo, DocumentKind, Hit, IngestReport, Labels, Leads
from datamgr.models.caching import ArrayCache
from datamgr.models.embedder import DEFAULT_EMBEDDER, Embedder, Vectors, identity_of
from datamgr.running.identity import store_id
from datamgr.sql.database import alone, snapshot
from datamgr.state import READINGS
from engine.errors import ConflictError, InputError, NotFoundError, UnavailableError

MOST_HITS = 100
LONGEST_QUESTION = 4000
MOST_REMEMBERED = 10_000

log = logging.getLogger(__name__)


class Library:
    """Ingests, searches and cites documents.

    Chroma and the embedder are opened on first need. Any thread may call any method.
    """

    def __init__(
        self, database: Engine, state: Path, *, embedder: str | None = None, chroma_url: str | None = None
    ) -> None:
        self._database = database
        self._state = state
        self.cache = ArrayCache(Path(os.environ.get("RULEBOUND_PHRASES") or state / "phrases"))
        self._embedder_name = embedder or DEFAULT_EMBEDDER
        self._embedder: Embedder | UnavailableError | None = None
        # Several stores may share a Chroma server, and each must keep to a collection of its own.
        owner = f" {store_id(database)}" if chroma_url else ""
        self.index = IndexAccess(state, chroma_url, identity_of(self._embedder_name) + owner)
        self._loading = Lock()
        self._texts = Texts()
        self._embedded: dict[str, Vectors] = {}

    def ingest(
        self,
        paths: Sequence[Path],
        *,
        root: Path,
        product: str | None = None,
        kind: DocumentKind | None = None,
        customer_id: str | None = None,
    ) -> IngestReport:
        """Takes in files and folders, then gives vectors to every document that lacks them."""
        return self._ingest(paths, root, Labels(product, kind, customer_id))

    def _ingest(self, paths: Sequence[Path], root: Path, labels: Labels) -> IngestReport:
        selection = select_files(paths, root, labels.product)
        with self._ingesting():
            documents = list(take_in(self._database, selection.files, labels, self._state / READINGS))
            if selection.has_root:
                documents += remove_missing(self._database, root, selection.files)
            return IngestReport(tuple(documents), (*selection.warnings, *self._update_vectors()))

    def upload(
        self, file: DocumentFile, labels: Labels, stage: Callable[[str], None], seen: str | None = None
    ) -> IngestReport:
        """Adds or replaces one document. `stage` is told as each part of the work begins."""
        with self._ingesting():
            self.require_version(file.name, seen)
            stage("reading")
            documents = tuple(take_in(self._database, [file], labels, self._state / READINGS))
            stage("indexing")
            return IngestReport(documents, self._update_vectors())

    def require_version(self, name: str, seen: str | None) -> None:
        """Fails if a document has changed since the uploader looked at it.

        `seen` is the version that they mean to replace, or "none". Without it, any version may be replaced.
        """
        with Session(self._database) as session:
            stored = document_named(session, name)
        if seen and seen != (stored.version if stored else "none"):
            raise ConflictError(f'"{name}" was added, replaced or deleted since you looked. Look at it again first.')

    def catch_up(self) -> tuple[str, ...]:
        """Gives vectors to the documents that were stored while there was no index. Returns what stopped it."""
        with self._ingesting():
            return self._update_vectors()

    def relabel(self, name: str, labels: Labels) -> None:
        with Session(self._database) as session, session.begin():
            relabel(session, name, labels)

    def delete(self, name: str) -> None:
        """Deletes a document.

        Its text goes at once. Its vectors, which are then never returned, go at the next ingest.
        """
        with Session(self._database) as session, session.begin():
            delete(session, name)

    def search(
        self,
        text: str,
        *,
        product: str | None = None,
        document: str | None = None,
        section: str | None = None,
        kinds: Sequence[DocumentKind] = (),
        not_kinds: Sequence[DocumentKind] = (),
        customer_id: str | None = None,
        not_products: Sequence[str] = (),
        leads: Leads | None = None,
        k: int = 5,
    ) -> list[Hit]:
        """The best `k` passages, and none when nothing is relevant. A section includes its subsections."""
        among = Among(product, document, tuple(kinds), tuple(not_kinds), customer_id, tuple(not_products))
        return self._search(text, among, section, k, leads or Leads())

    def _search(self, text: str, among: Among, section: str | None, k: int, leads: Leads) -> list[Hit]:
        if not 1 <= k <= MOST_HITS:
            raise InputError(f"k is {k}, and must be from 1 to {MOST_HITS}.")
        with self._snapshot() as session:
            scope = scope_of(session, among, section)
            if not scope.size or not any(map(str.isalnum, text)):
                return []
            question = text[:LONGEST_QUESTION].encode(errors="replace").decode()
            cited = {one for source in leads.sources for one in self._texts.passages_cited(session, source, scope)}
            find = partial(search, session, question, scope, k, own_terms=leads.terms, cited=cited)
            try:
                with self.index.opened(retry=False) as index:
                    if isinstance(embedder := self._load_embedder(retry=False), Embedder):
                        return find((embedder, index))
            except UnavailableError as error:
                log.warning("Searching by words alone. %s", error)
            return find()

    def clause(self, source: str) -> Clause | None:
        """The clause that a rule cites. A source that fits two sections is an InputError."""
        with self._snapshot() as session:
            return self._texts.clause(session, source)

    def text(self, name: str) -> Text:
        with self._snapshot() as session:
            return self._texts.of(session, required_document(session, name))

    def documents(self) -> list[DocumentInfo]:
        with Session(self._database) as session:
            return [
                DocumentInfo(d.name, d.title, d.product, d.pages, d.passages, d.kind, d.customer_id, d.version)
                for d in all_documents(session)
            ]

    def embed(self, texts: Sequence[str], *, passages: bool = False) -> Vectors | None:
        """A unit vector for each text, or None where the embedder cannot be used."""
        embedder = self._load_embedder(retry=False)
        try:
            return embedder.embed(texts, passages=passages) if isinstance(embedder, Embedder) else None
        except UnavailableError as error:
            log.warning("%s", error)
            return None

    def embed_kept(self, texts: Sequence[str]) -> Vectors | None:
        """Embeds texts as `embed` does, and caches them on disk. It is for lists that every start asks for again."""
        inputs = "\0".join([identity_of(self._embedder_name), *texts]).encode()
        if not isinstance(self._load_embedder(retry=False), Embedder):
            return None
        if (vectors := self.cache.get(inputs)) is None and (vectors := self._embed_once(texts)) is not None:
            self.cache.put(inputs, vectors)
        return vectors

    def _embed_once(self, texts: Sequence[str]) -> Vectors | None:
        """Embeds only the texts that no earlier list held. A workspace's lists share many."""
        known = self._embedded = self._embedded if len(self._embedded) < MOST_REMEMBERED else {}
        new = [text for text in dict.fromkeys(texts) if text not in known]
        if (vectors := self.embed(new)) is None:
            return None
        known.update(zip(new, vectors, strict=True))
        return np.array([known[text] for text in texts], np.float32)

    def pages(self, document: str) -> dict[int, str]:
        """The text of each page that has any."""
        lines: dict[int, list[str]] = {}
        for block in self.text(document).blocks:
            if block.page:
                lines.setdefault(block.page, []).append(block.text)
        return {page: "\n".join(texts) for page, texts in lines.items()}

    def picture(self, document: str, page: int, highlighted: str = "") -> bytes:
        """A page of a PDF, as a PNG."""
        from datamgr.documents.parsing.readers.pdf.highlighting import page_picture

        with Session(self._database) as session:
            pdf = session.get(PdfRow, required_document(session, document).id)
        if pdf is None:
            raise NotFoundError(f"{document} has no pages to show.")
        return page_picture(pdf.content, page, highlighted)

    def close(self) -> None:
        self.index.close()

    @contextmanager
    def _snapshot(self) -> Iterator[Session]:
        """Opens a session whose reads all see one version of a document, even if it is replaced meanwhile."""
        with snapshot(self._database) as connection, Session(connection) as session:
            yield session

    @contextmanager
    def _ingesting(self) -> Iterator[None]:
        """Holds the ingest lock, and the index if it is embedded.

        An embedded index that another process owns is refused at once. A server that is down is caught up later.
        """
        with nullcontext() if self.index.is_shared else self.index.opened(), alone(self._database, "ingest"):
            yield

    def _load_embedder(self, *, retry: bool) -> Embedder | UnavailableError:
        """Returns the embedder, or the error from loading it.

        A failure is remembered, so that searches do not each wait for the model hub.
        """
        with self._loading:
            if self._embedder is None or (retry and isinstance(self._embedder, UnavailableError)):
                try:
                    self._embedder = Embedder(self._embedder_name)
                except UnavailableError as error:
                    self._embedder = error
                    if not retry:
                        log.warning("%s", error)
            return self._embedder

    def _update_vectors(self) -> tuple[str, ...]:
        """Brings the vector index up to date, and returns a warning if that cannot be done.

        The text is stored either way, and keyword search finds it meanwhile.
        """
        try:
            with self.index.opened() as index:
                index.require_alive()
                drop_old_vectors(self._database, index)
                for document_id in without_vectors(self._database, index):
                    embedder = self._load_embedder(retry=True)
                    if isinstance(embedder, UnavailableError):
                        raise embedder
                    add_vectors(self._database, index, embedder, document_id)
        except UnavailableError as error:
            return (str(error),)
        return ()
