"""The ONNX graph of a BERT encoder."""

from collections.abc import Mapping
from typing import Any

from onnx import TensorProto, helper

from datamgr.models.graph import RUNTIME, Graph
from datamgr.models.weights import WORDS, Weights


def graph_of(config: Mapping[str, Any], weights: Weights) -> bytes:
    """Builds a BERT encoder's graph.

    It reads one text, unpadded, as rows of `WORDS`, and gives each token's vector in its context.
    """
    if config.get("model_type") != "bert" or config.get("hidden_act") != "gelu":
        raise ValueError("it has no ONNX file, and only a BERT model can be run from its weights")
    graph = Graph(weights, config["layer_norm_eps"])
    hidden = _embeddings(graph)
    for layer in range(config["num_hidden_layers"]):
        hidden = _layer(graph, hidden, f"encoder.layer.{layer}", config["num_attention_heads"])
    inputs = [
        helper.make_tensor_value_info("position_ids", TensorProto.INT64, [1, "tokens"]),
        helper.make_tensor_value_info("token_type_ids", TensorProto.INT64, [1, "tokens"]),
        helper.make_tensor_value_info("word_vectors", TensorProto.FLOAT, [1, "tokens", weights[WORDS].shape[1]]),
    ]
    return graph.finish(inputs, hidden)


def _embeddings(graph: Graph) -> str:
    position, kind = (
        graph.node("Gather", graph.weight(f"embeddings.{table}_embeddings.weight"), ids)
        for table, ids in (("position", "position_ids"), ("token_type", "token_type_ids"))
    )
    return graph.normalised(graph.node("Add", "word_vectors", position), kind, "embeddings")


def _layer(graph: Graph, hidden: str, name: str, heads: int) -> str:
    asked = (graph.dense(hidden, f"{name}.attention.self.{part}") for part in ("query", "key", "value"))
    attended = graph.node("MultiHeadAttention", *asked, domain=RUNTIME, num_heads=heads)
    attended = graph.dense(attended, f"{name}.attention.output.dense")
    hidden = graph.normalised(attended, hidden, f"{name}.attention.output")
    wide = graph.gelu(graph.dense(hidden, f"{name}.intermediate.dense"))
    return graph.normalised(graph.dense(wide, f"{name}.output.dense"), hidden, f"{name}.output")
