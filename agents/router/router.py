"""Chooses the topic of a message, by the facts that it holds and its likeness to each topic's examples."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from functools import cached_property
from math import log, sqrt
from typing import NamedTuple

from agents.router import cues
from agents.router.reading import Reading
from agents.router.topics import Topic, terms, topics_of
from agents.router.words import holds_phrase, phrase_of
from agents.tools.rulings import Asked
from datamgr.documents.transformer import Embed, Vectors
from engine.decisions.decision import Decision
from engine.facts.values import Value
from engine.rulebook import Rulebook

# Each is for a message that holds no fact of the topic, one, or more. Words alone must do where there is no
# embedder. With one, likeness of meaning can make up for too few shared words, or show that they are chance.
_ENOUGH_WORDS = (0.55, 0.3, 0.0)
_ENOUGH_MEANING = (0.62, 0.45, 0.12)
_UNRELATED = (0.48, 0.3, 0.12)
_PER_FACT, _FOR_NAME, _FOR_LONGER_CHAIN, _FOR_MEANING = 0.15, 0.5, -0.08, 0.5


class Route(NamedTuple):
    topic: Topic
    reading: Reading
    score: float
    named: bool
    """Whether the message names the decision or product."""


class Router:
    def __init__(self, rulebook: Rulebook, embed: Embed) -> None:
        self.rulebook, self._embed = rulebook, embed
        self.topics = {topic.key: topic for topic in topics_of(rulebook)}

    @cached_property
    def _weights(self) -> dict[str, float]:
        """A term that many topics share says less about which is meant."""
        open_topics = [topic for topic in self.topics.values() if not topic.inner]
        spread = Counter(term for topic in open_topics for term in topic.vocabulary)
        return {term: 1 + log(len(open_topics) / count) / 2 for term, count in spread.items()}

    @cached_property
    def _meanings(self) -> dict[Topic, Vectors]:
        found = {topic: self._embed(topic.sentences) for topic in self.topics.values() if not topic.inner}
        return {topic: vectors for topic, vectors in found.items() if vectors is not None}

    def prepare(self) -> None:
        """Does now what the first message would otherwise wait for."""
        _ = self._weights, self._meanings

    def facts_in(self, text: str, asked: Asked, today: date) -> dict[str, Value]:
        """For a caller that has chosen the topic itself."""
        reader = next(topic.reader for topic in self.topics.values() if topic.asked is asked)
        return {name: heard.value for name, heard in reader.read(text, today).facts.items()}

    def builds_on(self, outer: Topic, inner: Topic) -> bool:
        return isinstance(outer.asked, Decision) and inner.asked in self.rulebook.logic.chain(outer.asked)[1:]

    def routes(self, text: str, today: date) -> list[Route]:
        """The topics that the message may be about, the likeliest first."""
        return self._ranked(self.topics.values(), text, today, sure=False)

    def likeliest(self, topics: Collection[Topic], text: str, today: date) -> list[Route]:
        """For a message that is known to be about one of these, however little it says."""
        return self._ranked(topics, text, today, sure=True)

    def _ranked(self, topics: Collection[Topic], text: str, today: date, *, sure: bool) -> list[Route]:
        vectors = self._embed([text]) if self._meanings else None
        routes = [route for topic in topics if (route := self._route(topic, text, today, vectors, sure=sure))]
        return sorted((self._against_inner(route, routes) for route in routes), key=lambda route: -route.score)

    def _route(self, topic: Topic, text: str, today: date, vectors: Vectors | None, *, sure: bool) -> Route | None:
        if topic.inner:
            is_spelt_out = "_" in topic.name and topic.name in text.lower()
            return Route(topic, topic.reader.read(text, today), 2, named=True) if is_spelt_out else None
        reading, phrase = topic.reader.read(text, today), phrase_of(text)
        named = any(holds_phrase(phrase, name) for name in topic.names)
        complains = topic.intent == "next_best_action" and bool(cues.COMPLAINS.search(text))
        if complains and cues.NO_COMPLAINT.search(text) and not reading.names:
            return None
        said = terms(text, reading)
        likeness = self._likeness(said, topic)
        meaning = None if vectors is None else float((self._meanings[topic] @ vectors[0]).max())
        # People spoken of with no age are no sign of a quote: they turn up in every kind of message.
        count = len(reading.names - reading.lacking.keys()) + bool(reading.lacking and reading.facts)
        facts = min(count + (topic.intent == "quote" and not count and bool(cues.QUOTE.search(text))), 2)
        plain = {term for term in said if term[0] != "@"}
        fits = facts == 2 or ((not plain or bool(plain & topic.vocabulary)) and likeness >= _ENOUGH_WORDS[facts])
        if meaning is not None:
            fits = meaning >= (_UNRELATED if fits else _ENOUGH_MEANING)[facts]
        if not (sure or fits or complains or (named and facts)):
            return None
        score = likeness + _PER_FACT * min(count, 4) + _FOR_MEANING * (meaning or 0)
        # A product's name is as likely in a question on its cover, where it is read as a fact.
        bonus = _FOR_NAME * complains + named * (_PER_FACT if topic.intent == "quote" else _FOR_NAME)
        return Route(topic, reading, score + bonus, named)

    def _against_inner(self, route: Route, routes: Sequence[Route]) -> Route:
        """A payout builds on the cover decision and asks for more, so it must be wanted more clearly."""
        if any(self.builds_on(route.topic, other.topic) for other in routes):
            return route._replace(score=route.score + _FOR_LONGER_CHAIN)
        return route

    def _likeness(self, said: frozenset[str], topic: Topic) -> float:
        """The mean of the cosine with the nearest example, and the share of the message that the topic knows."""
        if not said:
            return 0

        def size(found: Collection[str]) -> float:
            return sum(self._weights.get(term, 1.5) ** 2 for term in found)

        nearest = max((size(said & p) / sqrt(size(said) * size(p)) for p in topic.patterns if p), default=0)
        known = {term for term in said if term[0] == "@" or term in topic.vocabulary}
        return (nearest + size(known) / size(said)) / 2
