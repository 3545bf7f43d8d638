"""One message of a conversation, from its stored memory to its stored answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal
from uuid import uuid4

from agents.agent.settings import HOW_TO_SET, ModelSettings
from agents.chat.correcting import with_facts
from agents.chat.desk import Desk
from agents.chat.fast import respond
from agents.chat.memory import Memory
from agents.chat.reply import Reply, Step
from agents.chat.subject import turn_to
from agents.chat.trace import Trace
from agents.chat.turn import Turn
from agents.tools.cases import Subject, resolve
from agents.tools.rulings import today
from datamgr.conversations import Conversation, TurnRow
from engine.errors import InputError

LONGEST_MESSAGE = 4000
TURNS_SHOWN = 6
Mode = Literal["auto", "fast", "agent"]


@dataclass(frozen=True)
class Message:
    text: str
    conversation_id: str | None = None
    subject: Subject = field(default_factory=Subject)
    mode: Mode = "auto"
    locale: str | None = None
    as_of: date | None = None
    draft: bool = True
    facts: Mapping[str, object] | None = None
    """Answers or corrections for the last question. The text is then only for the record."""


def chat(
    desk: Desk, message: Message, model: ModelSettings | None = None, watch: Callable[[Step], None] | None = None
) -> Reply:
    """`watch` is told of each step as it ends."""
    store, conversation_id = desk.context.store, message.conversation_id or str(uuid4())
    turn, fixed_customer = _opened(desk, message, Trace(watch))

    def on_the_customers_rulebook(turn: Turn) -> Turn:
        serving = desk.serving_customer(turn.memory.subject.customer_id)
        composer = replace(turn.composer, rulebook=serving.context.rulebook)
        return replace(turn, context=serving.context, router=serving.router, composer=composer)

    with turn.trace.step("router") as noted:
        if message.facts:
            fast = with_facts(on_the_customers_rulebook(turn), message.facts)
        else:
            fast = respond(turn, fixed_customer, on_the_customers_rulebook)
        turn, reply, sure = fast
        noted |= {"intent": reply.intent, "sure": sure}
    memory, taught = turn.memory, None
    if message.mode == "agent" and not model:
        turn.trace.note("agent", f"No model is set. {HOW_TO_SET}")
    elif model and (message.mode == "agent" or (message.mode == "auto" and not sure)):
        from agents.agent.guard import with_agent  # LangChain takes seconds to import.

        history = store.conversations.last_turns(conversation_id, min(memory.turns, TURNS_SHOWN))
        reply, taught = with_agent(fast, model, desk.phrasebook.toolset, history, draft=message.draft)
        resolve(desk.context, Subject(memory.subject.customer_id))  # One who was erased meanwhile must stay so.
    memory.turns += 1

    customer_id = memory.subject.customer_id
    turn_id = store.conversations.add(
        Conversation(id=conversation_id, customer_id=customer_id, memory=memory.model_dump(mode="json")),
        TurnRow(
            conversation_id=conversation_id,
            message=message.text.strip().encode(errors="replace").decode(),
            answer=reply.answer,
            ruling_ids=[ruled.id for ruled in reply.rulings if ruled.id],
            customer_id=customer_id,
            masked=turn.masked,
            intent=reply.intent,
            status=reply.status,
        ),
    )
    if taught:
        store.feedback.propose(turn.masked, taught, "agent", turn_id)
    reply = replace(reply, customer_id=customer_id, words={name: note.words for name, note in memory.facts.items()})
    return replace(reply, conversation_id=conversation_id, turn_id=turn_id, trace=turn.trace.steps)


def _opened(desk: Desk, message: Message, trace: Trace) -> tuple[Turn, str | None]:
    """Also gives the customer that the caller named, whom no message can change."""
    context, text = desk.context, message.text.strip().encode(errors="replace").decode()
    if not 0 < len(text) <= LONGEST_MESSAGE:
        raise InputError(f"A message has from 1 to {LONGEST_MESSAGE:,} characters.")
    stored = context.store.conversations.get(message.conversation_id) if message.conversation_id else None
    memory = Memory.model_validate(stored.memory) if stored else Memory()
    memory.locale = message.locale or memory.locale
    day = message.as_of or today(context.rulebook)
    turn = Turn(context, desk.router, desk.composer(memory.locale), memory, trace, text, text, text, day)
    given = resolve(context, message.subject).subject
    if given.customer_id:
        turn_to(turn, given.customer_id)
        memory.subject = given if any(given[1:]) else memory.subject
    return turn, given.customer_id
