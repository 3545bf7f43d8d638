"""Sorts the files of a rulebook into what they declare, still as text."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from engine.decisions.service import Service
from engine.errors import InputError, MistakeError, nearest
from engine.facts.fields import with_fields
from engine.facts.values import fold
from engine.findings import Findings
from engine.loading.decisions import DECISION_KEYS
from engine.loading.facts import read_fact, read_name
from engine.loading.files import RuleFiles
from engine.loading.foreign.manuals import decisions_of_manual
from engine.loading.foreign.table import workbook_of
from engine.loading.marks import is_marked, marks_in
from engine.loading.patterns import PATTERN_KEYS
from engine.loading.products import PRODUCT_KEYS, versions_of
from engine.loading.requests import REQUEST_KEYS
from engine.loading.rule_sheet import decision_of, header_row
from engine.loading.services import delegated
from engine.loading.settings import SETTING_KEYS, read_settings, read_share
from engine.loading.sheet_numbers import SheetNumbers
from engine.loading.yaml_file import read_yaml
from engine.pricing.grid_labels import shape_of
from engine.rulebook import Fitted, SetAside
from engine.settings import Settings
from engine.sheets.delimited import csv_sheet
from engine.sheets.sheet import WITHOUT_FORMULAS, WORKBOOKS, Sheet
from engine.tree import Entries, Node, Scalar, entries_of, text_of
from engine.unreviewed import UNREVIEWED, Unreviewed

SET_ASIDE = "set_aside"
_KINDS = ("facts", "decision", "tables", "pattern", "product", "request", "fitted", SET_ASIDE)
_PRODUCTS = "rules/products/"
_UNNAMED_SHEET = re.compile(r"(?:sheet|tabelle|feuil|feuille|foglio|hoja|blad|planilha) ?\d*", re.IGNORECASE)


@dataclass
class Sources:
    """Everything that the rule files declare, sorted by kind and not yet compiled."""

    settings: Settings = field(default_factory=Settings)
    facts: list[tuple[str, Node]] = field(default_factory=list)
    own_facts: set[str] = field(default_factory=set)
    """The names among `facts` that are a product's own, such as `motor.excess`."""
    decisions: list[Entries] = field(default_factory=list)
    patterns: list[Entries] = field(default_factory=list)
    requests: list[Entries] = field(default_factory=list)
    products: list[tuple[Entries, list[Entries]]] = field(default_factory=list)
    """Each product, with its versions."""
    services: list[tuple[Service, str]] = field(default_factory=list)
    """Each outside service that makes a decision, with the place that declares it."""
    unreviewed: list[Unreviewed] = field(default_factory=list)
    set_aside: list[SetAside] = field(default_factory=list)
    fitted: list[Fitted] = field(default_factory=list)
    unread: set[str] = field(default_factory=set)
    """The words of the files that could not be read."""
    numbers: SheetNumbers = field(default_factory=lambda: SheetNumbers({}, None))


def gather(files: RuleFiles, findings: Findings) -> Sources:
    """Reads every YAML file and sheet, and sorts what they declare by kind."""
    sources = Sources()
    for path in files.with_suffix(".yaml", ".yml"):
        before = len(findings)
        documents = read_yaml(path, files.contents[path], findings)
        if len(findings) > before and not documents:
            sources.unread.update(re.findall(r"[\w-]+", files.contents[path].decode(errors="replace")))
        for document in documents:
            with findings.at(document.at):
                _add_document(entries_of(document), sources, findings)
    _expand_services(sources, findings)
    named = _named_files(sources, files, findings)
    if any(path.lower().endswith(".csv") for path in files.contents):
        sources.numbers = _sheet_numbers(sources, files)
    for path in files.with_suffix(*WORKBOOKS, ".csv"):
        if path not in named and PurePosixPath(path).stem not in sources.unread:
            before = len(findings)
            with findings.at(path):
                _add_sheets(path, files, sources, findings)
            if len(findings) > before:
                sources.unread.add(_name(PurePosixPath(path).stem))
    sources.unreviewed += marks_in(sources.decisions, findings)
    return sources


def _add_document(document: Entries, sources: Sources, findings: Findings) -> None:
    keyed = _without_its_mark(Entries({fold(key): node for key, node in document}, document.at), sources)
    if keyed.entries.keys() == {"product", "facts"}:
        product_name = read_name(text_of(keyed["product"]).strip(), "product", keyed.at)
        own = [(f"{product_name}.{name}", node) for name, node in keyed.section("facts")]
        sources.facts += own
        sources.own_facts.update(name for name, _ in own)
        return
    sources.facts += keyed.section("facts")
    rest = Entries({key: node for key, node in keyed if key != "facts"}, document.at)
    if "decision" in rest:
        sources.decisions.append(_decision(rest, findings))
    elif "tables" in rest:
        sources.decisions += decisions_of_manual(rest, findings)
    elif "pattern" in rest:
        sources.patterns.append(rest.with_keys(PATTERN_KEYS, findings))
    elif SET_ASIDE in rest:
        sources.set_aside += _set_aside(rest.with_keys((SET_ASIDE,), findings).section(SET_ASIDE))
    elif "fitted" in rest:
        sources.fitted.append(_fitted(rest.with_keys(("fitted", "target", "outcome", "shares"), findings)))
    elif "request" in rest:
        sources.requests.append(rest.with_keys(REQUEST_KEYS, findings))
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


