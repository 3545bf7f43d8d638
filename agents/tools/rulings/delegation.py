"""Asks an outside decision service for its part of a ruling, and only where that part can change the outcome."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import reduce
from typing import Any, TypeVar

from datamgr.outside import Outside
from engine.decisions.case import Case
from engine.decisions.decision import MissingFactError, NoOutputsError
from engine.decisions.ruling import Need, Origin, Ruling
from engine.decisions.service import Service
from engine.errors import InputError, UnavailableError
from engine.evaluation.evaluator import Evaluation
from engine.facts.values import Value, show
from engine.judge import Judge
from engine.rulebook import Rulebook

Outcome = TypeVar("Outcome")


def with_replies(
    rulebook: Rulebook,
    outside: Outside,
    case: Case,
    rule: Callable[[Case], Outcome],
    needs_of: Callable[[Outcome], Sequence[Need]],
) -> tuple[Case, Outcome]:
    """The case with the replies among its facts, where the log keeps them, and what `rule` makes of it."""
    logic, outcome = rulebook.logic, rule(case)
    while logic.replies:
        needed = logic.reach(need.fact for need in needs_of(outcome))
        wanted = (logic.replies[name] for name in needed if name in logic.replies)
        unanswered = (service for service in wanted if not service.outputs.keys() <= case.facts.keys())
        ready = next(((s, sent) for s in unanswered if (sent := _request(rulebook, s, case)) is not None), None)
        if ready is None:
            break
        replied = _read(rulebook, ready[0], outside.call(ready[0].name, ready[0].path, _as_json(ready[1]).encode()))
        origins: dict[str, Origin] = dict.fromkeys(replied, "record")
        origins |= case.origins or dict.fromkeys(case.facts, "caller")
        case = replace(case, facts={**replied, **case.facts}, origins=origins)
        outcome = rule(case)
    return case, outcome


def asking_for_inputs(rulebook: Rulebook, case: Case, needs: Sequence[Need]) -> tuple[Need, ...]:
    """Nobody can be asked for a service's reply, but they can be for the facts that the service waits for."""
    logic, judge = rulebook.logic, Judge(rulebook.logic, case)
    names = [need.fact for need in needs]
    for name in names:
        names += [n for n in judge.missing(logic.behind(name)) if n not in names] if name in logic.replies else []
    answerable = [
        name for name in names if name not in logic.replies or not any(n in names for n in logic.behind(name))
    ]
    return judge.questions(answerable)


def with_inputs_asked(rulebook: Rulebook, case: Case, ruling: Ruling) -> Ruling:
    return ruling._replace(needs=asking_for_inputs(rulebook, case, ruling.needs)) if rulebook.logic.replies else ruling


def _request(rulebook: Rulebook, service: Service, case: Case) -> dict[str, Any] | None:
    request: dict[str, Any] = {}
    evaluation = Evaluation(rulebook.logic, case)
    for field, name in service.inputs.items():
        *outer, last = field.split(".")
        try:
            reduce(lambda part, key: part.setdefault(key, {}), outer, request)[last] = evaluation.value(name)
        except (MissingFactError, NoOutputsError):
            return None
    return request


def _as_json(value: Value) -> str:
    """Numbers go as JSON numbers, digit for digit, since that is what other services expect."""
    if isinstance(value, Mapping):
        return "{" + ",".join(f"{json.dumps(name)}:{_as_json(part)}" for name, part in value.items()) + "}"
    if isinstance(value, tuple):
        return f"[{','.join(map(_as_json, value))}]"
    return show(value) if isinstance(value, Decimal) else json.dumps(value, default=str)


def _read(rulebook: Rulebook, service: Service, reply: Any) -> dict[str, Value]:
    facts = {}
    for name, field in service.outputs.items():
        try:
            facts[name] = rulebook.logic.facts[name].read(reduce(lambda part, key: part[key], field.split("."), reply))
        except (InputError, KeyError, TypeError) as error:
            cause = error if isinstance(error, InputError) else "it is not there."
            raise UnavailableError(f'The service "{service.name}" gave no usable "{field}": {cause}') from None
    return facts
