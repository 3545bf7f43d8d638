"""Tries a case on the rules without logging it, under any choice of its readings."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from agents.chat.dialogue.people import ADULTS, CHILDREN, age_facts, ages_of, people_in, persons_age
from agents.chat.dialogue.state import PEOPLE, Slot, State, Stated
from agents.tools.context import Context
from agents.tools.rulings import next_best_action
from agents.tools.rulings.cases import Prepared, Request, Subject, policies_for, resolve
from agents.tools.rulings.compare import PRODUCT
from agents.tools.rulings.decide import log, trial
from agents.tools.rulings.items import as_one_request
from agents.tools.rulings.next_best_action import Advised
from agents.tools.rulings.ruling import Ruled, rule_on
from agents.tools.topics import Topic
from datamgr.records.values import Claim
from engine.actions import Choice
from engine.decisions.decision import Decision
from engine.errors import InputError
from engine.facts.values import AS_OF, Value

Values = Mapping[Slot, Value]


class Tried(NamedTuple):
    """One trial: a topic ruled on for one item or person, and not yet logged."""

    topic: Topic
    request: Request
    prepared: Prepared
    ruled: Ruled
    advised: Advised | None = None
    item: int = 0

    @property
    def choice(self) -> Choice | None:
        return self.advised.advice.choice if self.advised else None

    @property
    def needs(self) -> list[str]:
        return [need.fact for need in (self.advised.advice if self.advised else self.ruled.ruling).needs]

    @property
    def outcome(self) -> object:
        """What the caller would be told. None while a fact is missing."""
        if self.needs:
            return None
        if self.choice:
            return [(action.name, action.parameters) for action in self.choice.actions]
        return self.ruled.ruling.status, self.ruled.ruling.outputs


def tried(context: Context, topic: Topic, request: Request) -> Tried:
    """Rules on a request without logging it."""
    if topic.intent != "next_best_action":
        return Tried(topic, request, *trial(context, topic.asked, request))
    advised = next_best_action.trial_advice(context, request)
    return Tried(topic, request, advised.prepared, advised.rulings[0], advised)


def logged(context: Context, case: Tried, *, explain: bool = False, hypothetical: bool = False) -> list[Ruled]:
    """Logs a trial's rulings, and gives them with their ids."""
    prepared = case.prepared._replace(hypothetical=case.prepared.hypothetical or hypothetical)
    asked = case.topic.asked
    if case.advised:
        return list(next_best_action.logged(context, case.advised._replace(prepared=prepared)).rulings)
    ruled = rule_on(context.rulebook, asked, prepared.case, explain=True) if explain else case.ruled
    return [log(context, asked, prepared, ruled)]


