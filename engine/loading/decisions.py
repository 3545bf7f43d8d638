"""Reads the rules of a decision whose outline is known."""

from collections.abc import Collection
from dataclasses import replace

from engine.decisions.calculation import Calculation
from engine.decisions.decision import Decision
from engine.decisions.hit import Hit
from engine.decisions.rule import OTHERWISE, Rule
from engine.decisions.table import Table
from engine.errors import MistakeError
from engine.facts.fact import Fact
from engine.facts.values import AS_OF
from engine.findings import Findings
from engine.language.names import Names
from engine.loading.outline import Outline
from engine.loading.rules import RuleReader
from engine.loading.steps import read_steps
from engine.tree import Entries
from engine.unreviewed import UNREVIEWED

DECISION_KEYS = (
    "decision",
    "title",
    "product",
    "examples",
    "for_each",
    "hit",
    "dated_by",
    "reasons_from",
    "rules",
    "otherwise",
    "steps",
    "table",
    "service",
    UNREVIEWED,
)


def read_decision(draft: Outline, names: Names, computed: Collection[str], findings: Findings) -> Decision:
    if not draft.rows:
        raise draft.entries.lacking(f"{draft.heading.name} has no {'steps' if draft.has_steps else 'rules'}.")
    if draft.has_steps:
        return Calculation(draft.heading, list(read_steps(draft, names, computed, findings)))
    names = replace(names, own=dict(draft.chained())) if names.each else names
    reader = RuleReader(
        names, draft.outputs, _dated_by(draft.entries, names), findings, keeps_cells="table" in draft.entries
    )
    rules: dict[str, Rule] = {}
    for number, row in enumerate(draft.rows, 1):
        with findings.at(row.at):
            is_last = OTHERWISE in draft.entries and number == len(draft.rows)
            rule_id = OTHERWISE if is_last else row.text("id") or f"rule-{number}"
            if rule_id == OTHERWISE and not is_last:
                raise MistakeError("duplicate_id", 'No rule can have the id "otherwise". Use the key of that name.')
            if rule_id in rules:
                raise MistakeError("duplicate_id", f'The id "{rule_id}" is also used at {rules[rule_id].location}.')
            rules[rule_id] = reader.rule(rule_id, row)
    _check_hit(draft)
    otherwise = rules.pop(OTHERWISE, None)
    return Table(draft.heading, draft.hit, draft.outputs, list(rules.values()), otherwise, computed)


def _check_hit(draft: Outline) -> None:
    outputs = draft.outputs.values()
    if draft.hit.ranks and draft.sure and not any(fact.values for fact in outputs):
        raise MistakeError("type_error", f'"{draft.hit}" ranks by the values of a choice, and no output is one.')
    only_counts = draft.hit is Hit.COUNT and OTHERWISE not in draft.entries
    if draft.hit.aggregates and not only_counts and not all(fact.numeric and not fact.many for fact in outputs):
        raise MistakeError("type_error", f'"{draft.hit}" needs every output to be a number.')


def _dated_by(entries: Entries, names: Names) -> Fact:
    """The date fact that the rules' `valid_from` and `valid_until` are compared with. The default is `as_of`."""
    try:
        fact = names.fact(entries.text("dated_by") or AS_OF)
    except MistakeError as error:
        raise MistakeError(error.code, error.message, entries["dated_by"].at) from None
    if fact.type != "date" or fact.many:
        raise MistakeError("type_error", f"dated_by needs a date, and {fact.name} is none.", entries["dated_by"].at)
    return fact
