"""Finds the intent and the topic of a message, with no model: by the kind of request and by the facts that it holds."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import cache, cached_property
from typing import NamedTuple

from agents.chat.language.dates import parsed
from agents.chat.language.lexicon import Lexicons, phrases_of
from agents.chat.language.markers import shipped
from agents.chat.language.quantities import quantities
from agents.chat.language.spelling import Speller
from agents.chat.language.words import content_stems, phrase_of
from agents.chat.understanding.candidates import Tester, log_odds
from agents.chat.understanding.intent.classifier import Classifier, vectors_of
from agents.chat.understanding.intent.comparisons import budget_in
from agents.chat.understanding.intent.naming import foreign_line, names_of, products_named
from agents.chat.understanding.intent.ranking import Ranked, Ranking, about, facts_mentioned, sentences_of
from agents.chat.understanding.intent.service_examples import EXAMPLES
from agents.chat.understanding.intent.services import Services
from agents.chat.understanding.paraphrases import Paraphrases
from agents.chat.understanding.utterance import Utterance
from agents.tools.rulings.compare import PRODUCT
from agents.tools.topics import INTENTS, Intent, Topic, Topics
from datamgr.models.caching import ArrayCache
from datamgr.models.transformer import Embed
from engine.facts.fact import Fact
from engine.facts.values import spoken
from engine.rulebook import Rulebook

# What the workspace's own evidence adds to an intent's score, which runs from about 0 to 1.
_PER_FACT, _FOR_MARKER, _FOR_COMPARING, _NEAR_EXAMPLE, _RULED_OUT = 0.12, 0.35, 0.7, 0.6, -1.0
_AGAINST_CHANCE, _LEAST_SCORE = 0.1, 0.3
"""The bonus and the least score of `out_of_scope`.

A message that is like no example at all is more likely about something else than about the nearest topic.
"""
_CLEAR_LEAD, _SAME_MESSAGE = 0.15, 0.9
_PER_RANK, _PER_INTENT, _PER_ENTAILMENT, _CLOSE_CALL, _CLEAR_ODDS = 5.0, 2.0, 0.27, 3.5, 1.8
"""The weights and margins of a topic's log odds, as fitted on the labelled messages of evals/."""
MARKERS: dict[Intent, str] = {
    "decision": "asking_about_cover",
    "quote": "asking_a_price",
    "comparison": "comparing",
    "next_best_action": "complaining",
    "look_up": "asking_the_records",
    "wording": "asking_the_wording",
    "small_talk": "thanking",
}


@cache
def general_examples() -> Sequence[tuple[str, Intent]]:
    """Messages of each intent from many lines of business, which teach the kind of a message whatever its subject."""
    listed = shipped(EXAMPLES / "intents.yaml")
    return [(text, intent) for intent, texts in listed.items() for text in texts]


class Route(NamedTuple):
    """What a message is about by itself, whatever came before it: its intent, and the topics in order."""

    intent: Intent
    ranked: Sequence[Ranked]
    """Every topic, the likeliest first."""
    sure: bool = True
    close: Sequence[Topic] = ()
    """The topics that the message may well be about, though they are not the likeliest."""

    @property
    def topic(self) -> Topic | None:
        """The likeliest topic of the intent."""
        return next((one.topic for one in _serving(self.intent, self.ranked)), None)


