"""Finds the cells that come out differently here than in the program that saved the workbook."""

from collections.abc import Iterator, Mapping
from datetime import date
from math import isclose

from engine.sheets.cells import as_value, typed_text
from engine.sheets.formulas import Address, Result, reads_clock
from engine.sheets.workbook import Workbook

_MOST_TOLD = 10


def differing_cells(workbook: Workbook, results: Mapping[Address, Result]) -> Iterator[tuple[Address, str]]:
    """Yields each cell at which a difference starts, with a message. Cells that only inherit one are left out."""
    saved = workbook.saved_values(results)
    if not any(saved.values()):
        return  # A program that cannot calculate saves 0 for every formula.
    differing = {at for at, value in saved.items() if _differs(value, results[at].value)}
    unsettled = _with_dependants({at for at, result in results.items() if reads_clock(result.formula)}, results)
    first = sorted(at for at in differing - unsettled if differing.isdisjoint(results[at].reads))
    for at in first[:_MOST_TOLD]:
        formula, value, _ = results[at]
        here = "an error" if isinstance(value, dict) else typed_text(value)
        problem = f"{formula} gives {here} here, and the workbook was saved with {typed_text(saved[at])}."
        yield (
            at,
            f"{problem}\nRecalculate the workbook and save it. If they still differ, write the formula another way.",
        )


def _differs(saved: object, calculated: object) -> bool:
    if isinstance(saved, str) and saved.startswith("#"):
        return False  # The saving program failed, so it has no result to hold this one to.
    if isinstance(saved, int | float) and isinstance(calculated, int | float):
        return not isclose(saved, calculated, rel_tol=1e-9, abs_tol=1e-9)
    if isinstance(saved, date) != isinstance(calculated, date) and not isinstance(calculated, dict | str):
        return False  # Only its format makes a number a date, and the cells that read it are still compared.
    return isinstance(calculated, dict) or (as_value(saved) or None) != (as_value(calculated) or None)


def _with_dependants(cells: set[Address], results: Mapping[Address, Result]) -> set[Address]:
    while more := {at for at, result in results.items() if at not in cells and not cells.isdisjoint(result.reads)}:
        cells = cells | more
    return cells
