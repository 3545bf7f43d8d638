"""Reads the rules of a decision with `table:`, from a sheet that is not in Rulebound's own layout."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from engine.errors import MistakeError
from engine.facts.fact import Fact
from engine.facts.values import fold
from engine.findings import Findings
from engine.language.names import Names
from engine.loading.files import RuleFiles, require_few_enough
from engine.loading.foreign.amounts import unlisted_amounts
from engine.loading.foreign.layout import PLACEHOLDER, layout_of, picking_fact
from engine.loading.foreign.ranges import limited_to, range_advice, read_area
from engine.loading.foreign.rows import refuse_dittos, rows_of, values_with_columns
from engine.loading.sheet_numbers import SheetNumbers
from engine.sheets.delimited import csv_sheet
from engine.sheets.sheet import Sheet, block_below
from engine.tree import Entries, Items, Node, Scalar, text_of

TABLE_KEYS = ("workbook", "sheet", "range", "when", "then", "between", "above", "below", "wildcard_rows")
_WILDCARD_ROWS = Fact("wildcard_rows", "choice", values=("last",))


def workbook_of(table: Entries, files: RuleFiles) -> str:
    """The path of the file that the `workbook` key names."""
    return files.beside(table["workbook"].at, text_of(table["workbook"]))


def with_foreign_rules(
    decision: Entries, files: RuleFiles, names: Names, numbers: SheetNumbers, findings: Findings
) -> Entries:
    """Gives a decision the rows of its sheet as `rules`, in the same tree that YAML would make."""
    table = decision.section("table")
    table = Entries({**table.entries, **{key: node for key, node in decision if key == "between"}}, table.at)
    table = table.with_keys(TABLE_KEYS, findings)
    rules: list[Entries] = []
    for one, picked in _for_each_sheet(table, files, names):
        area = read_area(one["range"]) if "range" in one else None
        sheet = limited_to(area, _sheet(one, files)) if area else _sheet(one, files)
        require_few_enough(len(rules) + sum(map(any, sheet.rows)) - 1, table.at)
        layout = layout_of(sheet, one, names, area.top if area else 0)
        rows = list(rows_of(sheet, layout, names, numbers, findings))
        block = block_below(sheet, layout.top, list(layout.names_by_column()))
        if not area and (advice := range_advice(rows, block, names)):
            findings.add("bad_format", table.at, advice)
        refuse_dittos(rows)
        rows = sorted([*rows, *unlisted_amounts(rows, one, layout, names)], key=lambda row: row.number)
        also_when = values_with_columns(layout, table.at) | picked
        prefix = "".join(f"{value.text}-" for value in picked.values())
        rules += (row.rule(also_when, prefix) for row in rows)
    entries = dict(decision.entries)
    if table.typed("wildcard_rows", _WILDCARD_ROWS):
        rules.sort(key=lambda rule: -len(rule.section("when").entries))
        entries.setdefault("hit", Scalar("first", table.at))
    return replace(decision, entries={**entries, "rules": Items(tuple(rules), table.at)})


def _for_each_sheet(table: Entries, files: RuleFiles, names: Names) -> Iterator[tuple[Entries, dict[str, Scalar]]]:
    """Yields the table itself or, where a choice picks the sheet, the table for each value that has one."""
    title = table.text("sheet") or ""
    mark = PLACEHOLDER.search(title)
    path = workbook_of(table, files)
    sheets = set() if not mark or path.lower().endswith(".csv") else set(map(fold, files.workbook(path)().names))
    if not mark or not sheets or fold(title) in sheets:
        yield table, {}
        return
    at = table["sheet"].at
    choice = picking_fact(Scalar(mark[1], at), names)
    values = [value for value in choice.values if fold(title.replace(mark[0], value)) in sheets]
    if not values:
        raise MistakeError("bad_format", f'{path} has no sheet "{title}" for any value of the choice {mark[1]}.', at)
    for value in values:
        yield replace(table, entries=_filled(table.entries, mark[0], value)), {mark[1]: Scalar(value, at)}


def _filled(entries: Mapping[str, Node], mark: str, value: str) -> dict[str, Node]:
    def fill(node: Node) -> Node:
        if isinstance(node, Scalar):
            return replace(node, text=node.text.replace(mark, value))
        if isinstance(node, Items):
            return replace(node, items=tuple(map(fill, node.items)))
        return replace(node, entries=_filled(node.entries, mark, value))

    return {key: fill(node) for key, node in entries.items()}


def _sheet(table: Entries, files: RuleFiles) -> Sheet:
    path = workbook_of(table, files)
    if path.lower().endswith(".csv"):
        return csv_sheet(path, files.contents[path])
    workbook = files.workbook(path)()
    is_only = len(workbook.names) == 1 and "sheet" not in table
    return workbook.sheet(workbook.names[0] if is_only else text_of(table["sheet"]))
