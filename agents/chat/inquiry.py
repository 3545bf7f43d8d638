"""Takes a routed message to the cases that it asks about, and tries them before any is logged."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice, product

from agents.chat.memory import Noted
from agents.chat.thread import noted
from agents.chat.turn import Turn
from agents.router.reading import Reading
from agents.router.router import Route
from agents.router.topics import Topic
from agents.router.words import phrase_of
from agents.tools.cases import Prepared, Request, Subject, policies_for, prepare
from agents.tools.rulings import Ruled, rule_on
from datamgr.records.tables import Claim
from engine.decisions.decision import Decision
from engine.errors import InputError
from engine.facts.values import Value, spoken

MOST_CASES = 8


@dataclass(frozen=True)
class Tried:
    request: Request
    prepared: Prepared
    ruled: Ruled


@dataclass(frozen=True)
class Inquiry:
    topic: Topic
    reading: Reading
    facts: Mapping[str, Noted]
    lacking: Mapping[str, int]
    tried: Sequence[Tried]
    doubt: str | None
    """A fact that must be asked about before anything is ruled."""

    @property
    def is_decided(self) -> bool:
        return self.doubt is None and all(case.ruled.ruling.status == "decided" for case in self.tried)


def inquiries(turn: Turn, routes: Sequence[Route]) -> list[Inquiry]:
    """One for a decision; for a quote, one for each product named, or else each that can price the case."""
    best = routes[0]
    if best.topic.intent != "quote":
        return [_furthest(turn, inquire(turn, best.topic, best.reading))]
    quotes = [route for route in routes if route.topic.intent == "quote"]
    if named := [route for route in quotes if route.named] or _half_named(turn, quotes):
        return [inquire(turn, route.topic, route.reading) for route in named]
    found = [inquire(turn, route.topic, route.reading) for route in quotes]
    # A product that cannot use what was said, such as a second adult, is not the one meant.
    most = max(len(inquiry.reading.names) for inquiry in found)
    fitting = [inquiry for inquiry in found if len(inquiry.reading.names) == most]
    hopeful = [i for i in fitting if i.doubt or i.tried[0].ruled.ruling.status == "needs_facts"]
    return [inquiry for inquiry in fitting if inquiry.is_decided] or (hopeful or fitting)[:1]


def _half_named(turn: Turn, quotes: Sequence[Route]) -> list[Route]:
    """A "senior quote" means the one product that has "senior" in its name."""
    names = {t: set(phrase_of(spoken(t.name))) for t in turn.router.topics.values() if t.intent == "quote"}
    said = {stem for stem in phrase_of(turn.text) if sum(stem in name for name in names.values()) == 1}
    return [route for route in quotes if names[route.topic] & said]


def inquire(turn: Turn, topic: Topic, reading: Reading) -> Inquiry:
    facts, lacking = noted(turn, reading)
    lacking = {role: count for role, count in lacking.items() if role in topic.reader.facts}
    if doubt := next(iter([*reading.refused, *sorted(lacking)]), None):
        return Inquiry(topic, reading, facts, lacking, (), doubt)
    options = {name: _values(topic, name, note) for name, note in facts.items() if name in topic.reader.facts}
    options = {name: values for name, values in options.items() if values}
    if lists_items(topic, facts):
        # An amount is one item's, and nothing says whose.
        options = {name: values for name, values in options.items() if topic.reader.facts[name].type != "money"}
    supposed = frozenset(name for name, note in facts.items() if note.supposed)
    subject = _subject_for(turn, topic)
    request = Request(supposed=supposed, subject=subject, as_of=_day_of(turn, subject))

    def tried(heard: Mapping[str, Value]) -> Tried:
        prepared = prepare(turn.context, topic.asked, replace(request, heard=heard))
        return Tried(
            replace(request, heard=heard), prepared, rule_on(turn.context.rulebook, topic.asked, prepared.case)
        )

    cases = [tried(dict(zip(options, v, strict=True))) for v in islice(product(*options.values()), MOST_CASES)]
    # Rival values are left unknown. They need a question only where that leaves the case open.
    needs = {need.fact for case in cases for need in case.ruled.ruling.needs}
    assumed = {name for name in reading.rivals if topic.reader.facts[name].assume}
    rivals = [n for n in reading.rivals if not (lists_items(topic, facts) and topic.reader.facts[n].type == "money")]
    doubt = next((name for name in rivals if name in needs | assumed), None)
    return Inquiry(topic, reading, facts, lacking, cases, doubt)


def lists_items(topic: Topic, facts: Mapping[str, Noted]) -> bool:
    listed = (topic.reader.facts.get(name) for name, note in facts.items() if len(note.values) > 1)
    return topic.intent == "decision" and any(fact and fact.type == "choice" for fact in listed)


def _day_of(turn: Turn, subject: Subject) -> date:
    """A stored claim is judged as of its own day, when its waiting periods were what they were."""
    return turn.context.store.records.get(Claim, subject.claim_id).date if subject.claim_id else turn.today


def _values(topic: Topic, name: str, note: Noted) -> list[Value]:
    try:
        return [topic.reader.facts[name].read(value) for value in note.values]
    except InputError:
        return []  # The rulebook has changed since this was said.


def _subject_for(turn: Turn, topic: Topic) -> Subject:
    """A policy or claim that came up earlier supplies no facts to a question on another product."""
    subject = turn.memory.subject
    if subject.customer_id is None or not (subject.policy_id or subject.claim_id):
        return subject
    history = turn.context.store.records.history(subject.customer_id)
    policy_id = subject.policy_id or next(claim.policy_id for claim in history.claims if claim.id == subject.claim_id)
    if isinstance(topic.asked, Decision):
        fitting = policies_for(topic.asked, history)
    else:
        fitting = [policy for policy in history.policies if policy.product == topic.name]
    fits = policy_id is None or any(policy.id == policy_id for policy in fitting)
    return subject if fits else Subject(subject.customer_id, member_id=subject.member_id)


def _furthest(turn: Turn, inquiry: Inquiry) -> Inquiry:
    """A caller who asks about cover and also gives the amount is told the payout."""
    for topic in turn.router.topics.values():
        if not topic.inner and topic.intent == "decision" and turn.router.builds_on(topic, inquiry.topic):
            reading = topic.reader.read(turn.text, turn.today)
            if reading.names > inquiry.reading.names and (further := inquire(turn, topic, reading)).is_decided:
                return further
    return inquiry