def _without_its_mark(part: Entries, sources: Sources) -> Entries:
    """Notes that a part is unreviewed, and takes the mark off it. A decision keeps its mark, as its rules do."""
    if "decision" in part:
        return part
    if is_marked(part):
        sources.unreviewed.append(Unreviewed(part.at))
    return Entries({key: node for key, node in part if key != UNREVIEWED}, part.at)


def _set_aside(reasons: Entries) -> Iterator[SetAside]:
    for source, reason in reasons:
        if not text_of(reason).strip():
            raise MistakeError("bad_format", f"Say why no rule is needed for {source}.", reason.at)
        yield SetAside(source, text_of(reason).strip(), reason.at)


def _fitted(part: Entries) -> Fitted:
    shares = {rule: read_share(text_of(share)) / 100 for rule, share in part.section("shares")}
    return Fitted(text_of(part["fitted"]), text_of(part["target"]), text_of(part["outcome"]), shares)


def _decision(document: Entries, findings: Findings) -> Entries:
    decision = document.with_keys((*DECISION_KEYS, "between"), findings)
    if "table" in decision and "rules" in decision:
        findings.add("bad_format", decision["rules"].at, '"table" stands in place of "rules". Keep one of them.')
    if "between" in decision and "table" not in decision:
        findings.add("bad_format", decision["between"].at, '"between" belongs to a "table".')
    return decision


def _expand_services(sources: Sources, findings: Findings) -> None:
    """Replaces each decision that has a `service` with its one rule, and declares the facts of the reply."""
    for decision in [decision for decision in sources.decisions if "service" in decision]:
        sources.decisions.remove(decision)
        with findings.at(decision["service"].at):
            with_rule, facts, service = delegated(decision, dict(sources.facts), findings)
            sources.decisions.append(with_rule)
            sources.facts += facts.items()
            sources.services.append((service, decision["service"].at))


def _named_files(sources: Sources, files: RuleFiles, findings: Findings) -> set[str]:
    """The paths of the workbooks that products and `table:` decisions name. They are not read as rule sheets."""
    holders = [version for _, versions in sources.products for version in versions if "workbook" in version]
    named = set()
    for holder in (*holders, *(decision["table"] for decision in sources.decisions if "table" in decision)):
        with findings.at(holder.at):
            named.add(workbook_of(entries_of(holder), files))
    return named


def _add_sheets(path: str, files: RuleFiles, sources: Sources, findings: Findings) -> None:
    """Adds the decisions in a workbook or a CSV file. A workbook in rules/products/ that has none is a product."""
    file = PurePosixPath(path)
    in_products = path.startswith(_PRODUCTS) and file.suffix.lower() != ".csv"
    tables = [] if in_products and _has_rate_sheets(path, files) else _tables(path, files)
    for sheet, top in tables:
        is_unnamed = sheet.name is None or (len(tables) == 1 and _UNNAMED_SHEET.fullmatch(sheet.name))
        name = file.stem if is_unnamed else sheet.name or ""
        sources.decisions.append(decision_of(sheet, top, _name(name), _other_names(sources), sources.numbers, findings))
    if not tables and not in_products:
        problem = 'No row is the header of a decision table, with "when <fact>" and "then <fact>" columns.'
        raise MistakeError("bad_format", f'{problem} Bind another layout with "table:" or `import-rules`.')
    if not tables and not any(text_of(product["product"]) == _name(file.stem) for product, _ in sources.products):
        version = Entries({"workbook": Scalar(file.name, path)}, path)
        sources.products.append((Entries({"product": Scalar(_name(file.stem), path)}, path), [version]))


def _sheet_numbers(sources: Sources, files: RuleFiles) -> SheetNumbers:
    facts = {}
    for name, node in sources.facts:
        with suppress(InputError):  # A mistake is reported where the fact is declared.
            facts[fold(name)] = read_fact(name, node, sources.settings, Findings())[0]
    short = {fold(name.rpartition(".")[2]): fact for name, fact in with_fields(facts).items()}
    return SheetNumbers(short | facts, sources.settings.decimal_mark or ("point" if files.accepted else None))


def _other_names(sources: Sources) -> dict[str, str]:
    """Maps each name in an `also` to its fact, unless the name could mean more than one fact."""
    meanings: dict[str, set[str]] = {}
    for name, node in sources.facts:
        if not isinstance(node, Entries):
            continue
        for other in node.list("also"):
            if isinstance(other, Scalar):
                meanings.setdefault(fold(other.text), set()).add(name)
    taken = {fold(name) for name, _ in sources.facts}
    taken.update(fold(node.text) for pattern in sources.patterns if isinstance(node := pattern["pattern"], Scalar))
    return {other: min(names) for other, names in meanings.items() if len(names) == 1 and other not in taken}


def _has_rate_sheets(path: str, files: RuleFiles) -> bool:
    from engine.sheets.names import sheet_names

    is_converted = path.lower().endswith(WITHOUT_FORMULAS)
    return any(map(shape_of, files.workbook(path)().names if is_converted else sheet_names(files.contents[path])))


def _tables(path: str, files: RuleFiles) -> list[tuple[Sheet, int]]:
    """Each sheet that holds a decision, with the row of its header."""
    if path.lower().endswith(".csv"):
        sheets = [csv_sheet(path, files.contents[path])]
    else:
        workbook = files.workbook(path)()
        sheets = [workbook.sheet(name) for name in workbook.names]
    return [(sheet, top) for sheet in sheets if (top := header_row(sheet)) is not None]


def _name(title: str) -> str:
    """Turns the title of a sheet or a file into a name, so that "Age loading" becomes age_loading."""
    return fold(title) if " " in title else title
