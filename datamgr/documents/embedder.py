"""Turns text into unit vectors, with a model that runs here or a hosted one."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from datamgr.documents.hosted_encoder import ADDRESS_VARIABLES, KEY_VARIABLES, HostedEncoder, host_of
from datamgr.documents.local_encoder import LocalEncoder
from datamgr.documents.model_files import weights_in
from datamgr.documents.transformer import Vectors, cause_of
from engine.errors import UnavailableError

__all__ = ["DEFAULT_EMBEDDER", "Embedder", "Vectors", "identity_of"]

DEFAULT_EMBEDDER = "Xenova/all-MiniLM-L6-v2"

_UNRELATED = (
    "The train to the coast leaves at noon.",
    "Whisk two eggs with sugar.",
    "Who won the chess final?",
    "Granite is an igneous rock.",
    "The parties shall sign the agreement.",
)


def identity_of(name: str, environment: Mapping[str, str] = os.environ) -> str:
    """Differs whenever the vectors would, and is known without loading the model."""
    if host := host_of(name):
        return f"{name}@{environment.get(ADDRESS_VARIABLES[host], '').rstrip('/')}"
    if weights := weights_in(Path(name)):
        return f"{weights.resolve()}:{weights.stat().st_size}:{weights.stat().st_mtime_ns}"
    return name


class Embedder:
    """Any failure, in loading or later, is an UnavailableError."""

    def __init__(self, name: str, environment: Mapping[str, str] = os.environ) -> None:
        self.name = name
        with self._reporting():
            self._encoder = HostedEncoder(name, environment) if host_of(name) else LocalEncoder(name)
        unrelated = self.embed(_UNRELATED)
        pairs = (unrelated @ unrelated.T)[np.triu_indices(len(unrelated), 1)]
        self._chance = float(np.clip(pairs.mean(), 0, 0.99))

    def embed(self, texts: Sequence[str], *, passages: bool = False) -> Vectors:
        """Some models read a passage differently from a question."""
        with self._reporting():
            raw = self._encoder.encode(texts, passages=passages)
            lengths = np.linalg.norm(raw, axis=-1, keepdims=True)
            if len(texts) and (raw.ndim != 2 or not np.isfinite(lengths).all() or not lengths.all()):
                raise ValueError("it gives no usable vectors")
        vectors: Vectors = raw / lengths
        return vectors

    def above_chance(self, cosine: float) -> float:
        """On a scale where unrelated texts score 0. Some models give those a cosine of 0.7."""
        return (cosine - self._chance) / (1 - self._chance)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # The hub, the tokenizer, the runtime and the client share no narrower base.
            if host := host_of(self.name):
                advice = f"Check {ADDRESS_VARIABLES[host]} and {KEY_VARIABLES[host]}"
            else:
                advice = "Connect to the model hub, or set RULEBOUND_EMBEDDER to a folder that holds the model"
            raise UnavailableError(
                f'The embedder "{self.name}" cannot be used ({cause_of(error)}), so search uses keywords alone. '
                f"{advice}; then run `rulebound ingest`."
            ) from error
