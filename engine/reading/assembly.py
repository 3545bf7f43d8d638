"""Compiles gathered sources into a rulebook: declarations first, then everything that refers to them."""

from dataclasses import replace

from engine.actions import ACTION_OUTPUTS, NEXT_BEST_ACTION, SUPPRESS
from engine.decisions.decision import Decision
from engine.decisions.logic import Logic
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, fold
from engine.facts.vocabulary import Vocabulary
from engine.findings import Findings, MistakeError
from engine.language.expression import Expression
from engine.language.functions import standard_functions
from engine.language.kinds import kind_of_fact
from engine.language.names import Names
from engine.patterns.pattern import Pattern
from engine.pricing.grid import GRID_FACTS
from engine.pricing.product import Product
from engine.reading.cycles import circular_names
from engine.reading.decisions import Outline, outline, read_decision, step_facts
from engine.reading.dmn.model import read_dmn
from engine.reading.facts import read_fact, read_name
from engine.reading.files import RuleFiles
from engine.reading.foreign_table import foreign_rules
from engine.reading.patterns import pattern_fact, read_pattern
from engine.reading.products import ADJUSTMENT_OUTPUTS, ProductReader, is_grid
from engine.reading.rules import read_formula
from engine.reading.sources import gather
from engine.reading.tree import Entries, Node, text_of
from engine.rulebook import Rulebook


def read_rulebook(files: RuleFiles) -> Rulebook:
    """Raises a `FindingsError` with every mistake in the files."""
    assembly = Assembly(files)
    rulebook = assembly.rulebook()
    assembly.findings.raise_any()
    return rulebook


