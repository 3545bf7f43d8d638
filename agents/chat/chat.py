"""One message of a conversation, from its stored state to its stored answer."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal
from uuid import uuid4

from agents.chat.cases.telling import evidence_of
from agents.chat.clicks import Action
from agents.chat.desk import Desk
from agents.chat.dialogue import stored
from agents.chat.dialogue.commands import NameRecord
from agents.chat.dialogue.state import State
from agents.chat.reply import Reply, Step
from agents.chat.responding.responder import Responder
from agents.chat.serving.wrap_up import note_of
from agents.chat.trace import Trace
from agents.chat.turn import Turn
from agents.llm.settings import HOW_TO_SET, ModelSettings
from agents.tools.rulings.cases import Subject, resolve
from agents.tools.rulings.ruling import today
from datamgr.conversations.store import Conversation, TurnRow
from engine.errors import InputError

LONGEST_MESSAGE = 4000
Mode = Literal["auto", "fast", "agent"]


@dataclass(frozen=True)
class Message:
    """One message to chat: typed words, or a click that sends facts or an action."""

    text: str
    conversation_id: str | None = None
    subject: Subject = field(default_factory=Subject)
    mode: Mode = "auto"
    locale: str | None = None
    as_of: date | None = None
    draft: bool | None = None
    """Whether the model also writes a reply, which costs a second call. With None, only in the mode `agent`."""
    facts: Mapping[str, object] | None = None
    """Answers or corrections for the case, or the values for an `action`. The text is then only for the record."""
    action: Action | None = None
    case: int | None = None
    """The number of an earlier case that the facts or the action are for."""
    item: int | None = None
    """The number of the item that the facts are for, where several things were lost."""

    @property
    def is_click(self) -> bool:
        return bool(self.facts or self.action)


def chat(
    desk: Desk, message: Message, model: ModelSettings | None = None, watch: Callable[[Step], None] | None = None
) -> Reply:
    """Answers one message, and stores the turn.

    `watch` is told of each step as it ends. The messages of one conversation take turns.
    """
    text = message.text.strip().encode(errors="replace").decode()
    name = message.conversation_id
    if not 0 < len(text) <= LONGEST_MESSAGE:
        raise InputError(f"A message has from 1 to {LONGEST_MESSAGE:,} characters.")
    message = replace(message, text=text, conversation_id=name or str(uuid4()))
    work = desk.context.store.work
    with work.in_turn(f"conversation {name}") if name else nullcontext():
        if message.action:  # A request or a claim is stored only if the turn that made it is.
            return work.together(lambda: _answered(desk, message, model, Trace(watch)))
        return _answered(desk, message, model, Trace(watch))


def state_of(desk: Desk, conversation_id: str | None) -> State:
    """The state of a conversation, which is empty for one that has not begun."""
    found = desk.context.store.conversations.get(conversation_id) if conversation_id else None
    return stored.from_json(found.memory, desk.context.rulebook.logic.facts) if found else State()


def _answered(desk: Desk, message: Message, model: ModelSettings | None, trace: Trace) -> Reply:
    """Loads the conversation, replies to the message, and stores the turn with the new state."""
    store, conversation_id = desk.context.store, message.conversation_id or ""
    before = store.conversations.get(conversation_id)
    state = stored.from_json(before.memory, desk.context.rulebook.logic.facts) if before else State()
    turn, fixed = _opened(desk, message, replace(state, locale=message.locale or state.locale), trace)
    if message.mode == "agent" and not model:
        trace.note("agent", f"No model is set. {HOW_TO_SET}")
    responder = Responder(desk, turn, None if message.mode == "fast" else model, state)
    if message.is_click:
        reply = responder.to_click(message.action, message.facts or {}, message.case, message.item)
    else:
        is_agent = message.mode == "agent"
        drafts = is_agent if message.draft is None else message.draft
        reply = responder.to_message(message.text, fixed, searches_on=is_agent, drafts=drafts)
    customer_id = turn.state.caller.customer_id
    after = replace(turn.state, turns=turn.state.turns + 1, call_id=turn.call_id)
    note = note_of(turn.context, turn.composer, turn.ended) if turn.ended else None
    row = TurnRow(
        conversation_id=conversation_id,
        message=turn.stored_text or message.text,
        answer=reply.answer,
        ruling_ids=[ruled.id for ruled in reply.rulings if ruled.id],
        customer_id=customer_id,
        masked=turn.stored_text or turn.utterance.masked or message.text,
        intent=reply.intent,
        status=reply.status,
    )
    turn_id = store.conversations.add(
        Conversation(id=conversation_id, customer_id=customer_id, memory=stored.to_json(after)), row, before
    )
    if responder.taught:
        store.feedback.propose(turn.utterance.masked, responder.taught, "agent", turn_id)
    reply = replace(reply, customer_id=customer_id, words=evidence_of(turn), state=after)
    reply = replace(reply, stored_text=row.message, note=note if note and note.text else None)
    return replace(reply, conversation_id=conversation_id, turn_id=turn_id, trace=trace.steps)


def _opened(desk: Desk, message: Message, state: State, trace: Trace) -> tuple[Turn, Subject]:
    """Starts the turn. Also gives the records that the API's caller named, which no name in a message can change."""
    day = message.as_of or today(desk.context.rulebook)
    composer = desk.composer(state.locale)
    no_words = desk.router.utterance("", day)
    conversation_id = message.conversation_id or ""
    turn = Turn(desk.context, desk.router, composer, state, trace, day, no_words, conversation_id, desk.is_rehearsal)
    given = resolve(desk.context, message.subject).subject
    if given.customer_id:
        turn.apply(NameRecord(given))
    return turn, given
