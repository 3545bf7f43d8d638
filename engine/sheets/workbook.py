"""Reads a workbook. A cell formatted as 18% reads "18%", and a merged cell's text fills its whole area."""

import io
import re
import warnings
import zipfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.formula.tokenizer import Token, Tokenizer, TokenizerError
from python_calamine import CalamineWorkbook

from engine.errors import InputError, MistakeError, nearest
from engine.facts.values import fold
from engine.sheets.cells import changes_text, is_percent, typed_text
from engine.sheets.formulas import Address, Formulas
from engine.sheets.loading import in_usual_form
from engine.sheets.sheet import WITHOUT_FORMULAS, Sheet, Unreadable, squared
from engine.sheets.survey import Survey, survey, unmerged

LARGEST_UNZIPPED = 1 << 30
MOST_CELLS = 5_000_000
_LARGE_SHEET = 1 << 20
# What programs that write formulas without calculating them save in place of a result.
_PLACEHOLDERS = (None, "#NAME?", 0)


class Workbook:
    def __init__(self, file: str, content: bytes) -> None:
        self.file, self.content = file, content
        # openpyxl warns of each feature that it would lose on saving, and nothing is saved here.
        warnings.filterwarnings("ignore", module="openpyxl")
        with self._reading():
            parts = () if file.lower().endswith(".xls") else zipfile.ZipFile(io.BytesIO(content)).infolist()
            if sum(part.file_size for part in parts) > LARGEST_UNZIPPED:
                raise MistakeError("too_large", "The workbook unzips to more than 1 GB.", file)
            if file.lower().endswith(WITHOUT_FORMULAS):
                from engine.sheets.converting import as_xlsx

                content = as_xlsx(file, content)
            self.content = in_usual_form(content)
            self._saved = self._open(data_only=True)
        self.names: list[str] = [sheet.title for sheet in self._saved.worksheets]
        self.visible = [sheet.title for sheet in self._saved.worksheets if sheet.sheet_state == "visible"]
        if not self.names:
            raise MistakeError("bad_file", "The workbook has no sheet of cells.", file)
        self._sheets: dict[str, Sheet] = {}

    def name_of(self, typed: str) -> str:
        """Finds the name of the sheet that is meant, allowing for letter case and spacing if none matches exactly."""
        for name in self.names:
            if name == typed or (typed not in self.names and fold(name) == fold(typed)):
                return name
        raise InputError(f'{self.file} has no sheet "{typed}".{nearest(typed, self.names)}')

    def sheet(self, typed: str) -> Sheet:
        name = self.name_of(typed)
        if name not in self._sheets:
            with self._reading():
                found = self._survey(name)
                plain = self._is_large_and_plain(name, found)
                rows = list(unmerged(self._plain_rows(name) if plain else self._rows(name, found), found.merged))
            while rows and not rows[-1]:
                rows.pop()
            if len(rows) * max(map(len, rows), default=0) > MOST_CELLS:
                raise MistakeError("too_large", f"A sheet of rules has at most {MOST_CELLS:,} cells.", self.file)
            self._sheets[name] = Sheet(self.file, name, squared(rows))
        return self._sheets[name]

    def stream(self, name: str) -> Iterator[list[str]]:
        """The rows of a sheet of data, one at a time."""
        with self._reading():
            found = self._survey(name)
            yield from unmerged(self._rows(name, found), found.merged)

    def saved_values(self, addresses: Collection[Address]) -> dict[Address, object]:
        """What the program that saved the workbook had in these cells. Some programs save no results."""
        with self._reading():
            return {
                address: cell.value
                for name in {address.sheet for address in addresses}
                for row in _every_row(self._saved[name])
                for cell in row
                if cell.value is not None and (address := Address(name, cell.row, cell.column)) in addresses
            }

    def is_percent(self, address: Address) -> bool:
        with self._reading():
            return is_percent(self._saved[address.sheet].cell(address.row, address.column).number_format or "")

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except Exception as error:  # A damaged file can fail anywhere in the zip and XML readers.
            problem = f"The file is not a readable workbook ({error}). Remove any password, and save it again."
            raise MistakeError("bad_file", problem, self.file) from error

    def _open(self, *, data_only: bool) -> Any:
        return openpyxl.load_workbook(io.BytesIO(self.content), read_only=True, data_only=data_only)

    @cached_property
    def _written(self) -> Any:
        """The same workbook, with formulas in place of their results."""
        return self._open(data_only=False)

    @cached_property
    def _formulas(self) -> Formulas:
        return Formulas(self.file, self.content)

    def _survey(self, name: str) -> Survey:
        with self._saved[name]._get_source() as xml:
            return survey(xml)

    def _rows(self, name: str, found: Survey) -> Iterator[list[str]]:
        saved = _every_row(self._saved[name])
        if not found.has_formulas:
            return (_without_tail(list(map(_saved_text, row))) for row in saved)
        rows = zip(saved, _every_row(self._written[name]), strict=True)
        return (_without_tail([self._text(name, *cell) for cell in zip(*row, strict=True)]) for row in rows)

    def _text(self, name: str, saved: Any, written: Any) -> str:
        """The text of a cell. A formula that was saved without its result is calculated here."""
        if written.data_type != "f" or saved.value not in _PLACEHOLDERS:
            return _saved_text(saved)
        formula = Unreadable(getattr(written.value, "text", None) or written.value)
        try:
            if self._reads_unknown_names_only(name, formula):
                return formula
            return typed_text(self._formulas.value(Address(name, written.row, written.column)), written.number_format)
        except (InputError, TokenizerError):
            return _saved_text(saved) if saved.value == 0 else formula

    def _reads_unknown_names_only(self, name: str, formula: str) -> bool:
        """Whether a formula reads only names that the workbook does not define.

        Such a formula is not calculated, because to a spreadsheet `= count(claims)` is 0 and no error.
        """
        defined = {known.casefold() for known in (*self._saved.defined_names, *self._saved[name].defined_names)}
        read = [token.value.casefold() for token in Tokenizer(formula).items if token.subtype == Token.RANGE]
        return bool(read) and not any(n in defined or re.search(r"[!:$\[]|^_xl|^[a-z]{1,3}\d+$", n) for n in read)

    def _is_large_and_plain(self, name: str, found: Survey) -> bool:
        """Whether the sheet is large, and simple enough for Calamine to read.

        Calamine is ten times as fast as openpyxl, but does not see formats, formulas and errors.
        """
        if found.size < _LARGE_SHEET or found.has_formulas or found.has_errors:
            return False
        cells = (ReadOnlyCell(self._saved[name], 1, 1, None, style_id=style) for style in found.styles)
        return not any(changes_text(cell.number_format or "") for cell in cells)

    def _plain_rows(self, name: str) -> Iterator[list[str]]:
        sheet = CalamineWorkbook.from_filelike(io.BytesIO(self.content)).get_sheet_by_name(name)
        # Texts are cached by type as well as by value, because True equals 1.
        texts: dict[tuple[type, object], str] = {}
        for row in sheet.to_python(skip_empty_area=False):
            yield [texts.get((type(v), v)) or texts.setdefault((type(v), v), typed_text(v)) for v in row]


def _every_row(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # Many programs save a wrong size, and openpyxl would stop at it.
    yield from sheet.iter_rows()


def _saved_text(cell: Any) -> str:
    if cell.value is None:
        return ""
    return Unreadable(cell.value) if cell.data_type == "e" else typed_text(cell.value, cell.number_format)


def _without_tail(row: list[str]) -> list[str]:
    while row and not row[-1]:
        row.pop()
    return row
