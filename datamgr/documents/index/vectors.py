"""Keeps passages' vectors in Chroma. The text stays in SQL."""

import hashlib
import os
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import httpx
import numpy as np
from filelock import FileLock, Timeout

from datamgr.documents.index.scope import Scope
from datamgr.documents.index.store import PassageId
from datamgr.models.embedder import Vectors
from engine.errors import UnavailableError

if TYPE_CHECKING:
    from chromadb.base_types import InclusionExclusionOperator, LiteralValue, Where

_FEW = 500
GREETING_SECONDS, REPLY_SECONDS = 2, 5


class VectorIndex:
    """One collection, which holds the vectors of one embedder."""

    def __init__(self, state: Path, url: str | None, embedder: str) -> None:
        self._place = "RULEBOUND_CHROMA_URL" if url else str(state / "chroma")
        self.failure: str | None = None
        with ExitStack() as held:
            if not url:
                held.callback(_lock_index(state).release)
            import chromadb
            from chromadb.config import Settings

            settings = Settings(anonymized_telemetry=False)
            with self._reporting():
                if url:
                    # Chroma's client has no setting for a timeout, and would wait for ever for a server that hangs.
                    address, headers = _address_and_headers(url)
                    greeting = httpx.get(f"{address}/api/v2/heartbeat", headers=headers, timeout=GREETING_SECONDS)
                    greeting.raise_for_status()
                    client = chromadb.HttpClient(host=address, headers=headers, settings=settings)
                    client._server._session.timeout = REPLY_SECONDS  # type: ignore[attr-defined]
                else:
                    client = chromadb.PersistentClient(state.resolve() / "chroma", settings)
                held.callback(client.close)  # type: ignore[attr-defined]  # Missing only from the declared type.
                self._collection = client.get_or_create_collection(
                    f"passages-{hashlib.sha256(embedder.encode()).hexdigest()[:16]}",
                    configuration={"hnsw": {"space": "cosine"}},
                    embedding_function=None,
                )
            self._held = held.pop_all()

    @property
    def id(self) -> str:
        """The collection's id. It changes with the embedder or server, and after the index's folder was deleted."""
        return str(self._collection.id)

    def require_alive(self) -> None:
        """Fails if a server has lost the collection."""
        with self._reporting():
            self._collection.count()

    def add(self, passages: Sequence[PassageId], vectors: Vectors) -> None:
        with self._reporting():
            self._collection.upsert(
                ids=list(map(_key, passages)),
                embeddings=vectors,
                metadatas=[{"document": document_id} for document_id, _ in passages],
            )

    def remove(self, document_id: str) -> None:
        with self._reporting():
            self._collection.delete(where={"document": document_id})

    def nearest(
        self, vector: Vectors, scope: Scope, count: int, others: Sequence[PassageId]
    ) -> dict[PassageId, Vectors]:
        """The vectors of the closest passages in scope, and of `others`."""
        if scope.size <= _FEW or scope.positions is not None:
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
        vectors: dict[PassageId, Vectors] = {}
        for start in range(0, len(passages), 1000):
            with self._reporting():
                found = self._collection.get(list(map(_key, passages[start : start + 1000])), include=["embeddings"])
            vectors.update(zip(map(_passage, found["ids"]), np.asarray(found["embeddings"]), strict=True))
        return vectors

    def close(self) -> None:
        self._held.close()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Chroma raises plain ValueError and Exception for a server that is down.
            self.failure = f"{self._place}: cannot use the search index: {error}"
            raise UnavailableError(self.failure) from error


def _address_and_headers(url: str) -> tuple[str, dict[str, str]]:
    """Splits Chroma's URL into an address and headers. A password moves to a header, so that no error shows it."""
    written = httpx.URL(url if "://" in url else f"http://{url}")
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
