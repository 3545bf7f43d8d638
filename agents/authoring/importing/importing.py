"""Takes a file from another rule engine into a workspace: copies it, and drafts the bindings of its tables."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from agents.authoring.importing.binding import rule_file, with_distinct_names
from agents.authoring.importing.drools import drools_tables
from agents.authoring.importing.found import Found, LeftOut, snake_case
from agents.authoring.importing.openl import openl_tables
from agents.authoring.importing.plain import plain_tables
from agents.authoring.reverting import write_or_remove
from agents.authoring.studio.bench import Bench, saved_contents
from engine.errors import ConflictError, InputError
from engine.facts.values import Json, fold
from engine.loading.assembly import Assembly
from engine.loading.files import LARGEST_FILE, RuleFiles
from engine.loading.rule_sheet import header_row
from engine.sheets.delimited import csv_sheet
from engine.sheets.sheet import WORKBOOKS, Sheet
from engine.writing.grid import file_of

FOLDER = "rules/imported"
MOST_TABLES = 500


class Taken(NamedTuple):
    decision: str
    location: str
    rules: int
    facts: Sequence[str]
    remark: str


class Imported(NamedTuple):
    files: Mapping[str, bytes]
    taken: Sequence[Taken]
    left_out: Sequence[LeftOut]

    def to_json(self) -> dict[str, Json]:
        taken, left_out = [one._asdict() for one in self.taken], [one._asdict() for one in self.left_out]
        return {"files": list(self.files), "decisions": taken, "left_out": left_out}


def import_into_workspace(root: Path, file: Path) -> Imported:
    """Imports a file straight into a workspace's folder. A file that is below rules/ already stays where it is."""
    if file.stat().st_size > LARGEST_FILE:
        raise InputError(f"{file}: a rule file is at most {LARGEST_FILE >> 20} MB.")
    bench = Bench(root, saved_contents(root), {})
    own = next((path for path in bench.contents if (root / path).resolve() == file.resolve()), None)
    found = imported(bench, file.name, file.read_bytes(), own)
    for path, content in found.files.items():
        write_or_remove(root / path, content)
    return found


def imported(bench: Bench, filename: str, content: bytes, path: str | None = None) -> Imported:
    """The files to add for this one, with what they take from it and what they leave out."""
    name = PurePosixPath(filename.replace("\\", "/"))
    if name.suffix.lower() not in (*WORKBOOKS, ".csv", ".dmn"):
        raise InputError(f"{name.name}: rules are imported from {', '.join(WORKBOOKS)}, .csv and .dmn files.")
    stem = snake_case(name.stem)
    path = path or f"{FOLDER}/{stem}{name.suffix.lower()}"
    bindings = posixpath.join(posixpath.dirname(path), f"{stem}.yaml")
    if bench.contents.get(path, content) != content or bindings in bench.contents:
        raise ConflictError(
            f"{name.name} was imported before. Replace {path} with it, or first remove that and {bindings}."
        )
    bench, files = bench.with_files({path: None}), RuleFiles({path: content})
    sheets = _sheets(path, files)
    if not sheets or any(header_row(sheet) is not None and _has_own_layout(sheet) for sheet in sheets):
        return _described(bench, {path: content}, [], [])
    found = [*openl_tables(sheets), *drools_tables(sheets)] or list(plain_tables(sheets))
    if len(found) > MOST_TABLES:
        raise InputError(f"{name.name} has more than {MOST_TABLES} tables. Split it.")
    checked = [_if_it_loads(one, path, files) if isinstance(one, Found) else one for one in found]
    left_out = [one for one in checked if isinstance(one, LeftOut)]
    tables = with_distinct_names(
        [one for one in checked if isinstance(one, Found)], [*bench.written, *bench.readable.decisions]
    )
    if not tables:
        return Imported({}, [], left_out)
    declared = set(map(fold, bench.readable.logic.facts))
    new = {path: content, bindings: rule_file(tables, posixpath.basename(path), declared)}
    return _described(bench, new, tables, left_out)


def _sheets(path: str, files: RuleFiles) -> list[Sheet]:
    if path.lower().endswith(".dmn"):
        return []
    if path.lower().endswith(".csv"):
        return [csv_sheet(path, files.contents[path])]
    workbook = files.workbook(path)()
    return [workbook.sheet(name) for name in workbook.visible]


def _has_own_layout(sheet: Sheet) -> bool:
    return any(re.match(r"(?i)then \w", title) for title in sheet.rows[header_row(sheet) or 0])


def _if_it_loads(table: Found, path: str, files: RuleFiles) -> Found | LeftOut:
    """Tries a table by itself, and leaves it out if any of its cells cannot be read."""
    trial = posixpath.join(posixpath.dirname(path), "trial.yaml")
    files.contents[trial] = rule_file(with_distinct_names([table], ()), posixpath.basename(path))
    assembly = Assembly(files)
    assembly.rulebook()
    if mistake := next(iter(assembly.findings), None):
        at = table.sheet.at(table.area.top, table.area.left) if mistake.location.startswith(trial) else mistake.location
        return LeftOut(at, table.name, " ".join(mistake.message.splitlines()))
    return table


def _described(
    bench: Bench, new: Mapping[str, bytes], tables: Sequence[Found], left_out: Sequence[LeftOut]
) -> Imported:
    after = bench.with_files(new)
    if mistakes := after.mistakes_beyond(bench):
        raise InputError("\n".join(["Nothing was imported.", *map(str, mistakes[:10])]))
    refused = (
        one for one in after.readable.notes.findings if file_of(one.location) in new and one.code != "type_error"
    )
    left_out = [
        *left_out,
        *(LeftOut(one.location, "A part of the model", " ".join(one.message.splitlines())) for one in refused),
    ]
    return Imported(new, list(_taken(after, new, {table.name: table for table in tables})), left_out)


def _taken(bench: Bench, new: Mapping[str, bytes], tables: Mapping[str, Found]) -> Iterator[Taken]:
    rulebook = bench.readable
    for name, decision in rulebook.decisions.items():
        if file_of(decision.heading.location) in new:
            table = tables.get(name)
            at = f"{table.sheet.location}, {table.area}" if table else decision.heading.location
            yield Taken(name, at, len(decision.rules), list(rulebook.inputs(decision)), table.remark if table else "")
