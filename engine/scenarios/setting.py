"""The Given and When steps."""

from contextlib import suppress
from dataclasses import replace

from engine.advice import advise
from engine.decisions.case import Record, RecordKind
from engine.errors import InputError, nearest
from engine.facts.dates import read_date
from engine.facts.values import AS_OF, Value, fold
from engine.facts.vocabulary import Vocabulary
from engine.loading.patterns import RECORD_FIELDS
from engine.scenarios.feature import Step
from engine.scenarios.world import World
from engine.scenarios.written import UNKNOWN, bare, name_and_value, unquoted

_KINDS: dict[str, RecordKind] = {"events": "event", "claims": "claim", "policies": "policy"}


def give_fact(world: World, step: Step, statement: str) -> None:
    vocabulary = world.rulebook.vocabulary
    name, text = name_and_value(
        statement, lambda name: _is_a_fact(vocabulary, name) or _is_a_fact(vocabulary, bare(name))
    )
    if fold(bare(name)) in vocabulary.short_names:
        world.postponed[bare(name)] = None if text == UNKNOWN else unquoted(text)
        return
    if fold(name) == AS_OF:
        give_date(world, step, text)
        return
    fact = vocabulary.find(name) or vocabulary.named(bare(name))
    if not unquoted(text) or (text == UNKNOWN and text not in fact.values):
        world.facts.pop(fact.name, None)
    else:
        world.facts[fact.name] = fact.read(unquoted(text))


def _is_a_fact(vocabulary: Vocabulary, name: str) -> bool:
    return bool(vocabulary.called(name) or vocabulary.find(name))


def give_list(world: World, step: Step, *names: str | None) -> None:
    """Runs a step whose table has a row for each item of a list. An empty cell is unknown."""
    fact = world.rulebook.vocabulary.named(bare(next(filter(None, names))))
    if not fact.fields:
        raise InputError(f'{fact.name} has no fields, so it takes no table. Write "{fact.name} is …".')
    if not step.table:
        raise InputError("The step needs a table below it, with the fields' names in its first row.")
    header, *rows = step.table
    items = [{key: unquoted(cell) for key, cell in zip(header, row, strict=True) if cell != UNKNOWN} for row in rows]
    if not fact.many and len(items) != 1:
        raise InputError(f"{fact.name} is not a list, so its table has one row below the names.")
    world.facts[fact.name] = fact.read(items if fact.many else items[0])


def give_date(world: World, _: Step, text: str | None) -> None:
    world.as_of = read_date(unquoted(text)) if unquoted(text) else None


def give_no_history(world: World, _: Step) -> None:
    world.records = []


def give_records(world: World, step: Step, plural: str) -> None:
    if not step.table:
        raise InputError("The step needs a table below it, with the columns' names in its first row.")
    kind = _KINDS[plural.lower()]
    header, *rows = step.table
    vocabulary = world.rulebook.vocabulary
    outputs = world.rulebook.logic.facts  # A stored claim holds what was decided on it, too.
    columns = [vocabulary.find(name) or RECORD_FIELDS.get(fold(name)) or outputs.get(fold(name)) for name in header]
    if unknown := [name for name, fact in zip(header, columns, strict=True) if fact is None]:
        raise InputError(f'No fact is called "{unknown[0]}".{nearest(unknown[0], [*RECORD_FIELDS, *vocabulary])}')
    world.records = list(world.records or ())
    for row in rows:
        fields: dict[str, Value] = {f.name: f.read(cell) for f, cell in zip(columns, row, strict=True) if f and cell}
        if kind != "policy" and "date" not in fields:
            raise InputError(f"Each of the {plural} needs a date.")
        world.records.append(Record(kind, {"id": str(len(world.records)), **fields}))


def decide(world: World, _: Step, name: str) -> None:
    """Runs the step "<decision> is decided"."""
    with suppress(InputError):
        name = world.rulebook.decision(bare(name)).name
    world.ruled([world.rulebook.decide(name, world.case_for(world.rulebook.decision(name)))])


def quote(world: World, _: Step, name: str) -> None:
    product = world.rulebook.product(unquoted(name))
    world.ruled([world.rulebook.quote(product.name, world.case_for(product))])


def choose_action(world: World, _: Step) -> None:
    """Runs the step "the next best action is chosen". If facts are missing, the undecided rulings come first."""
    advice = advise(world.rulebook, world.case)
    unsettled = [ruling for ruling in advice.rulings if ruling.status != "decided" and advice.status != "decided"]
    settled = [ruling for ruling in advice.rulings if ruling.status == "decided"] if advice.choice else []
    world.ruled([*(replace(ruling, needs=tuple(advice.needs)) for ruling in unsettled), *settled], advice.choice)


def say(world: World, _: Step, message: str) -> None:
    """Runs the step in which the caller says something, as one turn of the scenario's conversation."""
    if world.conversations is None:
        raise InputError("Conversations cannot be run here.")
    world.conversation = world.conversation or world.conversations(world.rulebook)
    heard = world.conversation(message, world.case)
    world.ruled(heard.rulings, heard.choice, heard.answer)
