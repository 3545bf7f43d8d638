"""Settles whether an inquiry gets its rulings, a conditional answer or a question first."""

from collections.abc import Sequence
from dataclasses import replace

from agents.chat.asking import doubt_reply
from agents.chat.conditions import conditional, likely_condition
from agents.chat.inquiry import Inquiry, inquire
from agents.chat.reply import Condition, Reply
from agents.chat.subject import which_policy
from agents.chat.telling import tell, without_assumptions
from agents.chat.trial import logged
from agents.chat.turn import Turn
from agents.composer.blocks import Block, Item
from agents.composer.branches import changes
from agents.router.reading import Reading
from agents.router.topics import Topic


def answer(turn: Turn, inquiries: Sequence[Inquiry], *, explained: bool = False) -> Reply:
    first, intent = inquiries[0], inquiries[0].topic.intent
    for case in (case for inquiry in inquiries for case in inquiry.tried):
        if case.prepared.unsettled and case.ruled.ruling.status == "needs_facts":
            return which_policy(turn, intent, case.prepared.unsettled)
    remember(turn, first)
    if doubtful := next((inquiry for inquiry in inquiries if inquiry.doubt), None):
        return doubt_reply(turn, doubtful, intent)
    if on_record := _said_against_assumption(turn, first):
        turn.memory.awaiting_customer = turn.text
        return Reply(intent, "needs_facts", [turn.say("on_record_only", facts=on_record), turn.say("which_customer")])
    condition = likely_condition(turn, first)
    if condition and first.is_decided:
        return in_doubt(turn, first, condition)
    ruled = [one for i in inquiries for case in i.tried for one in logged(turn, i.topic, case, explain=explained)]
    reply = tell(turn, first, ruled, first.tried[0].choice)
    return on_condition(turn, reply, condition) if condition else reply


def remember(turn: Turn, inquiry: Inquiry) -> None:
    memory, facts = turn.memory, inquiry.topic.reader.facts
    memory.last_answered = memory.asked or next((n for n in inquiry.reading.facts if facts[n].numeric), None)
    memory.topic, memory.asked, memory.day = inquiry.topic.key, None, inquiry.reading.day or memory.day
    memory.facts, memory.lacking, memory.likely = dict(inquiry.facts), dict(inquiry.lacking), dict(inquiry.likely)


def explain(turn: Turn, topic: Topic) -> Reply:
    """The last answer again, with what would change it."""
    reply = answer(turn, [inquire(turn, topic, Reading())], explained=topic.intent != "next_best_action")
    lines = [
        line
        for ruled in reply.rulings[:1]
        if ruled.explanation and ruled.ruling.status != "needs_facts"
        for line in changes(turn.composer, ruled.ruling, ruled.explanation.changes)
    ]
    if reply.choice and reply.choice.alternatives:
        lines.append(
            turn.say("passed_over", actions=", ".join(turn.say.name(a.name) for a in reply.choice.alternatives))
        )
    told = next((n for n, block in enumerate(reply.blocks) if n and not isinstance(block, Item)), len(reply.blocks))
    return replace(reply, blocks=[*reply.blocks[:told], *lines, *reply.blocks[told:]])


def on_condition(turn: Turn, reply: Reply, condition: Condition) -> Reply:
    """For a reply that asks a question, which the condition would settle."""
    rest = [block for block in reply.blocks[1:] if block != turn.say("depends") and not isinstance(block, Item)]
    lines = [condition.line, turn.say("otherwise", question=reply.opening), *rest]
    return replace(reply, blocks=lines, condition=condition)


def in_doubt(turn: Turn, inquiry: Inquiry, condition: Condition, *, otherwise: bool = True) -> Reply:
    """For a case that is decided, but on an assumption or a topic that is in doubt. Each outcome is conditional."""
    lines: list[Block] = [condition.line]
    ruling = without_assumptions(inquiry.tried[0].ruled.ruling)
    if otherwise and (plain := conditional(turn, inquiry, {})):
        lines.append(turn.say("otherwise", question=plain.line))
        condition = condition._replace(rulings=[*condition.rulings, *plain.rulings])
    lines += turn.composer.facts([ruling], {name: note.words for name, note in inquiry.facts.items()})
    return Reply(inquiry.topic.intent, "needs_facts", lines, condition=condition)


def _said_against_assumption(turn: Turn, inquiry: Inquiry) -> str:
    """With no record to go by, "the policy has lapsed" must not be answered as if it were in force."""
    ruling = inquiry.tried[0].ruled.ruling
    said = {name: heard.value for name, heard in inquiry.reading.untrusted.items()}
    denied = [n for n, value in said.items() if ruling.origins.get(n) == "assumed" and ruling.facts[n] != value]
    return "" if turn.memory.subject.customer_id else "; ".join(turn.composer.fact(n, said[n]) for n in denied)
