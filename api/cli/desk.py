"""Opens chat on the rule files as they are, for a command."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from agents.chat.desk import Desk, open_desk
from agents.tools.context import Context
from agents.tools.records.seed import seed_records
from agents.tools.workspace import rulebook_in
from api.cli.crm.import_ import import_warnings
from api.cli.opened import index_as_a_guest, opened
from api.cli.options import warn
from api.cli.signing import login_name
from engine.errors import UnavailableError


@contextmanager
def desk_on_files(workspace: Path) -> Iterator[Desk]:
    rulebook = rulebook_in(workspace)
    with opened(workspace) as store:
        context = Context(rulebook, store, login_name())
        warn(*import_warnings(seed_records(context)))
        with suppress(UnavailableError):  # Another command has the index. Rulings do not need it.
            warn(*index_as_a_guest(store))
        yield open_desk(context)
        store.chain.seal()
