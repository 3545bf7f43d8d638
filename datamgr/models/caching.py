"""Caches slow work on disk between starts."""

import os
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np
from numpy.typing import NDArray


class ArrayCache:
    """A folder of arrays, each named by the hash of all that it was made from."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, inputs: bytes) -> NDArray[Any] | None:
        """The array that was made from these inputs. None if it is missing or damaged."""
        with suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(self._file(inputs)))
        return None

    def put(self, inputs: bytes, array: NDArray[Any]) -> None:
        np.save(saved := BytesIO(), array)
        keep(self._file(inputs), saved.getvalue())

    def _file(self, inputs: bytes) -> Path:
        return self._folder / f"{sha256(inputs).hexdigest()[:32]}.npy"


def keep(file: Path, content: bytes) -> None:
    """Writes a cache file whole or not at all, so that processes can share it. A read-only folder is no error."""
    partial = file.with_name(f"{uuid4().hex}.partial")
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("wb") as written:
                written.write(content)
                written.flush()
                os.fsync(written.fileno())
            partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)
