"""Opens chat on the rule files as they are, for a command."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from agents.chat.desk import Desk, open_desk
from agents.tools.context import Context
from agents.tools.seed import seed_records
from api.cli.import_ import import_warnings
from api.cli.opened import index_policies, opened
from api.cli.options import warn
from api.cli.signing import login_name
from datamgr.state import has_shared_store
from engine.errors import UnavailableError
from engine.reading.assembly import read_rulebook
from engine.reading.files import RuleFiles


@contextmanager
def desk_on_files(workspace: Path) -> Iterator[Desk]:
    rulebook = read_rulebook(RuleFiles.in_folder(workspace))
    with opened(workspace) as store:
        context = Context(rulebook, store, login_name())
        warn(*import_warnings(seed_records(context)))
        # On a shared database, a trial from somebody's own files must not change what the servers quote.
        if not has_shared_store(os.environ) or not store.library.documents():
            with suppress(UnavailableError):  # Another command has the index. Rulings do not need it.
                warn(*index_policies(store))
        yield open_desk(context)
        store.chain.seal()
