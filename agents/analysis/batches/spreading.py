"""Gives the results of work on chunks in order, wherever the work is done.

The work must store nothing, because a chunk whose worker dies is done again.
"""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Protocol, TypeVar

from engine.errors import InputError, UnavailableError

Item = TypeVar("Item")
Result = TypeVar("Result")
Given_co = TypeVar("Given_co", covariant=True)
Work = Callable[[Sequence[Item]], Result]
CHUNK, FEWEST_CHUNKS_SHARED, MOST_PROCESSES = 500, 10, 8


class Spread(Protocol):
    """A way to run work on items in chunks. It yields one result for each chunk, in order."""

    def __call__(self, work: Work[Item, Result], items: Iterable[Item], /) -> Iterator[Result]: ...


class Pending(Protocol[Given_co]):
    """A result that is still being worked out, such as a future."""

    def result(self) -> Given_co: ...


def here(work: Work[Item, Result], items: Iterable[Item]) -> Iterator[Result]:
    """Runs every chunk in this process."""
    return map(work, chunks_of(items))


def on_all_cores(work: Work[Item, Result], items: Iterable[Item]) -> Iterator[Result]:
    """Runs the chunks in a pool of processes.

    Starting the pool takes a second or two, so the first few chunks are run in this process.
    """
    chunks, cores = chunks_of(items), min(_usable_cores(), MOST_PROCESSES)
    yield from map(work, islice(chunks, FEWEST_CHUNKS_SHARED if cores > 1 else None))
    if not (first := list(islice(chunks, 1))):
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    from agents.analysis.batches.packing import packed, run_packed

    parcel = packed(work)
    with ProcessPoolExecutor(cores, get_context("spawn")) as pool:
        started = (pool.submit(run_packed, parcel, chunk) for chunk in chain(first, chunks))
        try:
            yield from in_order(started, lambda: 2 * cores)
        except BrokenProcessPool:
            raise UnavailableError("A process that shared the work was killed, perhaps for lack of memory.") from None


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def chunks_of(items: Iterable[Item]) -> Iterator[Sequence[Item]]:
    """Groups the items into chunks. If reading them fails, the items read so far are yielded before the error."""
    chunk: list[Item] = []
    try:
        for item in items:
            chunk.append(item)
            if len(chunk) == CHUNK:
                yield chunk
                chunk = []
    except InputError:
        if chunk:
            yield chunk
        raise
    if chunk:
        yield chunk


def in_order(started: Iterator[Pending[Result]], ahead: Callable[[], int]) -> Iterator[Result]:
    """Yields the results of the started chunks in their order.

    At most `ahead()` chunks are started before their turn, so that memory stays flat.
    """
    waiting: deque[Pending[Result]] = deque()
    while True:
        try:
            waiting.append(next(started))
        except (StopIteration, InputError) as end:
            yield from (pending.result() for pending in waiting)
            if isinstance(end, InputError):
                raise
            return
        while len(waiting) > ahead():
            yield waiting.popleft().result()
