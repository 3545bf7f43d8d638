"""The published rulebook and the desk that answers from it, as a running server holds them."""

import logging
import threading
from contextlib import suppress
from dataclasses import replace
from time import monotonic

from agents.chat.desk import Desk, open_desk
from agents.phrasebook.files import chat_files, read_phrasebook
from agents.tools.context import Context
from datamgr.store import Store
from engine.errors import InputError, UnavailableError
from engine.reading.assembly import read_rulebook

POLL_SECONDS = 0.5

log = logging.getLogger(__name__)


class Live:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._desk: Desk | None = None
        self._examples: object = None
        self._chat_files: object = None
        self._polled = 0.0
        self._lock = threading.Lock()

    def current(self) -> Desk:
        """A request takes this once, so no response mixes two rulebooks."""
        stale = self._desk is None or monotonic() - self._polled > POLL_SECONDS
        # While one request loads a new rulebook, the others go on with the old.
        if stale and self._lock.acquire(blocking=self._desk is None):
            try:
                self._poll()
            finally:
                self._lock.release()
        if self._desk is None:
            raise UnavailableError("No rulebook is published. Run `rulebound publish`.")
        return self._desk

    def refresh(self) -> None:
        """After a change that was made through this server, which its next request must see."""
        with self._lock:
            self._poll()

    def _poll(self) -> None:
        published, examples, desk = self.store.rulebooks.published(), self.store.feedback.version(), self._desk
        if published is None:
            return
        phrasebook = desk.phrasebook if desk else read_phrasebook(self.store.root)
        if desk is None or desk.context.rulebook.hash != published:
            desk = open_desk(Context(read_rulebook(self.store.rulebooks.files(published)), self.store), phrasebook)
        elif examples != self._examples:
            desk = open_desk(desk.context, phrasebook)
        self._desk, self._examples = self._with_chat_files(desk), examples
        self._polled = monotonic()

    def _with_chat_files(self, desk: Desk) -> Desk:
        saved = self._chat_files
        with suppress(OSError):
            self._chat_files = [(path, path.stat().st_mtime_ns) for path in chat_files(self.store.root)]
        try:
            return (
                desk
                if saved in (None, self._chat_files)
                else replace(desk, phrasebook=read_phrasebook(self.store.root))
            )
        except (InputError, OSError) as error:
            log.warning("%s\nChat keeps its earlier wording.", error)
            return desk
