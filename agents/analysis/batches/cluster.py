"""Runs chunks of work on a Dask cluster. Its workers need Rulebound, and neither the workspace nor the database."""

import logging
import pickle
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from typing import Any

from distributed import Client, KilledWorker
from distributed.comm.addressing import resolve_address
from distributed.exceptions import WorkerStartTimeoutError

from agents.analysis.batches.packing import packed, run_packed
from agents.analysis.batches.spreading import Item, Result, Work, chunks_of, in_order
from engine.errors import UnavailableError

CONNECT_SECONDS, FIRST_WORKER_SECONDS = 10, 60


class Cluster:
    """A `Spread` that sends each chunk to the Dask scheduler at an address."""

    def __init__(self, address: str) -> None:
        self._address = address

    def __call__(self, work: Work[Item, Result], items: Iterable[Item]) -> Iterator[Result]:
        # Dask and its libraries would log a traceback for each failure that is reported below in one line.
        for name in ("distributed", "distributed.client", "tornado.application", "asyncio"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        with self._connected() as client:
            # The work is sent as a task's result, which Dask makes again if its workers die. Scattered data is lost.
            parcel = client.submit(bytes, packed(work), pure=False)
            # Pickled here, since Dask would search each list and tuple of a chunk for tasks of its own.
            started = (client.submit(_run, parcel, pickle.dumps(chunk), pure=False) for chunk in chunks_of(items))
            try:
                yield from map(pickle.loads, in_order(started, lambda: 2 * sum(client.nthreads().values()) + 2))
            except (KilledWorker, CancelledError, ImportError, ConnectionError, TimeoutError) as error:
                raise self._failed(error) from None
            except Exception as error:
                if client.status == "running":
                    raise
                raise self._failed(error) from None

    def _connected(self) -> Any:
        try:
            resolve_address(self._address)  # A client that cannot parse it would hang when the command ends.
            client = Client(self._address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError, TypeError) as error:
            raise self._failed(error) from None
        try:
            client.wait_for_workers(1, FIRST_WORKER_SECONDS)
        except WorkerStartTimeoutError:
            client.close()
            raise self._failed("it has no workers") from None
        return client

    def _failed(self, cause: object) -> UnavailableError:
        return UnavailableError(f"The Dask cluster at {self._address} failed: {cause}")


def _run(parcel: bytes, chunk: bytes) -> bytes:
    items: Sequence[Any] = pickle.loads(chunk)
    return pickle.dumps(run_packed(parcel, items))
