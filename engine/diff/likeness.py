"""Tells what two rulebooks surely have in common, so that only the rest need be searched."""

from collections import Counter
from collections.abc import Hashable
from functools import cache, cached_property

from engine.decisions.calculation import tables_of
from engine.decisions.decision import Decision
from engine.decisions.hit import Hit
from engine.decisions.rule import Rule
from engine.decisions.table import Table
from engine.facts.fact import Fact
from engine.language.expression import Expression
from engine.pricing.product import Product
from engine.rulebook import Rulebook
from engine.unknowns.outcome import frozen

_BY_ORDER = (Hit.FIRST, Hit.PRIORITY, Hit.RULE_ORDER, Hit.OUTPUT_ORDER)


def tests_of(rule: Rule) -> Hashable:
    return frozenset((condition.fact.name, str(condition.test)) for condition in rule.conditions)


def results_of(rule: Rule) -> Hashable:
    return frozenset((n, v.text if isinstance(v, Expression) else frozen(v)) for n, v in rule.results.items())


def goes_by_order(table: Table) -> bool:
    return table.hit in _BY_ORDER


class Likeness:
    def __init__(self, old: Rulebook, new: Rulebook) -> None:
        self.old, self.new = old, new
        self._is_redefined, self.differs = cache(self._redefined), cache(self._differs)

    def _differs(self, name: str) -> bool:
        """Whether this name, or anything behind it, is defined differently."""
        return any(self._is_redefined(n) for book in (self.old, self.new) for n in book.logic.reach([name]))

    @cached_property
    def reads_alike(self) -> bool:
        """Whether both declare the same facts in the same words, and so make the same of a record or a row."""
        old, new = (
            {name: vars(fact) | {"location": None} for name, fact in book.logic.facts.items()}
            for book in (self.old, self.new)
        )
        return old == new

    def may_differ(self, one: Decision | Product, other: Decision | Product) -> bool:
        own = _shape(self.old, one) != _shape(self.new, other)
        return own or any(map(self.differs, {*one.reads, *other.reads}))

    def _redefined(self, name: str) -> bool:
        return _definition(self.old, name) != _definition(self.new, name)


def _definition(rulebook: Rulebook, name: str) -> object:
    logic = rulebook.logic
    if name in logic.links:
        return _shape(rulebook, logic.links[name].decision)
    if (fact := logic.facts.get(name)) is None:
        return None
    derivation, pattern = logic.derivations.get(name), logic.patterns.get(name)
    parts = [
        (
            p.record,
            p.within,
            p.absent,
            {n: str(t) for n, t in p.tests.items()},
            [(*c[:3], c[3].text) for c in p.comparisons],
        )
        for p in (pattern.parts if pattern else ())
    ]
    worked_out = (
        derivation and (derivation.text, _holidays(rulebook, derivation)),
        pattern and (pattern.counts, pattern.sums),
    )
    return _declared(fact), worked_out, parts, logic.replies.get(name)


def _declared(fact: Fact) -> object:
    return fact.type, set(fact.values), fact.min, fact.max, fact.unit, fact.many, fact.optional, fact.assume


def _holidays(rulebook: Rulebook, *expressions: Expression) -> object:
    return any("business" in expression.text for expression in expressions) and rulebook.settings.holidays


def _shape(rulebook: Rulebook, asked: Decision | Product) -> object:
    if isinstance(asked, Product):
        return asked.currency, [
            (
                v.valid_from,
                v.valid_until,
                v.tax_included,
                None if isinstance(v.base, Decision) else v.base.identity,
                [_shape(rulebook, d) for d in v.decisions],
                None if isinstance(v.tax, Decision) else v.tax,
            )
            for v in asked.versions
        ]
    shapes = []
    for table in tables_of(asked):
        rules = [(tests_of(rule), results_of(rule)) for rule in table.rules]
        ranks = [fact.values for fact in table.outputs.values()] if table.hit.ranks else None
        formulas = [formula for rule in table.all_rules for formula in rule.formulas]
        otherwise = table.otherwise and results_of(table.otherwise)
        order = rules if goes_by_order(table) else Counter(rules)
        # What an expression gives is held to its output's declaration, and fails where it does not fit.
        computed = {
            n for rule in table.all_rules for n, result in rule.results.items() if isinstance(result, Expression)
        }
        held_to = {name: _declared(table.result_facts[name]) for name in computed}
        shapes.append((table.hit, order, otherwise, ranks, held_to, _holidays(rulebook, *formulas)))
    return shapes
