"""Turns one message into commands. Both readers read it, and what they agree on counts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from agents.chat.dialogue import commands as c
from agents.chat.dialogue.reducer import apply_all
from agents.chat.dialogue.state import TOPIC, Case, Complaint, Slot, Standing, State, Stated
from agents.chat.language.markers import opens_with
from agents.chat.understanding.agreement import Agreement
from agents.chat.understanding.candidates import Tester
from agents.chat.understanding.case_reader import CaseReader
from agents.chat.understanding.continuity import doubts_on
from agents.chat.understanding.intent.asking import FEW_WORDS, Act, Asking
from agents.chat.understanding.intent.naming import products_named
from agents.chat.understanding.intent.router import Route, Router
from agents.chat.understanding.intent.service_examples import Service
from agents.chat.understanding.intent_reader import IntentReader
from agents.chat.understanding.lists.agreeing import lists_in
from agents.chat.understanding.model_reader import ModelReading
from agents.chat.understanding.utterance import Utterance
from agents.chat.understanding.values.replies import reply_in
from agents.tools.context import Context
from agents.tools.topics import Topic
from datamgr.records.values import History
from engine.facts.values import Value, fold
from engine.settings import Trust

ReadByModel = Callable[[Utterance, Route, State], ModelReading | None]

_REPLIES = {"confirm": "The speaker agrees.", "deny": "The speaker disagrees."}
_LIKE_AN_EXAMPLE = 0.7


class Understood(NamedTuple):
    """What a message asks for, and the commands that it gives."""

    act: Act
    commands: Sequence[c.Command] = ()
    sure: bool = True
    taught: str | None = None
    """The topic that the model found and the local reader had missed."""
    service: Service | None = None
    """What the caller wants besides, or in place of, a ruling."""
    collected: Mapping[str, Value] = {}
    """The values that the model read for a request."""


@dataclass
class Understanding:
    """Reads one message. `IntentReader` finds what it wants, and `CaseReader` reads the case that it tells."""

    context: Context
    router: Router
    utterance: Utterance
    state: State
    trust: Trust | Literal["listed"]
    given: Mapping[str, Value] = field(default_factory=dict)
    """Facts that the caller of the API sent, which need no reading."""
    _model: ModelReading | None = None

    @cached_property
    def route(self) -> Route:
        """The router's view of the message, without regard to earlier turns."""
        held = {fold(policy.product) for policy in (self._history.policies if self._history else ()) if policy.product}
        return self.router.route(self.utterance, held, self._new_tester())

    def of_message(self, read_by_model: ReadByModel | None) -> Understood:
        """Reads a message of a conversation. A bare reply to the last question needs neither reader."""
        reply = reply_in(self.utterance, self.state.case, self.context.rulebook.logic.facts)
        first = [reply.command] if reply else []
        if reply and reply.is_all:
            return Understood("decision", first)
        self._model = read_by_model(self.utterance, self.route, apply_all(self.state, first)) if read_by_model else None
        if self._model and self._model.ends_call:
            first.append(c.EndCall())
        self.state = apply_all(self.state, first)
        understood = self._understood()
        is_only_a_reply = reply and understood.act in ("nothing_new", "small_talk", "out_of_scope")
        act: Act = "decision" if is_only_a_reply else understood.act
        return understood._replace(act=act, commands=[*first, *understood.commands])

    def may_ask_in_general(self, understood: Understood) -> bool:
        """Whether the message may ask how the policy works, though it was taken to open a case.

        It is then a question that gives nothing of a case, and is unlike the examples of its topic.
        """
        utterance, topic = self.utterance, self.route.topic
        opens_a_case = any(isinstance(command, c.OpenCase) for command in understood.commands)
        if self._model or topic is None or not opens_a_case or not utterance.is_question or utterance.quantities:
            return False
        is_like_an_example = any(one.nearness > _LIKE_AN_EXAMPLE for one in self.route.ranked)
        return not (is_like_an_example or utterance.has("asking_about_cover") or len(utterance.sentences) > 1)

    def of_topic(self, topic: Topic, read_by_model: ReadByModel | None = None) -> State:
        """The state after reading the message as a new case of a topic that the caller of the API has chosen."""
        reading = read_by_model(self.utterance, self.route, self.state) if read_by_model else None
        self._model = reading if reading and topic in reading.topics else None
        return apply_all(self.state, self._case_reader(topic, compares=False).commands())

    @cached_property
    def _history(self) -> History | None:
        customer_id = self.state.caller.customer_id
        return self.context.store.records.history(customer_id) if customer_id else None

    @cached_property
    def _tester(self) -> Tester:
        """The tester that reads the case. It is made on first use, so its time starts once the model has answered."""
        return self._new_tester()

    def _new_tester(self) -> Tester:
        return Tester(None if self.trust == "listed" else self.context.store.entailment.get())

    @cached_property
    def _intent(self) -> IntentReader:
        """The reader of what the message wants. It is made on first use, when any opening yes or no is applied."""
        return IntentReader(self.router, self.utterance, self.route, self.state, self._history, self._new_tester)

    @property
    def _agreement(self) -> Agreement:
        return Agreement(self.utterance, self.trust, self._model is not None, self._tester.is_available)

    def _case_reader(self, topic: Topic, *, compares: bool) -> CaseReader:
        context, router, state = self.context, self.router, self.state
        return CaseReader(
            context, router, state, self._agreement, self._tester, topic, compares, self._model, self.given
        )

    def _understood(self) -> Understood:
        """Settles whether the message wants a service, a ruling or both, and reads its case if it has one."""
        intent, model = self._intent, self._model
        local = intent.asking()
        if model and model.service:
            ruled = self._without_a_service(local) if model.topics else Understood(model.act)
            return ruled._replace(service=model.service, collected=model.collected)
        is_settled = model and (model.act in _REPLIES or (model.topics and model.act != "next_best_action"))
        service = None if is_settled else intent.service(local)
        if service is None:
            return self._without_a_service(local)
        if service.kind == "new_claim" and local.topic is None and intent.loss_named:
            local = Asking("decision", intent.loss_named, sure=False)
        if (model and model.topics) or intent.also_wants_a_ruling(service, local):
            return self._without_a_service(local)._replace(service=service)
        return Understood("look_up" if service.kind == "detail" else "request", service=service)

    def _without_a_service(self, local: Asking) -> Understood:
        """What the message asks for besides any service.

        The model's view comes first, and `local` is the local reader's.
        """
        model = self._model
        if model and model.topics:
            return self._of_a_case(Asking(model.act, model.topics[0]), model.topics[0], local)
        if model and model.act in _REPLIES:
            return self._replied(model.act)
        # A model that sees nothing to rule on is not followed where the local reader is sure that there is.
        is_overruled = model and model.act in ("small_talk", "out_of_scope") and self.route.sure and self.route.topic
        if model and not is_overruled:
            return Understood(model.act)
        self._model = None
        if local.topic is None or local.act == "explain":
            return Understood(local.act, sure=local.sure)
        topic = self._with_or_without_a_list(local.topic)
        return self._of_a_case(local._replace(topic=topic), topic, local)

    def _with_or_without_a_list(self, topic: Topic) -> Topic:
        """Chooses between a topic that takes a list and one that takes a total, by whether the message has the list."""
        others = [one for one in self.router.topics.open if one.is_beside(topic)]
        if not topic.needs_a_list:
            return next((one for one in others if lists_in(self.utterance, one)), topic)
        if self.state.case.topic == topic.key or lists_in(self.utterance, topic):
            return topic
        return next((one for one in others if one.adds_amount), topic) if self.utterance.quantities else topic

    def _of_a_case(self, asking: Asking, topic: Topic, local: Asking) -> Understood:
        """Reads the message as a case of this topic, and has the topic confirmed unless it is agreed."""
        reader = self._case_reader(topic, compares=asking.act == "comparison")
        commands = reader.commands()
        after = apply_all(self.state, commands)
        goes_on = not any(isinstance(command, c.OpenCase) for command in commands)
        if goes_on and _gist(after.case) == _gist(self.state.case):
            return self._with_nothing_new(asking)
        is_same_topic = goes_on and after.case.topic == self.state.case.topic
        signs = reader.signs
        if asking.act == "comparison":
            signs += len(after.case.products)
        if not is_same_topic and self._standing_of(topic, local, signs) != "agreed":
            commands.append(c.SetFact(Stated(Slot(TOPIC), topic.key, "proposed")))
        if topic.intent == "next_best_action" and self.state.complaint is None and self._intent.complains:
            commands.append(c.SetComplaint(Complaint(self.utterance.text)))
        is_missed = self._model and not (local.topic and local.topic.shares_a_case_with(topic))
        return Understood(asking.act, commands, asking.sure, topic.key if is_missed else None)

    def _replied(self, act: Act) -> Understood:
        """Applies a yes or no that only the model heard, if the local reader agrees.

        The model could otherwise confirm its own reading.
        """
        is_supported = self._tester.holds(self.utterance.text, _REPLIES[act])
        if (
            self.state.case.condition
            and self._agreement.standing(local_is_sure=is_supported, model_agrees=True) == "agreed"
        ):
            return Understood("decision", [c.Confirm() if act == "confirm" else c.Deny()])
        return Understood("nothing_new")

    def _with_nothing_new(self, asking: Asking) -> Understood:
        """What to make of a message that seemed to go on with the case, and changed nothing in it."""
        utterance = self.utterance
        if utterance.corrects:  # Something was put right, and it is not known what.
            return Understood("nothing_new", list(doubts_on(self.state.case)))
        is_short = len(utterance.other_words) < FEW_WORDS and not utterance.has("supposing")
        repeats_the_case = self.route.topic and utterance.mentions
        asks_again = utterance.is_question and not utterance.quantities
        if is_short and (repeats_the_case or asks_again):
            return Understood(asking.act)
        if utterance.has("thanking"):
            return Understood("small_talk")
        return Understood("wording" if utterance.is_question and not utterance.follows_on else "nothing_new")

    def _standing_of(self, topic: Topic, local: Asking, signs: int) -> Standing:
        """Whether the topic is agreed or only proposed.

        `signs` counts the facts and products that are plainly named.
        """
        close = self.route.close
        if not self._model:
            # "Will my premium go up?" has a complaint's words, and complains of nothing.
            only_asks = topic.intent == "next_best_action" and self._asks_without_complaining
            has_enough_signs = signs >= (2 if close else 1)
            return self._agreement.standing(local_is_sure=(local.sure or has_enough_signs) and not only_asks)
        likely = (local.topic, *(close if signs else ()))
        is_ours = any(one and one.intent == topic.intent and one.shares_a_case_with(topic) for one in likely)
        is_sure_of_another = not is_ours and local.sure and local.topic is not None
        is_another_product = topic.intent == "quote" and self._is_another_product_meant(topic, self._model)
        return self._agreement.standing(
            local_is_sure=(is_ours or (signs > 0 and not is_sure_of_another)) and not is_another_product,
            model_agrees=True,
            is_opposed=is_another_product or (is_sure_of_another and not signs),
        )

    @property
    def _asks_without_complaining(self) -> bool:
        return opens_with(self.utterance.words, "asking_whether") and not self.utterance.has("complaining")

    def _is_another_product_meant(self, product: Topic, model: ModelReading) -> bool:
        """Whether the local reader finds another product meant than those that the model chose."""
        topics = self.router.topics
        if named := products_named(topics.products, self.utterance.words):
            return model.act != "comparison" and not set(named) <= set(model.topics)
        alike = topics.alternatives(product)
        likeliest = next(one.topic for one in self.route.ranked if one.topic in alike)
        return self.state.case.topic != product.key and likeliest not in model.topics


def _gist(case: Case) -> object:
    """What a case says, leaving out the options of the facts that nobody has read."""
    said = (one for one in case.facts if one.standing != "open" or one.problem)
    facts = {(one.slot, one.standing, repr((one.value, one.rivals)), one.problem, one.supposed) for one in said}
    return case.topic, case.claim_id, case.products, case.comparison, facts, frozenset(case.touches)
