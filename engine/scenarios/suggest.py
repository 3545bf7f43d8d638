"""Drafts scenarios for unpinned rules: one where the rule fires, and one on each side of each threshold."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from engine.decisions.calculation import Calculation
from engine.decisions.decision import Decision
from engine.decisions.evaluation import Evaluation
from engine.decisions.rule import Rule
from engine.decisions.ruling import Ruling
from engine.errors import InputError
from engine.facts.steps import shifted
from engine.facts.values import AS_OF, Value, show, spoken
from engine.proof.witness import case_of, free_solver, witness
from engine.rulebook import Rulebook
from engine.unknowns.diagram import Leaf, TooManyBranchesError, parts


def suggest(rulebook: Rulebook, unpinned: Sequence[tuple[Decision, Rule]]) -> str:
    """A feature file, or nothing where no rule needs one."""
    lines: list[str] = []
    for decision, rule in unpinned:
        example = _firing(rulebook, decision, rule)
        for title, facts in _around(rule, example) if example is not None else ():
            with suppress(InputError):
                ruling = rulebook.decide(decision.name, case_of(facts))
                lines += ["", "  @draft", f"  Scenario: {decision.name}, {title}"]
                lines += [f"    {step}" for step in _steps(facts, ruling, rule)]
    return "\n".join(["Feature: Drafts, to be checked against the wording", *lines, ""]) if lines else ""


def _firing(rulebook: Rulebook, decision: Decision, rule: Rule) -> dict[str, Value] | None:
    steps = decision.steps if isinstance(decision, Calculation) else ()
    holder = next((step for step in steps if rule in step.rules), decision)
    solver = free_solver(rulebook.logic, [decision])

    def fires(case: Evaluation) -> bool:
        return rule in case.conclusion(decision).rules

    with suppress(TooManyBranchesError):
        ends = ((part.value, path) for part, path in parts(solver.outcomes(holder)) if isinstance(part, Leaf))
        for outcome, path in ends:
            if rule in outcome.rules and (example := witness(solver, decision.reads, path, fires)) is not None:
                return example
    return witness(solver, decision.reads, (), fires)


def _around(rule: Rule, example: dict[str, Value]) -> Iterator[tuple[str, dict[str, Value]]]:
    yield f"rule {rule.id} fires", example
    seen = [example]
    for fact, test, _ in rule.conditions:
        if not fact.ordered or fact.many or fact.name not in example:
            continue
        for edge in (constant for constant in test.constants if constant is not None):
            beside = [
                value for value in (shifted(edge, -1), shifted(edge, 1)) if test.passes(value) != test.passes(edge)
            ]
            for value in (edge, *beside):
                with suppress(InputError):
                    if (facts := {**example, fact.name: fact.read(value)}) not in seen:
                        seen.append(facts)
                        side = "inside" if test.passes(value) else "outside"
                        yield f"{spoken(fact.name)} {show(value)} is just {side} rule {rule.id}", facts


def _steps(facts: Mapping[str, Value], ruling: Ruling, rule: Rule) -> Iterator[str]:
    given = [f"{'the date' if name == AS_OF else name} is {show(value)}" for name, value in facts.items()]
    yield from (f"{'And' if n else 'Given'} {text}" for n, text in enumerate(given))
    yield f"When {ruling.decision} is decided"
    if ruling.status != "decided":
        yield f"Then the status is {ruling.status}"
    elif not ruling.results:
        yield "Then there are no results"
    elif isinstance(ruling.outputs, tuple):
        yield "Then the results are:"
        names = list(dict.fromkeys(name for result in ruling.results for name in result))
        rows = [names, *([show(result[n]) if n in result else "" for n in names] for result in ruling.results)]
        yield from ("  | " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows)
    else:
        outputs = ruling.results[0].items()
        yield from (f"{'And' if n else 'Then'} {name} is {show(value)}" for n, (name, value) in enumerate(outputs))
    if any(cited.rule == rule.id for cited in ruling.fired):
        yield f"And rule {rule.id} fired"
