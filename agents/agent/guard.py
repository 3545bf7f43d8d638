"""Lets the agent help without letting it decide.

The model may point at a topic that the router missed, and may propose facts. The ruling is still made from the facts
that the router read, and what the model alone read is put to the user as a condition.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from agents.agent.draft import objection
from agents.agent.run import consult
from agents.agent.settings import ModelSettings
from agents.agent.tools import Call, Toolbox
from agents.chat.fast import rule
from agents.chat.inquiry import inquire
from agents.chat.memory import remembered
from agents.chat.reply import Reply, Step
from agents.chat.turn import Turn
from agents.chat.wording import WORDING
from agents.router.reading import Reading
from agents.router.router import Route
from agents.tools.cases import WhichPolicyError, prepare
from agents.tools.decide import log
from agents.tools.rulings import rule_on
from datamgr.conversations import Turn as PastTurn
from engine.facts.values import spoken


def with_agent(turn: Turn, fast: Reply, model: ModelSettings, history: Sequence[PastTurn]) -> Reply:
    toolbox = Toolbox(turn)
    prose, steps = consult(toolbox, model, history)
    trace: list[Step] = [*fast.trace, *steps]
    reply = fast
    if fast.intent in ("out_of_scope", WORDING) and toolbox.calls:
        reply = _adopted(turn, toolbox.calls[0]) or fast
    call = next((call for call in toolbox.calls if call.topic.key == turn.memory.topic), None)
    if call and reply.rulings and reply.status == "needs_facts" and (condition := _conditional(turn, call)):
        reply = replace(reply, lines=[condition[0], f"If not: {reply.lines[0]}", *reply.lines[1:]])
        trace.append({"step": "condition", "ruling_id": condition[1]})
    if prose and (withheld := objection(turn, prose, reply)):
        prose = ""
        trace.append({"step": "draft", "note": f"Withheld: {withheld}."})
    return replace(reply, trace=trace, draft=prose or None)


def _adopted(turn: Turn, call: Call) -> Reply | None:
    """A verdict that would rest on nothing in the message is not given on a model's word that it was asked for."""
    reading = call.topic.reader.read(turn.text, turn.today)
    turn.memory.forget_topic()
    with suppress(WhichPolicyError):
        if not reading.names and inquire(turn, call.topic, reading).is_decided:
            return None
    return rule(turn, [Route(call.topic, reading, 1, named=True)])


def _conditional(turn: Turn, call: Call) -> tuple[str, str | None] | None:
    """A sentence that is true whether or not the model read rightly, and the id of the ruling behind it."""
    context, topic = turn.context, call.topic
    first, *others = inquire(turn, topic, Reading()).tried
    needed = set(context.rulebook.logic.reach(need.fact for need in first.ruled.ruling.needs))
    needed |= {name for name in call.facts if needed & set(context.rulebook.logic.behind(name))}
    proposed = {name: value for name, value in call.facts.items() if name in needed and name not in first.request.heard}
    # Free text would let the model's own words into the answer.
    proposed = {name: value for name, value in proposed.items() if topic.reader.facts[name].type not in ("text", "any")}
    if others or not proposed or topic.intent == "next_best_action":
        return None
    prepared = prepare(context, topic.asked, replace(first.request, heard={**first.request.heard, **proposed}))
    trial = rule_on(context.rulebook, topic.asked, prepared.case)
    if trial.ruling.status != "decided":
        return None
    ruled = log(context, topic.asked, prepared._replace(hypothetical=True), trial)
    turn.memory.proposed = {name: remembered(value) for name, value in proposed.items()}
    facts = topic.reader.facts
    condition = " and ".join(f"{spoken(n)} is {turn.composer.figures.value(v, facts[n])}" for n, v in proposed.items())
    return f"If {condition}: {turn.composer.verdict(ruled.ruling)} Is that so?", ruled.id
