"""Reads a choice that the message puts in words of its own, by their likeness in meaning to the workspace's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from agents.router.lexicon import is_denied, phrases_of
from agents.router.reading import Heard, Reader, Reading
from agents.router.stance import is_hedged
from agents.router.topics import Topic
from agents.router.words import NEGATORS, content_stems, word_set, words_of
from datamgr.models.transformer import Embed, Vectors
from engine.facts.fact import Fact

_SURE_LEAD, _LIKELY_LEAD = 0.2, 0.03
"""By how much the nearest value's cosine must lead the next one's."""
_COSINES = {
    # A reading is sure at the first cosine, and likely at the second. An assumed choice is only a guess itself, so a
    # reading replaces it sooner. An assumed boolean is rare, and loose words would put it in doubt too often.
    ("choice", False): (0.8, 0.57),
    ("choice", True): (0.7, 0.5),
    ("boolean", False): (0.86, 0.6),
    ("boolean", True): (0.88, 0.62),
}
_FARTHEST = 0.3
LONGEST_SPAN, MOST_SPANS, MOST_PHRASES = 4, 48, 2000
_PARTICLES = word_set("up out off in over down")
_CAUSAL = word_set("as since after before until")
_REFUSALS = NEGATORS | word_set("refuse refuses refused unwilling forgot failed")


class _Phrase(NamedTuple):
    value: str | bool
    stems: frozenset[str]
    denies: bool


class _Span(NamedTuple):
    start: int
    end: int
    stems: frozenset[str]
    denied: bool
    """A negation stands just before it."""
    in_denial: bool
    """Its clause holds a negation."""
    hedged: bool


class Paraphrases:
    def __init__(self, embed: Embed, embed_kept: Embed, commonplace: frozenset[str]) -> None:
        """`commonplace` are the stems that any message may hold, which say nothing of a fact by themselves."""
        self._embed_kept, self._commonplace = embed_kept, commonplace
        self._vector = lru_cache(maxsize=20_000)(lambda text: embed([text]))
        self._phrases = lru_cache(maxsize=None)(self._phrases_of)

    def prepare(self, reader: Reader) -> None:
        for fact in reader.facts.values():
            self._phrases(fact)

    def added_to(self, reading: Reading, topic: Topic, text: str, wanted: Sequence[str]) -> Reading:
        reader = topic.reader
        facts = [reader.facts[name] for name in wanted if name in reader.facts and name not in reading.names]
        facts = [fact for fact in facts if self._phrases(fact)]
        spans = list(self._spans(text, reading, topic.vocabulary))[:MOST_SPANS] if facts else []
        vectors = [self._vector(text[span.start : span.end].lower()) for span in spans]
        if not spans or any(vector is None for vector in vectors):
            return reading
        said = np.concatenate([vector for vector in vectors if vector is not None])
        reading = replace(reading, facts=dict(reading.facts), likely=dict(reading.likely))
        for fact in facts:
            if found := self._nearest(fact, spans, said, reader.ignored.get(fact.name, ())):
                value, span, sure = found
                heard = Heard(value, text[span.start : span.end], span.start, span.end)
                (reading.facts if sure else reading.likely)[fact.name] = heard
        return reading

    def _phrases_of(self, fact: Fact) -> tuple[Sequence[_Phrase], Vectors] | None:
        if fact.many or fact.from_records_only or fact.type not in ("choice", "boolean"):
            return None
        phrases = {
            text: _Phrase(sense.value, frozenset(stems), any(word.text in _REFUSALS for word in words_of(text)))
            for text, sense in phrases_of(fact)
            if sense.value is not None and (stems := content_stems(words_of(text))) and sense.value != "other"
        }
        vectors = self._embed_kept(list(phrases)) if 0 < len(phrases) <= MOST_PHRASES else None
        return None if vectors is None else (list(phrases.values()), vectors)

    def _spans(self, text: str, reading: Reading, usual: frozenset[str]) -> Iterator[_Span]:
        """Runs of words that nothing else has read, the shortest first. `usual` are those of the examples."""
        words, taken = words_of(text), [(heard.start, heard.end) for _, heard in reading.heard]
        is_free = [word.text.isalpha() and not any(a <= word.start < b for a, b in taken) for word in words]
        for length in range(1, LONGEST_SPAN + 1):
            for at in range(len(words) - length + 1):
                run = words[at : at + length]
                stems = frozenset(content_stems(run))
                is_whole = run[0].is_content and (run[-1].is_content or run[-1].text in _PARTICLES)
                is_whole = is_whole and not any(word.text in _CAUSAL for word in run)
                if is_whole and run[0].clause == run[-1].clause and all(is_free[at : at + length]):
                    clause = (word for word in words if word.clause == run[0].clause)
                    in_denial = any(word.text in _REFUSALS for word in clause)
                    if stems - usual:
                        yield _Span(
                            run[0].start, run[-1].end, stems, is_denied(words, at), in_denial, is_hedged(words, at)
                        )

    def _nearest(
        self, fact: Fact, spans: Sequence[_Span], said: Vectors, ignored: Sequence[str]
    ) -> tuple[str | bool, _Span, bool] | None:
        phrases, vectors = self._phrases(fact) or ((), said[:0])
        cosines = said @ vectors.T
        best: dict[str | bool, tuple[float, _Span, _Phrase]] = {}
        for row, column in zip(*np.nonzero(cosines >= _FARTHEST), strict=True):
            span, phrase, cosine = spans[row], phrases[column], float(cosines[row, column])
            # An embedder hardly hears a "not", so the two must agree on that by their words.
            agrees = span.in_denial if phrase.denies else not span.denied
            is_part = (
                fact.type == "boolean" and span.stems < phrase.stems and len(phrase.stems) > 2 * len(span.stems) - 1
            )
            agrees = agrees and (bool(span.stems - self._commonplace) or (fact.type == "choice" and bool(fact.assume)))
            is_part = is_part or (
                fact.type == "boolean" and frozenset() < span.stems & phrase.stems <= self._commonplace
            )
            if agrees and not is_part and phrase.value not in ignored and cosine > best.get(phrase.value, (0,))[0]:
                best[phrase.value] = cosine, span, phrase
        ranked = sorted(best.values(), key=lambda found: -found[0])
        if not ranked:
            return None
        (cosine, span, phrase), lead = ranked[0], ranked[0][0] - (ranked[1][0] if ranked[1:] else 0)
        sure, likely = _COSINES[fact.type, bool(fact.assume)]
        # A part of a phrase, such as the "lock" of "forced the lock", is near it in meaning and may mean nothing.
        is_whole = not span.stems < phrase.stems or (fact.type == "choice" and bool(fact.assume))
        if cosine >= sure and lead >= _SURE_LEAD and is_whole and not span.hedged:
            return phrase.value, span, True
        return (phrase.value, span, False) if cosine >= likely and lead >= _LIKELY_LEAD else None
