"""Rules on the next best action. A missing fact holds back only the groups that it could change."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from engine.actions import FACTORS, NEXT_BEST_ACTION, SUPPRESS, Action, Choice, choose, score_of
from engine.decisions.case import Case
from engine.decisions.rule import Rule
from engine.decisions.ruling import Need, Ruling
from engine.decisions.table import Table
from engine.facts.values import Value, fold, show
from engine.judge import Judge
from engine.language.expression import Expression
from engine.rulebook import Rulebook


class Advice(NamedTuple):
    rulings: Sequence[Ruling]
    """The proposal and any suppression. For one that lacks facts, the ruling of its settled rules follows them."""
    choice: Choice | None
    """None where a rule has a fault."""
    needs: Sequence[Need] = ()
    held_back: Sequence[Value] = ()
    """The groups that wait for those facts, among them that of each duty that may be due."""

    @property
    def status(self) -> str:
        failed = (ruling.status for ruling in self.rulings if ruling.status not in ("decided", "needs_facts"))
        return next(failed, "needs_facts" if self.needs else "decided")

    def behind(self, decision: str) -> int:
        """The position of the ruling that gave this decision's part of the choice."""
        return max(at for at, ruling in enumerate(self.rulings) if ruling.decision == decision)


class _Doubt(NamedTuple):
    rule: Rule
    needs: Sequence[Need]


def advising(rulebook: Rulebook) -> list[str]:
    return [rulebook.decision(NEXT_BEST_ACTION).name, *[SUPPRESS] * (SUPPRESS in rulebook.decisions)]


def advise(rulebook: Rulebook, case: Case) -> Advice:
    rulings = [rulebook.decide(name, case) for name in advising(rulebook)]
    if all(ruling.status == "decided" for ruling in rulings):
        return Advice(rulings, choose(*rulings))
    if any(ruling.status not in ("decided", "needs_facts") for ruling in rulings):
        return Advice(rulings, None)
    (proposal, offers), *others = parts = [_settled_part(rulebook, ruling, case) for ruling in rulings]
    rulings += [part for part, _ in parts if part.among is not None]
    if any(part.status != "decided" for part, _ in parts):
        return Advice(rulings, None, list(dict.fromkeys(need for ruling in rulings for need in ruling.needs)))
    choice, drops = choose(proposal, *(part for part, _ in others)), [drop for _, found in others for drop in found]
    threatened, sure = _in_the_running(choice, drops)
    deciding = [doubt for doubt in offers if _could_win(doubt.rule, sure)]
    droppable = [doubt.rule for doubt in deciding if doubt.rule.results.get("duty") is not True]
    held = [rule.results.get("group") for rule in droppable]
    for action in (action for action in choice.actions if not action.duty):
        held += [action.group] * (action in threatened or any(_could_displace(d.rule, action) for d in deciding))
    at_stake = [*(fold(action.name) for action in threatened), *map(_action_of, droppable)]
    deciding += [drop for name in at_stake for drop in _against(name, drops)]
    needed = {need for doubt in deciding for need in doubt.needs}
    needs = [need for ruling in rulings for need in ruling.needs if need in needed] or needed
    groups = [group for group in dict.fromkeys(held) if not isinstance(group, Expression)]
    told = (tuple(a for a in part if a.duty or a.group not in groups) for part in (choice.actions, choice.alternatives))
    choice = choice._replace(actions=next(told), alternatives=next(told))
    duties = (doubt.rule.results.get("group") for doubt in deciding if doubt.rule not in droppable)
    groups += [group for group in dict.fromkeys(duties) if group not in groups and not isinstance(group, Expression)]
    return Advice(rulings, choice, list(dict.fromkeys(needs)), groups)


def _settled_part(rulebook: Rulebook, ruling: Ruling, case: Case) -> tuple[Ruling, list[_Doubt]]:
    """The ruling of the rules that the facts settle, and the other rules."""
    table = rulebook.decisions[ruling.decision]
    if ruling.status == "decided" or not isinstance(table, Table):
        return ruling, []
    judge, possible = Judge(rulebook.logic, case), {citation.rule for citation in ruling.candidates}
    alone = {rule: judge.evaluate(table.with_rules([rule], None)) for rule in table.rules if rule.id in possible}
    doubts = [_Doubt(r, judge.questions(one.needs)) for r, one in alone.items() if one.outcome.status == "needs_facts"]
    if table.otherwise and table.otherwise.id in possible:
        doubts.append(_Doubt(table.otherwise, ruling.needs))
    settled = [rule.id for rule, one in alone.items() if one.outcome.status != "needs_facts"]
    return rulebook.decide_among(ruling.decision, settled, case), doubts


def _in_the_running(choice: Choice, drops: Sequence[_Doubt]) -> tuple[list[Action], Choice]:
    """The offers that win unless they are suppressed, and the choice that is left if they all are."""
    duties = [action for action in choice.actions if action.duty]
    threatened: list[Action] = []
    best: dict[Value, Action] = {}
    for action in (*choice.actions[len(duties) :], *choice.alternatives):
        if action.group in best or (action.fallback and any(duty.group == action.group for duty in duties)):
            continue
        if _against(fold(action.name), drops):
            threatened.append(action)
        else:
            best[action.group] = action
    return threatened, choice._replace(actions=(*duties, *best.values()))


def _against(action: str | None, drops: Sequence[_Doubt]) -> list[_Doubt]:
    return [drop for drop in drops if action is None or _action_of(drop.rule) in (None, action)]


def _action_of(rule: Rule) -> str | None:
    """None where it is worked out."""
    result = rule.results.get("action")
    return None if isinstance(result, Expression) else fold(show(result))


def _could_be(rule: Rule, output: str, value: Value) -> bool:
    result = rule.results.get(output)
    return isinstance(result, Expression) or result == value


def _could_displace(rule: Rule, action: Action) -> bool:
    """Whether this rule, if it fired, could take the place of a chosen action that is no duty."""
    if not _could_be(rule, "group", action.group):
        return False
    if rule.results.get("duty") is True:
        return action.fallback
    if any(isinstance(rule.results.get(name), Expression) for name in (*FACTORS, "fallback")):
        return True
    results = {name: value for name, value in rule.results.items() if isinstance(value, Decimal)}
    return (rule.results.get("fallback") is True, -score_of(results)) <= (action.fallback, -action.score)


def _could_win(rule: Rule, choice: Choice) -> bool:
    if _could_be(rule, "duty", True) or isinstance(group := rule.results.get("group"), Expression):
        return True
    if _action_of(rule) in choice.dropped:
        return False
    chosen = [action for action in choice.actions if action.group == group]
    if offers := [action for action in chosen if not action.duty]:
        return _could_displace(rule, offers[0])
    return not chosen or rule.results.get("fallback") is not True
