"""Reads one rule: its tests, its dates and its results."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from engine.decisions.rule import Condition, Rule
from engine.errors import InputError, MistakeError
from engine.facts.fact import Fact
from engine.facts.places import EACH
from engine.facts.values import Value, fold
from engine.findings import Findings
from engine.language.errors import ExpressionError
from engine.language.expression import Expression, compile_expression
from engine.language.names import Names
from engine.language.picking import picked_by
from engine.language.template import Template, compile_template
from engine.language.types import type_of_fact
from engine.language.unary import Span, UnaryTest, quoted_if_needed
from engine.language.unary_parser import parse_test
from engine.tree import Entries, Items, Node, Picked, Scalar, text_of, value_of
from engine.unreviewed import UNREVIEWED

OTHERWISE_KEYS = ("then", "refer", "because", "source", "derived", UNREVIEWED)
RULE_KEYS = ("id", "when", *OTHERWISE_KEYS, "valid_from", "valid_until")
_DAY = Fact("date", "date")


def test_text(node: Node, fact: Fact) -> str:
    """Writes a YAML value as the text of a test.

    A YAML list is a list of alternatives, except that a bare `[18..35]` is the interval.
    """
    if not isinstance(node, Items):
        return text_of(node)
    items = [test_text(item, fact) if fact.ordered else text_of(item) for item in node.items]
    if len(items) == 1 and ".." in items[0] and items[0][0] not in "[(]" and fact.ordered:
        return f"[{items[0]}]"
    return ", ".join(item if fact.ordered or item in fact.groups else quoted_if_needed(item) for item in items)


def read_test(name: str, node: Node, fact: Fact, names: Names) -> UnaryTest | None:
    """Reads a rule's test of a fact. Gives None for a test that accepts anything."""
    if not (text := test_text(node, fact)).strip():
        raise MistakeError("bad_yaml", f'The test is empty. To accept anything, write {name}: "-"')
    if fact.fields and fold(text) not in ("none", "not(none)", "-"):
        example = f"{name}.{next(iter(fact.fields))}"
        raise MistakeError("type_error", f"{name} has fields, so test one of them, as in {example}.")
    return parse_test(text, fact, names)


