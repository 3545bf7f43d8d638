"""Finds the facts that no rule of a table matches."""

from collections.abc import Iterator
from itertools import islice

from engine.decisions.dmn_table import DmnTable
from engine.findings import Finding, Severity
from engine.proof.prover import Prover
from engine.proof.wording import instance, region
from engine.unknowns.diagram import Diagram, Path, leaves_along, paths

MOST_GAPS = 20
MOST_PATHS = 300


def gaps(prover: Prover) -> Iterator[Finding]:
    table, diagrams = prover.table, prover.solver.diagrams
    holes = diagrams.bind(prover.matches, lambda mask: diagrams.leaf(mask == 0))
    ways = list(islice((path for is_gap, path in paths(holes, joined=False) if is_gap), MOST_PATHS))
    if table.otherwise:
        yield from islice(_filled_by_otherwise(prover, holes, ways), 1)
        return
    regions = list(islice(_regions(holes, ways), MOST_GAPS + 1))
    severity: Severity = "warning" if isinstance(table, DmnTable) else "error"
    for number, (path, widest) in enumerate(regions[:MOST_GAPS], 1):
        if (example := prover.example(path, lambda mask: not mask)) is None:
            prover.doubt("a gap", widest)
            continue
        where = region(widest)
        such_as = instance(example, prover.facts_along(widest))
        if such_as != where:
            where += f"; for example {such_as}"
        problem = f"No rule of {table.name} matches {where}."
        advice = 'Add a rule for it, widen one, or add an "otherwise".'
        if number == MOST_GAPS and len(regions) > MOST_GAPS:
            advice += f" There are more gaps than these {MOST_GAPS}."
        yield Finding("gap", table.heading.location, f"{problem}\n{advice}", severity, example)


def _filled_by_otherwise(prover: Prover, holes: Diagram, ways: list[Path]) -> Iterator[Finding]:
    """Yields a note on each gap that `otherwise` fills, the simplest first."""
    for path in sorted(ways, key=len)[:MOST_GAPS]:
        if (example := prover.example(path, lambda mask: not mask)) is not None:
            such_as = instance(example, prover.facts_along(_widened(holes, path)))
            message = f'"otherwise" answers where no rule of {prover.table.name} matches, as for {such_as}.'
            yield Finding("gap", prover.table.heading.location, message, "note", example)


def _regions(holes: Diagram, ways: list[Path]) -> Iterator[tuple[Path, Path]]:
    """Yields each path with its widened form, skipping those that lie inside an earlier one."""
    found: list[Path] = []
    for path in ways:
        if not any(_lies_within(path, earlier) for earlier in found):
            found.append(_widened(holes, path))
            yield path, found[-1]


def _widened(holes: Diagram, path: Path) -> Path:
    """Widens the path to a gap by dropping each fact whose value makes no difference to its being a gap."""
    for variable, _ in path:
        shorter = tuple((other, cells) for other, cells in path if other is not variable)
        if all(leaves_along(holes, shorter)):
            path = shorter
    return path


def _lies_within(path: Path, other: Path) -> bool:
    taken = dict(path)
    return all(variable in taken and set(taken[variable]) <= set(cells) for variable, cells in other)
