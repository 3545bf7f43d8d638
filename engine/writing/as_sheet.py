"""Writes a decision as a formatted XLSX sheet, or as CSV."""

import csv
import io
import re
import textwrap
from collections.abc import Collection, Iterable, Sequence

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from engine.writing.written import Written, WrittenRule

_FILLS = {"when": "DDEBF7", "then": "E2EFDA", "value": "E2EFDA", "refer": "FCE4D6"}
_LINE = Side(style="thin", color="BFBFBF")
_BOLD = Font(name="Calibri", size=11, bold=True)
_LONGEST_TITLE = 31
_WIDEST = 45
_AS_TEXT = "@"
"""Excel's format for text. In it, Excel neither calculates "= min(loss, 5000)" nor turns "1-5" into a date."""


def _rows(decision: Written) -> tuple[list[Sequence[str]], list[Sequence[str]]]:
    """Lays a decision out as two lists of rows: its settings, and its table with the header."""
    settings: list[Sequence[str]] = [["decision", decision.name]]
    settings += [[key, value] for key, values in decision.settings.items() for value in values]
    rules = [_cells_of(rule, calculates=decision.calculates) for rule in decision.rules]
    header = _header(decision, used=dict.fromkeys(title for rule in rules for title in rule))
    return settings, [header, *([rule.get(title, "") for title in header] for rule in rules)]


def _cells_of(rule: WrittenRule, *, calculates: bool) -> dict[str, str]:
    """The text of a rule's cells, by the title of their column."""
    separator = "; " if all(re.match(r"\S+#", source) for source in rule.source) else "\n"
    return {
        "id": rule.id,
        **rule.dates,
        **{f"when {name}": test for name, test in rule.when.items()},
        **{"value" if calculates else f"then {name}": text for name, text in rule.then.items()},
        "label" if calculates else "because": rule.because,
        "refer": rule.refer,
        "derived": rule.derived,
        "source": separator.join(rule.source),
        "unreviewed": rule.unreviewed,
    }


def _header(decision: Written, used: Collection[str]) -> list[str]:
    """The titles of the table's columns, in order. `used` are the titles that some rule has a cell for."""
    header = ["id", *(title for title in ("valid_from", "valid_until") if title in used)]
    header += [title for title in used if title.startswith("when ")]
    if decision.calculates:
        header += ["value", "label"]
    else:
        header += [f"then {name}" for name in decision.outputs]
        header += ["refer", "because"] if any(rule.refer for rule in decision.rules) else ["because"]
    header.append("source")
    if any(rule.derived for rule in decision.rules):
        header.append("derived")
    if any(rule.unreviewed for rule in decision.rules):
        header.append("unreviewed")
    return header


def as_csv(decision: Written) -> bytes:
    settings, table = _rows(decision)
    return csv_of([*settings, [], *table])


def csv_of(rows: Iterable[Sequence[str]]) -> bytes:
    """Writes rows as a CSV file that is safe to open in a spreadsheet."""
    text = io.StringIO()
    # A spreadsheet would run a cell that starts with one of these. The space keeps it text, and reading drops it.
    guarded = ([f" {cell}" if re.match(r"[=+@]|-.*[^\d.]", cell) else cell for cell in row] for row in rows)
    csv.writer(text).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(decision: Written) -> bytes:
    settings, table = _rows(decision)
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title = decision.name[:_LONGEST_TITLE]
    for number, row in enumerate([*settings, [], *table], 1):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub("", text) or None)
            cell.data_type, cell.number_format = "s", _AS_TEXT
    _style(sheet, len(settings) + 2)
    _lay_out(sheet, len(settings) + 2, table)
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def _style(sheet: Worksheet, top: int) -> None:
    wrapped, boxed = Alignment(wrap_text=True, vertical="top"), Border(_LINE, _LINE, _LINE, _LINE)
    for row in sheet.iter_rows(min_row=top):
        for cell in row:
            cell.alignment, cell.border = wrapped, boxed
    for cell in sheet[top]:
        cell.font = _BOLD
        cell.fill = PatternFill("solid", fgColor=_FILLS.get(str(cell.value).split()[0], "EDEDED"))
    for number in range(1, top - 1):
        sheet.cell(number, 1).font = _BOLD


def _lay_out(sheet: Worksheet, top: int, table: Sequence[Sequence[str]]) -> None:
    widths = [
        min(_WIDEST, max(8, *map(len, title.split()), *map(len, cells))) for title, *cells in zip(*table, strict=True)
    ]
    for number, width in enumerate(widths, 1):
        column = sheet.column_dimensions[get_column_letter(number)]
        column.width = width * 1.1 + 2
        column.number_format = _AS_TEXT  # For the rows that an analyst adds.
    for number, row in enumerate(table, top):
        # Not every program fits a row to its wrapped text on opening.
        lines = max(_line_count(text, width) for text, width in zip(row, widths, strict=True))
        sheet.row_dimensions[number].height = 15 * max(lines, 1) + 2
    sheet.freeze_panes = f"B{top + 1}" if top < 10 else "B1"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)


def _line_count(text: str, width: int) -> int:
    return sum(1 if len(line) <= width else len(textwrap.wrap(line, width)) for line in text.splitlines())
