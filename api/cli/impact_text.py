"""Writes a change, and its effect on a population, for the terminal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from api.reports.render import money
from engine.diff.changes import Difference
from engine.diff.trial import Change, Side
from engine.facts.values import show_facts


def change_cells(change: Change) -> tuple[str, str, str, str]:
    records = "".join(f"; {kind} ({show_facts(fields)})" for kind, fields in change.records or ())
    example = show_facts(change.example) + (records or "; no records" * (change.records is not None))
    return (
        change.decision,
        example or "any facts",
        _side(change.before, change.after),
        _side(change.after, change.before),
    )


def _side(side: Side, other: Side) -> str:
    """Of a list of results, just those that the other side lacks."""
    if side.outputs is None:
        return side.status.replace("_", " ")
    if not isinstance(side.outputs, tuple):
        return show_facts(side.outputs)
    own = [result for result in side.outputs if not isinstance(other.outputs, tuple) or result not in other.outputs]
    return "; ".join(map(show_facts, own)) or "without it"


def notes_on(found: Difference) -> list[str]:
    notes = [f"{name} has more changes than are listed." for name in found.cut_short]
    return notes + [f"{name} was compared on samples, so a change could be missing." for name in found.sampled]


def table(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    texts = [[f"{cell:,}" if isinstance(cell, int) else " ".join(str(cell).split()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    for cells in texts:
        padded = zip(cells, widths, rows[-1], strict=True)
        yield "  " + "  ".join((t.rjust if isinstance(last, int) else t.ljust)(w) for t, w, last in padded).rstrip()


def impact_lines(one: Mapping[str, Any]) -> Iterator[str]:
    cost = f" Cost: {money(one['cost'], one['currency'])} ({', '.join(one['amounts'])})." * bool(one["amounts"])
    yield "{decision}: {changed:,} of {cases:,} cases change; {gain:,} gain, {lose:,} lose.".format_map(one) + cost
    if one["undecided"] or one["invalid"]:
        yield f"  Neither decides {one['undecided']:,}. {one['invalid']:,} more have a fact that cannot be read."
    if one["shifts"]:
        yield from table([("before", "after", "cases"), *(tuple(row.values()) for row in one["shifts"])])
    if one["groups"] and one["changed"]:
        rows = [(*list(row.values())[:-1], money(row["cost"], one["currency"])) for row in one["groups"]]
        yield from ("", *table([(one["by"], "cases", "changed", "gain", "lose", "cost"), *rows]))
    yield ""
