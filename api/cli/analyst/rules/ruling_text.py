"""Writes a ruling as text, for a person at a terminal."""

from collections.abc import Iterator
from itertools import groupby

from agents.tools.rulings.ruling import Ruled
from engine.decisions.ruling import Branch, Citation, Ruling, briefly
from engine.explanation import Explanation
from engine.facts.values import show, show_facts

MOST_SHOWN, WIDEST_FACTOR = 12, 44


def ruling_line(ruling: Ruling) -> str:
    """A ruling on one line, for a row of a batch."""
    if ruling.status == "decided":
        detail = "; ".join(map(show_facts, ruling.results))
    else:
        detail = ruling.cause or ", ".join(need.fact for need in ruling.needs)
    return f"{ruling.status}\t{' '.join(detail.split())}"


def ruling_text(ruled: Ruled) -> str:
    """A ruling in full, with a titled section for each part that it has."""
    ruling = ruled.ruling
    sections = {
        "": _results(ruling),
        "Lines": _lines(ruling),
        "Worksheet": _worksheet(ruling),
        "Main reasons": (f"{reason.cited.because} ({reason.points:+} points)" for reason in ruling.main_reasons),
        "Because": _reasons(ruling),
        "Needs": (f"{need.fact}: {need.ask}" for need in ruling.needs),
        "Depends": _first([_branch(branch) for branch in ruling.depends if branch.when]),
        "Facts": (f"{n} = {show(v)}" + _origin(ruling.origins[n]) for n, v in ruling.facts.items()),
        **(_explanation(ruled.explanation) if ruled.explanation else {}),
    }
    text = [f"{ruling.decision}: {ruling.status} (as of {ruling.as_of})"]
    for title, lines in sections.items():
        if body := [f"  {line}" for line in lines]:
            text += [title, *body] if title else body
    return "\n".join(text)


def _origin(origin: str) -> str:
    return "" if origin == "caller" else f" ({origin})"


def _first(lines: list[str]) -> Iterator[str]:
    yield from lines[:MOST_SHOWN]
    if len(lines) > MOST_SHOWN:
        yield f"… and {len(lines) - MOST_SHOWN} more, which --json lists"


def _results(ruling: Ruling) -> Iterator[str]:
    if ruling.cause:
        yield ruling.cause
    if ruling.items and not ruling.lines:
        yield from (f"{item}: {show_facts(one)}" for item, one in zip(ruling.items, ruling.results, strict=True))
    elif isinstance(ruling.outputs, tuple) and not ruling.lines:
        yield from [f"- {show_facts(result)}" for result in ruling.outputs] or ["no results"]
    elif ruling.outputs and not isinstance(ruling.outputs, tuple):
        shown = {line.id for line in ruling.lines}
        yield from (f"{name} = {show(value)}" for name, value in ruling.outputs.items() if name not in shown)


def _lines(ruling: Ruling) -> Iterator[str]:
    width = max((len(line.label) for line in ruling.lines), default=0)
    return (f"{line.label:<{width}}  {show(line.amount):>12}" for line in ruling.lines)


def _worksheet(ruling: Ruling) -> Iterator[str]:
    """Lays out each line's factors in columns: the factor, its value, the running premium and the cell."""
    width = min(max((len(row.factor) for row in ruling.worksheet), default=0), WIDEST_FACTOR)
    for line, rows in groupby(ruling.worksheet, key=lambda row: row.line):
        yield line
        for step, steps_rows in groupby(rows, key=lambda row: row.step):
            yield f"  {step}"
            for row in steps_rows:
                sign, value = "" if row.operation == "round" else row.operation, briefly(row.value)
                figures = f"{value:>10} {briefly(row.running):>12}"
                yield f"    {sign:1} {row.factor:<{width}} {figures}  {row.cell or ''}".rstrip()


def _reasons(ruling: Ruling) -> Iterator[str]:
    for part in (ruling, *reversed(ruling.steps)):
        prefix = "" if part is ruling else f"{part.decision}."
        yield from (_citation(prefix, cited) for cited in part.fired)
        if part is ruling and ruling.status == "decided":
            yield from (_citation("possibly ", cited) for cited in ruling.candidates)


def _citation(prefix: str, cited: Citation) -> str:
    item = f" for {cited.item}" if cited.item else ""
    return f"{prefix}{cited.rule}{item}: {cited.because} [{'; '.join([cited.location, *cited.source])}]"


def _branch(branch: Branch) -> str:
    results = branch.outputs if isinstance(branch.outputs, tuple) else [branch.outputs or {}]
    outcome = ("; ".join(map(show_facts, results)) or "no results") if branch.status == "decided" else branch.status
    return f"{' and '.join(f'{name} {test}' for name, test in branch.when.items())} → {outcome}"


def _explanation(explanation: Explanation) -> dict[str, Iterator[str]]:
    not_fired = [
        (f"{rule} for {item}: " if item else f"{rule}: ")
        + ("; ".join(f'{t.fact} is {show(t.value)}, which fails "{t.test}"' for t in failed) or "no test fails")
        for rule, _, failed, item in explanation.not_fired
    ]
    changes = (f"{change.fact} = {show(change.to)} → {show(change.outputs)}" for change in explanation.changes)
    return {"Not fired": _first(not_fired), "Would change": changes}
