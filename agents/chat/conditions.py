"""Answers on a reading that is not sure, in a sentence that is true whether or not the reading is right."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from agents.chat.inquiry import Inquiry, values_of
from agents.chat.memory import Noted
from agents.chat.reply import Condition
from agents.chat.trial import Tried, logged, tried
from agents.chat.turn import Turn
from engine.facts.values import Value


def likely_condition(turn: Turn, inquiry: Inquiry) -> Condition | None:
    return deciding_condition(turn, inquiry, inquiry.likely)


def deciding_condition(turn: Turn, inquiry: Inquiry, readings: Mapping[str, Noted], lead: str = "") -> Condition | None:
    """Just those of the readings that settle an open case, or else the first that overturns a decided one.

    `lead` is a further doubt, in words, which makes the answer conditional even where no reading matters.
    """
    if len(inquiry.tried) != 1:
        return None
    plain, facts = inquiry.tried[0], inquiry.topic.reader.facts
    # Free text would let a model's own words into the answer.
    usable = [
        n for n in readings if n in facts and n not in plain.request.heard and facts[n].type not in ("text", "any")
    ]
    values = {name: found[0] for name in usable if (found := values_of(inquiry.topic, name, readings[name]))}

    def outcome(names: Sequence[str]) -> object:
        return _with(turn, inquiry, {name: values[name] for name in names}).outcome

    if plain.outcome is not None:
        kept = next(([name] for name in values if outcome([name]) not in (None, plain.outcome)), [])
    else:
        kept = [name for name in values if not facts[name].assume]
        if not kept or (settled := outcome(kept)) is None:
            return None
        for name in list(kept):
            kept = fewer if outcome(fewer := [other for other in kept if other != name]) == settled else kept
    if not kept and not lead:
        return None
    turn.memory.proposed = {name: readings[name] for name in kept}
    turn.memory.confirming = True
    return conditional(turn, inquiry, {name: (values[name], readings[name].words) for name in kept}, lead)


def conditional(
    turn: Turn, inquiry: Inquiry, supposed: Mapping[str, tuple[Value, str]], lead: str = ""
) -> Condition | None:
    """`supposed` are values, each with the words that it was read from. With none, it gives the outcome alone."""
    composer, facts = turn.composer, {name: value for name, (value, _) in supposed.items()}
    case = _with(turn, inquiry, facts)
    if case.outcome is None:
        return None
    rulings = logged(turn, inquiry.topic, case, hypothetical=True)
    outcome = composer.chosen(case.ruled.ruling, case.choice) if case.choice else composer.verdict(case.ruled.ruling)
    conditions = [*filter(None, [lead]), *(composer.condition(name, *said) for name, said in supposed.items())]
    line = turn.say("conditional", condition=turn.say.both(conditions), outcome=outcome) if conditions else outcome
    return Condition(facts, rulings, line)


def _with(turn: Turn, inquiry: Inquiry, facts: Mapping[str, Value]) -> Tried:
    plain = inquiry.tried[0]
    return (
        tried(turn, inquiry.topic, replace(plain.request, heard={**plain.request.heard, **facts})) if facts else plain
    )
