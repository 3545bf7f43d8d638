"""Sorts the files of a rulebook into what they declare, still as text."""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from engine.errors import nearest
from engine.facts.values import fold
from engine.findings import Findings, MistakeError
from engine.reading.decisions import DECISION_KEYS
from engine.reading.files import RuleFiles
from engine.reading.foreign_table import workbook_of
from engine.reading.patterns import PATTERN_KEYS
from engine.reading.products import PRODUCT_KEYS, versions_of
from engine.reading.rule_sheet import decision_of, header_row
from engine.reading.settings import SETTING_KEYS, Settings, read_settings
from engine.reading.tree import Entries, Node, Scalar, entries_of, text_of
from engine.reading.yaml_file import read_yaml
from engine.sheets.delimited import csv_sheet

_KINDS = ("facts", "decision", "pattern", "product")
_PRODUCTS = "rules/products/"


@dataclass
class Sources:
    settings: Settings = field(default_factory=Settings)
    facts: list[tuple[str, Node]] = field(default_factory=list)
    decisions: list[Entries] = field(default_factory=list)
    patterns: list[Entries] = field(default_factory=list)
    products: list[tuple[Entries, list[Entries]]] = field(default_factory=list)
    """Each with its versions."""
    unread: set[str] = field(default_factory=set)
    """The words of the files that could not be read."""


def gather(files: RuleFiles, findings: Findings) -> Sources:
    sources = Sources()
    for path in files.with_suffix(".yaml", ".yml"):
        before = len(findings)
        documents = read_yaml(path, files.contents[path], findings)
        if len(findings) > before:
            sources.unread.update(re.findall(r"[\w-]+", files.contents[path].decode(errors="replace")))
        for document in documents:
            with findings.at(document.at):
                _sort(entries_of(document), sources, findings)
    named = _named_files(sources, files, findings)
    for path in files.with_suffix(".xlsx", ".xlsm", ".csv", ".xls", ".ods"):
        if path not in named and PurePosixPath(path).stem not in sources.unread:
            with findings.at(path):
                _sort_sheets(path, files, sources, findings)
    return sources


def _sort(document: Entries, sources: Sources, findings: Findings) -> None:
    keyed = Entries({fold(key): node for key, node in document}, document.at)
    sources.facts += keyed.section("facts")
    rest = Entries({key: node for key, node in keyed if key != "facts"}, document.at)
    if "decision" in rest:
        sources.decisions.append(rest.with_keys((*DECISION_KEYS, "between"), findings))
    elif "pattern" in rest:
        sources.patterns.append(rest.with_keys(PATTERN_KEYS, findings))
    elif "product" in rest and not rest.entries.keys() & {"rules", "steps"}:
        product = rest.with_keys(PRODUCT_KEYS, findings)
        sources.products.append((product, versions_of(product, findings)))
    elif rest.entries.keys() & set(SETTING_KEYS):
        if sources.settings != Settings():
            raise MistakeError("duplicate_id", "Settings belong in one place, rules/settings.yaml.")
        sources.settings = read_settings(rest, findings)
    elif rest.entries:
        first = next(iter(rest.entries))
        raise MistakeError("bad_format", f'"{first}" starts nothing that a rule file holds.{nearest(first, _KINDS)}')


def _named_files(sources: Sources, files: RuleFiles, findings: Findings) -> set[str]:
    holders = [version for _, versions in sources.products for version in versions if "workbook" in version]
    named = set()
    for holder in (*holders, *(decision["table"] for decision in sources.decisions if "table" in decision)):
        with findings.at(holder.at):
            named.add(workbook_of(entries_of(holder), files))
    return named


def _sort_sheets(path: str, files: RuleFiles, sources: Sources, findings: Findings) -> None:
    file = PurePosixPath(path)
    if file.suffix.lower() in (".xls", ".ods"):
        raise MistakeError("bad_file", f"A {file.suffix} file cannot be read. Save it as .xlsx, or move it out.")
    if file.suffix.lower() == ".csv":
        sheets = [csv_sheet(path, files.contents[path])]
    elif path.startswith(_PRODUCTS) and not _is_wanted_as_decision(file.stem, sources):
        if not any(text_of(product["product"]) == file.stem for product, _ in sources.products):
            version = Entries({"workbook": Scalar(file.name, path)}, path)
            sources.products.append((Entries({"product": Scalar(file.stem, path)}, path), [version]))
        return
    else:
        workbook = files.workbook(path)()
        sheets = [workbook.sheet(name) for name in workbook.names]
    tables = [(sheet, top) for sheet in sheets if (top := header_row(sheet)) is not None]
    if not tables:
        problem = 'No row is the header of a decision table, with "when <fact>" and "then <fact>" columns.'
        raise MistakeError("bad_format", f'{problem} A sheet in another layout is read with "table:".')
    for sheet, top in tables:
        untitled = len(tables) == 1 and fold(sheet.name or "sheet").rstrip("_1") == "sheet"
        sources.decisions.append(decision_of(sheet, top, file.stem if untitled else sheet.name or "", findings))


def _is_wanted_as_decision(name: str, sources: Sources) -> bool:
    versions = (version for _, versions in sources.products for version in versions)
    return any(version.text(key) == name for version in versions for key in ("adjustments", "tax"))
