"""Asks an outside decision service for its part of a ruling, and only where that part can change the outcome."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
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
    """Rules on the case, and calls each outside service whose reply the outcome still needs.

    It gives the case with the replies among its facts, where the log keeps them, and what `rule` makes of that case.
    """
    logic = rulebook.logic
    outcome = rule(case)
    while logic.replies:
        needed = logic.reach(need.fact for need in needs_of(outcome))
        wanted = (logic.replies[name] for name in needed if name in logic.replies)
        unanswered = (service for service in wanted if not service.outputs.keys() <= case.facts.keys())
        ready = next(((s, sent) for s in unanswered if (sent := _request(rulebook, s, case)) is not None), None)
        if ready is None:
            break
        service, request = ready
        reply = outside.call(service.name, service.path, _as_json(request).encode())
        replied = _read(rulebook, service, reply)
        origins: dict[str, Origin] = dict.fromkeys(replied, "record")
        origins |= case.origins or dict.fromkeys(case.facts, "caller")
        case = replace(case, facts={**replied, **case.facts}, origins=origins)
        outcome = rule(case)
    return case, outcome


def asking_for_inputs(rulebook: Rulebook, case: Case, needs: Sequence[Need]) -> tuple[Need, ...]:
    """Replaces each need for a service's reply with the facts that the service is waiting for.

    Nobody can be asked for the reply itself.
    """
    logic, judge = rulebook.logic, Judge(rulebook.logic, case)
    names = [need.fact for need in needs]
    for name in names:
        if name in logic.replies:
            names += [n for n in judge.missing(logic.behind(name)) if n not in names]
    answerable = [
        name for name in names if name not in logic.replies or not any(n in names for n in logic.behind(name))
    ]
    return judge.questions(answerable)


def with_inputs_asked(rulebook: Rulebook, case: Case, ruling: Ruling) -> Ruling:
    """Gives the ruling with `asking_for_inputs` applied to its needs."""
    return replace(ruling, needs=asking_for_inputs(rulebook, case, ruling.needs)) if rulebook.logic.replies else ruling


def _request(rulebook: Rulebook, service: Service, case: Case) -> dict[str, Any] | None:
    """Builds the body to send to a service, in which a dotted field is nested. None if an input has no value."""
    request: dict[str, Any] = {}
    evaluation = Evaluation(rulebook.logic, case)
    for field, name in service.inputs.items():
        *outer, last = field.split(".")
        try:
            value = evaluation.value(name)
        except (MissingFactError, NoOutputsError):
            return None
        part = request
        for key in outer:
            part = part.setdefault(key, {})
        part[last] = value
    return request


def _as_json(value: Value) -> str:
    """Writes a value as JSON. Numbers go as JSON numbers, digit for digit, since that is what other services expect."""
    if isinstance(value, Mapping):
        return "{" + ",".join(f"{json.dumps(name)}:{_as_json(part)}" for name, part in value.items()) + "}"
    if isinstance(value, tuple):
        return f"[{','.join(map(_as_json, value))}]"
    return show(value) if isinstance(value, Decimal) else json.dumps(value, default=str)


def _read(rulebook: Rulebook, service: Service, reply: Any) -> dict[str, Value]:
    """Reads the facts that a service gives from its reply."""
    facts = {}
    for name, field in service.outputs.items():
        try:
            part = reply
            for key in field.split("."):
                part = part[key]
            facts[name] = rulebook.logic.facts[name].read(part)
        except (InputError, KeyError, TypeError) as error:
            cause = error if isinstance(error, InputError) else "it is not there."
            raise UnavailableError(f'The service "{service.name}" gave no usable "{field}": {cause}') from None
    return facts
