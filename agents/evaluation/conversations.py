"""Puts a battery to chat, and sums up how it did."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from agents.agent.settings import ModelSettings
from agents.chat.chat import Message, Mode, chat
from agents.chat.desk import Desk
from agents.chat.reply import Reply
from agents.evaluation.battery import Labelled
from agents.evaluation.judging import Judgement, Reference
from agents.tools.cases import Subject
from agents.tools.rulings import today
from datamgr.store import open_store
from engine.facts.values import Json


class Exchange(NamedTuple):
    case: Labelled
    reply: Reply
    judgement: Judgement
    ms: float

    @property
    def right_intent(self) -> bool:
        """A question of which record is meant comes before any other, and is right for every intent that takes one."""
        reply = self.reply
        asks_which = reply.intent == "look_up" and reply.status == "needs_facts" and len(reply.blocks) > 2
        return reply.intent == self.case.intent or asks_which

    @property
    def fault(self) -> str | None:
        result, complete = self.judgement
        if result == "wrong":
            return "wrong"
        return "intent" if not self.right_intent else result if complete and result != "settled" else None


@contextmanager
def apart(desk: Desk) -> Iterator[Desk]:
    """The same desk, with its rulings and conversations written to a store that is thrown away."""
    with TemporaryDirectory() as folder, open_store(Path(folder), {}) as scratch:
        kept = {name: getattr(scratch, name) for name in ("rulebooks", "rulings", "conversations", "feedback", "work")}
        yield replace(desk, context=replace(desk.context, store=replace(desk.context.store, **kept)))


def converse(desk: Desk, case: Labelled, model: ModelSettings | None = None, mode: Mode = "auto") -> Exchange:
    day, conversation_id = case.day or today(desk.context.rulebook), None
    for text in case.messages:
        started = perf_counter()
        reply = chat(desk, Message(text, conversation_id, Subject(case.customer), mode, as_of=day), model)
        conversation_id = reply.conversation_id
    ms = (perf_counter() - started) * 1000
    return Exchange(case, reply, Reference(desk.context, case, day).judge(reply), ms)


def summary(exchanges: Sequence[Exchange]) -> dict[str, Json]:
    complete = [exchange.judgement.result for exchange in exchanges if exchange.judgement.complete]
    steps = [step for exchange in exchanges for step in exchange.reply.trace]
    intent_ms = [ms for step in steps if step["step"] == "intent" and isinstance(ms := step["ms"], float)]
    return {
        "cases": len(exchanges),
        "right_intent": sum(exchange.right_intent for exchange in exchanges),
        "wrong": sum(exchange.judgement.result == "wrong" for exchange in exchanges),
        "complete": len(complete),
        "settled": complete.count("settled"),
        "asked": complete.count("asked"),
        "model_calls": sum(step["step"] == "model" for step in steps),
        "median_intent_ms": round(median(intent_ms or [0]), 1),
        "median_ms": round(median(exchange.ms for exchange in exchanges), 1),
    }
