"""Runs a DeBERTa-v3 classifier from its published weights."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from datamgr.models.caching import keep
from datamgr.models.model_files import CONFIG, SAFETENSORS
from datamgr.models.transformer import Vectors, session_of
from datamgr.models.weights import WORDS, Weights, weights_of

MOST_TOKENS = 128
"""The longest text that the model is given.

Up to this length DeBERTa counts each distance between tokens exactly. Longer distances go in buckets, which this graph
lacks.
"""

_ARCHITECTURE = {
    "model_type": "deberta-v2",
    "hidden_act": "gelu",
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "position_buckets": 2 * MOST_TOKENS,
    "norm_rel_ebd": "layer_norm",
}
_BUILDING_CODE = ("deberta_graph.py", "graph.py", "weights.py")


class Deberta:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / CONFIG).read_bytes())
        if any(config.get(key) != value for key, value in _ARCHITECTURE.items()):
            raise ValueError("it is not a DeBERTa-v3 model")
        self.labels = [config["id2label"][str(number)].lower() for number in range(len(config["id2label"]))]
        weights = weights_of(folder / SAFETENSORS, "deberta.")
        self._words, self._heads = weights[WORDS], config["num_attention_heads"]
        self._session = _session_for(folder, config, weights)

    def probabilities(self, token_ids: Sequence[int]) -> Vectors:
        """The probability of each label for one text of at most MOST_TOKENS tokens."""
        count, middle = len(token_ids), 2 * MOST_TOKENS
        distances = np.arange(count)[:, None] - np.arange(count) + count - 1
        inputs = {
            "word_vectors": np.array([self._words[token_ids]], np.float32),
            "nearest": np.array([middle - count + 1]),
            "farthest": np.array([middle + count]),
            "distances": np.tile(distances, (1, self._heads, 1, 1)),
            "distances_back": np.tile(distances.T, (1, self._heads, 1, 1)),
        }
        result: Vectors = self._session.run(None, inputs)[0][0]
        return result


def _session_for(folder: Path, config: Mapping[str, Any], weights: Weights) -> Any:
    """Opens the model's cached graph. One that is missing or damaged is built, which takes seconds, and cached."""
    file = _cached_graph(folder)
    with suppress(Exception):  # The runtime's errors share no narrower base.
        return session_of(file)
    from datamgr.models.deberta_graph import graph_of  # onnx takes a while to import.

    graph = graph_of(config, weights)
    keep(file, graph)
    return session_of(graph)


def _cached_graph(folder: Path) -> Path:
    """Where the graph is cached: beside the hub's models, by a name that changes with the model or the building code.

    Hashing the weights would take as long as building, so they are known by their file, which the hub names by content.
    """
    from huggingface_hub import constants

    weights = (folder / SAFETENSORS).resolve()
    key = sha256(f"{weights}:{weights.stat().st_size}:{int(weights.stat().st_mtime)}".encode())
    for file in (folder / CONFIG, *map(Path(__file__).with_name, _BUILDING_CODE)):
        key.update(file.read_bytes())
    return Path(constants.HF_ASSETS_CACHE, "rulebound", f"{key.hexdigest()[:32]}.onnx")
