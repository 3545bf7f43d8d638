"""Keeps passages' vectors in Chroma. The text stays in SQL."""

import hashlib
import os
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

import numpy as np
from filelock import FileLock, Timeout

from datamgr.documents.index.scope import Scope
from datamgr.documents.index.snapshot import MOST_COPIED, read_snapshot, write_snapshot
from datamgr.documents.index.store import PassageId
from datamgr.models.embedder import Vectors
from engine.errors import UnavailableError

if TYPE_CHECKING:
    from chromadb import Collection
    from chromadb.api import ClientAPI
    from chromadb.base_types import InclusionExclusionOperator, LiteralValue, Where
    from httpx import URL

_FEW = 500
GREETING_SECONDS, REPLY_SECONDS = 2, 5


class VectorIndex:
    """One collection, which holds the vectors of one embedder.

    Starting Chroma takes a second. So a small embedded index is read from a snapshot, until something changes it.
    """

    def __init__(self, state: Path, url: str | None, embedder: str) -> None:
        self._folder, self._url = state.resolve() / "chroma", url
        self._place = "RULEBOUND_CHROMA_URL" if url else str(state / "chroma")
        self._name = f"passages-{hashlib.sha256(embedder.encode()).hexdigest()[:16]}"
        self._snapshot_file, self._connecting = self._folder / f"{self._name}.npz", Lock()
        self._connection: Collection | None = None
        self.failure: str | None = None
        with ExitStack() as held:
            self._held = held
            if not url:
                held.callback(_lock_index(state).release)
            self._snapshot = None if url else read_snapshot(self._snapshot_file)
            self.id = self._snapshot.collection_id if self._snapshot else str(self._collection.id)
            """The collection's id. It changes with the embedder or server, and after the index's folder was deleted."""
            self._held = held.pop_all()

    @property
    def _collection(self) -> "Collection":
        with self._connecting:
            if self._connection is None:
                with self._reporting():
                    client = _client(self._folder, self._url)
                    self._held.callback(client.close)  # type: ignore[attr-defined]  # Missing only from its type.
                    self._connection = client.get_or_create_collection(
                        self._name, configuration={"hnsw": {"space": "cosine"}}, embedding_function=None
                    )
            return self._connection

    def _to_change(self) -> "Collection":
        collection, self._snapshot = self._collection, None
        self._snapshot_file.unlink(missing_ok=True)
        return collection

    def require_alive(self) -> None:
        """Fails if a server has lost the collection."""
        if self._url:
            with self._reporting():
                self._collection.count()

    def add(self, passages: Sequence[PassageId], vectors: Vectors) -> None:
        with self._reporting():
            self._to_change().upsert(
                ids=list(map(_key, passages)),
                embeddings=vectors,
                metadatas=[{"document": document_id} for document_id, _ in passages],
            )

    def remove(self, document_id: str) -> None:
        with self._reporting():
            self._to_change().delete(where={"document": document_id})

    def nearest(
        self, vector: Vectors, scope: Scope, count: int, others: Sequence[PassageId]
    ) -> dict[PassageId, Vectors]:
        """The vectors of the closest passages in scope, and of `others`."""
        if self._snapshot or scope.size <= _FEW or scope.positions is not None:
            stored = self.vectors_of(scope.passages())
            closest = sorted(stored, key=lambda passage: -float(stored[passage] @ vector))[:count]
            return {passage: stored[passage] for passage in (*closest, *others) if passage in stored}
        # Chroma's filter takes ten times as long as asking for more and sifting here.
        closest = self._query(vector, scope, min(2 * count * scope.library_size // scope.size, 2000), None)
        if len(closest) < count / 3:
            among: dict[InclusionExclusionOperator, list[LiteralValue]] = {"$in": [*scope.sizes]}
            closest = self._query(vector, scope, count, {"document": among})
        return self.vectors_of(list({*closest[:count], *others}))

    def _query(self, vector: Vectors, scope: Scope, count: int, where: "Where | None") -> list[PassageId]:
        """Lists those of the `count` closest passages that are in scope, the closest first."""
        with self._reporting():
            found = self._collection.query(vector, n_results=count, where=where, include=["distances"])
        return list(filter(scope.holds, map(_passage, found["ids"][0])))

    def vectors_of(self, passages: Sequence[PassageId]) -> dict[PassageId, Vectors]:
        """Returns the vector of each passage that has one."""
        if snapshot := self._snapshot:
            return {one: snapshot.vectors[key] for one in passages if (key := _key(one)) in snapshot.vectors}
        vectors: dict[PassageId, Vectors] = {}
        for start in range(0, len(passages), 1000):
            with self._reporting():
                found = self._collection.get(list(map(_key, passages[start : start + 1000])), include=["embeddings"])
            vectors.update(zip(map(_passage, found["ids"]), np.asarray(found["embeddings"]), strict=True))
        return vectors

    def close(self) -> None:
        with self._held:
            if not (self._url or self._snapshot or self.failure) and self._collection.count() <= MOST_COPIED:
                stored = self._collection.get(include=["embeddings"])
                write_snapshot(self._snapshot_file, self.id, stored["ids"], np.asarray(stored["embeddings"]))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except UnavailableError:
            raise
        except Exception as error:  # Chroma raises plain ValueError and Exception for a server that is down.
            self.failure = f"{self._place}: cannot use the search index: {error}"
            raise UnavailableError(self.failure) from error


def _client(folder: Path, url: str | None) -> "ClientAPI":
    import chromadb
    import httpx
    from chromadb.config import Settings

    settings = Settings(anonymized_telemetry=False)
    if not url:
        return chromadb.PersistentClient(folder, settings)
    # Chroma's client has no setting for a timeout, and would wait for ever for a server that hangs.
    address, headers = _address_and_headers(httpx.URL(url if "://" in url else f"http://{url}"))
    httpx.get(f"{address}/api/v2/heartbeat", headers=headers, timeout=GREETING_SECONDS).raise_for_status()
    client = chromadb.HttpClient(host=address, headers=headers, settings=settings)
    client._server._session.timeout = REPLY_SECONDS  # type: ignore[attr-defined]
    return client


def _address_and_headers(written: "URL") -> tuple[str, dict[str, str]]:
    """Splits Chroma's URL into an address and headers. A password moves to a header, so that no error shows it."""
    address = str(written.copy_with(userinfo=b"")).rstrip("/")
    if token := os.environ.get("RULEBOUND_CHROMA_TOKEN"):
        return address, {"Authorization": f"Bearer {token}"}
    basic = b64encode(f"{written.username}:{written.password}".encode()).decode()
    return address, {"Authorization": f"Basic {basic}"} if written.userinfo else {}


def _lock_index(state: Path) -> FileLock:
    state.mkdir(parents=True, exist_ok=True)
    lock = FileLock(state / "chroma.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise UnavailableError(
            f"{state / 'chroma'}: another Rulebound process has the search index open. "
            "Wait for it to finish, or set RULEBOUND_CHROMA_URL to share a Chroma server."
        ) from error
    return lock


def _key(passage: PassageId) -> str:
    document_id, position = passage
    return f"{document_id}:{position}"


def _passage(key: str) -> PassageId:
    document_id, _, position = key.partition(":")
    return document_id, int(position)
