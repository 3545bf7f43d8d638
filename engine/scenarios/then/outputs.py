"""The steps that check a ruling's outputs. These are the ones that pin its rules."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.decisions.ruling import Ruling
from engine.errors import InputError, nearest
from engine.evaluation.evaluator import output_of
from engine.facts.fact import Fact
from engine.facts.values import Value, fold, show, show_facts
from engine.scenarios.feature import Step
from engine.scenarios.then.course import STATUSES, is_referred, status_is
from engine.scenarios.world import UnmetError, World, summary, with_outputs
from engine.scenarios.written import bare, equals, name_and_value, unquoted


class _Found(NamedTuple):
    """A value that a step names, with its declaration and the rulings whose rules a check of it pins."""

    value: Value
    declared: Fact | None
    pins: Sequence[Ruling]


def output_is(world: World, step: Step, statement: str) -> None:
    name, text = name_and_value(statement, lambda name: _owner(world, name) or _fact_used(world, name))
    # A decision may have an output of its own called "status". "the status" can then still mean the ruling's.
    means_ruling = fold(name) == "the_status" and fold(unquoted(text)) in STATUSES
    if fold(bare(name)) == "cause" and world.ruling.cause and not _owner(world, name) and not _fact_used(world, name):
        is_referred(world, step, unquoted(text))
    elif means_ruling or (fold(bare(name)) == "status" and not _owner(world, name) and not _fact_used(world, name)):
        status_is(world, step, text)
    else:
        compare(world, name, text)


def compare(world: World, name: str, text: str) -> None:
    """Checks that the named output or fact has the expected value, and pins the rules behind it."""
    actual, declared, pins = _find(world, name)
    if not text:
        raise InputError(f'The expected {name} is empty. Write a value, or "none".')
    if not equals(actual, unquoted(text), declared):
        raise UnmetError(f"{name} is {show(actual)}, not {text}: {summary(pins[0] if pins else world.ruling)}.")
    world.pin(pins)


def output_includes(world: World, _: Step, name: str, text: str) -> None:
    actual, declared, pins = _find(world, name)
    if not any(equals(item, unquoted(text), declared) for item in (actual if isinstance(actual, tuple) else [actual])):
        raise UnmetError(f"{name} is {show(actual)}, which does not include {text}.")
    world.pin(pins)


def results_are(world: World, step: Step) -> None:
    if not step.table:
        raise InputError("The step needs a table below it, with the outputs' names in its first row.")
    ruling = world.decided
    header, *rows = step.table
    outputs = {fold(output): output for output in _outputs(world, ruling)}
    if unknown := [name for name in header if fold(name) not in outputs]:
        raise InputError(f'The ruling has no output "{unknown[0]}".{nearest(unknown[0], outputs.values())}')
    columns = [outputs[fold(name)] for name in header]

    def cell_holds(name: str, cell: str, result: Mapping[str, Value]) -> bool:
        if not cell:
            return name not in result
        return name in result and equals(result[name], unquoted(cell), world.declared(ruling, name))

    def holds(row: Sequence[str], result: Mapping[str, Value]) -> bool:
        return all(cell_holds(name, cell, result) for name, cell in zip(columns, row, strict=True))

    if len(rows) != len(ruling.results) or not all(map(holds, rows, ruling.results)):
        raise _other_results(ruling)
    world.pin([ruling, *ruling.steps])


def no_results(world: World, _: Step) -> None:
    if world.decided.results:
        raise _other_results(world.ruling)
    world.pin(world.ruling.steps)


def line_is(world: World, _: Step, label: str, text: str) -> None:
    lines = world.decided.lines
    named = (line for line in lines if fold(label) in (fold(line.label), fold(line.id or "")))
    if not any(equals(line.amount, unquoted(text), None) for line in named):
        shown = "; ".join(f"{line.label} {show(line.amount)}" for line in lines)
        raise UnmetError(f"The lines are: {shown or 'none'}.")
    world.pin(world.chain)


def _other_results(ruling: Ruling) -> UnmetError:
    return UnmetError(f"The results are: {'; '.join(map(show_facts, ruling.results)) or 'none'}.")


def _outputs(world: World, ruling: Ruling) -> Iterator[str]:
    decision = world.rulebook.decisions.get(ruling.decision)
    yield from decision.outputs if decision else next(iter(ruling.results), ())


def _owner(world: World, name: str) -> tuple[Ruling, str] | None:
    """Finds the first ruling of the chain that has an output of this name, and the output's declared name."""
    wanted = fold(name), fold(bare(name))
    owners = ((ruling, output) for ruling in world.chain for output in _outputs(world, ruling))
    return next(((r, o) for r, o in owners if fold(o) in wanted or fold(f"{r.decision}.{o}") in wanted), None)


def _fact_used(world: World, name: str) -> str | None:
    return next((fact for fact in world.ruling.facts if fold(fact) in (fold(name), fold(bare(name)))), None)


def _find(world: World, name: str) -> _Found:
    if world.ruling.decision in world.rulebook.products and "." not in name:
        with_outputs(world.ruling)
    if owner := _owner(world, name):
        ruling, output = owner
        value = output_of(with_outputs(ruling).outputs or (), output)
        return _Found(value, world.declared(ruling, output), _behind(world, ruling))
    if fact := _fact_used(world, name):
        return _Found(world.ruling.facts[fact], world.rulebook.logic.facts[fact], ())
    known = [*(output for ruling in world.chain for output in _outputs(world, ruling)), *world.ruling.facts]
    raise InputError(f'The ruling has no output "{name}".{nearest(name, known)}')


def _behind(world: World, ruling: Ruling) -> Sequence[Ruling]:
    """Lists the ruling and those that it chains on."""
    if any(ruling is top for top in world.rulings):
        return [ruling, *ruling.steps]
    linked = {link.name for link in world.rulebook.logic.chain(world.rulebook.decisions[ruling.decision])}
    return [ruling, *(part for part in world.chain if part.decision in linked)]
