"""Takes an extracted table out for review, reads the corrected file, and makes a rate grid of approved tables."""

import io
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font

from datamgr.documents.review.found_tables import FoundTable
from engine.errors import InputError
from engine.findings import FindingsError
from engine.pricing.grid import Grid
from engine.sheets.delimited import csv_sheet
from engine.sheets.workbook import Workbook
from engine.writing.as_sheet import csv_of

Rows = Sequence[Sequence[str]]
_VERSION = "Rulebound table version "


def exported(table: FoundTable, file: Path) -> bytes:
    """Writes a table for review, as XLSX or CSV by the file's name.

    A workbook holds the table's version among its properties. A CSV file has no place for it.
    """
    return _workbook({f"Table {table.number}": table.rows}, table.version) if _is_workbook(file) else csv_of(table.rows)


def version_in(file: Path) -> str | None:
    """The version of the table that a file was exported from."""
    if not _is_workbook(file):
        return None
    found = re.fullmatch(f"{_VERSION}(\\w+)", openpyxl.load_workbook(file, read_only=True).properties.description or "")
    return found[1] if found else None


def corrected(file: Path) -> Rows:
    """Reads the rows of a table from the file that a reviewer has corrected."""
    if _is_workbook(file):
        workbook = Workbook(str(file), file.read_bytes())
        sheet = workbook.sheet(workbook.names[0])
    else:
        sheet = csv_sheet(str(file), file.read_bytes())
    rows = [[sheet.text(r, c) for c in range(len(row))] for r, row in enumerate(sheet.rows) if any(row)]
    if len(rows) < 2:
        raise InputError(f"{file} holds no table: it needs a header and a row.")
    return rows


def rate_grid(file: str, shapes: Mapping[str, FoundTable]) -> bytes:
    """Makes a workbook with a sheet of rates for each family shape. It is refused if the grid has any error."""
    for shape, table in shapes.items():
        if table.approved is None:
            raise InputError(f"Table {table.number} of {table.document} is not approved, so it cannot price anything.")
        if not re.fullmatch(r"[\w +&]{1,31}", shape):
            raise InputError(f'"{shape}" is not a family shape such as Individual or 2A+1C.')
    return _checked_grid(file, {shape: _ages_down(file, shape, table.rows) for shape, table in shapes.items()})


def _ages_down(file: str, shape: str, rows: Rows) -> Rows:
    """Transposes the rows if that makes a valid grid, since brochures print ages across as often as down."""
    with suppress(InputError, ValueError):
        turned = list(zip(*rows, strict=True))
        _checked_grid(file, {shape: turned})
        return turned
    return rows


def _checked_grid(file: str, sheets: Mapping[str, Rows]) -> bytes:
    """Writes the sheets as a workbook, and raises an error unless that is a valid rate grid."""
    content = _workbook(sheets)
    if errors := [f for f in Grid(lambda: Workbook(file, content)).findings() if f.severity == "error"]:
        raise FindingsError(errors)
    return content


def _is_workbook(file: Path) -> bool:
    if file.suffix.lower() not in (".xlsx", ".csv"):
        raise InputError(f"{file}: the name must end in .xlsx or .csv.")
    return file.suffix.lower() == ".xlsx"


def _workbook(sheets: Mapping[str, Rows], version: str | None = None) -> bytes:
    workbook, content = openpyxl.Workbook(), io.BytesIO()
    workbook.properties.description = version and f"{_VERSION}{version}"
    workbook.remove(workbook.worksheets[0])
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for number, row in enumerate(rows, 1):
            for column, text in enumerate(row, 1):
                cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub("", text) or None)
                # As text, Excel neither runs a cell that starts with "=" nor turns the band "1-5" into a date.
                cell.data_type, cell.number_format = "s", "@"
                cell.font, cell.alignment = Font(bold=number == 1), Alignment(wrap_text=True, vertical="top")
                width = sheet.column_dimensions[cell.column_letter]
                width.width = min(50, max(width.width, len(text) + 2))
    workbook.save(content)
    return content.getvalue()