class Router:
    """Splits messages into words and finds their intent and topic, for one rulebook."""

    def __init__(
        self,
        rulebook: Rulebook,
        cache: ArrayCache,
        embed: Embed,
        embed_kept: Embed | None = None,
        taught: Mapping[str, str] | None = None,
    ) -> None:
        """Takes a cache for the trained classifiers, and two embedders, of which `embed_kept` stores what it makes.

        `taught` are the examples that an analyst accepted, each with its topic's key or its intent.
        """
        self._cache, self._embed, self._embed_kept = cache, embed, embed_kept or embed
        self.topics = Topics(rulebook, taught or {})
        self.paraphrases = Paraphrases(embed, self._embed_kept)
        self._taught = {text: to for text, to in (taught or {}).items() if to in self.topics or to in INTENTS}
        self._taught_words = [(set(phrase_of(text)), to) for text, to in self._taught.items()]
        general = [text for text, _ in general_examples()]
        own = [text for topic in self.topics.open for text in (*topic.examples, topic.title)]
        requests = list(rulebook.requests.values())
        self.services = Services(requests, general, own, taught or {}, (embed, self._embed_kept), cache)

    @property
    def targets(self) -> list[str]:
        """The keys of all that a message can be about."""
        return [*self.topics, *self.services.by_key, *INTENTS]

    @cached_property
    def _facts(self) -> list[Fact]:
        return list({name: fact for topic in self.topics.values() for name, fact in topic.facts.items()}.values())

    @cached_property
    def _lexicon(self) -> Lexicons:
        return Lexicons(list(self.topics.facts_around(topic).values()) for topic in self.topics.values())

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking(self.topics, self._lexicon, self.paraphrases, self._embed_kept)

    @cached_property
    def _intents(self) -> Classifier[Intent]:
        own: list[tuple[str, Intent]] = [(text, t.intent) for t in self.topics.open for text in (*t.examples, t.title)]
        own += [(text, intent) for text, to in self._taught.items() for intent in INTENTS if to == intent]
        vectors = vectors_of([[text for text, _ in part] for part in (general_examples(), own)], self._embed_kept)
        return Classifier([*general_examples(), *own], vectors, self._cache)

    @cached_property
    def speller(self) -> Speller:
        own = [text for topic in self.topics.values() for text in sentences_of(topic)]
        own += [text for fact in self._facts for text in (fact.question, *(text for text, _ in phrases_of(fact)))]
        own += [text for service in self.services.by_key.values() for text in service.examples]
        return Speller([*own, *(text for text, _ in general_examples())])

    @cached_property
    def _own_words(self) -> set[str]:
        """The stems of every word in the workspace's facts, products and examples."""
        texts = (text for t in self.topics.values() for text in (*t.facts, *t.products, *sentences_of(t)))
        return {stem for text in texts for stem in phrase_of(spoken(text))}

    @cached_property
    def _product_stems(self) -> set[str]:
        return {stem for product in self.topics.products for name in names_of(product) for stem in name}

    def prepare(self) -> None:
        """Builds the classifiers and indexes now, so that the first message does not wait for them."""
        _ = self._intents, self._own_words
        parsed("yesterday", date.max)
        self.ranking.prepare()
        self.services.prepare()
        self.speller.prepare()
        for fact in self._facts:
            if fact.type in ("choice", "boolean"):
                self.paraphrases.prepare(fact)

    def utterance(self, text: str, today: date, unnamed: str | None = None, masked: str | None = None) -> Utterance:
        """Finds the words, listed phrases and quantities of a message.

        `unnamed` is the text with names and ids blanked out, and `masked` has @customer and the like for them.
        """
        words, masked = self.speller.words(unnamed or text), self.speller.tidied(masked or text)
        mentions = self._lexicon.mentions(words)
        numbers = quantities(unnamed or text, today)
        return Utterance(text, masked, today, words, mentions, numbers, self._product_stems)

    def foreign_line(self, text: str) -> frozenset[str]:
        """The words of a line of business that the text asks about and the rules never use. Empty if there is none."""
        return foreign_line(text, self._own_words)

    def route(self, utterance: Utterance, held: Collection[str] = (), tester: Tester | None = None) -> Route:
        """Finds the intent and ranks the topics. `held` are the products that the customer holds."""
        embedded = self._embed([utterance.masked])
        vector = None if embedded is None else embedded[0]
        ranked = self.ranking.ranked(utterance, vector, held)
        if taught := self._as_taught(utterance.masked):
            intent = next(intent for intent in INTENTS if taught.partition(":")[0] == intent)
            meant = [Ranked(one.topic) for one in ranked if taught in (one.topic.key, one.topic.intent)]
            return Route(intent, [*meant[:1], *ranked])
        text = utterance.text.lower()
        if spelt_out := [Ranked(t) for t in self.topics.values() if t.inner and "_" in t.name and t.name in text]:
            return Route("decision", [*spelt_out, *ranked])
        if self.foreign_line(utterance.masked):
            ranked = [one._replace(fits=False) for one in ranked]
        scores = self._intents.scores(utterance.masked, vector)
        scores = {intent: scores[intent] + self._evidence(intent, utterance, ranked) for intent in INTENTS}
        scores["out_of_scope"] = max(scores["out_of_scope"] + _AGAINST_CHANCE, _LEAST_SCORE)
        first, second = sorted(INTENTS, key=lambda intent: -scores[intent])[:2]
        route = Route(first, ranked, scores[first] - scores[second] >= _CLEAR_LEAD)
        return _among_topics(route, scores, utterance, tester) if route.topic and first != "comparison" else route

    def _as_taught(self, masked: str) -> str | None:
        """The topic or intent of the latest accepted example that is almost the same as this message, if any."""
        said = set(phrase_of(masked))
        same = (to for known, to in self._taught_words[::-1] if len(said & known) >= _SAME_MESSAGE * len(said | known))
        return next(same, None)

    def _evidence(self, intent: Intent, utterance: Utterance, ranked: Sequence[Ranked]) -> float:
        """What to add to an intent's score for the message's markers and the workspace's own words and topics."""
        has = utterance.asks if intent in ("quote", "wording") and utterance.is_question else utterance.has
        marked = _FOR_MARKER if intent in MARKERS and has(MARKERS[intent]) else 0.0
        if intent == "look_up":
            has_record = "@" in utterance.masked
            return marked if has_record or (marked and not utterance.quantities) else -_FOR_MARKER
        if intent == "wording":
            # "What is a quasar?" is put in the same way, and holds none of the workspace's words.
            has_own_words = not self._own_words.isdisjoint(content_stems(utterance.words))
            return marked * (1.5 if has_own_words else 0.75)
        if intent == "small_talk" and utterance.quantities:
            return _RULED_OUT
        if intent in ("small_talk", "out_of_scope"):
            return marked if utterance.is_fragment else 0.0
        return self._evidence_of_topics(intent, utterance, ranked, marked)

    def _evidence_of_topics(
        self, intent: Intent, utterance: Utterance, ranked: Sequence[Ranked], marked: float
    ) -> float:
        """What to add to the score of an intent that needs a topic. `marked` is what its marker words are worth."""
        if not (own := _serving(intent, ranked)):
            return _RULED_OUT
        support = _PER_FACT * min(max(one.facts for one in own), 3)
        support += max(0, max(one.nearness for one in own) - _NEAR_EXAMPLE)
        if intent == "comparison":
            if not (marked or self._has_something_to_compare(utterance)):
                return 0
            # It holds a quote's facts and resembles a quote's examples, and must still outdo a quote.
            return (_FOR_COMPARING + support) * (0.4 if _tells_a_case(utterance, ranked) else 1)
        if intent == "quote" and not marked and _tells_a_case(utterance, ranked):
            return -_FOR_MARKER
        if intent == "next_best_action" and not marked and utterance.has("asking_about_cover"):
            return 0
        is_named = any(one.named and one.facts for one in own)
        return (_FOR_MARKER if is_named else marked) + support

    def _has_something_to_compare(self, utterance: Utterance) -> bool:
        """Whether the message gives a budget, or names several products."""
        return bool(budget_in(utterance)) or len(products_named(self.topics.products, utterance.words)) > 1


