"""Makes the rulings on a panel's case, before anybody speaks and from no persona's word."""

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
    """`products` are those whose documents the personas read."""
    context, request, named = desk.context, Request(as_of=today(desk.context.rulebook)), None
    if ruling_id:
        kept = logged_case(context.store.rulings.get(ruling_id))
        request, named = kept.request(context.rulebook), kept.name
    topics, heard = _topics(desk, prompt, products, named), dict[str, Value]()
    for topic in topics:
        heard |= extract_facts(desk, topic, prompt, Request(as_of=request.as_of)).request.heard
    request = replace(request, facts={**request.facts, **facts}, heard={**heard, **request.heard})
    return PanelCase(prompt, topics, request, [decide(context, topic.asked, request) for topic in topics])


def _topics(desk: Desk, prompt: str, products: Sequence[str], named: str | None) -> list[Topic]:
    """A product, with the decisions that say whether it may be sold; or the one decision that is asked about."""
    router, utterance = desk.router, desk.router.utterance(prompt, today(desk.context.rulebook))
    first = next((topic for topic in router.topics.values() if topic.name == named), None)
    read = (
        t
        for t in router.topics.products
        for one in products
        if fold(one) in map(fold, (t.name, *getattr(t.asked, "also", ())))
    )
    if first is None and _ON_INSURANCE.search(prompt):
        route = router.route(utterance)
        first = next(
            (one.topic for one in route.ranked if one.topic is route.topic and (one.named or one.facts > 1)), None
        )
    first = first or next(read, None) or next(iter(products_named(router.topics.products, utterance.words)), None)
    if first is None:
        return []
    sold = [
        t
        for t in router.topics.products
        if t is first or (tuple(first.products) == (t.name,) and _is_on_the_risk(first, t))
    ]
    gates = [
        t for t in router.topics.open for one in sold if tuple(t.products) == (one.name,) and _is_on_the_risk(t, one)
    ]
    return list(dict.fromkeys([*gates, first, *sold]))


def _is_on_the_risk(decision: Topic, product: Topic) -> bool:
    """Unlike a decision on a claim, it reads mostly the facts that the price does."""
    own = decision.facts.keys()
    return decision.intent == "decision" and 2 * len(own & product.facts.keys()) >= len(own) > 0