class Assembly:
    """Reads as much as can be read, so that `check` can go on to prove the decisions that have no mistake."""

    def __init__(self, files: RuleFiles) -> None:
        self.findings = Findings()
        self.faulty: set[str] = set()
        """The decisions and facts in which a mistake was found."""
        self._files = files
        self._sources = gather(files, self.findings)
        self._declared: dict[str, Fact] = {}
        self._readable = {AS_OF: Fact(AS_OF, "date")}
        self._chained: dict[str, tuple[str, str]] = {}
        self._decisions: dict[str, Decision] = {}
        self._derivations: dict[str, Expression] = {}
        self._unnamed: set[str] = set()
        self._places: dict[str, str] = {}

    def rulebook(self) -> Rulebook:
        derives = self._declare_facts()
        self._read_dmn()
        outlines = self._outline_decisions()
        functions = standard_functions(self._sources.settings.holidays)
        names = Names({**self._declared, **self._readable}, functions, unread=frozenset(self._sources.unread))
        steps = {fact.name: fact for draft in outlines for fact in step_facts(draft).values()}
        patterns = self._read_patterns(names)
        computed = {*derives, *patterns, *self._chained, *steps}
        for name, node in derives.items():
            with self.findings.at(node.at):
                self._derivations[name] = read_formula(text_of(node), self._declared[name], names)
        for draft in outlines:
            before = len(self.findings)
            with self.findings.at(draft.heading.location):
                self._decisions[draft.heading.name] = read_decision(draft, names, computed, self.findings)
            if len(self.findings) > before:
                self.faulty.add(draft.heading.name)
        products = self._read_products(
            ProductReader(self._files, self._sources.settings, names, self._decisions, computed)
        )
        chained = {name: link for name, link in self._chained.items() if link[0] in self._decisions}
        self.faulty |= self._chained.keys() - chained.keys()
        facts = {**names.facts, **steps}
        logic = Logic(
            facts,
            self._decisions,
            chained,
            self._derivations,
            patterns,
            frozenset(self._unnamed),
            self._files.hash,
        )
        self.faulty |= circular_names(logic, self.findings)
        return Rulebook(
            logic, self._vocabulary(logic, products), products, self._sources.settings, self._files.contents
        )

    def _claim(self, what: str, name: str, at: str) -> None:
        key = f"{what} {fold(name)}"
        if key in self._places:
            raise MistakeError("duplicate_id", f'The {what} "{name}" is also declared at {self._places[key]}.', at)
        self._places[key] = at

    def _declare_facts(self) -> dict[str, Node]:
        derives: dict[str, Node] = {}
        sources = self._sources
        for name, node in sources.facts:
            with self.findings.at(node.at):
                self._claim("fact", name, node.at)
                self._declared[name], derive = read_fact(name, node, sources.settings.currency, self.findings)
                derives |= {name: derive} if derive else {}
        sources.unread.update(name for name, _ in sources.facts if name not in self._declared)
        for entries in sources.patterns:
            with self.findings.at(entries.at):
                name = read_name(text_of(entries["pattern"]), "pattern", entries.at)
                self._declared.setdefault(name, pattern_fact(name, entries))
        if any(is_grid(version) for _, versions in sources.products for version in versions):
            for fact in GRID_FACTS:
                self._declare_for_grid(fact)
        return derives

    def _declare_for_grid(self, fact: Fact) -> None:
        own = self._declared.setdefault(fact.name, fact)
        if kind_of_fact(own) != kind_of_fact(fact) or not set(own.values) <= set(fact.values):
            problem = f"A rate grid declares {fact.name} itself, as {kind_of_fact(fact)}. Give this fact another name."
            self.findings.add("duplicate_id", own.location, problem)
        elif own.assume is None and fact.assume is not None:
            self._declared[fact.name] = replace(own, assume=fact.assume)

    def _read_dmn(self) -> None:
        for path in self._files.with_suffix(".dmn"):
            with self.findings.at(path):
                model = read_dmn(path, self._files.contents[path], self._declared)
                for decision in model.decisions:
                    self._claim("decision", decision.name, decision.heading.location)
                    self._decisions[decision.name] = decision
                self._declared |= model.inputs
                self._readable |= model.readable
                self._chained |= model.chained
                self._derivations |= model.derivations
                self._unnamed |= model.derivations.keys()

    def _outline_decisions(self) -> list[Outline]:
        names, outlines = Names(self._declared, unread=frozenset(self._sources.unread)), []
        adjusting = {version.text("adjustments") for _, versions in self._sources.products for version in versions}
        for entries in self._sources.decisions:
            with self.findings.at(entries.at):
                name = entries.text("decision") or ""
                self._claim("decision", name, entries["decision"].at)
                before = len(self.findings)
                self._sources.unread.add(name)
                if "table" in entries:
                    table = entries.section("table")
                    table = Entries({**table.entries, **{k: n for k, n in entries if k == "between"}}, table.at)
                    rules = foreign_rules(table, self._files, names, self.findings)
                    entries = Entries({**entries.entries, "rules": rules}, entries.at)
                implied = ACTION_OUTPUTS if name in (NEXT_BEST_ACTION, SUPPRESS) else {}
                outlines.append(
                    outline(entries, names, ADJUSTMENT_OUTPUTS if name in adjusting else implied, self.findings)
                )
                self._sources.unread.discard(name)
                if len(self.findings) > before:
                    self.faulty.add(name)
                for output, fact in outlines[-1].chained():
                    self._readable[fact.name], self._chained[fact.name] = fact, (name, output)
                if implied and not (
                    outlines[-1].hit.lists and all("action" in r.section("then") for r in outlines[-1].rows)
                ):
                    raise MistakeError("bad_format", f'{name} needs "hit: collect", and an action in each result.')
        return outlines

    def _read_patterns(self, names: Names) -> dict[str, Pattern]:
        patterns = {}
        for entries in self._sources.patterns:
            with self.findings.at(entries.at):
                if (name := text_of(entries["pattern"])) in self._declared:
                    self._claim("pattern", name, entries.at)
                    patterns[name] = read_pattern(name, entries, names, self._declared, self.findings)
        return patterns

    def _read_products(self, reader: ProductReader) -> dict[str, Product]:
        products = {}
        for entries, versions in self._sources.products:
            with self.findings.at(entries.at):
                product = reader.product(entries, versions)
                self._claim("product", product.name, entries.at)
                products[product.name] = product
        return products

    def _vocabulary(self, logic: Logic, products: dict[str, Product]) -> Vocabulary:
        """A fact that decisions give and none reads is an output only, and may not be given."""
        read = {name for decision in logic.decisions.values() for name in decision.reads}
        read |= {name for product in products.values() for name in product.reads}
        read |= {name for fact in self._declared for name in logic.behind(fact)}
        given = {output for decision in logic.decisions.values() for output in decision.outputs}
        return Vocabulary(self._declared, (given - read) | self._chained.keys())
