"""Tells a table that lays out clauses from one that holds data, in any format."""

from collections.abc import Sequence

from datamgr.documents.parsing.numbering import number_of

LONGEST_LABEL = 100
_PROSE = 300


def reads_as_clauses(rows: Sequence[Sequence[str]]) -> bool:
    """Whether a table lays out clauses: labels or numbers beside prose, or prose beside prose.

    Each row is given as its filled cells.
    """
    rows = [row for row in rows if len(row) > 1]
    if not rows or any(len(row) > (3 if is_number(row[0]) else 2) for row in rows):
        return False
    lengths = [len(row[-1]) for row in rows]
    numbers = [number_of(row[0]) for row in rows]
    if sum(bool(number and number.kind in ("dotted", "named")) for number in numbers) > len(rows) / 2:
        return sum(lengths) / len(rows) > _PROSE / 4
    sentences = sum(row[-1].count(". ") + row[-1].count("; ") for row in rows)
    return sum(lengths) / len(rows) > _PROSE and max(lengths) > 2 * _PROSE and sentences >= len(rows)


def is_number(cell: str) -> bool:
    """Whether a cell holds only digits or a clause's number."""
    number = number_of(cell)
    return cell.isdigit() or (number is not None and number.end == len(cell))
