"""Compiles gathered sources into a rulebook: declarations first, then everything that refers to them."""

from collections.abc import Collection, Mapping, Sequence

from engine.actions import ACTION_OUTPUTS, NEXT_BEST_ACTION, SUPPRESS
from engine.decisions.decision import Decision
from engine.decisions.service import Service
from engine.errors import MistakeError, nearest
from engine.evaluation.logic import Logic
from engine.facts.fact import Fact
from engine.facts.fields import Facts
from engine.facts.places import lists_around
from engine.facts.values import fold
from engine.facts.vocabulary import Vocabulary
from engine.findings import Findings
from engine.language.expression import Expression
from engine.language.library import standard_functions
from engine.language.names import Names
from engine.loading.cycles import circular_names
from engine.loading.decisions import read_decision
from engine.loading.declarations import Register, declare_facts
from engine.loading.dmn.files import read_models
from engine.loading.files import RuleFiles
from engine.loading.foreign.table import with_foreign_rules
from engine.loading.outline import Outline, outline, read_heading
from engine.loading.patterns import read_pattern
from engine.loading.products import ADJUSTMENT_OUTPUTS, ProductReader
from engine.loading.requests import read_request
from engine.loading.rules import read_formula
from engine.loading.scopes import Scopes
from engine.loading.sources import gather
from engine.loading.spellings import with_spellings
from engine.loading.steps import step_facts
from engine.patterns.pattern import Pattern
from engine.pricing.product import Product
from engine.reasons import is_scorecard
from engine.requests import RequestType
from engine.rulebook import Notes, Rulebook
from engine.tree import Entries, Scalar, text_of, value_of


def read_rulebook(files: RuleFiles) -> Rulebook:
    """Compiles rule files into a rulebook. Raises a `FindingsError` with every mistake in the files."""
    assembly = Assembly(files)
    rulebook = assembly.rulebook()
    assembly.findings.raise_any()
    return rulebook


