"""The steps that check the next best actions."""

from collections.abc import Sequence

from engine.actions import Action, Choice
from engine.errors import InputError
from engine.facts.values import fold, show, show_facts
from engine.scenarios.feature import Step
from engine.scenarios.then.outputs import compare
from engine.scenarios.world import UnmetError, World, summary, with_outputs
from engine.scenarios.written import equals, unquoted


def actions_are(world: World, _: Step, text: str) -> None:
    if world.choice is None and world.answer is None:
        compare(world, "action", text)  # An ordinary decision, with an output of that name.
        return
    names = tuple(action.name for action in _choice(world).actions)
    if not equals(names, unquoted(text), None):
        waits = "" if world.ruling.status == "decided" else f" {summary(world.ruling)}."
        raise UnmetError(f"The actions are {show(names)}, not {text}.{waits}")


def action_has(world: World, _: Step, name: str, expected: str) -> None:
    actions = _named(_choice(world).actions, name)
    for action in actions:
        for parameter, value in action.parameters.items():
            named = expected[: len(parameter) + 1]
            text = unquoted(expected[len(parameter) :])
            declared = world.declared(world.ruling, parameter)
            if named.endswith(" ") and fold(named) == fold(parameter) and equals(value, text, declared):
                return
    found = "; ".join(show_facts(action.parameters) or "no parameters" for action in actions)
    raise UnmetError(f"Action {name} has {found}." if actions else f"Action {name} was not chosen.")


def action_is_suppressed(world: World, _: Step, name: str) -> None:
    dropped = [action for action, _, _ in _choice(world).suppressed]
    if not _named(dropped, name):
        raise UnmetError(f"The suppressed actions are: {show(tuple(action.name for action in dropped))}.")


def _choice(world: World) -> Choice:
    """Gives the chosen actions and pins the rules behind them. It raises an error if no choice was made."""
    if world.choice is None or (not world.choice.actions and world.ruling.status != "decided"):
        with_outputs(world.ruling)  # An undecided ruling gives the more helpful error.
        raise InputError('Actions are chosen by "When the next best action is chosen".')
    world.pin(world.chain)
    return world.choice


def _named(actions: Sequence[Action], name: str) -> list[Action]:
    return [action for action in actions if fold(action.name) == fold(unquoted(name))]
