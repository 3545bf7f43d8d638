"""Everything that a workspace has stored, opened together."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Engine

from datamgr.access.changes import Changes
from datamgr.access.keys import Keys
from datamgr.conversations.feedback import Feedback
from datamgr.conversations.panels import Panels
from datamgr.conversations.store import Conversations
from datamgr.documents.library import Library
from datamgr.documents.review.approvals import TableReview
from datamgr.log.chain import Chain
from datamgr.log.rulings import RulingLog
from datamgr.models.entailment import EntailmentLoader
from datamgr.outside import Outside
from datamgr.records.percentiles import Percentiles
from datamgr.records.presence import hold_customers, hold_nobody
from datamgr.records.remote import SERVICE, RemoteRecords
from datamgr.records.store import Records
from datamgr.requests.store import Requests
from datamgr.rulebooks.draft import Draft
from datamgr.rulebooks.store import Rulebooks
from datamgr.running.idempotency import Idempotency
from datamgr.running.jobs import Jobs
from datamgr.running.servers import Servers
from datamgr.sql.database import open_database
from datamgr.sql.work import Work
from datamgr.state import STATE
from engine.errors import InputError

_OFF = ("", "0", "no", "false", "off")


@dataclass(frozen=True)
class Store:
    root: Path
    database: Engine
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
    keys: Keys
    changes: Changes
    draft: Draft
    panels: Panels
    servers: Servers
    entailment: EntailmentLoader
    requests: Requests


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
    work, outside, servers = Work(database), Outside(environment), Servers(database)
    records = RemoteRecords(database, work, outside) if outside.setting(SERVICE, "URL") else Records(database, work)
    hold = hold_nobody if isinstance(records, RemoteRecords) else hold_customers
    try:
        yield Store(
            root,
            database,
            records,
            Rulebooks(database, four_eyes=environment.get("RULEBOUND_FOUR_EYES", "").lower() not in _OFF),
            RulingLog(database, work, hold),
            Conversations(database, work, hold),
            documents,
            TableReview(database),
            Jobs(database, servers),
            Feedback(database),
            work,
            Chain(database, work),
            Idempotency(database, work),
            outside,
            Percentiles(records),
            Keys(database),
            Changes(database),
            Draft(database),
            Panels(database, servers, hold),
            servers,
            EntailmentLoader(environment.get("RULEBOUND_ENTAILMENT")),
            Requests(database, work, hold),
        )
    finally:
        outside.close()
        documents.close()
        database.dispose()
