"""Times search over 100,000 passages, beside a plain Chroma query that embeds its question with the same model.

Real wordings are ingested once and then copied, each set of copies as a product of its own. A copy has the
original's text, keywords and token vectors. Its Chroma vectors are moved at random, so that no two coincide.
"""

import argparse
import json
import math
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import chromadb
import numpy as np
from chromadb.config import Settings
from sqlalchemy import Engine, insert, literal, select
from sqlmodel import SQLModel

from datamgr.documents.library import Library
from datamgr.models.embedder import DEFAULT_EMBEDDER, Embedder
from datamgr.sql.database import open_database

HERE = Path(__file__).resolve().parent
WORDINGS = HERE.parents[1] / "shared/data/wordings"
TARGET_MILLISECONDS = 100
# A copy's cosine with its original is then about 0.9.
DRIFT = 0.5


class Times(NamedTuple):
    """In milliseconds."""

    median: float
    p95: float


@contextmanager
def chroma(state: Path) -> Iterator[Any]:
    client: Any = chromadb.PersistentClient(state / "chroma", Settings(anonymized_telemetry=False))
    try:
        yield client.list_collections()[0]
    finally:
        client.close()


def copy_rows(database: Engine, originals: Sequence[str], number: int) -> None:
    with database.begin() as connection:
        for table in SQLModel.metadata.sorted_tables:
            key = "id" if table.name == "document" else "document_id"
            if table.name.startswith("document") and key in table.c:
                renamed = {key, "name", "product"} if table.name == "document" else {key}
                columns = [literal(f"{number}-").concat(c) if c.name in renamed else c for c in table.c]
                rows = select(*columns).where(table.c[key].in_(originals))
                connection.execute(insert(table).from_select(list(table.c), rows))


def build(database: Engine, state: Path, files: Sequence[Path], passages: int) -> None:
    library = Library(database, state)
    if warnings := library.ingest(files, root=state / "policies", product="cover").warnings:
        sys.exit("\n".join(warnings))
    library.close()
    chance = np.random.default_rng(0)
    with chroma(state) as collection:
        stored = collection.get(include=["embeddings", "metadatas"])
        vectors, owners = np.array(stored["embeddings"]), [each["document"] for each in stored["metadatas"]]
        for number in range(1, math.ceil(passages / len(vectors))):
            copy_rows(database, sorted(set(owners)), number)
            moved = vectors + chance.normal(0, DRIFT / math.sqrt(vectors.shape[1]), vectors.shape)
            collection.add(
                [f"{number}-{key}" for key in stored["ids"]],
                moved / np.linalg.norm(moved, axis=1, keepdims=True),
                [{"document": f"{number}-{owner}"} for owner in owners],
            )


def timed(ask: Callable[[str], object], questions: Sequence[str]) -> Times:
    ask("the first call loads the model and the index")
    times = []
    for question in questions:
        start = time.perf_counter()
        ask(question)
        times.append((time.perf_counter() - start) * 1000)
    return Times(round(statistics.median(times), 1), round(statistics.quantiles(times, n=20)[-1], 1))


def measure(state: Path, passages: int) -> tuple[int, dict[str, Times]]:
    labels = json.loads((HERE / "labels/questions.json").read_bytes())
    labels = [label for label in labels if label["pdf"].startswith(("health", "home"))]
    questions = [label["question"] for label in labels]
    database = open_database(state)
    library = Library(database, state)
    if not library.documents():
        build(database, state, sorted({WORDINGS / label["pdf"] for label in labels}), passages)
    documents = library.documents()
    # A copy where there is one: an original lies nearer to any question than its copies, which would flatter a filter.
    chosen = min(documents, key=lambda document: document.name)
    times = {
        "all documents": timed(library.search, questions),
        "one product": timed(partial(library.search, product=chosen.product), questions),
        "one document": timed(partial(library.search, document=chosen.name), questions),
    }
    library.close()
    database.dispose()
    embedder = Embedder(DEFAULT_EMBEDDER)
    with chroma(state) as collection:
        times["plain Chroma"] = timed(lambda text: collection.query(embedder.embed([text]), n_results=5), questions)
    return sum(document.passages for document in documents), times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passages", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="Keep the index here, for the next run.")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if not WORDINGS.is_dir():
        reason = "../shared/data/wordings is absent"
        print(json.dumps({"skipped": reason}) if arguments.json else f"Skipped: {reason}.")
        return 0
    with tempfile.TemporaryDirectory() as scratch:
        passages, times = measure((arguments.keep or Path(scratch)).resolve(), arguments.passages)
    if arguments.json:
        print(json.dumps({"passages": passages, "milliseconds": {name: t._asdict() for name, t in times.items()}}))
    else:
        print(f"{f'{passages:,} passages':<20}{'median':>11}{'95%':>11}")
        print("\n".join(f"{name:<20}{median:>8} ms{p95:>8} ms" for name, (median, p95) in times.items()))
    return 0 if times["all documents"].median < TARGET_MILLISECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
