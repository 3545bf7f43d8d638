"""Ranks the topics for a message, by the facts that it mentions and its likeness to each topic's examples."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import islice
from math import log, sqrt
from typing import NamedTuple

from agents.chat.dialogue.people import age_facts
from agents.chat.language.lexicon import Lexicons, Mention, phrases_of
from agents.chat.language.quantities import Quantity
from agents.chat.language.words import Word, content_stems, holds_phrase, phrase_of, words_of
from agents.chat.understanding.intent.naming import names_of, products_named
from agents.chat.understanding.paraphrases import Paraphrases
from agents.chat.understanding.people.kin import is_about_people
from agents.chat.understanding.utterance import Utterance
from agents.tools.rulings.compare import PRODUCT
from agents.tools.topics import Intent, Topic, Topics
from datamgr.models.transformer import Embed, Vectors
from engine.decisions.decision import Decision
from engine.facts.fact import Fact
from engine.facts.values import fold, spoken

_PER_FACT, _FOR_NAME, _FOR_MEANING, _FOR_WORDS = 0.25, 0.5, 0.7, 0.5
_FOR_NO_POLICY = 0.3
_FOR_ANOTHERS = 0.75
"""The penalty for a decision, where the message names a product that the decision is not for."""
_ENOUGH_MEANING, _ENOUGH_WORDS = (0.34, 0.25, 0.12), (0.4, 0.2, 0.0)
"""How near an example must be, for a message that holds no fact of the topic, one fact, or more.

The thresholds for words are used where there is no embedder.
"""
_ENOUGH_FOR_A_COMPLAINT = 0.6
"""The share of those thresholds that a complaint needs. It can be about anything, so it is less like its examples."""
_MOST_SUBJECTS, _LEAST_COSINE = 600, 0.48
_IN_ANY_NAME = content_stems(words_of("cover benefit claim policy payout decision check rule level"))
_USUAL_WORDS: dict[Intent, tuple[str, ...]] = {
    "decision": (),
    "quote": ("What is the premium?", "Give me a quote", "What is the price?", "How much does it cost?"),
    "next_best_action": ("What is the next best action?", "I have a complaint", "The customer is complaining"),
}
_ABOUT = {"quote": "This is a request for a price quote.", "next_best_action": "This is a complaint."}
_NEEDS_NO_FACT = {"quote": ("asking_a_price", "comparing"), "next_best_action": ("complaining",)}


class Ranked(NamedTuple):
    """A topic with its score for one message."""

    topic: Topic
    score: float = 1
    facts: float = 0
    """How many of its facts the message holds. A number or a product's name, which many topics could take, is half."""
    nearness: float = 0
    """How near the message is to the topic's nearest example."""
    fits: bool = True
    """Whether the message could be about this topic at all."""
    named: bool = False
    """Whether the message has a word of the decision's name that tells it from the others."""


def sentences_of(topic: Topic) -> tuple[str, ...]:
    """The sentences that a request for this topic resembles: its examples, its names and its outputs."""
    outputs = topic.asked.outputs.values() if isinstance(topic.asked, Decision) and topic.intent == "decision" else ()
    results = [spoken(" ".join([fact.name, *map(str, fact.values)])) for fact in outputs]
    return (*topic.examples, topic.title, spoken(topic.name), *results, *_USUAL_WORDS[topic.intent])


def about(topic: Topic) -> str:
    """The hypothesis that a message is about this topic, for the entailment model to test."""
    subject = " ".join(word.text for word in words_of(spoken(topic.name)) if word.stem not in _IN_ANY_NAME)
    return _ABOUT.get(topic.intent) or f"This is about {subject or topic.title}."


def facts_mentioned(utterance: Utterance, topic: Topic) -> set[str]:
    """The facts of the topic that the message seems to give, by their listed words and the units of its numbers."""
    found = {mention.sense.fact.name for mention in _of_topic(utterance.mentions, topic)}
    numbers = [one for one in utterance.quantities if one.amount is not None]
    if not numbers:
        return {name for name in found if not topic.facts[name].numeric}
    found.update(_facts_by_unit(numbers, topic))
    if _holds_an_age(utterance, numbers):
        found.update(age_facts(topic.facts)[:1])
    return found


def _facts_by_unit(numbers: Sequence[Quantity], topic: Topic) -> list[str]:
    """The first required fact that could take a sum of money among these numbers, and the first for a span of time."""
    required = [fact for fact in topic.facts.values() if fact.name in topic.required]
    names = []
    if any(one.money for one in numbers):
        names += [fact.name for fact in required if fact.type == "money"][:1]
    if any(one.span and not one.old and not one.days for one in numbers):
        names += [fact.name for fact in required if fact.unit and fact.name not in age_facts(topic.facts)][:1]
    return names


def _holds_an_age(utterance: Utterance, numbers: Sequence[Quantity]) -> bool:
    """Whether a number is about the people to insure, as in "6 years old", "2A" or "wife 30"."""
    ends = {word.end for word in utterance.words if is_about_people(word)}
    for one in numbers:
        follows_a_person = one.is_bare and any(0 < one.start - end < 6 for end in ends)
        if one.old or one.glued == "a" or follows_a_person:
            return True
    return False


