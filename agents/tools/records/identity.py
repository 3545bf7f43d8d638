"""Checks who is calling, by the decision that the workspace names for it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from agents.tools.context import Context
from agents.tools.rulings.cases import Request, Subject
from agents.tools.rulings.decide import log, trial
from agents.tools.rulings.ruling import Ruled
from engine.facts.fact import Fact
from engine.facts.values import Value, fold
from engine.rulebook import Rulebook
from engine.settings import IdentityCheck
from engine.tree import value_of


class Checked(NamedTuple):
    passed: bool
    ruled: Ruled


def is_private(check: IdentityCheck, products: Iterable[str | None]) -> bool:
    """Whether a policy of any of these products is shown only after the check."""
    private = set(map(fold, check.products))
    return any(not private or not product or fold(product) in private for product in products)


def questions_of(context: Context, check: IdentityCheck) -> list[Fact]:
    """The facts that the caller must give. Each is asked even if the records hold it, so none can be left out."""
    rulebook = context.rulebook
    names = rulebook.inputs(rulebook.decision(check.decision))
    return [rulebook.vocabulary[name] for name in names if _is_the_callers(rulebook, name)]


def check_identity(context: Context, check: IdentityCheck, customer_id: str, answers: Mapping[str, Value]) -> Checked:
    """Rules on the caller's answers, and logs the ruling with who made the check."""
    decision = context.rulebook.decision(check.decision)
    ruled = log(context, decision, *trial(context, decision, Request(answers, subject=Subject(customer_id))))
    wanted = {name: value_of(node, decision.outputs[name]) for name, node in check.accept.items()}
    results = ruled.ruling.results if ruled.ruling.status == "decided" else ()
    return Checked(len(results) == 1 and wanted.items() <= results[0].items(), ruled)


def _is_the_callers(rulebook: Rulebook, name: str) -> bool:
    """Whether the caller can be asked for this fact: it is declared, and is not worked out or for records only."""
    is_worked_out = name in rulebook.logic.derivations or name in rulebook.logic.patterns
    return name in rulebook.vocabulary and not rulebook.vocabulary[name].from_records_only and not is_worked_out
