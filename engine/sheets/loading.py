"""Loads a workbook into the formula library, with what its own loader leaves out: tables, 1904 dates and precision."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

import formualizer
import openpyxl
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from engine.sheets.excel_tables import ExcelTables
from engine.sheets.precision import FUNCTIONS, rewritten
from engine.sheets.survey import survey

Place = tuple[str, int, int]
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/": b"http://schemas.openxmlformats.org/spreadsheetml/2006/",
    b"http://purl.oclc.org/ooxml/officeDocument/": b"http://schemas.openxmlformats.org/officeDocument/2006/",
    b"http://purl.oclc.org/ooxml/drawingml/": b"http://schemas.openxmlformats.org/drawingml/2006/",
}
"""The namespaces of Strict Open XML, each with its usual counterpart."""


class Loaded(NamedTuple):
    book: Any
    as_written: Mapping[Place, str]
    """The formulas that were rewritten, as their author knows them."""


def in_usual_form(content: bytes) -> bytes:
    """Converts a workbook saved as Strict Open XML to the form that the libraries read. Any other is unchanged."""
    with zipfile.ZipFile(io.BytesIO(content)) as old:
        if "_rels/.rels" not in old.namelist() or b"purl.oclc.org/ooxml" not in old.read("_rels/.rels"):
            return content
        with zipfile.ZipFile(converted := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
            for entry in old.infolist():
                part = old.read(entry)
                for strict, usual in _STRICT.items():
                    part = part.replace(strict, usual)
                new.writestr(entry, part)
    return converted.getvalue()


def load(content: bytes) -> Loaded:
    written = openpyxl.load_workbook(io.BytesIO(content), read_only=True)
    settings = formualizer.EvaluationConfig()
    settings.date_system = "1904" if written.epoch == CALENDAR_MAC_1904 else "1900"
    settings.enable_parallel = False  # Its threads would only queue for the functions that are written in Python.
    book: Any = formualizer.Workbook.from_bytes(content, config=formualizer.WorkbookConfig(eval_config=settings))
    for name, function in FUNCTIONS.items():
        book.register_function(name, function)
    tables = ExcelTables(written, content)
    as_written = {}
    for sheet in written.worksheets:
        for cell in _cells_to_mend(sheet):
            place = (sheet.title, cell.row, cell.column)
            if cell.data_type == "d":
                book.set_value(*place, cell.value)
            elif formula := book.get_formula(*place):
                formula = "=" + formula.removeprefix("=")
                if (new := rewritten(formula, partial(tables.plain, own_row=cell.row))) is not None:
                    as_written[place] = formula
                    book.set_formula(*place, new)
    return Loaded(book, as_written)


def _cells_to_mend(sheet: Any) -> Iterator[Any]:
    """Yields the cells that the library needs help with: formulas, and dates saved as text, as in Strict Open XML."""
    with sheet._get_source() as xml:
        found = survey(xml)
    kinds = set()
    if found.has_formulas:
        kinds.add("f")
    if found.has_dates_as_text:
        kinds.add("d")
    if kinds:
        sheet.reset_dimensions()
        yield from (cell for row in sheet.iter_rows() for cell in row if cell.data_type in kinds)
