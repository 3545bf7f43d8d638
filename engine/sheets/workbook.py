"""Reads an XLSX workbook. A cell formatted as 18% reads "18%", and a merged cell's text fills its whole area."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import range_boundaries
from python_calamine import CalamineWorkbook

from engine.errors import InputError, nearest
from engine.facts.values import fold, show
from engine.findings import MistakeError
from engine.sheets.formulas import Formulas, as_decimal
from engine.sheets.sheet import Sheet, Unreadable, squared

LARGEST_UNZIPPED = 1 << 30
MOST_CELLS = 5_000_000
_LARGE_SHEET = 1 << 20
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")


class Workbook:
    def __init__(self, file: str, content: bytes) -> None:
        self.file, self._content = file, content
        with self._reading():
            if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > LARGEST_UNZIPPED:
                raise MistakeError("too_large", "The workbook unzips to more than 1 GB.", file)
            self._values = self._open(data_only=True)
        self.names: list[str] = [sheet.title for sheet in self._values.worksheets]
        self.visible = [sheet.title for sheet in self._values.worksheets if sheet.sheet_state == "visible"]
        self._sheets: dict[str, Sheet] = {}

    @cached_property
    def formulas(self) -> Formulas:
        return Formulas(self.file, self._content)

    def name_of(self, typed: str) -> str:
        for name in self.names:
            if name == typed or (typed not in self.names and fold(name) == fold(typed)):
                return name
        raise InputError(f'{self.file} has no sheet "{typed}".{nearest(typed, self.names)}')

    def sheet(self, typed: str) -> Sheet:
        name = self.name_of(typed)
        if name not in self._sheets:
            with self._reading():
                xml = self._xml(name)
                rows = list(self._plain_rows(name) if self._is_large_and_plain(name, xml) else self._rows(name, xml))
            if len(rows) * max(map(len, rows), default=0) > MOST_CELLS:
                raise MistakeError("too_large", f"A sheet of rules has at most {MOST_CELLS:,} cells.", self.file)
            self._sheets[name] = Sheet(self.file, name, _unmerged(squared(rows), xml))
        return self._sheets[name]

    def stream(self, name: str) -> Iterator[list[str]]:
        """The rows of a sheet of data, one at a time."""
        with self._reading():
            yield from self._rows(name, None)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings(action="ignore"):
                yield
        except InputError:
            raise
        except Exception as error:  # A damaged file can fail anywhere in the zip and XML readers.
            problem = f"The file is not a readable XLSX workbook ({error}). Remove any password, and save it again."
            raise MistakeError("bad_file", problem, self.file) from error

    def _open(self, *, data_only: bool) -> Any:
        return openpyxl.load_workbook(io.BytesIO(self._content), read_only=True, data_only=data_only)

    def _xml(self, name: str) -> bytes:
        # openpyxl's streaming mode has no public way to a sheet's merged areas.
        with self._values[name]._get_source() as source:
            return bytes(source.read())

    def _rows(self, name: str, xml: bytes | None) -> Iterator[list[str]]:
        values = self._values[name]
        values.reset_dimensions()
        if xml is not None and not _FORMULA.search(xml):
            yield from (_without_tail([_cell_text(cell) for cell in row]) for row in values.iter_rows())
            return
        formulas = self._open(data_only=False)[name]
        formulas.reset_dimensions()
        for saved, written in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
            yield _without_tail(
                [
                    self._calculated(name, formula)
                    if formula.data_type == "f" and (cell.value is None or cell.value == "#NAME?")
                    else _cell_text(cell)
                    for cell, formula in zip(saved, written, strict=True)
                ]
            )

    def _calculated(self, name: str, cell: Any) -> str:
        try:
            return _text(self.formulas.saved_value(name, cell.row, cell.column), cell.number_format)
        except InputError:
            return Unreadable(getattr(cell.value, "text", cell.value))

    def _is_large_and_plain(self, name: str, xml: bytes) -> bool:
        """Calamine is ten times as fast as openpyxl, but is blind to formats, formulas and errors."""
        if len(xml) < _LARGE_SHEET or _FORMULA.search(xml) or b' t="e"' in xml:
            return False
        styles = {int(style) for style in set(re.findall(rb' s="(\d+)"', xml))}
        cells = (ReadOnlyCell(self._values[name], 1, 1, None, style_id=style) for style in styles)
        return not any(_is_percent(cell.number_format) or _is_padded(cell.number_format) for cell in cells)

    def _plain_rows(self, name: str) -> Iterator[list[str]]:
        sheet = CalamineWorkbook.from_filelike(io.BytesIO(self._content)).get_sheet_by_name(name)
        texts: dict[tuple[type, object], str] = {}
        for row in sheet.to_python(skip_empty_area=False):
            yield [texts.get((type(v), v)) or texts.setdefault((type(v), v), _text(v)) for v in row]


def _is_percent(number_format: str | None) -> bool:
    return "%" in re.sub(r'"[^"]*"|\\.', "", number_format or "")


def _is_padded(number_format: str | None) -> bool:
    """A format such as 00000, which shows a postcode's leading zero."""
    return re.fullmatch("00+", number_format or "") is not None


def _cell_text(cell: Any) -> str:
    if cell.value is None:
        return ""
    return Unreadable(cell.value) if cell.data_type == "e" else _text(cell.value, cell.number_format)


def _text(value: object, number_format: str = "") -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float | Decimal):
        number = as_decimal(value)
        if number_format in ("", "General"):
            return show(number)
        if _is_percent(number_format):
            return f"{show(number.scaleb(2))}%"
        return show(number).zfill(len(number_format) if _is_padded(number_format) else 0)
    if isinstance(value, date):
        return str(value.date() if isinstance(value, datetime) else value)
    return str(value).strip()


def _without_tail(row: list[str]) -> list[str]:
    while row and not row[-1]:
        row.pop()
    return row


def _unmerged(rows: list[list[str]], xml: bytes) -> list[list[str]]:
    for area in _MERGED.findall(xml):
        left, top, right, bottom = (bound or 0 for bound in range_boundaries(area.decode()))
        if top > len(rows) or left > len(rows[0]):
            continue
        if right > left and sum(map(bool, rows[top - 1])) == 1:
            continue  # A title or a note that runs across the table.
        for row in rows[top - 1 : bottom]:
            row[left - 1 : right] = [rows[top - 1][left - 1]] * len(row[left - 1 : right])
    return rows
