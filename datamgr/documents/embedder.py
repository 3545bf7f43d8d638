"""Turns text into vectors with an ONNX sentence model from the model hub or a folder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.errors import UnavailableError

DEFAULT_EMBEDDER = "Xenova/all-MiniLM-L6-v2"

_TOKENIZER = "tokenizer.json"
_MODEL = "onnx/model.onnx"
_MOST_TOKENS = 256
_BATCH = 8
_PATIENCE_SECONDS = 5
_UNRELATED = (
    "The train to the coast leaves at noon.",
    "Whisk two eggs with sugar.",
    "Who won the chess final?",
    "Granite is an igneous rock.",
    "The parties shall sign the agreement.",
)

Vectors = NDArray[np.float32]


def identity_of(name: str) -> str:
    """Differs whenever the vectors would, and is known without loading the model."""
    if (model := _model_in(Path(name))).is_file():
        return f"{model.resolve()}:{model.stat().st_size}:{model.stat().st_mtime_ns}"
    return name


class Embedder:
    def __init__(self, name: str) -> None:
        import onnxruntime
        from tokenizers import Padding, Tokenizer, Truncation

        try:
            tokenizer_file, model_file = _files(name)
            tokenizer = Tokenizer.from_file(str(tokenizer_file))
            tokenizer.padding = Padding(pad_id=tokenizer.padding.pad_id if tokenizer.padding else 0)
            tokenizer.truncation = Truncation(_MOST_TOKENS)
            self._tokenizer = tokenizer.compile()
            options = onnxruntime.SessionOptions()
            options.log_severity_level = 3
            # Idle threads that spin take the cores from the rest of a server.
            options.add_session_config_entry("session.intra_op.allow_spinning", "0")
            self._model = onnxruntime.InferenceSession(model_file, options, providers=["CPUExecutionProvider"])
            unrelated = self.embed(_UNRELATED)
        except Exception as error:  # The hub, the tokenizer and the runtime share no narrower base.
            cause = (str(error).strip() or type(error).__name__).splitlines()[0][:160].rstrip(".")
            raise UnavailableError(
                f'The embedder "{name}" cannot be loaded ({cause}), so search uses keywords alone. '
                f"Connect to the model hub, or set RULEBOUND_EMBEDDER to a folder that holds {_TOKENIZER} "
                f"and {_MODEL}; then run `rulebound ingest`."
            ) from error
        pairs = (unrelated @ unrelated.T)[np.triu_indices(len(unrelated), 1)]
        self._chance = max(0.0, float(pairs.mean()))

    def embed(self, texts: Sequence[str]) -> Vectors:
        """A unit vector for each text."""
        # Texts of like length go together, since a batch is padded to its longest.
        order = sorted(range(len(texts)), key=lambda at: len(texts[at]))
        batches = [
            self._batch([texts[at] for at in order[start : start + _BATCH]]) for start in range(0, len(order), _BATCH)
        ]
        return np.concatenate(batches)[np.argsort(order)]

    def above_chance(self, cosine: float) -> float:
        """On a scale where unrelated texts score 0. Some models give those a cosine of 0.7."""
        return (cosine - self._chance) / (1 - self._chance)

    def _batch(self, texts: list[str]) -> Vectors:
        encodings = self._tokenizer.encode_batch([*texts])
        ids = np.array([encoding.ids for encoding in encodings], np.int64)
        mask = np.array([encoding.attention_mask for encoding in encodings], np.int64)
        given = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        tokens = self._model.run(None, {wanted.name: given[wanted.name] for wanted in self._model.get_inputs()})[0]
        summed = (tokens * mask[:, :, None].astype(np.float32)).sum(axis=1)
        vectors: Vectors = summed / np.linalg.norm(summed, axis=1, keepdims=True)
        return vectors


def _model_in(folder: Path) -> Path:
    return folder / "model.onnx" if (folder / "model.onnx").is_file() else folder / _MODEL


def _files(name: str) -> tuple[Path, Path]:
    folder = Path(name)
    if not folder.is_dir() and not folder.is_absolute() and not name.startswith("."):
        return _from_hub(name, _TOKENIZER), _from_hub(name, _MODEL)
    files = folder / _TOKENIZER, _model_in(folder)
    for file in files:
        if not file.is_file():
            raise FileNotFoundError(f"{file.name} is not there")
    return files


def _from_hub(name: str, file: str) -> Path:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(name, file), str):
        return Path(cached)
    # A download retries for minutes when the hub is out of reach. This asks once.
    get_hf_file_metadata(hf_hub_url(name, file), timeout=_PATIENCE_SECONDS)
    return Path(hf_hub_download(name, file))
