"""Chooses the one question to put next, and notes that it was asked."""

from collections.abc import Sequence

from agents.chat.answers.blocks import Block
from agents.chat.answers.branches import branches
from agents.chat.dialogue.commands import Await
from agents.chat.dialogue.state import Case, Slot, Stated
from agents.chat.dialogue.trials import Tried
from agents.chat.language.markers import opens_with
from agents.chat.reply import Question
from agents.chat.turn import Turn
from engine.facts.fact import Fact
from engine.facts.values import show

MOST_OFFERED = 4


def ask(turn: Turn, case: Tried, label: str, *, is_firm: bool) -> tuple[list[Block], Question | None]:
    """The lines that ask for a fact which the case lacks, and the question itself.

    `label` says which item the question is about. `is_firm` says that the case rests on no unconfirmed reading.
    """
    say, topic = turn.say, case.topic
    facts = [turn.context.rulebook.logic.facts[name] for name in case.needs]
    if lines := _for_the_records(turn, facts):
        return lines, None
    question, text = next_question(turn, case, [fact for fact in facts if not fact.from_records_only])
    is_about_an_item = turn.state.case.asked and turn.state.case.asked.item
    if topic.intent == "quote":
        text = say("ask_for_product", product=say.word(topic.title), question=text)
    if is_about_an_item:
        text = label + text
    has_branches = is_firm and topic.intent == "decision" and not case.request.doubted - topic.required
    ways = branches(turn.composer, case.ruled.ruling) if has_branches else []
    # A general question wants the branches. The question is only there for a caller who has a case in mind.
    is_general = opens_with(turn.utterance.words, "asking_what") and not turn.utterance.has("asking_how_much")
    return [*ways, text] if is_general else [text, *ways], question


def next_question(turn: Turn, case: Tried, facts: Sequence[Fact]) -> tuple[Question, str]:
    """Chooses the fact to ask for, and gives its question and a text that offers the likeliest values.

    A fact whose value was refused is asked for first.
    """
    state = turn.state.case
    held = {fact.name: state.stated(fact.name, case.item) or state.stated(fact.name) for fact in facts}
    refused = {name for name, one in held.items() if one and one.problem}
    fact = next((fact for fact in facts if fact.name in refused), facts[0])
    stated = held[fact.name]
    turn.apply(Await(stated.slot if stated else _slot_for(state, fact, case.item)))
    options = _likeliest(case.topic.values_of(fact), stated)
    is_all = len(options) == len(case.topic.values_of(fact))
    text = turn.composer.question(fact, options, is_all=is_all)
    return Question(fact, turn.composer.question(fact), options), f"{stated.problem if stated else ''} {text}".strip()


def _for_the_records(turn: Turn, facts: Sequence[Fact]) -> list[Block]:
    """What to say where the facts that are lacking can only come from the customer's records."""
    on_record = [fact for fact in facts if fact.from_records_only]
    if on_record and turn.state.caller.customer_id is None:
        turn.apply(Await(Slot(on_record[0].name)))
        said = ((fact, turn.state.case.stated(fact.name)) for fact in on_record)
        heard = "; ".join(turn.composer.fact(fact.name, one.rivals[0]) for fact, one in said if one and one.rivals)
        if heard:
            return [turn.say("on_record_only", facts=heard), turn.say("which_customer")]
        return [turn.say("which_customer")]
    if len(on_record) == len(facts):
        return [turn.say("record_lacks", facts=", ".join(turn.composer.name(fact.name) for fact in on_record))]
    return []


def _slot_for(case: Case, fact: Fact, item: int) -> Slot:
    """The slot that the answer will fill. An amount belongs to one item, and any other fact to the whole case."""
    return Slot(fact.name, item if fact.type == "money" else 0)


def _likeliest(values: Sequence[str], stated: Stated | None) -> list[str]:
    """The values to offer with a question: all if they are few, and otherwise those that were heard first."""
    if len(values) <= MOST_OFFERED + 1:
        return list(values)
    heard = [show(value) for value in (stated.rivals if stated else ()) if value in values]
    return list(dict.fromkeys([*heard, *values]))[:MOST_OFFERED]
