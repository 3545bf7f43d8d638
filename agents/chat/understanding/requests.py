"""The local reader's view of what a message asks for, and of which case it goes on with."""

from typing import Literal, NamedTuple

from agents.chat.dialogue.people import AGE_FACTS
from agents.chat.dialogue.state import State
from agents.chat.understanding.family import is_about_people
from agents.chat.understanding.naming import products_named
from agents.chat.understanding.ranking import facts_mentioned
from agents.chat.understanding.router import Route
from agents.chat.understanding.utterance import Utterance
from agents.language.markers import opens_with
from agents.tools.compare import PRODUCT
from agents.tools.topics import Intent, Topic, Topics

Act = Intent | Literal["explain", "end_call", "nothing_new", "confirm", "deny"]

_MOST_IN_A_WHY = 3
_OWN_MARKERS = {"decision": "asking_about_cover", "quote": "asking_a_price", "next_best_action": "complaining"}


class Asking(NamedTuple):
    """What a message asks for."""

    act: Act
    topic: Topic | None = None
    sure: bool = True


def asked_afresh(route: Route) -> Asking:
    return Asking(route.intent, route.topic, route.sure)


def asked_in(utterance: Utterance, route: Route, state: State, topics: Topics, of_claim: list[Topic]) -> Asking:
    """`of_claim` are the decisions that can rule on the stored claim which the conversation is about."""
    last = topics.get(state.case.topic or "")
    asks_why = utterance.has("asking_why") and len(utterance.other_words) <= _MOST_IN_A_WHY
    if last and asks_why and not utterance.quantities and not facts_mentioned(utterance, last) - {PRODUCT}:
        return Asking("explain", last)
    asks_a_ruling = asks_why or utterance.has("asking_about_cover") or utterance.has("asking_how_much")
    if of_claim and not last and asks_a_ruling and (route.topic is None or route.topic in of_claim):
        return Asking("decision", _on_the_claim(utterance, route, state, of_claim))
    if last and _goes_on(utterance, route, last, topics):
        return _going_on(utterance, route, state, last, topics)
    return asked_afresh(route)


def case_to_go_on_with(utterance: Utterance, topic: Topic, state: State, topics: Topics) -> int | None:
    """The place of the case that this topic could be part of: the current one, or an earlier one that is returned to."""
    for place, case in reversed(list(enumerate(state.cases))):
        last, is_current = topics.get(case.topic or ""), place == len(state.cases) - 1
        is_related = last.shares_a_case_with(topic) if last else bool(case.claim_id) and topic.intent == "decision"
        if is_related and (is_current or (last and utterance.follows_on)):
            return place
    return None


def _on_the_claim(utterance: Utterance, route: Route, state: State, of_claim: list[Topic]) -> Topic:
    """The claim's payout, if an amount is asked for or was the last thing told, and otherwise its cover."""
    before = [case.topic for case in state.cases[-2:-1]]
    wants_amount = utterance.has("asking_how_much") or any(t.adds_amount and t.key in before for t in of_claim)
    ranked = [one.topic for one in route.ranked if one.topic in of_claim]
    most = max(
        len(topic.required)
        for topic in ranked
        if not topic.adds_amount or len(ranked) == 1 or wants_amount or all(t.adds_amount for t in ranked)
    )
    return min(ranked, key=lambda topic: (topic.adds_amount != wants_amount, len(topic.required) < most))


def _goes_on(utterance: Utterance, route: Route, last: Topic, topics: Topics) -> bool:
    other = route.topic
    if other and other.shares_a_case_with(last):
        return True
    own = _signs_of(utterance, last, topics)
    if other:
        foreign = len(facts_mentioned(utterance, other) - last.facts.keys() - set(AGE_FACTS))
        is_marked = other.intent != last.intent and utterance.has(_OWN_MARKERS[other.intent])
        is_marked &= not utterance.has(_OWN_MARKERS[last.intent])
        stands_alone = is_marked or (route.sure and utterance.is_question and not utterance.follows_on)
        return foreign <= own and not (
            stands_alone and (foreign or not own or (last.intent != "next_best_action" and own <= 1))
        )
    if (
        utterance.has("asking_how_much")
        and (last.adds_amount or topics.payouts(last))
        and not utterance.other_words[3:]
    ):
        return True
    if utterance.has("following") or utterance.has("supposing") or utterance.corrects:
        return True
    if route.intent in ("wording", "look_up") and utterance.is_question:
        return bool(utterance.quantities) and not opens_with(utterance.words, "asking_what")
    return bool(own) or not (
        utterance.has("thanking") or utterance.is_question or (route.intent == "look_up" and route.sure)
    )


def _signs_of(utterance: Utterance, last: Topic, topics: Topics) -> int:
    """How many things in the message the last case could use."""
    around = topics.alternatives(last) if last.intent == "quote" else [last, *topics.payouts(last)]
    named = {name for topic in around for name in facts_mentioned(utterance, topic)}
    has_people = last.intent == "quote" and any(word.text != "i" and is_about_people(word) for word in utterance.words)
    return max(len(named), bool(utterance.quantities), has_people)


def _going_on(utterance: Utterance, route: Route, state: State, last: Topic, topics: Topics) -> Asking:
    """The same topic, or one that shares its case: the payout, another product, or the price of an accepted risk."""
    other = route.topic if route.topic and route.topic.shares_a_case_with(last) else None
    named = products_named(topics.products, utterance.words)
    if last.intent == "quote" and not (other and other.intent == "decision" and route.sure):
        wants_one = utterance.has("asking_a_price") and len(named) == 1
        compares = (
            route.intent == "comparison" or utterance.has("comparing") or (state.case.comparison and not wants_one)
        )
        return Asking("comparison" if compares else "quote", next(iter(named), last))
    if utterance.has("asking_how_much") and (payouts := topics.payouts(last)):
        return Asking("decision", other if other in payouts else payouts[0])
    is_other_question = (
        other and (route.sure or other.intent == "quote") and utterance.is_question and not last.builds_on(other)
    )
    topic = other if other and is_other_question else last
    return Asking(topic.intent, topic)
