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
from datamgr.idempotency import Idempotency
from datamgr.jobs import Jobs
from datamgr.log.chain import Chain
from datamgr.log.rulings import RulingLog
from datamgr.outside import Outside
from datamgr.records.percentiles import Percentiles
from datamgr.records.remote import SERVICE, RemoteRecords
from datamgr.records.store import Records
from datamgr.rulebooks import Rulebooks
from datamgr.state import STATE
from datamgr.work import Work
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
    work: Work
    chain: Chain
    idempotency: Idempotency
    outside: Outside
    percentiles: Percentiles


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
    work, outside = Work(database), Outside(environment)
    records = RemoteRecords(database, work, outside) if outside.setting(SERVICE, "URL") else Records(database, work)
    try:
        yield Store(
            root,
            records,
            Rulebooks(database),
            RulingLog(database, work),
            Conversations(database),
            documents,
            TableReview(database),
            Jobs(database),
            Feedback(database),
            work,
            Chain(database, work),
            Idempotency(database, work),
            outside,
            Percentiles(records),
        )
    finally:
        outside.close()
        documents.close()
        database.dispose()
