"""Parses a DMN decision table into its columns and cells, without looking up any name."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.decisions.hit import Hit, read_hit
from engine.errors import MistakeError
from engine.facts.fact import Fact
from engine.language.parser import UnaryTests
from engine.language.syntax import Node
from engine.loading.dmn.cells import literals_in
from engine.loading.dmn.elements import Element
from engine.loading.dmn.feel import NULL, Feel
from engine.loading.files import require_few_enough


class Cell(NamedTuple):
    element: Element
    tree: Node


class InputColumn(NamedTuple):
    clause: Element
    expression: Cell
    tests: Sequence[UnaryTests | None]
    """Each rule's test in this column."""


class Grid(NamedTuple):
    element: Element
    hit: Hit
    inputs: Sequence[InputColumn]
    outputs: Sequence[Fact]
    rules: Sequence[Element]
    results: Sequence[Sequence[Cell]]
    """For each rule, its cell in each output column."""
    defaults: Sequence[Cell] | None


def parse_grid(table: Element, name: str, feel: Feel) -> Grid:
    """Parses a table. `name` is what its output is called if it has only one."""
    with table.blamed():
        hit = read_hit(f"{table.attributes.get('hitPolicy', 'UNIQUE')} {table.attributes.get('aggregation', '')}")
    clauses, rules = table.all("output"), table.all("rule")
    outputs = [_output(clause, name if len(clauses) == 1 else clause.name, feel) for clause in clauses]
    if not outputs or len({fact.name for fact in outputs}) < len(outputs):
        raise MistakeError("bad_format", "A decisionTable needs outputs, each with a name of its own.", table.at)
    if hit.ranks and not any(fact.values for fact in outputs):
        raise MistakeError("bad_format", f'"{hit}" ranks by outputValues, and no output has any.', table.at)
    require_few_enough(len(rules), table.at)
    inputs = table.all("input")
    tests = [_entries(rule, "inputEntry", len(inputs)) for rule in rules]
    columns = [
        InputColumn(clause, _cell(clause, "inputExpression", feel), [feel.tests(row[number]) for row in tests])
        for number, clause in enumerate(inputs)
    ]
    results = [
        [Cell(entry, feel.expression(entry)) for entry in _entries(rule, "outputEntry", len(outputs))] for rule in rules
    ]
    has_defaults = any(clause.first("defaultOutputEntry") for clause in clauses)
    defaults = [_cell(clause, "defaultOutputEntry", feel) for clause in clauses] if has_defaults else None
    return Grid(table, hit, columns, outputs, rules, results, defaults)


def _entries(rule: Element, tag: str, count: int) -> list[Element]:
    if len(entries := rule.all(tag)) != count:
        raise MistakeError("bad_format", "The rule does not have one entry for each column.", rule.at)
    return entries


def _cell(clause: Element, tag: str, feel: Feel) -> Cell:
    element = clause.first(tag)
    return Cell(element, feel.expression(element)) if element else Cell(clause, NULL)


def _output(clause: Element, name: str, feel: Feel) -> Fact:
    """Declares an output. Its `values` are those that a hit policy ranks by, and need not be text."""
    ranked: Any = literals_in(feel.tests(clause.first("outputValues")))
    return Fact(name, "any", clause.at, optional=True, values=ranked)
