"""One turn: finds whose case it is, understands the message, applies its commands, and answers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from agents.chat import subject
from agents.chat.answering import answer, explain
from agents.chat.desk import Desk
from agents.chat.dialogue.commands import Await, Hold, RemoveItem, SetFact
from agents.chat.dialogue.state import Slot
from agents.chat.draft_check import objection
from agents.chat.reply import Reply, joined
from agents.chat.turn import Turn
from agents.chat.understanding.ranking import facts_mentioned
from agents.chat.understanding.replies import given
from agents.chat.understanding.understand import Understanding, Understood
from agents.chat.wording import asked_of_the_documents, unruled_product, with_found
from agents.composer.blocks import Item
from agents.llm.settings import ModelSettings
from agents.tools.cases import Subject
from agents.tools.look_up import Named, look_up
from engine.errors import InputError

if TYPE_CHECKING:
    from agents.chat.consultation import Consultation

MOST_SAMPLES, MOST_PARTINGS, TURNS_SHOWN = 4, 3, 6
_NEXT_REQUEST = re.compile(r"(?<=\?)\s+|[.,;]?\s+(?=(?:and )?(?:also|separately|secondly)\b)", re.IGNORECASE)


def to_click(turn: Turn, facts: Mapping[str, object]) -> Reply:
    """Decides the current case again with facts that were picked or typed into a field. They need no reader."""
    vocabulary = turn.context.rulebook.vocabulary
    if turn.state.case.topic not in turn.router.topics:
        raise InputError("There is no question to decide again. Ask it anew.")
    for name, value in vocabulary.read(facts).items():
        if vocabulary[name].from_records_only:
            raise InputError(f"Only the customer's records can give {name}.")
        case = turn.state.case
        slot = case.asked if case.asked and case.asked.fact == name else Slot(name)
        if not slot.item and any(one.slot.item for one in case.facts if one.slot.fact == name):
            turn.apply(*map(RemoveItem, case.items))
        turn.apply(SetFact(replace(given(case, slot, value).stated, supposed=True)))
    return answer(turn)


@dataclass
class Responder:
    desk: Desk
    turn: Turn
    model: ModelSettings | None
    conversation_id: str
    taught: str | None = None
    """The topic that the model found and the local reader had missed."""
    _consultation: "Consultation | None" = None

    def serve_the_customer(self) -> None:
        """Turns to the challenger's rulebook, if the customer is one of its share."""
        turn, serving = self.turn, self.desk.serving_customer(self.turn.state.caller.customer_id)
        turn.context, turn.router = serving.context, serving.router
        turn.composer = replace(turn.composer, rulebook=serving.context.rulebook)

    def to_message(self, text: str, fixed: Subject, *, searches_on: bool, drafts: bool) -> Reply:
        turn = self.turn
        with turn.trace.step("router") as noted:
            found = subject.identified(turn, text, fixed)
            self.serve_the_customer()
            reply = found.reply or (answer(turn) if found.goes_on else None)
            reply = reply or self._to_request(found.named, searches_on=searches_on)
            noted["intent"] = reply.intent
        reply = replace(reply, blocks=[*found.notes, *reply.blocks])
        if drafts and self._consultation and reply.status == "answered":
            prose = self._consultation.draft(reply.answer)
            if prose and (withheld := objection(turn, prose, reply)):
                turn.trace.note("draft", f"Withheld: {withheld}.")
            elif prose:
                return replace(reply, draft=prose)
        return reply

    def _to_request(self, named: Named, *, searches_on: bool) -> Reply:
        turn, whole = self.turn, self.turn.utterance
        first, *second = self._parts()
        reply = self._to_part(first, named, searches_on=searches_on)
        for part in second:
            left_open, before = reply.status == "needs_facts", turn.state
            reply = joined(reply, self._to_part(part, named, searches_on=searches_on))
            # The conversation goes on with the first of the two that is still open.
            turn.state = before if left_open else turn.state
        turn.utterance = whole
        return reply

    def _parts(self) -> list[str]:
        """Parts a message that asks two things, such as a claim and a quote, so that each keeps its own facts."""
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
        turn = self.turn
        if text != turn.utterance.text:
            own = look_up(turn.context, text)
            turn.utterance = turn.router.utterance(text, turn.today, own.rest, own.masked)
        earlier, consultation = turn.state.wording, self._consulting()
        turn.apply(Hold())
        understanding = Understanding(turn.context, turn.router, turn.utterance, turn.state, self.desk.trust)
        with turn.trace.step("intent") as noted:
            noted["intent"] = understanding.route.intent
        understood = Understood("wording") if unruled_product(turn) else None
        understood = understood or understanding.of_message(consultation.read if consultation else None)
        if reply := self._as_a_follow_up_on_the_wording(understood, earlier):
            return reply
        turn.apply(*understood.commands)
        self.taught = understood.taught
        reply = self._to_act(understood, named)
        if consultation and understood.act == "wording":
            if searches_on:
                consultation.search_on()
            return with_found(turn, reply, consultation.documents.kept, consultation.documents.dropped)
        return reply

    def _as_a_follow_up_on_the_wording(self, understood: Understood, earlier: str | None) -> Reply | None:
        """ "What is my excess?", and then "and on Hopper?", are one question."""
        utterance = self.turn.utterance
        has_facts = any(isinstance(one, SetFact) and one.stated.standing != "open" for one in understood.commands)
        if not earlier or has_facts or not utterance.follows_on or understood.act in ("small_talk", "look_up"):
            return None
        return asked_of_the_documents(self.turn, earlier=earlier) if not self.turn.state.case.condition else None

    def _to_act(self, understood: Understood, named: Named) -> Reply:
        turn, act = self.turn, understood.act
        last = turn.router.topics.get(turn.state.case.topic or "")
        if act == "look_up":
            return subject.describe(turn, named)
        if act == "end_call":
            return Reply("small_talk", "answered", [turn.say("new_caller")])
        if act == "small_talk":
            greeting, samples = ("welcome", []) if turn.utterance.has("thanking") else ("hello", _samples(turn))
            return Reply(act, "answered", [turn.say(greeting), *samples])
        if act in ("wording", "out_of_scope"):
            doubtful = act == "out_of_scope" and understood.sure and not turn.utterance.has("asking_about_cover")
            refusal = Reply("out_of_scope", "out_of_scope", [turn.say("out_of_scope"), *_samples(turn)])
            return asked_of_the_documents(turn, doubtful=doubtful) or refusal
        if last is None:
            return Reply("small_talk", "no_ruling", [turn.say("ask_again"), *_samples(turn)])
        if act == "explain":
            return explain(turn)
        return _to_nothing_new(turn) if act == "nothing_new" else answer(turn)

    def _consulting(self) -> "Consultation | None":
        if self.model:
            from agents.chat.consultation import Consultation  # LangChain takes seconds to import.

            turn = self.turn
            history = turn.context.store.conversations.last_turns(
                self.conversation_id, min(turn.state.turns, TURNS_SHOWN)
            )
            self._consultation = Consultation(turn, self.model, self.desk.phrasebook.toolset, history)
        return self._consultation


def _to_nothing_new(turn: Turn) -> Reply:
    """An open question or condition is put again. A verdict is not, since that would seem to take the message in."""
    case = turn.state.case
    if case.asked or case.condition:
        again = answer(turn)
        return replace(again, blocks=[turn.say("not_understood", question=again.opening), *again.blocks[1:]])
    turn.apply(Await())
    return Reply(turn.router.topics[case.topic or ""].intent, "no_ruling", [turn.say("nothing_new")])


def _samples(turn: Turn) -> list[Item]:
    samples = [Item(turn.say.word(sample)) for sample in turn.router.topics.samples[:MOST_SAMPLES]]
    return samples or [Item(turn.say("sample_wording"))]
