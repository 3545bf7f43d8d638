"""Reads a DMN decision table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from engine.decisions.decision import Heading
from engine.decisions.dmn_table import DmnTable
from engine.decisions.hit import read_hit
from engine.decisions.rule import OTHERWISE, Condition, Rule
from engine.errors import MistakeError
from engine.facts.fact import Fact, FactType
from engine.facts.values import Value
from engine.findings import Findings
from engine.language.expression import Expression, compile_expression
from engine.language.names import Names
from engine.language.template import Template
from engine.language.types import Type
from engine.language.unary_parser import parse_test
from engine.loading.dmn.elements import Element
from engine.loading.files import require_few_enough

_SIGNS: dict[FactType, str] = {"date": r"date\s*\(", "text": '"', "boolean": r"\b(true|false)\b"}


def feel(element: Element) -> str:
    """The text of an element's expression. It refuses any expression language but FEEL."""
    language = element.attributes.get("expressionLanguage", "feel")
    if "feel" not in language.lower():
        raise MistakeError("unsupported", f'The expression language "{language}" is not supported.', element.at)
    return element.text("text")


def entries_under(table: Element, column: int) -> Iterator[str]:
    """Yields the text of each rule's test in one column of a table."""
    for rule in table.all("rule"):
        yield from (entry.text("text") for entry in rule.all("inputEntry")[column : column + 1])


def type_of_entries(table: Element, column: int) -> FactType:
    """The type of an input that declares none, from the literals that it is tested against."""
    entries = " ".join(entries_under(table, column))
    return next((fact_type for fact_type, sign in _SIGNS.items() if re.search(sign, entries)), "number")


def read_table(
    table: Element, heading: Heading, inputs: Sequence[Fact], gives: Type, names: Names, findings: Findings
) -> DmnTable:
    aggregation = table.attributes.get("aggregation", "")
    hit = read_hit(f"{table.attributes.get('hitPolicy', 'UNIQUE')} {aggregation}".strip())
    clauses = table.all("output")
    outputs = [_output(clause, heading.name if len(clauses) == 1 else clause.name, names) for clause in clauses]
    if not outputs or len({fact.name for fact in outputs}) < len(outputs):
        raise MistakeError("bad_format", "A decisionTable needs outputs, each with a name of its own.", table.at)
    if hit.ranks and not any(fact.values for fact in outputs):
        raise MistakeError("bad_format", f'"{hit}" ranks by outputValues, and no output has any.', table.at)
    require_few_enough(len(table.all("rule")), table.at)
    rules = [_rule(rule, number, inputs, outputs, names, findings) for number, rule in enumerate(table.all("rule"), 1)]
    defaults = [clause.first("defaultOutputEntry") for clause in clauses]
    otherwise = None
    if any(defaults):
        then = _results(outputs, defaults, names, findings)
        otherwise = Rule(OTHERWISE, (), then, Template("The table's default."), (), table.at)
    computed = {fact.name for fact in inputs if "." in fact.name or "/" in fact.name}
    return DmnTable(heading, hit, {fact.name: fact for fact in outputs}, rules, otherwise, computed, gives)


def _rule(
    rule: Element, number: int, inputs: Sequence[Fact], outputs: Sequence[Fact], names: Names, findings: Findings
) -> Rule:
    tests, results = rule.all("inputEntry"), rule.all("outputEntry")
    if (len(tests), len(results)) != (len(inputs), len(outputs)):
        raise MistakeError("bad_format", "The rule does not have one entry for each column.", rule.at)
    conditions = []
    for fact, entry in zip(inputs, tests, strict=True):
        with findings.at(entry.at):
            if test := parse_test(feel(entry) or "-", fact, names):
                conditions.append(Condition(fact, test))
    because = Template(rule.text("description") or rule.text("annotationEntry", "text"))
    then = _results(outputs, results, names, findings)
    return Rule(rule.attributes.get("id", f"rule-{number}"), tuple(conditions), then, because, (), rule.at)


def _output(clause: Element, name: str, names: Names) -> Fact:
    fact = Fact(name, "any", clause.at, optional=True)
    if ranked := clause.text("outputValues", "text"):
        try:
            values: Any = compile_expression(f"[{ranked}]", names).constant()
        except (MistakeError, KeyError):
            return fact  # A range, which gives no order to rank by.
        return replace(fact, values=values)
    return fact


def _results(
    outputs: Sequence[Fact], entries: Sequence[Element | None], names: Names, findings: Findings
) -> dict[str, Value | Expression]:
    results: dict[str, Value | Expression] = dict.fromkeys(fact.name for fact in outputs)
    for fact, entry in zip(outputs, entries, strict=True):
        if entry:
            with findings.at(entry.at):
                if (text := feel(entry)) not in ("", "-"):
                    expression = compile_expression(text, names)
                    results[fact.name] = expression if expression.reads else expression.constant()
    return results
