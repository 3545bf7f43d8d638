"""Ranks the topics for a message, by the facts that it holds and its likeness to each topic's examples."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from functools import cached_property
from math import log, sqrt
from typing import NamedTuple

from agents.router import cues
from agents.router.quantities import quantities
from agents.router.reading import Reading
from agents.router.topics import Topic, terms
from agents.router.words import holds_phrase, phrase_of
from agents.tools.compare import PRODUCT
from datamgr.models.transformer import Embed, Vectors
from engine.facts.values import fold, spoken

_PER_FACT, _FOR_NAME, _FOR_MEANING, _FOR_WORDS = 0.25, 0.5, 0.7, 0.5
_FOR_ANOTHERS = 0.75
"""Against a decision, where the message names a product that it is not for."""
_ENOUGH_MEANING, _ENOUGH_WORDS = (0.38, 0.3, 0.12), (0.4, 0.2, 0.0)
"""For a message that holds no fact of the topic, one, or more. Words must do where there is no embedder."""
_ENOUGH_FOR_A_COMPLAINT = 0.6
"""Of those. A complaint can be about anything, so it is less like its examples."""


class Route(NamedTuple):
    topic: Topic
    reading: Reading
    score: float = 1
    facts: float = 0
    """How many it holds. A number or a product's name, which many topics could take, counts as half."""
    nearness: float = 0
    """To the topic's nearest example."""
    fits: bool = True
    named: bool = False
    """Whether the message has a word of the decision's name that tells it from the others."""


class Ranking:
    def __init__(self, topics: Sequence[Topic], embed: Embed) -> None:
        """`topics` are those that are answered without being named."""
        self._topics, self._embed = topics, embed

    @cached_property
    def _weights(self) -> dict[str, float]:
        """A term that many topics share says less about which is meant."""
        spread = Counter(term for topic in self._topics for term in topic.vocabulary)
        return {term: 1 + log(len(self._topics) / count) / 2 for term, count in spread.items()}

    @cached_property
    def _own_name(self) -> dict[Topic, set[str]]:
        """The words in a decision's name that tell it from those that it has nothing to do with."""
        names = {topic: set(phrase_of(spoken(topic.name))) for topic in self._topics}
        others = {t: set().union(*(names[o] for o in names if not t.is_related_to(o))) for t in names}
        return {t: names[t] - others[t] - cues.IN_ANY_NAME if t.intent == "decision" else set() for t in names}

    @cached_property
    def _meanings(self) -> dict[Topic, Vectors]:
        found = {topic: self._embed([*topic.sentences, *topic.subjects]) for topic in self._topics}
        return {topic: vectors for topic, vectors in found.items() if vectors is not None}

    def prepare(self) -> None:
        _ = self._weights, self._own_name, self._meanings

    def ranked(self, topics: Collection[Topic], text: str, today: date, vector: Vectors | None) -> list[Route]:
        spelt_out = [t for t in topics if not t.inner or ("_" in t.name and t.name in text.lower())]
        products = self._products_in(text)
        routes = sorted(
            (self._route(topic, text, today, vector, products) for topic in spelt_out), key=lambda r: -r.score
        )
        return _by_what_is_asked(routes, wants_amount=bool(cues.HOW_MUCH.search(text)))

    def _route(self, topic: Topic, text: str, today: date, vector: Vectors | None, products: set[str]) -> Route:
        """`products` are those that the message names."""
        reading, phrase = topic.reader.read(text, today), phrase_of(text)
        if topic.inner:
            return Route(topic, reading)
        is_quote, named = topic.intent == "quote", any(holds_phrase(phrase, name) for name in topic.names)
        likeness = self._likeness(terms(text, reading), topic)
        # People spoken of with no age are no sign of a quote: they turn up in every kind of message.
        held = [topic.reader.facts[name] for name in reading.names - reading.lacking.keys()]
        facts = sum(0.5 if fact.ordered or fact.name == PRODUCT else 1 for fact in held)
        facts += 0.5 * (bool(is_quote and named and held) + bool(reading.lacking and reading.facts))
        telling = sum(0.25 if fact.type == "money" else 1 for fact in held if fact.name != PRODUCT)
        half_named = not self._own_name[topic].isdisjoint(phrase)
        score = _FOR_WORDS * likeness + _PER_FACT * (min(telling, 4) + half_named)
        # A product's name is as likely in a question on its cover, where it is read as a fact.
        score += named * (_PER_FACT if is_quote else _FOR_NAME)
        names_another = bool(products and topic.products) and products.isdisjoint(map(fold, topic.products))
        score -= _FOR_ANOTHERS * (topic.intent == "decision" and names_another)
        has_amount = any(quantity.money for quantity in quantities(text, today))
        score -= _PER_FACT * (has_amount and not any(fact.type == "money" for fact in topic.reader.facts.values()))
        nearness, enough = likeness, _ENOUGH_WORDS
        if vector is not None and self._meanings:
            cosines = self._meanings[topic] @ vector
            nearness, enough = float(cosines[: len(topic.sentences)].max()), _ENOUGH_MEANING
            score += _FOR_MEANING * (nearness + float(cosines.max()))
        least = enough[min(int(facts + 0.5), 2)] * (
            _ENOUGH_FOR_A_COMPLAINT if topic.intent == "next_best_action" else 1
        )
        is_cued = any(cue.search(text) for cue in cues.NEEDS_NO_FACT.get(topic.intent, ()))
        fits = is_cued or ((named or half_named) and (facts > 0 or is_quote)) or nearness >= least
        return Route(topic, reading, score, facts, nearness, fits, half_named)

    def _products_in(self, text: str) -> set[str]:
        """A name of one word, such as "motor", is too often just a word."""
        products, phrase = (topic for topic in self._topics if topic.intent == "quote"), phrase_of(text)
        return {fold(p.name) for p in products if any(len(n) > 1 and holds_phrase(phrase, n) for n in p.names)}

    def _likeness(self, said: frozenset[str], topic: Topic) -> float:
        """The mean of the cosine with the nearest example, and the share of the message that the topic knows."""
        if not said:
            return 0

        def size(found: Collection[str]) -> float:
            return sum(self._weights.get(term, 1.5) ** 2 for term in found)

        shared = (pattern for pattern in topic.patterns if not said.isdisjoint(pattern))
        nearest = max((size(said & pattern) / sqrt(size(pattern)) for pattern in shared), default=0)
        known = {term for term in said if term[0] == "@" or term in topic.vocabulary}
        return (nearest / sqrt(size(said)) + size(known) / size(said)) / 2


def _by_what_is_asked(routes: list[Route], *, wants_amount: bool) -> list[Route]:
    """A payout builds on the cover decision, and has all its facts. Which is meant shows in what is asked."""
    for best in [route for route in routes if route.topic.intent == "decision"][:1]:
        for other in routes:
            outer, inner = (other.topic, best.topic) if wants_amount else (best.topic, other.topic)
            if outer.adds_amount and outer.builds_on(inner) and outer.choices <= inner.choices | outer.assumed:
                return [other._replace(fits=best.fits or other.fits), *(r for r in routes if r is not other)]
    return routes