def _of_topic(mentions: Sequence[Mention], topic: Topic) -> list[Mention]:
    """The mentions of this topic's facts, without weak ones and without products that the topic is not for."""
    own = (mention for mention in mentions if mention.sense.fact.name in topic.facts and not mention.sense.weak)
    return [m for m in own if m.sense.fact.name != PRODUCT or m.sense.value in topic.values_of(m.sense.fact)]


def _terms(words: Sequence[Word], mentions: Sequence[Mention], topic: Topic) -> frozenset[str]:
    """The words of a text, with each fact's words replaced by its name, so that one example stands for many."""
    own = _of_topic(mentions, topic)
    taken = {at for mention in own for at in range(mention.first, mention.last + 1)}
    plain = (word.stem for at, word in enumerate(words) if word.is_content and at not in taken)
    return frozenset([*(f"@{mention.sense.fact.name}" for mention in own), *plain])


class Ranking:
    """Scores the topics of one rulebook for a message."""

    def __init__(self, topics: Topics, lexicon: Lexicons, paraphrases: Paraphrases, embed: Embed) -> None:
        self._topics = topics
        self._lexicon = lexicon
        self._paraphrases = paraphrases
        self._embed = embed

    @cached_property
    def _patterns(self) -> dict[Topic, list[frozenset[str]]]:
        """The terms of each topic's example sentences."""
        each = {topic: list(map(words_of, sentences_of(topic))) for topic in self._topics.open}
        return {t: [_terms(words, self._lexicon.mentions(words), t) for words in each[t]] for t in each}

    @cached_property
    def vocabularies(self) -> dict[Topic, frozenset[str]]:
        """All the terms that each topic's examples use."""
        return {topic: frozenset().union(*patterns) for topic, patterns in self._patterns.items()}

    @cached_property
    def _weights(self) -> dict[str, float]:
        """The weight of each term. A term that many topics share says less about which is meant."""
        spread = Counter(term for terms in self.vocabularies.values() for term in terms)
        return {term: 1 + log(len(self.vocabularies) / count) / 2 for term, count in spread.items()}

    @cached_property
    def _own_name(self) -> dict[Topic, set[str]]:
        """The words in a decision's name that tell it from those that it has nothing to do with."""
        names = {topic: set(phrase_of(spoken(topic.name))) for topic in self._topics.open}
        others = {t: set().union(*(names[o] for o in names if not t.shares_a_case_with(o))) for t in names}
        return {t: names[t] - others[t] - _IN_ANY_NAME if t.intent == "decision" else set() for t in names}

    @cached_property
    def _meanings(self) -> dict[Topic, Vectors]:
        """The embeddings of each topic's example sentences, followed by those of its subjects."""
        found = {topic: self._embed([*sentences_of(topic), *_subjects_of(topic)]) for topic in self._topics.open}
        return {topic: vectors for topic, vectors in found.items() if vectors is not None}

    def prepare(self) -> None:
        _ = self._weights, self._own_name, self._meanings

    def ranked(self, utterance: Utterance, vector: Vectors | None, held: Collection[str]) -> list[Ranked]:
        """The topics, the likeliest first. `vector` is the message's embedding, and `held` the customer's products."""
        named = products_named(self._topics.products, utterance.words)
        # A name of one word, such as "motor", is too often just a word.
        products = {fold(topic.name) for topic in named if len(phrase_of(spoken(topic.name))) > 1}
        each = (self._rank(topic, utterance, vector, products) for topic in self._topics.open)
        ranked = [
            one._replace(score=one.score - _FOR_NO_POLICY) if _is_unheld(one.topic, held) else one for one in each
        ]
        ranked.sort(key=lambda one: -one.score)
        return _by_what_is_asked(ranked, wants_amount=utterance.has("asking_how_much"))

    def _rank(self, topic: Topic, utterance: Utterance, vector: Vectors | None, products: set[str]) -> Ranked:
        """Scores one topic by its name, its facts, and the message's likeness to its examples in words and meaning."""
        phrase = tuple(word.stem for word in utterance.words)
        named = any(holds_phrase(phrase, name) for name in names_of(topic)) or _calls_for_action(utterance, topic)
        half_named = not self._own_name[topic].isdisjoint(phrase) or _calls_for_action(utterance, topic)
        facts, telling = self._facts_counted(topic, utterance, named=named)
        likeness = self._likeness(_terms(utterance.words, utterance.mentions, topic), topic)
        score = _FOR_WORDS * likeness + _PER_FACT * (min(telling, 4) + (1 if half_named else 0))
        if named:  # A product's name is as likely in a question on its cover, where it is read as a fact.
            score += _PER_FACT if topic.intent == "quote" else _FOR_NAME
        score -= _penalty(topic, utterance, products)
        nearness, enough = likeness, _ENOUGH_WORDS
        if vector is not None and self._meanings:
            cosines = self._meanings[topic] @ vector
            nearness = float(cosines[: len(self._patterns[topic])].max())
            enough = _ENOUGH_MEANING
            score += _FOR_MEANING * (nearness + float(cosines.max()))
        least = enough[min(int(facts + 0.5), 2)]
        if topic.intent == "next_best_action":
            least *= _ENOUGH_FOR_A_COMPLAINT
        is_marked = any(map(utterance.has, _NEEDS_NO_FACT.get(topic.intent, ())))
        fits = is_marked or ((named or half_named) and facts > 0) or nearness >= least
        return Ranked(topic, score, facts, nearness, fits, half_named)

    def _facts_counted(self, topic: Topic, utterance: Utterance, *, named: bool) -> tuple[float, float]:
        """Counts the topic's facts in the message twice: as `Ranked.facts`, and by how well they tell topics apart."""
        held = [topic.facts[name] for name in facts_mentioned(utterance, topic)]
        facts: float = sum(0.5 if fact.ordered or fact.name == PRODUCT else 1 for fact in held)
        if topic.intent == "quote" and named:
            facts += 0.5
        telling = sum(0.25 if fact.type == "money" else 1 for fact in held if fact.name != PRODUCT)
        paraphrased = self._paraphrased(utterance, [topic.facts[name] for name in topic.required], held)
        return facts + paraphrased, telling + paraphrased

    def _paraphrased(self, utterance: Utterance, facts: Sequence[Fact], held: Sequence[Fact]) -> float:
        """How many of these choices the message puts in its own words. Each counts for more, the closer they are."""
        choices = (fact for fact in facts if fact.type == "choice" and fact not in held)
        cosines = (
            max((one.cosine for one in self._paraphrases.closest(utterance, f).values()), default=0) for f in choices
        )
        return sum(min(max(cosine - _LEAST_COSINE, 0) * 3, 1) for cosine in cosines)

    def _likeness(self, said: frozenset[str], topic: Topic) -> float:
        """How alike a message's terms are to a topic's.

        It is the mean of the cosine with the nearest example, and the share of the message that the topic knows.
        """
        if not said:
            return 0

        def size(found: Collection[str]) -> float:
            return sum(self._weights.get(term, 1.5) ** 2 for term in found)

        shared = (pattern for pattern in self._patterns[topic] if not said.isdisjoint(pattern))
        nearest = max((size(said & pattern) / sqrt(size(pattern)) for pattern in shared), default=0)
        known = {term for term in said if term[0] == "@" or term in self.vocabularies[topic]}
        return (nearest / sqrt(size(said)) + size(known) / size(said)) / 2


