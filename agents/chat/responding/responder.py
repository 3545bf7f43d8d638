"""Starts a turn: carries out a click, goes on with a form or a waiting message, or passes a new message on."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from agents.chat import clicks, forms, identity, subject
from agents.chat.cases.answering import answer
from agents.chat.desk import Desk
from agents.chat.dialogue.commands import Hold, SetForm
from agents.chat.dialogue.state import Form, State
from agents.chat.drafts.check import objection
from agents.chat.language.markers import has_marker, yes_or_no
from agents.chat.reply import Reply
from agents.chat.responding.new_message import NewMessage
from agents.chat.serving import claims, requests
from agents.chat.serving.typed_answers import value_typed
from agents.chat.turn import Turn
from agents.chat.understanding.intent.callers import is_only_an_introduction
from agents.llm.settings import ModelSettings
from agents.tools.records.look_up import look_up
from agents.tools.rulings.cases import Subject

MOST_TO_DROP = 6
"""A message of this many words or more is not taken as a bare yes, no or "never mind" to a form."""


@dataclass
class Responder:
    """Gives the reply to one click or one message."""

    desk: Desk
    turn: Turn
    model: ModelSettings | None
    before: State
    """The state that the last turn left."""

    def __post_init__(self) -> None:
        self._new_message = NewMessage(self.desk, self.turn, self.model)

    @property
    def taught(self) -> str | None:
        """The topic that the model found and the local reader had missed."""
        return self._new_message.taught

    def serve_the_customer(self) -> None:
        """Turns to the challenger's rulebook, if the customer is one of its share."""
        turn = self.turn
        serving = self.desk.serving_customer(turn.state.caller.customer_id)
        turn.context, turn.router = serving.context, serving.router
        turn.composer = replace(turn.composer, rulebook=serving.context.rulebook)

    def to_click(
        self, action: clicks.Action | None, given: Mapping[str, object], case: int | None, item: int | None
    ) -> Reply:
        """The reply to a click: an action, or else facts that correct the case."""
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
        """The reply to typed words.

        `fixed` holds the records that the API's caller named. With `searches_on` the model may go on searching the
        documents, and with `drafts` it also writes a reply for the customer.
        """
        turn = self.turn
        with turn.trace.step("router") as noted:
            reply = self._to_the_form(text) or self._to_words(text, fixed, searches_on=searches_on)
            noted["intent"] = reply.intent
        consultation = self._new_message.consultation
        if drafts and consultation and reply.status == "answered":
            prose = consultation.draft(reply.answer)
            if prose and (withheld := objection(turn, prose, reply)):
                turn.trace.note("draft", f"Withheld: {withheld}.")
            elif prose:
                return replace(reply, draft=prose)
        return reply

    def _to_words(self, text: str, fixed: Subject, *, searches_on: bool) -> Reply:
        """Settles whose records the message is about.

        It then answers the message, or what was waiting for those records.
        """
        found = subject.identified(self.turn, text, fixed)
        self.serve_the_customer()
        if found.goes_on:
            reply = self._going_on(self.before.waiting)
        else:
            reply = found.reply or self._new_message.reply(found.named, searches_on=searches_on)
        return replace(reply, blocks=[*found.notes, *reply.blocks])

    def _to_the_form(self, text: str) -> Reply | None:
        """The reply to a message that answers the open form. It comes first, since an answer may be a name."""
        turn, form = self.turn, self.turn.state.form
        if form is None or not form.is_latest:
            return None
        self.serve_the_customer()
        turn.utterance = turn.router.utterance(text, turn.today)
        words = turn.utterance.words
        is_short = len(words) < MOST_TO_DROP
        is_dropped = is_short and has_marker(words, "dropping")
        value = None if is_dropped else value_typed(turn, form)
        if value is not None and form.asked:
            return self._with_the_form(forms.with_values(form, {form.asked: value}))
        said_yes = yes_or_no(words) if is_short else None
        if said_yes is False or is_dropped:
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
        """Says that the caller has passed the identity check, and answers what was waiting for it."""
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
        return self._new_message.reply(named, searches_on=False)