class RuleReader:
    """Reads the rules of one decision. Cells with the same text, as most are in a large table, are read once."""

    def __init__(
        self,
        names: Names,
        outputs: Mapping[str, Fact],
        dated_by: Fact,
        findings: Findings,
        *,
        keeps_cells: bool = False,
    ) -> None:
        self._keeps_cells = keeps_cells
        self._names, self._dated_by, self._findings = names, dated_by, findings
        self._outputs = {fold(name): fact for name, fact in outputs.items()}
        self._reason_names = names.including(outputs)
        self._conditions: dict[tuple[str, str], Condition | None] = {}
        self._results: dict[tuple[str, str], tuple[str, Value | Expression]] = {}
        self._picks: dict[tuple[str, str], tuple[str, Expression]] = {}

    def rule(self, rule_id: str, entries: Entries) -> Rule:
        results: dict[str, Value | Expression] = {}
        for name, node in entries.section("then"):
            try:
                output, result = self._result(name, node)
                if output in results:
                    raise MistakeError("duplicate_id", f"{output} is given twice in this rule.")
                results[output] = result
            except InputError as error:
                self._findings.record(error, node.at)
        refers = entries.text("refer")
        if refers and entries.section("then").entries:
            raise MistakeError("bad_format", f'Rule "{rule_id}" has both "then" and "refer". Keep one.', entries.at)
        if not refers and not entries.section("then").entries:
            raise entries.lacking(f'Rule "{rule_id}" has no "then".')
        conditions = self.conditions(entries.section("when"))
        if "valid_from" in entries or "valid_until" in entries:
            conditions += self._dating(entries)
        because, source = self._because(entries), entries.texts("source")
        cells = (
            dict(zip(results, map(self._cell, entries.section("then").entries.values()), strict=False))
            if self._keeps_cells
            else None
        )
        derived, is_unreviewed = entries.texts("derived"), UNREVIEWED in entries and entries.flag(UNREVIEWED)
        return Rule(rule_id, conditions, results, because, source, entries.at, derived, refers, cells, is_unreviewed)

    def _cell(self, node: Node) -> str | tuple[str, Mapping[str, str]]:
        if isinstance(node, Picked):
            return self._names.fact(node.by).name, {value: cell.at for value, cell in node}
        return node.at

    def conditions(self, when: Entries) -> tuple[Condition, ...]:
        conditions: dict[Fact, Condition] = {}
        for name, node in when:
            try:
                condition = self._condition(name, node)
                if condition and conditions.setdefault(condition.fact, condition) is not condition:
                    raise MistakeError("duplicate_id", f"{condition.fact.name} is tested twice in this rule.")
            except InputError as error:
                self._findings.record(error, node.at)
        return tuple(conditions.values())

    def _condition(self, name: str, node: Node) -> Condition | None:
        if isinstance(node, Scalar) and (name, node.text) in self._conditions:
            return self._conditions[name, node.text]
        fact = self._names.fact(name)
        test = read_test(name, node, fact, self._names)
        return self._conditions.setdefault((name, test_text(node, fact)), Condition(fact, test) if test else None)

    def _result(self, name: str, node: Node) -> tuple[str, Value | Expression]:
        if isinstance(node, Picked):
            return self._picked(name, node)
        key = name, node.text if isinstance(node, Scalar) else repr(node)
        if key not in self._results:
            output = self._outputs.get(fold(name.rpartition(".")[2])) or self._undeclared(name)
            self._results[key] = output.name, read_result(node, output, self._names)
        return self._results[key]

    def _undeclared(self, name: str) -> Fact:
        fact = self._names.fact(name)
        if EACH in fact.name or fact.written_as:
            raise MistakeError(
                "unknown_fact", f'"{name}" is a field. Declare a fact of that name to give it as an output.'
            )
        return fact

    def _picked(self, name: str, cells: Picked) -> tuple[str, Expression]:
        """Reads the cells of a row among which a fact picks, as one expression."""
        fact = self._names.fact(cells.by)
        key = name, repr([text_of(cell) for _, cell in cells]) + repr(list(cells.entries))
        if key not in self._picks:
            results = {fact.read(value): self._result(name, cell) for value, cell in cells}
            output = next(iter(results.values()))[0]
            self._picks[key] = output, picked_by(fact, {value: result for value, (_, result) in results.items()})
        return self._picks[key]

    def _dating(self, entries: Entries) -> tuple[Condition, ...]:
        """Turns a rule's `valid_from` and `valid_until` into a condition on the date."""
        first, last = entries.typed("valid_from", _DAY), entries.typed("valid_until", _DAY)
        if isinstance(first, date) and isinstance(last, date) and last < first:
            raise MistakeError("impossible_value", "valid_until is before valid_from.", entries["valid_until"].at)
        if not first and not last:
            return ()
        return (Condition(self._dated_by, UnaryTest(spans=(Span(first, last),)), dating=True),)

    def _because(self, entries: Entries) -> Template:
        if "because" in entries:
            with self._findings.at(entries["because"].at):
                return compile_template(entries.text("because") or "", self._reason_names)
        return Template("")


def read_result(node: Node, output: Fact, names: Names) -> Value | Expression:
    """Reads what a rule gives for an output: a value, or an expression if the text starts with "="."""
    if isinstance(node, Scalar):
        text = node.text.strip()
        if not text:
            raise MistakeError("bad_value", f"The result for {output.name} is empty.")
        if text.startswith("="):
            return read_formula(text, output, names)
        if text == "null" and output.optional:
            return None
    try:
        return value_of(node, output)
    except MistakeError as error:
        if not isinstance(node, Scalar) or not _reads_as_formula(node.text, output, names):
            raise
        advice = f'An expression starts with "=". Write "= {node.text.strip()}".'
        raise MistakeError(error.code, f"{error.message}\n{advice}", error.location) from None


def _reads_as_formula(text: str, output: Fact, names: Names) -> bool:
    with suppress(InputError):
        return bool(compile_expression(text, names, type_of_fact(output)).reads)
    return False


def read_formula(text: str, into: Fact, names: Names) -> Expression:
    """Compiles an expression that gives the value of a fact. A constant one is checked against the fact at once."""
    text = text.strip().removeprefix("=")
    formula = compile_expression(text, names, type_of_fact(into), into_percent=into.unit == "percent")
    if not formula.reads:
        with suppress(ExpressionError):  # Such a failure is reported later, as a ruling with the status "error".
            into.read(formula.constant())
    return formula
