"""Builds an ONNX graph from a BERT model's published weights, so that it runs without torch."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

Weights = Mapping[str, NDArray[Any]]

WORDS = "embeddings.word_embeddings.weight"

# Seven bits and not eight: on a processor without VNNI, the runtime's sums of eight-bit products overflow.
_LARGEST_WEIGHT = 63
_RUNTIME = "com.microsoft"
_NUMBERS = {"F32": "<f4", "F16": "<f2"}


def weights_of(file: Path) -> Weights:
    """Of a safetensors file, mapped and not read: a multilingual model's words are mostly never needed."""
    content = np.memmap(file, np.uint8, mode="r")
    start = 8 + int.from_bytes(content[:8].tobytes(), "little")
    body = content[start:]
    return {
        name.removeprefix("bert."): body[slice(*at["data_offsets"])].view(_NUMBERS[at["dtype"]]).reshape(at["shape"])
        for name, at in json.loads(content[8:start].tobytes()).items()
        if at.get("dtype") in _NUMBERS
    }


def graph_of(config: Mapping[str, Any], weights: Weights) -> bytes:
    """It reads one text, unpadded, as rows of `WORDS`, and gives each token's vector in its context."""
    if config.get("model_type") != "bert" or config.get("hidden_act") != "gelu":
        raise ValueError("it has no ONNX file, and only a BERT model can be run from its weights")
    graph = _Graph(weights, config["layer_norm_eps"])
    hidden = graph.embeddings()
    for layer in range(config["num_hidden_layers"]):
        hidden = graph.layer(hidden, f"encoder.layer.{layer}", config["num_attention_heads"])
    return graph.finish(hidden)


class _Graph:
    def __init__(self, weights: Weights, epsilon: float) -> None:
        self._weights, self._epsilon = weights, epsilon
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def embeddings(self) -> str:
        position, kind = (
            self._node("Gather", self._weight(f"embeddings.{table}_embeddings.weight"), ids)
            for table, ids in (("position", "position_ids"), ("token_type", "token_type_ids"))
        )
        return self._normalised(self._node("Add", "word_vectors", position), kind, "embeddings")

    def layer(self, hidden: str, name: str, heads: int) -> str:
        asked = (self._dense(hidden, f"{name}.attention.self.{part}") for part in ("query", "key", "value"))
        attended = self._node("MultiHeadAttention", *asked, domain=_RUNTIME, num_heads=heads)
        hidden = self._added(attended, hidden, f"{name}.attention.output")
        wide = self._node("Gelu", self._dense(hidden, f"{name}.intermediate.dense"), domain=_RUNTIME)
        return self._added(wide, hidden, f"{name}.output")

    def finish(self, output: str) -> bytes:
        inputs = [
            helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"])
            for name in ("position_ids", "token_type_ids")
        ]
        width = self._weights[WORDS].shape[1]
        inputs.append(helper.make_tensor_value_info("word_vectors", TensorProto.FLOAT, [1, "tokens", width]))
        outputs = [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)]
        graph = helper.make_graph(self._nodes, "bert", inputs, outputs, self._constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        model: bytes = helper.make_model(graph, opset_imports=operators, ir_version=8).SerializeToString()
        return model

    def _added(self, new: str, old: str, name: str) -> str:
        return self._normalised(self._dense(new, f"{name}.dense"), old, name)

    def _normalised(self, one: str, other: str, name: str) -> str:
        scale, shift = (self._weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return self._node("SkipLayerNormalization", one, other, scale, shift, domain=_RUNTIME, epsilon=self._epsilon)

    def _dense(self, given: str, name: str) -> str:
        """In whole numbers, with a scale for each column, which takes half the time."""
        matrix = self._weights[f"{name}.weight"].astype(np.float32).T
        scales = np.maximum(np.abs(matrix).max(axis=0), 1e-12) / _LARGEST_WEIGHT
        parts = map(self._constant, (np.rint(matrix / scales).astype(np.int8), scales))
        return self._node("DynamicQuantizeMatMul", given, *parts, "", self._weight(f"{name}.bias"), domain=_RUNTIME)

    def _weight(self, name: str) -> str:
        return self._constant(self._weights[name].astype(np.float32, copy=False))

    def _constant(self, array: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        self._nodes.append(helper.make_node(operator, inputs, [output := f"value{len(self._nodes)}"], **attributes))
        return output
