"""Opens a workspace's store for a command."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DataError

from agents.tools.documents.policies import index_policies
from api.server.borrowed_index import BorrowedLibrary
from datamgr.documents.library import Library
from datamgr.sql.database import OUTAGES
from datamgr.state import has_shared_store
from datamgr.store import Store, open_store
from engine.errors import UnavailableError


@contextmanager
def opened(workspace: Path, library: type[Library] = BorrowedLibrary) -> Iterator[Store]:
    try:
        with open_store(workspace, os.environ, library) as store:
            yield store
    except (*OUTAGES, DataError) as error:
        raise UnavailableError(f"The database failed: {error.orig}") from None


def index_as_a_guest(store: Store) -> list[str]:
    """Indexes the workspace's policies, unless the database is shared and already has documents.

    One person's own files must not change what the servers quote.
    """
    return [] if has_shared_store(os.environ) and store.library.documents() else index_policies(store)
