"""Finds the columns of somebody else's sheet that a `table:` names."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from engine.errors import InputError, MistakeError, nearest
from engine.facts.fact import Fact
from engine.facts.values import Value, fold
from engine.language.names import Names
from engine.sheets.sheet import Sheet
from engine.tree import Entries, Items, Node, Scalar, items_of, text_of

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_ENDS_OF_RANGES = (("from", "to"), ("left", "right"), ("min", "max"), ("low", "high"), ("lower", "upper"))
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


def layout_of(sheet: Sheet, table: Entries, names: Names) -> Layout:
    then = table.section("then")
    if not then.entries:
        advice = "Tie each output to a column, as in {factor: BI}."
        raise MistakeError("bad_format", f'"then" is missing. {advice}', table.at)
    when = dict(bindings(table))
    top = _header_row(sheet, when, then, names)
    header = _Header(sheet, top)
    tests = {
        name: header.named_like(name, names.find(name), table.at)
        if titles is None
        else list(map(header.column, items_of(titles)))
        for name, titles in when.items()
    }
    if any(len(columns) not in (1, 2) for columns in tests.values()):
        raise MistakeError("bad_format", "A test has one column, or two for the ends of a range.", table["when"].at)
    keys = {column for columns in tests.values() for column in columns}
    return Layout(top, tests, {name: header.result(node, names, keys) for name, node in then})


def _loose(title: str) -> str:
    return fold(title).strip("_")


def _header_row(sheet: Sheet, when: Mapping[str, Node | None], then: Entries, names: Names) -> int:
    """Finds the row with most of the wanted titles."""
    titles = [text_of(node) for nodes in (*when.values(), *then.entries.values()) if nodes for node in items_of(nodes)]
    for name in (name for name, nodes in when.items() if nodes is None):
        for called in _other_names(name, names.find(name)):
            titles += [called, *(f"{called} {ends[0]}" for ends in _ENDS_OF_RANGES)]
    for title in list(titles):
        if (found := PLACEHOLDER.search(title)) and (picker := names.find(found[1])):
            titles += [title.replace(found[0], value) for value in picker.values]
    wanted = set(map(_loose, titles))
    opening = sheet.rows[:_HEADER_WITHIN] or [[]]
    return max(range(len(opening)), key=lambda number: len(wanted.intersection(map(_loose, opening[number]))))


def _other_names(name: str, fact: Fact | None) -> list[str]:
    return [name.rpartition(".")[2], *(fact.also if fact else ())]


class _Header:
    def __init__(self, sheet: Sheet, top: int) -> None:
        self._location, self._titles = sheet.location, sheet.rows[top] if sheet.rows else []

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
        if (found := self._find(text_of(node), node.at)) is None:
            raise self._lacking(text_of(node), node.at)
        return found

    def named_like(self, name: str, fact: Fact | None, at: str) -> list[int]:
        """Finds the column that is titled as a fact is called, or the two for its range, such as "Age from"."""
        for called in _other_names(name, fact):
            for titles in ([called], *([f"{called} {end}" for end in ends] for ends in _ENDS_OF_RANGES)):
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
