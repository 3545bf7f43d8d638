"""The short route for the commonest case: every tested fact is given, and one rule with constant results fires."""

from collections.abc import Callable

from engine.decisions.case import Case
from engine.decisions.decision import Decision
from engine.decisions.ruling import Citation, Origin, Ruling
from engine.decisions.table import Table

Direct = Callable[[Case], Ruling | None]


def direct_route(decision: Decision, rulebook: str) -> Direct:
    """The route gives None for any case that needs the full evaluation."""
    if type(decision) is not Table or not decision.hit.single or decision.guards:
        return lambda _: None
    name, every_rule, stops_at_first = decision.name, decision.every_rule, decision.stops_at_first
    lookups = [(column.fact.name, column.mask) for column in decision.columns]
    # Indexed by the position of the rule's bit, with `otherwise` for no bit at all.
    ready = [
        (rule.results, (Citation(rule.id, rule.because.text, rule.source, rule.location),))
        if rule and not rule.formulas and not rule.because.parts
        else None
        for rule in (decision.otherwise, *decision.rules)
    ]
    unused = tuple(Ruling._field_defaults.values())
    caller: Origin = "caller"
    new = tuple.__new__

    def route(case: Case) -> Ruling | None:
        facts, as_of, origins, _ = case
        mask = every_rule
        try:
            for fact, accepting in lookups:
                mask &= accepting(facts[fact])
        except KeyError:
            return None
        position = mask.bit_length()
        if position and mask != 1 << (position - 1):
            if not stops_at_first:
                return None
            position = (mask & -mask).bit_length()
        if (found := ready[position]) is None:
            return None
        origins = origins or dict.fromkeys(facts, caller)
        return new(Ruling, (name, "decided", found[0], found[1], facts, origins, as_of, rulebook, *unused))

    return route
