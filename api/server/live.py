"""The published rulebook and the desk that answers from it, as a running server holds them."""

import logging
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import NamedTuple

from agents.chat.answers.phrasebook.files import Phrasebook, chat_files, read_phrasebook
from agents.chat.desk import Challenger, Desk, open_desk
from agents.tools.context import Context
from api.server.background import every
from api.server.caller import caller_name
from datamgr.requests.webhook import Webhook
from datamgr.running.servers import BEAT_SECONDS
from datamgr.sql.database import OUTAGES
from datamgr.store import Store
from engine.errors import InputError, UnavailableError

POLL_SECONDS, SEAL_SECONDS, DELIVER_SECONDS, CATCH_UP_SECONDS, FORGET_SECONDS = 0.25, 1, 1, 10, 600

log = logging.getLogger(__name__)


class _Versions(NamedTuple):
    """The versions of what a desk is made from."""

    publication: object
    examples: object
    chat_files: object


class Live:
    """Holds the desk for the published rulebook, and replaces it when another is published."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._desk: Desk | None = None
        self._seen: _Versions | None = None
        self._polled = 0.0
        self._lock = threading.Lock()
        self._is_tended = False

    def current(self) -> Desk:
        """The desk for the live rulebook and the present caller.

        A request takes this once, so no response mixes two rulebooks.
        """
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
        """Looks for a new publication now, so that the next request sees a change made through this server."""
        with self._lock:
            self._poll()

    @contextmanager
    def tended(self, webhook: Webhook | None = None) -> Iterator[None]:
        """Runs the server's upkeep in the background, so that no request waits for it.

        That follows publications, seals the log, delivers requests to the webhook and keeps a shared index up to date.
        """
        store = self.store
        store.servers.beat()
        with ExitStack() as upkeep:
            upkeep.callback(self._sign_off)
            upkeep.enter_context(every(POLL_SECONDS, "Following publications", self.refresh))
            upkeep.enter_context(every(SEAL_SECONDS, "Sealing the log", store.chain.seal))
            upkeep.enter_context(every(BEAT_SECONDS, "Telling the other servers", store.servers.beat))
            upkeep.enter_context(every(FORGET_SECONDS, "Forgetting old replies", store.idempotency.forget_old))
            if webhook:
                upkeep.enter_context(every(DELIVER_SECONDS, "Delivering", partial(webhook.deliver_due, store.requests)))
            if store.library.index.is_shared:
                upkeep.enter_context(every(CATCH_UP_SECONDS, "Indexing", self._catch_up))
            self._is_tended = True
            yield

    def _catch_up(self) -> None:
        if warnings := self.store.library.catch_up():
            raise UnavailableError(*warnings)

    def _sign_off(self) -> None:
        self._is_tended = False
        with suppress(*OUTAGES):  # The next server seals what is left.
            self.store.chain.seal()
            self.store.servers.leave()

    def _poll(self) -> None:
        """Opens a new desk if the publication, the accepted examples or the chat files have changed."""
        store, saved = self.store, None
        with suppress(OSError):
            saved = [(path, path.stat().st_mtime_ns) for path in chat_files(store.root)]
        seen = _Versions(store.rulebooks.live_number(), store.feedback.version(), saved)
        if seen != self._seen and (live := store.rulebooks.live()):
            phrasebook = self._phrasebook()
            has_same_examples = self._seen is not None and seen.examples == self._seen.examples
            desk = self._opened(live.rulebook, phrasebook, reuse=has_same_examples)
            if live.challenger and live.share:
                rival = self._opened(live.challenger, phrasebook, reuse=has_same_examples)
                desk = replace(desk, challenger=Challenger(rival, live.share))
            self._desk, self._seen = desk, seen
        self._polled = monotonic()

    def _opened(self, rulebook: str, phrasebook: Phrasebook, *, reuse: bool) -> Desk:
        if self._desk and reuse and self._desk.context.rulebook.hash == rulebook:
            return replace(self._desk, phrasebook=phrasebook, challenger=None)
        desk = open_desk(Context(self.store.rulebooks.read(rulebook), self.store), phrasebook)
        if self._is_tended:
            self.store.percentiles.warm_up(desk.context.rulebook)
        return desk

    def _phrasebook(self) -> Phrasebook:
        try:
            return read_phrasebook(self.store.root)
        except (InputError, OSError) as error:
            if self._desk is None:
                raise
            log.warning("%s\nChat keeps its earlier wording.", error)
            return self._desk.phrasebook
