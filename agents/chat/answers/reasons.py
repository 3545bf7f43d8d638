"""Picks the rules that a person would give as the reason for a ruling."""

from collections.abc import Collection, Iterator

from engine.decisions.calculation import Calculation
from engine.decisions.rule import OTHERWISE, Rule
from engine.decisions.ruling import Citation, Ruling
from engine.facts.values import AS_OF
from engine.rulebook import Rulebook

MOST_CANDIDATES = 5


def _rules(rulebook: Rulebook, ruling: Ruling, cited: tuple[Citation, ...]) -> Iterator[tuple[Rule, Citation]]:
    """Pairs each of these citations with its rule in the ruling's decision."""
    decision = rulebook.decisions.get(ruling.decision)
    rules = {rule.id: rule for rule in decision.all_rules} if decision and cited else {}
    return ((rules[citation.rule], citation) for citation in cited if citation.rule in rules)


def _source(rulebook: Rulebook, name: str) -> str:
    """The fact or output behind a name, which may be a list of its value in every item."""
    gather = rulebook.logic.gathers.get(name)
    return gather.source if gather else name


def _tested(rulebook: Rulebook, rule: Rule) -> list[str]:
    return [_source(rulebook, condition.fact.name) for condition in rule.conditions]


def _deciding(rulebook: Rulebook, ruling: Ruling, settled: Collection[str]) -> list[tuple[Rule, Citation]]:
    """The rules that decided a ruling.

    Where missing facts leave it open which rule fires, the one that holds without them is the true reason.
    """
    if ruling.fired or ruling.status != "decided":
        return list(_rules(rulebook, ruling, ruling.fired))
    known = {*ruling.facts, *settled, AS_OF}
    candidates = list(_rules(rulebook, ruling, ruling.candidates))
    return [(r, cited) for r, cited in candidates if known.issuperset(_tested(rulebook, r))] or candidates


def reasons(rulebook: Rulebook, ruling: Ruling) -> list[Citation]:
    """The rules that fired and those behind them in the chain, the most particular first.

    A rule that only passes on what other decisions found ("an exclusion applies") gives way to their reasons.
    """
    if ruling.main_reasons:
        return [reason.cited for reason in ruling.main_reasons]
    steps = {step.decision: step for step in ruling.steps}
    links = rulebook.logic.links
    decided = {step.decision for step in ruling.steps if step.status == "decided"}
    settled = {name for name, link in links.items() if link.decision.name in decided}
    found: dict[Citation, int] = {}

    def gather(part: Ruling) -> None:
        is_calculation = isinstance(rulebook.decisions.get(part.decision), Calculation)
        for rule, citation in _deciding(rulebook, part, settled):
            before = len(found)
            read = [_source(rulebook, name) for name in rule.reads()]
            for name in dict.fromkeys(links[name].decision.name for name in read if name in links):
                if name in steps:
                    gather(steps.pop(name))
            own = [name for name in _tested(rulebook, rule) if name not in links]
            passes_on = rule.conditions and not own and len(found) > before
            if not is_calculation and not passes_on and (part is ruling or rule.id != OTHERWISE):
                found[citation._replace(item=None)] = len(own) + (10 if part is ruling else 0)

    gather(ruling)
    return sorted((citation for citation in found if citation.because), key=lambda citation: -found[citation])


def facts_tested(rulebook: Rulebook, ruling: Ruling, cited: Collection[Citation]) -> set[str]:
    """The facts that these rules of the ruling, or of its steps, test."""
    names: set[str] = set()
    for part in (ruling, *ruling.steps):
        own = tuple(one for one in (*part.fired, *part.candidates) if one._replace(item=None) in cited)
        names.update(_source(rulebook, name) for rule, _ in _rules(rulebook, part, own) for name in rule.reads())
    return names


def possible_reasons(rulebook: Rulebook, ruling: Ruling) -> list[Citation]:
    """The rules that could still fire in a ruling that lacks facts, and that test most of what the user said."""
    said = {name for name, origin in ruling.origins.items() if origin in ("message", "caller")}
    found = {
        citation: sum(_source(rulebook, c.fact.name) in said and not c.test.negated for c in rule.conditions)
        for part in (ruling, *ruling.steps)
        for rule, citation in _rules(rulebook, part, part.candidates)
        if citation.because
    }
    closest = [citation for citation, count in found.items() if count and count == max(found.values())]
    return closest if len(closest) <= MOST_CANDIDATES else []
