"""Reads a rate manual by scanning its sheets, in fractions, with none of the engine's code."""

import shutil
from fractions import Fraction
from functools import cache
from math import floor
from pathlib import Path

from python_calamine import CalamineWorkbook

from tests.shared_data import shared


def workspace(name, manual, folder):
    root = shutil.copytree(Path(__file__).parent / name, folder / name)
    (root / "manual.xlsx").symlink_to(shared(manual))
    return root


def half_up(amount, places):
    return Fraction(floor(amount * 10**places + Fraction(1, 2)), 10**places)


def text(cell):
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).strip()


@cache
def rows(workbook, sheet):
    header, *body = CalamineWorkbook.from_path(str(shared(workbook))).get_sheet_by_name(sheet).to_python()
    return [dict(zip(header, map(text, row), strict=True)) for row in body]


@cache
def _keys(workbook, sheet):
    titles = (title[1:] for title in rows(workbook, sheet)[0] if title.startswith("_"))
    return list(dict.fromkeys(title.removesuffix("_left").removesuffix("_right") for title in titles))


def row_for(workbook, sheet, facts):
    """Finds the row for these facts, by every key column of the sheet. One with a `*` is the last resort."""
    return _row(workbook, sheet, tuple((key, facts[key]) for key in _keys(workbook, sheet)))


@cache
def _row(workbook, sheet, keys):
    found = rows(workbook, sheet)
    for key, value in sorted(keys, key=lambda pair: isinstance(pair[1], int)):
        if f"_{key}" in found[0]:
            title, allowed = f"_{key}", ("*", str(value))
            found = [row for row in found if row[title] in allowed]
        else:
            low, high = f"_{key}_left", f"_{key}_right"
            found = [row for row in found if row[low] == "*" or int(row[low]) <= value <= int(row[high])]
    return min(found, key=lambda row: list(row.values()).count("*"))
