"""Proves a table complete, free of overlaps and free of dead rules, over every value of every fact behind it."""

from dataclasses import replace

from engine.decisions.table import Table
from engine.evaluation.logic import Logic
from engine.findings import Finding
from engine.proof.dead_rules import dead_rules
from engine.proof.examples import as_facts
from engine.proof.gaps import gaps
from engine.proof.overlaps import overlaps
from engine.proof.prover import Prover
from engine.unknowns.diagram import TooManyBranchesError


def prove(table: Table, logic: Logic, *, is_step: bool = False) -> list[Finding]:
    """Finds a table's gaps, overlaps and dead rules, and warns if the proof is incomplete.

    A step of a calculation need not always apply, so it is only checked for dead rules.
    """
    prover = Prover(table, logic)
    findings: list[Finding] = []
    try:
        if table.hit.single and not is_step:
            findings += gaps(prover)
            findings += overlaps(prover)
        findings += dead_rules(prover)
    except (TooManyBranchesError, RecursionError):
        prover.doubts.insert(0, "it has too many combinations of facts. Split it into chained decisions")
    if prover.doubts and not is_step:
        message = f"{table.name} is not proven: {prover.doubts[0]}."
        findings.append(Finding("not_proven", table.heading.location, message, "warning"))
    lists = table.heading.lists
    return [
        one if one.example is None else replace(one, example=as_facts(logic, one.example, lists)) for one in findings
    ]
