"""Finds the columns of somebody else's sheet that a `table:` names."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from engine.errors import InputError, MistakeError, nearest
from engine.facts.fact import Fact
from engine.facts.values import Value, fold
from engine.language.names import Names
from engine.loading.foreign.notations import Notation, bound_columns
from engine.sheets.sheet import Sheet, block_below, column_number
from engine.tree import Entries, Items, Node, Scalar, items_of, text_of

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
ENDS_OF_RANGES = (("from", "to"), ("left", "right"), ("min", "max"), ("low", "high"), ("lower", "upper"))
_HEADER_WITHIN = 50


class PickedColumns(NamedTuple):
    """The columns of an output among which a fact picks, by that fact's values."""

    name: str
    fact: Fact
    columns: Mapping[Value, int]


class Layout(NamedTuple):
    """Where the tests and the results stand in a sheet."""

    top: int
    """The row of the header."""
    tests: Mapping[str, Sequence[int]]
    """For each tested fact, its column, or the two columns that hold the ends of a range."""
    results: Mapping[str, int | PickedColumns]
    notations: Mapping[str, Notation]
    """How the column of each test and each result is written."""

    def names_by_column(self) -> dict[int, str]:
        named = {column: name for name, columns in self.tests.items() for column in columns}
        for name, found in self.results.items():
            named |= dict.fromkeys([found] if isinstance(found, int) else found.columns.values(), name)
        return named


def bindings(table: Entries) -> Iterator[tuple[str, Node | None]]:
    """Yields each fact under `when` with the titles of its columns. In a plain list, a fact's name finds them."""
    when = table.entries.get("when")
    for node in when.items if isinstance(when, Items) else [table.section("when")]:
        yield from node if isinstance(node, Entries) else [(text_of(node), None)]


def layout_of(sheet: Sheet, table: Entries, names: Names, first_row: int = 0) -> Layout:
    """Finds the header at or soon after `first_row`, and in it the columns that the table names."""
    if not table.section("then").entries:
        advice = "Tie each output to a column, as in {factor: BI}."
        raise MistakeError("bad_format", f'"then" is missing. {advice}', table.at)
    inputs = {name: bound_columns(node) if node else (None, Notation()) for name, node in bindings(table)}
    outputs = {name: bound_columns(node) for name, node in table.section("then")}
    when, then = {name: one[0] for name, one in inputs.items()}, {name: one[0] for name, one in outputs.items()}
    wanted = _wanted_titles(when, then, names)
    top = _header_row(sheet, wanted, range(first_row, first_row + _HEADER_WITHIN))
    if not _titles_in(sheet, top, wanted) and _titles_in(sheet, lower := _header_row(sheet, wanted), wanted):
        found = [number for number, cell in enumerate(sheet.rows[lower]) if _loose(cell) in wanted]
        advice = f'write "range: {block_below(sheet, lower, found)}"'
        raise MistakeError(
            "bad_format", f"The titles stand in row {lower + 1} of {sheet.location}, so {advice}.", table.at
        )
    header = _Header(sheet, top, takes_letters="range" in table)
    tests = {
        name: header.named_like(name, names.find(name), table.at)
        if titles is None
        else list(map(header.column, items_of(titles)))
        for name, titles in when.items()
    }
    if any(len(columns) not in (1, 2) for columns in tests.values()):
        raise MistakeError("bad_format", "A test has one column, or two for the ends of a range.", table["when"].at)
    keys = {column for columns in tests.values() for column in columns}
    results = {name: header.result(node, names, keys) for name, node in then.items()}
    return Layout(top, tests, results, {name: one[1] for name, one in (inputs | outputs).items()})


def _loose(title: str) -> str:
    return fold(title).strip("_")


def _header_row(sheet: Sheet, wanted: set[str], among: range | None = None) -> int:
    """Finds the first row with most of the wanted titles."""
    return max(among or range(len(sheet.rows) or 1), key=lambda number: _titles_in(sheet, number, wanted))


def _titles_in(sheet: Sheet, row: int, wanted: set[str]) -> int:
    return len(wanted.intersection(map(_loose, sheet.rows[row]))) if row < len(sheet.rows) else 0


