"""The steps that check how a ruling came about: its status, its rules, its questions and the words said."""

from typing import get_args

from engine.decisions.ruling import Status
from engine.errors import InputError, nearest
from engine.facts.values import fold
from engine.scenarios.feature import Step
from engine.scenarios.world import UnmetError, World, summary
from engine.scenarios.written import unquoted

STATUSES: tuple[str, ...] = get_args(Status)


def status_is(world: World, _: Step, text: str) -> None:
    expected = fold(unquoted(text))
    if expected not in STATUSES:
        raise InputError(f'"{text}" is not the status of a ruling.{nearest(expected, STATUSES)}')
    if world.ruling.status != expected:
        raise UnmetError(f"The status is {world.ruling.status}, not {text}: {summary(world.ruling)}.")
    _pin_referrals(world)


def is_referred(world: World, _: Step, cause: str | None) -> None:
    ruling = world.ruling
    if ruling.status != "no_rule" or not any(part.status == "no_rule" and part.fired for part in world.chain):
        raise UnmetError(f"It is not referred: {summary(ruling)}.")
    if cause and fold(cause).rstrip(".") != fold(ruling.cause or "").rstrip("."):
        raise UnmetError(f'It is referred because "{ruling.cause}", not "{cause}".')
    _pin_referrals(world)


def _pin_referrals(world: World) -> None:
    """Pins the rules that referred the case. They have no outputs, so a check of the status is all that can."""
    if world.ruling.status == "no_rule":
        world.pin([part for part in world.chain if part.status == "no_rule"])


def rule_fired(world: World, _: Step, name: str, verb: str) -> None:
    name = unquoted(name)
    fired = {n for ruling in world.chain for c in ruling.fired for n in (c.rule, f"{ruling.decision}.{c.rule}")}
    meant = {name} if name in fired else _rules_called(world, name)
    did_fire = not meant.isdisjoint(fired)
    should_fire = verb.lower() == "fired"
    if did_fire != should_fire:
        raise UnmetError(f"Rule {name} {'fired' if did_fire else 'did not fire'}: {summary(world.ruling)}.")


def _rules_called(world: World, name: str) -> set[str]:
    decisions = world.rulebook.decisions.values()
    known = [n for decision in decisions for r in decision.all_rules for n in (r.id, f"{decision.name}.{r.id}")]
    if name in known:
        return {name}
    same = {n for n in known if fold(n) == fold(name)}
    if not same:
        raise InputError(f'No rule has the id "{name}".{nearest(name, known)}')
    return same


def asks_for(world: World, _: Step, verb: str, names: str) -> None:
    vocabulary = world.rulebook.vocabulary
    should_ask = verb.lower() == "asks"
    rulings = world.rulings if world.acted else [world.ruling]
    needs = {need.fact for ruling in rulings for need in ruling.needs}
    listed = [names] if vocabulary.find(names) else names.replace(" and ", ",").split(",")
    for name in filter(str.strip, listed):
        if (vocabulary.named(name.strip()).name in needs) != should_ask:
            raise UnmetError(f"It {'does not ask' if should_ask else 'asks'} for {name}: {summary(world.ruling)}.")


def answer_contains(world: World, _: Step, verb: str, text: str) -> None:
    if world.answer is None:
        raise InputError('There is no answer until a step such as When the caller says "…".')
    if (text.casefold() in world.answer.casefold()) != (verb.lower() == "contains"):
        raise UnmetError(f"The answer is: {world.answer}")
