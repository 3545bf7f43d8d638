"""Makes the rulings on a panel's case. They are made before anybody speaks, so no persona can sway them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from agents.chat.desk import Desk
from agents.chat.extraction import extract_facts
from agents.chat.understanding.intent.naming import products_named
from agents.tools.rulings.cases import Request
from agents.tools.rulings.decide import decide
from agents.tools.rulings.logged_case import logged_case
from agents.tools.rulings.ruling import Ruled, today
from agents.tools.topics import Topic
from engine.facts.values import Value, fold

_ON_INSURANCE = re.compile(r"\b(cover|claim|eligib|underwrit|premium|quot|insur)", re.IGNORECASE)


class PanelCase(NamedTuple):
    prompt: str
    topics: Sequence[Topic]
    request: Request
    rulings: Sequence[Ruled]


def case_of(
    desk: Desk, prompt: str, products: Sequence[str], facts: Mapping[str, Value], ruling_id: str | None
) -> PanelCase:
    """Finds what the prompt or the referred ruling is about, reads its facts, and makes the rulings.

    `products` are those whose documents the personas read.
    """
    context = desk.context
    request = Request(as_of=today(context.rulebook))
    named = None
    if ruling_id:
        kept = logged_case(context.store.rulings.get(ruling_id))
        request, named = kept.request(context.rulebook), kept.name
    topics = _topics(desk, prompt, products, named)
    heard: dict[str, Value] = {}
    for topic in topics:
        heard |= extract_facts(desk, topic, prompt, Request(as_of=request.as_of)).request.heard
    request = replace(request, facts={**request.facts, **facts}, heard={**heard, **request.heard})
    return PanelCase(prompt, topics, request, [decide(context, topic.asked, request) for topic in topics])


def _topics(desk: Desk, prompt: str, products: Sequence[str], named: str | None) -> list[Topic]:
    """What to rule on: a product with the decisions that say whether it may be sold, or a single decision."""
    main = _main_topic(desk, prompt, products, named)
    if main is None:
        return []
    topics = desk.router.topics
    sold = [product for product in topics.products if product is main or _underwrites(main, product)]
    gates = [decision for decision in topics.open for product in sold if _underwrites(decision, product)]
    return list(dict.fromkeys([*gates, main, *sold]))


def _main_topic(desk: Desk, prompt: str, products: Sequence[str], named: str | None) -> Topic | None:
    """The first of: the named topic, the prompt's clear topic, a product in `products`, a product in the prompt."""
    router = desk.router
    utterance = router.utterance(prompt, today(desk.context.rulebook))
    for topic in router.topics.values():
        if topic.name == named:
            return topic
    if _ON_INSURANCE.search(prompt):
        route = router.route(utterance)
        for ranked in route.ranked:
            if ranked.topic is route.topic and (ranked.named or ranked.facts > 1):
                return ranked.topic
    wanted = set(map(fold, products))
    for product in router.topics.products:
        names = (product.name, *getattr(product.asked, "also", ()))
        if not wanted.isdisjoint(map(fold, names)):
            return product
    return next(iter(products_named(router.topics.products, utterance.words)), None)


def _underwrites(decision: Topic, product: Topic) -> bool:
    """Whether a decision says if this product may be sold.

    Unlike a decision on a claim, such a decision reads mostly the facts that the price does.
    """
    if decision.intent != "decision" or tuple(decision.products) != (product.name,):
        return False
    own = decision.facts.keys()
    return 2 * len(own & product.facts.keys()) >= len(own) > 0
