"""Finds what is marked `unreviewed` in rule files that are still text."""

from collections.abc import Iterator, Sequence

from engine.decisions.rule import OTHERWISE
from engine.facts.values import fold
from engine.findings import Findings
from engine.tree import Entries, Node
from engine.unreviewed import UNREVIEWED, Unreviewed


def is_marked(node: Node) -> bool:
    keys = Entries({fold(key): part for key, part in node}, node.at) if isinstance(node, Entries) else None
    return keys is not None and keys.flag(UNREVIEWED)


def marks_in(decisions: Sequence[Entries], findings: Findings) -> Iterator[Unreviewed]:
    """Yields the marks on these decisions and on their rules."""
    for decision in decisions:
        with findings.at(decision.at):
            name = decision.text("decision")
            if is_marked(decision):
                yield Unreviewed(decision.at, name)
            for number, rule in enumerate((*decision.list("rules"), *decision.list("steps")), 1):
                if isinstance(rule, Entries) and is_marked(rule):
                    yield Unreviewed(rule.at, name, rule.text("id") or f"rule-{number}")
            if OTHERWISE in decision and is_marked(decision[OTHERWISE]):
                yield Unreviewed(decision[OTHERWISE].at, name, OTHERWISE)
