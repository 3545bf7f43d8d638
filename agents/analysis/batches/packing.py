"""Sends work to another process. A rulebook travels as its files, and is compiled there once."""

import io
import pickle
from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib.metadata import version
from typing import Any

from engine.errors import InputError, RuleboundError, UnavailableError
from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles
from engine.rulebook import Rulebook


class _Packer(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        return (_compiled, (dict(value.files),)) if isinstance(value, Rulebook) else NotImplemented


def packed(work: object) -> bytes:
    """Pickles the work for another process, after the version of Rulebound that the other process must have."""
    parcel = io.BytesIO()
    pickle.dump(version("rulebound"), parcel)
    _Packer(parcel).dump(work)
    return parcel.getvalue()


def run_packed(parcel: bytes, chunk: Sequence[Any]) -> Any:
    """Runs packed work on one chunk, in a worker process."""
    try:
        return _unpacked(parcel)(chunk)
    except RuleboundError as error:  # A subclass with arguments of its own could not be unpickled by the caller.
        plain_error = InputError if isinstance(error, InputError) else UnavailableError
        raise plain_error(str(error)) from None


@lru_cache(maxsize=2)
def _unpacked(parcel: bytes) -> Any:
    content = io.BytesIO(parcel)
    if (theirs := pickle.load(content)) != (ours := version("rulebound")):
        raise UnavailableError(f"A worker has Rulebound {ours}, and this command {theirs}. They must be the same.")
    return pickle.load(content)


def _compiled(files: Mapping[str, bytes]) -> Rulebook:
    return read_rulebook(RuleFiles(files, accepted=True))
