"""Finds the intent and the topic of a message, with no model: by the kind of request and by the facts that it holds."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

import numpy as np

from agents.router import cues
from agents.router.budget import budget_in
from agents.router.intents import INTENTS, Intent, Intents, general_examples
from agents.router.lexicon import phrases_of
from agents.router.naming import foreign_line, products_named
from agents.router.paraphrases import Paraphrases
from agents.router.ranking import Ranking, Route
from agents.router.reading import Reading
from agents.router.spelling import Speller
from agents.router.topics import Topic, topics_of
from agents.router.words import content_stems, phrase_of, words_of
from agents.tools.compare import PRODUCT
from agents.tools.rulings import Asked
from datamgr.models.transformer import Embed, Vectors
from engine.facts.values import spoken
from engine.rulebook import Rulebook

# What the workspace's own evidence adds to an intent's score, which runs from about 0 to 1.
_PER_FACT, _FOR_CUE, _FOR_COMPARING, _NEAR_EXAMPLE, _RULED_OUT = 0.12, 0.35, 0.7, 0.6, -1.0
_AGAINST_CHANCE, _LEAST_SCORE = 0.1, 0.3
"""A message that is like no example at all is more likely about something else than about the nearest topic."""
_CLEAR_LEAD, _SAME_MESSAGE = 0.15, 0.9
_COMMONPLACE_IN = 25
"""A word in this many of the general examples, such as "policy", tells nothing of a fact."""


class Understanding(NamedTuple):
    intent: Intent
    routes: Sequence[Route]
    """Every topic that the message may be about, the likeliest first."""
    sure: bool = True

    @property
    def chosen(self) -> list[Route]:
        return _serving(self.intent, self.routes)


class Router:
    def __init__(
        self, rulebook: Rulebook, embed: Embed, embed_kept: Embed | None = None, taught: Mapping[str, str] | None = None
    ) -> None:
        """`taught` are the examples that an analyst accepted, each with its topic's key or its intent."""
        self._embed, self._embed_kept = embed, embed_kept or embed
        self.topics = {topic.key: topic for topic in topics_of(rulebook, taught or {})}
        self.products = [topic for topic in self.topics.values() if topic.intent == "quote"]
        self.open_topics = [topic for topic in self.topics.values() if not topic.inner]
        self._ranking = Ranking(self.open_topics, self._embed_kept)
        self._taught = {text: to for text, to in (taught or {}).items() if to in self.topics or to in INTENTS}
        self._taught_words = [(set(phrase_of(text)), to) for text, to in self._taught.items()]

    @cached_property
    def _intents(self) -> Intents:
        own: list[tuple[str, Intent]] = [(text, t.intent) for t in self.open_topics for text in (*t.examples, t.title)]
        own += [(text, intent) for text, to in self._taught.items() for intent in INTENTS if to == intent]
        parts = [self._embed_kept([text for text, _ in part]) for part in (general_examples(), own) if part]
        vectors = [part for part in parts if part is not None]
        return Intents([*general_examples(), *own], np.concatenate(vectors) if len(vectors) == len(parts) else None)

    @cached_property
    def speller(self) -> Speller:
        facts = {fact for topic in self.topics.values() for fact in topic.reader.facts.values()}
        own = [text for topic in self.topics.values() for text in topic.sentences]
        own += [text for fact in facts for text in (fact.question, *(text for text, _ in phrases_of(fact)))]
        return Speller([*own, *(text for text, _ in general_examples())])

    @cached_property
    def paraphrases(self) -> Paraphrases:
        spread = Counter(stem for text, _ in general_examples() for stem in content_stems(words_of(text)))
        commonplace = frozenset(stem for stem, count in spread.items() if count >= _COMMONPLACE_IN)
        return Paraphrases(self._embed, self._embed_kept, commonplace)

    @cached_property
    def _own_words(self) -> set[str]:
        texts = (text for t in self.topics.values() for text in (*t.reader.facts, *t.products, *t.sentences))
        return {stem for text in texts for stem in phrase_of(spoken(text))}

    @cached_property
    def samples(self) -> list[str]:
        """A question for each topic, with one of each intent first."""
        firsts = {topic.intent: topic for topic in reversed(self.open_topics)}
        varied = dict.fromkeys([*firsts.values(), *(t for t in self.open_topics if t.intent == "decision")])
        return [(*topic.examples, topic.title)[0] for topic in varied]

    def prepare(self) -> None:
        """Does now what the first message would otherwise wait for."""
        _ = self._intents, self._own_words
        self._ranking.prepare()
        self.speller.prepare()
        for topic in self.open_topics:
            self.paraphrases.prepare(topic.reader)

    def read(self, text: str, asked: Asked, today: date) -> Reading:
        """For a caller that has chosen the topic itself."""
        topic, text = next(t for t in self.topics.values() if t.asked is asked), self.speller.tidied(text)
        return self.paraphrases.added_to(topic.reader.read(text, today), topic, text, list(topic.reader.facts))

    def foreign_line(self, text: str) -> frozenset[str]:
        return foreign_line(text, self._own_words)

    def likeliest(self, topics: Collection[Topic], text: str, today: date) -> list[Route]:
        """For a message that is known to be about one of these, however little it says."""
        return self._ranking.ranked(topics, text, today, self._vector(text))

    def understand(self, text: str, masked: str, today: date) -> Understanding:
        """`text` has the names and ids of records blanked out, and `masked` has them as @customer and the like."""
        vector = self._vector(masked)
        routes = self._ranking.ranked(self.topics.values(), text, today, vector)
        if taught := self._as_taught(masked):
            intent = next(intent for intent in INTENTS if taught.partition(":")[0] == intent)
            return Understanding(intent, sorted(routes, key=lambda route: route.topic.key != taught))
        if spelt_out := [route for route in routes if route.topic.inner]:
            return Understanding("decision", spelt_out)
        routes = [] if self.foreign_line(text) else [route for route in routes if route.fits]
        scores = self._intents.scores(masked, vector)
        for intent in INTENTS:
            scores[intent] += self._evidence(intent, masked, routes, today)
        scores["out_of_scope"] = max(scores["out_of_scope"] + _AGAINST_CHANCE, _LEAST_SCORE)
        first, second = sorted(INTENTS, key=lambda intent: -scores[intent])[:2]
        return Understanding(first, routes, scores[first] - scores[second] >= _CLEAR_LEAD)

    def _vector(self, text: str) -> Vectors | None:
        embedded = self._embed([text])
        return None if embedded is None else embedded[0]

    def _as_taught(self, masked: str) -> str | None:
        """The latest example that is all but the same message settles it."""
        said = set(phrase_of(masked))
        same = (to for known, to in self._taught_words[::-1] if len(said & known) >= _SAME_MESSAGE * len(said | known))
        return next(same, None)

    def _evidence(self, intent: Intent, text: str, routes: Sequence[Route], today: date) -> float:
        """What the workspace knows, and the general examples cannot."""
        cued = _FOR_CUE * any(cue.search(text) for cue in cues.OF_INTENT.get(intent, ()))
        if intent == "look_up":
            return cued or -_FOR_CUE * ("@" not in text)
        if intent == "wording":
            # "What is a quasar?" is put in the same way, and holds none of the workspace's words.
            is_ours = not self._own_words.isdisjoint(content_stems(words_of(text)))
            on_terms = is_ours and cues.ON_THE_TERMS.search(text) and not cues.A_NUMBER.search(text)
            return cued + _FOR_CUE * bool(on_terms)
        if intent in ("small_talk", "out_of_scope"):
            return _RULED_OUT if intent == "small_talk" and cues.A_NUMBER.search(text) else cued
        if not (own := _serving(intent, routes)):
            return _RULED_OUT
        facts = _PER_FACT * min(max(route.facts for route in own), 3)
        near = max(0, max(route.nearness for route in own) - _NEAR_EXAMPLE)
        if intent == "comparison":
            # It holds a quote's facts and resembles a quote's examples, and must still outdo a quote.
            is_plain = cued or budget_in(text, today) or len(products_named(self.products, text, partly=True)) > 1
            return (_FOR_COMPARING + facts + near) * (0.4 if _tells_a_case(routes) else 1) if is_plain else 0
        if intent == "quote" and _tells_a_case(routes) and not cues.ON_PRICE.search(text):
            return -_FOR_CUE
        if intent == "next_best_action" and not cued and cues.ON_COVER.search(text):
            return 0
        if intent == "next_best_action" and cues.NO_COMPLAINT.search(text) and not facts:
            return _RULED_OUT
        return max(cued, _FOR_CUE * any(route.named and route.facts for route in own)) + facts + near


def _tells_a_case(routes: Sequence[Route]) -> bool:
    """Whether the message holds a choice that a decision takes and no quote does."""
    priced = {name for route in _serving("quote", routes) for name in route.topic.reader.facts}
    return any(route.reading.names & route.topic.choices - priced - {PRODUCT} for route in _serving("decision", routes))


def _serving(intent: Intent, routes: Sequence[Route]) -> list[Route]:
    return [route for route in routes if route.topic.intent == ("quote" if intent == "comparison" else intent)]