class Assembly:
    """Compiles a rulebook and gathers its mistakes in `findings`.

    It reads as much as can be read, so that `check` can go on to prove the decisions that have no mistake.
    """

    def __init__(self, files: RuleFiles) -> None:
        self.findings = Findings()
        self.files, self._register = files, Register()
        self.sources = gather(files, self.findings)
        self._declared = declare_facts(self.sources, self._register, self.findings)
        self.faulty = set(self._declared.faulty)
        """The decisions and facts in which a mistake was found."""
        self._unread = self.sources.unread | self._declared.faulty
        self._dmn = read_models(files, self._declared.facts, self.findings)
        self._chained = dict(self._dmn.chained)
        self._decisions: dict[str, Decision] = {}

    def rulebook(self) -> Rulebook:
        self._take_in_dmn()
        outlines = self._outline_decisions()
        settings, declared = self.sources.settings, self._declared
        scopes = self._scopes(outlines)
        names = scopes.names()
        steps = {fact.name: fact for draft in outlines for fact in step_facts(draft).values()}
        patterns = self._read_patterns(names)
        scopes.computed |= {*declared.derives, *patterns, *self._chained, *steps, *self._dmn.paths}
        derivations = self._dmn.columns | self._dmn.paths | self._read_derivations(scopes)
        self._read_decisions(outlines, scopes)
        products = self._read_products(ProductReader(self.files, settings, scopes, self._decisions))
        chained = {name: (owner, output) for name, (owner, output) in self._chained.items() if owner in self._decisions}
        logic = Logic(
            Facts({**scopes.facts, **steps}),
            self._decisions,
            chained,
            derivations | scopes.shared_work,
            patterns,
            unnamed=frozenset({*self._dmn.columns, *scopes.shared_work}),
            hash=self.files.hash,
            replies=self._replies(names),
            gathers=scopes.gathers,
            running_totals=scopes.running_totals,
        )
        self.faulty |= (self._chained.keys() - chained.keys()) | circular_names(logic, self.findings)
        self._check_identity_setting(products)
        self._check_columns_setting(names)
        vocabulary = _vocabulary(declared.facts, logic, products)
        self._check_scorecards(logic)
        notes = Notes(self.sources.unreviewed, self.sources.set_aside, self._dmn.findings, self.sources.fitted)
        return Rulebook(logic, vocabulary, products, settings, self.files.contents, self._read_requests(), notes)

    def _check_scorecards(self, logic: Logic) -> None:
        if self.findings:  # A scorecard with a mistake of its own has not been read.
            return
        for decision in logic.decisions.values():
            name = decision.heading.reasons_from
            if name and not any(one.name == name and is_scorecard(one) for one in logic.chain(decision)[1:]):
                problem = (
                    f'"reasons_from" must name a "collect sum" table with one output, which {decision.name} reads.'
                )
                self.findings.add("bad_value", decision.heading.location, problem)

    def _take_in_dmn(self) -> None:
        for decision in self._dmn.decisions:
            with self.findings.at(decision.heading.location):
                self._register.claim("decision", decision.name, decision.heading.location)
                self._decisions[decision.name] = decision
        self._declared.facts |= self._dmn.inputs
        self._unread |= self._dmn.unread
        self.faulty |= self._dmn.faulty

    def _scopes(self, outlines: Sequence[Outline]) -> Scopes:
        """Makes the declared facts, and the outputs of the decisions that have no mistake, readable by rules."""
        settings = self.sources.settings
        scopes = Scopes(self._declared.facts, standard_functions(settings.holidays, settings.timezone), self._unread)
        scopes.offer("", (), self._dmn.readable)
        for draft in outlines:
            if draft.sure:
                scopes.offer(draft.heading.name, draft.heading.each, dict(draft.chained()))
        return scopes

    def _outline_decisions(self) -> list[Outline]:
        scopes = Scopes(self._declared.facts, {}, self._unread)
        outlines = []
        for entries in self.sources.decisions:
            with self.findings.at(entries.at):
                name = entries.text("decision") or ""
                self._register.claim("decision", name, entries["decision"].at)
                before = len(self.findings)
                self._unread.add(name)
                draft = self._outline(entries, scopes)
                outlines.append(draft)
                if len(self.findings) > before or not draft.sure or entries.misspelt:
                    self.faulty.add(name)
                if draft.sure:
                    self._offer_for_chaining(draft)
        return outlines

    def _outline(self, entries: Entries, scopes: Scopes) -> Outline:
        heading = read_heading(entries, scopes)
        if "table" in entries:
            names = scopes.names(heading.each, heading.products)
            entries = with_foreign_rules(entries, self.files, names, self.sources.numbers, self.findings)
        names = scopes.names((), heading.products)
        return outline(heading, entries, names, self._implied_outputs(heading.name), self.findings)

    def _implied_outputs(self, decision: str) -> Mapping[str, Fact]:
        """The outputs that a decision has without declaring them, if it gives actions or adjustments."""
        if decision in (NEXT_BEST_ACTION, SUPPRESS):
            return ACTION_OUTPUTS
        named = (version.entries.get("adjustments") for _, versions in self.sources.products for version in versions)
        is_adjusting = any(isinstance(node, Scalar) and node.text.strip() == decision for node in named)
        return ADJUSTMENT_OUTPUTS if is_adjusting else {}

    def _offer_for_chaining(self, draft: Outline) -> None:
        """Makes a decision's outputs readable by other rules, as `decision.output`."""
        name = draft.heading.name
        for output, fact in draft.chained():
            if fact.name in self.sources.own_facts:
                problem = f"{fact.name} is both this decision's output and a product's own fact. Rename the decision."
                self.findings.add("duplicate_id", draft.heading.location, problem)
            self._chained[fact.name] = (name, output)
        self._unread.discard(name)
        names_actions = draft.hit.lists and all("action" in row.section("then") for row in draft.rows)
        if name in (NEXT_BEST_ACTION, SUPPRESS) and (draft.heading.each or not names_actions):
            self.faulty.add(name)
            problem = f'{name} needs "hit: collect", and an action in each result.'
            raise MistakeError("bad_format", f'{problem} It has no "for_each".' if draft.heading.each else problem)

    def _replies(self, names: Names) -> dict[str, Service]:
        replies: dict[str, Service] = {}
        for service, at in self.sources.services:
            with self.findings.at(at):
                inputs = {field: names.fact(name).name for field, name in service.inputs.items()}
                replies |= dict.fromkeys(service.outputs, service._replace(inputs=inputs))
        return replies

    def _read_derivations(self, scopes: Scopes) -> dict[str, Expression]:
        derivations = {}
        for name, node in self._declared.derives.items():
            if name not in scopes.facts:
                continue  # Its list has a mistake.
            owners = [own.partition(".")[0] for own in self.sources.own_facts if name.startswith(own)][:1]
            with self.findings.at(node.at):
                names = scopes.names(lists_around(name), owners)
                derivations[name] = read_formula(text_of(node), scopes.facts[name], names)
        return derivations

    def _read_decisions(self, outlines: list[Outline], scopes: Scopes) -> None:
        for draft in outlines:
            before = len(self.findings)
            with self.findings.at(draft.heading.location):
                names = scopes.names(draft.heading.each, draft.heading.products)
                self._decisions[draft.heading.name] = read_decision(draft, names, scopes.computed, self.findings)
            if len(self.findings) > before:
                self.faulty.add(draft.heading.name)

    def _read_patterns(self, names: Names) -> dict[str, Pattern]:
        patterns = {}
        for entries in self.sources.patterns:
            with self.findings.at(entries.at):
                if (name := text_of(entries["pattern"])) in self._declared.facts:
                    self._register.claim("pattern", name, entries.at)
                    patterns[name] = read_pattern(
                        name, entries, names, self._declared.facts, self.sources.settings.roles, self.findings
                    )
        return patterns

    def _read_products(self, reader: ProductReader) -> dict[str, Product]:
        products = {}
        for entries, versions in self.sources.products:
            with self.findings.at(entries.at):
                product = reader.product(entries, versions)
                self._register.claim("product", product.name, entries.at)
                products[product.name] = product
        return products

    def _read_requests(self) -> dict[str, RequestType]:
        requests = {}
        for entries in self.sources.requests:
            with self.findings.at(entries.at):
                request = read_request(entries, self._declared.facts, self.findings)
                self._register.claim("request", request.name, entries.at)
                requests[request.name] = request
        return requests

    def _check_columns_setting(self, names: Names) -> None:
        for facts in self.sources.settings.columns.values():
            for name in facts.values():
                with self.findings.at("rules/settings.yaml"):
                    names.fact(name)

    def _check_identity_setting(self, products: Collection[str]) -> None:
        """Checks the names in the identity check's setting. A wrong one could leave a product unprotected."""
        check = self.sources.settings.identity_check
        if check is None or check.decision in self.faulty | self._unread:
            return
        with self.findings.at(check.location):
            if (decision := self._decisions.get(check.decision)) is None:
                advice = nearest(check.decision, self._decisions)
                raise MistakeError("bad_value", f'No decision is called "{check.decision}".{advice}')
            for output, node in check.accept.items():
                if output not in decision.outputs:
                    advice = nearest(output, decision.outputs)
                    raise MistakeError("bad_value", f'{decision.name} has no output "{output}".{advice}')
                value_of(node, decision.outputs[output])
            known = {*products, *(name for one in self._decisions.values() for name in one.heading.products)}
            for product in check.products:
                if fold(product) not in map(fold, known):
                    raise MistakeError("bad_value", f'No product is called "{product}".{nearest(product, known)}')


def _vocabulary(declared: Mapping[str, Fact], logic: Logic, products: Mapping[str, Product]) -> Vocabulary:
    """Collects the facts that a caller may give.

    A fact that decisions give and none reads is an output only, and may not be given.
    """
    read = {name for decision in logic.decisions.values() for name in decision.reads}
    read |= {name for product in products.values() for name in product.reads}
    read |= {name for fact in declared for name in logic.behind(fact)}
    read |= {name for unnamed in (*logic.unnamed, *logic.containers) for name in logic.behind(unnamed)}
    read |= logic.shared.keys()
    given = {output for decision in logic.decisions.values() for output in decision.outputs}
    return Vocabulary(with_spellings(declared, logic), (given - read) | logic.chained.keys())
