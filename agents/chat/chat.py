"""One message of a conversation, from its stored memory to its stored answer."""

from dataclasses import dataclass, field, replace
from datetime import date
from time import perf_counter
from typing import Literal
from uuid import uuid4

from agents.agent.settings import ModelSettings
from agents.chat.fast import respond
from agents.chat.memory import Memory
from agents.chat.reply import Reply
from agents.chat.subject import turn_to
from agents.chat.turn import Turn
from agents.composer.figures import Figures, read_locale
from agents.composer.rulings import Composer
from agents.router.router import Router
from agents.tools.cases import Subject, resolve
from agents.tools.context import Context
from agents.tools.rulings import today
from datamgr import conversations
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


def chat(context: Context, router: Router, message: Message, model: ModelSettings | None = None) -> Reply:
    text = message.text.strip().encode(errors="replace").decode()
    if not 0 < len(text) <= LONGEST_MESSAGE:
        raise InputError(f"A message has from 1 to {LONGEST_MESSAGE:,} characters.")
    conversation_id = message.conversation_id or str(uuid4())
    stored = context.store.conversations.get(conversation_id)
    memory = Memory.model_validate(stored.memory) if stored else Memory()
    locale = read_locale(message.locale) if message.locale else None
    composer = Composer(context.rulebook, Figures(locale, context.rulebook.settings.currency))
    turn = Turn(context, router, composer, memory, text, text, message.as_of or today(context.rulebook))
    given, _, _ = resolve(context, message.subject)
    if given.customer_id:
        turn_to(turn, given.customer_id)
        memory.subject = given if any(given[1:]) else memory.subject

    started = perf_counter()
    turn, reply = respond(turn, given.customer_id)
    reply = replace(
        reply, trace=[{"step": "router", "intent": reply.intent, "ms": round((perf_counter() - started) * 1000)}]
    )
    unsure = (
        reply.intent == "out_of_scope" or reply.status == "no_ruling" or (memory.asked and not memory.last_answered)
    )
    if message.mode == "agent" and not model:
        reply = replace(reply, trace=[*reply.trace, {"step": "agent", "note": "No model is set. Set RULEBOUND_MODEL."}])
    elif model and (message.mode == "agent" or (message.mode == "auto" and unsure)):
        from agents.agent.guard import with_agent  # LangChain takes seconds to import.

        shown = min(memory.turns, TURNS_SHOWN)
        reply = with_agent(turn, reply, model, context.store.conversations.last_turns(conversation_id, shown))
    memory.turns += 1

    context.store.conversations.add(
        conversations.Conversation(
            id=conversation_id, customer_id=memory.subject.customer_id, memory=memory.model_dump(mode="json")
        ),
        conversations.Turn(
            conversation_id=conversation_id,
            message=text,
            answer=reply.answer,
            ruling_ids=[r.id for r in reply.rulings if r.id],
        ),
    )
    return replace(reply, conversation_id=conversation_id)
