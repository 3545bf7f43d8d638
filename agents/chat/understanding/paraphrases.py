"""Finds the words of a message that are closest in meaning to each value's listed words."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from agents.chat.understanding.utterance import Span, Utterance
from agents.language.lexicon import is_denied, phrases_of
from agents.language.words import NEGATORS, words_of
from datamgr.models.transformer import Embed, Vectors
from engine.facts.fact import Fact
from engine.facts.values import show

LONGEST_RUN, MOST_RUNS, MOST_PHRASES = 3, 200, 2000
_VECTORS_KEPT = 50_000


class Closest(NamedTuple):
    cosine: float
    span: Span


class _Runs(NamedTuple):
    spans: Sequence[Span]
    denied: Vectors
    """1 for a run that a negation stands before."""
    vectors: Vectors


class Paraphrases:
    def __init__(self, embed: Embed, embed_kept: Embed) -> None:
        self._embed, self._embed_kept = embed, embed_kept
        self._vectors: dict[str, Vectors] = {}
        self._phrases = lru_cache(maxsize=None)(self._phrases_of)
        self._runs = lru_cache(maxsize=32)(self._runs_of)

    def prepare(self, fact: Fact) -> None:
        self._phrases(fact)

    def closest(self, utterance: Utterance, fact: Fact, within: Span | None = None) -> Mapping[str | bool, Closest]:
        """For each value, the closest run of words. Empty where there is no embedder."""
        phrases = self._phrases(fact)
        runs = self._runs(utterance) if phrases else None
        if not phrases or not runs:
            return {}
        values, denies, vectors = phrases
        # An embedder hardly hears a "not", so a negated run is close only to a phrase that is negated too.
        cosines = (runs.vectors @ vectors.T) * (runs.denied[:, None] == denies)
        if within:
            cosines *= np.array([[within.overlaps(span)] for span in runs.spans])
        best: dict[str | bool, Closest] = {}
        for value, cosine, row in zip(values, cosines.max(axis=0), cosines.argmax(axis=0), strict=True):
            if value not in best or cosine > best[value].cosine:
                best[value] = Closest(float(cosine), runs.spans[row])
        return best

    def _phrases_of(self, fact: Fact) -> tuple[Sequence[str | bool], Vectors, Vectors] | None:
        values: Sequence[str | bool] = (True, False) if fact.type == "boolean" else fact.values
        phrases = {text: sense.value for text, sense in phrases_of(fact) if sense.value not in (None, "other")}
        phrases |= {text: value for value in values for text in fact.meanings.get(show(value), ()) if value}
        vectors = self._embed_kept(list(phrases)) if 0 < len(phrases) <= MOST_PHRASES else None
        if vectors is None:
            return None
        denies = np.array([any(word.text in NEGATORS for word in words_of(text)) for text in phrases], np.float32)
        return [value for value in phrases.values() if value is not None], denies, vectors

    def _runs_of(self, utterance: Utterance) -> _Runs | None:
        words, places = utterance.words, list(islice(_runs_in(utterance), MOST_RUNS))
        texts = [" ".join(word.text for word in words[first : last + 1]) for first, last in places]
        known = self._vectors
        if len(known) > _VECTORS_KEPT:
            known = self._vectors = {}
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            if (vectors := self._embed(new)) is None:
                return None
            known.update(zip(new, vectors, strict=True))
        denied = [is_denied(words, first + 1 if words[first].text in NEGATORS else first) for first, _ in places]
        spans = [Span(words[first].start, words[last].end) for first, last in places]
        return _Runs(spans, np.array(denied, np.float32), np.array([known[text] for text in texts])) if texts else None


def _runs_in(utterance: Utterance) -> Iterator[tuple[int, int]]:
    """The first and last word of each run of up to three content words in one clause, the shortest first."""
    words = utterance.words
    content = [at for at, word in enumerate(words) if word.is_content or word.text in NEGATORS]
    for length in range(LONGEST_RUN):
        for first, last in zip(content, content[length:], strict=False):
            inner = words[first + 1 : last + 1]
            if words[first].clause == words[last].clause and words[last].is_content and last - first <= 2 * LONGEST_RUN:
                yield from [(first, last)] * all(word.text not in NEGATORS for word in inner)
