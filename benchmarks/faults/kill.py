"""Kills the server with SIGKILL while it decides, ingests and publishes, and looks at what is left each time."""

import argparse
import random
import re
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep
from typing import Any

import httpx
from sqlmodel import Session

from benchmarks.faults.stamped import PARTS, SECTIONS, is_over, publish, rulings_from, stamped_workspace, upload
from benchmarks.servers import Rulebound, storage, until
from datamgr.documents.index.indexing import without_vectors
from datamgr.documents.index.store import document_named, passages_of_document
from datamgr.store import Store, open_store


class Trial:
    def __init__(self, server: Rulebound) -> None:
        self._server, self._editions = server, count(2)
        self._returned: list[Any] = []
        self._published: list[str] = []
        self._job: str | None = None
        self.counts = Counter[str]()

    def round(self, seconds: float) -> None:
        with ThreadPoolExecutor(4) as pool:
            works = (self._decide, self._decide, self._ingest, self._publish)
            clients = [pool.submit(self._until_killed, work) for work in works]
            sleep(seconds)
            if not self.counts:  # On a slow machine, a short trial must still have a ruling to look for.
                until(lambda: self._returned or any(client.done() for client in clients))
            self._server.kill()
            for client in clients:
                client.result()
        self.counts["kills"] += 1
        with open_store(self._server.workspace, self._server.settings) as store:
            self._check_log(store)
            self._check_rulebooks(store)
            self._check_text(store)
        self._server.start()
        self.counts["jobs cut short"] += bool(self._job and self._server.get(self._job)["status"] != "done")

    def _until_killed(self, work: Callable[[], None]) -> None:
        with suppress(httpx.TransportError):
            while True:
                work()

    def _decide(self) -> None:
        self._returned += rulings_from(self._server)

    def _ingest(self) -> None:
        job = self._job = upload(self._server, next(self._editions))
        until(lambda: is_over(self._server, job))
        assert self._server.get(job)["status"] == "done", self._server.get(job)
        self.counts["documents"] += 1

    def _publish(self) -> None:
        self._published.append(publish(self._server, next(self._editions)))
        self.counts["publications"] += 1

    def _check_log(self, store: Store) -> None:
        for ruling in self._returned:
            assert store.rulings.get(ruling["id"]).to_json() == ruling
        self.counts["rulings returned, and found in the log"] += len(self._returned)
        self._returned.clear()
        assert not store.chain.verify().faults

    def _check_rulebooks(self, store: Store) -> None:
        history = [publication.rulebook for publication in store.rulebooks.history()]
        assert set(self._published) <= set(history)
        for name in store.rulebooks.hashes():
            files = store.rulebooks.files(name)
            editions = [e for content in files.contents.values() for e in re.findall(rb"edition: ([1-9]\d*)", content)]
            assert (files.hash, len(editions), len(set(editions))) == (name, PARTS, 1)

    def _check_text(self, store: Store) -> None:
        with Session(store.database) as session:
            if document := document_named(session, "kayaks"):
                texts = [hit.text for hit in passages_of_document(session, document.id).values()]
                editions = [edition for text in texts for edition in re.findall(r"Edition (\d+)", text)]
                assert (len(texts), len(editions), len(set(editions))) == (document.passages, SECTIONS, 1)

    def check_vectors(self) -> None:
        """After a start has taken up what was cut short. The server is stopped, to have its index."""
        self._server.stop()
        with open_store(self._server.workspace, self._server.settings) as store, store.library.index.opened() as index:
            assert not without_vectors(store.database, index)
            with Session(store.database) as session:
                document = document_named(session, "kayaks")
                passages = list(passages_of_document(session, document.id)) if document else []
            assert len(index.vectors_of(passages)) == len(passages)
        self.counts["checks of every vector"] += 1


def kill_often(root: Path, settings: dict[str, str], kills: int) -> Counter[str]:
    chance = random.Random(0)
    with Rulebound(stamped_workspace(root), settings) as server:
        trial = Trial(server)
        for number in range(1, kills + 1):
            trial.round(chance.uniform(0.3, 3))
            trial.check_vectors()
            if number < kills:
                server.start()
    return trial.counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--servers", action="store_true", help="on PostgreSQL and a Chroma server")
    wanted = parser.parse_args()
    with TemporaryDirectory() as folder, storage(on_servers=wanted.servers) as settings:
        print(dict(kill_often(Path(folder), settings, wanted.kills)))


if __name__ == "__main__":
    main()
