"""A sentence model from the model hub or a folder."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from datamgr.models.model_files import POOLING, PROMPTS, folder_of
from datamgr.models.transformer import Transformer, Vectors

_MOST_TOKENS = 256
# The E5 models were trained with these, and say so only in prose.
_E5_PROMPTS = {"query": "query: ", "document": "passage: "}


class LocalEncoder:
    def __init__(self, name: str) -> None:
        folder = folder_of(name)
        self._model = Transformer(folder, _MOST_TOKENS)
        self._by_first_token = bool(_settings(folder / POOLING).get("pooling_mode_cls_token"))
        is_e5 = re.search(r"\be5\b", Path(name).name, re.IGNORECASE)
        prompts = _E5_PROMPTS if is_e5 else _settings(folder / PROMPTS).get("prompts") or {}
        self._before_question: str = prompts.get("query") or ""
        self._before_passage: str = prompts.get("document") or prompts.get("passage") or ""

    def encode(self, texts: Sequence[str], *, passages: bool) -> tuple[Vectors, list[Vectors]]:
        """A vector for each text, and those of its tokens."""
        prompt = self._before_passage if passages else self._before_question
        tokens = self._model.run([prompt + text for text in texts])
        return np.array([each[0] if self._by_first_token else each.mean(axis=0) for each in tokens]), tokens

    def token_weights(self, question: str, words: Mapping[str, float]) -> Vectors:
        """For each token of the question, the weight of the word that it is part of."""
        weights = {
            token: words[word]
            for word in sorted(words, key=words.__getitem__)
            for token in self._model.token_ids(f" {word}", whole=False)
        }
        tokens = self._model.token_ids(self._before_question + question, whole=True)
        return np.array([weights.get(token, 0) for token in tokens], np.float32)


def _settings(file: Path) -> Any:
    return json.loads(file.read_bytes()) if file.is_file() else {}
