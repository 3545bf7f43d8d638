"""Describes facts for the console's forms."""

from collections.abc import Sequence
from typing import Any

from agents.chat.answers.rulings import Composer
from agents.tools.rulings.ruling import Asked
from engine.facts.fact import Fact
from engine.facts.values import Value, show


def label(composer: Composer, name: str) -> str:
    return capitalised(composer.name(name))


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def as_typed(value: Value) -> str:
    return ", ".join(map(show, value)) or "none" if isinstance(value, tuple) else show(value)


def field(composer: Composer, fact: Fact, values: Sequence[str] = ()) -> dict[str, Any]:
    options = ("yes", "no") if fact.type == "boolean" else () if fact.many else values or fact.values
    return {
        "name": fact.name,
        "label": capitalised(composer.say.name(fact.name, fact.label)),
        "ask": composer.question(fact),
        "type": fact.type,
        "options": [{"value": value, "label": label(composer, value)} for value in options],
        "unit": fact.unit or (fact.currency or composer.figures.currency if fact.type == "money" else None),
        "many": fact.many,
        "assumed": as_typed(fact.assume[0]) if fact.assume else None,
    }


def form(composer: Composer, asked: Asked) -> list[dict[str, Any]]:
    """Those that must be given come first."""
    rulebook = composer.rulebook
    facts = [rulebook.vocabulary[name] for name in rulebook.inputs(asked) if name in rulebook.vocabulary]
    return [field(composer, fact) for fact in sorted(facts, key=lambda fact: fact.assume is not None)]
