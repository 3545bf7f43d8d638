"""Makes the new content of a file from an analyst's edit: of a cell, a row or a whole sheet."""

from collections.abc import Mapping
from typing import Literal

from agents.authoring.studio.bench import Bench
from engine.decisions.rule import OTHERWISE
from engine.errors import InputError
from engine.facts.values import fold
from engine.findings import Findings
from engine.loading.files import RuleFiles
from engine.loading.rule_sheet import SETTINGS, decision_of, header_row
from engine.loading.sheet_numbers import SheetNumbers
from engine.sheets.delimited import csv_sheet
from engine.sheets.workbook import Workbook
from engine.tree import Entries
from engine.unreviewed import UNREVIEWED
from engine.writing.as_sheet import as_csv
from engine.writing.grid import RuleGrid, grid_as_written
from engine.writing.in_sheet import with_cell
from engine.writing.in_yaml import Revised, with_rules
from engine.writing.written import written

Move = Literal["add", "copy", "remove", "up", "down"]
_IN_ANY_RULE = ("source", "derived", "refer", "valid_from", "valid_until", UNREVIEWED)


def with_cells_set(bench: Bench, name: str, row: int, cells: Mapping[str, str]) -> bytes:
    """The new content of a decision's file, with some cells of one row changed."""
    grid = _editable(bench, name, row)
    for column, text in cells.items():
        if column not in (*grid.columns, *_IN_ANY_RULE) and column.partition(" ")[0] not in ("when", "then"):
            raise InputError(f'There is no column "{column[:60]}".')
        if column == "id" and (OTHERWISE in (text.strip(), grid.rows[row].cells.get("id")) or not text.strip()):
            raise InputError('A rule needs an id, and only the last one is called "otherwise".')
    if grid.form == "yaml":
        rules = [Revised(number, cells if number == row else {}) for number in range(len(grid.rows))]
        return with_rules(bench.contents[grid.file], name, rules)
    files, find = bench.files, bench.readable.vocabulary.find
    for column, text in cells.items():
        content = with_cell(files, grid.rows[row].at, column, text, lambda n: f.name if (f := find(n)) else n)
        files = RuleFiles({grid.file: content})
    return files.contents[grid.file]


def with_row_moved(bench: Bench, name: str, row: int, move: Move) -> bytes:
    """The new content of a decision's YAML file, with one rule added below another, or copied, removed or moved."""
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
    elif move in ("add", "copy"):
        stem, joint = (move == "copy" and ids[row]) or "rule", "_" if "value" in grid.columns else "-"
        free = next(new for n in range(2, len(ids) + 3) if (new := f"{stem}{joint}{n}") not in ids)
        blanks = {title: "" for title in grid.rows[row].cells if title != "value" and not title.startswith("then ")}
        rules.insert(row + 1, Revised(row, (blanks if move == "add" else {}) | {"id": free}))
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
