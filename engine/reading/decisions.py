"""Reads a decision: first its outputs, so that others can chain on them, and then its rules or steps."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from engine.decisions.calculation import Calculation, step_name
from engine.decisions.decision import Decision, Heading
from engine.decisions.hit import Hit, read_hit
from engine.decisions.rule import OTHERWISE, Rule
from engine.decisions.table import Table
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value, fold, spoken
from engine.findings import Findings, MistakeError
from engine.language.expression import Expression
from engine.language.names import Names
from engine.language.template import compile_template
from engine.reading.facts import read_name
from engine.reading.rules import RULE_KEYS, RuleReader, read_formula, read_result
from engine.reading.tree import Entries, Node, entries_of, text_of

DECISION_KEYS = (
    "decision",
    "title",
    "product",
    "examples",
    "hit",
    "dated_by",
    "rules",
    "otherwise",
    "steps",
    "table",
)
STEP_KEYS = ("id", "label", "when", "value", "round", "source")
_PLACES = Fact("round", "number", min=Decimal(-9), max=Decimal(9))


@dataclass(frozen=True)
class Outline:
    """A decision whose outputs are known, and whose rules are still text."""

    heading: Heading
    hit: Hit
    outputs: Mapping[str, Fact]
    entries: Entries
    rows: tuple[Entries, ...]

    def chained(self) -> Iterator[tuple[str, Fact]]:
        """Each output, and the fact by which another decision reads it."""
        shapes = {tuple(row.section("then").entries) for row in self.rows}
        for output, fact in self.outputs.items():
            plain = replace(fact, name=f"{self.heading.name}.{output}", assume=None, also=())
            if self.hit.aggregates:
                yield (
                    output,
                    Fact(plain.name, "number", unit=fact.unit, optional=self.hit in (Hit.MIN, Hit.MAX)),
                )
            else:
                omitted = any(fold(output) not in map(fold, given) for given in shapes)
                optional = fact.optional or (omitted and "steps" not in self.entries)
                yield output, replace(plain, many=fact.many or self.hit.lists, optional=optional)


def outline(entries: Entries, names: Names, implied: Mapping[str, Fact], findings: Findings) -> Outline:
    """`implied` are the outputs that this decision may have without a declaration."""
    heading = Heading(
        read_name(text_of(entries["decision"]).strip(), "decision", entries.at),
        entries["decision"].at,
        entries.text("title"),
        entries.texts("product"),
        entries.texts("examples"),
        foreign="table" in entries,
    )
    if ("rules" in entries or OTHERWISE in entries) == ("steps" in entries):
        raise MistakeError("bad_format", f'{heading.name} needs one of "rules", "table" and "steps".')
    hit = Hit.UNIQUE
    with findings.at(entries["hit"].at if "hit" in entries else entries.at):
        hit = read_hit(entries.text("hit") or Hit.UNIQUE)
    if "steps" in entries:
        rows = tuple(entries_of(step).with_keys(STEP_KEYS, findings) for step in entries.list("steps"))
        ids = [read_name(text_of(row["id"]), "step", row.at) for row in rows]
        outputs = {name: names.facts.get(name) or Fact(name, "number") for name in ids}
        return Outline(heading, Hit.UNIQUE, outputs, entries, rows)
    rows = tuple(entries_of(rule).with_keys(RULE_KEYS, findings) for rule in entries.list("rules"))
    if OTHERWISE in entries:
        rows += (entries.section(OTHERWISE).with_keys(("then", "because", "source"), findings),)
    named = dict.fromkeys(name for row in rows for name in row.section("then").entries)
    found = (names.find(name) or implied.get(fold(name)) for name in named)
    return Outline(heading, hit, {fact.name: fact for fact in found if fact}, entries, rows)


def read_decision(draft: Outline, names: Names, computed: Collection[str], findings: Findings) -> Decision:
    if "steps" in draft.entries:
        return Calculation(draft.heading, list(_steps(draft, names, computed, findings)))
    reader = RuleReader(names, draft.outputs, _dated_by(draft.entries, names), findings)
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
    if not draft.rows:
        raise MistakeError("bad_format", f"{draft.heading.name} has no rules.")
    if draft.hit.ranks and outputs and not any(fact.values for fact in outputs):
        raise MistakeError("type_error", f'"{draft.hit}" ranks by the values of a choice, and no output is one.')
    if draft.hit.aggregates and draft.hit is not Hit.COUNT and not all(f.numeric and not f.many for f in outputs):
        raise MistakeError("type_error", f'"{draft.hit}" needs every output to be a number.')


def _dated_by(entries: Entries, names: Names) -> Fact:
    fact = names.fact(entries.text("dated_by") or AS_OF)
    if fact.type != "date" or fact.many:
        raise MistakeError("type_error", f"dated_by needs a date, and {fact.name} is none.", entries["dated_by"].at)
    return fact


def step_facts(draft: Outline) -> dict[str, Fact]:
    """For each step, the fact by which later steps read it."""
    steps = draft.outputs.items() if "steps" in draft.entries else ()
    return {step: replace(fact, name=step_name(draft.heading.name, step), assume=None) for step, fact in steps}


def _steps(draft: Outline, names: Names, computed: Collection[str], findings: Findings) -> Iterator[Table]:
    earlier: dict[str, Fact] = {}
    readable = step_facts(draft)
    for row in draft.rows:
        step = text_of(row["id"])
        output, scope = draft.outputs[step], names.including(earlier)
        with findings.at(row.at):
            if step in earlier:
                raise MistakeError("duplicate_id", f'Two steps have the id "{step}".')
            earlier[step] = readable[step]
            conditions = RuleReader(scope, {}, names.facts[AS_OF], findings).conditions(row.section("when"))
            label = compile_template(row.text("label") or spoken(step).capitalize(), scope)
            rule = Rule(step, conditions, {step: _step_value(row, output, scope)}, label, row.texts("source"), row.at)
            nothing: Value = Decimal(0) if output.numeric else False if output.type == "boolean" else None
            skipped = replace(rule, id=OTHERWISE, conditions=(), results={step: nothing})
            heading = Heading(readable[step].name, row.at)
            yield Table(heading, Hit.FIRST, {step: output}, [rule], skipped if conditions else None, computed)


def _step_value(row: Entries, output: Fact, names: Names) -> Value | Expression:
    node: Node = row["value"]
    places = row.typed("round", _PLACES)
    try:
        if not isinstance(places, Decimal):
            return read_result(node, output, names)
        formula = read_formula(text_of(node), replace(output, type="number"), names).text
        if places % 1:
            return read_formula(f"round(({formula}) / {places}) * {places}", output, names)
        return read_formula(f"round({formula}, {places})", output, names)
    except MistakeError as error:
        raise MistakeError(error.code, error.message, node.at) from None
