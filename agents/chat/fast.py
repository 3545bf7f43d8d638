"""Answers a message with no model."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from agents.chat import subject
from agents.chat.answering import answer, explain
from agents.chat.comparing import compare_products
from agents.chat.inquiry import inquiries
from agents.chat.reply import Reply, joined
from agents.chat.requests import requests_in
from agents.chat.thread import carried_on
from agents.chat.turn import Turn
from agents.chat.wording import from_wording, has_documents_on, unruled_product
from agents.composer.blocks import Item
from agents.router import cues
from agents.router.naming import products_named
from agents.router.ranking import Route
from agents.router.reading import Reading, says_yes_or_no
from agents.router.router import Understanding
from agents.router.words import content_stems, words_of
from agents.tools.cases import WhichPolicyError, policies_for
from agents.tools.look_up import Named, look_up
from engine.decisions.decision import Decision

MOST_SAMPLES = 4


class Response(NamedTuple):
    turn: Turn
    """As it was understood: for the message that had been waiting, with names taken out."""
    reply: Reply
    sure: bool = True
    """False where a model might do better."""


def respond(turn: Turn, fixed_customer: str | None, identified: Callable[[Turn], Turn]) -> Response:
    """`identified` is given the turn once its customer is known, who may be one that a challenger serves."""
    memory, had_customer = turn.memory, turn.memory.subject.customer_id is not None
    waiting, memory.awaiting_customer = memory.awaiting_customer, None
    resumed = subject.resume(turn, fixed_customer)
    if not fixed_customer and any(cue.search(turn.message) for cue in (cues.NEW_CALLER, cues.SOMEBODY_ELSE)):
        memory.forget_customer()
        if cues.NEW_CALLER.fullmatch(turn.message.strip(" .!")):
            return Response(turn, Reply("small_talk", "answered", [turn.say("new_caller")]))
    named = look_up(turn.context, cues.BY_PHONE.sub(" ", resumed or turn.message))
    if reply := subject.identify(turn, named, fixed_customer):
        if memory.choosing and waiting:
            memory.choosing.message = waiting
        return Response(replace(turn, masked=named.masked), reply)
    turn = identified(turn)
    names_records = bool(resumed is not None or named.customers or named.policies or named.claims)
    only_names = names_records and not content_stems(words_of(named.rest)) - cues.RECORD_WORDS
    tidied = turn.router.speller.tidied
    if waiting and only_names:
        turn = replace(turn, message=waiting, text=tidied(waiting), masked=tidied(f"@customer {waiting}"))
    else:
        masked = named.masked if resumed is None else f"@customer {resumed}"
        turn = replace(turn, message=resumed or turn.message, text=tidied(named.rest), masked=tidied(masked))
    last = turn.router.topics.get(memory.topic or "")
    lacked_customer = last and last.intent == "next_best_action" and not had_customer
    other_policy = named.policies and last and last.intent == "decision" and cues.FOLLOWS_ON.search(turn.text)
    is_open = memory.asked or memory.confirming or lacked_customer or other_policy
    if only_names and not waiting and not (last and is_open):
        return Response(turn, subject.describe(turn, named))
    if last and only_names and not waiting:
        return Response(turn, rule(turn, [Route(last, Reading())]))
    if last and cues.WHY.search(turn.text):
        return Response(turn, explain(turn, last))
    first, *second = requests_in(turn)
    response = _understood(first, named)
    for part in second:
        # The conversation goes on with the first of the two that is still open.
        memory = memory.model_copy(deep=True) if response.reply.status == "needs_facts" else memory
        memory.forget_topic()
        response = Response(turn, joined(response.reply, _understood(replace(part, memory=memory), named).reply))
    return response


def _understood(turn: Turn, named: Named) -> Response:
    with turn.trace.step("intent") as noted:
        understood = turn.router.understand(turn.text, turn.masked, turn.today)
        noted["intent"] = understood.intent
    return _by_intent(turn, named, understood)


def _by_intent(turn: Turn, named: Named, understood: Understanding) -> Response:
    memory, intent = turn.memory, understood.intent
    last, product = turn.router.topics.get(memory.topic or ""), unruled_product(turn)
    earlier, memory.wording = memory.wording, None
    if earlier and intent == "quote" and _only_names_a_product(turn):
        # "What is my excess?", and then "I'm on Hopper", is one question.
        whole = f"{earlier} {turn.text}"
        return _understood(replace(turn, text=whole, masked=whole), named)
    after_quote = last is not None and last.intent == "quote"
    if (intent == "comparison" or (after_quote and cues.COMPARES.search(turn.text))) and not product:
        if not after_quote:
            memory.forget_topic()
        return Response(turn, compare_products(turn), understood.sure)
    wants_ruling = intent == "decision" or (intent == "look_up" and cues.ON_A_CLAIMS_RULING.search(turn.text))
    asks_after_claim = memory.subject.claim_id and not last and cues.ON_A_CLAIMS_RULING.search(turn.text)
    if (asks_after_claim or ((named.claims or named.policies) and wants_ruling)) and (routes := _on_named_policy(turn)):
        memory.forget_topic()
        return _ruled(turn, routes, understood)
    if not product and (routes := carried_on(turn, understood)):
        if memory.comparing and routes[0].topic.intent == "quote" and not cues.QUOTE.search(turn.text):
            return Response(turn, compare_products(turn))
        return _ruled(turn, routes, understood._replace(sure=True))
    follows = cues.FOLLOWS_ON.search(turn.text) and all(route.facts < 1 for route in understood.routes)
    if earlier and follows and (reply := from_wording(turn, product, earlier=earlier)):
        return Response(turn, reply)
    # The last question again with no fact read is a correction that was not understood, and not a new case.
    is_unread = any(route.topic is last and not route.reading.names for route in understood.chosen[:1])
    if is_unread and intent == "decision" and not memory.asked and not cues.YES_OR_NO.search(turn.text):
        return Response(turn, Reply(intent, "no_ruling", [turn.say("nothing_new")]), sure=False)
    if understood.chosen and not product:
        memory.forget_topic()
        return _ruled(turn, understood.chosen, understood)
    if intent == "look_up":
        return Response(turn, subject.describe(turn, named), understood.sure)
    if last and memory.asked and not any(cue.search(turn.text) for cue in cues.NO_REPLY):
        again = rule(turn, [Route(last, Reading())])
        lines = [turn.say("not_understood", question=again.opening), *again.blocks[1:]]
        return Response(turn, replace(again, blocks=lines), sure=False)
    is_aside = says_yes_or_no(words_of(turn.text)) is not None or not content_stems(words_of(turn.text))
    if last and (is_aside or follows) and intent != "wording" and not cues.THANKS.search(turn.text):
        return Response(turn, Reply(last.intent, "no_ruling", [turn.say("nothing_new")]), sure=False)
    return _with_no_ruling(turn, understood, product)


def _only_names_a_product(turn: Turn) -> bool:
    names = {
        stem for product in products_named(turn.router.products, turn.text) for name in product.names for stem in name
    }
    return bool(names) and content_stems(words_of(turn.text)) <= names | cues.KINDS_OF_POLICY


def _with_no_ruling(turn: Turn, understood: Understanding, product: str | None) -> Response:
    intent, foreign = understood.intent, turn.router.foreign_line(turn.text)
    if intent == "small_talk":
        greeting, samples = ("welcome", []) if cues.THANKS.search(turn.text) else ("hello", _samples(turn))
        return Response(turn, Reply(intent, "answered", [turn.say(greeting), *samples]), understood.sure)
    is_ours = not foreign or has_documents_on(turn, foreign)
    doubtful = intent == "out_of_scope" and understood.sure and not cues.ON_COVER.search(turn.text)
    if is_ours and (reply := from_wording(turn, product, doubtful=doubtful)):
        return Response(turn, reply, understood.sure and reply.status == "answered" and intent == "wording")
    return Response(turn, Reply("out_of_scope", "out_of_scope", [turn.say("out_of_scope"), *_samples(turn)]), False)


def _ruled(turn: Turn, routes: Sequence[Route], understood: Understanding) -> Response:
    was_asked, reply = turn.memory.asked, rule(turn, routes)
    lacks_reading = reply.question is not None and not was_asked and reply.condition is None
    return Response(turn, reply, understood.sure and not lacks_reading and reply.status != "no_ruling")


def _on_named_policy(turn: Turn) -> Sequence[Route]:
    """A claim or policy says which product is meant, and so which decisions."""
    about, records = turn.memory.subject, turn.context.store.records
    history = records.history(about.customer_id or "")
    policy_id = about.policy_in(history)
    fitting = [
        topic
        for topic in turn.router.topics.values()
        if isinstance(topic.asked, Decision) and topic.intent == "decision"
        if any(policy.id == policy_id for policy in policies_for(topic.asked, history))
    ]
    return turn.router.likeliest(fitting, turn.text, turn.today)


def rule(turn: Turn, routes: Sequence[Route]) -> Reply:
    turn.memory.comparing = None
    try:
        return answer(turn, inquiries(turn, routes))
    except WhichPolicyError as error:
        return subject.which_policy(turn, routes[0].topic.intent, error.policies)


def _samples(turn: Turn) -> list[Item]:
    samples = [Item(turn.say.word(sample)) for sample in turn.router.samples[:MOST_SAMPLES]]
    return samples or [Item(turn.say("sample_wording"))]
