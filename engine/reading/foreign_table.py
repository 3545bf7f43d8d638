"""Reads the rules of `table:`, a sheet that somebody else laid out, where it is."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from engine.errors import InputError, nearest
from engine.facts.fact import Fact
from engine.facts.values import fold, show
from engine.findings import Findings, MistakeError
from engine.language.names import Names
from engine.language.unary import quoted_if_needed
from engine.language.unary_parser import ANYTHING
from engine.reading.files import RuleFiles
from engine.reading.tree import Entries, Items, Node, Scalar, items_of, text_of, value_of
from engine.sheets.delimited import csv_sheet
from engine.sheets.sheet import Sheet

_KEYS = ("workbook", "sheet", "when", "then", "between")
_BETWEEN = Fact("between", "choice", values=("lower", "upper", "interpolate"))


class _Row(NamedTuple):
    number: int
    at: str
    when: Mapping[str, Scalar]
    then: Mapping[str, Scalar]

    def entries(self, sheet: Sheet) -> Entries:
        because = f"Row {self.number} of {sheet.name or sheet.file}.".replace("{", "(")
        rule: dict[str, Node] = {
            "id": Scalar(f"row-{self.number}", self.at),
            "because": Scalar(because, self.at),
        }
        return Entries(rule | {"when": Entries(self.when, self.at), "then": Entries(self.then, self.at)}, self.at)


def workbook_of(table: Entries, files: RuleFiles) -> str:
    return files.beside(table["workbook"].at, text_of(table["workbook"]))


def foreign_rules(table: Entries, files: RuleFiles, names: Names, findings: Findings) -> Items:
    table = table.with_keys(_KEYS, findings)
    path = workbook_of(table, files)
    if path.lower().endswith(".csv"):
        sheet = csv_sheet(path, files.contents[path])
    else:
        workbook = files.workbook(path)()
        only = workbook.names[0] if len(workbook.names) == 1 and "sheet" not in table else None
        sheet = workbook.sheet(only or text_of(table["sheet"]))
    rows = list(_rows(sheet, table, names, findings))
    if "between" in table:
        return Items(tuple(_between(sheet, rows, table, names)), table.at)
    return Items(tuple(row.entries(sheet) for row in rows), table.at)


def _header(sheet: Sheet, wanted: Sequence[Node]) -> tuple[int, dict[str, int]]:
    titles = {fold(text_of(node)) for node in wanted}
    opening = list(enumerate(sheet.rows[:50])) or [(0, [])]
    top, header = max(opening, key=lambda row: len(titles.intersection(map(fold, row[1]))))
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


def _rows(sheet: Sheet, table: Entries, names: Names, findings: Findings) -> Iterator[_Row]:
    when, then = table.section("when"), table.section("then")
    top, titled = _header(sheet, [node for _, nodes in (*when, *then) for node in items_of(nodes)])
    tests = {name: [titled[text_of(node)] for node in items_of(nodes)] for name, nodes in when}
    results = {name: titled[text_of(node)] for name, node in then}
    if any(len(columns) not in (1, 2) for columns in tests.values()):
        raise MistakeError("bad_format", "A test has one column, or two for the ends of a range.", when.at)
    coded = {name for name in tests if (fact := names.find(name)) and fact.type == "text"}
    for number in range(top + 1, len(sheet.rows)):
        cells = sheet.rows[number]
        filled = [column for column in titled.values() if cells[column]]
        is_note = len(filled) == 1 and filled[0] not in results.values() and " " in cells[filled[0]]
        if not filled or is_note or cells == sheet.rows[top]:
            continue
        try:
            texts = {n: _test([sheet.text(number, c) for c in cs], n in coded) for n, cs in tests.items()}
            yield _Row(
                number + 1,
                sheet.at(number, min(titled.values())),
                {n: Scalar(text, sheet.at(number, tests[n][0])) for n, text in texts.items() if text},
                {n: Scalar(sheet.text(number, c), sheet.at(number, c)) for n, c in results.items()},
            )
        except InputError as error:
            findings.record(error, sheet.location)


def _test(cells: Sequence[str], is_text: bool) -> str:
    """An empty cell or a `*` matches anything, and leaves its end of a range open."""
    low, high = ("" if cell in ANYTHING else cell for cell in (cells[0], cells[-1]))
    if len(cells) == 1:
        return quoted_if_needed(low) if is_text and low else low
    return f"[{low}..{high}]" if low and high else f">= {low}" if low else high and f"<= {high}"


def _between(sheet: Sheet, rows: Sequence[_Row], table: Entries, names: Names) -> Iterator[Entries]:
    """Adds a rule for the stretch between each two listed amounts."""
    name, mode = _amount_column(table, names)
    fact = names.fact(name)
    groups: dict[tuple[tuple[str, str], ...], list[tuple[Decimal, _Row]]] = {}
    for row in rows:
        yield row.entries(sheet)
        if name in row.when and isinstance(amount := value_of(row.when[name], fact), Decimal):
            others = tuple((other, test.text) for other, test in row.when.items() if other != name)
            groups.setdefault(others, []).append((amount, row))
    for listed in groups.values():
        for (low, lower), (high, upper) in pairwise(sorted(listed, key=lambda pair: pair[0])):
            if low == high:
                continue
            then = upper.then if mode == "upper" else lower.then
            if mode == "interpolate":
                share = f"({fact.name} - {show(low)}) / {show(high - low)}"
                then = {output: _blend(output, lower, upper, share, names) for output in then}
            when = {**lower.when, name: Scalar(f"({show(low)}..{show(high)})", lower.when[name].at)}
            because = f"Between rows {lower.number} and {upper.number}, taking the {mode} row."
            yield Entries(
                {
                    **_Row(lower.number, lower.at, when, then).entries(sheet).entries,
                    "id": Scalar(f"rows-{lower.number}-{upper.number}", lower.at),
                    "because": Scalar(because.replace("taking the interpolate row", "interpolated"), lower.at),
                },
                lower.at,
            )


def _amount_column(table: Entries, names: Names) -> tuple[str, str]:
    between = table["between"]
    amounts = [n for n, nodes in table.section("when") if len(items_of(nodes)) == 1 and names.fact(n).numeric]
    named = list(between) if isinstance(between, Entries) else [(name, between) for name in amounts]
    if len(named) != 1 or named[0][0] not in amounts:
        example = f"between: {{{(amounts or ['sum_insured'])[-1]}: lower}}"
        raise MistakeError("bad_format", f"Name the one column of amounts that is meant, as in {example}", between.at)
    return named[0][0], show(value_of(named[0][1], _BETWEEN))


def _blend(output: str, lower: _Row, upper: _Row, share: str, names: Names) -> Scalar:
    low, high = (value_of(row.then[output], names.fact(output)) for row in (lower, upper))
    if not isinstance(low, Decimal) or not isinstance(high, Decimal):
        raise MistakeError("type_error", f"{output} is not a number, so it cannot be interpolated.", lower.at)
    return Scalar(f"= {show(low)} + {show(high - low)} * {share}", lower.then[output].at)
