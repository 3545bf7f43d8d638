"""Exports a decision as DMN, after reading the model back and trying it beside the original."""

import random
from collections.abc import Iterator, Mapping
from datetime import date
from typing import NamedTuple

from engine.decisions.case import Case
from engine.decisions.decision import Decision
from engine.decisions.ruling import Ruling
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value, show, show_facts
from engine.loading.assembly import read_rulebook
from engine.loading.dmn.elements import parse_xml
from engine.loading.files import RuleFiles
from engine.rulebook import Rulebook
from engine.unknowns.cuts import constant_cuts
from engine.unknowns.samples import values_to_try
from engine.writing.as_dmn import DmnWriter, gives_one_value
from engine.writing.grid import file_of
from engine.writing.portable import InexpressibleError

CASES_TRIED = 300


class ExportedDmn(NamedTuple):
    content: bytes
    notes: list[str]
    """How the model differs from the decision, in ways that DMN leaves no choice about."""


def exported_dmn(rulebook: Rulebook, decision: Decision) -> ExportedDmn:
    if (file := file_of(decision.heading.location)).lower().endswith(".dmn"):
        has_imports = bool(parse_xml(file, rulebook.files[file]).all("import"))
        return ExportedDmn(rulebook.files[file], ["It also needs the models that it imports."] * has_imports)
    writer = DmnWriter(rulebook.logic)
    try:
        if imported := [one.name for one in rulebook.logic.chain(decision) if ".dmn:" in one.heading.location.lower()]:
            raise InexpressibleError(f"its use of {imported[0]}, which is in a DMN file of its own")
        content = writer.model(decision)
    except InexpressibleError as error:
        raise InputError(f"{decision.name} cannot be exported, because DMN cannot express {error}.") from None
    _compare(rulebook, decision, read_rulebook(RuleFiles({"rules/exported.dmn": content})), writer.inputs)
    return ExportedDmn(content, list(_notes(rulebook, writer.inputs)))


def _notes(rulebook: Rulebook, inputs: Mapping[str, str]) -> Iterator[str]:
    logic = rulebook.logic
    yield "DMN asks for nothing: a fact that is left out is null, and so is the result where no rule matches."
    if supplied := [name for name in inputs if name in logic.patterns or name in logic.replies]:
        yield f"DMN cannot read records or call a service, so its caller must give {', '.join(supplied)}."
    if texts := [name for name in inputs if logic.facts[name].type == "text"]:
        yield f"To DMN, letter case matters in {', '.join(texts)}."


def _compare(rulebook: Rulebook, decision: Decision, copy: Rulebook, inputs: Mapping[str, str]) -> None:
    """Refuses a model that gives another result than the decision does, for any of some cases around its thresholds."""
    for case in _cases(rulebook, decision, list(inputs)):
        ruling = rulebook.decide(decision.name, case)
        given = {inputs[name]: value for name, value in case.facts.items()}
        theirs = copy.decide(decision.name, Case(given, case.as_of))
        value = theirs.results[0][decision.name] if theirs.results else None
        is_same = (
            ruling.status in ("needs_facts", "error")
            or (theirs.status == "decided" and value == value_in_dmn(decision, ruling))
            or theirs.status == ruling.status == "conflict"
        )
        if not is_same:
            ours = show(ruling.outputs) if ruling.status == "decided" else f"{ruling.status} ({ruling.cause})"
            raise InputError(
                f"{decision.name} cannot be exported, because DMN cannot express all of it.\n"
                f"For {show_facts(case.facts)}, it gives {ours}, and DMN would give {theirs.cause or show(value)}."
            )


def value_in_dmn(decision: Decision, ruling: Ruling) -> Value:
    """The one value that stands in DMN for a ruling's outputs."""
    rows = [{name: result.get(name) for name in decision.outputs} for result in ruling.results]
    values = tuple(next(iter(row.values())) if gives_one_value(decision) else row for row in rows)
    return values if decision.listed and ruling.outputs is not None else next(iter(values), None)


def _cases(rulebook: Rulebook, decision: Decision, names: list[str]) -> Iterator[Case]:
    logic, chance = rulebook.logic, random.Random(0)
    cuts = constant_cuts(logic, [decision])
    options = {name: _options(logic.facts[name], cuts.get(name, set()), chance) for name in (*names, AS_OF)}
    may_be_left_out = {name for name in names if logic.facts[name].assume or name in logic.derivations}
    for _ in range(CASES_TRIED):
        facts = {name: chance.choice(values) for name, values in options.items() if values}
        day = facts.pop(AS_OF)
        assert isinstance(day, date)
        is_given = {name: name not in may_be_left_out or chance.random() < 0.5 for name in facts}
        # To DMN, null means that a fact is left out.
        yield Case({n: v for n, v in facts.items() if is_given[n] and not (v is None and n in may_be_left_out)}, day)


def _options(fact: Fact, cuts: set[Value], chance: random.Random) -> list[Value]:
    values = values_to_try(fact, sorted(cuts, key=repr))
    if not fact.many:
        return [*values, None] if fact.optional else values
    items = [item for value in values for item in (value if isinstance(value, tuple) else (value,))]
    return [tuple(chance.sample(items, min(len(items), size % 4))) for size in range(20)]
