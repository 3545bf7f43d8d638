"""Answers a new message: has it read, applies its commands, and gives the ruling, service or quotation it asks for."""

import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from agents.chat import subject
from agents.chat.answers.blocks import Item
from agents.chat.cases.answering import answer, explain
from agents.chat.desk import Desk
from agents.chat.dialogue.commands import Await, Hold, SetFact, SetForm
from agents.chat.reply import Reply, joined
from agents.chat.serving import claims, requests, wrap_up
from agents.chat.serving.details import answer_detail
from agents.chat.turn import Turn
from agents.chat.understanding.intent.ranking import facts_mentioned
from agents.chat.understanding.intent.service_examples import Service
from agents.chat.understanding.understand import Understanding, Understood
from agents.chat.wording import asked_of_the_documents, unruled_product, with_a_clause_that_may_help, with_found
from agents.llm.settings import ModelSettings
from agents.tools.records.look_up import Named, look_up

if TYPE_CHECKING:
    from agents.chat.consultation import Consultation

MOST_SAMPLES, MOST_PARTINGS, TURNS_SHOWN = 4, 3, 6
_NEVER_FOLLOW_UPS = ("small_talk", "look_up", "request")
_NEXT_REQUEST = re.compile(r"(?<=\?)\s+|[.,;]?\s+(?=(?:and )?(?:also|separately|secondly)\b)", re.IGNORECASE)


