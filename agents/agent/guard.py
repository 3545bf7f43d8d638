"""Lets the agent help without letting it decide.

The model may point at a topic that the router missed, may propose facts, and may find clauses. The ruling is still made
from what the router read, and whatever the model alone read is put to the user as a condition.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from agents.agent.model import ModelError
from agents.agent.objections import objection
from agents.agent.run import Run
from agents.agent.settings import ModelSettings
from agents.agent.tools import Call, Toolbox
from agents.chat.answering import in_doubt, on_condition, remember
from agents.chat.comparing import compare_products
from agents.chat.conditions import deciding_condition
from agents.chat.fast import Response, rule
from agents.chat.inquiry import inquire
from agents.chat.memory import Noted, remembered
from agents.chat.reply import Reply, joined
from agents.chat.turn import Turn
from agents.chat.wording import in_the_documents
from agents.phrasebook.toolset import Toolset
from agents.router import cues
from agents.router.ranking import Route
from agents.router.reading import Reading
from agents.tools.cases import WhichPolicyError
from agents.tools.search import relevant
from datamgr.conversations import TurnRow
from datamgr.documents.values import Clause


class Helped(NamedTuple):
    reply: Reply
    taught: str | None = None
    """The topic or intent that the model found and the router had missed."""


def with_agent(
    fast: Response, model: ModelSettings, toolset: Toolset, history: Sequence[TurnRow], *, draft: bool
) -> Helped:
    turn, reply, sure = fast
    toolbox = Toolbox(turn, toolset, reply.intent)
    run, helped = Run(toolbox, model, history), Helped(reply)
    try:
        run.until_ruled()
        helped = _guarded(turn, reply, toolbox, sure=sure)
        is_whole, asks_more = helped.reply.status == "answered", bool(cues.NEXT_REQUEST.search(turn.text))
        if run.prose is None and is_whole and (draft or asks_more):
            run.until_done(helped.reply.answer)
    except ModelError as error:
        turn.trace.note("agent", f"{error} The answer stands without it.")
        return helped
    reply = _with_further(turn, helped.reply, toolbox.calls)
    if draft and run.prose and (withheld := objection(turn, run.prose, reply)):
        turn.trace.note("draft", f"Withheld: {withheld}.")
    elif draft and run.prose:
        reply = replace(reply, draft=run.prose)
    return helped._replace(reply=reply)


def _guarded(turn: Turn, fast: Reply, toolbox: Toolbox, *, sure: bool) -> Helped:
    calls, memory = toolbox.calls, turn.memory
    if not calls:
        return _from_documents(turn, fast, toolbox)
    if calls[0].compares and not sure and fast.intent == "quote":
        return Helped(compare_products(turn), "comparison")
    own = next((call for call in calls if call.topic.key == memory.topic and not call.compares), None)
    if own and fast.intent == own.topic.intent:
        return Helped(fast if fast.condition else _on_models_facts(turn, fast, own))
    is_unread = fast.status == "needs_facts" and bool(fast.rulings) and not memory.facts and not sure
    if (fast.intent in ("out_of_scope", "wording") or is_unread) and (adopted := _adopted(turn, calls[0])):
        return Helped(adopted, calls[0].topic.key)
    return Helped(fast)


def _proposed(call: Call) -> dict[str, Noted]:
    return {name: Noted(values=[remembered(value)]) for name, value in call.facts.items()}


def _on_models_facts(turn: Turn, fast: Reply, call: Call) -> Reply:
    """Where the model and the router read one fact differently, the router's reading stands."""
    if fast.status != "needs_facts" or not fast.rulings:
        return fast
    inquiry = inquire(replace(turn, text=""), call.topic, Reading())
    if inquiry.doubt or not (condition := deciding_condition(turn, inquiry, _proposed(call))):
        return fast
    return on_condition(turn, fast, condition)


def _adopted(turn: Turn, call: Call) -> Reply | None:
    """That the message asks for this decision or product is the model's reading too, so a verdict is conditional."""
    reading, before = call.topic.reader.read(turn.text, turn.today), turn.memory.model_copy(deep=True)
    trial = replace(turn, memory=before)
    before.forget_topic()
    with suppress(WhichPolicyError):
        inquiry = inquire(trial, call.topic, reading)
        if inquiry.is_decided and not reading.names:
            return None
        turn.memory.forget_topic()
        if not inquiry.is_decided:
            reply = rule(turn, [Route(call.topic, reading)])
            return reply if reply.condition else _on_models_facts(turn, reply, call)
        remember(turn, inquiry)
        lead = turn.say("about", title=turn.say.word(call.topic.title))
        if condition := deciding_condition(turn, inquiry, {}, lead):
            return in_doubt(turn, inquiry, condition, otherwise=False)
    return None


def _with_further(turn: Turn, reply: Reply, calls: Sequence[Call]) -> Reply:
    """A second thing that the model heard asked, if the router reads two facts of it that the first left unused."""
    last = turn.router.topics.get(turn.memory.topic or "")
    if last is None or reply.status != "answered" or not reply.rulings:
        return reply
    told = {ruled.ruling.decision for ruled in reply.rulings}
    used = {heard.start for _, heard in last.reader.read(turn.text, turn.today).heard}
    for call in (c for c in calls if c.topic.name not in told and not c.topic.is_related_to(last)):
        own = [heard for _, heard in call.topic.reader.read(turn.text, turn.today).heard if heard.start not in used]
        if len(own) >= 2 and (further := _adopted(turn, call)):
            return joined(reply, further)
    return reply


def _from_documents(turn: Turn, fast: Reply, toolbox: Toolbox) -> Helped:
    """A clause that the model found is quoted only if it is near the user's own message, whatever was searched for."""
    readings = toolbox.readings
    if fast.intent not in ("wording", "out_of_scope"):
        return Helped(fast)
    dropped = {(clause.document, clause.section) for clause in readings.dropped}
    sources: dict[tuple[str, str], Clause] = {}
    for clause in (*relevant(turn.context, turn.text, readings.kept), *fast.sources):
        if (clause.document, clause.section) not in dropped:
            sources.setdefault((clause.document, clause.section), clause)
    if not sources or sources.keys() == {(clause.document, clause.section) for clause in fast.sources}:
        return Helped(fast)
    return Helped(in_the_documents(turn, list(sources.values())), "wording" if fast.intent == "out_of_scope" else None)
