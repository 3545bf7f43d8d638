"""The local reader's view of what a message asks for, and of which case it goes on with."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from agents.chat.dialogue.people import age_facts
from agents.chat.dialogue.state import State
from agents.chat.understanding.intent.naming import products_named
from agents.chat.understanding.intent.ranking import facts_mentioned
from agents.chat.understanding.intent.router import MARKERS, Route
from agents.chat.understanding.people.kin import is_about_people
from agents.chat.understanding.utterance import Utterance
from agents.tools.rulings.compare import PRODUCT
from agents.tools.topics import Intent, Topic, Topics

Act = Intent | Literal["explain", "end_call", "nothing_new", "confirm", "deny"]

FEW_WORDS = 3


class Asking(NamedTuple):
    """What a message asks for."""

    act: Act
    topic: Topic | None = None
    sure: bool = True


def asked_in(utterance: Utterance, route: Route, state: State, topics: Topics, of_claim: Sequence[Topic]) -> Asking:
    """What the message asks for, given the conversation so far.

    `of_claim` are the decisions that can rule on the stored claim which the conversation is about.
    """
    last = topics.get(state.case.topic or "")
    is_short = len(utterance.other_words) <= FEW_WORDS
    asks_why = utterance.has("asking_why") and is_short and not utterance.quantities
    if last and asks_why and facts_mentioned(utterance, last) <= {PRODUCT}:
        return Asking("explain", last)
    asks_a_ruling = asks_why or utterance.has("asking_about_cover") or utterance.has("asking_how_much")
    tells_another = route.topic and route.topic not in of_claim and facts_mentioned(utterance, route.topic)
    if of_claim and not last and asks_a_ruling and not tells_another:
        return Asking("decision", _on_the_claim(utterance, route, state, of_claim))
    if last and _goes_on(utterance, route, last, topics):
        return _asked_of_the_same_case(utterance, route, state, last, topics)
    return Asking(route.intent, route.topic, route.sure)


def case_to_go_on_with(utterance: Utterance, topic: Topic, state: State, topics: Topics) -> int | None:
    """The place of the case that this topic could be part of: the current one, or one that is returned to."""
    for place, case in reversed(list(enumerate(state.cases))):
        last, is_current = topics.get(case.topic or ""), place == len(state.cases) - 1
        is_related = last.shares_a_case_with(topic) if last else bool(case.claim_id) and topic.intent == "decision"
        if is_related and (is_current or (last and utterance.follows_on)):
            return place
    return None


def _on_the_claim(utterance: Utterance, route: Route, state: State, of_claim: Sequence[Topic]) -> Topic:
    """The claim's payout, if an amount is asked for or was the last thing told, and otherwise its cover."""
    before = [case.topic for case in state.cases[-2:-1]]
    wants_amount = utterance.has("asking_how_much") or any(one.adds_amount and one.key in before for one in of_claim)
    ranked = [one.topic for one in route.ranked if one.topic in of_claim]
    return min(ranked, key=lambda topic: (not topic.required, topic.adds_amount != wants_amount))


def _goes_on(utterance: Utterance, route: Route, last: Topic, topics: Topics) -> bool:
    """Whether to read the message as part of the last case. If nothing is then read, it is still asked afresh."""
    other, signs = route.topic, _signs_of(utterance, last, topics)
    if other:
        return other.shares_a_case_with(last) or not _turns_to(utterance, route, other, last, signs)
    is_marked = utterance.has("following") or utterance.has("supposing") or utterance.corrects
    if is_marked or (utterance.has("asking_how_much") and len(utterance.other_words) <= FEW_WORDS):
        return True
    if utterance.is_question:
        is_little_but_numbers = bool(utterance.quantities) and len(utterance.other_words) <= FEW_WORDS
        return is_little_but_numbers or (signs > 0 and not route.sure)
    return signs > 0 or not (utterance.has("thanking") or (route.intent == "look_up" and route.sure))


def _turns_to(utterance: Utterance, route: Route, other: Topic, last: Topic, signs: int) -> bool:
    """Whether the message has more of an unrelated topic than of the last, or plainly asks for that topic."""
    foreign = len(facts_mentioned(utterance, other) - last.facts.keys() - set(age_facts(other.facts)))
    is_marked = utterance.has(MARKERS[other.intent]) and not utterance.has(MARKERS[last.intent])
    stands_alone = is_marked or (route.sure and utterance.is_question and not utterance.follows_on)
    return foreign > signs or (stands_alone and (foreign > 0 or signs <= 1))


def _signs_of(utterance: Utterance, last: Topic, topics: Topics) -> int:
    """How many things in the message the last case could use."""
    around = topics.alternatives(last) if last.intent == "quote" else [last, *topics.payouts(last)]
    named = {name for topic in around for name in facts_mentioned(utterance, topic)}
    has_people = last.intent == "quote" and any(word.text != "i" and is_about_people(word) for word in utterance.words)
    return max(len(named), bool(utterance.quantities), has_people)


def _asked_of_the_same_case(utterance: Utterance, route: Route, state: State, last: Topic, topics: Topics) -> Asking:
    """What a message that goes on with the last case asks for.

    That is the same topic, or one that shares its case: the payout, another product, or the price of an accepted risk.
    """
    other = route.topic if route.topic and route.topic.shares_a_case_with(last) else None
    turns_to_a_decision = other and other.intent == "decision" and route.sure
    if last.intent == "quote" and not turns_to_a_decision:
        return _quote_or_comparison(utterance, route, state, last, topics)
    if utterance.has("asking_how_much") and (payouts := topics.payouts(last)):
        return Asking("decision", other if other in payouts else payouts[0])
    sold = [product for product in topics.products if product.shares_a_case_with(last)]
    if sold and utterance.has("asking_a_price"):
        return Asking("quote", sold[0])
    if other and route.sure and utterance.is_question and not last.builds_on(other):
        return Asking(other.intent, other)
    return Asking(last.intent, last)


def _quote_or_comparison(utterance: Utterance, route: Route, state: State, last: Topic, topics: Topics) -> Asking:
    """What a message that goes on with a quote asks for. A comparison lasts until one product's price is asked."""
    named = products_named(topics.products, utterance.words)
    stays_comparing = state.case.comparison and not (utterance.has("asking_a_price") and len(named) == 1)
    compares = route.intent == "comparison" or utterance.has("comparing") or stays_comparing
    return Asking("comparison" if compares else "quote", named[0] if named else last)
