"""A copy of a small embedded index in one file, so that a command which only reads it need not start Chroma."""

import zipfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from datamgr.models.embedder import Vectors

MOST_COPIED = 5000


class Snapshot(NamedTuple):
    collection_id: str
    vectors: Mapping[str, Vectors]
    """Each passage's vector, by its key."""


def read_snapshot(file: Path) -> Snapshot | None:
    """Gives None if there is no sound copy. Chroma then has the vectors."""
    try:
        with np.load(file) as saved:
            return Snapshot(str(saved["id"]), dict(zip(saved["keys"].tolist(), saved["vectors"], strict=True)))
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        return None


def write_snapshot(file: Path, collection_id: str, keys: Sequence[str], vectors: Vectors) -> None:
    with suppress(OSError):
        np.savez(draft := file.with_suffix(".new.npz"), id=collection_id, keys=np.array(keys, str), vectors=vectors)
        draft.replace(file)
