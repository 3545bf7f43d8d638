"""Reads the outputs of a decision ahead of its rules, so that other decisions can chain on them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from engine.decisions.decision import Heading
from engine.decisions.hit import Hit, read_hit
from engine.decisions.rule import OTHERWISE
from engine.errors import MistakeError
from engine.facts.fact import Fact
from engine.facts.values import fold
from engine.findings import Findings
from engine.language.names import Names
from engine.loading.facts import read_name
from engine.loading.files import require_few_enough
from engine.loading.rules import OTHERWISE_KEYS, RULE_KEYS
from engine.loading.scopes import Scopes
from engine.tree import Entries, entries_of, text_of
from engine.unreviewed import UNREVIEWED

STEP_KEYS = ("id", "label", "when", "value", "round", "source", "derived", UNREVIEWED)


@dataclass(frozen=True)
class Outline:
    """A decision whose outputs are known, and whose rules are still text."""

    heading: Heading
    hit: Hit
    outputs: Mapping[str, Fact]
    entries: Entries
    rows: tuple[Entries, ...]
    sure: bool = True
    """Whether the outputs are certain. A mistake in the decision can leave them in doubt."""

    @property
    def has_steps(self) -> bool:
        return "steps" in self.entries

    def chained(self) -> Iterator[tuple[str, Fact]]:
        """Yields each output's name, and the fact by which another decision reads it."""
        omitted = self._omitted()
        for output, fact in self.outputs.items():
            name = f"{self.heading.name}.{output}"
            if self.hit.aggregates:
                yield output, Fact(name, "number", unit=fact.unit, optional=self.hit in (Hit.MIN, Hit.MAX))
            else:
                many = fact.many or self.hit.lists
                optional = fact.optional or output in omitted
                yield output, replace(fact, name=name, assume=None, also=(), many=many, optional=optional)

    def _omitted(self) -> set[str]:
        """The outputs that some ruling has no value for."""
        if self.has_steps:
            skippable = {text_of(row["id"]) for row in self.rows if "when" in row}
            return {step for step in skippable if self.outputs[step].type in ("choice", "date", "text")}
        shapes = {tuple(row.section("then").entries) for row in self.rows if "refer" not in row}
        return {output for output in self.outputs for given in shapes if fold(output) not in map(fold, given)}


def read_heading(entries: Entries, scopes: Scopes) -> Heading:
    written = [name.strip() for text in entries.texts("for_each") for name in text.split(",")]
    try:
        each = scopes.dimensions(written, entries.texts("product"))
    except MistakeError as error:
        raise MistakeError(error.code, error.message, entries["for_each"].at) from None
    return Heading(
        read_name(text_of(entries["decision"]).strip(), "decision", entries.at),
        entries["decision"].at,
        entries.text("title"),
        entries.texts("product"),
        entries.texts("examples"),
        foreign="table" in entries or "service" in entries,
        each=each,
        lists=tuple(name for name in each if scopes.facts[name].many),
        is_unreviewed=entries.flag(UNREVIEWED),
        reasons_from=entries.text("reasons_from"),
    )


def outline(
    heading: Heading, entries: Entries, names: Names, implied: Mapping[str, Fact], findings: Findings
) -> Outline:
    """Reads the hit policy and outputs of a decision. `implied` are the outputs that it need not declare."""
    if ("rules" in entries or OTHERWISE in entries) == ("steps" in entries):
        raise entries.lacking(f'{heading.name} needs one of "rules", "table" and "steps".')
    if "steps" in entries:
        return _calculation_outline(heading, entries, names, findings)
    return _table_outline(heading, entries, names, implied, findings)


def _as_output(fact: Fact | None, entries: Entries) -> Fact | None:
    """The declaration of an output. A product's own fact is given under its short name."""
    if fact is None or "/" in fact.name:
        return None
    if fact.fields:
        problem = f'{fact.name} has fields, so it cannot be an output. Use "for_each" to give a result for each item.'
        raise MistakeError("type_error", problem, entries.at)
    return replace(fact, name=fact.name.rpartition(".")[2]) if "." in fact.name else fact


def _calculation_outline(heading: Heading, entries: Entries, names: Names, findings: Findings) -> Outline:
    """Outlines a calculation. Each step is an output, which is a number unless a fact of that name is declared."""
    rows = tuple(entries_of(step).with_keys(STEP_KEYS, findings) for step in entries.list("steps"))
    ids = [read_name(text_of(row["id"]), "step", row.at) for row in rows]
    outputs = {name: _as_output(names.facts.get(name), entries) or Fact(name, "number") for name in ids}
    sure = names.unread.isdisjoint(outputs.keys() - names.facts.keys())
    return Outline(heading, Hit.UNIQUE, outputs, entries, rows, sure)


def _table_outline(
    heading: Heading, entries: Entries, names: Names, implied: Mapping[str, Fact], findings: Findings
) -> Outline:
    """Outlines a table. Its outputs are the facts that any rule names under `then`."""
    require_few_enough(len(entries.list("rules")), heading.location)
    hit = None
    with findings.at(entries["hit"].at if "hit" in entries else entries.at):
        hit = read_hit(entries.text("hit") or Hit.UNIQUE)
    rows = tuple(entries_of(rule).with_keys(RULE_KEYS, findings) for rule in entries.list("rules"))
    if OTHERWISE in entries:
        rows += (entries.section(OTHERWISE).with_keys(OTHERWISE_KEYS, findings),)
    named = dict.fromkeys(name for row in rows for name in row.section("then").entries)
    found = [_as_output(names.find(name), entries) or implied.get(fold(name)) for name in named]
    sure = hit is not None and all(found) and not any(part.misspelt for part in (entries, *rows))
    return Outline(heading, hit or Hit.UNIQUE, {fact.name: fact for fact in found if fact}, entries, rows, sure)
