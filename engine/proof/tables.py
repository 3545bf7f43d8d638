"""Proves a table complete, free of overlaps and free of dead rules, over every value of every fact behind it."""

from engine.decisions.logic import Logic
from engine.decisions.table import Table
from engine.findings import Finding
from engine.proof.dead_rules import dead_rules
from engine.proof.gaps import gaps
from engine.proof.inquiry import Inquiry
from engine.proof.overlaps import overlaps
from engine.unknowns.diagram import TooManyBranchesError


def prove(table: Table, logic: Logic, *, is_step: bool = False) -> list[Finding]:
    """A step of a calculation may well not apply, so it has no gaps."""
    inquiry = Inquiry(table, logic)
    findings: list[Finding] = []
    try:
        if table.hit.single and not is_step:
            findings += gaps(inquiry)
            findings += overlaps(inquiry)
        findings += dead_rules(inquiry)
    except (TooManyBranchesError, RecursionError):
        inquiry.doubts.insert(0, "it has too many combinations of facts. Split it into chained decisions")
    if inquiry.doubts and not is_step:
        message = f"{table.name} is not proven: {inquiry.doubts[0]}."
        findings.append(Finding("not_proven", table.heading.location, message, "warning"))
    return findings