def _wanted_titles(when: Mapping[str, Node | None], then: Mapping[str, Node], names: Names) -> set[str]:
    titles = [text_of(node) for nodes in (*when.values(), *then.values()) if nodes for node in items_of(nodes)]
    for name in (name for name, nodes in when.items() if nodes is None):
        for called in _other_names(name, names.find(name)):
            titles += [called, *(f"{called} {ends[0]}" for ends in ENDS_OF_RANGES)]
    for title in list(titles):
        if (found := PLACEHOLDER.search(title)) and (picker := names.find(found[1])):
            titles += [title.replace(found[0], value) for value in picker.values]
    return set(map(_loose, titles))


def _other_names(name: str, fact: Fact | None) -> list[str]:
    return [name.rpartition(".")[2], *(fact.also if fact else ())]


class _Header:
    def __init__(self, sheet: Sheet, top: int, *, takes_letters: bool) -> None:
        self._location, self._titles = sheet.location, sheet.rows[top] if top < len(sheet.rows) else []
        self._takes_letters = takes_letters

    def _find(self, title: str, at: str) -> int | None:
        """Finds a column by its exact title, or else regardless of letter case, or else of underscores at the ends."""
        for form in (str, fold, _loose):
            found = [number for number, cell in enumerate(self._titles) if form(cell) == form(title)]
            if len(found) > 1:
                raise MistakeError("bad_format", f'{self._location} has two columns "{title}".', at)
            if found:
                return found[0]
        return None

    def _lacking(self, title: str, at: str) -> MistakeError:
        advice = nearest(title, filter(None, self._titles))
        return MistakeError("bad_format", f'{self._location} has no column "{title}".{advice}', at)

    def column(self, node: Node) -> int:
        """Finds a column by its title or, in a range, by its letters, as in "column D"."""
        if (found := self._find(text_of(node), node.at)) is not None:
            return found
        letters = re.fullmatch(r"column ([A-Z]{1,3})", text_of(node), re.IGNORECASE) if self._takes_letters else None
        if not letters or column_number(letters[1]) >= len(self._titles):
            raise self._lacking(text_of(node), node.at)
        return column_number(letters[1])

    def named_like(self, name: str, fact: Fact | None, at: str) -> list[int]:
        """Finds the column that is titled as a fact is called, or the two for its range, such as "Age from"."""
        for called in _other_names(name, fact):
            for titles in ([called], *([f"{called} {end}" for end in ends] for ends in ENDS_OF_RANGES)):
                found = [column for title in titles if (column := self._find(title, at)) is not None]
                if len(found) == len(titles):
                    return found
        raise self._lacking(name, at)

    def result(self, node: Node, names: Names, keys: set[int]) -> int | PickedColumns:
        """Finds an output's column. A title such as "{coverage}" gives a column for each value that has one."""
        title = text_of(node)
        mark = PLACEHOLDER.search(title)
        if not mark or self._find(title, node.at) is not None:
            return self.column(node)
        fact = picking_fact(Scalar(mark[1], node.at), names)
        before, after = (re.escape(part) for part in (title[: mark.start()], title[mark.end() :]))
        columns: dict[Value, int] = {}
        for value in fact.values:
            if (found := self._find(title.replace(mark[0], value), node.at)) is not None:
                columns[value] = found
        for number, cell in enumerate(self._titles):
            if number not in keys and (written := re.fullmatch(f"{before}(.+){after}", cell, re.IGNORECASE)):
                with suppress(InputError):  # The sheet may have other columns too.
                    columns.setdefault(fact.read(written[1]), number)
        if not columns:
            raise self._lacking(title, node.at)
        return PickedColumns(mark[1], fact, columns)


def picking_fact(name: Scalar, names: Names) -> Fact:
    """The fact that is named in braces in the title of a column or a sheet."""
    try:
        fact = names.fact(name.text)
    except MistakeError as error:
        raise MistakeError(error.code, error.message, name.at) from None
    if fact.many or fact.structured:
        raise MistakeError("type_error", f"{name.text} is not one value, so it cannot pick a column.", name.at)
    return fact
