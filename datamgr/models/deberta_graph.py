"""The ONNX graph of a DeBERTa-v3 classifier."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from onnx import TensorProto, helper

from datamgr.models.graph import LARGEST_WEIGHT, RUNTIME, Graph
from datamgr.models.weights import Weights

_BLOCK = 128


def graph_of(config: Mapping[str, Any], weights: Weights) -> bytes:
    """Builds the graph, which reads one text as word vectors and gives the probability of each label."""
    graph, heads = _DebertaGraph(weights, config), config["num_attention_heads"]
    norm = (graph.weight(f"embeddings.LayerNorm.{part}") for part in ("weight", "bias"))
    hidden = graph.node("LayerNormalization", "word_vectors", *norm, epsilon=graph.epsilon)
    for layer in range(config["num_hidden_layers"]):
        hidden = graph.layer(hidden, f"encoder.layer.{layer}")
    first_token = graph.node("Gather", hidden, graph.constant(np.array(0, np.int64)), axis=1)
    logits = graph.exact(graph.gelu(graph.exact(first_token, "pooler.dense")), "classifier")
    square = [1, heads, "tokens", "tokens"]
    inputs = [
        helper.make_tensor_value_info("word_vectors", TensorProto.FLOAT, [1, "tokens", config["hidden_size"]]),
        *(helper.make_tensor_value_info(name, TensorProto.INT64, [1]) for name in ("nearest", "farthest")),
        *(helper.make_tensor_value_info(name, TensorProto.INT64, square) for name in ("distances", "distances_back")),
    ]
    return graph.finish(inputs, graph.node("Softmax", logits))


class _DebertaGraph(Graph):
    def __init__(self, weights: Weights, config: Mapping[str, Any]) -> None:
        super().__init__(weights, config["layer_norm_eps"])
        self._heads = config["num_attention_heads"]
        self._head_size = config["hidden_size"] // self._heads
        # Attention is the sum of three terms: word to word, word to position, and position to word.
        self._scale = float(1 / np.sqrt(3 * self._head_size))
        table = weights["encoder.rel_embeddings.weight"].astype(np.float32)
        table = (table - table.mean(axis=1, keepdims=True)) / np.sqrt(table.var(axis=1, keepdims=True) + self.epsilon)
        self._positions = table * weights["encoder.LayerNorm.weight"] + weights["encoder.LayerNorm.bias"]

    def layer(self, hidden: str, name: str) -> str:
        own = f"{name}.attention.self"
        query, key, value = (self.dense(hidden, f"{own}.{part}_proj") for part in ("query", "key", "value"))
        to_position = self._by_distance(query, f"{own}.key_proj", "distances")
        from_position = self._by_distance(key, f"{own}.query_proj", "distances_back")
        bias = self.node("Add", to_position, self.node("Transpose", from_position, perm=[0, 1, 3, 2]))
        shape = {"num_heads": self._heads, "scale": self._scale}
        attended = self.node("MultiHeadAttention", query, key, value, "", "", bias, domain=RUNTIME, **shape)
        attended = self.dense(attended, f"{name}.attention.output.dense")
        hidden = self.normalised(attended, hidden, f"{name}.attention.output")
        wide = self.gelu(self.dense(hidden, f"{name}.intermediate.dense"))
        return self.normalised(self._dense_in_blocks(wide, f"{name}.output.dense"), hidden, f"{name}.output")

    def exact(self, given: str, name: str) -> str:
        """A linear layer in floating point."""
        return self.node("Gemm", given, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"), transB=1)

    def _by_distance(self, vectors: str, projection: str, distances: str) -> str:
        """For each head and pair of tokens, how well the first token's vector fits the distance between them."""
        matrix, bias = (self.weights[f"{projection}.{part}"].astype(np.float32) for part in ("weight", "bias"))
        table = ((self._positions @ matrix.T + bias) * self._scale).reshape(-1, self._heads, self._head_size)
        every = self.constant(np.ascontiguousarray(table.transpose(1, 2, 0)))
        in_reach = self.node("Slice", every, "nearest", "farthest", self.constant(np.array([2], np.int64)))
        by_head = self.node("Reshape", vectors, self.constant(np.array([1, -1, *table.shape[1:]], np.int64)))
        scores = self.node("MatMul", self.node("Transpose", by_head, perm=[0, 2, 1, 3]), in_reach)
        return self.node("GatherElements", scores, distances, axis=3)

    def _dense_in_blocks(self, given: str, name: str) -> str:
        """A linear layer in whole numbers, with a scale for each block of inputs.

        A few inputs of this layer are huge. Under one scale they drown the rest, and probabilities move by up to 0.9.
        """
        matrix = self.weights[f"{name}.weight"].astype(np.float32)
        blocks = matrix.reshape(len(matrix), -1, _BLOCK)
        scales = np.maximum(np.abs(blocks).max(axis=2), 1e-12) / LARGEST_WEIGHT
        parts = map(self.constant, ((np.rint(blocks / scales[..., None]) + 128).astype(np.uint8), scales))
        shape = {"N": matrix.shape[0], "K": matrix.shape[1], "bits": 8, "block_size": _BLOCK, "accuracy_level": 4}
        return self.node("MatMulNBits", given, *parts, "", "", self.weight(f"{name}.bias"), domain=RUNTIME, **shape)
