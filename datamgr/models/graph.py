"""Builds an ONNX graph of a transformer from its published weights, so that it runs without torch."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from datamgr.models.weights import Weights

RUNTIME = "com.microsoft"

# Seven bits and not eight: on a processor without VNNI, the runtime's sums of eight-bit products overflow.
LARGEST_WEIGHT = 63


class Graph:
    """The layers that BERT and its relatives share. Each method adds nodes, and gives the name of their output."""

    def __init__(self, weights: Weights, epsilon: float) -> None:
        self.weights, self.epsilon = weights, epsilon
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def finish(self, inputs: Sequence[ValueInfoProto], output: str) -> bytes:
        outputs = [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)]
        graph = helper.make_graph(self._nodes, "transformer", inputs, outputs, self._constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME, 1)]
        model: bytes = helper.make_model(graph, opset_imports=operators, ir_version=8).SerializeToString()
        return model

    def normalised(self, one: str, other: str, name: str) -> str:
        """The layer norm of a sum."""
        scale, shift = (self.weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return self.node("SkipLayerNormalization", one, other, scale, shift, domain=RUNTIME, epsilon=self.epsilon)

    def dense(self, given: str, name: str) -> str:
        """A linear layer in whole numbers, with a scale for each column, which takes half the time."""
        matrix = self.weights[f"{name}.weight"].astype(np.float32).T
        scales = np.maximum(np.abs(matrix).max(axis=0), 1e-12) / LARGEST_WEIGHT
        parts = map(self.constant, (np.rint(matrix / scales).astype(np.int8), scales))
        return self.node("DynamicQuantizeMatMul", given, *parts, "", self.weight(f"{name}.bias"), domain=RUNTIME)

    def gelu(self, given: str) -> str:
        return self.node("Gelu", given, domain=RUNTIME)

    def weight(self, name: str) -> str:
        return self.constant(self.weights[name].astype(np.float32, copy=False))

    def constant(self, array: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output
