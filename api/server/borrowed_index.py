"""Embedded Chroma has one owner. While a server runs, a command searches and ingests through it."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from secrets import token_urlsafe
from typing import Any

from filelock import FileLock, Timeout

from datamgr.documents.library import LONGEST_QUESTION, Library
from datamgr.documents.values import Among, Hit, Ingested, IngestReport, Labels, Leads
from engine.errors import InputError, UnavailableError

_ANNOUNCEMENT, _LOCK = "server.json", "server.lock"


@contextmanager
def announced(state: Path, url: str) -> Iterator[str]:
    """Tells commands where this server is, and gives the token that they will show. The lock dies with the process."""
    state.mkdir(exist_ok=True)
    lock, token = FileLock(state / _LOCK), token_urlsafe()
    try:
        lock.acquire(timeout=1)
    except Timeout:
        raise InputError(f"A server already runs on this workspace, at {_announcement(state)['url']}.") from None
    try:
        with open(state / _ANNOUNCEMENT, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            json.dump({"url": url, "token": token}, file)
        yield token
    finally:
        lock.release()


def _announcement(state: Path) -> Any:
    return json.loads((state / _ANNOUNCEMENT).read_text())


def _is_served(state: Path) -> bool:
    if not (state / _ANNOUNCEMENT).exists():
        return False
    try:
        with FileLock(state / _LOCK).acquire(blocking=False):
            return False
    except Timeout:
        return True


class BorrowedLibrary(Library):
    """A library that searches and ingests through the workspace's running server, if there is one.

    Clauses and the embedder need no index, so they stay in this process. The server takes a search's leads from its
    own live rulebook.
    """

    def _ingest(self, paths: Sequence[Path], root: Path, labels: Labels) -> IngestReport:
        if not _is_served(self._state):
            return super()._ingest(paths, root, labels)
        body = self._ask("POST", "/index/ingest", json={"paths": [str(p.absolute()) for p in paths], **asdict(labels)})
        return IngestReport(tuple(Ingested(**document) for document in body["documents"]), tuple(body["warnings"]))

    def _search(self, text: str, among: Among, section: str | None, k: int, leads: Leads) -> list[Hit]:
        if not _is_served(self._state):
            return super()._search(text, among, section, k, leads)
        if not text.strip():
            return []
        query: dict[str, Any] = {"q": text[:LONGEST_QUESTION], "section": section, "k": k, "kind": among.kinds}
        query |= {"exclude_kind": among.not_kinds, "product": among.product, "document": among.document}
        query |= {"customer_id": among.customer_id, "exclude_product": among.not_products}
        body = self._ask("GET", "/index/search", params={name: v for name, v in query.items() if v is not None})
        return [Hit(**hit | {"path": tuple(hit["path"])}) for hit in body["results"]]

    def _ask(self, method: str, route: str, **content: Any) -> Any:
        import httpx

        server = _announcement(self._state)
        try:
            response = httpx.request(
                method,
                server["url"] + route,
                headers={"X-Index-Token": server["token"]},
                timeout=httpx.Timeout(5, read=3600),
                trust_env=False,
                **content,
            )
        except httpx.HTTPError as error:
            raise UnavailableError(
                f"The server at {server['url']} holds the index, and does not answer: {error}"
            ) from None
        if response.is_error:
            failure = InputError if response.is_client_error else UnavailableError
            raise failure(response.json()["detail"])
        return response.json()
