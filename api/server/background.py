"""Work that a server does on threads of its own, so that no request waits for it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

LAST_WAIT_SECONDS = 10

log = logging.getLogger(__name__)


@contextmanager
def in_background(name: str, work: Callable[[Event], None]) -> Iterator[None]:
    """Runs `work` on a thread for as long as the `with` block lasts.

    `work` must end soon after the event is set, and be safe to cut short if it does not.
    """
    stop = Event()
    thread = Thread(target=work, args=[stop], name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(LAST_WAIT_SECONDS)


@contextmanager
def every(seconds: float, name: str, task: Callable[[], object]) -> Iterator[None]:
    """Repeats a task in the background for as long as the `with` block lasts.

    A task that fails is logged once, and is tried again until it works.
    """

    def repeat(stop: Event) -> None:
        is_failing = False
        while not stop.wait(seconds):
            try:
                task()
                is_failing = False
            except Exception as error:  # Whatever it was, the service goes on with what it has.
                if not is_failing:
                    log.warning("%s failed: %s", name, getattr(error, "orig", error))
                is_failing = True

    with in_background(name, repeat):
        yield
