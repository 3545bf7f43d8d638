"""Takes a routed message to the cases that it asks about, and tries them before any is logged."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice, product

from agents.chat.memory import Noted, note_of
from agents.chat.noting import noted
from agents.chat.trial import Tried, tried
from agents.chat.turn import Turn
from agents.router.naming import products_named
from agents.router.ranking import Route
from agents.router.reading import Listening, Reading
from agents.router.topics import Topic
from agents.tools.cases import Request, Subject, policies_for, resolve
from agents.tools.compare import PRODUCT
from datamgr.records.values import Claim
from engine.decisions.decision import Decision
from engine.errors import InputError
from engine.facts.values import Value

MOST_CASES = 8


@dataclass(frozen=True)
class Inquiry:
    topic: Topic
    reading: Reading
    facts: Mapping[str, Noted]
    lacking: Mapping[str, int]
    likely: Mapping[str, Noted]
    tried: Sequence[Tried]
    doubt: str | None
    """A fact that must be asked about before anything is ruled."""

    @property
    def is_decided(self) -> bool:
        return self.doubt is None and all(case.outcome is not None for case in self.tried)


def inquiries(turn: Turn, routes: Sequence[Route]) -> list[Inquiry]:
    """One for a decision; for a quote, one for each product named, or else each that can price the case."""
    best = routes[0]
    if best.topic.intent != "quote":
        return [_furthest(turn, inquire(turn, best.topic, best.reading))]
    readings = {route.topic: route.reading for route in routes if route.topic.intent == "quote"}
    named = products_named(turn.router.products, turn.text)
    topics = named or ([*readings] if turn.memory.product_named else dict.fromkeys([*readings, *turn.router.products]))
    listening = Listening(turn.memory.asked, turn.memory.lacking)
    found = [inquire(turn, t, readings.get(t) or _as_read(turn, t, best.reading, listening)) for t in topics]
    if named:
        turn.memory.product_named = True
        return found
    # A product that cannot use what was said, such as a second adult, is not the one meant.
    used = [len({*i.facts, *i.lacking, *i.reading.refused} & i.topic.reader.facts.keys()) for i in found]
    fitting = [inquiry for inquiry, count in zip(found, used, strict=True) if count == max(used)]
    hopeful = [i for i in fitting if i.doubt or i.tried[0].ruled.ruling.status == "needs_facts"]
    return [inquiry for inquiry in fitting if inquiry.is_decided] or (hopeful or fitting)[:1]


def _as_read(turn: Turn, topic: Topic, first: Reading, listening: Listening) -> Reading:
    """Products that take the same facts share one reading, which may have rested on the conversation."""
    if first.names and first.names <= topic.reader.facts.keys() and turn.memory.topic:
        return first
    return topic.reader.read(turn.text, turn.today, listening)


def inquire(turn: Turn, topic: Topic, reading: Reading) -> Inquiry:
    """Reads more closely for whatever the plain reading leaves open or assumed."""
    inquiry = _inquire(turn, topic, reading)
    if inquiry.doubt or len(inquiry.tried) != 1:
        return inquiry
    ruling, logic = inquiry.tried[0].ruled.ruling, turn.context.rulebook.logic
    open_facts = logic.reach(inquiry.tried[0].needs) + [
        n for n, origin in ruling.origins.items() if origin == "assumed"
    ]
    closer = turn.router.paraphrases.added_to(reading, topic, turn.text, open_facts)
    if closer.facts.keys() != reading.facts.keys():
        return _inquire(turn, topic, closer)
    return replace(inquiry, likely=_likely(turn, closer, inquiry.facts))


def _inquire(turn: Turn, topic: Topic, reading: Reading) -> Inquiry:
    facts, lacking = noted(turn, topic, reading)
    lacking = {role: count for role, count in lacking.items() if role in topic.reader.facts}
    if doubt := next(iter([*reading.refused, *sorted(lacking)]), None):
        return Inquiry(topic, reading, facts, lacking, _likely(turn, reading, facts), (), doubt)
    subject = _subject_for(turn, topic, reading)
    request = Request(subject=subject, as_of=_day_of(turn, topic, reading, subject))
    cases = _cases(turn, topic, facts, request)
    # Rival values are left unknown. They need a question only where the choice between them changes the outcome.
    rivals = [n for n in reading.rivals if not (lists_items(topic, facts) and topic.reader.facts[n].type == "money")]
    for name in rivals:
        if not topic.reader.facts[name].assume and not any(name in _behind_needs(turn, case) for case in cases):
            continue
        readings = [note_of(heard) for heard in reading.rivals[name][:MOST_CASES]]
        each = [_cases(turn, topic, {**facts, name: note}, request) for note in readings]
        outcomes = [[(case.outcome, case.needs) for case in way] for way in each]
        if not outcomes or any(outcome != outcomes[0] for outcome in outcomes):
            return Inquiry(topic, reading, facts, lacking, _likely(turn, reading, facts), cases, name)
        is_range = len({heard.start for heard in reading.rivals[name]}) == 1
        if is_range or each[0][0].outcome is not None:
            facts, cases = {**facts, name: readings[0]}, each[0]
        else:
            return Inquiry(topic, reading, facts, lacking, _likely(turn, reading, facts), cases, name)
    return Inquiry(topic, reading, facts, lacking, _likely(turn, reading, facts), cases, None)


def _behind_needs(turn: Turn, case: Tried) -> list[str]:
    return turn.context.rulebook.logic.reach(case.needs)


def _likely(turn: Turn, reading: Reading, facts: Mapping[str, Noted]) -> dict[str, Noted]:
    likely = {**turn.memory.likely, **{name: note_of(heard) for name, heard in reading.likely.items()}}
    return {name: note for name, note in likely.items() if name not in facts}


def _cases(turn: Turn, topic: Topic, facts: Mapping[str, Noted], request: Request) -> list[Tried]:
    options = {name: values_of(topic, name, note) for name, note in facts.items() if name in topic.reader.facts}
    options = {name: values for name, values in options.items() if values}
    if lists_items(topic, facts):
        # An amount is one item's, and nothing says whose.
        options = {name: values for name, values in options.items() if topic.reader.facts[name].type != "money"}
    request = replace(request, supposed=frozenset(name for name, note in facts.items() if note.supposed))
    each = (dict(zip(options, values, strict=True)) for values in islice(product(*options.values()), MOST_CASES))
    return [tried(turn, topic, replace(request, heard=heard)) for heard in each]


def lists_items(topic: Topic, facts: Mapping[str, Noted]) -> bool:
    listed = (topic.reader.facts.get(name) for name, note in facts.items() if len(note.values) > 1)
    return topic.intent == "decision" and any(fact and fact.type == "choice" for fact in listed)


def _day_of(turn: Turn, topic: Topic, reading: Reading, subject: Subject) -> date:
    """A loss or a stored claim is judged as of its own day, when the rules and waiting periods were what they were."""
    claim = resolve(turn.context, subject).named[-1] if subject.claim_id else None
    if isinstance(claim, Claim):
        return claim.date
    return (reading.day or turn.memory.day or turn.today) if topic.intent == "decision" else turn.today


def values_of(topic: Topic, name: str, note: Noted) -> list[Value]:
    try:
        return [topic.reader.facts[name].read(value) for value in note.values]
    except InputError:
        return []  # The rulebook has changed since this was said.


def _subject_for(turn: Turn, topic: Topic, reading: Reading) -> Subject:
    """A policy or claim that came up earlier supplies no facts to a question on another product."""
    subject = turn.memory.subject
    if subject.customer_id is None or not (subject.policy_id or subject.claim_id):
        return subject
    history = turn.context.store.records.history(subject.customer_id)
    policy_id = subject.policy_in(history)
    if isinstance(topic.asked, Decision):
        fitting = policies_for(topic.asked, history)
    else:
        fitting = [policy for policy in history.policies if policy.product == topic.name]
    named = reading.facts[PRODUCT].value if PRODUCT in reading.facts else None
    if (others := [policy.id for policy in fitting if policy.product == named]) and policy_id not in others:
        turn.memory.subject, fitting = Subject(subject.customer_id), []
    fits = policy_id is None or any(policy.id == policy_id for policy in fitting)
    return subject if fits else Subject(subject.customer_id, member_id=subject.member_id)


def _furthest(turn: Turn, inquiry: Inquiry) -> Inquiry:
    """A caller who asks about cover and also gives the amount is told the payout."""
    for topic in turn.router.topics.values():
        if not topic.inner and topic.intent == "decision" and topic.builds_on(inquiry.topic):
            reading = topic.reader.read(turn.text, turn.today)
            is_fuller = topic.adds_amount and reading.facts.keys() - inquiry.topic.reader.facts.keys()
            if is_fuller and (further := inquire(turn, topic, reading)).is_decided:
                return further
    return inquiry
