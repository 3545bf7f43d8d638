"""Turns one message into commands. Both readers read it, and what they agree on counts."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from agents.chat.dialogue import commands as c
from agents.chat.dialogue.reducer import apply_all
from agents.chat.dialogue.state import TOPIC, UNREAD, Case, Slot, Standing, State, Stated
from agents.chat.dialogue.trials import Trials
from agents.chat.understanding.agreement import Agreement
from agents.chat.understanding.candidates import Grade, Tester
from agents.chat.understanding.choices import Choices
from agents.chat.understanding.comparisons import comparison_in
from agents.chat.understanding.continuity import Continuity, carried_over, continuity, doubts_on, kept_for_others
from agents.chat.understanding.facts import FactReader, worth_reading
from agents.chat.understanding.model_reader import ModelReading
from agents.chat.understanding.naming import products_named
from agents.chat.understanding.replies import reply_in
from agents.chat.understanding.requests import Act, Asking, asked_afresh, asked_in, case_to_go_on_with
from agents.chat.understanding.router import Route, Router
from agents.chat.understanding.utterance import Span, Utterance
from agents.tools.cases import policies_for
from agents.tools.context import Context
from agents.tools.topics import Topic
from engine.decisions.decision import Decision
from engine.facts.values import Value
from engine.reading.settings import Trust

ReadByModel = Callable[[Utterance, Route, State], ModelReading | None]

_REPLIES = {"confirm": "The speaker agrees.", "deny": "The speaker disagrees."}


class Understood(NamedTuple):
    act: Act
    commands: Sequence[c.Command] = ()
    sure: bool = True
    taught: str | None = None
    """The topic that the model found and the local reader had missed."""


@dataclass
class Understanding:
    context: Context
    router: Router
    utterance: Utterance
    state: State
    trust: Trust | Literal["listed"]
    given: Mapping[str, Value] = field(default_factory=dict)
    """Facts that the caller of the API sent, which need no reading."""
    model: ModelReading | None = None

    @cached_property
    def route(self) -> Route:
        return self.router.route(self.utterance)

    @cached_property
    def _tester(self) -> Tester:
        return Tester(None if self.trust == "listed" else self.context.store.entailment.get())

    @property
    def _agreement(self) -> Agreement:
        return Agreement(self.utterance, self.trust, self.model is not None, self._tester.is_available)

    def of_message(self, read_by_model: ReadByModel | None) -> Understood:
        reply = reply_in(self.utterance, self.state.case, self.context.rulebook.logic.facts)
        first = [reply.command] if reply else []
        if reply and reply.is_all:
            return Understood("decision", first)
        self.state = apply_all(self.state, first)
        self.model = read_by_model(self.utterance, self.route, self.state) if read_by_model else None
        if self.model and self.model.ends_call and self.state.caller.customer_id:
            first, self.state = [c.EndCall()], apply_all(self.state, [c.EndCall()])
        understood = self._understood()
        act = (
            "decision"
            if reply and understood.act in ("nothing_new", "small_talk", "confirm", "deny")
            else understood.act
        )
        return understood._replace(act=act, commands=[*first, *understood.commands])

    def of_topic(self, topic: Topic, read_by_model: ReadByModel | None = None) -> State:
        """The state after reading the message as a new case of a topic that the caller of the API has chosen."""
        reading = read_by_model(self.utterance, self.route, self.state) if read_by_model else None
        self.model = reading if reading and topic in reading.topics else None
        commands, _ = self._case_commands(Asking(topic.intent, topic), topic)
        return apply_all(self.state, commands)

    def _understood(self) -> Understood:
        local = asked_in(self.utterance, self.route, self.state, self.router.topics, self._decisions_of_the_claim())
        model = self.model
        if model and model.act in _REPLIES:
            return self._replied(model.act)
        if (
            model
            and not model.topics
            and not (
                local.topic and local.sure and model.act in ("small_talk", "out_of_scope") and not self.state.cases
            )
        ):
            return Understood(model.act if self.state.case.topic or model.act != "explain" else "nothing_new")
        if not (model and model.topics):
            self.model = None
        asking = Asking(model.act, model.topics[0]) if model and model.topics else local
        if asking.topic is None or asking.act == "explain":
            return Understood(asking.act, sure=asking.sure)
        commands, reader = self._case_commands(asking, asking.topic)
        before, after = self.state, apply_all(self.state, commands)
        if len(after.cases) == len(before.cases) and _gist(after.case) == _gist(before.case):
            return self._with_nothing_new(asking)
        commands += self._on_the_topic(asking.topic, local, reader, after)
        is_missed = self.model and not (local.topic and local.topic.shares_a_case_with(asking.topic))
        return Understood(asking.act, commands, asking.sure, asking.topic.key if is_missed else None)

    def _replied(self, act: Act) -> Understood:
        """A yes or no that only the model heard. It could confirm its own reading, so the local reader must agree."""
        is_supported = self._tester.holds(self.utterance.text, _REPLIES[act])
        if (
            self.state.case.condition
            and self._agreement.standing(local_is_sure=is_supported, model_agrees=True) == "agreed"
        ):
            return Understood("decision", [c.Confirm() if act == "confirm" else c.Deny()])
        return Understood("nothing_new")

    def _with_nothing_new(self, asking: Asking) -> Understood:
        """The message went on with the case, and changed nothing in it."""
        utterance, fresh = self.utterance, asked_afresh(self.route)
        if utterance.corrects:
            # Something was corrected, and it is not known what.
            return Understood("nothing_new", list(doubts_on(self.state.case, ())))
        asks_again = (
            utterance.has("asking_about_cover") or utterance.has("asking_how_much") or fresh.topic is asking.topic
        )
        if asks_again and not utterance.has("supposing") and not utterance.quantities:
            return Understood(asking.act)
        is_a_request = (utterance.is_question and not utterance.follows_on) or utterance.has("thanking")
        return Understood(fresh.act, sure=fresh.sure) if is_a_request and not fresh.topic else Understood("nothing_new")

    def _case_commands(self, asking: Asking, topic: Topic) -> tuple[list[c.Command], FactReader]:
        place = case_to_go_on_with(self.utterance, topic, self.state, self.router.topics)
        case = Case() if place is None else self.state.cases[place]
        reader, change = self._reader(asking, topic, case)
        people = reader.people(case)
        joins = self._continuity(case, reader, are_others=bool(people and people.are_others))
        commands: list[c.Command] = []
        if place is not None and not joins.is_new:
            commands += [c.ResumeCase(place), *(() if joins.sure else doubts_on(case, reader.core))]
            commands += self._amounts_of_another_item(case, reader)
        else:
            commands.append(c.OpenCase(topic.key))
            if people and people.are_others:
                commands += kept_for_others(case, reader.facts, sure=self.utterance.follows_on)
            elif not joins.sure:
                commands += carried_over(case, reader.facts)
            if people and not people.are_others and case.facts:
                people = reader.people(Case())
        commands.append(
            change
            if not joins.is_new or change.products or (people and people.are_others)
            else replace(change, products=())
        )
        case = apply_all(self.state, commands).case
        commands += [*reader.commands(case, people), *self._against_the_records(topic)]
        if self._tester.ran_out:
            commands.append(c.SetFact(Stated(Slot(UNREAD), True, "proposed")))
        return commands + self._on_to_the_payout(topic, apply_all(self.state, commands).case), reader

    def _reader(self, asking: Asking, topic: Topic, case: Case) -> tuple[FactReader, c.ChangeTopic]:
        topics, model = self.router.topics, self.model.facts if self.model else ()
        taken: Sequence[Span] = ()
        named = (
            self.model.topics
            if self.model and topic.intent == "quote"
            else products_named(topics.products, self.utterance.words)
        )
        change = c.ChangeTopic(topic.key, tuple(one.name for one in named) or case.products)
        if asking.act == "comparison":
            comparison, products, taken = comparison_in(self.utterance, case, topics.products)
            change = c.ChangeTopic(topic.key, products, comparison)
        elif topic.intent == "quote" and named:
            topic, change = named[0], replace(change, topic=named[0].key)
        facts = topics.facts_around(topic)
        is_one = topic.intent != "quote" or (len(change.products) == 1 and not change.comparison)
        # The last case's claim would hide the facts of a new one.
        trials = Trials(self.context, replace(self.state, cases=()), self.utterance.today, self.given)
        relevant = trials.relevant(next(iter(topics.payouts(topic)), topic)) if is_one else set(facts)
        wanted = worth_reading({n: f for n, f in facts.items() if n not in self.given}, relevant, self.utterance, model)
        choices = Choices(self.utterance, self.router.paraphrases, self._tester)
        return FactReader(topic, wanted, choices, self._tester, self._agreement, model, list(taken)), change

    def _continuity(self, case: Case, reader: FactReader, *, are_others: bool) -> Continuity:
        """Where the readers differ, the model's view is taken, and what might be lost or carried over is doubted."""
        if not case.topic and not case.claim_id:
            return Continuity(True)
        local = Continuity(True) if are_others else continuity(self.utterance, case, reader.core, self._tester)
        if self.model is None or self.model.is_new is None or are_others:
            return local
        return Continuity(self.model.is_new, sure=self.model.is_new == local.is_new)

    def _amounts_of_another_item(self, case: Case, reader: FactReader) -> Iterator[c.Command]:
        """ "And the sofa?" keeps how it happened, but not what the laptop was worth."""
        is_changed = any(case.values.get(name, value) != value for name, value in reader.core.items())
        if (
            is_changed
            and reader.topic.intent == "decision"
            and not (self.utterance.corrects or self.utterance.has("supposing"))
        ):
            amounts = (one for one in case.facts if (fact := reader.facts.get(one.slot.fact)) and fact.type == "money")
            yield from (c.WithdrawFact(one.slot) for one in amounts if not reader.facts[one.slot.fact].assume)

    def _against_the_records(self, topic: Topic) -> Iterator[c.Command]:
        """With no record to go by, "the policy has lapsed" must not be answered as if it were in force."""
        for mention in self.utterance.mentions if self.state.caller.customer_id is None else ():
            fact, value = mention.sense.fact, mention.sense.value
            is_heard = fact.name in topic.facts and value is not None and not mention.negated
            if is_heard and fact.from_records_only and fact.assume not in (None, (value,)):
                yield c.SetFact(Stated(Slot(fact.name), None, "open", rivals=(value,)))

    def _on_to_the_payout(self, topic: Topic, case: Case) -> list[c.Command]:
        """A caller who asks about cover, and gives all that its payout needs besides, is told the payout."""
        stated = {one.slot.fact for one in case.facts if one.standing != "open"}
        for payout in self.router.topics.payouts(topic) if not self.model else ():
            further = {name for name in payout.required - topic.required if name in payout.asked.reads}
            has_amount = any(payout.facts[name].type == "money" for name in further & stated)
            if has_amount and (further <= stated or not self.utterance.has("asking_about_cover")):
                return [c.ChangeTopic(payout.key)]
        return []

    def _on_the_topic(self, topic: Topic, local: Asking, reader: FactReader, after: State) -> list[c.Command]:
        """The topic needs agreement as a fact does. A fact that only this topic takes is a second sign of it."""
        held = after.case.stated(TOPIC)
        is_ours = bool(local.topic and local.topic.shares_a_case_with(topic) and (local.topic.intent == topic.intent))
        signs = sum(bool(found) and found[0].grade == Grade.SURE for found in reader.local.values())
        standing: Standing
        if self.model:
            is_other_product = topic.intent == "quote" and self._is_another_product_meant(topic)
            is_opposed = is_other_product or (not is_ours and local.sure and local.topic is not None and not signs)
            is_supported = (is_ours or (signs > 0 and not (local.sure and local.topic))) and not is_other_product
            standing = self._agreement.standing(local_is_sure=is_supported, model_agrees=True, is_opposed=is_opposed)
        else:
            standing = self._agreement.standing(local_is_sure=local.sure or signs > 0)
        goes_on = len(after.cases) == len(self.state.cases) and after.case.topic == self.state.case.topic
        if standing == "agreed" or (goes_on and held is None):
            return [c.WithdrawFact(Slot(TOPIC))] if held and not goes_on else []
        return [c.SetFact(Stated(Slot(TOPIC), topic.key, "proposed"))]

    def _is_another_product_meant(self, product: Topic) -> bool:
        if self.model and (self.model.act == "comparison" or len(self.model.topics) > 1):
            return False
        named = products_named(self.router.topics.products, self.utterance.words)
        if named or self.state.case.topic == product.key:
            return bool(named) and product not in named
        return product is not next(one.topic for one in self.route.ranked if one.topic.intent == "quote")

    def _decisions_of_the_claim(self) -> list[Topic]:
        """A stored claim says which product is meant, and so which decisions."""
        subject = self.state.subject
        if not subject.claim_id:
            return []
        history = self.context.store.records.history(subject.customer_id or "")
        decisions = (topic for topic in self.router.topics.open if topic.intent == "decision")
        return [
            topic
            for topic in decisions
            if isinstance(topic.asked, Decision)
            and any(policy.id == subject.policy_in(history) for policy in policies_for(topic.asked, history))
        ]


def _gist(case: Case) -> object:
    """What a case says, leaving out the options of the facts that nobody has read."""
    facts = {
        (one.slot, repr(one.value), one.standing, repr(one.rivals), one.problem)
        for one in case.facts
        if one.standing != "open" or one.problem
    }
    return case.topic, case.claim_id, case.products, case.comparison, facts
