"""The Then steps."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from decimal import Decimal

from engine.actions import Action, Choice
from engine.decisions.ruling import Ruling, Status
from engine.errors import InputError, nearest
from engine.facts.fact import Fact, FactType
from engine.facts.values import Value, fold, show, show_facts
from engine.scenarios.feature import Step
from engine.scenarios.setting import unquoted
from engine.scenarios.world import UnmetError, World

_STATUSES: tuple[Status, ...] = ("decided", "needs_facts", "no_rule", "conflict", "error")
_TYPES: dict[type, FactType] = {Decimal: "number", bool: "boolean", date: "date", str: "text"}


def _summary(ruling: Ruling) -> str:
    if ruling.status == "needs_facts":
        return f"{ruling.decision} asks for {', '.join(need.fact for need in ruling.needs)}"
    if ruling.status != "decided":
        return f"the status of {ruling.decision} is {ruling.status}. {ruling.cause}".removesuffix(".")
    return f"{ruling.decision} fired {', '.join(cited.rule for cited in ruling.fired) or 'no rule'}"


def _decided(ruling: Ruling) -> Ruling:
    if ruling.status != "decided":
        raise UnmetError(f"There are no outputs: {_summary(ruling)}.")
    return ruling


def _declared(world: World, ruling: Ruling, output: str) -> Fact | None:
    decision = world.rulebook.decisions.get(ruling.decision)
    fact = decision.outputs.get(output) if decision else None
    return fact if fact and fact.type != "any" else None


def _equals(actual: Value, text: str, fact: Fact | None) -> bool:
    """Reads the text as the fact would be read, or else as the type of the actual value."""
    if isinstance(actual, tuple):
        if text == show(actual):
            return True
        items = Fact("", "text", many=True).read(text)
        assert isinstance(items, tuple)
        return len(items) == len(actual) and all(_equals(a, show(i), fact) for a, i in zip(actual, items, strict=True))
    if actual is None or isinstance(actual, Mapping):
        return text in (show(actual), "null" if actual is None else None)
    fact = replace(fact, optional=True) if fact and fact.optional is False and text == "none" else fact
    expected = (fact or Fact("the result", _TYPES[type(actual)], optional=True)).literal(text)
    return expected == actual or ((fact is None or fact.type == "text") and fold(text) == fold(show(actual)))


def _output(world: World, name: str) -> tuple[Value, Fact | None, Sequence[Ruling]]:
    """Its value, its declaration, and the rulings that asserting it pins."""
    wanted, known = {fold(name), fold(name.removeprefix("the "))}, []
    for ruling in world.chain:
        decision = world.rulebook.decisions.get(ruling.decision)
        for output in [*(decision.outputs if decision else ()), *(ruling.results[0] if ruling.results else ())]:
            known.append(output)
            if wanted & {fold(output), fold(f"{ruling.decision}.{output}")}:
                values = tuple(result[output] for result in _decided(ruling).results if output in result)
                value = values if isinstance(ruling.outputs, tuple) else next(iter(values), None)
                return value, _declared(world, ruling, output), _behind(world, ruling)
        if ruling is world.ruling and ruling.decision in world.rulebook.products:
            _decided(ruling)
    for fact, value in world.ruling.facts.items():
        if fold(fact) in wanted:
            return value, world.rulebook.logic.facts[fact], ()
    raise InputError(f'The ruling has no output "{name}".{nearest(name, [*known, *world.ruling.facts])}')


def _behind(world: World, ruling: Ruling) -> Sequence[Ruling]:
    if any(ruling is top for top in world.rulings):
        return [ruling, *ruling.steps]
    linked = {link.name for link in world.rulebook.logic.chain(world.rulebook.decisions[ruling.decision])}
    return [part for part in world.chain if part.decision in linked]


def output_is(world: World, step: Step, name: str, text: str | None) -> None:
    text = unquoted(text)
    if fold(name) in ("status", "the_status") and fold(text) in _STATUSES:
        with suppress(InputError):
            _output(world, "status")
            if name == "status":
                return _compare(world, name, text)
        if world.ruling.status != fold(text):
            raise UnmetError(f"The status is {world.ruling.status}, not {text}: {_summary(world.ruling)}.")
        return None
    return _compare(world, name, text)


def _compare(world: World, name: str, text: str) -> None:
    actual, fact, rulings = _output(world, name)
    if not text:
        raise InputError(f'The expected {name} is empty. Write a value, or "none".')
    if not _equals(actual, text, fact):
        raise UnmetError(f"{name} is {show(actual)}, not {text}: {_summary(rulings[0] if rulings else world.ruling)}.")
    world.pin(rulings)


def output_includes(world: World, _: Step, name: str, text: str) -> None:
    actual, fact, rulings = _output(world, name)
    if not any(_equals(item, unquoted(text), fact) for item in (actual if isinstance(actual, tuple) else [actual])):
        raise UnmetError(f"{name} is {show(actual)}, which does not include {text}.")
    world.pin(rulings)


def results_are(world: World, step: Step) -> None:
    ruling = _decided(world.ruling)
    header, *rows = step.table or [()]
    results = [{fold(name): (name, value) for name, value in result.items()} for result in ruling.results]

    def holds(cell: str, found: tuple[str, Value] | None) -> bool:
        return _equals(found[1], cell, _declared(world, ruling, found[0])) if cell and found else not cell and not found

    if len(rows) != len(results) or not all(
        holds(cell, result.get(fold(name)))
        for row, result in zip(rows, results, strict=True)
        for name, cell in zip(header, row, strict=True)
    ):
        raise UnmetError(f"The results are: {'; '.join(map(show_facts, ruling.results)) or 'none'}.")
    world.pin([ruling, *ruling.steps])


def line_is(world: World, _: Step, label: str, text: str) -> None:
    lines = _decided(world.ruling).lines
    if not any(fold(label) in (fold(n.label), fold(n.id or "")) and _equals(n.amount, text, None) for n in lines):
        raise UnmetError(f"The lines are: {'; '.join(f'{line.label} {show(line.amount)}' for line in lines)}.")
    world.pin(world.chain)


def rule_fired(world: World, _: Step, name: str, verb: str) -> None:
    name, decisions = unquoted(name), world.rulebook.decisions.values()
    fired = {n for ruling in world.chain for c in ruling.fired for n in (c.rule, f"{ruling.decision}.{c.rule}")}
    if name not in fired:
        known = [n for decision in decisions for r in decision.all_rules for n in (r.id, f"{decision.name}.{r.id}")]
        if not (same := [n for n in known if fold(n) == fold(name)]):
            raise InputError(f'No rule has the id "{name}".{nearest(name, known)}')
        name = same[0]
    if (name in fired) != (verb == "fired"):
        raise UnmetError(f"Rule {name} {'fired' if name in fired else 'did not fire'}: {_summary(world.ruling)}.")


def asks_for(world: World, _: Step, verb: str, names: str) -> None:
    vocabulary, needs = world.rulebook.vocabulary, {need.fact for ruling in world.rulings for need in ruling.needs}
    for name in [names] if vocabulary.find(names) else names.replace(" and ", ",").split(","):
        if (vocabulary.named(name.strip()).name in needs) != (verb == "asks"):
            raise UnmetError(f"It {'does not ask' if verb == 'asks' else 'asks'} for {name}: {_summary(world.ruling)}.")


def _choice(world: World) -> Choice:
    if world.choice is None:
        _decided(world.ruling)
        raise InputError('Actions are chosen by "When the next best action is chosen".')
    world.pin(world.chain)
    return world.choice


def _named(actions: Sequence[Action], name: str) -> list[Action]:
    return [action for action in actions if fold(action.name) == fold(unquoted(name))]


def actions_are(world: World, step: Step, text: str) -> None:
    if world.choice is None and world.answer is None:
        return _compare(world, "action", unquoted(text))
    names = tuple(action.name for action in _choice(world).actions)
    if not _equals(names, unquoted(text), None):
        raise UnmetError(f"The actions are {show(names)}, not {text}.")
    return None


def action_has(world: World, _: Step, name: str, expected: str) -> None:
    actions = _named(_choice(world).actions, name)
    for action in actions:
        for parameter, value in action.parameters.items():
            named, text = expected[: len(parameter) + 1], unquoted(expected[len(parameter) :])
            fact = _declared(world, world.ruling, parameter)
            if named.endswith(" ") and fold(named) == fold(parameter) and _equals(value, text, fact):
                return
    found = "; ".join(show_facts(action.parameters) or "no parameters" for action in actions)
    raise UnmetError(f"Action {name} has {found}." if actions else f"Action {name} was not chosen.")


def action_is_suppressed(world: World, _: Step, name: str) -> None:
    dropped = [action for action, _, _ in _choice(world).suppressed]
    if not _named(dropped, name):
        raise UnmetError(f"The suppressed actions are: {show(tuple(action.name for action in dropped))}.")


def answer_contains(world: World, _: Step, verb: str, text: str) -> None:
    if world.answer is None:
        raise InputError('There is no answer until a step such as When the caller says "…".')
    if (text.casefold() in world.answer.casefold()) != (verb == "contains"):
        raise UnmetError(f"The answer is: {world.answer}")