class Trials:
    """The trials of a conversation's current case. A fact of the case that is left out of `values` is unknown."""

    def __init__(self, context: Context, state: State, today: date, given: Mapping[str, Value] | None = None) -> None:
        self._context = context
        self._state = state
        self._today = today
        self._given = given or {}
        self.case = state.case
        self._kept: dict[tuple[Topic, str], list[Tried]] = {}

    @property
    def best(self) -> Values:
        """The likeliest reading of every fact, agreed or not."""
        return {one.slot: one.value for one in self.case.facts if one.standing != "open"}

    def run(self, topics: Sequence[Topic], values: Values) -> list[Tried]:
        """A trial for each topic and item."""
        return [one for topic in topics for one in self._of_topic(topic, values)]

    def _of_topic(self, topic: Topic, values: Values) -> list[Tried]:
        key = topic, repr(sorted(values.items()))
        if key not in self._kept:
            requests = self.requests(topic, values)
            each = [tried(self._context, topic, request)._replace(item=n) for n, request in requests]
            self._kept[key] = self._together(topic, each)
        return self._kept[key]

    def _together(self, topic: Topic, each: list[Tried]) -> list[Tried]:
        """Rules on the items as one claim, if the rules take them so. Until none lacks a fact, they stay apart."""
        if any(one.needs for one in each):
            return each
        request = as_one_request(self._context.rulebook, topic.asked, [one.request for one in each])
        return each if request is None else [tried(self._context, topic, request)]

    def requests(self, topic: Topic, values: Values) -> Iterator[tuple[int, Request]]:
        """The requests for a ruling on these values, one for each item and person, each after its item's number."""
        subject = self.subject_for(topic)
        for item in self.case.items or [0]:
            stated = [one for one in sorted(self.case.facts, key=lambda one: one.slot) if one.slot.item in (0, item)]
            own = {one.slot.fact: one for one in stated if not _is_left_assumed(one, values)}
            heard = dict(_readable(topic, {name: values[one.slot] for name, one in own.items() if one.slot in values}))
            heard |= self._fields_given(topic, own, values)
            supposed = frozenset(name for name, one in own.items() if one.supposed)
            doubted = {*own, *(age_facts(topic.facts) if PEOPLE in own else ())}
            day = self._day_for(topic, subject, values)
            for ages in _ages_for(topic, values):
                unknown = frozenset(doubted & topic.readable.keys() - heard.keys() - ages.keys())
                if Slot(PEOPLE) in values and ages_of(people_in(values[Slot(PEOPLE)]), CHILDREN) == ():
                    unknown -= {CHILDREN}
                yield item, Request(self._given, heard | ages, supposed, subject, day, unknown)

    def _fields_given(self, topic: Topic, own: Mapping[str, Stated], values: Values) -> dict[str, Value]:
        """The answers about single fields, such as one driver's age. They are left out whenever their list is."""
        logic = self._context.rulebook.logic
        owners = {
            name: logic.outermost(name) for name, one in own.items() if one.slot in values and name in logic.facts
        }
        left_out = {name for name, one in own.items() if one.slot not in values}
        fields = (name for name, owner in owners.items() if owner != name and owner in topic.objects.keys() - left_out)
        return {name: values[own[name].slot] for name in fields}

    def subject_for(self, topic: Topic) -> Subject:
        """The records that supply this topic's facts.

        A policy or claim that came up earlier supplies no facts to a question on another product.
        """
        subject = self._state.subject
        if subject.customer_id is None or not (subject.policy_id or subject.claim_id):
            return subject
        history = self._context.store.records.history(subject.customer_id)
        policy_id, named = subject.policy_in(history), self.case.values.get(PRODUCT)
        if isinstance(topic.asked, Decision):
            fitting = policies_for(topic.asked, history, named) or policies_for(topic.asked, history)
        else:
            fitting = [policy for policy in history.policies if policy.product == topic.name]
        fits = policy_id is None or any(policy.id == policy_id for policy in fitting)
        return subject if fits else Subject(subject.customer_id, member_id=subject.member_id)

    def _day_for(self, topic: Topic, subject: Subject, values: Values) -> date:
        """The day to rule as of. A loss or a stored claim is judged by the rules and waiting periods of its own day."""
        if topic.intent != "decision":
            return self._today
        claim = resolve(self._context, subject).named[-1] if subject.claim_id else None
        day = claim.date if isinstance(claim, Claim) else values.get(Slot(AS_OF))
        return day if isinstance(day, date) else self._today

    def relevant(self, topic: Topic) -> set[str]:
        """The facts that could change the outcome, whatever a message says: all but those that the records settle."""
        subject = self.subject_for(topic)
        if subject.customer_id is None:
            return set(topic.facts)
        request = Request(self._given, subject=subject, as_of=self._today)
        with suppress(InputError):
            givable = frozenset(name for name, fact in topic.facts.items() if not fact.from_records_only)
            found = tried(self._context, topic, replace(request, doubted=givable))
            needs = found.needs
            if any(name not in topic.facts for name in needs):  # What else matters shows only once the list is known.
                return set(topic.facts) - found.prepared.case.facts.keys()
            return set(self._context.rulebook.logic.reach(needs))
        return set(topic.facts)


def _is_left_assumed(stated: Stated, values: Values) -> bool:
    """Whether a trial keeps an assumption's own value, which the engine then assumes by itself."""
    return stated.standing == "assumed" and stated.slot in values and values[stated.slot] == stated.value


def _readable(topic: Topic, values: Mapping[str, Value]) -> Iterator[tuple[str, Value]]:
    """Those of the values that the topic's facts accept."""
    for name in (name for name in topic.readable if name in values):
        with suppress(InputError):  # The rulebook may have changed since this was said.
            yield name, topic.readable[name].read(values[name])


def _ages_for(topic: Topic, values: Values) -> list[dict[str, Value]]:
    """The people as the topic takes them: one set of facts for a family, or one for each person."""
    people = people_in(values.get(Slot(PEOPLE)))
    if ADULTS in topic.facts and people:
        groups = {group: ages_of(people, group) for group in (ADULTS, CHILDREN)}
        known = {group: ages for group, ages in groups.items() if ages is not None and (ages or group == ADULTS)}
        return [dict(_readable(topic, known))]
    names = persons_age(topic.facts)
    each = [dict(_readable(topic, {name: p.age for name in names if p.age is not None})) for p in people]
    return each if names and each else [{}]
