"""Reads the rules of a decision with `table:`, from a sheet that is not in Rulebound's own layout."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from engine.errors import InputError, MistakeError, nearest
from engine.facts.fact import Fact
from engine.facts.values import fold, show
from engine.findings import Findings
from engine.language.names import Names
from engine.language.unary_parser import ANYTHING, parse_test
from engine.loading.files import RuleFiles, require_few_enough
from engine.loading.sheet_numbers import SheetNumbers
from engine.sheets.delimited import csv_sheet
from engine.sheets.sheet import Sheet, Unreadable, is_prose
from engine.tree import Entries, Items, Node, Scalar, items_of, text_of, value_of

_KEYS = ("workbook", "sheet", "when", "then", "between")
_HOW = {"lower": "taking the lower", "upper": "taking the upper", "interpolate": "interpolated"}
_BETWEEN = Fact("between", "choice", values=tuple(_HOW))


class _Row(NamedTuple):
    number: int
    at: str
    when: Mapping[str, Scalar]
    then: Mapping[str, Scalar]

    def rule(self, rule_id: str, because: str) -> Entries:
        words = {"id": Scalar(rule_id, self.at), "because": Scalar(because, self.at)}
        return Entries({**words, "when": Entries(self.when, self.at), "then": Entries(self.then, self.at)}, self.at)


class _Layout(NamedTuple):
    """Where the tests and the results stand in a sheet."""

    top: int
    """The row of the header."""
    tests: Mapping[str, Sequence[int]]
    """For each tested fact, its column, or the two columns that hold the ends of a range."""
    results: Mapping[str, int]

    def names_by_column(self) -> dict[int, str]:
        tested = {column: name for name, columns in self.tests.items() for column in columns}
        return tested | {column: name for name, column in self.results.items()}


def workbook_of(table: Entries, files: RuleFiles) -> str:
    """The path of the file that the `workbook` key names."""
    return files.beside(table["workbook"].at, text_of(table["workbook"]))


def foreign_rules(table: Entries, files: RuleFiles, names: Names, numbers: SheetNumbers, findings: Findings) -> Items:
    """Reads the rows of the sheet into the same tree as the `rules` of a YAML decision."""
    table = table.with_keys(_KEYS, findings)
    sheet = _sheet(table, files)
    require_few_enough(sum(map(any, sheet.rows)) - 1, table.at)
    rows = list(_rows(sheet, table, names, numbers, findings))
    _refuse_dittos(rows)
    stretches = _stretches(rows, table, names) if "between" in table else {}
    title = (sheet.name or sheet.file).replace("{", "(")
    rules = []
    for row in rows:
        rules.append(row.rule(f"row-{row.number}", f"Row {row.number} of {title}."))
        if row.number in stretches:
            rules.append(stretches[row.number])
    return Items(tuple(rules), table.at)


def _sheet(table: Entries, files: RuleFiles) -> Sheet:
    path = workbook_of(table, files)
    if path.lower().endswith(".csv"):
        return csv_sheet(path, files.contents[path])
    workbook = files.workbook(path)()
    is_only = len(workbook.names) == 1 and "sheet" not in table
    return workbook.sheet(workbook.names[0] if is_only else text_of(table["sheet"]))


def _header(sheet: Sheet, wanted: Sequence[Node]) -> tuple[int, dict[str, int]]:
    """Finds the header row, which is the one with most of the wanted titles, and the column of each title."""
    titles = {fold(text_of(node)) for node in wanted}
    opening = sheet.rows[:50] or [[]]
    top = max(range(len(opening)), key=lambda number: len(titles.intersection(map(fold, opening[number]))))
    header = opening[top]
    columns = {}
    for node in wanted:
        title = text_of(node)
        found = [n for n, cell in enumerate(header) if cell == title]
        found = found or [n for n, cell in enumerate(header) if fold(cell) == fold(title)]
        if len(found) != 1:
            problem = f'has two columns "{title}".' if found else f'has no column "{title}".'
            advice = "" if found else nearest(title, filter(None, header))
            raise MistakeError("bad_format", f"{sheet.location} {problem}{advice}", node.at)
        columns[title] = found[0]
    return top, columns


def _layout(sheet: Sheet, table: Entries) -> _Layout:
    when, then = table.section("when"), table.section("then")
    if not then.entries:
        raise MistakeError(
            "bad_format", '"then" is missing. Tie each output to a column, as in {factor: BI}.', table.at
        )
    top, titled = _header(sheet, [node for _, nodes in (*when, *then) for node in items_of(nodes)])
    tests = {name: [titled[text_of(node)] for node in items_of(nodes)] for name, nodes in when}
    results = {name: titled[text_of(node)] for name, node in then}
    if any(len(columns) not in (1, 2) for columns in tests.values()):
        raise MistakeError("bad_format", "A test has one column, or two for the ends of a range.", when.at)
    return _Layout(top, tests, results)


def _rows(sheet: Sheet, table: Entries, names: Names, numbers: SheetNumbers, findings: Findings) -> Iterator[_Row]:
    """Reads each row below the header, passing over notes and repeats of the header."""
    layout = _layout(sheet, table)
    named = layout.names_by_column()
    facts = {column: names.find(name) for column, name in named.items()}
    sheet = numbers.with_points(sheet, layout.top, {column: fold(name) for column, name in named.items()})
    text_columns = {column for column, fact in facts.items() if fact and fact.type == "text"}
    for number in range(layout.top + 1, len(sheet.rows)):
        if _is_note(sheet, number, facts) or sheet.rows[number] == sheet.rows[layout.top]:
            continue
        try:
            when = _tests_in_row(sheet, number, layout, text_columns)
            then = {
                name: Scalar(sheet.text(number, column), sheet.at(number, column))
                for name, column in layout.results.items()
            }
            yield _Row(number + 1, sheet.at(number, min(facts)), when, then)
        except InputError as error:
            findings.record(error, sheet.location)


def _tests_in_row(sheet: Sheet, number: int, layout: _Layout, text_columns: set[int]) -> dict[str, Scalar]:
    tests = {}
    for name, columns in layout.tests.items():
        cells = [sheet.text(number, column) for column in columns]
        if text := _test(cells, is_text=columns[0] in text_columns):
            tests[name] = Scalar(text, sheet.at(number, columns[0]))
    return tests


def _refuse_dittos(rows: Sequence[_Row]) -> None:
    """Refuses a sheet in which an empty cell seems to mean "as above".

    The sign is two rows with the same tests, whose empty cells stand below different values.
    """
    above: dict[str, str] = {}
    seen: dict[frozenset[tuple[str, str]], tuple[_Row, dict[str, str]]] = {}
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


def _test(cells: Sequence[str], is_text: bool) -> str:
    """Writes one cell, or the two ends of a range, as the text of a test.

    An empty cell or a `*` matches anything, and leaves its end of a range open.
    """
    low, high = ("" if cell in ANYTHING else cell for cell in (cells[0], cells[-1]))
    if len(cells) == 1:
        # Somebody else's "Not stated" or "A, B" is one value, and is not written in our test language.
        is_plain = not is_text or not low or (low.isalnum() and low != "null")
        return low if is_plain else json.dumps(low, ensure_ascii=False)
    if low and high:
        return f"[{low}..{high}]"
    if low:
        return f">= {low}"
    return f"<= {high}" if high else ""


def _stretches(rows: Sequence[_Row], table: Entries, names: Names) -> dict[int, Entries]:
    """Makes a rule for the gap between each two listed amounts, keyed by the row number of the lower amount."""
    name, mode = _amount_column(table, names)
    fact = names.fact(name)
    groups: dict[tuple[tuple[str, str], ...], list[tuple[Decimal, _Row]]] = {}
    for row in rows:
        if name in row.when and isinstance(amount := value_of(row.when[name], fact), Decimal):
            others = tuple(
                (other, _normalised_test(test, names.find(other))) for other, test in row.when.items() if other != name
            )
            groups.setdefault(others, []).append((amount, row))
    stretches = {}
    for listed in groups.values():
        for (low, lower), (high, upper) in pairwise(sorted(listed, key=lambda pair: pair[0])):
            if high - low <= (1 if fact.type == "integer" else 0):
                continue
            then = upper.then if mode == "upper" else lower.then
            if mode == "interpolate":
                share = f"({fact.name} - {show(low)}) / {show(high - low)}"
                then = {output: _interpolated(output, lower, upper, share, names) for output in then}
            when = {**lower.when, name: Scalar(f"({show(low)}..{show(high)})", lower.when[name].at)}
            because = f"Between rows {lower.number} and {upper.number}, {_HOW[mode]}."
            stretch = lower._replace(when=when, then=then)
            stretches[lower.number] = stretch.rule(f"rows-{lower.number}-{upper.number}", because)
    return stretches


def _normalised_test(test: Scalar, fact: Fact | None) -> str:
    """Writes a test in a standard form, the same for "Fire" and "fire", and for "18-35" and "18 – 35"."""
    with suppress(InputError):
        if fact and (parsed := parse_test(test.text, fact, Names({}))):
            return str(replace(parsed, text=""))
    return test.text


def _amount_column(table: Entries, names: Names) -> tuple[str, str]:
    """Reads `between`: the fact whose amounts the table lists, and how to fill the gaps between them."""
    between = table["between"]
    amounts = [n for n, nodes in table.section("when") if len(items_of(nodes)) == 1 and names.fact(n).numeric]
    named = list(between) if isinstance(between, Entries) else [(name, between) for name in amounts]
    if len(named) != 1 or named[0][0] not in amounts:
        example = f"between: {{{(amounts or ['sum_insured'])[-1]}: lower}}"
        raise MistakeError("bad_format", f"Name the one column of amounts that is meant, as in {example}", between.at)
    name, mode = named[0]
    return name, show(value_of(mode, _BETWEEN))


def _interpolated(output: str, lower: _Row, upper: _Row, share: str, names: Names) -> Scalar:
    """Writes an output as an expression that runs in a straight line from the lower row's value to the upper's."""
    low, high = (value_of(row.then[output], names.fact(output)) for row in (lower, upper))
    if low == high:
        return lower.then[output]
    if not isinstance(low, Decimal) or not isinstance(high, Decimal):
        raise MistakeError("type_error", f"{output} is not a number, so it cannot be interpolated.", lower.at)
    return Scalar(f"= {show(low)} + {show(high - low)} * {share}", lower.then[output].at)
