"""Drafts scenarios for unpinned rules: one where the rule fires, and one on each side of each threshold."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import cache

from engine.decisions.calculation import tables_of
from engine.decisions.decision import Decision, NoOutputsError, UndatedError
from engine.decisions.rule import Condition, Rule
from engine.decisions.ruling import Ruling
from engine.errors import InputError
from engine.evaluation.evaluator import Evaluation
from engine.facts.steps import shifted
from engine.facts.values import AS_OF, Value, show, spoken
from engine.proof.examples import as_facts, case_of
from engine.proof.prover import masks
from engine.proof.witness import free_solver, witness
from engine.rulebook import Rulebook
from engine.scenarios.written import in_a_table, written
from engine.unknowns.diagram import TooManyBranchesError
from engine.unknowns.matching import Matcher
from engine.unknowns.solver import Solver

_ANY_DAY = date(2026, 1, 1)


def suggest(rulebook: Rulebook, unpinned: Sequence[tuple[Decision, Rule]]) -> str:
    """Drafts a feature file with scenarios for the unpinned rules. It is empty if there is nothing to draft."""
    solver_for = cache(lambda decision: free_solver(rulebook.logic, [decision]))
    lines: list[str] = []
    for decision, rule in unpinned:
        example = _firing(solver_for(decision), decision, rule)
        if example is None:
            continue
        for title, around in _around(rule, example):
            facts = as_facts(rulebook.logic, around, decision.heading.lists)
            lines += ["", "  @draft", *scenario_of(rulebook, decision, f"{decision.name}, {title}", facts, rule=rule)]
    return "\n".join(["Feature: Drafts, to be checked against the wording", *lines, ""]) if lines else ""


def scenario_of(
    rulebook: Rulebook,
    decision: Decision,
    title: str,
    facts: Mapping[str, Value],
    day: date = _ANY_DAY,
    rule: Rule | None = None,
) -> list[str]:
    """Writes the lines of a scenario that expects what the rules give now. `day` is stated only if it matters."""
    steps = _steps(rulebook, decision, rule, facts, day)
    return [f"  Scenario: {' '.join(title.split())}", *(f"    {' '.join(step.splitlines())}" for step in steps)]


def _firing(solver: Solver, decision: Decision, rule: Rule) -> dict[str, Value] | None:
    """Finds facts for which the rule fires."""
    table = next(table for table in tables_of(decision) if rule in table.rules)
    bit = 1 << table.rules.index(rule)

    def fires(case: Evaluation) -> bool:
        try:
            return rule in case.conclusion(decision).rules
        except NoOutputsError as failure:
            return failure.status == "no_rule" and rule in failure.rules

    with suppress(TooManyBranchesError, RecursionError):
        matches = solver.matches(table) if table.hit.single else Matcher(solver, table).match(bit)
        for mask, path in masks(matches):
            if mask & bit and (example := witness(solver, decision, decision.reads, path, fires)) is not None:
                return example
    return witness(solver, decision, decision.reads, (), fires)


def _around(rule: Rule, example: dict[str, Value]) -> Iterator[tuple[str, dict[str, Value]]]:
    """Yields titled facts: the example in which the rule fires, and the same on each side of each threshold."""
    yield f"rule {rule.id} fires", example
    seen = [example]
    for condition in rule.conditions:
        fact, test, _ = condition
        if fact.name not in example:
            continue
        for value in _at_thresholds(condition):
            if (facts := {**example, fact.name: value}) not in seen:
                seen.append(facts)
                side = "inside" if test.passes(value) else "outside"
                yield f"{spoken(fact.written)} {show(value)} is just {side} rule {rule.id}", facts


def _at_thresholds(condition: Condition) -> Iterator[Value]:
    fact, test, _ = condition
    if not fact.ordered or fact.many or test.expressions:
        return
    for edge in (constant for constant in test.constants if constant is not None):
        beside = [value for value in (shifted(edge, -1), shifted(edge, 1)) if test.passes(value) != test.passes(edge)]
        for value in (edge, *beside):
            with suppress(InputError):
                yield fact.read(value)


def _steps(
    rulebook: Rulebook, decision: Decision, rule: Rule | None, facts: Mapping[str, Value], day: date
) -> Iterator[str]:
    try:
        ruling = rulebook.decide(decision.name, case_of(facts))
    except UndatedError:
        facts = {**facts, AS_OF: day}
        ruling = rulebook.decide(decision.name, case_of(facts))
    for number, (name, value) in enumerate(facts.items()):
        yield from _given("And" if number else "Given", "the date" if name == AS_OF else name, value)
    yield f"When {ruling.decision} is decided"
    yield from _expectations(ruling)
    if rule and any(cited.rule == rule.id for cited in ruling.fired):
        yield f"And rule {written(rule.id)} fired"


def _given(keyword: str, name: str, value: Value) -> Iterator[str]:
    """Writes the step that gives a fact. A list of objects is a table."""
    items = [item for item in value if isinstance(item, Mapping)] if isinstance(value, tuple) else []
    if items and all(items):
        yield f"{keyword} the {name} are:"
        yield from _table(items)
    else:
        yield f"{keyword} {name} is {written(value)}"


def _table(items: Sequence[Mapping[str, Value]]) -> Iterator[str]:
    names = list(dict.fromkeys(name for item in items for name in item))
    rows = [[written(item[name]) if name in item else "" for name in names] for item in items]
    for row in [names, *rows]:
        yield "  | " + " | ".join(map(in_a_table, row)) + " |"


def _expectations(ruling: Ruling) -> Iterator[str]:
    if ruling.status != "decided":
        yield f"Then the status is {ruling.status}"
    elif not ruling.results:
        yield "Then there are no results"
    elif isinstance(ruling.outputs, tuple):
        yield "Then the results are:"
        yield from _table(ruling.results)
    else:
        outputs = ruling.results[0].items()
        yield from (f"{'And' if n else 'Then'} {name} is {written(value)}" for n, (name, value) in enumerate(outputs))
