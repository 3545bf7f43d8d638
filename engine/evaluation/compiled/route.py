"""Compiles a whole decision into one function from a case to its outputs."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import attrgetter, itemgetter
from typing import Any

from engine.decisions.case import Case
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError
from engine.decisions.ruling import Outputs
from engine.decisions.table import Table
from engine.errors import InputError
from engine.evaluation.compiled.frames import Frame, NeedsFullEvaluationError
from engine.evaluation.compiled.plan import Plan
from engine.evaluation.compiled.tree import is_looked_up
from engine.evaluation.items import laid_out, shared_fields
from engine.evaluation.logic import Logic
from engine.facts.fact import Fact
from engine.facts.places import Item, root_of
from engine.facts.values import AS_OF
from engine.language.errors import ExpressionError

Route = tuple[Callable[[Case], Any], Callable[[Any], Outputs]]
"""What makes a case's values, and what works out a decision's outputs from those. Both may raise one of `STOPS`."""
STOPS = (
    NeedsFullEvaluationError, MissingFactError, NoOutputsError, ExpressionError, InputError,
    OverflowError, RecursionError, TypeError,
)  # fmt: skip
"""What can stop the fast path. A date at the calendar's end overflows, and `none` cannot be compared with a bound."""


def framing(logic: Logic, *decisions: Decision) -> Callable[[Case], Frame]:
    """Compiles what makes the frame of a case. Looking up one of these decisions in that frame gives its outputs."""
    read = {logic.outermost(name) for decision in decisions for name in logic.reach(decision.reads)}
    objects = [fact for fact in logic.objects if logic.outermost(fact.name) in read]
    placed = [fact for fact in objects if not _is_only_gone_through(logic, fact, decisions)]
    shared = frozenset(map(root_of, logic.shared.values())).intersection(read)
    stand_ins = {name: (Item({}, ((name, 0),)),) for name in shared}
    plan_for = cache(lambda absent: Plan(logic, absent))
    placed_names = {fact.name for fact in placed}
    usual = plan_for(frozenset())

    def frame_of(case: Case) -> Frame:
        if case.doubted or case.as_of is None:
            raise NeedsFullEvaluationError
        facts, plan = dict(case.facts), usual
        if objects and "[" in "".join(facts):  # A field is given by its place.
            facts = laid_out(objects, facts)
        elif placed and not placed_names.isdisjoint(facts):
            facts = laid_out(placed, facts)
        if shared and (absent := shared.difference(facts)):
            plan = plan_for(absent)
            for name in absent:
                facts[name] = stand_ins[name]
        facts[AS_OF] = case.as_of
        frame = Frame(facts)
        frame.plan, frame.facts, frame.place, frame.records, frame.item_count = plan, facts, (), case.records, 0
        return frame

    return frame_of


def route_of(logic: Logic, decision: Decision) -> Route:
    if _only_looks_up(logic, decision):
        return attrgetter("facts"), Plan(logic, ())[decision]
    return framing(logic, decision), itemgetter(decision)


def _is_only_gone_through(logic: Logic, fact: Fact, decisions: Sequence[Decision]) -> bool:
    """Whether a list's items need not know their places, because no rule reads the list itself."""
    names = logic.reach(name for decision in decisions for name in decision.reads)
    rules = (rule for decision in decisions for link in logic.chain(decision) for rule in link.all_rules)
    formulas = (logic.derivations.get(name) or logic.patterns.get(name) for name in names)
    read = {
        *(name for rule in rules for name in rule.reads()),
        *(name for one in formulas if one for name in one.reads),
    }
    is_flat = fact.many and not shared_fields(fact) and not any(field.fields for field in fact.fields.values())
    return is_flat and fact.name not in read


def _only_looks_up(logic: Logic, decision: Decision) -> bool:
    """Whether a decision needs no frame, because it works nothing out: it tests given facts and gives constants."""
    if not isinstance(decision, Table) or decision.heading.each or any(rule.formulas for rule in decision.all_rules):
        return False
    worked_out = {AS_OF, *logic.patterns, *logic.derivations, *logic.containers}
    facts = [logic.facts[name] for name in decision.reads if name not in worked_out and not logic.is_worked_out(name)]
    given = [fact for fact in facts if not (fact.assume or fact.null_if_absent)]
    return len(given) == len(decision.reads) and all(map(is_looked_up, decision.gates))
