"""Proves a table complete, free of overlaps and free of dead rules, over every value of every fact behind it."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations, islice

from engine.decisions.dmn_table import DmnTable
from engine.decisions.evaluation import Evaluation
from engine.decisions.hit import Hit
from engine.decisions.index import numbers_in
from engine.decisions.logic import Logic
from engine.decisions.rule import Rule
from engine.decisions.table import Table
from engine.facts.values import Value, show_facts
from engine.findings import Finding, Severity
from engine.language.expression import Expression
from engine.proof.witness import case_of, free_solver, is_exact, witness
from engine.unknowns.diagram import Diagram, Leaf, Path, TooManyBranchesError, leaves, parts, paths
from engine.unknowns.matching import Matcher
from engine.unknowns.needs import tests_along

MOST_GAPS = 20
MOST_OVERLAPS = 500


def prove(table: Table, logic: Logic, *, is_step: bool = False) -> list[Finding]:
    proof = _Proof(table, logic)
    findings: list[Finding] = []
    try:
        if table.hit.single and not is_step:
            findings += proof.gaps()
            findings += proof.overlaps()
        findings += proof.dead_rules()
    except (TooManyBranchesError, RecursionError):
        proof.doubts.append("it has too many combinations of facts. Split it into chained decisions")
    if proof.doubts and not is_step:
        message = f"{table.name} is not proven: {proof.doubts[0]}."
        findings.append(Finding("not_proven", table.heading.location, message, "warning"))
    return findings


class _Proof:
    def __init__(self, table: Table, logic: Logic) -> None:
        self._table, self._solver = table, free_solver(logic, [table])
        self._tested = list(dict.fromkeys(n for rule in table.rules for c in rule.conditions for n in c.reads))
        self.doubts = [
            f'the test "{test}" of {fact.name} compares two facts. Derive their difference as a fact, and test that'
            for fact, test, _ in (guard.condition for guard in table.guards)
            if test.expressions
        ]

    def _example(self, path: Path, shows: Callable[[int], bool]) -> dict[str, Value] | None:
        return witness(self._solver, self._tested, path, lambda case: shows(case.match(self._table)))

    def _doubt(self, fault: str, path: Path) -> None:
        self.doubts.append(f"there may be {fault} where {_described(path)}, and an expression hides whether there is")

    def gaps(self) -> Iterator[Finding]:
        table, diagrams = self._table, self._solver.diagrams
        holes = diagrams.bind(self._solver.matches(table), lambda mask: diagrams.leaf(mask == 0))
        found = (path for is_gap, path in paths(holes, joined=False) if is_gap)
        severity: Severity = "note" if table.otherwise else "warning" if isinstance(table, DmnTable) else "error"
        for number, path in enumerate(islice(found, MOST_GAPS), 1):
            if (example := self._example(path, lambda mask: not mask)) is None:
                if not table.otherwise:
                    self._doubt("a gap", path)
                continue
            advice = 'Add a rule for it, widen one, or add an "otherwise".'
            if table.otherwise:
                advice = '"otherwise" answers this and every other such case.'
            elif number == MOST_GAPS and next(found, None):
                advice += f" There are more gaps than these {MOST_GAPS}."
            problem = f"No rule of {table.name} matches {_described(path)}; for example {show_facts(example)}."
            yield Finding("gap", table.heading.location, f"{problem}\n{advice}", severity, example)
            if table.otherwise:
                return

    def overlaps(self) -> Iterator[Finding]:
        if self._table.hit not in (Hit.UNIQUE, Hit.ANY):
            return
        shown: set[tuple[int, int]] = set()
        doubted: dict[tuple[int, int], Path] = {}
        for mask, path in _masks(self._solver.matches(self._table)):
            for pair in combinations(numbers_in(mask) if mask & (mask - 1) else (), 2):
                first, second = (self._table.rules[number] for number in pair)
                if pair in shown or (self._table.hit is Hit.ANY and first.results == second.results):
                    continue
                if len(shown) == MOST_OVERLAPS or len(doubted) == MOST_OVERLAPS:
                    self.doubts.append(f"only the first {MOST_OVERLAPS} overlaps were looked at")
                    return
                if (example := self._clash(pair, path)) is None:
                    doubted.setdefault(pair, path)
                    continue
                shown.add(pair)
                yield self._overlap(first, second, example)
        for pair in doubted.keys() - shown:
            self._doubt("an overlap", doubted[pair])

    def _clash(self, pair: tuple[int, int], path: Path) -> dict[str, Value] | None:
        table, both = self._table, (1 << pair[0]) | (1 << pair[1])
        if table.hit is Hit.UNIQUE:
            return self._example(path, lambda mask: mask & both == both)

        def differ(case: Evaluation) -> bool:
            one, other = (table.resolve(1 << number, case).outputs for number in pair)
            return case.match(table) & both == both and one != other

        return witness(self._solver, table.reads, path, differ)

    def _overlap(self, first: Rule, second: Rule, example: Mapping[str, Value]) -> Finding:
        if first.results == second.results:
            result, advice = "the same results", "Narrow one of them, or set the hit policy to any."
        else:
            result, advice = "different results", f'Narrow "{second.id}", or set the hit policy to first.'
        problem = f'Rules "{first.id}" and "{second.id}" both match {show_facts(example)} and give {result}.'
        return Finding("overlap", second.location, f"{problem}\n{advice}", example=example)

    def dead_rules(self) -> Iterator[Finding]:
        table, matcher = self._table, Matcher(self._solver, self._table)
        alive = self._winners() if table.hit.single else 0
        for number in numbers_in(table.every_rule & ~alive):
            ways = [path for mask, path in _masks(matcher.match(1 << number)) if mask]
            if not ways or table.hit.single:
                yield self._dead(table.rules[number], ways)

    def _winners(self) -> int:
        winners, table = 0, self._table
        ranked_by_constants = table.hit is Hit.PRIORITY and not any(
            isinstance(result, Expression) for rule in table.rules for result in rule.results.values()
        )
        for mask in leaves(self._solver.matches(table)):
            if isinstance(mask, int) and mask and ranked_by_constants:
                winners |= 1 << table.rules.index(table.resolve(mask, self._solver.evaluation).rules[0])
            elif isinstance(mask, int):
                winners |= mask
        return winners

    def _dead(self, rule: Rule, ways: list[Path]) -> Finding:
        table = self._table
        severity: Severity = "warning" if table.heading.foreign else "error"
        example = self._example(ways[0], bool) if ways and is_exact(ways[0]) else None
        if not ways:
            problem = f'Rule "{rule.id}" can never fire: no facts pass all its tests.\nMend a test, or remove the rule.'
            return Finding("dead_rule", rule.location, problem, severity)
        problem = f'Rule "{rule.id}" can never fire: another rule wins wherever it matches.'
        if example is not None:
            mask = Evaluation(self._solver.logic, case_of(example)).match(table)
            others = [f'"{table.rules[n].id}"' for n in numbers_in(mask) if table.rules[n] is not rule]
            problem += f" For {show_facts(example) or 'any facts'}, that is {' or '.join(others[:3])}."
        advice = "Move it up, or remove it." if table.stops_at_first else "Narrow the other rule, or remove this one."
        return Finding("dead_rule", rule.location, f"{problem}\n{advice}", severity, example)


def _masks(diagram: Diagram) -> Iterator[tuple[int, Path]]:
    """Passes over the failures of chained decisions, which are reported where they arise."""
    found = ((part.value, path) for part, path in parts(diagram) if isinstance(part, Leaf))
    return ((mask, path) for mask, path in found if isinstance(mask, int))


def _described(path: Path) -> str:
    tests = (f"{name} {text if len(text) < 80 else text[:77] + '…'}" for name, text in tests_along(path).items())
    return " and ".join(tests) or "any facts"
