"""Makes the new content of a file from an analyst's edit: of a cell, a row, a whole sheet, or a new scenario."""

from collections.abc import Mapping
from datetime import date
from typing import Literal

from agents.authoring.studio.bench import Bench
from engine.decisions.rule import OTHERWISE
from engine.errors import InputError
from engine.facts.values import Value, fold, spoken
from engine.findings import Findings
from engine.loading.rule_sheet import SETTINGS, decision_of, header_row
from engine.loading.sheet_numbers import SheetNumbers
from engine.scenarios.suggest import scenario_of
from engine.sheets.delimited import csv_sheet
from engine.sheets.workbook import Workbook
from engine.tree import Entries
from engine.writing.as_sheet import as_csv
from engine.writing.grid import RuleGrid, grid_as_written
from engine.writing.in_sheet import with_cell
from engine.writing.in_yaml import Revised, with_rules
from engine.writing.written import written

Move = Literal["copy", "remove", "up", "down"]


def with_cell_set(bench: Bench, name: str, row: int, column: str, text: str) -> bytes:
    """The new content of a decision's file, with one cell changed."""
    grid = _editable(bench, name, row)
    if column not in grid.columns and column.partition(" ")[0] not in ("when", "then"):
        raise InputError(f'There is no column "{column[:60]}".')
    if column == "id" and (OTHERWISE in (text.strip(), grid.rows[row].cells.get("id")) or not text.strip()):
        raise InputError('A rule needs an id, and only the last one is called "otherwise".')
    if grid.form == "sheet":
        find = bench.readable.vocabulary.find
        return with_cell(bench.files, grid.rows[row].at, column, text, lambda n: f.name if (f := find(n)) else n)
    rules = [Revised(number, {column: text} if number == row else {}) for number in range(len(grid.rows))]
    return with_rules(bench.contents[grid.file], name, rules)


def with_row_moved(bench: Bench, name: str, row: int, move: Move) -> bytes:
    """The new content of a decision's YAML file, with one rule copied, removed or moved."""
    grid = _editable(bench, name, row)
    if grid.form != "yaml":
        raise InputError("To add, move or remove a row of a sheet, download it, change it there and upload it.")
    rules = [Revised(number) for number in range(len(grid.rows))]
    ids = [one.cells.get("id") for one in grid.rows]
    other = row + {"up": -1, "down": 1}.get(move, 0)
    if move == "remove":
        del rules[row]
    elif not 0 <= other < len(rules) or OTHERWISE in (ids[row], ids[other]):
        raise InputError('It cannot go further, and "otherwise" stays last.')
    elif move == "copy":
        stem, joint = ids[row] or "rule", "_" if "value" in grid.columns else "-"
        free = next(new for n in range(2, len(ids) + 3) if (new := f"{stem}{joint}{n}") not in ids)
        rules.insert(row + 1, Revised(row, {"id": free}))
    else:
        rules[row], rules[other] = rules[other], rules[row]
    return with_rules(bench.contents[grid.file], name, rules)


def with_sheet(bench: Bench, name: str, filename: str, content: bytes) -> bytes:
    """The new content of a decision's YAML file, with the rules of an uploaded sheet.

    Only the cells that differ from the downloadable sheet are written, so the YAML keeps its layout.
    """
    rulebook = bench.readable
    numbers = SheetNumbers({fold(n): fact for n, fact in rulebook.logic.facts.items()}, rulebook.settings.decimal_mark)
    grid, given = bench.grid(name), _decision_in(filename, content, name, numbers)
    before = _decision_in("sheet.csv", as_csv(written(rulebook.decision(name))), name, numbers)
    for key in SETTINGS:
        if key in given and given.texts(key) != before.texts(key):
            raise InputError(
                f'The sheet has another "{key}" than {name}. A sheet changes only rules: edit the file\'s text.'
            )
    old = {
        row.cells["id"]: (number, _by_folded_title(row.cells))
        for number, row in enumerate(grid_as_written(before).rows)
    }
    titles, rules = {fold(title): title for title in grid.columns}, []
    for row in grid_as_written(given).rows:
        if not row.cells.get("id"):
            raise InputError(f"{row.at}: give the rule an id.")
        origin, cells = old.get(row.cells["id"], (None, {}))
        now = _by_folded_title(row.cells)
        named = {fold(title): title for title in row.cells} | titles
        differing = (key for key in {**now, **cells} if cells.get(key) != now.get(key) and key in named)
        rules.append(Revised(origin, {named[key]: now.get(key, "") for key in differing}))
    return with_rules(bench.contents[grid.file], name, rules)


def with_scenario(bench: Bench, name: str, title: str, facts: Mapping[str, Value], day: date) -> tuple[str, bytes]:
    """The feature file's path, and its content with a scenario that expects what the rules give now."""
    decision = bench.rulebook.decision(name)
    path = f"features/{fold(decision.name)}.feature"
    before = bench.contents.get(path, f"Feature: {spoken(decision.name).capitalize()}\n".encode())
    lines = scenario_of(bench.rulebook, decision, title, facts, day)
    return path, before.rstrip() + "\n".join(["", "", *lines, ""]).encode()


def _editable(bench: Bench, name: str, row: int) -> RuleGrid:
    grid = bench.grid(name)
    if grid.form == "fixed" or not 0 <= row < len(grid.rows):
        raise InputError(f"This row of {name} cannot be edited here. Download its file, change it and upload it.")
    return grid


def _by_folded_title(cells: Mapping[str, str]) -> dict[str, str]:
    return {fold(title): text for title, text in cells.items()}


def _decision_in(filename: str, content: bytes, name: str, numbers: SheetNumbers) -> Entries:
    if filename.lower().endswith(".csv"):
        sheets = [csv_sheet(filename, content)]
    else:
        workbook = Workbook(filename, content)
        sheets = [workbook.sheet(title) for title in workbook.names]
    tables = [(sheet, top) for sheet in sheets if (top := header_row(sheet)) is not None]
    if len(tables) != 1:
        raise InputError(f'{filename} must hold one table, with "when <fact>" and "then <fact>" columns.')
    findings = Findings()
    decision = decision_of(*tables[0], name, {}, numbers, findings)
    findings.raise_any()
    return decision
