"""Runs a small text model on this machine's processor."""

import json
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from datamgr.models.model_files import CONFIG, TOKENIZER, weights_in
from datamgr.models.weights import WORDS, weights_of

Vectors = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Vectors | None]

MOST_THREADS = 8


class Transformer:
    def __init__(self, folder: Path, most_tokens: int) -> None:
        if not (folder / TOKENIZER).is_file() or not (weights := weights_in(folder)):
            raise FileNotFoundError(f"{TOKENIZER} or the weights are not there")
        self._tokenizer = tokenizer_of(folder, most_tokens)
        graph, self._words = _runnable(weights)
        self._model = session_of(graph)
        self._inputs = [wanted.name for wanted in self._model.get_inputs()]

    def run(self, texts: Sequence[str]) -> list[Vectors]:
        """For each text, the vector of each of its tokens.

        Each goes through alone, on a thread: nothing is spent on padding, and a quantized model's result
        would otherwise depend on the rest of the batch.
        """
        if len(texts) <= 1:
            return list(map(self._output, texts))
        with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS)) as threads:
            return list(threads.map(self._output, texts))

    def token_ids(self, text: str, *, whole: bool) -> list[int]:
        """Splits a text into token ids. A `whole` text has the marks that open and close it, as in `run`."""
        return list(self._tokenizer.encode(text, add_special_tokens=whole).ids)

    def _output(self, text: str) -> Vectors:
        encoding = self._tokenizer.encode(text)
        given = {
            "input_ids": encoding.ids,
            "attention_mask": encoding.attention_mask,
            "token_type_ids": encoding.type_ids,
            "position_ids": np.arange(len(encoding.ids)),
        }
        inputs: dict[str, NDArray[np.generic]] = {name: np.array([row], np.int64) for name, row in given.items()}
        if self._words is not None:
            inputs["word_vectors"] = np.array([self._words[encoding.ids]], np.float32)
        output: Vectors = self._model.run(None, {name: inputs[name] for name in self._inputs})[0][0]
        return output


def tokenizer_of(folder: Path, most_tokens: int | None) -> Any:
    from tokenizers import Tokenizer, Truncation

    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    tokenizer.padding = None
    tokenizer.truncation = Truncation(most_tokens) if most_tokens else None
    return tokenizer.compile()


def session_of(graph: Path | bytes) -> Any:
    """An ONNX session in which each run takes one thread, so that several texts can run at once."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # It would report to its makers.
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def cause_of(error: Exception) -> str:
    """Describes an error in one line, short enough to go in brackets."""
    return (str(error).strip() or type(error).__name__).splitlines()[0][:160].rstrip(".")


def _runnable(file: Path) -> tuple[Path | bytes, Vectors | None]:
    """A graph, and the vector of each word where the graph does not hold them."""
    if file.suffix == ".onnx":
        return file, None
    from datamgr.models.bert import graph_of

    weights = weights_of(file, "bert.")
    return graph_of(json.loads(file.with_name(CONFIG).read_bytes()), weights), weights[WORDS]
