"""Turns text into unit vectors, with a model that runs here or a hosted one."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path

import numpy as np

from datamgr.models.hosted_encoder import ADDRESS_VARIABLES, KEY_VARIABLES, HostedEncoder, host_of
from datamgr.models.local_encoder import LocalEncoder
from datamgr.models.model_files import weights_in
from datamgr.models.token_match import closest, packed
from datamgr.models.transformer import Vectors, cause_of
from engine.errors import UnavailableError

__all__ = ["DEFAULT_EMBEDDER", "Embedder", "Embedding", "Vectors", "identity_of"]

DEFAULT_EMBEDDER = "Xenova/all-MiniLM-L6-v2@751bff37182d3f1213fa05d7196b954e230abad9"

# Raise this when passages are embedded or packed differently, so that they are indexed again.
_VERSION = 2
_BATCH = 128
_UNRELATED = (
    "The train to the coast leaves at noon.",
    "Whisk two eggs with sugar.",
    "Who won the chess final?",
    "Granite is an igneous rock.",
    "The parties shall sign the agreement.",
)


@dataclass(frozen=True)
class Embedding:
    vector: Vectors
    """The vector of the whole text, of unit length."""
    tokens: Vectors | None
    """A vector for each token. None from a hosted model."""


def identity_of(name: str, environment: Mapping[str, str] = os.environ) -> str:
    """Returns a string that changes whenever a model's vectors would. It is known without loading the model."""
    if host := host_of(name):
        return f"{_VERSION}:{name}@{environment.get(ADDRESS_VARIABLES[host], '').rstrip('/')}"
    if weights := weights_in(Path(name)):
        return f"{_VERSION}:{weights.resolve()}:{weights.stat().st_size}:{weights.stat().st_mtime_ns}"
    return f"{_VERSION}:{name}"


class Embedder:
    """Turns texts into vectors with the named model. Any failure, in loading or later, is an UnavailableError."""

    def __init__(self, name: str, environment: Mapping[str, str] = os.environ) -> None:
        self.name = name
        with self._reporting():
            self._encoder = HostedEncoder(name, environment) if host_of(name) else LocalEncoder(name)
        pairs = list(permutations(self.read(_UNRELATED), 2))
        self._chance = _mean_below_one([float(one.vector @ other.vector) for one, other in pairs])
        self._token_chance = _mean_below_one(
            [
                float(closest(one.tokens, [packed(other.tokens)]).mean())
                for one, other in pairs
                if one.tokens is not None and other.tokens is not None
            ]
        )

    def read(self, texts: Sequence[str], *, passages: bool = False) -> list[Embedding]:
        """Embeds each text, whole and token by token. Some models read a passage differently from a question."""
        if not texts:
            return []
        with self._reporting():
            vectors, tokens = self._encoder.encode(texts, passages=passages)
            lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
            if vectors.ndim != 2 or not np.isfinite(lengths).all() or not lengths.all():
                raise ValueError("it gives no usable vectors")
        return [Embedding(vector, tokens[at] if tokens else None) for at, vector in enumerate(vectors / lengths)]

    def embed(self, texts: Sequence[str], *, passages: bool = False) -> Vectors:
        """A unit vector for each text."""
        batches = (
            self.read(texts[start : start + _BATCH], passages=passages) for start in range(0, len(texts), _BATCH)
        )
        return np.array([embedding.vector for batch in batches for embedding in batch], np.float32)

    def token_weights(self, question: str, words: Mapping[str, float]) -> Vectors:
        if isinstance(self._encoder, HostedEncoder):
            return np.zeros(0, np.float32)
        return self._encoder.token_weights(question, words)

    def above_chance(self, cosine: float, *, of_tokens: bool = False) -> float:
        """Rescales a cosine so that unrelated texts score 0. Some models give those a cosine of 0.7."""
        chance = self._token_chance if of_tokens else self._chance
        return (cosine - chance) / (1 - chance)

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


def _mean_below_one(cosines: Sequence[float]) -> float:
    return min(max(sum(cosines) / max(len(cosines), 1), 0), 0.99)
