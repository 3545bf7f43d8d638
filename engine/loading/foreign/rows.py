"""Reads the rows of somebody else's sheet as tests and results."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.errors import InputError, MistakeError
from engine.facts.fact import Fact
from engine.facts.values import fold, show
from engine.findings import Findings
from engine.language.names import Names
from engine.language.tokens import is_quoted, unquote
from engine.language.unary_parser import parse_test
from engine.loading.foreign.layout import Layout, PickedColumns
from engine.loading.foreign.notations import as_test
from engine.loading.sheet_numbers import SheetNumbers
from engine.sheets.sheet import Sheet, Unreadable, is_prose
from engine.tree import Entries, Items, Node, Picked, Scalar


class Row(NamedTuple):
    """A row of the sheet, or a rule that is made up to fill a gap beside one."""

    number: int
    at: str
    when: Mapping[str, Scalar]
    then: Mapping[str, Scalar | Picked]
    id: str
    because: str

    def rule(self, also_when: Mapping[str, Node], prefix: str) -> Entries:
        words = {"id": Scalar(prefix + self.id, self.at), "because": Scalar(self.because, self.at)}
        when = Entries({**self.when, **also_when}, self.at)
        return Entries({**words, "when": when, "then": Entries(self.then, self.at)}, self.at)


def rows_of(sheet: Sheet, layout: Layout, names: Names, numbers: SheetNumbers, findings: Findings) -> Iterator[Row]:
    """Reads each row below the header, passing over notes and repeats of the header."""
    named = layout.names_by_column()
    facts = {column: names.find(name) for column, name in named.items()}
    single = {column: name for column, name in named.items() if layout.notations[name].holds not in ("from,to", "list")}
    sheet = numbers.with_points(sheet, layout.top, {column: fold(name) for column, name in single.items()})
    text_columns = {column for column, fact in facts.items() if fact and fact.type == "text"}
    title = (sheet.name or sheet.file).replace("{", "(")
    for number in range(layout.top + 1, len(sheet.rows)):
        if _is_note(sheet, number, facts) or sheet.rows[number] == sheet.rows[layout.top]:
            continue
        try:
            when = _tests_in_row(sheet, number, layout, text_columns)
            then = {name: _output(sheet, number, layout, name, names.find(name)) for name in layout.results}
            row = number + 1
            yield Row(row, sheet.at(number, min(facts)), when, then, f"row-{row}", f"Row {row} of {title}.")
        except InputError as error:
            findings.record(error, sheet.location)


def _output(sheet: Sheet, number: int, layout: Layout, name: str, fact: Fact | None) -> Scalar | Picked:
    result = _result(sheet, number, layout.results[name])
    if isinstance(result, Scalar) and not result.text:
        return Scalar("null" if fact and fact.optional else "", result.at)
    if isinstance(result, Scalar) and layout.notations[name].holds == "feel":
        return Scalar(unquote(result.text) if is_quoted(result.text) else f"= {result.text}", result.at)
    return result


def _result(sheet: Sheet, number: int, column: int | PickedColumns) -> Scalar | Picked:
    if isinstance(column, int):
        return Scalar(sheet.text(number, column), sheet.at(number, column))
    cells = {show(value): _result(sheet, number, one) for value, one in column.columns.items()}
    return Picked(cells, next(iter(cells.values())).at, by=column.name)


def values_with_columns(layout: Layout, at: str) -> dict[str, Node]:
    """The tests that keep the rows to those values of a picking fact that the sheet has a column for."""
    picks = [found for found in layout.results.values() if isinstance(found, PickedColumns)]
    tests: dict[str, Node] = {}
    for name, fact, _ in picks:
        values = set.intersection(*(set(one.columns) for one in picks if one.name == name))
        if values != set(fact.values):
            tests[name] = Items(tuple(Scalar(text, at) for text in sorted(map(show, values))), at)
    return tests


def _tests_in_row(sheet: Sheet, number: int, layout: Layout, text_columns: set[int]) -> dict[str, Scalar]:
    tests = {}
    for name, columns in layout.tests.items():
        cells = [sheet.text(number, column) for column in columns]
        try:
            text = as_test(cells, layout.notations[name], is_text=columns[0] in text_columns)
        except MistakeError as error:
            raise MistakeError(error.code, error.message, sheet.at(number, columns[0])) from None
        if text:
            tests[name] = Scalar(text, sheet.at(number, columns[0]))
    return tests


def refuse_dittos(rows: Sequence[Row]) -> None:
    """Refuses a sheet in which an empty cell seems to mean "as above".

    The sign is two rows with the same tests, whose empty cells stand below different values.
    """
    above: dict[str, str] = {}
    seen: dict[frozenset[tuple[str, str]], tuple[Row, dict[str, str]]] = {}
    for row in rows:
        tests = {name: test.text for name, test in row.when.items()}
        above = above | tests
        first, labels = seen.setdefault(frozenset(tests.items()), (row, above))
        if tests and (name := next((n for n in labels if labels[n] != above[n]), None)):
            problem = f"Rows {first.number} and {row.number} have the same tests, as an empty {name} matches anything."
            raise MistakeError("bad_cell", f'{problem}\nIf it means "as above", fill it in or merge it.', row.at)


def _is_note(sheet: Sheet, number: int, facts: Mapping[int, Fact | None]) -> bool:
    """Whether a row is empty or a note, which is one cell of words.

    A lone value counts as a rule, so that its missing result is reported.
    """
    cells = sheet.rows[number]
    filled = [column for column in facts if cells[column]]
    if len(filled) != 1:
        return not filled
    text, fact = cells[filled[0]], facts[filled[0]]
    if fact is None or fact.type == "text":
        return len(facts) > 1 and (is_prose(text) or not any(sheet.rows[number - 1]))
    try:
        parse_test(text, fact, Names({}))
    except InputError:
        return bool(re.search(r"[^\W\d_]{2}", text)) and not isinstance(text, Unreadable)
    return False
