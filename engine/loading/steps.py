"""Reads the steps of a calculation, each as a table of one rule."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from decimal import Decimal

from engine.decisions.calculation import step_name
from engine.decisions.decision import Heading
from engine.decisions.hit import Hit
from engine.decisions.rule import OTHERWISE, Rule
from engine.decisions.table import Table
from engine.errors import MistakeError
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value, show, spoken
from engine.findings import Findings
from engine.language.expression import Expression
from engine.language.names import Names
from engine.language.template import compile_template
from engine.loading.outline import Outline
from engine.loading.rules import RuleReader, read_formula, read_result
from engine.tree import Entries, Node, text_of
from engine.unreviewed import UNREVIEWED

_PLACES = Fact("round", "number", min=Decimal(-9), max=Decimal(9))


def step_facts(draft: Outline) -> dict[str, Fact]:
    """For each step, the fact by which later steps read it."""
    steps = draft.chained() if draft.has_steps else ()
    return {step: replace(fact, name=step_name(draft.heading.name, step)) for step, fact in steps}


def read_steps(draft: Outline, names: Names, computed: Collection[str], findings: Findings) -> Iterator[Table]:
    earlier: dict[str, Fact] = {}
    readable = step_facts(draft)
    names = replace(names, own=readable)
    for row in draft.rows:
        step = text_of(row["id"])
        output, scope = draft.outputs[step], names.including(earlier)
        with findings.at(row.at):
            if step in earlier:
                raise MistakeError("duplicate_id", f'Two steps have the id "{step}".')
            earlier[step] = readable[step]
            conditions = RuleReader(scope, {}, names.facts[AS_OF], findings).conditions(row.section("when"))
            label = compile_template(row.text("label") or spoken(step).capitalize(), scope)
            results = {step: _step_value(row, output, scope)}
            rule = Rule(step, conditions, results, label, row.texts("source"), row.at, row.texts("derived"))
            rule = replace(rule, is_unreviewed=row.flag(UNREVIEWED))
            skipped = replace(rule, id=OTHERWISE, conditions=(), results={step: _value_when_skipped(output)})
            heading = Heading(readable[step].name, row.at, each=draft.heading.each, lists=draft.heading.lists)
            yield Table(heading, Hit.FIRST, {step: output}, [rule], skipped if conditions else None, computed)


def _value_when_skipped(output: Fact) -> Value:
    if output.numeric:
        return Decimal(0)
    return False if output.type == "boolean" else None


def _step_value(row: Entries, output: Fact, names: Names) -> Value | Expression:
    """Reads the value of a step, with its rounding.

    A whole `round` counts places, and one such as 0.05 is a multiple.
    """
    node: Node = row["value"]
    places = row.typed("round", _PLACES)
    try:
        if not isinstance(places, Decimal):
            return read_result(node, output, names)
        formula = read_formula(text_of(node), replace(output, type="number"), names).text
        if places % 1:
            return read_formula(f"round(({formula}) / {show(places)}) * {show(places)}", output, names)
        return read_formula(f"round({formula}, {show(places)})", output, names)
    except MistakeError as error:
        raise MistakeError(error.code, error.message, node.at) from None
