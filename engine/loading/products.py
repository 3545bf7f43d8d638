"""Reads a product."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from engine.decisions.decision import Decision, Heading
from engine.decisions.hit import Hit
from engine.decisions.rule import OTHERWISE, Rule
from engine.decisions.table import Table
from engine.errors import MistakeError, nearest
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, spoken
from engine.findings import AlreadyReportedError, Findings
from engine.language.names import Names
from engine.language.template import Template
from engine.loading.facts import read_name
from engine.loading.files import RuleFiles
from engine.loading.rules import RuleReader, read_result
from engine.loading.scopes import Scopes
from engine.loading.settings import read_currency
from engine.pricing.calculator import Calculator, Tie
from engine.pricing.grid import Grid
from engine.pricing.product import NOT_ELIGIBLE, Eligibility, Lines, Product, Tariff, Version
from engine.settings import Settings
from engine.sheets.sheet import WITHOUT_FORMULAS
from engine.tree import Entries, Node, Scalar, entries_of, text_of, value_of

_PRICING = (
    "workbook",
    "inputs",
    "outputs",
    "base",
    "lines",
    "eligibility",
    "tax",
    "tax_included",
    "adjustments",
    "valid_from",
    "valid_until",
)
_REPLACES = {"base": ("workbook", "inputs", "outputs"), "workbook": ("base", "lines")}
PRODUCT_KEYS = ("product", "title", "also", "examples", "currency", "versions", *_PRICING)
ADJUSTMENT_OUTPUTS = {
    "label": Fact("label", "text"),
    "rate": Fact("rate", "number"),
    "amount": Fact("amount", "money"),
}
DEFAULT_CURRENCY = "INR"


def versions_of(entries: Entries, findings: Findings) -> list[Entries]:
    """Lists the versions of a product, each filled in with the keys that the product sets for all of them."""
    shared = {key: node for key, node in entries if key in _PRICING}
    own = [entries_of(version).with_keys(_PRICING, findings) for version in entries.list("versions")]
    versions = []
    for version in own:
        replaced = {key for own_key, keys in _REPLACES.items() if own_key in version for key in keys}
        kept = {key: node for key, node in shared.items() if key not in replaced}
        versions.append(Entries({**kept, **version.entries}, version.at))
    return versions or [Entries(shared, entries.at)]


def is_grid(version: Entries) -> bool:
    """Whether a version is priced from a rate grid, which is a workbook with no cells tied to inputs or outputs."""
    return "workbook" in version and "inputs" not in version and "outputs" not in version


def _day(entries: Entries, key: str) -> date | None:
    day = entries.typed(key, Fact(key, "date"))
    return day if isinstance(day, date) else None


@dataclass(frozen=True)
class ProductReader:
    files: RuleFiles
    settings: Settings
    scopes: Scopes
    decisions: Mapping[str, Decision]

    def product(self, entries: Entries, written: list[Entries]) -> Product:
        name = read_name(text_of(entries["product"]).strip(), "product", entries.at)
        versions = [self._version(name, version) for version in written]
        if len({version.valid_from for version in versions}) < len(versions):
            raise MistakeError("overlap", f"Each version of {name} needs a valid_from of its own.")
        return Product(
            name,
            entries.text("title") or spoken(name).title(),
            entries.at,
            read_currency(entries) or self.settings.currency or DEFAULT_CURRENCY,
            tuple(sorted(versions, key=lambda version: version.valid_from or date.min, reverse=True)),
            entries.texts("also"),
            entries.texts("examples"),
        )

    def _version(self, name: str, entries: Entries) -> Version:
        first, last = _day(entries, "valid_from"), _day(entries, "valid_until")
        if first and last and last < first:
            raise MistakeError("impossible_value", "valid_until is before valid_from.", entries["valid_until"].at)
        lines = self._lines(entries["lines"], is_whole="base" not in entries) if "lines" in entries else None
        return Version(
            self._base(name, entries, lines),
            self._tax(entries.entries.get("tax") or self.settings.tax),
            entries.flag("tax_included"),
            self._adjustments(entries["adjustments"]) if entries.text("adjustments") else None,
            first,
            last,
            lines,
            self._eligibility(name, entries.section("eligibility")) if "eligibility" in entries else None,
        )

    def _lines(self, node: Node, *, is_whole: bool) -> Lines:
        """Reads `lines`, which names the output that holds each line's premium, as in `coverage_premium.premium`."""
        name, _, output = text_of(node).lstrip("= ").strip().partition(".")
        decision = self._decision(Scalar(name, node.at))
        fact = self.scopes.names(decision.heading.each).find(f"{name}.{output}")
        if decision.listed or fact is None or not fact.numeric or fact.many:
            example = f"{name}.{list(decision.outputs)[-1]}" if decision.outputs else name
            problem = f'"lines" names an output that is one amount for each item, as in {example}.'
            raise MistakeError("type_error", problem, node.at)
        return Lines(decision, fact.name.partition(".")[2], is_whole)

    def _eligibility(self, product: str, entries: Entries) -> Eligibility:
        """Reads `eligibility` as a table that accepts or refers, so that a quote asks only what bears on that."""
        findings = Findings()
        entries = entries.with_keys(("decision", "accept"), findings)
        findings.raise_any()
        decision = self._decision(entries["decision"])
        if not entries.section("accept").entries or decision.listed:
            problem = '"accept" gives the results that allow a price, of a decision that does not collect its rules.'
            raise MistakeError("bad_format", problem, entries.at)
        names = self.scopes.names(decision.heading.each)
        tests = Entries({f"{decision.name}.{output}": test for output, test in entries.section("accept")}, entries.at)
        conditions = RuleReader(names, {}, names.facts[AS_OF], findings).conditions(tests)
        findings.raise_any()
        accepts = Rule("accept", conditions, {"eligible": True}, Template(""), (), entries.at)
        refuses = Rule(OTHERWISE, (), {}, Template(""), (), entries.at, refers=NOT_ELIGIBLE)
        heading = replace(decision.heading, name=f"{product}/eligibility", location=entries.at)
        outputs = {"eligible": Fact("eligible", "boolean")}
        return Eligibility(decision, Table(heading, Hit.FIRST, outputs, [accepts], refuses, self.scopes.computed))

    def _base(self, name: str, entries: Entries, lines: Lines | None) -> Tariff | Decision:
        if lines and "workbook" in entries:
            raise MistakeError(
                "bad_format", '"lines" split a base that decisions give, and not a workbook.', entries.at
            )
        if lines and lines.is_whole:
            output = f"{lines.decision.name}.{lines.output}"
            total = f"= sum({output})" if lines.decision.heading.each else f"= {output}"
            return self._formula(name, Scalar(total, entries["lines"].at))
        if ("base" in entries) == ("workbook" in entries):
            raise MistakeError("bad_format", f'{name} needs either a "workbook" or a "base".', entries.at)
        if "base" in entries and ("inputs" in entries or "outputs" in entries):
            raise MistakeError("bad_format", '"inputs" and "outputs" are for a "workbook".', entries.at)
        if "base" in entries:
            return self._formula(name, entries["base"])
        path = self.files.beside(entries["workbook"].at, text_of(entries["workbook"]))
        if path.lower().endswith(WITHOUT_FORMULAS) and not is_grid(entries):
            raise MistakeError("bad_file", f"The formulas of {path} cannot be run. Save it as .xlsx.", entries.at)
        workbook = self.files.workbook(path)
        return (
            Grid(workbook)
            if is_grid(entries)
            else Calculator(workbook, *self._ties(entries, self.scopes.names((), [name])))
        )

    def _formula(self, name: str, node: Node) -> Decision:
        """Reads a `base` formula as a table of one rule, so that it chains, asks and fails as any decision does."""
        base = Fact("base", "money")
        results = {"base": read_result(node, base, self.scopes.names((), [name]))}
        rule = Rule("base", (), results, Template(f"Base premium {text_of(node)}"), (), node.at)
        return Table(Heading(f"{name}/base", node.at), Hit.FIRST, {"base": base}, [rule], None, self.scopes.computed)

    def _ties(self, entries: Entries, names: Names) -> tuple[dict[Fact, Tie], dict[str, Tie]]:
        """Reads which cell of a calculator workbook takes each input, and which gives each output."""
        inputs = {names.fact(fact): Tie(text_of(cell), cell.at) for fact, cell in entries.section("inputs")}
        outputs = {name: Tie(text_of(cell), cell.at, names.find(name)) for name, cell in entries.section("outputs")}
        if "base" not in outputs or outputs.keys() & {"tax", "total", "currency"}:
            raise MistakeError(
                "bad_format", 'The outputs need "base". Tax and total are worked out from it.', entries.at
            )
        if listed := [fact.name for fact in inputs if fact.many or fact.fields]:
            raise MistakeError("type_error", f"{listed[0]} is a list, and a cell holds one value.", entries.at)
        return inputs, outputs

    def _decision(self, node: Node) -> Decision:
        name = text_of(node).strip()
        if name in self.scopes.names().unread and name not in self.decisions:
            raise AlreadyReportedError
        if name not in self.decisions:
            raise MistakeError(
                "unknown_fact", f'No decision is called "{name}".{nearest(name, self.decisions)}', node.at
            )
        return self.decisions[name]

    def _tax(self, node: Node | None) -> Decimal | Decision:
        if node is None:
            return Decimal(0)
        if not text_of(node)[:1].isalpha():
            rate = value_of(node, Fact("tax", "number"))
            if not isinstance(rate, Decimal) or not 0 <= rate <= 1:
                raise MistakeError("impossible_value", f"Write the tax as a rate, such as 18%, not {rate}.", node.at)
            return rate
        decision = self._decision(node)
        if len(decision.outputs) != 1 or decision.gives_list:
            raise MistakeError("type_error", f"{decision.name} must have one output, the rate of tax.", node.at)
        return decision

    def _adjustments(self, node: Node) -> Decision:
        decision = self._decision(node)
        if not decision.listed:
            raise MistakeError("type_error", f'{decision.name} gives adjustments, so it needs "hit: collect".', node.at)
        for rule in decision.all_rules:
            if rule.refers:
                continue
            if "label" not in rule.results or ("rate" in rule.results) == ("amount" in rule.results):
                problem = "An adjustment has a label, and either a rate or an amount."
                raise MistakeError("bad_format", problem, rule.location)
        return decision
