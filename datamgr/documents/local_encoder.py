"""A sentence model from the model hub or a folder."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from datamgr.documents.model_files import POOLING, PROMPTS, folder_of
from datamgr.documents.transformer import Transformer, Vectors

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

    def encode(self, texts: Sequence[str], *, passages: bool) -> Vectors:
        prompt = self._before_passage if passages else self._before_question
        return self._model.run([prompt + text for text in texts], self._pooled)

    def _pooled(self, tokens: Vectors) -> Vectors:
        vector: Vectors = tokens[0].copy() if self._by_first_token else tokens.mean(axis=0)
        return vector


def _settings(file: Path) -> Any:
    return json.loads(file.read_bytes()) if file.is_file() else {}
