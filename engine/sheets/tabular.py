"""Streams the rows of a user's data file (CSV, XLSX or JSON Lines), under its header."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import chain, islice
from pathlib import PurePath
from typing import IO, TYPE_CHECKING, NamedTuple

from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import fold
from engine.sheets.decimal_marks import Mark
from engine.sheets.delimited import DelimitedRows, not_utf8
from engine.sheets.sheet import WORKBOOKS, Unreadable, is_footer
from engine.sheets.spelling import Respell, spellings

if TYPE_CHECKING:
    from engine.sheets.workbook import Workbook

A_TOTAL = "The row is a total of other rows."
HEADER_WITHIN = 30
LOOKAHEAD = 2000
"""The number of rows that are read ahead to learn how each column spells dates and decimals."""

ColumnFact = Callable[[str], Fact | None]


class Row(NamedTuple):
    """One row of a data file, or the reason why it cannot be read."""

    number: int
    cells: Mapping[str, object]
    """The row's cells, by header. Empty cells are left out."""
    problem: str | None = None


class _Column(NamedTuple):
    title: str
    fact: Fact | None
    respell: Respell | None


def data_rows(file: str, content: IO[bytes], fact_of: ColumnFact, mark: Mark | None = None) -> Iterator[Row]:
    """Streams the rows of a data file, in the format that its name shows.

    `fact_of` says which headers are known, and what their columns hold. `mark` is the decimal mark of a file that
    semicolons separate, where none of its numbers shows it.
    """
    suffix = PurePath(file).suffix.lower()
    if suffix in (".jsonl", ".ndjson", ".json"):
        return _json_rows(file, content)
    if suffix in WORKBOOKS:
        from engine.sheets.workbook import Workbook

        workbook = Workbook(file, content.read())
        return rows_under_header(file, main_sheet(workbook, workbook.visible, fact_of)[1], fact_of)
    if suffix in (".numbers", ".pdf"):
        raise InputError(f"{file}: a {suffix} file cannot be read. Save it as XLSX or CSV.")
    return rows_under_header(file, DelimitedRows(file, content), fact_of, mark)


def main_sheet(workbook: "Workbook", names: Sequence[str], fact_of: ColumnFact) -> tuple[str, Iterator[list[str]]]:
    """Gives the first of these sheets that has a header, with its rows. A second with that header is an error."""
    found = []
    for name in names:
        rows = workbook.stream(name)
        opening = list(islice(rows, HEADER_WITHIN))
        if (top := _header(opening, fact_of)) is not None and any(map(any, opening[top + 1 :])):
            found.append((name, {fold(title) for title in opening[top] if title}, chain(opening, rows)))
    if not found:
        return workbook.names[0], workbook.stream(workbook.names[0])
    (first, titles, body), *others = found
    for name, header, _ in others:
        if header == titles:
            problem = f'{workbook.file}: the sheets "{first}" and "{name}" have the same columns.'
            raise InputError(f"{problem} Join them, or hide one.")
    return first, body


def read_json(text: str | bytes) -> object:
    """Parses JSON, and keeps its decimals exact."""
    try:
        return json.loads(text, parse_float=Decimal, parse_constant=str)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _json_rows(file: str, content: IO[bytes]) -> Iterator[Row]:
    for number, line in enumerate(content, 1):
        try:
            text = line.decode("utf-8-sig").strip()
        except UnicodeDecodeError:
            raise not_utf8(file) from None
        if number == 1 and re.match(r"\[\s*(?:\{|$)|\{$", text):
            raise InputError(f"{file} is one JSON document. Write JSON Lines: a whole object on each line.")
        if text:
            yield _json_row(number, text)


def _json_row(number: int, text: str) -> Row:
    try:
        cells = read_json(text)
        if "\\u" in text:
            # JSON can spell half of a character, which could not be written out again.
            json.dumps(cells, ensure_ascii=False, default=str).encode()
    except ValueError as error:
        return Row(number, {}, f"The line is not JSON: {error}.")
    return Row(number, cells) if isinstance(cells, dict) else Row(number, {}, "The line is not a JSON object.")


def _header(rows: Sequence[Sequence[str]], fact_of: ColumnFact) -> int | None:
    """Finds the header, which is the row that names the most known columns. A title above it names fewer."""
    scores = [(sum(_is_known(cell, fact_of) for cell in set(row)), sum(map(bool, row))) for row in rows[:HEADER_WITHIN]]
    known, filled = max(scores, default=(0, 0))
    return scores.index((known, filled)) if known else None


def _is_known(cell: str, fact_of: ColumnFact) -> bool:
    with suppress(InputError):
        return bool(cell) and fact_of(cell) is not None
    return True  # It could be either of two facts, which matters only if it is in the header.


def rows_under_header(
    file: str, source: Iterable[list[str]], fact_of: ColumnFact, mark: Mark | None = None
) -> Iterator[Row]:
    rows = iter(source)
    opening = list(islice(rows, LOOKAHEAD))
    if (top := _header(opening, fact_of)) is None:
        first = next((row for row in opening if any(row)), None)
        saw = f" Its first row holds: {', '.join(cell[:30] for cell in first[:12])}." if first else " It is empty."
        raise InputError(f"{file}: no row is a header that names a known column.{saw}")
    header, body = opening[top], opening[top + 1 :]
    facts = [fact_of(title) if title else None for title in header]
    titles = _distinct(f"{file}:{top + 1}", header, facts)
    has_semicolons = isinstance(source, DelimitedRows) and source.separator == ";"
    columns = list(map(_Column, titles, facts, spellings(facts, body, mark if has_semicolons else "point")))
    is_plain = isinstance(source, DelimitedRows) and all(titles) and not any(column.respell for column in columns)
    for number, row in enumerate(chain(body, rows), top + 2):
        if is_plain and len(row) == len(titles) and all(row) and not is_footer(row[0]) and row != header:
            yield Row(number, dict(zip(titles, row, strict=True)))  # The commonest row, by a shorter way.
        elif any(row) and row != header:
            yield _row(number, row, columns)


def _distinct(location: str, header: Sequence[str], facts: Sequence[Fact | None]) -> list[str]:
    """Makes the header's titles distinct, by numbering repeats. Two columns that give the same fact are an error."""
    seen: dict[str, list[str]] = {}
    titles = []
    for title, fact in zip(header, facts, strict=True):
        earlier = seen.setdefault(fact.name if fact else fold(title), [])
        if fact and earlier:
            raise InputError(f'{location}: the columns "{earlier[0]}" and "{title}" both give {fact.name}.')
        titles.append(f"{title} {len(earlier) + 1}" if title and earlier else title)
        earlier.append(title)
    return titles


def _row(number: int, row: list[str], columns: Sequence[_Column]) -> Row:
    if any(row[len(columns) :]):
        return Row(number, {}, "The row has more cells than the header. Put quotes around a value with a comma.")
    first, label = next((column, cell) for column, cell in zip(columns, row, strict=False) if cell)
    if is_footer(label) and not (first.fact and first.fact.values):
        return Row(number, {}, A_TOTAL)
    cells = {}
    for (title, fact, respell), cell in zip(columns, row, strict=False):
        if fact and isinstance(cell, Unreadable):
            return Row(number, {}, f"{title}: {cell.reason}")
        try:
            if title and cell:
                cells[title] = respell(cell) if respell else cell
        except InputError as error:
            return Row(number, {}, f"{title}: {error}")
    return Row(number, cells)
