"""Reads the sheets of a rate grid, as people lay them out."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from engine.errors import InputError
from engine.facts.numbers import read_number
from engine.findings import Findings, MistakeError
from engine.sheets.sheet import Sheet, cell_name

if TYPE_CHECKING:
    from engine.sheets.workbook import Workbook

OLDEST = 120
_SMALLEST_SUM = 1000
_NOT_OFFERED = {"n/a", "na", "n.a.", "-", "–", "—", "x", "refer", "not offered", "not available"}
_COUNTS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_SHAPE = re.compile(r"(\d)\s*(?:adults?|a)(?:\s*(?:[-+&,_]|and|with)?\s*(\d)\s*(?:child(?:ren)?|kids?|c|k))?")
_AGE = r"(\d{1,3})\s*(years?|yrs?|y|months?|m|days?|d)?\.?"
_SUM_LABEL = re.compile(r"^(?:sum[ _](?:insured|assured)|s\.?i\.?|cover)[\s:_-]*|\s*(?:si|cover)$", re.IGNORECASE)


class Shape(NamedTuple):
    adults: int
    children: int

    def __str__(self) -> str:
        return "Individual" if self == (1, 0) else f"{self.adults}A" + (f"+{self.children}C" * bool(self.children))


class Band(NamedTuple):
    low: int
    high: int
    text: str
    row: int
    prices: Mapping[Decimal, Decimal]


@dataclass(frozen=True)
class RateSheet:
    sheet: Sheet
    age_column: int
    columns: Mapping[Decimal, int]
    bands: tuple[Band, ...]
    """Youngest first."""

    def cell(self, band: Band, sum_insured: Decimal) -> str:
        return f"{self.sheet.name}!{cell_name(band.row, self.columns[sum_insured])}"


def read_rate_sheets(workbook: "Workbook") -> dict[Shape, RateSheet]:
    findings = Findings()
    sheets: dict[Shape, RateSheet] = {}
    for name in workbook.names:
        with findings.at(f"{workbook.file}, sheet {name}"):
            if (shape := shape_of(name)) is None:
                continue
            if shape in sheets:
                raise MistakeError("duplicate_id", f'Sheet "{sheets[shape].sheet.name}" is also for {shape}.')
            sheets[shape] = _read(workbook.sheet(name), findings)
    if not sheets and not findings:
        problem = f"No sheet is named for a family shape, such as Individual or 2A+1C: {', '.join(workbook.names)}."
        findings.add("bad_grid", workbook.file, problem)
    findings.raise_any()
    return sheets


def shape_of(name: str) -> Shape | None:
    name = re.sub(r"[a-z]+", lambda word: _COUNTS.get(word[0], word[0]), name.lower().replace("_", " "))
    name = re.sub(r"\b(?:family|floater|rates?|premiums?)\b|[()]", "", name).strip(" -")
    if name in ("individual", "individuals", "self", "single"):
        return Shape(1, 0)
    found = _SHAPE.fullmatch(name)
    return Shape(int(found[1]), int(found[2] or 0)) if found else None


def band_of(text: str) -> tuple[int, int] | None:
    """Ages are whole years, so a band that starts at 91 days holds age 0."""
    text = re.sub(r"^ages?\s*|\s*old$", "", " ".join(text.lower().split()))
    if found := re.fullmatch(rf"{_AGE}\s*(?:[-–—]|to|\.\.)\s*{_AGE}", text):
        return _years(found[1], found[2] or found[4]), _years(found[3], found[4])
    if found := re.fullmatch(rf"(?:>=|≥|from)\s*{_AGE}", text) or re.fullmatch(
        rf"{_AGE}\s*(?:\+|(?:and|&|or) (?:above|over|older|more))\s*(?:years?|yrs?)?", text
    ):
        return _years(found[1], found[2]), OLDEST
    if found := re.fullmatch(rf"(?:>|above|over|more than)\s*{_AGE}", text):
        return _years(found[1], found[2]) + 1, OLDEST
    if found := re.fullmatch(rf"(?:<=|≤|up ?to)\s*{_AGE}", text):
        return 0, _years(found[1], found[2])
    if found := re.fullmatch(rf"(?:<|below|under|less than)\s*{_AGE}", text):
        return 0, _years(found[1], found[2]) - 1
    found = re.fullmatch(_AGE, text)
    return (_years(found[1], found[2]),) * 2 if found else None


def _years(count: str, unit: str | None) -> int:
    return int(count) // {"d": 365, "m": 12}.get((unit or "y")[0], 1)


def _number(text: str) -> Decimal | None:
    with suppress(InputError):
        return read_number(text)
    return None


def _sums(row: list[str]) -> dict[int, Decimal]:
    numbers = {column: _number(_SUM_LABEL.sub("", text)) for column, text in enumerate(row) if text and column}
    return {column: number for column, number in numbers.items() if number and number >= _SMALLEST_SUM}


def _header(sheet: Sheet) -> tuple[int, int]:
    """The header's row, and the column of ages: the first row of sums that has ages beneath and to its left."""
    filled = [number for number, row in enumerate(sheet.rows) if any(row)]
    for place, number in enumerate(filled[:30]):
        sums = _sums(list(sheet.rows[number]))
        for column in reversed(range(min(sums, default=0))):
            if band_of(sheet.rows[number][column]):
                break
            if any(band_of(sheet.rows[below][column]) for below in filled[place + 1 : place + 2]):
                return number, column
    raise MistakeError("bad_grid", "No header was found: a row of sums insured, with ages down the left beneath it.")


def _read(sheet: Sheet, findings: Findings) -> RateSheet:
    top, age_column = _header(sheet)
    sums = _sums(list(sheet.rows[top]))
    columns: dict[Decimal, int] = {}
    for column in range(age_column + 1, len(sheet.rows[top])):
        with findings.at(sheet.at(top, column)):
            text = sheet.text(top, column)
            if column in sums and columns.setdefault(sums[column], column) != column:
                raise MistakeError("duplicate_id", f'The sum insured "{text}" has two columns.')
            if column not in sums and any(_number(row[column]) for row in sheet.rows[top + 1 : top + 4]):
                raise MistakeError("bad_grid", f'Prices stand under "{text}", which is not a sum insured such as 5L.')
    bands = sorted(_bands(sheet, top, age_column, columns, findings), key=lambda band: (band.low, band.high))
    return RateSheet(sheet, age_column, columns, tuple(bands))


def _bands(sheet: Sheet, top: int, ages: int, columns: Mapping[Decimal, int], findings: Findings) -> Iterator[Band]:
    split = ages > 0 and re.search(r"from|min", sheet.rows[top][ages - 1], re.IGNORECASE)
    for row in range(top + 1, len(sheet.rows)):
        cells = sheet.rows[row]
        text = cells[ages]
        if split and cells[ages - 1]:
            text = f"{cells[ages - 1]}-{text}" if text else f"{cells[ages - 1]}+"
        numbers = sum(_number(cells[column]) is not None for column in columns.values())
        if (span := band_of(text)) is None or span[0] > span[1]:
            is_note = not numbers or (numbers < len(columns) and text and not re.search(r"\d", text))
            if not is_note:
                problem = f'"{text}" is not an age or a band such as 18-35 or 76+.'
                findings.add("bad_grid", sheet.at(row, ages), problem)
            continue
        prices = {}
        for sum_insured, column in columns.items():
            with findings.at(sheet.at(row, column)):
                if (price := sheet.text(row, column)) and price.lower() not in _NOT_OFFERED:
                    prices[sum_insured] = read_number(price)
        yield Band(*span, text, row, prices)
