"""Converts an .xls or .ods workbook to XLSX, with the saved values of its cells, their formats and their merges."""

import io
import os
import zipfile
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

import openpyxl
import xlrd
from lxml import etree
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from engine.errors import MistakeError

MOST_CELLS = 2_000_000
_ODF = "{urn:oasis:names:tc:opendocument:xmlns:%s:1.0}"
_TABLE, _OFFICE, _TEXT = _ODF % "table", _ODF % "office", _ODF % "text"
_IS_ERROR = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


class _Copy:
    """The XLSX workbook that is being filled. Rows and columns count from 1."""

    def __init__(self) -> None:
        self.book, self._cells = openpyxl.Workbook(), 0
        self.book.remove(self.book.worksheets[0])

    def start(self, name: str, *, is_hidden: bool) -> None:
        self._sheet = self.book.create_sheet(name)
        self._sheet.sheet_state = "hidden" if is_hidden else "visible"

    def put(self, row: int, column: int, value: Any, number_format: str = "General", *, is_error: bool = False) -> None:
        self._count(1)
        cell = self._sheet.cell(row, column, ILLEGAL_CHARACTERS_RE.sub("", value) if isinstance(value, str) else value)
        if isinstance(value, str):
            cell.data_type = "e" if is_error else "s"  # Text that starts with "=" stays text.
        elif not isinstance(value, datetime):
            cell.number_format = number_format

    def merge(self, row: int, column: int, height: int, width: int) -> None:
        if height * width > 1:
            self._count(height * width)
            self._sheet.merge_cells(None, row, column, row + height - 1, column + width - 1)

    def _count(self, cells: int) -> None:
        self._cells += cells
        if self._cells > MOST_CELLS:
            raise MistakeError("too_large", f"An .xls or .ods file has at most {MOST_CELLS:,} cells. Save it as .xlsx.")


def as_xlsx(file: str, content: bytes) -> bytes:
    copy = _Copy()
    (_copy_xls if file.lower().endswith(".xls") else _copy_ods)(content, copy)
    copy.book.save(converted := io.BytesIO())
    return converted.getvalue()


def _copy_xls(content: bytes, copy: _Copy) -> None:
    with Path(os.devnull).open("w") as nowhere:
        book = xlrd.open_workbook(file_contents=content, formatting_info=True, ragged_rows=True, logfile=nowhere)
    for sheet in book.sheets():
        copy.start(sheet.name, is_hidden=bool(sheet.visibility))
        for row, cells in enumerate(sheet.get_rows(), 1):
            for column, cell in enumerate(cells, 1):
                if cell.value != "":
                    number_format = book.format_map[book.xf_list[cell.xf_index].format_key].format_str or "General"
                    is_error = cell.ctype == xlrd.XL_CELL_ERROR
                    copy.put(row, column, _xls_value(cell, book.datemode), number_format, is_error=is_error)
        for top, below, left, after in sheet.merged_cells:
            copy.merge(top + 1, left + 1, below - top, after - left)


def _xls_value(cell: Any, date_system: int) -> object:
    if cell.ctype == xlrd.XL_CELL_DATE:
        return xlrd.xldate_as_datetime(cell.value, date_system)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code[cell.value]
    return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value


def _copy_ods(content: bytes, copy: _Copy) -> None:
    with zipfile.ZipFile(io.BytesIO(content)).open("content.xml") as xml:
        root = etree.parse(xml, etree.XMLParser(resolve_entities=False)).getroot()
    hidden = {style.get(f"{_ODF % 'style'}name") for style in root.iterfind(f".//*[@{_TABLE}display='false']/..")}
    for table in root.iter(f"{_TABLE}table"):
        copy.start(table.get(f"{_TABLE}name", ""), is_hidden=table.get(f"{_TABLE}style-name", "") in hidden)
        for row, cells in _filled(table.iter(f"{_TABLE}table-row"), "number-rows-repeated"):
            for column, cell in _filled(iter(cells), "number-columns-repeated"):
                if cell.tag == f"{_TABLE}table-cell":
                    copy.put(row, column, *_ods_value(cell), is_error=cell.get(_IS_ERROR) == "error")
                    height, width = (int(cell.get(f"{_TABLE}number-{way}-spanned", 1)) for way in ("rows", "columns"))
                    copy.merge(row, column, height, width)


def _filled(elements: Iterator[Any], repeats: str) -> Iterator[tuple[int, Any]]:
    """Yields each row or cell that holds something, with its number. One element may stand for many in a run."""
    number = 1
    for element in elements:
        count = int(element.get(_TABLE + repeats, 1))
        if element.xpath("descendant-or-self::*[local-name() = 'table-cell'][@*[local-name() = 'value-type'] or *]"):
            yield from ((one, element) for one in range(number, number + count))
        number += count


def _ods_value(cell: Any) -> tuple[object, str]:
    """A cell's value, and the format that it needs in order to read as it is shown."""
    for space in cell.iter(f"{_TEXT}s"):
        space.text = " " * min(int(space.get(f"{_TEXT}c", 1)), 100)
    shown = "\n".join("".join(line.itertext()) for line in cell.iterfind(f"{_TEXT}p"))
    match cell.get(f"{_OFFICE}value-type") if cell.get(_IS_ERROR) != "error" else None:
        case "percentage":
            return Decimal(cell.get(f"{_OFFICE}value")), "0%"
        case "float" | "currency":
            is_padded = shown.isdigit() and shown.startswith("0")
            return Decimal(cell.get(f"{_OFFICE}value")), "0" * len(shown) if is_padded else "General"
        case "date":
            return datetime.fromisoformat(cell.get(f"{_OFFICE}date-value")), "General"
        case "boolean":
            return cell.get(f"{_OFFICE}boolean-value") == "true", "General"
    return shown, "General"
