"""Panels that go on after their request has been answered."""

import logging
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore, Event
from typing import TYPE_CHECKING

from agents.llm.settings import ModelSettings
from agents.panel.transcript import Transcript
from datamgr.database import when_it_is_back
from datamgr.store import Store
from engine.errors import UnavailableError

if TYPE_CHECKING:
    from agents.panel.discussion import Discussion

AT_ONCE = 4

log = logging.getLogger(__name__)


class PanelJobs:
    def __init__(self, store: Store, model: ModelSettings | None) -> None:
        self._store, self.model = store, model
        self._workers, self._places, self._closing = (
            ThreadPoolExecutor(AT_ONCE, "panel"),
            BoundedSemaphore(AT_ONCE),
            Event(),
        )

    def start(self, discussion: "Discussion") -> Transcript:
        panels, first = self._store.panels, discussion.transcript.model_copy(deep=True)

        def keep(transcript: Transcript) -> None:
            when_it_is_back(lambda: panels.update(transcript.id, transcript.model_dump()), self._closing)
            if self._closing.is_set() and transcript.status == "running":
                raise UnavailableError("The service is stopping.")

        def run() -> None:
            try:
                discussion.run(keep)
            except Exception:
                log.exception("The panel %s was cut short.", discussion.transcript.id)
            finally:
                self._places.release()

        if not self._places.acquire(blocking=False):
            raise UnavailableError(f"{AT_ONCE} panels are running already. Try again when one is done.")
        try:
            panels.add(first.id, discussion.customer_id, first.model_dump())
        except Exception:
            self._places.release()
            raise
        self._workers.submit(run)
        return first

    def close(self) -> None:
        """Each stops after its next message, and keeps what was said."""
        self._closing.set()
        self._workers.shutdown()
