"""Answers a message with no model."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from agents.chat import subject
from agents.chat.answering import answer
from agents.chat.inquiry import inquiries
from agents.chat.reply import Reply
from agents.chat.thread import choose_routes
from agents.chat.turn import Turn
from agents.chat.wording import from_wording, unruled_product
from agents.router import cues
from agents.router.reading import Reading
from agents.router.router import Route
from agents.router.topics import terms
from agents.router.words import content_stems, words_of
from agents.tools.cases import WhichPolicyError, policies_for
from agents.tools.look_up import Named, look_up
from engine.decisions.decision import Decision

MOST_SAMPLES = 4


def respond(turn: Turn, fixed_customer: str | None) -> tuple[Turn, Reply]:
    """Also gives the turn as it was understood: for the message that had been waiting, with names taken out."""
    memory = turn.memory
    waiting, memory.awaiting_customer = memory.awaiting_customer, None
    resumed = subject.resume(turn)
    if cues.NEW_CALLER.search(turn.message) and not fixed_customer:
        memory.forget_customer()
    named = look_up(turn.context, cues.BY_PHONE.sub(" ", resumed or turn.message))
    if reply := subject.identify(turn, named, fixed_customer):
        if memory.choosing and waiting:
            memory.choosing.message = waiting
        return turn, reply
    names_records = bool(resumed is not None or named.customers or named.policies or named.claims)
    only_names = names_records and not content_stems(words_of(named.rest)) - cues.RECORD_WORDS
    text = waiting if waiting and only_names else named.rest
    turn = replace(turn, message=text if resumed is not None or text is waiting else turn.message, text=text)
    if only_names and text is not waiting and not (memory.asked and memory.topic in turn.router.topics):
        return turn, subject.describe(turn, named)
    return turn, _by_intent(turn, named, names_records=names_records, only_names=only_names and text is not waiting)


def _by_intent(turn: Turn, named: Named, *, names_records: bool, only_names: bool) -> Reply:
    text, memory = turn.text, turn.memory
    last = turn.router.topics.get(memory.topic or "")
    if cues.GREETING.search(text):
        return Reply("small_talk", "answered", ["Hello. You can ask, for example:", *_samples(turn)])
    if cues.THANKS.search(text) and not memory.proposed:
        return Reply("small_talk", "answered", ["You're welcome."])
    if last and (only_names or cues.WHY.search(text)):
        return rule(turn, [Route(last, Reading(), 1, named=True)])
    product = unruled_product(turn)
    worded = cache(partial(from_wording, turn, text))
    fresh = turn.router.routes(text, turn.today)
    holds_facts = bool(fresh and fresh[0].reading.names)
    if not holds_facts and (cues.ON_CLAIMS.search(text) or cues.ON_CUSTOMER.search(text)):
        return subject.describe(turn, named)
    if (named.claims or named.policies) and (routes := _on_named_policy(turn, fresh)):
        memory.forget_topic()
        return rule(turn, routes)
    asks_for_words = cues.ON_WORDING.search(text) and not (fresh and len(fresh[0].reading.names) > 1)
    if (product or asks_for_words) and (reply := worded(product)):
        return reply
    carries_on = memory.asked or (last and cues.FOLLOWS_ON.search(text))
    if fresh and not carries_on and (reply := _closer_in_wording(turn, fresh[0], worded)):
        return reply
    if not product and (routes := choose_routes(turn, fresh)):
        return rule(turn, routes)
    is_question = "?" in text or len(text.split()) > 4
    if (is_question or not memory.asked) and (reply := worded(product)):
        return reply
    if names_records and not cues.ASKS_IF.search(text):
        return subject.describe(turn, named)
    if last and memory.asked and not is_question:
        again = rule(turn, [Route(last, Reading(), 1, named=True)])
        return replace(again, lines=[f"I could not read an answer in that. {again.lines[0]}", *again.lines[1:]])
    nothing = "No rule and no document covers that, so there is no answer. You can ask, for example:"
    return Reply("out_of_scope", "out_of_scope", [nothing, *_samples(turn)])


def _on_named_policy(turn: Turn, routes: Sequence[Route]) -> Sequence[Route]:
    """A claim or policy says which product is meant, and so which decisions."""
    about, records = turn.memory.subject, turn.context.store.records
    asks = any(cue.search(turn.text) for cue in (cues.ASKS_IF, cues.HOW_MUCH, cues.ASKS_WHY))
    if not about.customer_id or not (routes[0].topic.intent == "decision" if routes else asks):
        return ()
    history = records.history(about.customer_id)
    policy_id = about.policy_id or next((c.policy_id for c in history.claims if c.id == about.claim_id), None)
    fitting = [
        topic
        for topic in turn.router.topics.values()
        if isinstance(topic.asked, Decision) and topic.intent == "decision"
        if any(policy.id == policy_id for policy in policies_for(topic.asked, history))
    ]
    return turn.router.likeliest(fitting, turn.text, turn.today)


def _closer_in_wording(turn: Turn, route: Route, worded: Callable[[str | None], Reply | None]) -> Reply | None:
    """The grace period sounds like a waiting period, but a clause knows the word "grace" and no rule does."""
    most_facts = 1 if cues.ASKS_WHAT.search(turn.text) else 0
    if len(route.reading.names) > most_facts or route.topic.intent == "next_best_action":
        return None
    foreign = {term for term in terms(turn.text, route.reading) - route.topic.vocabulary if term[0] != "@"}
    reply = worded(None) if foreign else None
    found = " ".join([*reply.sources[0].path, reply.sources[0].text]) if reply and reply.sources else ""
    return reply if foreign & content_stems(words_of(found)) else None


def rule(turn: Turn, routes: Sequence[Route]) -> Reply:
    try:
        return answer(turn, inquiries(turn, routes))
    except WhichPolicyError as error:
        return subject.which_policy(turn, routes[0].topic.intent, error.policies)


def _samples(turn: Turn) -> list[str]:
    topics = [topic for topic in turn.router.topics.values() if not topic.inner]
    firsts = {topic.intent: topic for topic in reversed(topics)}
    varied = dict.fromkeys([*firsts.values(), *(topic for topic in topics if topic.intent == "decision")])
    samples = [f"- {(*topic.examples, topic.title)[0]}" for topic in varied]
    return samples[:MOST_SAMPLES] or ["- a question on the wording of a document that has been ingested"]
