"""Finds the words of a message that are closest in meaning to each value's listed words."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from agents.chat.language.lexicon import is_denied, phrases_of
from agents.chat.language.words import NEGATORS, content_stems, words_of
from agents.chat.understanding.utterance import Span, Utterance
from datamgr.models.transformer import Embed, Vectors
from engine.facts.fact import Fact
from engine.facts.values import show

CLOSE = 0.6
"""The cosine at which a run of words is a close paraphrase."""
LONGEST_RUN, MOST_RUNS, MOST_SENTENCES, MOST_PHRASES = 3, 200, 20, 2000
_LOOSE = 0.52
"""The highest cosine that counts for a weak likeness: one to a part of a listed phrase, or to a `means`."""
_ALL_BUT_LISTED = 0.75
"""Words that are this close to two values, as "bike" is, speak for both."""
_VECTORS_KEPT = 50_000

Choice = str | bool


class Closest(NamedTuple):
    """The run of a message's words that is closest in meaning to a value, and how close it is."""

    cosine: float
    span: Span


class _Texts(NamedTuple):
    """Runs of a message's words, or a fact's phrases."""

    vectors: Vectors
    negated: Vectors
    stems: Sequence[frozenset[str]]


class Paraphrases:
    """Compares runs of a message's words with facts' listed phrases, by their embeddings."""

    def __init__(self, embed: Embed, embed_kept: Embed) -> None:
        self._embed, self._embed_kept = embed, embed_kept
        self._vectors: dict[str, Vectors] = {}
        self._phrases = lru_cache(maxsize=None)(self._phrases_of)
        self._runs = lru_cache(maxsize=32)(self._runs_of)
        self._wholes = lru_cache(maxsize=32)(self._wholes_of)
        self.closest = lru_cache(maxsize=1024)(self._closest)

    def prepare(self, fact: Fact) -> None:
        self._phrases(fact)

    def nearness(self, utterance: Utterance, fact: Fact) -> float:
        """How near a message comes to a fact's subject: by a run of its words, and by a whole sentence."""
        listed = self._phrases(fact)
        if not listed or (wholes := self._wholes(utterance)) is None:
            return 0
        by_words = max((one.cosine for one in self.closest(utterance, fact).values()), default=0)
        return (by_words + float((wholes @ listed[1].vectors.T).max())) / 2

    def _wholes_of(self, utterance: Utterance) -> Vectors | None:
        sentences = map(utterance.quote, utterance.sentences[:MOST_SENTENCES])
        return self._vectors_of([*utterance.passages, *sentences])

    def _closest(self, utterance: Utterance, fact: Fact) -> Mapping[Choice, Closest]:
        """For each value, the closest run of words. Empty where there is no embedder."""
        listed = self._phrases(fact)
        found = self._runs(utterance) if listed else None
        if not listed or not found:
            return {}
        (owners, phrases), (spans, runs) = listed, found
        # An embedder hardly hears a "not", so a negated run is close only to a phrase that is negated too.
        cosines = (runs.vectors @ phrases.vectors.T) * (runs.negated[:, None] == phrases.negated)
        for row, column in zip(*np.nonzero(cosines > _LOOSE), strict=True):
            if not phrases.stems[column] or runs.stems[row] < phrases.stems[column]:
                cosines[row, column] = _LOOSE + (cosines[row, column] - _LOOSE) / 10
        values = list(dict.fromkeys(owners))
        by_value = np.array([cosines[:, [owner == value for owner in owners]].max(axis=1) for value in values])
        # Words speak for the value that they are closest to, and for no other if they are listed for one.
        by_value -= (by_value.max(axis=0) - by_value) * (by_value < _ALL_BUT_LISTED)
        for mention in (m for m in utterance.mentions if m.sense.fact is fact and m.sense.value is not None):
            by_value[:, [utterance.span_of(mention).overlaps(span) for span in spans]] = 0
        names = {utterance.span_of(m) for m in utterance.mentions if m.sense.fact is not fact and m.sense.value is None}
        by_value[:, [span in names for span in spans]] = 0
        return {v: Closest(float(row.max()), spans[row.argmax()]) for v, row in zip(values, by_value, strict=True)}

    def _phrases_of(self, fact: Fact) -> tuple[Sequence[Choice], _Texts] | None:
        """Embeds a fact's phrases, and gives the value of each beside them.

        A `means` has no stems, since it is no listed phrase.
        """
        listed = {text: sense.value for text, sense in phrases_of(fact) if sense.value is not None}
        listed = {text: value for text, value in listed.items() if text != "other"}
        values: Sequence[Choice] = [True] if fact.type == "boolean" else fact.values
        owners = listed | {text: value for value in values for text in fact.meanings.get(show(value), ())}
        vectors = self._embed_kept(list(owners)) if 0 < len(owners) <= MOST_PHRASES else None
        if vectors is None:
            return None
        negated = [text in listed and any(word.text in NEGATORS for word in words_of(text)) for text in owners]
        stems = [frozenset(content_stems(words_of(text)) if text in listed else ()) for text in owners]
        return list(owners.values()), _Texts(vectors, np.array(negated, np.float32), stems)

    def _runs_of(self, utterance: Utterance) -> tuple[Sequence[Span], _Texts] | None:
        """Embeds the message's runs of words, and gives the place of each beside them."""
        words, places = utterance.words, list(islice(_runs_in(utterance), MOST_RUNS))
        runs = [words[first : last + 1] for first, last in places]
        vectors = self._vectors_of([" ".join(word.text for word in run) for run in runs])
        if vectors is None:
            return None
        negated = [words[first].text in NEGATORS or is_denied(words, first) for first, _ in places]
        texts = _Texts(vectors, np.array(negated, np.float32), [frozenset(content_stems(run)) for run in runs])
        return [Span(run[0].start, run[-1].end) for run in runs], texts

    def _vectors_of(self, texts: Sequence[str]) -> Vectors | None:
        """Embeds texts, through a cache. None if there are no texts or there is no embedder."""
        if len(self._vectors) > _VECTORS_KEPT:
            self._vectors = {}
        known = self._vectors
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            if (vectors := self._embed(new)) is None:
                return None
            known.update(zip(new, vectors, strict=True))
        return np.array([known[text] for text in texts]) if texts else None


def _runs_in(utterance: Utterance) -> Iterator[tuple[int, int]]:
    """The first and last word of each run of up to three content words in one clause, the shortest first."""
    words = utterance.words
    content = [at for at, word in enumerate(words) if word.is_content or word.text in NEGATORS]
    for length in range(LONGEST_RUN):
        for first, last in zip(content, content[length:], strict=False):
            is_near = words[first].clause == words[last].clause and last - first <= 2 * LONGEST_RUN
            if is_near and words[last].is_content and NEGATORS.isdisjoint(w.text for w in words[first + 1 : last]):
                yield first, last
