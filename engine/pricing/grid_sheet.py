"""Reads the sheets of a rate grid, as people lay them out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice, takewhile
from typing import TYPE_CHECKING, NamedTuple

from engine.errors import MistakeError
from engine.facts.numbers import read_number
from engine.findings import Finding, Findings
from engine.pricing.grid_labels import Shape, ages_of, shape_of, sum_insured_of
from engine.sheets.cells import number_in
from engine.sheets.sheet import Sheet, cell_name, is_total

if TYPE_CHECKING:
    from engine.sheets.workbook import Workbook

_NOT_OFFERED = {"n/a", "na", "n.a.", "n.a", "-", "--", "–", "—", "x", "refer", "not offered", "not available"}
_HEADER_WITHIN = 30
_ONE_TABLE = "A sheet holds one table, with one column of ages and one row of sums insured."
_SAYS_AGE = re.compile(r"\b(?:ages?|from|to)\b", re.IGNORECASE)
_SAYS_FROM = re.compile(r"\b(?:from|min|minimum|lower)\b", re.IGNORECASE)


class Band(NamedTuple):
    """One row of a rate grid: a range of ages, with a price for each sum insured."""

    low: int
    high: int
    text: str
    row: int
    prices: Mapping[Decimal, Decimal]

    @property
    def offers(self) -> dict[Decimal, Decimal]:
        """The prices above zero, by sum insured. A price of 0 is a cell that nobody filled in, and not free cover."""
        return {sum_insured: price for sum_insured, price in self.prices.items() if price > 0}


@dataclass(frozen=True)
class RateSheet:
    """The rates for one family shape, and where they stand on their sheet."""

    sheet: Sheet
    age_column: int
    columns: Mapping[Decimal, int]
    bands: tuple[Band, ...]
    """The bands of ages, youngest first."""

    def cell(self, band: Band, sum_insured: Decimal) -> str:
        return f"{self.sheet.name}!{cell_name(band.row, self.columns[sum_insured])}"


class Rates(NamedTuple):
    sheets: Mapping[Shape, RateSheet]
    """The sheets that could be read, by family shape."""
    mistakes: tuple[Finding, ...]


def read_rates(workbook: "Workbook") -> Rates:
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
    return Rates(sheets, tuple(findings))


def find_header(sheet: Sheet) -> tuple[int, int] | None:
    """Finds the header's row and the column of ages.

    The header is the first row of sums insured that has ages beneath it and to its left.
    """
    filled = list(islice((number for number, row in enumerate(sheet.rows) if any(row)), _HEADER_WITHIN))
    for place, top in enumerate(filled):
        header = sheet.rows[top]
        left = range(min(_sums(header), default=0))
        if any(ages_of(header[column]) for column in left):
            continue
        for row in (sheet.rows[number] for number in filled[place + 1 :]):
            if aged := [column for column in left if ages_of(row[column])]:
                under = sheet.rows[top + 1]
                return top, max(aged, key=lambda c: (_says_age(header[c]) or _is_age_title(under[c]), c))
            if _header_score(row) > _header_score(header):
                break  # That was a title with a figure in it, such as the year.
    return None


def _header_score(row: Sequence[str]) -> tuple[bool, int]:
    """Scores how much a row looks like the header: whether it has a title for ages, and its number of sums."""
    sums = _sums(row)
    return any(map(_says_age, row[: min(sums, default=0)])), len(sums)


def _says_age(title: str) -> bool:
    return _SAYS_AGE.search(_words(title)) is not None


def _is_age_title(text: str) -> bool:
    return _says_age(text) and not ages_of(text)


def _words(title: str) -> str:
    return title.replace("_", " ")


def _sums(header: Sequence[str]) -> dict[int, Decimal]:
    """The sums insured that a row holds, by column."""
    return {column: amount for column, text in enumerate(header) if column and (amount := sum_insured_of(text))}


def _read(sheet: Sheet, findings: Findings) -> RateSheet:
    if (found := find_header(sheet)) is None:
        problem = "No header was found: a row of sums insured such as 5L or 500000, with ages down the left beneath it."
        raise MistakeError("bad_grid", problem)
    top, age_column = found
    columns = _columns(sheet, top, age_column, findings)
    bands = sorted(_bands(sheet, top, age_column, columns, findings), key=lambda band: (band.low, band.high))
    return RateSheet(sheet, age_column, columns, tuple(bands))


def _columns(sheet: Sheet, top: int, age_column: int, findings: Findings) -> dict[Decimal, int]:
    """Finds the column of each sum insured.

    An empty column after the last sum ends the table. What stands beyond it is a note.
    """
    sums = _sums(sheet.rows[top])
    rows = [row for row in sheet.rows[top + 1 :] if ages_of(row[age_column])]
    after = range(max(sums) + 1, len(sheet.rows[top]))
    adjoining = takewhile(lambda column: any(row[column] for row in (sheet.rows[top], *rows)), after)
    columns: dict[Decimal, int] = {}
    for column in (*range(age_column + 1, after.start), *adjoining):
        with findings.at(sheet.at(top, column)):
            text = sheet.text(top, column)
            if column in sums:
                if columns.setdefault(sums[column], column) != column:
                    raise MistakeError("duplicate_id", f'The sum insured "{text}" has two columns.')
                continue
            if any(_is_price(row[column]) for row in rows):
                raise MistakeError("bad_grid", f'Prices stand under "{text}", which is not a sum insured such as 5L.')
            bands = ((ages_of(row[column]), ages_of(row[age_column])) for row in rows)
            if column < after.start and _says_age(text) and any(a != b for a, b in bands):
                raise MistakeError("bad_grid", f"A second table starts here, with ages of its own. {_ONE_TABLE}")
    return columns


def _is_price(text: str) -> bool:
    return number_in(text) is not None and not text.endswith("%")


def _bands(sheet: Sheet, top: int, ages: int, columns: Mapping[Decimal, int], findings: Findings) -> Iterator[Band]:
    header = sheet.rows[top]
    has_two_columns = _has_two_age_columns(sheet, top, ages)
    last = max((row for row in range(top, len(sheet.rows)) if ages_of(sheet.rows[row][ages])), default=top)
    for row in range(top + 1, len(sheet.rows)):
        cells = sheet.rows[row]
        text = cells[ages]
        if has_two_columns and cells[ages - 1] not in ("", text):
            text = f"{cells[ages - 1]}-{text}" if text else f"{cells[ages - 1]}+"
        if (span := ages_of(text)) and span[0] <= span[1]:
            yield Band(*span, text, row, _prices(sheet, row, columns, findings))
        elif row < last and _heads_other_sums(cells, header, ages):
            findings.add("bad_grid", sheet.at(row, ages), f"A second table starts here, with other sums. {_ONE_TABLE}")
        elif cells != header and not _is_note(text, [cells[column] for column in columns.values()]):
            findings.add("bad_grid", sheet.at(row, ages), f'"{text}" is not an age or a band such as 18-35 or 76+.')


def _has_two_age_columns(sheet: Sheet, top: int, ages: int) -> bool:
    """Whether each band is written in two columns, for its lowest and its highest age.

    The first is then headed "from", in the header or just below it, or one title is merged over both.
    """
    titles = [row[ages - 1] for row in sheet.rows[top : top + 2]] if ages else []
    is_merged = bool(titles) and titles[0] == sheet.rows[top][ages] and _says_age(titles[0])
    return is_merged or any(_SAYS_FROM.search(_words(title)) and not ages_of(title) for title in titles)


def _heads_other_sums(cells: Sequence[str], header: Sequence[str], ages: int) -> bool:
    """Whether a row is the header of a second table, with sums insured that the first does not have."""
    sums = {column: amount for column, amount in _sums(cells).items() if column > ages}
    is_header = _says_age(cells[ages]) or not all(_is_price(cells[column]) for column in sums)
    return is_header and not sums.items() <= _sums(header).items()


def _is_note(label: str, cells: Sequence[str]) -> bool:
    """Whether a row without an age is a note or a total, and not a misspelt band.

    Words beside one figure, such as "Policy fee | 50", are a note. Beside more figures, they are a band.
    """
    prices = sum(map(_is_price, cells))
    is_words = bool(label) and not re.search(r"\d", label)
    return not prices or is_total(label) or (is_words and prices == 1 and len(cells) > 1)


def _prices(sheet: Sheet, row: int, columns: Mapping[Decimal, int], findings: Findings) -> dict[Decimal, Decimal]:
    prices = {}
    for sum_insured, column in columns.items():
        with findings.at(sheet.at(row, column)):
            if (text := sheet.text(row, column)) and text.lower() not in _NOT_OFFERED:
                if text.endswith("%"):
                    raise MistakeError("bad_grid", f'"{text}" is a percentage, not a price.')
                prices[sum_insured] = read_number(text)
    return prices
