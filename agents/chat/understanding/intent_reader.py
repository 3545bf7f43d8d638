"""The local reader's view of what a message wants: a ruling on some topic, a service, or both."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from agents.chat.dialogue.state import State
from agents.chat.understanding.candidates import Tester
from agents.chat.understanding.intent.asking import Asking, asked_in
from agents.chat.understanding.intent.ranking import facts_mentioned
from agents.chat.understanding.intent.router import Route, Router
from agents.chat.understanding.intent.service_examples import Service
from agents.chat.understanding.utterance import Utterance
from agents.tools.rulings.cases import policies_for
from agents.tools.rulings.compare import PRODUCT
from agents.tools.topics import Topic
from datamgr.records.values import History
from engine.decisions.decision import Decision

_LOSSES = ("Something is damaged.", "Something was stolen.", "Somebody is ill or injured.")
_COMPLAINS = "The customer is complaining or is unhappy."


@dataclass
class IntentReader:
    """Finds what one message wants, from its route, the conversation and the customer's records."""

    router: Router
    utterance: Utterance
    route: Route
    state: State
    history: History | None
    new_tester: Callable[[], Tester]
    """Gives a tester whose time limit starts anew."""

    def asking(self) -> Asking:
        """What the message asks for, leaving services aside."""
        asked = asked_in(self.utterance, self.route, self.state, self.router.topics, self._decisions_of_the_claim())
        return self._as_a_loss(asked)

    def _as_a_loss(self, local: Asking) -> Asking:
        """Takes a message that fits no topic for a loss, if it names one of a loss's facts and tells of one."""
        is_a_question = local.act in ("wording", "look_up") and self.utterance.is_question
        if local.topic or is_a_question or (topic := self.loss_named) is None:
            return local
        (likeliest,) = self.new_tester().highest([[(self.utterance.passages[0], loss) for loss in _LOSSES]])
        return Asking("decision", topic, sure=False) if (likeliest or 0) >= 0.5 else local

    @cached_property
    def loss_named(self) -> Topic | None:
        """The likeliest topic on a loss of which the message mentions a fact."""
        losses = (one.topic for one in self.route.ranked if one.fits and self.router.topics.is_a_loss(one.topic))
        return next((topic for topic in losses if facts_mentioned(self.utterance, topic) - {PRODUCT}), None)

    def service(self, local: Asking) -> Service | None:
        """The service that the local reader finds, unless the message goes on with a quote or supposes something."""
        utterance = self.utterance
        is_unclaimed = not (local.topic and local.sure) and not (local.act == "wording" and utterance.is_question)
        service = self.router.services.find(utterance, self.new_tester(), is_unclaimed=is_unclaimed)
        if service is None or utterance.has("supposing") or local.act == "explain":
            return None
        last = self.router.topics.get(self.state.case.topic or "")
        is_pricing = last is not None and local.act in ("quote", "comparison") and utterance.follows_on
        return None if is_pricing and service.kind == "detail" else service

    def also_wants_a_ruling(self, service: Service, local: Asking) -> bool:
        """Whether a message that asks for this service also needs a ruling.

        A service may come with a complaint, a sign that the customer will leave, or the story of a loss.
        """
        if local.topic is None or not (self.route.topic or self.loss_named):
            return False
        if local.act == "next_best_action":
            bears_on_it = self.history is not None and bool(facts_mentioned(self.utterance, local.topic))
            return self.state.case.topic == local.topic.key or bears_on_it or self.complains
        told = len(facts_mentioned(self.utterance, local.topic) - {PRODUCT}) if local.act == "decision" else 0
        return told >= (1 if service.kind == "new_claim" else 2) and service.name != "claim_status"

    @cached_property
    def complains(self) -> bool:
        """Whether the entailment model hears a complaint. The agent's own question about one is not one."""
        utterance = self.utterance
        only_asks = utterance.is_question and all(word.clause == 0 for word in utterance.words)
        if only_asks or utterance.has("supposing"):
            return False
        return self.new_tester().holds(utterance.passages[0], _COMPLAINS)

    def _decisions_of_the_claim(self) -> list[Topic]:
        """The decisions that can rule on the case's stored claim. They are those for the product of its policy."""
        subject, history = self.state.subject, self.history
        if not subject.claim_id or not history:
            return []
        return [
            topic
            for topic in self.router.topics.open
            if topic.intent == "decision" and isinstance(topic.asked, Decision)
            if any(policy.id == subject.policy_in(history) for policy in policies_for(topic.asked, history))
        ]
