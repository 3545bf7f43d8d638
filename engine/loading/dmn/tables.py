"""Compiles a decision table that is a decision's whole logic, so that its rules can be indexed, cited and proven."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from engine.decisions.decision import Heading
from engine.decisions.dmn_table import DmnTable
from engine.decisions.rule import OTHERWISE, Condition, Rule
from engine.facts.fact import Fact, FactType
from engine.facts.values import Value
from engine.language.data_types import DataType
from engine.language.expression import Expression
from engine.language.names import Names
from engine.language.parser import UnaryTests
from engine.language.syntax import Constant, Node
from engine.language.template import Template
from engine.language.types import type_of_fact
from engine.language.unary import UnaryTest
from engine.loading.dmn.cells import FACT_TYPES, plain_test, type_tested
from engine.loading.dmn.contents import DmnContents
from engine.loading.dmn.elements import Element
from engine.loading.dmn.grid import Cell, Grid, InputColumn

Compile = Callable[[Node, Element, Names], Expression]
_BY_NAME: dict[str, FactType] = {name: name for name in FACT_TYPES.values()}


class TableCompiler:
    def __init__(self, grid: Grid, names: Names, compile_cell: Compile, into: DmnContents) -> None:
        self._grid, self._names, self._compile, self._into = grid, names, compile_cell, into
        self._tested: list[Fact] = []

    def table(self, heading: Heading, gives: DataType | None) -> DmnTable:
        grid = self._grid
        columns = [self._conditions(column, heading.name) for column in grid.inputs]
        rules = []
        for number, rule in enumerate(grid.rules):
            conditions = tuple(filter(None, (column[number] for column in columns)))
            because = Template(rule.text("description") or rule.text("annotationEntry", "text"))
            rule_id = rule.attributes.get("id", f"rule-{number + 1}")
            rules.append(Rule(rule_id, conditions, self._results(grid.results[number]), because, (), rule.at))
        otherwise = None
        if grid.defaults:
            results = self._results(grid.defaults)
            otherwise = Rule(OTHERWISE, (), results, Template("The table's default."), (), grid.element.at)
        computed = {fact.name for fact in self._tested if "." in fact.name or "/" in fact.name}
        outputs = {fact.name: fact for fact in grid.outputs}
        return DmnTable(heading, grid.hit, outputs, rules, otherwise, computed, gives)

    def _results(self, cells: Sequence[Cell]) -> dict[str, Value | Expression]:
        return {
            fact.name: tree.value if isinstance(tree, Constant) else self._compile(tree, element, self._names)
            for fact, (element, tree) in zip(self._grid.outputs, cells, strict=True)
        }

    def _conditions(self, column: InputColumn, decision: str) -> list[Condition | None]:
        """Gives each rule's condition in one column."""
        position, fact = len(self._tested), self._fact(column, decision)
        self._tested.append(fact)
        names, kind = self._names.including({"?": fact}), type_of_fact(fact).name
        fits = cache(lambda tests: type_tested([tests]) == kind or tests.alternatives == (Constant(None),))

        def condition(tests: UnaryTests, entry: Element) -> Condition:
            text = entry.text("text")
            if not fact.structured and fits(tests) and (plain := plain_test(tests, text)):
                return Condition(fact, plain)
            return Condition(fact, UnaryTest(text=text, checks=(self._compile(tests.condition(), entry, names),)))

        cells = zip(column.tests, self._grid.rules, strict=True)
        return [condition(tests, rule.all("inputEntry")[position]) if tests else None for tests, rule in cells]

    def _fact(self, column: InputColumn, decision: str) -> Fact:
        """The fact that a column tests. A column that is not simply a typed fact gets a derived fact of its own."""
        element, tree = column.expression
        expression = self._compile(tree, element, self._names)
        if fact := self._fact_named(expression):
            return fact
        known = None if expression.type.many else _BY_NAME.get(expression.type.name)
        name = f"{decision}/{len(self._tested) + 1} {expression.text}"
        fact = Fact(name, known or type_tested(column.tests) or "any", column.clause.at, optional=True)
        if expression.type.many:
            fact = replace(fact, type="any")
        self._into.readable[name], self._into.columns[name] = fact, expression
        return fact

    def _fact_named(self, expression: Expression) -> Fact | None:
        if not expression.is_a_name:
            return None
        fact = self._names.find(expression.text) or self._into.inputs.get(expression.text)
        is_plain = fact and fact.name == expression.reads[0] and not (fact.many or fact.structured)
        return fact if is_plain and fact not in self._tested else None
