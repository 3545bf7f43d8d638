"""Finds the rules that no facts can fire."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from engine.decisions.hit import Hit, rank
from engine.decisions.index import numbers_in
from engine.decisions.rule import Rule
from engine.decisions.table import Table
from engine.findings import Finding, Severity
from engine.language.expression import Expression
from engine.proof.examples import evaluation_of
from engine.proof.prover import Prover, masks
from engine.proof.witness import is_exact
from engine.proof.wording import instance
from engine.unknowns.diagram import Diagram, Path, leaves
from engine.unknowns.matching import Matcher

MOST_WARNINGS = 5


def dead_rules(prover: Prover) -> Iterator[Finding]:
    table, matcher = prover.table, Matcher(prover.solver, prover.table)
    alive = 0
    if table.hit.single:
        for mask in leaves(prover.matches):
            if isinstance(mask, int) and mask:
                alive |= _winners(table, mask)
    severity: Severity = "warning" if table.heading.foreign else "error"
    for number in numbers_in(table.every_rule & ~alive):
        rule, ends = table.rules[number], matcher.match(1 << number)
        way = next((path for mask, path in masks(ends) if mask), None)
        if way is not None and table.hit.single and not _held_up_by_failure(prover, ends):
            yield _outranked(prover, rule, way, severity)
        elif way is None:
            problem = f'Rule "{rule.id}" can never fire: no facts pass all its tests.'
            yield Finding("dead_rule", rule.location, f"{problem}\nMend a test, or remove the rule.", severity)


def fewer_dead_rules(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Gives the first few warnings of dead rules in each file, and counts the rest in one more."""
    by_file: dict[str, dict[str, Finding]] = defaultdict(dict)
    for finding in findings:
        if (finding.code, finding.severity) == ("dead_rule", "warning"):
            by_file[re.sub(r"(?:, sheet .*|:\d+)$", "", finding.location)].setdefault(finding.location, finding)
        else:
            yield finding
    for file, by_place in by_file.items():
        yield from list(by_place.values())[:MOST_WARNINGS]
        if (more := len(by_place) - MOST_WARNINGS) > 0:
            advice = "A fact that is declared with fewer values than a sheet has is the usual cause."
            yield Finding("dead_rule", file, f"{more:,} more of this file's rules can never fire.\n{advice}", "warning")


def _winners(table: Table, mask: int) -> int:
    """Gives the mask of the rules that fire, among those that match. Where a rank is computed, any of them might."""
    if table.hit is not Hit.PRIORITY:
        return mask
    if referring := [number for number in numbers_in(mask) if table.rules[number].refers]:
        return 1 << referring[0]
    ranking = [name for name, fact in table.result_facts.items() if fact.values]
    results = {number: table.rules[number].results for number in numbers_in(mask)}
    if any(isinstance(result.get(name), Expression) for result in results.values() for name in ranking):
        return mask
    return 1 << min(results, key=lambda number: rank(results[number], table.result_facts))


def _held_up_by_failure(prover: Prover, ends: Diagram) -> bool:
    """Whether the rule matches where a chained decision fails. Mending that decision may let the rule fire."""
    diagrams = prover.solver.diagrams
    return any(leaves(diagrams.bind(ends, lambda mask: prover.failing if mask else diagrams.leaf(False))))


def _outranked(prover: Prover, rule: Rule, way: Path, severity: Severity) -> Finding:
    """Makes the finding for a rule that always loses to another, with an example if one is found."""
    table = prover.table
    problem = f'Rule "{rule.id}" can never fire: another rule wins wherever it matches.'
    example = prover.example(way, bool) if is_exact(way) else None
    if example is not None:
        mask = _winners(table, evaluation_of(prover.solver.logic, example, table).match(table))
        winner = table.rules[next(numbers_in(mask))]
        problem += f' For {instance(example, prover.facts_tested_by([rule, winner]))}, that is "{winner.id}".'
    advice = "Move it up, or remove it." if table.stops_at_first else "Narrow the other rule, or remove this one."
    return Finding("dead_rule", rule.location, f"{problem}\n{advice}", severity, example)
