"""Opens a model's published weights."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Weights = Mapping[str, NDArray[Any]]

WORDS = "embeddings.word_embeddings.weight"

_NUMBERS = {"F32": "<f4", "F16": "<f2"}


def weights_of(file: Path, prefix: str) -> Weights:
    """Opens the weights of a safetensors file, named without `prefix`.

    They are memory-mapped, since the vectors of most words are never needed.
    """
    content = np.memmap(file, np.uint8, mode="r")
    start = 8 + int.from_bytes(content[:8].tobytes(), "little")
    body = content[start:]
    return {
        name.removeprefix(prefix): body[slice(*at["data_offsets"])].view(_NUMBERS[at["dtype"]]).reshape(at["shape"])
        for name, at in json.loads(content[8:start].tobytes()).items()
        if at.get("dtype") in _NUMBERS
    }
