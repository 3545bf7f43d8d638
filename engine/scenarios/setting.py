"""The Given and When steps."""

from contextlib import suppress
from typing import cast

from engine.actions import NEXT_BEST_ACTION, SUPPRESS, choose
from engine.decisions.case import Record, RecordKind
from engine.errors import InputError, nearest
from engine.facts.dates import read_date
from engine.facts.values import AS_OF, Value, fold
from engine.language.tokens import is_quoted
from engine.reading.patterns import RECORD_FIELDS
from engine.scenarios.feature import Step
from engine.scenarios.world import World

_KINDS = {"events": "event", "claims": "claim", "policies": "policy"}


def unquoted(text: str | None) -> str:
    text = (text or "").strip()
    return text[1:-1] if is_quoted(text) else text


def give_fact(world: World, _: Step, name: str, text: str | None) -> None:
    vocabulary, text = world.rulebook.vocabulary, unquoted(text)
    if fold(name) == AS_OF:
        return give_date(world, _, text)
    fact = vocabulary.find(name) or vocabulary.named(unquoted(name.removeprefix("the ")))
    if not text or (text == "unknown" and text not in fact.values):
        world.facts.pop(fact.name, None)
    else:
        world.facts[fact.name] = fact.read(text)
    return None


def give_date(world: World, _: Step, text: str | None) -> None:
    world.as_of = read_date(unquoted(text)) if unquoted(text) else None


def give_no_history(world: World, _: Step) -> None:
    world.records = []


def give_records(world: World, step: Step, plural: str) -> None:
    if not step.table:
        raise InputError("The step needs a table below it, with the columns' names in its first row.")
    header, *rows = step.table
    vocabulary = world.rulebook.vocabulary
    columns = [vocabulary.find(name) or RECORD_FIELDS.get(fold(name)) for name in header]
    if unknown := [name for name, fact in zip(header, columns, strict=True) if fact is None]:
        raise InputError(f'No fact is called "{unknown[0]}".{nearest(unknown[0], [*RECORD_FIELDS, *vocabulary])}')
    world.records = list(world.records or ())
    for row in rows:
        fields: dict[str, Value] = {f.name: f.read(cell) for f, cell in zip(columns, row, strict=True) if f and cell}
        if plural != "policies" and "date" not in fields:
            raise InputError(f"Each of the {plural} needs a date.")
        world.records.append(Record(cast(RecordKind, _KINDS[plural]), {"id": str(len(world.records)), **fields}))


def decide(world: World, _: Step, name: str) -> None:
    name = unquoted(name)
    with suppress(InputError):
        name = world.rulebook.decision(name.removeprefix("the ")).name
    world.ruled([world.rulebook.decide(name, world.case)])


def quote(world: World, _: Step, name: str) -> None:
    world.ruled([world.rulebook.quote(unquoted(name), world.case)])


def choose_action(world: World, _: Step) -> None:
    rulebook = world.rulebook
    proposal = rulebook.decide(NEXT_BEST_ACTION, world.case)
    drops = [rulebook.decide(SUPPRESS, world.case)] if SUPPRESS in rulebook.decisions else []
    if unsettled := [ruling for ruling in (proposal, *drops) if ruling.status != "decided"]:
        world.ruled(unsettled)
    else:
        world.ruled([proposal, *drops], choose(proposal, next(iter(drops), None)))


def say(world: World, _: Step, message: str) -> None:
    if world.conversations is None:
        raise InputError("Conversations cannot be run here.")
    world.conversation = world.conversation or world.conversations(world.rulebook)
    heard = world.conversation(message, world.case)
    world.ruled(heard.rulings, heard.choice, heard.answer)