def _among_topics(route: Route, scores: Mapping[Intent, float], utterance: Utterance, tester: Tester | None) -> Route:
    """Chooses among the best few unrelated topics, of any intent. In a close call, the entailment model has a say."""
    firsts = _unrelated([one for one in route.ranked if one.fits and scores[one.topic.intent] > _RULED_OUT / 2])
    odds = {one.topic: _PER_RANK * one.score + _PER_INTENT * scores[one.topic.intent] for one in firsts}
    likeliest = sorted(odds, key=lambda topic: -odds[topic])[:3]
    best = [topic for topic in likeliest if odds[topic] > odds[likeliest[0]] - _CLOSE_CALL]
    if tester and len(best) > 1:
        entailed = tester.scores([(utterance.passages[0], about(topic)) for topic in best])
        odds = {
            topic: odds[topic] + _PER_ENTAILMENT * log_odds(p or 0.5) for topic, p in zip(best, entailed, strict=True)
        }
    if not best:
        return route
    first, *others = sorted(best, key=lambda topic: -odds[topic])
    close = [topic for topic in others if odds[topic] > odds[first] - _CLEAR_ODDS]
    no_topic = max(scores[intent] for intent in ("wording", "look_up", "small_talk", "out_of_scope"))
    is_sure = not close and scores[route.intent] - no_topic >= _CLEAR_LEAD
    return Route(first.intent, sorted(route.ranked, key=lambda one: one.topic is not first), is_sure, close)


def _unrelated(ranked: Sequence[Ranked]) -> list[Ranked]:
    """Keeps the first of each group of topics that have one intent and share a case."""
    firsts: list[Ranked] = []
    for one in ranked:
        if not any(_are_alike(one.topic, other.topic) for other in firsts):
            firsts.append(one)
    return firsts


def _are_alike(one: Topic, other: Topic) -> bool:
    return one.intent == other.intent and one.shares_a_case_with(other)


def _tells_a_case(utterance: Utterance, ranked: Sequence[Ranked]) -> bool:
    """Whether the message holds a choice that a decision takes and no quote does, and more of a case than a quote."""
    quotes, decisions = _serving("quote", ranked), _serving("decision", ranked)
    priced = {name for one in quotes for name in one.topic.facts} | {PRODUCT}
    own = (one.topic.facts[name] for one in decisions for name in facts_mentioned(utterance, one.topic) - priced)
    return any(not fact.ordered for fact in own) and max(d.facts for d in decisions) >= max(q.facts for q in quotes)


def _serving(intent: Intent, ranked: Sequence[Ranked]) -> list[Ranked]:
    """The fitting topics that could answer this intent. A comparison is answered by quotes."""
    return [one for one in ranked if one.fits and one.topic.intent == ("quote" if intent == "comparison" else intent)]
