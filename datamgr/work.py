"""Units of work: writes are put off to the end of one, and are then committed together or not at all.

So no lock is held while rules run or an outside service is waited for.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from threading import Lock, RLock
from typing import TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection, Engine

from engine.errors import UnavailableError

Write = Callable[[Connection], object]
Result = TypeVar("Result")
MOST_TRIES = 50


class OutdatedError(Exception):
    """Raised by a write that finds that what was read for it has changed since."""


class Work:
    def __init__(self, database: Engine) -> None:
        self._database = database
        self._waiting: ContextVar[list[Write] | None] = ContextVar("waiting", default=None)
        self._undoing: ContextVar[list[Write] | None] = ContextVar("undoing", default=None)
        # SQLite has one writer, and lets the others wait by sleeping. A queue here wakes them at once.
        self._writer: AbstractContextManager[object] = Lock() if database.dialect.name == "sqlite" else nullcontext()
        self._turns: WeakValueDictionary[str, RLock] = WeakValueDictionary()
        self._turns_lock = Lock()

    def write(self, write: Write) -> None:
        if (waiting := self._waiting.get()) is None:
            self._commit([write])
        else:
            waiting.append(write)

    def if_outdated(self, undo: Write) -> None:
        """For what a unit had to commit at once. It is taken back if the unit is done again."""
        if (undoing := self._undoing.get()) is not None:
            undoing.append(undo)

    def together(self, work: Callable[[], Result]) -> Result:
        """Does the work again if it turns out to rest on something outdated. A unit within another is part of it."""
        if self._waiting.get() is not None:
            return work()
        for _ in range(MOST_TRIES):
            writes: list[Write] = []
            undoing: list[Write] = []
            tokens = self._waiting.set(writes), self._undoing.set(undoing)
            try:
                result = work()
            finally:
                self._waiting.reset(tokens[0])
                self._undoing.reset(tokens[1])
            with suppress(OutdatedError):
                self._commit(writes)
                return result
            self._commit(undoing)
        raise UnavailableError("The same records are being changed by too many calls at once. Try again.")

    @contextmanager
    def in_turn(self, key: str) -> Iterator[None]:
        """Spares this process's threads from outdating each other. Other processes are caught by OutdatedError."""
        with self._turns_lock:
            turn = self._turns.setdefault(key, RLock())
        with turn:
            yield

    def _commit(self, writes: list[Write]) -> None:
        if writes:
            with self._writer, self._database.begin() as connection:
                for write in writes:
                    write(connection)