@dataclass
class NewMessage:
    """Answers the message in `turn.utterance`, once it is settled whose records it is about."""

    desk: Desk
    turn: Turn
    model: ModelSettings | None
    taught: str | None = None
    """The topic that the model found and the local reader had missed."""
    consultation: "Consultation | None" = None
    """The latest exchange with the language model, from which a draft reply can be asked."""

    def reply(self, named: Named, *, searches_on: bool) -> Reply:
        """The reply to the message, or to both of its parts if it asks two things. `named` are the records it names."""
        turn, whole = self.turn, self.turn.utterance
        first, *second = self._parts()
        reply = self._to_part(first, named, searches_on=searches_on)
        for part in second:
            is_first_open = reply.status == "needs_facts"
            after_the_first = turn.state
            reply = joined(reply, self._to_part(part, named, searches_on=searches_on))
            # The conversation goes on with the first of the two that is still open.
            if is_first_open:
                turn.state = replace(after_the_first, notes=turn.state.notes, complaint=turn.state.complaint)
        turn.utterance = whole
        return reply

    def _parts(self) -> list[str]:
        """Splits a message that asks two things, such as a claim and a quote, so that each keeps its own facts."""
        turn, router, text = self.turn, self.turn.router, self.turn.utterance.text
        for parting in list(_NEXT_REQUEST.finditer(text))[:MOST_PARTINGS]:
            parts = [text[: parting.start()], text[parting.end() :]]
            each = [router.utterance(part, turn.today) for part in parts if len(part.split()) > 2]
            routes = [(one, route.topic) for one in each if len(each) == 2 and (route := router.route(one)).sure]
            topics = [t for one, t in routes if t and (len(facts_mentioned(one, t)) > 1 or one.has("complaining"))]
            if len(topics) == 2 and not topics[0].shares_a_case_with(topics[1]):
                return parts
        return [text]

    def _to_part(self, text: str, named: Named, *, searches_on: bool) -> Reply:
        """Has both readers read one part of the message, applies the commands, and answers it."""
        turn = self.turn
        if text != turn.utterance.text:
            own = look_up(turn.context, text)
            turn.utterance = turn.router.utterance(text, turn.today, own.rest, own.masked)
        earlier = turn.state.wording
        consultation = self._start_consultation()
        turn.apply(Hold())
        understanding = Understanding(turn.context, turn.router, turn.utterance, turn.state, self.desk.trust)
        with turn.trace.step("intent") as noted:
            noted["intent"] = understanding.route.intent
        if unruled_product(turn):
            understood = Understood("wording")
        else:
            understood = understanding.of_message(consultation.read if consultation else None)
        if reply := self._as_a_follow_up_on_the_wording(understood, earlier):
            return reply
        turn.apply(*understood.commands)
        self.taught = understood.taught
        if understood.service:
            return self._to_service(understood, understood.service, named)
        reply = self._to_act(understood, named)
        if reply.status == "needs_facts" and not reply.condition and understanding.may_ask_in_general(understood):
            return with_a_clause_that_may_help(turn, reply)
        if consultation and understood.act == "wording":
            if searches_on:
                consultation.search_on()
            return with_found(turn, reply, consultation.documents)
        return reply

    def _as_a_follow_up_on_the_wording(self, understood: Understood, earlier: str | None) -> Reply | None:
        """Answers from the documents, if the message goes on with the `earlier` question that they answered.

        "What is my excess?" and then "and on Hopper?" are one question.
        """
        utterance = self.turn.utterance
        has_facts = any(isinstance(one, SetFact) and one.stated.standing != "open" for one in understood.commands)
        if not earlier or has_facts or not utterance.follows_on or understood.act in _NEVER_FOLLOW_UPS:
            return None
        return asked_of_the_documents(self.turn, earlier=earlier) if not self.turn.state.case.condition else None

    def _to_service(self, understood: Understood, service: Service, named: Named) -> Reply:
        """Gives the service, together with the ruling that the same message asks for, if it asks for one."""
        turn = self.turn
        has_a_case = understood.act not in ("request", "look_up")
        turn.trace.add({"step": "service", "service": service.name})
        if service.kind == "new_claim":
            return self._to_act(understood, named) if has_a_case else claims.propose(turn)
        ruled = self._to_act(understood, named) if has_a_case else None
        if service.kind == "detail":
            served = answer_detail(turn, service.name, named.claims)
            if turn.history is None and ruled is None:  # With no customer, it may ask how any policy works.
                return with_a_clause_that_may_help(turn, served)
        else:
            served = requests.propose(turn, turn.context.rulebook.request(service.name), understood.collected)
        if ruled is None:
            return served
        if ruled.status == "needs_facts" and turn.state.form:  # The next message answers the case.
            turn.apply(SetForm(replace(turn.state.form, is_latest=False)))
        if ruled.intent == "next_best_action" and turn.state.complaint is None:
            return replace(joined(served, ruled), question=ruled.question or served.question)
        return replace(joined(ruled, served), status=ruled.status, question=ruled.question)

    def _to_act(self, understood: Understood, named: Named) -> Reply:
        """Answers by what the message asks for: records, small talk, the documents, an explanation or a ruling."""
        turn, act = self.turn, understood.act
        last = turn.router.topics.get(turn.state.case.topic or "")
        if act == "look_up":
            return subject.describe(turn, named)
        if act == "end_call":
            return wrap_up.end_call(turn)
        if act == "small_talk":
            if turn.utterance.has("thanking"):
                return Reply(act, "answered", [turn.say("welcome")])
            return Reply(act, "answered", [turn.say("hello"), *_samples(turn)])
        if act in ("wording", "out_of_scope"):
            doubtful = act == "out_of_scope" and understood.sure and not turn.utterance.has("asking_about_cover")
            refusal = Reply("out_of_scope", "out_of_scope", [turn.say("out_of_scope"), *_samples(turn)])
            return asked_of_the_documents(turn, doubtful=doubtful) or refusal
        if last is None:
            return Reply("small_talk", "no_ruling", [turn.say("ask_again"), *_samples(turn)])
        if act == "explain":
            return explain(turn)
        return _to_nothing_new(turn) if act == "nothing_new" else answer(turn)

    def _start_consultation(self) -> "Consultation | None":
        """Starts an exchange with the language model, if one is set. It is shown this caller's last turns."""
        if self.model:
            from agents.chat.consultation import Consultation  # LangChain takes seconds to import.

            turn = self.turn
            turns_shown = min(turn.state.turns, TURNS_SHOWN)
            history = turn.context.store.conversations.last_turns(turn.conversation_id, turns_shown)
            self.consultation = Consultation(turn, self.model, self.desk.phrasebook.toolset, history)
        return self.consultation


def _to_nothing_new(turn: Turn) -> Reply:
    """The reply to a message that changed nothing in the case.

    An open question or condition is put again. A verdict is not, since that would seem to take the message in.
    """
    case = turn.state.case
    if case.asked or case.condition:
        again = answer(turn)
        return replace(again, blocks=[turn.say("not_understood", question=again.opening), *again.blocks[1:]])
    turn.apply(Await())
    return Reply(turn.router.topics[case.topic or ""].intent, "no_ruling", [turn.say("nothing_new")])


def _samples(turn: Turn) -> list[Item]:
    """Examples of what can be asked, as a list."""
    samples = [Item(turn.say.word(sample)) for sample in turn.router.topics.samples[:MOST_SAMPLES]]
    return samples or [Item(turn.say("sample_wording"))]
