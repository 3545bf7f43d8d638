"""Finds the pairs of rules that match together where the hit policy forbids it."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from engine.decisions.hit import Hit
from engine.decisions.index import numbers_in
from engine.decisions.rule import Rule
from engine.evaluation.evaluator import Evaluation
from engine.facts.values import Value
from engine.findings import Finding
from engine.proof.prover import Prover, masks
from engine.proof.witness import witness
from engine.proof.wording import instance
from engine.unknowns.diagram import Path

MOST_OVERLAPS = 500


def overlaps(prover: Prover) -> Iterator[Finding]:
    table = prover.table
    if table.hit not in (Hit.UNIQUE, Hit.ANY):
        return
    shown: set[tuple[int, int]] = set()
    doubted: dict[tuple[int, int], Path] = {}
    for mask, path in masks(prover.matches):
        if mask.bit_count() < 2:
            continue
        for pair in combinations(numbers_in(mask), 2):
            first, second = (table.rules[number] for number in pair)
            if pair in shown or (table.hit is Hit.ANY and first.gives == second.gives):
                continue
            if len(shown) == MOST_OVERLAPS or len(doubted) == MOST_OVERLAPS:
                prover.doubts.append(f"only the first {MOST_OVERLAPS} overlaps were looked at")
                return
            if (example := _clash(prover, pair, path)) is None:
                doubted.setdefault(pair, path)
                continue
            shown.add(pair)
            yield _finding(prover, first, second, example)
    for pair, path in doubted.items():
        if pair not in shown:
            prover.doubt("an overlap", path)


def _clash(prover: Prover, pair: tuple[int, int], path: Path) -> dict[str, Value] | None:
    """Finds facts on the path for which both rules match, and under the `any` policy give different results."""
    table = prover.table
    both = (1 << pair[0]) | (1 << pair[1])
    if table.hit is Hit.UNIQUE or any(table.rules[number].refers for number in pair):
        return prover.example(path, lambda mask: mask & both == both)

    def differ(case: Evaluation) -> bool:
        one, other = (table.resolve(1 << number, case).outputs for number in pair)
        return case.match(table) & both == both and one != other

    return witness(prover.solver, table, table.reads, path, differ)


def _finding(prover: Prover, first: Rule, second: Rule, example: Mapping[str, Value]) -> Finding:
    if first.gives == second.gives:
        result, advice = "the same results", "Narrow one of them, or set the hit policy to any."
    else:
        result, advice = "different results", f'Narrow "{second.id}", or set the hit policy to first.'
    facts = instance(example, prover.facts_tested_by([first, second]))
    problem = f'Rules "{first.id}" and "{second.id}" both match {facts}, and give {result}.'
    return Finding("overlap", second.location, f"{problem}\n{advice}", example=example)
