"""Reads the rows that a score is to be fitted on, exactly as a ruling would later read them."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from datamgr.store import Store
from engine.errors import InputError, nearest
from engine.facts.dates import date_order, read_date
from engine.facts.fact import BOOLEANS, Fact, is_unknown
from engine.facts.values import Value, fold, show
from engine.roles import Roles
from engine.rulebook import Rulebook
from engine.sheets.decimal_marks import Mark, with_points
from engine.sheets.tabular import A_TOTAL, ColumnFact, Row, data_rows

MOST_ROWS, MOST_COLUMNS = 1_000_000, 200
FEWEST_ROWS, FEWEST_OF_EACH = 200, 40
_CELLS_LOOKED_AT = 2000
_ENOUGH_TO_FIT = 0.95
"""The share of a column's cells that must be of a type for the column to be taken as that type."""

Outcomes = NDArray[np.bool_]


class Source(NamedTuple):
    """Rows that can be read more than once: those of a file, or the stored customers."""

    title: str
    rows: Callable[[ColumnFact], Iterator[Row]]


class Column(NamedTuple):
    header: str
    fact: Fact
    is_declared: bool
    """Whether the fact is one that the workspace has already."""
    values: Sequence[Value]
    """A value for each row. It is None where the cell is empty or cannot be read."""
    unreadable: int


class Sample(NamedTuple):
    """The rows that have an answer, column by column."""

    title: str
    target: str
    outcome: str
    """The value of the target whose probability is to be predicted."""
    outcomes: Outcomes
    columns: Sequence[Column]
    skipped: int
    """The number of rows that have no answer or cannot be read."""


def file_source(name: str, content: bytes, mark: Mark | None) -> Source:
    return Source(name, lambda fact_of: data_rows(name, BytesIO(content), fact_of, mark))


def customers_source(store: Store) -> Source:
    rows = [Row(number, one.customer.columns) for number, one in enumerate(store.records.histories(), 1)]
    return Source("the stored customers", lambda _: iter(rows))


def read_sample(source: Source, rulebook: Rulebook, target: str, outcome: str | None = None) -> Sample:
    """Reads the source twice: first to learn each column's type, and then to read its cells as that type."""
    cells = _first_cells(source, target)
    if not cells:
        raise InputError(f"There is no row to fit on in {source.title}.")
    header = next((title for title in cells if fold(title) == fold(target)), None)
    if header is None:
        raise InputError(f'No column of {source.title} is called "{target[:60]}".{nearest(target, cells)}')
    declared = {title: rulebook.vocabulary.find(title) for title in cells}
    facts = {title: declared[title] or _fact_for(title, seen, rulebook.settings.roles) for title, seen in cells.items()}
    facts[header] = Fact(header, "text")
    rows = [row for row in source.rows(facts.get) if row.problem != A_TOTAL]
    answered = [row.cells for row in rows if not is_unknown(row.cells.get(header))]
    if len(answered) * 2 < len(rows) and (faulty := next((row for row in rows if row.problem), None)):
        raise InputError(f"{source.title}, row {faulty.number}: {faulty.problem}")
    outcome, outcomes = _outcomes(header, [_as_text(row[header]) for row in answered], outcome)
    columns = [
        _column(title, fact, bool(declared[title]), answered) for title, fact in facts.items() if title != header
    ]
    return Sample(source.title, header, outcome, outcomes, columns, len(rows) - len(answered))


def same_answer(text: str) -> bool | str:
    """A target's cell in the form in which it is compared, so that Yes, y and TRUE are one answer."""
    return BOOLEANS.get(folded := fold(text.removesuffix(".0")), folded)


