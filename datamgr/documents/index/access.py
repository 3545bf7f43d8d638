"""Opens the vector index on first need, and shares it between threads."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Condition

from datamgr.documents.index.vectors import VectorIndex
from engine.errors import UnavailableError


class IndexAccess:
    def __init__(self, state: Path, url: str | None, embedder: str) -> None:
        self._state, self._url, self._embedder = state, url, embedder
        self._index: VectorIndex | None = None
        self._users, self._guard = 0, Condition()
        self._failure: str | None = None

    @property
    def is_shared(self) -> bool:
        """Whether the index is on a server, which any number of processes may use."""
        return bool(self._url)

    @contextmanager
    def opened(self, *, retry: bool = True) -> Iterator[VectorIndex]:
        """Lends out the index, connecting first if need be.

        Searches do not `retry` a server that has failed, since each of them would wait for it. Indexing does.
        """
        if self._failure and not retry:
            raise UnavailableError(self._failure)
        with self._guard:
            index = self._index = self._index or self._connected()
            self._users += 1
        try:
            yield index
        finally:
            with self._guard:
                self._users -= 1
                if index.failure and self._url and self._index is index:
                    # The server may come back without its collection, so the next use connects anew.
                    self._index, self._failure = None, index.failure
                    with suppress(Exception):
                        index.close()
                self._guard.notify_all()

    def close(self) -> None:
        """Waits for calls in progress, then lets another process own an embedded index."""
        with self._guard:
            self._guard.wait_for(lambda: not self._users)
            if self._index:
                self._index.close()
                self._index = None

    def _connected(self) -> VectorIndex:
        try:
            index = VectorIndex(self._state, self._url, self._embedder)
        except UnavailableError as error:
            self._failure = str(error) if self._url else None
            raise
        self._failure = None
        return index
