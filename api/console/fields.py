"""Describes facts for the console's forms."""

from collections.abc import Sequence
from typing import Any

from agents.chat.answers.rulings import Composer
from agents.tools.rulings.ruling import Asked
from engine.facts.fact import Fact
from engine.facts.fields import item_label
from engine.facts.values import as_typed


def label(composer: Composer, name: str) -> str:
    return capitalised(composer.name(name))


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def field(composer: Composer, fact: Fact, values: Sequence[str] = ()) -> dict[str, Any]:
    """Describes the control for one fact. `values` narrows the options of a choice."""
    options: Sequence[str]
    if fact.type == "boolean":
        options = ("yes", "no")
    elif fact.many:
        options = ()
    else:
        options = values or fact.values
    currency = (fact.currency or composer.figures.currency) if fact.type == "money" else None
    return {
        "name": fact.name,
        "label": capitalised(composer.say.name(fact.name, fact.label or fact.in_words)),
        "ask": composer.question(fact),
        "type": fact.type,
        "options": [{"value": value, "label": label(composer, value)} for value in options],
        "unit": fact.unit or currency,
        "many": fact.many,
        "assumed": as_typed(fact.assume[0]) if fact.assume else None,
    } | _fields_of(composer, fact)


def _fields_of(composer: Composer, fact: Fact) -> dict[str, Any]:
    """Describes the controls for each item of a list, or for an object."""
    if not fact.fields:
        return {}
    fields = [field(composer, one) | {"name": key, "label": label(composer, key)} for key, one in fact.fields.items()]
    return {"fields": fields, "each": item_label(fact, 1).removesuffix(" 1")}


def form(composer: Composer, asked: Asked) -> list[dict[str, Any]]:
    """The fields for the facts that a decision or product reads: required ones, assumed ones, and then lists."""
    rulebook = composer.rulebook
    facts = [rulebook.vocabulary[name] for name in rulebook.inputs(asked) if name in rulebook.vocabulary]
    return [
        field(composer, fact) for fact in sorted(facts, key=lambda fact: (bool(fact.fields), fact.assume is not None))
    ]
