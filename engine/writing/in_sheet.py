"""Changes one cell of a decision that is kept as a sheet."""

import io
import re
import zipfile
from collections.abc import Callable

from openpyxl import load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, MergedCell

from engine.errors import InputError
from engine.facts.values import fold
from engine.loading.files import RuleFiles
from engine.loading.rule_sheet import header_row
from engine.sheets.delimited import csv_sheet
from engine.writing.as_sheet import csv_of
from engine.writing.grid import file_of

_ADVICE = "Download the file, change it there and upload it."


def with_cell(files: RuleFiles, row_at: str, title: str, text: str, fact_name: Callable[[str], str]) -> bytes:
    """Gives the content of a rule file with one cell changed, in the row at `row_at` and the column `title`.

    `fact_name` gives the declared name for any of a fact's names, since a header may use another.
    """
    path = file_of(row_at)
    number = int(re.findall(r"\d+$", row_at)[0]) - 1
    content = files.contents[path]
    name = row_at.partition(", sheet ")[2].rpartition(", ")[0]
    sheet = files.workbook(path)().sheet(name) if name else csv_sheet(path, content)

    def meaning(header: str) -> tuple[str, str]:
        part = re.fullmatch(r"(when|then)[\s_:]+(.+)", header, re.IGNORECASE | re.DOTALL)
        return (part[1].lower(), fold(fact_name(part[2]))) if part else (fold(header), "")

    headers = [meaning(header) for header in sheet.rows[header_row(sheet) or 0]]
    if meaning(title) not in headers:
        raise InputError(f'The sheet has no column "{title}". {_ADVICE}')
    column = headers.index(meaning(title))
    if name:
        return _in_workbook(content, name, number, column, text)
    # The file is saved with commas between its cells, which would change what such numbers mean.
    if sheet.has_semicolons and any(
        re.search(r"\d,\d|[1-9]\d{0,2}\.\d{3}\b", cell) for row in sheet.rows for cell in row
    ):
        raise InputError(f"This file may have decimal commas, which saving it here could change. {_ADVICE}")
    rows = [list(row) for row in sheet.rows]
    rows[number][column] = text
    return csv_of(rows)


def _in_workbook(content: bytes, name: str, row: int, column: int, text: str) -> bytes:
    # openpyxl would drop drawings and macros, and the saved values of formulas.
    has_more = any(re.search("drawings/drawing|vbaProject", n) for n in zipfile.ZipFile(io.BytesIO(content)).namelist())
    workbook = load_workbook(io.BytesIO(content))
    if has_more or any(cell.data_type == "f" for sheet in workbook.worksheets for cells in sheet for cell in cells):
        raise InputError(f"This workbook has formulas, pictures or macros, which saving it here could harm. {_ADVICE}")
    cell = workbook[name].cell(row + 1, column + 1)
    if isinstance(cell, MergedCell) or cell.coordinate in workbook[name].merged_cells:
        raise InputError(f"This cell is merged with others. {_ADVICE}")
    cell.value = ILLEGAL_CHARACTERS_RE.sub("", text) or None
    cell.data_type, cell.number_format = "s", "@"
    workbook.save(saved := io.BytesIO())
    return saved.getvalue()
