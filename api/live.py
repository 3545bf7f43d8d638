"""The published rulebook, as a running server holds it."""

import threading
from time import monotonic
from typing import NamedTuple

from agents.router.router import Router
from agents.tools.context import Context
from datamgr.store import Store
from engine.errors import UnavailableError
from engine.reading.assembly import read_rulebook

POLL_SECONDS = 0.5


class Serving(NamedTuple):
    """A request takes this once, so no response mixes two rulebooks."""

    context: Context
    router: Router


class Live:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._serving: Serving | None = None
        self._polled = 0.0
        self._lock = threading.Lock()

    def current(self) -> Serving:
        stale = self._serving is None or monotonic() - self._polled > POLL_SECONDS
        # While one request loads a new rulebook, the others go on with the old.
        if stale and self._lock.acquire(blocking=self._serving is None):
            try:
                self._poll()
            finally:
                self._lock.release()
        if self._serving is None:
            raise UnavailableError("No rulebook is published. Run `rulebound publish`.")
        return self._serving

    def _poll(self) -> None:
        published = self.store.rulebooks.published()
        if published and (self._serving is None or self._serving.context.rulebook.hash != published):
            rulebook = read_rulebook(self.store.rulebooks.files(published))
            self._serving = Serving(Context(rulebook, self.store), Router(rulebook, self.store.library.embed))
        self._polled = monotonic()
