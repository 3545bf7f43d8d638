"""Says what a ruling took a customer's value or risk of leaving to be, where that came from, and what drove it."""

from collections.abc import Sequence
from functools import lru_cache

from datamgr.records.percentiles import SUFFIX
from engine.decisions.calculation import Calculation
from engine.decisions.ruling import Ruling
from engine.facts.values import Json, to_json
from engine.language.expression import Expression
from engine.rulebook import Rulebook


def score(rulebook: Rulebook, ruling: Ruling, role: str) -> Json:
    """Describes the fact, or else the chained output, that plays this role. None if the ruling used neither."""
    logic = rulebook.logic
    for name, behind in _named_for(rulebook, role):
        link = logic.links.get(name)
        steps = [step for step in ruling.steps if step.decision in behind and step.status == "decided"]
        if link and steps and steps[-1].decision == link.decision.name and not link.decision.gives_list:
            told = {"fact": link.output, "value": to_json(steps[-1].results[0].get(link.output)), "origin": "derived"}
        elif name in ruling.facts:
            told = {"fact": name, "value": to_json(ruling.facts[name]), "origin": ruling.origins[name]}
        else:
            continue
        is_derived = told["origin"] == "derived"
        inputs = (
            {n: ruling.facts[n] for n in logic.inputs(logic.behind(name)) if n in ruling.facts} if is_derived else {}
        )
        is_ranked = ruling.origins.get(name + SUFFIX, "assumed") != "assumed"
        return told | {
            "percentile": to_json(ruling.facts[name + SUFFIX]) if is_ranked else None,
            "drivers": [driver for step in steps for driver in _drivers(rulebook, step)] if is_derived else [],
            "facts": to_json(inputs),
        }
    return None


@lru_cache(maxsize=64)
def _named_for(rulebook: Rulebook, role: str) -> Sequence[tuple[str, frozenset[str]]]:
    """Lists the names that may play this role, each with the decisions behind it.

    Facts come before outputs, and shorter names first.
    """
    logic = rulebook.logic
    names = [
        name for name in logic.facts if rulebook.settings.roles.is_in(role, name.rpartition(".")[2]) and "/" not in name
    ]
    names.sort(key=lambda name: (name.endswith(SUFFIX), name in logic.links, len(name)))
    reached = {name: (logic.links[n].decision.name for n in logic.reach([name]) if n in logic.links) for name in names}
    return [(name, frozenset(decisions)) for name, decisions in reached.items()]


def _drivers(rulebook: Rulebook, step: Ruling) -> list[Json]:
    """Each rule that fired, with what it gave: the points of a scorecard's line, or the amount of a formula's step."""
    decision = rulebook.decisions[step.decision]
    rules = {rule.id: rule for rule in decision.all_rules}
    drivers: list[Json] = []
    for cited in step.fired:
        results = rules[cited.rule].results
        is_own = isinstance(decision, Calculation) or len(step.fired) == 1
        worked_out = step.results[0] if is_own and step.results else {}
        gave = {name: worked_out.get(name) if isinstance(v, Expression) else v for name, v in results.items()}
        drivers.append({"decision": step.decision, "rule": cited.rule, "because": cited.because, "gave": to_json(gave)})
    return drivers