def _calls_for_action(utterance: Utterance, topic: Topic) -> bool:
    """Whether a statement says yes to what next best action assumes to be no, as "I am not renewing" does."""
    senses = (mention.sense for mention in _of_topic(utterance.mentions, topic) if not mention.negated)
    says_yes = any(sense.value is True and sense.fact.assume == (False,) for sense in senses)
    return says_yes and topic.intent == "next_best_action" and not utterance.is_question


def _is_unheld(topic: Topic, held: Collection[str]) -> bool:
    """Whether it is a decision for products of which the customer holds none."""
    return (
        bool(held and topic.products)
        and topic.intent == "decision"
        and not any(fold(p) in held for p in topic.products)
    )


def _penalty(topic: Topic, utterance: Utterance, products: set[str]) -> float:
    """What a topic loses for being a decision on another product than those named, or for taking no given amount."""
    names_another = bool(products and topic.products) and products.isdisjoint(map(fold, topic.products))
    has_amount = any(quantity.money for quantity in utterance.quantities)
    takes_amount = any(fact.type == "money" for fact in topic.facts.values())
    penalty = 0.0
    if topic.intent == "decision" and names_another:
        penalty += _FOR_ANOTHERS
    if has_amount and not takes_amount:
        penalty += _PER_FACT
    return penalty


def _subjects_of(topic: Topic) -> list[str]:
    """What else a decision speaks of: its rules' own words for the choices that they test."""
    facts = [fact for fact in topic.facts.values() if fact.type == "choice" and fact.name != PRODUCT]
    listed = (text for fact in facts for text, sense in phrases_of(fact) if sense.value is not None)
    meant = (text for fact in facts for texts in fact.meanings.values() for text in texts)
    return list(islice(dict.fromkeys([*meant, *listed]), _MOST_SUBJECTS)) if topic.intent == "decision" else []


def _by_what_is_asked(ranked: list[Ranked], *, wants_amount: bool) -> list[Ranked]:
    """Puts the best decision's payout first if an amount is asked for, and its cover decision first if not.

    A payout builds on the cover decision and has all its facts, so only the question shows which is meant.
    """
    best = next((one for one in ranked if one.topic.intent == "decision"), None)
    if best is None:
        return ranked
    for other in ranked:
        payout, cover = (other.topic, best.topic) if wants_amount else (best.topic, other.topic)
        own_choices = (name for name in payout.required - cover.required if not payout.facts[name].ordered)
        if payout.adds_amount and payout.builds_on(cover) and not any(own_choices):
            first = best._replace(topic=other.topic, fits=best.fits or other.fits)
            return [first, *(one for one in ranked if one is not other)]
    return ranked
