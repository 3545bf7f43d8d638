"""The published rulebook and the desk that answers from it, as a running server holds them."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from time import monotonic

from agents.chat.desk import Challenger, Desk, open_desk
from agents.phrasebook.files import Phrasebook, chat_files, read_phrasebook
from agents.tools.cases import warm_up
from agents.tools.context import Context
from api.access.caller import caller_name
from datamgr.store import Store
from engine.errors import InputError, UnavailableError

POLL_SECONDS, SEAL_SECONDS = 0.5, 1

log = logging.getLogger(__name__)


class Live:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._desk: Desk | None = None
        self._seen: tuple[object, ...] = ()
        self._polled = 0.0
        self._lock = threading.Lock()
        self._is_tended = False

    def current(self) -> Desk:
        """A request takes this once, so no response mixes two rulebooks."""
        stale = self._desk is None or (not self._is_tended and monotonic() - self._polled > POLL_SECONDS)
        # While one request loads a new rulebook, the others go on with the old.
        if stale and self._lock.acquire(blocking=self._desk is None):
            try:
                self._poll()
            finally:
                self._lock.release()
        if self._desk is None:
            raise UnavailableError("No rulebook is published. Run `rulebound publish`.")
        return self._desk.for_caller(caller_name())

    def refresh(self) -> None:
        """After a change that was made through this server, which its next request must see."""
        with self._lock:
            self._poll()

    @contextmanager
    def tended(self) -> Iterator[None]:
        """Follows publications and seals the log on a thread of its own, so that no request waits for either."""
        stop = threading.Event()

        def tend() -> None:
            sealed = forgotten = 0.0
            while not stop.wait(POLL_SECONDS):
                try:
                    self.refresh()
                    if monotonic() - sealed >= SEAL_SECONDS:
                        self.store.chain.seal()
                        sealed = monotonic()
                    if monotonic() - forgotten >= 3600:
                        self.store.idempotency.forget_old()
                        forgotten = monotonic()
                except Exception as error:  # Whatever failed is tried again, and the last rulebook serves meanwhile.
                    log.warning("Upkeep failed: %s", error)

        thread = threading.Thread(target=tend, name="upkeep", daemon=True)
        self._is_tended = True
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()
            self._is_tended = False
            self.store.chain.seal()

    def _poll(self) -> None:
        store, saved = self.store, None
        with suppress(OSError):
            saved = [(path, path.stat().st_mtime_ns) for path in chat_files(store.root)]
        seen = store.rulebooks.live_number(), store.feedback.version(), saved
        if seen != self._seen and (live := store.rulebooks.live()):
            phrasebook, is_taught_alike = self._phrasebook(), seen[1:2] == self._seen[1:2]
            desk = self._opened(live.rulebook, phrasebook, reuse=is_taught_alike)
            if live.challenger and live.share:
                rival = self._opened(live.challenger, phrasebook, reuse=is_taught_alike)
                desk = replace(desk, challenger=Challenger(rival, live.share))
            self._desk, self._seen = desk, seen
        self._polled = monotonic()

    def _opened(self, rulebook: str, phrasebook: Phrasebook, *, reuse: bool) -> Desk:
        if self._desk and reuse and self._desk.context.rulebook.hash == rulebook:
            return replace(self._desk, phrasebook=phrasebook, challenger=None)
        desk = open_desk(Context(self.store.rulebooks.read(rulebook), self.store), phrasebook)
        if self._is_tended:
            warm_up(desk.context)
        return desk

    def _phrasebook(self) -> Phrasebook:
        try:
            return read_phrasebook(self.store.root)
        except (InputError, OSError) as error:
            if self._desk is None:
                raise
            log.warning("%s\nChat keeps its earlier wording.", error)
            return self._desk.phrasebook
