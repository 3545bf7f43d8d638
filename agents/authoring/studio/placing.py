"""Finds the rows and cells of a grid that each finding concerns."""

import re
from collections.abc import Iterator, Sequence

from engine.findings import Finding
from engine.writing.grid import Row, RuleGrid


def placed(
    grid: RuleGrid, heading: str, findings: Sequence[Finding]
) -> Iterator[tuple[Finding, list[tuple[int, str]]]]:
    """Yields each finding of this decision with its cells, as (row, column).

    A finding on the table as a whole, such as a gap, has no cells.
    """
    rows_at: dict[str, set[int]] = {}
    for number, row in enumerate(grid.rows):
        for place in (row.at, *row.places.values()):
            rows_at.setdefault(place, set()).add(number)
    by_id = {row.cells.get("id"): number for number, row in enumerate(grid.rows)}
    for finding in findings:
        if finding.location == heading and finding.location not in rows_at:
            yield finding, []
        elif finding.location in rows_at:
            named = re.findall(r'"([^"]+)"', finding.message) if finding.code == "overlap" else ()
            rows = rows_at[finding.location] | {by_id[name] for name in named if name in by_id}
            yield finding, [(number, title) for number in sorted(rows) for title in _cells(grid.rows[number], finding)]


def _cells(row: Row, finding: Finding) -> list[str]:
    if finding.code in ("overlap", "dead_rule"):
        return [title for title in row.cells if title.startswith("when ")] or ["id"]
    if finding.code in ("drift", "bad_source"):
        return ["source"]
    there = [title for title, place in row.places.items() if place == finding.location]
    # Several cells may share a line, and the message then names the fact or quotes the text.
    words = set(re.findall(r"[\w.]*\w", finding.message))
    named = [t for t in there if t.partition(" ")[2] in words or f'"{row.cells[t]}"' in finding.message]
    return named or there or ["id"]
