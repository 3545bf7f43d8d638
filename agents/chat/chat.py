"""One message of a conversation, from its stored state to its stored answer."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal
from uuid import uuid4

from agents.chat.desk import Desk
from agents.chat.dialogue import stored
from agents.chat.dialogue.commands import NameRecord
from agents.chat.dialogue.state import State
from agents.chat.reply import Reply, Step
from agents.chat.responding import Responder, to_click
from agents.chat.telling import evidence_of
from agents.chat.trace import Trace
from agents.chat.turn import Turn
from agents.llm.settings import HOW_TO_SET, ModelSettings
from agents.tools.cases import Subject, resolve
from agents.tools.rulings import today
from datamgr.conversations import Conversation, TurnRow
from engine.errors import InputError

LONGEST_MESSAGE = 4000
Mode = Literal["auto", "fast", "agent"]


@dataclass(frozen=True)
class Message:
    text: str
    conversation_id: str | None = None
    subject: Subject = field(default_factory=Subject)
    mode: Mode = "auto"
    locale: str | None = None
    as_of: date | None = None
    draft: bool | None = None
    """Whether the model also writes a reply, which costs a second call. With None, only in the mode `agent`."""
    facts: Mapping[str, object] | None = None
    """Answers or corrections for the last question. The text is then only for the record."""


def chat(
    desk: Desk, message: Message, model: ModelSettings | None = None, watch: Callable[[Step], None] | None = None
) -> Reply:
    """`watch` is told of each step as it ends. The messages of one conversation take turns."""
    text, name = message.text.strip().encode(errors="replace").decode(), message.conversation_id
    if not 0 < len(text) <= LONGEST_MESSAGE:
        raise InputError(f"A message has from 1 to {LONGEST_MESSAGE:,} characters.")
    with desk.context.store.work.in_turn(f"conversation {name}") if name else nullcontext():
        return _answered(desk, replace(message, text=text, conversation_id=name or str(uuid4())), model, Trace(watch))


def _answered(desk: Desk, message: Message, model: ModelSettings | None, trace: Trace) -> Reply:
    store, conversation_id = desk.context.store, message.conversation_id or ""
    before = store.conversations.get(conversation_id)
    state = stored.from_json(before.memory, desk.context.rulebook.logic.facts) if before else State()
    turn, fixed = _opened(desk, message, replace(state, locale=message.locale or state.locale), trace)
    if message.mode == "agent" and not model:
        trace.note("agent", f"No model is set. {HOW_TO_SET}")
    responder = Responder(desk, turn, None if message.mode == "fast" else model, conversation_id)
    if message.facts:
        responder.serve_the_customer()
        reply = to_click(turn, message.facts)
    else:
        is_agent = message.mode == "agent"
        reply = responder.to_message(
            message.text, fixed, searches_on=is_agent, drafts=is_agent if message.draft is None else message.draft
        )
    customer_id = turn.state.caller.customer_id
    memory = stored.to_json(replace(turn.state, turns=turn.state.turns + 1))
    row = TurnRow(
        conversation_id=conversation_id,
        message=message.text,
        answer=reply.answer,
        ruling_ids=[ruled.id for ruled in reply.rulings if ruled.id],
        customer_id=customer_id,
        masked=turn.utterance.masked or message.text,
        intent=reply.intent,
        status=reply.status,
    )
    turn_id = store.conversations.add(
        Conversation(id=conversation_id, customer_id=customer_id, memory=memory), row, before
    )
    if responder.taught:
        store.feedback.propose(turn.utterance.masked, responder.taught, "agent", turn_id)
    reply = replace(reply, customer_id=customer_id, words=evidence_of(turn))
    return replace(reply, conversation_id=conversation_id, turn_id=turn_id, trace=trace.steps)


def _opened(desk: Desk, message: Message, state: State, trace: Trace) -> tuple[Turn, Subject]:
    """Also gives the records that the caller of the API named, which no name in a message can change."""
    day = message.as_of or today(desk.context.rulebook)
    turn = Turn(
        desk.context, desk.router, desk.composer(state.locale), state, trace, day, desk.router.utterance("", day)
    )
    given = resolve(desk.context, message.subject).subject
    if given.customer_id:
        turn.apply(NameRecord(given))
    return turn, given
