"""The short route for the commonest case: every tested fact is given, and one rule with constant results fires."""

from collections.abc import Callable

from engine.decisions.case import Case
from engine.decisions.decision import Decision
from engine.decisions.index import Column, numbers_in
from engine.decisions.ruling import Citation, Origin, Ruling
from engine.decisions.table import Table
from engine.facts.values import AS_OF, Value

Direct = Callable[[Case], Ruling | None]

LONG_TABLE = 4000
"""The number of rules from which a table is split into parts, because long bit masks would be slow."""
_UNKNOWN = object()
_CALLER: Origin = "caller"


def direct_route(decision: Decision, rulebook: str) -> Direct:
    """Makes the fast function that decides a case. That function gives None where full evaluation is needed."""
    if type(decision) is not Table or not decision.hit.single or decision.guards or decision.heading.each:
        return lambda _: None
    if len(decision.rules) >= LONG_TABLE:
        dividing = {column: codes for column in decision.columns if (codes := _codes(column, decision))}
        if dividing:
            finest = max(dividing, key=lambda column: len(dividing[column]))
            return _by_code(decision, dividing[finest], finest, rulebook)
    return _route(decision, rulebook)


def _codes(column: Column, table: Table) -> set[Value]:
    """The values, such as postcodes, by which a column can split a table into short parts.

    The set is empty where the column tests dates, ranges or negations, or where too many rules would lie in several
    parts.
    """
    if column.fact.type == "date" or any(test.spans or test.negated for test in column.tests):
        return set()
    codes = {code for test in column.tests for code in test.constants}
    placed = sum(len(test.values) * len(numbers) for test, numbers in column.tests.items())
    placed += (len(table.rules) - column.tested.bit_count()) * len(codes)
    return codes if placed <= 2 * len(table.rules) else set()


def _by_code(table: Table, codes: set[Value], column: Column, rulebook: str) -> Direct:
    """Routes a case through a short table of just the rules that accept its code, made when first needed."""
    parts: dict[object, Direct] = {}
    name = column.fact.name

    def route(case: Case) -> Ruling | None:
        code = case.facts.get(name, _UNKNOWN)
        if code not in parts:
            if code not in codes:
                return None
            rules = [table.rules[number] for number in numbers_in(column.mask(code))]
            parts[code] = _route(table.with_rules(rules, table.otherwise), rulebook, passed=name)
        return parts[code](case)

    return route


def _route(table: Table, rulebook: str, passed: str | None = None) -> Direct:
    """Makes the fast function for one table. `passed` names a fact whose test all the rules are known to pass."""
    name, every_rule, stops_at_first = table.name, table.every_rule, table.stops_at_first
    columns = [column for column in table.columns if column.fact.name != passed]
    lookups = [(column.fact.name, column.mask) for column in columns if column.fact.name != AS_OF]
    date_lookups = [column.mask for column in columns if column.fact.name == AS_OF]
    # The outputs and citation of each rule in which they are constant. The index is the bit length of the rule's mask,
    # so `otherwise` is at 0.
    ready = [
        (rule.results, (Citation(rule.id, rule.because.text, rule.source, rule.location),))
        if rule and not (rule.formulas or rule.because.parts or rule.refers)
        else None
        for rule in (table.otherwise, *table.rules)
    ]
    caller_origins = {column.fact.name: _CALLER for column in table.columns if column.fact.name != AS_OF}
    tested = len(caller_origins)
    # A named tuple's own constructor would take a fifth of the time, so the route spells out every field.
    new = tuple.__new__

    def route(case: Case) -> Ruling | None:
        facts, as_of, origins = case.facts, case.as_of, case.origins
        mask = every_rule
        try:
            for fact, accepting in lookups:
                mask &= accepting(facts[fact])
        except KeyError:
            return None
        if date_lookups:
            if as_of is None:
                return None
            for accepting in date_lookups:
                mask &= accepting(as_of)
        if mask.bit_count() > 1:
            if not stops_at_first:
                return None
            mask &= -mask  # Keeps the lowest bit, which is the first rule.
        if (found := ready[mask.bit_length()]) is None:
            return None
        outputs, fired = found
        origins = origins or (caller_origins if len(facts) == tested else dict.fromkeys(facts, _CALLER))
        return new(Ruling, (
            name, "decided", outputs, fired, facts, origins, as_of, rulebook,
            (), (), (), (), (), True, (), True, None, (), None, None, (),
        ))  # fmt: skip

    return route
