"""Everything that a workspace has stored, opened together."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from datamgr.conversations import Conversations
from datamgr.database import open_database
from datamgr.documents.library import Library
from datamgr.documents.review import TableReview
from datamgr.feedback import Feedback
from datamgr.jobs import Jobs
from datamgr.records.store import Records
from datamgr.rulebooks import Rulebooks
from datamgr.rulings import RulingLog
from datamgr.state import STATE
from engine.errors import InputError


@dataclass(frozen=True)
class Store:
    root: Path
    records: Records
    rulebooks: Rulebooks
    rulings: RulingLog
    conversations: Conversations
    library: Library
    tables: TableReview
    jobs: Jobs
    feedback: Feedback


@contextmanager
def open_store(
    root: Path, environment: Mapping[str, str], library: Callable[..., Library] = Library
) -> Iterator[Store]:
    if not root.is_dir():
        raise InputError(f"The workspace {root} is not a folder.")
    database = open_database(root / STATE, environment.get("RULEBOUND_DATABASE_URL"))
    documents = library(
        database,
        root / STATE,
        embedder=environment.get("RULEBOUND_EMBEDDER"),
        chroma_url=environment.get("RULEBOUND_CHROMA_URL"),
    )
    try:
        yield Store(
            root,
            Records(database),
            Rulebooks(database),
            RulingLog(database),
            Conversations(database),
            documents,
            TableReview(database),
            Jobs(database),
            Feedback(database),
        )
    finally:
        documents.close()
        database.dispose()
