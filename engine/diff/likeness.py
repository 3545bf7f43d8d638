"""Tells what two rulebooks surely have in common, so that only the rest need be searched."""

import dataclasses
import re
from collections import Counter
from collections.abc import Hashable
from functools import cache, cached_property
from operator import attrgetter

from engine.decisions.calculation import tables_of
from engine.decisions.decision import Decision
from engine.decisions.hit import Hit
from engine.decisions.rule import Rule
from engine.decisions.table import Table
from engine.facts.fact import Fact
from engine.language.expression import Expression
from engine.patterns.pattern import Part
from engine.pricing.product import Product, Version
from engine.rulebook import Rulebook
from engine.unknowns.outcome import frozen

_BY_ORDER = (Hit.FIRST, Hit.PRIORITY, Hit.RULE_ORDER, Hit.OUTPUT_ORDER)


def tests_of(rule: Rule) -> Hashable:
    """A rule's tests, as a value that can be compared between rulebooks."""
    return frozenset((condition.fact.name, str(condition.test)) for condition in rule.conditions)


def results_of(rule: Rule) -> Hashable:
    """A rule's results, as a value that can be compared between rulebooks."""
    return rule.refers or frozenset(
        (n, v.text if isinstance(v, Expression) else frozen(v)) for n, v in rule.results.items()
    )


def goes_by_order(table: Table) -> bool:
    """Whether the order of the table's rules can affect its outputs."""
    return table.hit in _BY_ORDER


class Likeness:
    """Compares the definitions in two rulebooks, without running any case."""

    def __init__(self, old: Rulebook, new: Rulebook) -> None:
        self.old, self.new = old, new
        self._is_redefined = cache(self._redefined)
        self.differs = cache(self._differs)

    def _differs(self, name: str) -> bool:
        """Whether this name, or anything behind it, is defined differently."""
        return any(self._is_redefined(n) for book in (self.old, self.new) for n in book.logic.reach([name]))

    @cached_property
    def reads_alike(self) -> bool:
        """Whether both rulebooks declare the same facts in the same words, and so read a record or a row alike."""
        keys = [one.name for one in dataclasses.fields(Fact) if one.name not in ("location", "fields")]
        old, new = (
            {name: (list(fact.fields), attrgetter(*keys)(fact)) for name, fact in book.logic.facts.items()}
            for book in (self.old, self.new)
        )
        return old == new

    def may_differ(self, one: Decision | Product, other: Decision | Product) -> bool:
        """Whether two versions of a decision or product differ, in themselves or in anything that they read."""
        own = _shape(self.old, one) != _shape(self.new, other)
        return own or any(map(self.differs, {*one.reads, *other.reads}))

    def _redefined(self, name: str) -> bool:
        return _definition(self.old, name) != _definition(self.new, name)


def _definition(rulebook: Rulebook, name: str) -> object:
    """Everything that gives a name its value in a rulebook, as a value to compare."""
    logic = rulebook.logic
    if name in logic.links:
        return _shape(rulebook, logic.links[name].decision)
    if (fact := logic.facts.get(name)) is None:
        return None
    derivation, pattern = logic.derivations.get(name), logic.patterns.get(name)
    parts = [_shape_of_part(part) for part in pattern.parts] if pattern else []
    worked_out = (
        derivation and (derivation.text, _holidays(rulebook, derivation)),
        pattern and (pattern.counts, pattern.measure and pattern.measure.text, pattern.combines, pattern.history),
    )
    return _declared(fact), worked_out, parts, logic.replies.get(name)


def _shape_of_part(part: Part) -> object:
    tests = {name: str(test) for name, test in part.tests.items()}
    comparisons = [(c.field, c.operator, c.other, c.expression.text) for c in part.comparisons]
    return part.record, part.within, part.in_policy_year, part.absent, tests, comparisons


def _declared(fact: Fact) -> object:
    fields = {key: field.name for key, field in fact.fields.items()}
    return fact.type, set(fact.values), fact.min, fact.max, fact.unit, fact.many, fact.optional, fact.assume, fields


def _holidays(rulebook: Rulebook, *expressions: Expression) -> object:
    """The rulebook's holidays if any of the expressions counts business days, and otherwise False."""
    return any("business" in expression.text for expression in expressions) and rulebook.settings.holidays


def _shape(rulebook: Rulebook, asked: Decision | Product) -> object:
    """Everything in a decision or product that bears on its outputs, as a value to compare. Wording is left out."""
    if isinstance(asked, Product):
        return asked.currency, [_shape_of_version(rulebook, version) for version in asked.versions]
    return [_shape_of_table(rulebook, table) for table in tables_of(asked)]


def _shape_of_version(rulebook: Rulebook, version: Version) -> object:
    rates = None if isinstance(version.base, Decision) else version.base.identity
    decisions = [_shape(rulebook, decision) for decision in version.decisions]
    fixed_tax = None if isinstance(version.tax, Decision) else version.tax
    return (
        version.valid_from,
        version.valid_until,
        version.tax_included,
        rates,
        decisions,
        fixed_tax,
        version.lines and version.lines.output,
    )


def _shape_of_table(rulebook: Rulebook, table: Table) -> object:
    rules = [(tests_of(rule), results_of(rule)) for rule in table.rules]
    ranks = [fact.values for fact in table.outputs.values()] if table.hit.ranks else None
    formulas = [formula for rule in table.all_rules for formula in rule.formulas]
    otherwise = table.otherwise and results_of(table.otherwise)
    order = rules if goes_by_order(table) else Counter(rules)
    # An expression fails if its value does not fit its output's declaration, so that declaration counts too.
    computed = {n for rule in table.all_rules for n, result in rule.results.items() if isinstance(result, Expression)}
    declarations = {name: _declared(table.result_facts[name]) for name in computed}
    elsewhere = _holidays(rulebook, *formulas), _models(rulebook, table)
    return table.heading.each, table.hit, order, otherwise, ranks, declarations, elsewhere


def _models(rulebook: Rulebook, table: Table) -> object:
    """The DMN files, if the table may call a function that one of them defines. Otherwise False."""
    if ".dmn:" not in table.heading.location.lower():
        return False
    models = {path: content for path, content in rulebook.files.items() if path.lower().endswith(".dmn")}
    return any(re.search(b"businessKnowledgeModel|decisionService", one) for one in models.values()) and models
