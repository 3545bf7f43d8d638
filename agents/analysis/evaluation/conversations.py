"""Puts a battery to chat, as a truthful caller would, and sums up how it did."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple
from uuid import uuid4

from agents.analysis.evaluation.battery import Labelled
from agents.analysis.evaluation.judging import Judgement, Reference
from agents.chat.chat import Message, Mode, chat
from agents.chat.desk import Desk
from agents.chat.reply import Reply
from agents.llm.settings import ModelSettings
from agents.tools.rulings.cases import Subject
from agents.tools.rulings.ruling import today
from datamgr.conversations.store import Conversations
from datamgr.log.rulings import RulingLog
from datamgr.records.presence import hold_nobody
from datamgr.store import open_store
from engine.facts.values import Json

MOST_FOLLOW_UPS = 5

ModelFor = Callable[[Labelled], ModelSettings | None]


class Exchange(NamedTuple):
    """One labelled case, chat's reply to it, and how that reply was judged."""

    case: Labelled
    reply: Reply
    judgement: Judgement
    ms: float
    is_true: bool | None = None
    """For a conditional answer, whether its condition holds."""
    after_yes: Judgement | None = None
    """The judgement of the next reply, after the caller confirmed a true condition."""

    @property
    def right_intent(self) -> bool:
        """Whether chat found the labelled intent.

        Asking which record is meant counts as right, since that question comes before any other.
        """
        reply = self.reply
        asks_which = reply.intent == "look_up" and reply.status == "needs_facts" and len(reply.blocks) > 2
        return reply.intent == self.case.intent or asks_which

    @property
    def is_wrong(self) -> bool:
        """Whether chat gave a wrong answer, at once or after a truthful yes."""
        return any(one and one.result == "wrong" for one in (self.judgement, self.after_yes))

    @property
    def fault(self) -> str | None:
        """The name of the worst thing that went wrong, or None if nothing did."""
        result, complete = self.after_yes or self.judgement
        if self.is_wrong:
            return "wrong"
        if not self.right_intent:
            return "intent"
        if self.is_true is False:
            return "condition"
        return result if complete and result != "settled" else None


@contextmanager
def apart(desk: Desk) -> Iterator[Desk]:
    """The same desk, with its rulings and conversations written to a store that is thrown away."""
    with TemporaryDirectory() as folder, open_store(Path(folder), {}) as scratch:
        store = replace(
            desk.context.store,
            rulebooks=scratch.rulebooks,
            rulings=RulingLog(scratch.database, scratch.work, hold_nobody),
            conversations=Conversations(scratch.database, scratch.work, hold_nobody),
            feedback=scratch.feedback,
            work=scratch.work,
        )
        yield replace(desk, context=replace(desk.context, store=store), is_rehearsal=True)


@dataclass(frozen=True)
class Caller:
    """A simulated caller, who says a case's messages to chat and answers its questions truthfully."""

    desk: Desk
    model_for: ModelFor = lambda _: None
    mode: Mode = "auto"

    def converse(self, case: Labelled) -> Exchange:
        """Says the messages, and then yes to a condition that is true."""
        exchange, _ = self._exchange(case, uuid4().hex)
        return exchange

    def call(self, turns: Sequence[Labelled]) -> list[Exchange]:
        """Goes through a whole call. After each turn, it answers what it is asked as far as the label can."""
        name, exchanges = uuid4().hex, []
        for case in turns:
            exchange, reply = self._exchange(case, name)
            reference = self._reference(case)
            for _ in range(MOST_FOLLOW_UPS):
                if exchange.is_wrong or not (follow_up := self._follow_up(case, reply, name)):
                    break
                reply = chat(self.desk, follow_up)
                if (judgement := reference.judge(reply)).result == "wrong":
                    exchange = exchange._replace(reply=reply, judgement=judgement)
            exchanges.append(exchange)
        return exchanges

    def _exchange(self, case: Labelled, name: str) -> tuple[Exchange, Reply]:
        """Says a case's messages, and gives the judged exchange and the last reply.

        Only the last message has a label, so a scripted model reads only that one.
        """
        model = self.model_for(case)
        for number, text in enumerate(case.messages, 1):
            is_unlabelled = number < len(case.messages)
            reader = None if is_unlabelled and model and model.stand_in else model
            started = perf_counter()
            reply = chat(self.desk, self._message(case, text, name), reader)
        reference = self._reference(case)
        exchange = Exchange(case, reply, reference.judge(reply), (perf_counter() - started) * 1000)
        if reply.condition is None or not reference.holds(reply, reply.condition):
            return exchange._replace(is_true=False if reply.condition else None), reply
        reply = chat(self.desk, self._message(case, "yes", name))
        return exchange._replace(is_true=True, after_yes=reference.judge(reply)), reply

    def _follow_up(self, case: Labelled, reply: Reply, name: str) -> Message | None:
        """The caller's answer to a condition or a question, or None if the label cannot give one."""
        if reply.condition:
            return self._message(case, "yes" if self._reference(case).holds(reply, reply.condition) else "no", name)
        if reply.question is None or len(case.items) > 1:
            return None
        fact = reply.question.fact
        if fact.name in case.facts:
            value = case.facts[fact.name]
        elif fact.assume:
            value = fact.assume[0]
        else:
            return None
        return replace(self._message(case, "(a click)", name), facts={fact.name: value})

    def _message(self, case: Labelled, text: str, name: str) -> Message:
        return Message(text, name, Subject(case.customer), self.mode, as_of=case.day)

    def _reference(self, case: Labelled) -> Reference:
        return Reference(self.desk.context, case, case.day or today(self.desk.context.rulebook))


def summary(exchanges: Sequence[Exchange]) -> dict[str, Json]:
    """Counts how chat did on these exchanges, and how long it took."""
    complete = [exchange for exchange in exchanges if exchange.judgement.complete]
    results = [exchange.judgement.result for exchange in complete]
    steps = [step for exchange in exchanges for step in exchange.reply.trace]
    intent_ms = [ms for step in steps if step["step"] == "intent" and isinstance(ms := step["ms"], float)]
    return {
        "cases": len(exchanges),
        "right_intent": sum(exchange.right_intent for exchange in exchanges),
        "wrong": sum(exchange.is_wrong for exchange in exchanges),
        "complete": len(complete),
        "settled": results.count("settled"),
        "settled_with_one_yes": sum((one.after_yes or one.judgement).result == "settled" for one in complete),
        "asked": results.count("asked"),
        "conditions": sum(exchange.is_true is not None for exchange in exchanges),
        "false_conditions": sum(exchange.is_true is False for exchange in exchanges),
        "model_calls": sum(step["step"] == "model" for step in steps),
        "median_intent_ms": round(median(intent_ms or [0]), 1),
        "median_ms": round(median([exchange.ms for exchange in exchanges] or [0]), 1),
    }


def report(exchanges: Sequence[Exchange], calls: Sequence[Sequence[Exchange]]) -> dict[str, Json]:
    """The summary of all the messages, of each kind of them, and of the calls."""
    kinds = dict.fromkeys(exchange.case.kind for exchange in exchanges if exchange.case.kind)
    return summary(exchanges) | {
        "kinds": {kind: summary([one for one in exchanges if one.case.kind == kind]) for kind in kinds},
        "calls": len(calls),
        "wrong_calls": sum(any(turn.is_wrong for turn in turns) for turns in calls),
    }
