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
    def __call__(self, work: Work[Item, Result], items: Iterable[Item], /) -> Iterator[Result]: ...


class Pending(Protocol[Given_co]):
    def result(self) -> Given_co: ...


def here(work: Work[Item, Result], items: Iterable[Item]) -> Iterator[Result]:
    return map(work, chunks_of(items))


def on_all_cores(work: Work[Item, Result], items: Iterable[Item]) -> Iterator[Result]:
    """Starting the processes takes a second or two, so a few chunks are done here."""
    chunks = chunks_of(items)
    first, cores = list(islice(chunks, FEWEST_CHUNKS_SHARED)), min(os.cpu_count() or 1, MOST_PROCESSES)
    if len(first) < FEWEST_CHUNKS_SHARED or cores == 1:
        yield from map(work, chain(first, chunks))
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


def chunks_of(items: Iterable[Item]) -> Iterator[Sequence[Item]]:
    """What came before a fault in the input is given before the fault is."""
    chunk: list[Item] = []
    try:
        for item in items:
            chunk.append(item)
            if len(chunk) == CHUNK:
                yield chunk
                chunk = []
    except InputError:
        yield from filter(None, [chunk])
        raise
    yield from filter(None, [chunk])


def in_order(started: Iterator[Pending[Result]], ahead: Callable[[], int]) -> Iterator[Result]:
    """Only so many chunks are started ahead of their turn, so that memory stays flat."""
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
