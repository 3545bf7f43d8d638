"""Turns a reference to an Excel table, such as Rates[Age], into the cells that it stands for.

The formula library's own tables give #REF! under INDEX, and do not know a table by its bare name.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.utils import get_column_letter, quote_sheetname, range_boundaries
from openpyxl.worksheet.table import Table
from openpyxl.xml.functions import fromstring

from engine.sheets.survey import Area

_ITEM = re.compile(r"\[((?:'.|[^\[\]'])+)\]")


class _Table(NamedTuple):
    sheet: str
    area: Area
    columns: list[str]
    has_header: bool
    has_totals: bool

    def cells(self, specifier: str, own_row: int) -> str | None:
        """Gives the range that a part of the table stands for, or None if it has no such part.

        `specifier` is what follows the table's name, such as [Age].
        """
        items = [item.strip().casefold() for item in _ITEM.findall(specifier.replace("[@", "[[#This Row],[", 1))]
        parts = [item for item in items if item.startswith("#")] or ["#data"]
        names = [re.sub(r"'(.)", r"\1", item) for item in items if not item.startswith("#")]
        spans = self._rows(own_row)
        if not set(parts) <= spans.keys() or not set(names) <= set(self.columns):
            return None
        rows = [row for part in parts for row in spans[part]]
        columns = [self.area.left + self.columns.index(name) for name in names] or [self.area.left, self.area.right]
        corners = (f"${get_column_letter(end(columns))}${end(rows)}" for end in (min, max))
        return f"{quote_sheetname(self.sheet)}!{':'.join(dict.fromkeys(corners))}"

    def _rows(self, own_row: int) -> dict[str, tuple[int, ...]]:
        """The first and last row of each part that the table has, such as #data or #totals."""
        top, bottom = self.area.top, self.area.bottom
        first = top + 1 if self.has_header else top
        last = bottom - 1 if self.has_totals else bottom
        rows: dict[str, tuple[int, ...]] = {"#all": (top, bottom), "#data": (first, last)}
        if self.has_header:
            rows["#headers"] = (top,)
        if self.has_totals:
            rows["#totals"] = (bottom,)
        if first <= own_row <= last:
            rows["#this row"] = (own_row,)
        return rows


class ExcelTables:
    """The Excel tables of one workbook."""

    def __init__(self, workbook: Any, content: bytes) -> None:
        """Reads the tables from a workbook's file. `workbook` is the same file, opened by openpyxl as read-only."""
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            self._tables = dict(pair for sheet in workbook.worksheets for pair in _tables_of(sheet, archive))
        self._names = {name.casefold(): str(defined.value) for name, defined in workbook.defined_names.items()}

    def plain(self, reference: str, own_row: int) -> str:
        """Turns a reference to a table, or a name for one, into a range of cells. Any other is left as it is."""
        name, bracket, rest = self._names.get(reference.casefold(), reference).partition("[")
        table = self._tables.get(name.casefold())
        return (table and table.cells(bracket + rest, own_row)) or reference


def _tables_of(sheet: Any, archive: zipfile.ZipFile) -> Iterator[tuple[str, _Table]]:
    links = get_rels_path(sheet._worksheet_path)  # type: ignore[no-untyped-call]
    if links not in archive.namelist():
        return
    for link in get_dependents(archive, links).find(Table._rel_type):  # type: ignore[attr-defined]
        table: Any = Table.from_tree(fromstring(archive.read(link.target)))  # type: ignore[arg-type]
        area = Area(*(bound or 0 for bound in range_boundaries(table.ref)))
        columns = [name.replace("_x000a_", "\n").strip().casefold() for name in table.column_names]
        found = _Table(sheet.title, area, columns, table.headerRowCount != 0, bool(table.totalsRowCount))
        yield table.displayName.casefold(), found
