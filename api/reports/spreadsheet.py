"""Rows for a spreadsheet, in which no cell can be run as a formula."""

import re
from collections.abc import Iterable, Iterator

import orjson

from datamgr.log.rulings import Logged

_COLUMNS = ("made_at", "id", "customer_id", "decision", "status", "outputs", "rulebook", "by")


def as_text(cell: str) -> str:
    """Puts an apostrophe before a cell that a spreadsheet would take for a formula."""
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if is_formula and not re.fullmatch(r"[-+]?\d+(\.\d+)?", cell) else cell


def log_row(logged: Logged) -> list[str]:
    ruling = logged.to_json() | {"made_at": logged.made_at}
    cells: Iterable[object] = (ruling.get(column) or "" for column in _COLUMNS)
    return [cell if isinstance(cell, str) else orjson.dumps(cell).decode() for cell in cells]


def log_rows(rulings: Iterable[Logged]) -> Iterator[list[str]]:
    yield list(_COLUMNS)
    yield from ([as_text(cell) for cell in log_row(logged)] for logged in rulings)