def words_of(header: str) -> str:
    """Puts spaces between the words of a header such as customerID or "Age (years)"."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_()/.,:]", " ", header).split())


def _as_text(cell: object) -> str:
    return show(cell) if isinstance(cell, bool) else str(cell).strip()


def _first_cells(source: Source, target: str) -> Mapping[str, Counter[str]]:
    """For each column, how often each of its first distinct cells occurs."""
    cells: dict[str, Counter[str]] = defaultdict(Counter)
    for number, row in enumerate(_rows_as_text(source, target)):
        if number == MOST_ROWS or len(cells) > MOST_COLUMNS:
            raise InputError(f"A score is fitted on at most {MOST_ROWS:,} rows and {MOST_COLUMNS} columns.")
        for title, cell in row.cells.items():
            if len(seen := cells[title]) < _CELLS_LOOKED_AT and not is_unknown(cell):
                seen[_as_text(cell)] += 1
    return dict(cells)


def _rows_as_text(source: Source, target: str) -> Iterator[Row]:
    """The rows under the header that names the target, or else under the fullest row, to say what columns there are."""
    try:
        rows = source.rows(lambda title: Fact(title, "text") if fold(title) == fold(target) else None)
        return chain(list(islice(rows, 1)), rows)
    except InputError:
        return source.rows(lambda title: Fact(title, "text"))


def _fact_for(header: str, cells: Counter[str], roles: Roles) -> Fact:
    """Declares a fact for a column. Words are text and not a choice, so that a new word is scored and not refused."""
    fact = Fact(header, "text", optional=True, assume=(None,))
    if all(fold(cell) in BOOLEANS for cell in cells):
        return replace(fact, type="boolean")
    if all(cell.startswith(("{", "[")) for cell in cells):
        return replace(fact, type="any")
    if roles.is_in("code", words_of(header)) or any(re.fullmatch(r"0\d+", cell) for cell in cells):
        return fact
    number = replace(fact, type="number", unit="percent" if any(cell.endswith("%") for cell in cells) else None)
    if _share_read(cells, lambda cell: number.read(with_points(cell))) >= _ENOUGH_TO_FIT:
        return number
    is_date = _share_read(cells, lambda cell: read_date(cell, date_order(cell) or "dmy")) >= _ENOUGH_TO_FIT
    return replace(fact, type="date") if is_date else fact


def _share_read(cells: Counter[str], read: Callable[[str], object]) -> float:
    readable = 0
    for cell, count in cells.items():
        with suppress(InputError):
            read(cell)
            readable += count
    return readable / cells.total()


def _column(header: str, fact: Fact, is_declared: bool, rows: Iterable[Mapping[str, object]]) -> Column:
    @cache
    def read(text: str) -> Value | InputError:
        try:
            return fact.quick_read(text)
        except InputError as error:
            return error

    blank = fact.assume[0] if fact.assume else None
    cells = (row.get(header) for row in rows)
    found = [blank if is_unknown(cell) else read(_as_text(cell)) for cell in cells]
    values = [None if isinstance(one, InputError) else one for one in found]
    return Column(header, fact, is_declared, values, sum(isinstance(one, InputError) for one in found))


def _outcomes(header: str, cells: Sequence[str], wanted: str | None) -> tuple[str, Outcomes]:
    """Chooses the answer to predict, which is yes or else the rarer of two, and says which rows have it."""
    answers = list(map(cache(same_answer), cells))
    counts, spelling = Counter(answers), dict(zip(reversed(answers), reversed(cells), strict=True))
    listed = ", ".join(spelling[answer][:30] for answer, _ in counts.most_common(6))
    if wanted and same_answer(wanted) not in counts:
        raise InputError(f'No row has {header} "{wanted[:60]}". It holds: {listed}.')
    if not wanted and len(counts) > 2:
        raise InputError(f"{header} has {len(counts):,} different values ({listed}). Name the outcome to predict.")
    if wanted:
        chosen = same_answer(wanted)
    elif True in counts:
        chosen = True
    else:
        chosen = min(counts, key=counts.__getitem__, default=True)
    rarer = min(counts[chosen], len(cells) - counts[chosen])
    if len(cells) < FEWEST_ROWS or rarer < FEWEST_OF_EACH:
        raise InputError(
            f"The data is too thin. It has {len(cells):,} rows with an answer, and {rarer:,} of the rarer answer. "
            f"A score needs at least {FEWEST_ROWS} rows, and {FEWEST_OF_EACH} of each answer."
        )
    return spelling[chosen], np.array([answer == chosen for answer in answers])
