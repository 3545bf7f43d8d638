"""Writes the effect of a change on a population, for the terminal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from api.reports.render import money


def table(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    """Lays rows out in columns. A column is aligned to the right if its last cell is a whole number."""
    texts = [[f"{cell:,}" if isinstance(cell, int) else " ".join(str(cell).split()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    for cells in texts:
        padded = zip(cells, widths, rows[-1], strict=True)
        yield "  " + "  ".join((t.rjust if isinstance(last, int) else t.ljust)(w) for t, w, last in padded).rstrip()


def impact_lines(one: Mapping[str, Any]) -> Iterator[str]:
    cost = f" Cost: {money(one['cost'], one['currency'])} ({', '.join(one['amounts'])})." if one["amounts"] else ""
    yield "{decision}: {changed:,} of {cases:,} cases change; {gain:,} gain, {lose:,} lose.".format_map(one) + cost
    if one["undecided"] or one["invalid"]:
        yield f"  Neither decides {one['undecided']:,}. {one['invalid']:,} more have a fact that cannot be read."
    if one["first_invalid"]:
        yield f"  The first is {one['first_invalid']}"
    if one["shifts"]:
        yield from table([("before", "after", "cases"), *(tuple(row.values()) for row in one["shifts"])])
    if one["groups"] and one["changed"]:
        rows = [(*list(row.values())[:-1], money(row["cost"], one["currency"])) for row in one["groups"]]
        yield from ("", *table([(one["by"], "cases", "changed", "gain", "lose", "cost"), *rows]))
    yield ""
