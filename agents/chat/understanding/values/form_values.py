"""Reads the values of a form from a message. The agent sees each one before anything is done with it."""

from collections.abc import Sequence
from contextlib import suppress

from agents.chat.language.lexicon import Lexicon
from agents.chat.language.markers import yes_or_no
from agents.chat.understanding.measures import values_as
from agents.chat.understanding.utterance import Utterance
from agents.tools.records.requests import LONGEST_TEXT
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value


def values_in(utterance: Utterance, facts: Sequence[Fact]) -> dict[str, Value]:
    """Each choice, number and date that the message gives for just one of these facts. Text is always asked for."""
    values = {fact.name: value for fact in facts if (value := _only_value(utterance, fact)) is not None}
    return {name: value for name, value in values.items() if list(values.values()).count(value) == 1}


def answer_in(utterance: Utterance, fact: Fact) -> Value:
    """The value of a reply to the question for this fact. None if it gives none."""
    if fact.type == "boolean":
        return yes_or_no(utterance.words)
    if len(utterance.text) > LONGEST_TEXT or (utterance.is_question and fact.type != "choice"):
        return None
    with suppress(InputError):
        return fact.read(utterance.text.rstrip(" .!"))
    return _only_value(utterance, fact)


def _only_value(utterance: Utterance, fact: Fact) -> Value:
    """The value that the message gives for this fact, if it gives exactly one."""
    found: set[Value] = set()
    if fact.type == "date":
        found = {day for quantity in utterance.quantities for day in quantity.days}
    elif fact.numeric:
        found = {value for quantity in utterance.quantities for value in values_as(quantity, fact, utterance.today)}
    elif fact.type == "choice":
        mentions = Lexicon([fact]).mentions(utterance.words)
        found = {one.sense.value for one in mentions if one.sense.value is not None and not one.negated}
    with suppress(InputError):
        return fact.read(found.pop()) if len(found) == 1 else None
    return None
