"""Streams the rows of a user's data file (CSV, XLSX or JSON Lines), under its header."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import chain, islice
from pathlib import PurePath
from typing import IO, NamedTuple

from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import fold
from engine.sheets.delimited import delimited_rows, not_utf8
from engine.sheets.sheet import Unreadable
from engine.sheets.spelling import Respell, spelling_of

LOOKAHEAD = 2000
"""The rows that are read ahead to find the header, and to learn how each column spells dates and decimals."""

ColumnFact = Callable[[str], Fact | None]


class Row(NamedTuple):
    number: int
    cells: Mapping[str, object]
    """By header. Empty cells are left out."""
    problem: str | None = None


def data_rows(file: str, content: IO[bytes], fact_of: ColumnFact) -> Iterator[Row]:
    """`fact_of` says which headers are known, and what their columns hold."""
    suffix = PurePath(file).suffix.lower()
    if suffix in (".jsonl", ".ndjson", ".json"):
        return _json_rows(file, content)
    if suffix in (".xlsx", ".xlsm"):
        from engine.sheets.workbook import Workbook

        workbook = Workbook(file, content.read())
        named = (name for name in workbook.visible if _header(list(islice(workbook.stream(name), 30)), fact_of))
        return _under_header(file, workbook.stream(next(named, workbook.names[0])), fact_of)
    if suffix in (".xls", ".ods", ".numbers", ".pdf"):
        raise InputError(f"{file}: a {suffix} file cannot be read. Save it as XLSX or CSV.")
    return _under_header(file, delimited_rows(file, content), fact_of)


def read_json(text: str | bytes) -> object:
    """JSON with its decimals kept exact."""
    try:
        return json.loads(text, parse_float=Decimal, parse_constant=str)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _json_rows(file: str, content: IO[bytes]) -> Iterator[Row]:
    for number, line in enumerate(content, 1):
        try:
            if not (text := line.decode("utf-8-sig").strip()):
                continue
            cells = read_json(text)
        except UnicodeDecodeError:
            raise not_utf8(file) from None
        except ValueError as error:
            yield Row(number, {}, f"The line is not JSON: {error}.")
            continue
        yield (Row(number, cells) if isinstance(cells, dict) else Row(number, {}, "The line is not a JSON object."))


def _header(rows: Sequence[Sequence[str]], fact_of: ColumnFact) -> tuple[int, Sequence[str]] | None:
    """The row that names the most known columns. A title above it names fewer."""
    scores = [
        (sum(fact_of(cell) is not None for cell in set(row) if cell), sum(map(bool, row)), -number)
        for number, row in enumerate(rows[:30])
    ]
    known, _, number = max(scores, default=(0, 0, 0))
    return (-number, rows[-number]) if known else None


def _under_header(file: str, rows: Iterator[list[str]], fact_of: ColumnFact) -> Iterator[Row]:
    opening = list(islice(rows, LOOKAHEAD))
    if not (found := _header(opening, fact_of)):
        first = next((row for row in opening if any(row)), None)
        saw = f" Its first row holds: {', '.join(cell[:30] for cell in first[:12])}." if first else " It is empty."
        raise InputError(f"{file}: no row is a header that names a known column.{saw}")
    start, header = found
    _refuse_repeats(f"{file}:{start + 1}", header, fact_of)
    body = opening[start + 1 :]
    respell = [
        spelling_of(fact, [row[n] for row in body if n < len(row)]) if name and (fact := fact_of(name)) else None
        for n, name in enumerate(header)
    ]
    for number, row in enumerate(chain(body, rows), start + 2):
        if any(row) and row != header:
            yield _row(number, row, header, respell, fact_of)


def _refuse_repeats(location: str, header: Sequence[str], fact_of: ColumnFact) -> None:
    seen: dict[str, str] = {}
    for name in filter(None, header):
        meaning = fact.name if (fact := fact_of(name)) else fold(name)
        if meaning in seen:
            raise InputError(f'{location}: the columns "{seen[meaning]}" and "{name}" both give {meaning}.')
        seen[meaning] = name


def _row(
    number: int, row: list[str], header: Sequence[str], respell: Sequence[Respell | None], fact_of: ColumnFact
) -> Row:
    if any(row[len(header) :]):
        return Row(number, {}, "The row has more cells than the header. Put quotes around a value with a comma.")
    cells = {}
    for name, cell, change in zip(header, row, respell, strict=False):
        if isinstance(cell, Unreadable) and name and fact_of(name):
            return Row(number, {}, f"{name}: {cell.reason}")
        if name and cell:
            cells[name] = change(cell) if change else cell
    return Row(number, cells)
