"""The short route for the commonest case: every tested fact is given, and one rule with constant results fires."""

from collections.abc import Callable

from engine.decisions.case import Case
from engine.decisions.decision import Decision
from engine.decisions.ruling import Citation, Origin, Ruling
from engine.decisions.table import Table
from engine.facts.values import AS_OF

Direct = Callable[[Case], Ruling | None]


def direct_route(decision: Decision, rulebook: str) -> Direct:
    """The route gives None for any case that needs the full evaluation."""
    if type(decision) is not Table or not decision.hit.single or decision.guards:
        return lambda _: None
    every_rule, stops_at_first = decision.every_rule, decision.stops_at_first
    lookups = [(column.fact.name, column.mask) for column in decision.columns if column.fact.name != AS_OF]
    datings = [column.mask for column in decision.columns if column.fact.name == AS_OF]
    # The fields of a ruling that come before the facts: by the position of the rule's bit, `otherwise` for no bit.
    heads = [
        (decision.name, "decided", rule.results, (Citation(rule.id, rule.because.text, rule.source, rule.location),))
        if rule and not rule.formulas and not rule.because.parts
        else None
        for rule in (decision.otherwise, *decision.rules)
    ]
    tail = (rulebook, *Ruling._field_defaults.values())
    caller: Origin = "caller"
    # A named tuple's own constructor would take a quarter of the whole decision's time.
    new, each_from = tuple.__new__, dict.fromkeys

    def route(case: Case) -> Ruling | None:
        facts, as_of, origins, _ = case
        mask = every_rule
        try:
            for fact, accepting in lookups:
                mask &= accepting(facts[fact])
        except KeyError:
            return None
        if datings:
            if as_of is None:
                return None
            for accepting in datings:
                mask &= accepting(as_of)
        position = mask.bit_length()
        if position and mask != 1 << (position - 1):
            if not stops_at_first:
                return None
            position = (mask & -mask).bit_length()
        if (head := heads[position]) is None:
            return None
        return new(Ruling, head + (facts, origins or each_from(facts, caller), as_of) + tail)  # noqa: RUF005

    return route
