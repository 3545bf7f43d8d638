"""Collects the values of a form, one question at a time in chat or all at once at the desk."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from agents.chat.answers.blocks import FormQuestion
from agents.chat.dialogue.commands import SetForm
from agents.chat.dialogue.state import Form
from agents.chat.reply import FormField, OpenForm, Question
from agents.chat.turn import Turn
from agents.tools.records.requests import read_collected
from engine.facts.fact import Fact
from engine.facts.values import Value


def with_values(form: Form, values: Mapping[str, Value]) -> Form:
    return replace(form, values=tuple({**dict(form.values), **values}.items()), asked=None)


def with_given(form: Form, fields: Sequence[FormField], given: Mapping[str, object]) -> Form:
    """The form with what the agent entered. A field that was sent empty is cleared."""
    read = read_collected({field.fact.name: field.fact for field in fields}, given)
    kept = tuple((name, value) for name, value in form.values if name not in given)
    return with_values(replace(form, values=kept), read)


def first_missing(form: Form, fields: Sequence[FormField]) -> Fact | None:
    """The first required field that has no value yet."""
    values = dict(form.values)
    return next((f.fact for f in fields if f.fact.name not in values and not f.fact.optional), None)


def put_to_the_agent(
    turn: Turn, form: Form, title: str, fields: Sequence[FormField]
) -> tuple[OpenForm, list[FormQuestion]]:
    """Keeps the form open, and gives it as it is to be shown, with a line that asks for the first missing value."""
    values, missing = dict(form.values), first_missing(form, fields)
    turn.apply(SetForm(replace(form, asked=missing.name if missing else None, is_latest=True)))
    filled = [field._replace(value=values.get(field.fact.name)) for field in fields]
    lines, question = [], None
    for field in filled:
        if field.fact is missing:
            options = [field.labels.get(value, value) for value in field.fact.values]
            lines.append(FormQuestion(turn.composer.question(field.fact, options)))
            question = Question(field.fact, turn.composer.question(field.fact), field.fact.values)
    return OpenForm(form.action, form.id, title, filled, question), lines


def restated(turn: Turn, fields: Sequence[FormField], values: Mapping[str, Value]) -> str:
    """The values in one line, as "new address 4 Lake Road; moving date 2 May 2026"."""
    facts = (field.fact for field in fields if field.fact.name in values)
    return "; ".join(turn.composer.fact(fact.name, values[fact.name], fact) for fact in facts)
