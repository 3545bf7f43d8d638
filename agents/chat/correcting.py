"""Decides the last question again with facts that were chosen from a list or typed into a field."""

from collections.abc import Mapping
from dataclasses import replace

from agents.chat.comparing import compare_products
from agents.chat.fast import Response, rule
from agents.chat.memory import Noted, remembered
from agents.chat.turn import Turn
from agents.router.ranking import Route
from agents.router.reading import Reading
from engine.errors import InputError


def with_facts(turn: Turn, given: Mapping[str, object]) -> Response:
    """One that differs from the customer's record makes the ruling a "what if"."""
    memory, vocabulary = turn.memory, turn.context.rulebook.vocabulary
    if (last := turn.router.topics.get(memory.topic or "")) is None:
        raise InputError("There is no question to decide again. Ask it anew.")
    for name, value in vocabulary.read(given).items():
        if vocabulary[name].from_records_only:
            raise InputError(f"Only the customer's records can give {name}.")
        memory.facts[name] = Noted(values=[remembered(value)], supposed=True)
        memory.lacking.pop(name, None)
        memory.likely.pop(name, None)
    memory.proposed, memory.confirming, memory.asked = {}, False, None
    turn = replace(turn, text="")
    return Response(turn, compare_products(turn) if memory.comparing else rule(turn, [Route(last, Reading())]))
