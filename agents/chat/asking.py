"""Chooses the one question to put next, and notes that it was asked."""

from agents.chat.inquiry import Inquiry, lists_items
from agents.chat.reply import Question, Reply
from agents.chat.turn import Turn
from agents.composer.blocks import Block
from agents.composer.branches import branches
from agents.composer.figures import sentence
from agents.router import cues
from agents.router.intents import Intent
from engine.decisions.ruling import Ruling
from engine.facts.values import show


def ask(turn: Turn, inquiry: Inquiry, ruling: Ruling) -> tuple[list[Block], Question | None]:
    memory, say, topic = turn.memory, turn.say, inquiry.topic
    facts = [turn.context.rulebook.logic.facts[need.fact] for need in ruling.needs]
    on_record = [say.name(fact.name) for fact in facts if fact.from_records_only]
    if on_record and memory.subject.customer_id is None:
        memory.awaiting_customer = turn.text
        return [say("which_customer")], None
    if len(on_record) == len(facts):
        return [say("record_lacks", facts=", ".join(on_record))], None
    # What has a likely reading is kept for last, when one "yes" can settle it all.
    fact = min(
        (fact for fact in facts if not fact.from_records_only),
        key=lambda f: f.name in inquiry.likely and not memory.proposed,
    )
    memory.asked, lines = fact.name, []
    if fact.type == "money" and lists_items(topic, inquiry.facts):
        lines.append(say("one_item"))
        memory.facts = {
            name: note.model_copy(update={"values": note.values[:1]})
            for name, note in inquiry.facts.items()
            if turn.context.rulebook.logic.facts[name].type != "money"
        }
    options = [value for value in fact.values if value not in topic.reader.ignored.get(fact.name, ())]
    question = Question(fact, turn.composer.question(fact, options), options)
    text = item_label(turn, inquiry, ruling) + question.text
    text = say("ask_for_product", product=say.word(topic.title), question=text) if topic.intent == "quote" else text
    ways = branches(turn.composer, ruling) if topic.intent == "decision" else []
    # A general question wants the branches. The question is only there for a caller who has a case in mind.
    is_general = cues.IN_GENERAL.search(turn.text) and not cues.HOW_MUCH.search(turn.text) and not memory.proposed
    asked = question._replace(text=turn.composer.question(fact))
    return [*lines, *([*ways, text] if is_general else [text, *ways])], asked


def doubt_reply(turn: Turn, inquiry: Inquiry, intent: Intent) -> Reply:
    fact, reading = inquiry.topic.reader.facts[inquiry.doubt or ""], inquiry.reading
    turn.memory.asked, text = fact.name, turn.composer.question(fact)
    if rivals := reading.rivals.get(fact.name):
        options = turn.say.either([turn.composer.figures.value(heard.value, fact) for heard in rivals])
        question = Question(fact, text, [show(heard.value) for heard in rivals])
        return Reply(intent, "needs_facts", [turn.say("could_mean", question=text, options=options)], question=question)
    line = f"{reading.refused.get(fact.name, '')} {text}".strip()
    return Reply(intent, "needs_facts", [line], question=Question(fact, text, fact.values))


def item_label(turn: Turn, inquiry: Inquiry, ruling: Ruling) -> str:
    """Which of several listed items a ruling is for."""
    listed = [name for name, note in inquiry.facts.items() if len(note.values) > 1 and name in ruling.facts]
    label = ", ".join(turn.composer.figures.value(ruling.facts[n], inquiry.topic.reader.facts[n]) for n in listed)
    return sentence(f"{label}:") + " " if label else ""
