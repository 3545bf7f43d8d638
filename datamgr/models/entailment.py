"""Says how likely it is that one sentence follows from a text, with a model that runs on this machine."""

import logging
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from math import inf
from pathlib import Path
from threading import Lock, Thread
from time import monotonic
from typing import Literal

from datamgr.models.deberta import MOST_TOKENS, Deberta
from datamgr.models.model_files import CONFIG, SAFETENSORS, TOKENIZER, pinned_folder
from datamgr.models.transformer import MOST_THREADS, cause_of, tokenizer_of

DEFAULT_ENTAILMENT = "MoritzLaurer/deberta-v3-base-zeroshot-v2.0@8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8"
SWITCHED_OFF = "none"

Pair = tuple[str, str]
"""A premise and a hypothesis."""
Status = Literal["ready", "loading", "unavailable", "off"]

_FILES = (CONFIG, SAFETENSORS, TOKENIZER)
_PAIRS_KEPT = 20_000

log = logging.getLogger(__name__)


class Entailment:
    def __init__(self, folder: Path) -> None:
        self._model = Deberta(folder)
        if "entailment" not in self._model.labels:
            raise ValueError('it has no label "entailment"')
        self._label = self._model.labels.index("entailment")
        self._tokenizer = tokenizer_of(folder, None)
        self._threads = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS), "entailment")
        self._score = lru_cache(_PAIRS_KEPT)(self._run)

    def scores(self, pairs: Sequence[Pair], deadline: float = inf) -> list[float | None]:
        """The probability of each pair, or None for one that was not reached by `deadline`, a monotonic time."""
        return list(self._threads.map(lambda pair: self._score(pair) if monotonic() < deadline else None, pairs))

    def _run(self, pair: Pair) -> float:
        """Scores one pair. A premise that is too long is read in halves that overlap, and the higher score holds."""
        token_ids = self._tokenizer.encode(pair, encode_special_tokens=True).ids
        premise, hypothesis = pair
        if len(token_ids) <= MOST_TOKENS:
            return float(self._model.probabilities(token_ids)[self._label])
        if len(premise) < len(hypothesis):
            return self._run((premise, hypothesis[: len(hypothesis) // 2]))
        part = len(premise) * 3 // 5
        return max(self._run((premise[:part], hypothesis)), self._run((premise[-part:], hypothesis)))


class EntailmentLoader:
    """Loads the model once. `name` is a folder, `repository@revision` on the model hub, or "none"."""

    def __init__(self, name: str | None) -> None:
        self._name = name or DEFAULT_ENTAILMENT
        self._model: Entailment | None = None
        self._lock = Lock()
        self._in_background = False
        self.status: Status = "off" if self._name == SWITCHED_OFF else "loading"

    def get(self) -> Entailment | None:
        """The model, if it can be had. This waits for it, unless `start` has left the download to the background."""
        if not self._in_background:
            self._load()
        return self._model

    def start(self) -> None:
        """Downloads a model that is not yet on disk in the background, while a server's requests go on without it."""
        if self.status == "loading" and not pinned_folder(self._name, _FILES, fetch=False):
            self._in_background = True
            Thread(target=self._load, name="entailment", daemon=True).start()

    def _load(self) -> None:
        with self._lock:
            if self.status != "loading":
                return
            try:
                self._model, self.status = load(self._name), "ready"
            except Exception as error:  # The hub, the tokenizer and the runtime share no narrower base.
                self.status = "unavailable"
                log.warning(
                    'The entailment model "%s" cannot be used (%s), so chat asks to confirm what it reads. Connect to '
                    "the model hub, or set RULEBOUND_ENTAILMENT to a folder that holds the model; then start again.",
                    self._name,
                    cause_of(error),
                )


@lru_cache(maxsize=2)  # A model is large and never changes, so the stores of one process share it.
def load(name: str) -> Entailment:
    if not (folder := pinned_folder(name, _FILES, fetch=False)):
        log.warning("Downloading the entailment model %s. This is done once.", name.partition("@")[0])
        folder = pinned_folder(name, _FILES, fetch=True)
    assert folder
    return Entailment(folder)
