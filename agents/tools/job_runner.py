"""Runs work in the background, after its request has been answered, and refuses more than it can hold."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore, Event

from datamgr.sql.database import when_it_is_back
from engine.errors import UnavailableError

log = logging.getLogger(__name__)


class JobRunner:
    def __init__(self, name: str, threads: int, most_jobs: int, when_full: str) -> None:
        """Sets up the threads, with room for `most_jobs` that run or wait. `when_full` refuses one more."""
        self._name, self._when_full = name, when_full
        self._threads = ThreadPoolExecutor(threads, name)
        self._places, self._closing = BoundedSemaphore(most_jobs), Event()

    @property
    def is_closing(self) -> bool:
        return self._closing.is_set()

    def start(self, register: Callable[[], None], work: Callable[[], object]) -> None:
        """Takes a place, calls `register` to store the job, and then queues its work."""
        if not self._places.acquire(blocking=False):
            raise UnavailableError(self._when_full)
        try:
            register()
        except Exception:
            self._places.release()
            raise
        self._threads.submit(self._run, work)

    def save(self, write: Callable[[], None]) -> None:
        """Stores a job's progress. It waits out an outage of the database, since nobody else would try again."""
        when_it_is_back(write, self._closing)

    def close(self) -> None:
        """Waits for the jobs that have begun, and drops those that have not."""
        self._closing.set()
        self._threads.shutdown(cancel_futures=True)

    def _run(self, work: Callable[[], object]) -> None:
        try:
            work()
        except Exception:
            log.exception("A job of the %s was cut short.", self._name)
        finally:
            self._places.release()
