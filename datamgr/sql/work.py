"""Units of work: writes are put off to the end of one, and are then committed together or not at all.

So no lock is held while rules run or an outside service is waited for.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from threading import Lock, RLock
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection, Engine

from engine.errors import UnavailableError

Write = Callable[[Connection], object]
Result = TypeVar("Result")
MOST_TRIES = 50


class OutdatedError(Exception):
    """Raised by a write that finds that what was read for it has changed since."""


class _Unit(NamedTuple):
    writes: list[Write]
    undoing: list[Write]


class Work:
    def __init__(self, database: Engine) -> None:
        self._database = database
        self._unit: ContextVar[_Unit | None] = ContextVar("unit", default=None)
        # SQLite has one writer, and lets the others wait by sleeping. A queue here wakes them at once.
        self._writer: AbstractContextManager[object] = Lock() if database.dialect.name == "sqlite" else nullcontext()
        self._turns: WeakValueDictionary[str, RLock] = WeakValueDictionary()
        self._turns_lock = Lock()

    def write(self, write: Write) -> None:
        """Puts a write off to the end of the current unit of work, or commits it now if there is none."""
        if (unit := self._unit.get()) is None:
            self._commit([write])
        else:
            unit.writes.append(write)

    def if_outdated(self, undo: Write) -> None:
        """Registers how to undo something that a unit had to commit at once. It runs if the unit is done again."""
        if (unit := self._unit.get()) is not None:
            unit.undoing.append(undo)

    def together(self, work: Callable[[], Result]) -> Result:
        """Runs `work` as one unit, and commits its writes together.

        The work is done again if it turns out to rest on something outdated. A unit within another is part of it.
        """
        if self._unit.get() is not None:
            return work()
        for _ in range(MOST_TRIES):
            token = self._unit.set(unit := _Unit([], []))
            try:
                result = work()
            finally:
                self._unit.reset(token)
            with suppress(OutdatedError):
                self._commit(unit.writes)
                return result
            self._commit(unit.undoing)
        raise UnavailableError("The same records are being changed by too many calls at once. Try again.")

    @contextmanager
    def in_turn(self, key: str) -> Iterator[None]:
        """Lets one of this process's threads at a time work on a key, so that they do not outdate each other.

        Other processes are caught by OutdatedError.
        """
        with self._turns_lock:
            turn = self._turns.setdefault(key, RLock())
        with turn:
            yield

    def _commit(self, writes: list[Write]) -> None:
        if writes:
            with self._writer, self._database.begin() as connection:
                for write in writes:
                    write(connection)
