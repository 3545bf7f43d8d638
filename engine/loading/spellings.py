"""Gives each text fact the spellings that rules test for, so that "PIT BULL" does not slip past "Pit Bull"."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from engine.evaluation.logic import Logic
from engine.facts.fact import Fact
from engine.facts.fields import with_fields
from engine.facts.values import Value
from engine.unknowns.cuts import constant_cuts


def with_spellings(declared: Mapping[str, Fact], logic: Logic) -> Mapping[str, Fact]:
    """Adds to each text fact the spellings that the rules test it for.

    A fact also takes the other facts' spellings, so that two facts which were given the same text stay equal.
    """
    every = with_fields(declared)
    texts = [name for name, fact in every.items() if fact.type == "text" and not fact.null_if_absent]
    if not texts:
        return declared
    tested = constant_cuts(logic, list(logic.decisions.values()))
    for pattern in logic.patterns.values():
        for part in pattern.parts:
            for name, test in part.tests.items():
                tested.setdefault(name, set()).update(test.constants)
    own = {name: _by_lower_case(tested.get(name, ())) for name in texts}
    shared = {key: found for name in texts for key, found in own[name].items() if len(found) == 1}

    def spelled(fact: Fact) -> Fact:
        if fact.fields:
            return replace(fact, fields={key: spelled(field) for key, field in fact.fields.items()})
        return replace(fact, spellings=shared | own[fact.name]) if fact.name in own else fact

    return {name: spelled(fact) for name, fact in declared.items()}


def _by_lower_case(constants: Iterable[Value]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for text in sorted(constant for constant in constants if isinstance(constant, str)):
        found.setdefault(text.casefold(), []).append(text)
    return found
