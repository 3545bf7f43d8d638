"""One turn: finds whose case it is, understands the message, applies its commands, and answers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from agents.chat import clicks, forms, identity, subject
from agents.chat.answers.blocks import Item
from agents.chat.cases.answering import answer, explain
from agents.chat.desk import Desk
from agents.chat.dialogue.commands import Await, Hold, SetFact, SetForm
from agents.chat.dialogue.state import Form, State
from agents.chat.drafts.check import objection
from agents.chat.language.markers import has_marker, yes_or_no
from agents.chat.reply import Reply, joined
from agents.chat.serving import claims, requests, wrap_up
from agents.chat.serving.details import answer_detail
from agents.chat.serving.typed_answers import value_typed
from agents.chat.turn import Turn
from agents.chat.understanding.intent.callers import is_only_an_introduction
from agents.chat.understanding.intent.ranking import facts_mentioned
from agents.chat.understanding.intent.service_examples import Service
from agents.chat.understanding.understand import Understanding, Understood
from agents.chat.wording import asked_of_the_documents, unruled_product, with_a_clause_that_may_help, with_found
from agents.llm.settings import ModelSettings
from agents.tools.records.look_up import Named, look_up
from agents.tools.rulings.cases import Subject

if TYPE_CHECKING:
    from agents.chat.consultation import Consultation

MOST_SAMPLES, MOST_PARTINGS, TURNS_SHOWN = 4, 3, 6
MOST_TO_DROP = 6
"""A longer message is no bare yes, no or "never mind"."""
_OF_THEIR_OWN = ("small_talk", "look_up", "request")
_NEXT_REQUEST = re.compile(r"(?<=\?)\s+|[.,;]?\s+(?=(?:and )?(?:also|separately|secondly)\b)", re.IGNORECASE)


@dataclass
class Responder:
    desk: Desk
    turn: Turn
    model: ModelSettings | None
    before: State
    """The state that the last turn left."""
    taught: str | None = None
    """The topic that the model found and the local reader had missed."""
    _consultation: "Consultation | None" = None

    def serve_the_customer(self) -> None:
        """Turns to the challenger's rulebook, if the customer is one of its share."""
        turn, serving = self.turn, self.desk.serving_customer(self.turn.state.caller.customer_id)
        turn.context, turn.router = serving.context, serving.router
        turn.composer = replace(turn.composer, rulebook=serving.context.rulebook)

    def to_click(
        self, action: clicks.Action | None, given: Mapping[str, object], case: int | None, item: int | None
    ) -> Reply:
        turn = self.turn
        self.serve_the_customer()
        turn.apply(Hold(), SetForm(turn.state.form and replace(turn.state.form, is_latest=False)))
        if case is not None:
            clicks.resume_case(turn, case)
        if action is None:
            return clicks.correct(turn, given, item)
        form = turn.state.form
        if reply := clicks.act(turn, action, given):
            return reply
        if action == "check_identity":
            return self._after_the_check(form)
        return self._going_on(self.before.waiting if self.before.caller.customer_id is None else None)

    def to_message(self, text: str, fixed: Subject, *, searches_on: bool, drafts: bool) -> Reply:
        turn = self.turn
        with turn.trace.step("router") as noted:
            reply = self._to_the_form(text) or self._to_words(text, fixed, searches_on=searches_on)
            noted["intent"] = reply.intent
        if drafts and self._consultation and reply.status == "answered":
            prose = self._consultation.draft(reply.answer)
            if prose and (withheld := objection(turn, prose, reply)):
                turn.trace.note("draft", f"Withheld: {withheld}.")
            elif prose:
                return replace(reply, draft=prose)
        return reply

    def _to_words(self, text: str, fixed: Subject, *, searches_on: bool) -> Reply:
        found = subject.identified(self.turn, text, fixed)
        self.serve_the_customer()
        if found.goes_on:
            reply = self._going_on(self.before.waiting)
        else:
            reply = found.reply or self._to_request(found.named, searches_on=searches_on)
        return replace(reply, blocks=[*found.notes, *reply.blocks])

    def _to_the_form(self, text: str) -> Reply | None:
        """The reply to a message that answers the open form. It comes first, since an answer may be a name."""
        turn, form = self.turn, self.turn.state.form
        if form is None or not form.is_latest:
            return None
        self.serve_the_customer()
        turn.utterance = turn.router.utterance(text, turn.today)
        words = turn.utterance.words
        value = None if has_marker(words, "dropping") and len(words) < MOST_TO_DROP else value_typed(turn, form)
        if value is not None and form.asked:
            return self._with_the_form(forms.with_values(form, {form.asked: value}))
        said_yes = yes_or_no(words) if len(words) < MOST_TO_DROP else None
        if said_yes is False or (has_marker(words, "dropping") and len(words) < MOST_TO_DROP):
            return clicks.dismiss(turn)
        if said_yes:
            return self._with_the_form(form)
        turn.apply(SetForm(replace(form, is_latest=False)))
        return None

    def _with_the_form(self, form: Form) -> Reply:
        """Goes on with a form. Words alone never make a request or register a claim."""
        turn = self.turn
        if form.action == "make_request":
            return requests.present(turn, form)
        if form.action == "register_claim":
            claims.set_day(turn, form)
            return claims.propose(turn)
        return identity.check(turn, form, {}) or self._after_the_check(form)

    def _after_the_check(self, form: Form | None) -> Reply:
        passed = dict(self.turn.state.notes)["identity"]
        reply = self._going_on(form.waiting if form else None)
        return replace(reply, blocks=[passed, *reply.blocks])

    def _going_on(self, waiting: str | None) -> Reply:
        """Answers what waited for the customer to be named or checked: an earlier message, or else the current case."""
        turn = self.turn
        if not waiting:
            return answer(turn) if turn.topic else Reply("look_up", "answered", [])
        named = look_up(turn.context, waiting)
        turn.utterance = turn.router.utterance(waiting, turn.today, named.rest, named.masked)
        if named.is_any and is_only_an_introduction(turn.utterance):
            return subject.describe(turn, named)
        return self._to_request(named, searches_on=False)

    def _to_request(self, named: Named, *, searches_on: bool) -> Reply:
        turn, whole = self.turn, self.turn.utterance
        first, *second = self._parts()
        reply = self._to_part(first, named, searches_on=searches_on)
        for part in second:
            left_open, before = reply.status == "needs_facts", turn.state
            reply = joined(reply, self._to_part(part, named, searches_on=searches_on))
            # The conversation goes on with the first of the two that is still open.
            if left_open:
                turn.state = replace(before, notes=turn.state.notes, complaint=turn.state.complaint)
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
        if understood.service:
            return self._to_service(understood, understood.service, named)
        reply = self._to_act(understood, named)
        if reply.status == "needs_facts" and not reply.condition and understanding.may_ask_in_general(understood):
            return with_a_clause_that_may_help(turn, reply)
        if consultation and understood.act == "wording":
            if searches_on:
                consultation.search_on()
            return with_found(turn, reply, consultation.documents.kept, consultation.documents.dropped)
        return reply

    def _as_a_follow_up_on_the_wording(self, understood: Understood, earlier: str | None) -> Reply | None:
        """ "What is my excess?", and then "and on Hopper?", are one question."""
        utterance = self.turn.utterance
        has_facts = any(isinstance(one, SetFact) and one.stated.standing != "open" for one in understood.commands)
        if not earlier or has_facts or not utterance.follows_on or understood.act in _OF_THEIR_OWN:
            return None
        return asked_of_the_documents(self.turn, earlier=earlier) if not self.turn.state.case.condition else None

    def _to_service(self, understood: Understood, service: Service, named: Named) -> Reply:
        """The service, after the ruling that the same message asks for, if it asks for one."""
        turn, has_a_case = self.turn, understood.act not in ("request", "look_up")
        turn.trace.add({"step": "service", "service": service.name})
        if service.kind == "new_claim":
            return self._to_act(understood, named) if has_a_case else claims.propose(turn)
        ruled = self._to_act(understood, named) if has_a_case else None
        if service.kind == "detail":
            served = answer_detail(turn, service.name, named.claims)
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
        turn, act = self.turn, understood.act
        last = turn.router.topics.get(turn.state.case.topic or "")
        if act == "look_up":
            return subject.describe(turn, named)
        if act == "end_call":
            return wrap_up.end_call(turn)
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
                turn.conversation_id, min(turn.state.turns, TURNS_SHOWN)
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
