"""Decides the next best actions for a case. A missing fact holds back only the groups of actions it could change."""

from collections.abc import Iterable, Sequence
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
    """The next best actions for a case, the rulings behind them, and the facts that could still change them."""

    rulings: Sequence[Ruling]
    """The ruling that proposes actions, and any that suppresses them.

    For each that lacks facts, a further ruling follows them, made from only the rules that the known facts settle.
    """
    choice: Choice | None
    """The chosen actions, or None where a ruling failed and nothing can be chosen."""
    needs: Sequence[Need] = ()
    held_back: Sequence[Value] = ()
    """The groups of actions that wait for the facts in `needs`, including that of each duty that may be due."""

    @property
    def status(self) -> str:
        failed = (ruling.status for ruling in self.rulings if ruling.status not in ("decided", "needs_facts"))
        return next(failed, "needs_facts" if self.needs else "decided")

    def behind(self, decision: str) -> int:
        """The position of the ruling that gave this decision's part of the choice."""
        return max(at for at, ruling in enumerate(self.rulings) if ruling.decision == decision)


class _Doubt(NamedTuple):
    """A rule that may or may not fire, and the missing facts that would settle it."""

    rule: Rule
    needs: Sequence[Need]


class _SettledPart(NamedTuple):
    """A ruling made from only the rules that the known facts settle, and the rules that are still in doubt."""

    ruling: Ruling
    doubts: list[_Doubt]


def advising(rulebook: Rulebook) -> list[str]:
    """The names of the decisions behind advice: the one that proposes actions, then any that suppresses them."""
    names = [rulebook.decision(NEXT_BEST_ACTION).name]
    if SUPPRESS in rulebook.decisions:
        names.append(SUPPRESS)
    return names


def advise(rulebook: Rulebook, case: Case) -> Advice:
    """Chooses the next best actions for a case, as far as its facts allow."""
    rulings = [rulebook.decide_in_full(name, case) for name in advising(rulebook)]
    if all(ruling.status == "decided" for ruling in rulings):
        return Advice(rulings, choose(*rulings))
    if any(ruling.status not in ("decided", "needs_facts") for ruling in rulings):
        return Advice(rulings, None)
    parts = [_settled_part(rulebook, ruling, case) for ruling in rulings]
    rulings += [part.ruling for part in parts if part.ruling.among is not None]
    if any(part.ruling.status != "decided" for part in parts):
        return Advice(rulings, None, _needs_of(rulings))
    return _partial_advice(rulings, parts)


def _partial_advice(rulings: Sequence[Ruling], parts: Sequence[_SettledPart]) -> Advice:
    """Chooses from the settled rules, and holds back each group whose winner a rule in doubt could change."""
    proposal, *suppressions = parts
    choice = choose(*(part.ruling for part in parts))
    possible_drops = [doubt for part in suppressions for doubt in part.doubts]
    threatened, safe_choice = _threatened_offers(choice, possible_drops)
    contenders = [doubt for doubt in proposal.doubts if _could_win(doubt.rule, safe_choice)]
    possible_offers = [doubt.rule for doubt in contenders if doubt.rule.results.get("duty") is not True]

    deciding = contenders + _drops_that_matter(possible_drops, threatened, possible_offers)
    offer_groups = _named_groups(possible_offers) + _unsure_groups(choice, threatened, contenders)
    # The group of a duty that may be due is reported as waiting too, but its offers are not held back for that.
    other_groups = _named_groups(doubt.rule for doubt in deciding if doubt.rule not in possible_offers)
    held_back = list(dict.fromkeys(offer_groups + other_groups))
    return Advice(rulings, _without_offers_in(offer_groups, choice), _needs_to_settle(deciding, rulings), held_back)


def _drops_that_matter(drops: Sequence[_Doubt], threatened: Sequence[Action], offers: Sequence[Rule]) -> list[_Doubt]:
    """The suppressing rules in doubt that could drop a threatened action, or the action of one of these rules."""
    at_stake = [*(fold(action.name) for action in threatened), *map(_action_of, offers)]
    return [drop for name in at_stake for drop in _drops_against(name, drops)]


def _named_groups(rules: Iterable[Rule]) -> list[Value]:
    """The group of each rule's action, except where an expression computes it."""
    groups = (rule.results.get("group") for rule in rules)
    return [group for group in groups if not isinstance(group, Expression)]


def _unsure_groups(choice: Choice, threatened: Sequence[Action], contenders: Sequence[_Doubt]) -> list[Value]:
    """The groups whose chosen offer may yet be suppressed, or be displaced by a rule in doubt."""
    groups = []
    for action in choice.actions:
        if action.duty:
            continue
        if action in threatened or any(_could_displace(doubt.rule, action) for doubt in contenders):
            groups.append(action.group)
    return groups


def _without_offers_in(groups: Sequence[Value], choice: Choice) -> Choice:
    def kept(actions: Sequence[Action]) -> tuple[Action, ...]:
        return tuple(action for action in actions if action.duty or action.group not in groups)

    return choice._replace(actions=kept(choice.actions), alternatives=kept(choice.alternatives))


def _needs_of(rulings: Sequence[Ruling]) -> list[Need]:
    return list(dict.fromkeys(need for ruling in rulings for need in ruling.needs))


def _needs_to_settle(doubts: Sequence[_Doubt], rulings: Sequence[Ruling]) -> list[Need]:
    """The facts that would settle these rules, in the order in which the rulings ask for them."""
    needed = {need for doubt in doubts for need in doubt.needs}
    return [need for need in _needs_of(rulings) if need in needed] or list(needed)


def _settled_part(rulebook: Rulebook, ruling: Ruling, case: Case) -> _SettledPart:
    """Tries each candidate rule of a ruling by itself, to tell the settled rules from those that lack a fact."""
    table = rulebook.decisions[ruling.decision]
    if ruling.status == "decided" or not isinstance(table, Table):
        return _SettledPart(ruling, [])
    judge = Judge(rulebook.logic, case)
    candidates = {citation.rule for citation in ruling.candidates}
    settled = []
    doubts = []
    for rule in table.rules:
        if rule.id not in candidates:
            continue
        alone = judge.evaluate(table.with_rules([rule], None))
        if alone.outcome.status == "needs_facts":
            doubts.append(_Doubt(rule, judge.questions(alone.needs)))
        else:
            settled.append(rule.id)
    if table.otherwise and table.otherwise.id in candidates:
        doubts.append(_Doubt(table.otherwise, ruling.needs))
    return _SettledPart(rulebook.decide_among(ruling.decision, settled, case), doubts)


def _threatened_offers(choice: Choice, drops: Sequence[_Doubt]) -> tuple[list[Action], Choice]:
    """The offers that win unless they are suppressed, and the choice that is left if they all are."""
    duties = [action for action in choice.actions if action.duty]
    threatened: list[Action] = []
    best: dict[Value, Action] = {}
    for action in (*choice.actions[len(duties) :], *choice.alternatives):
        if action.group in best or (action.fallback and any(duty.group == action.group for duty in duties)):
            continue
        if _drops_against(fold(action.name), drops):
            threatened.append(action)
        else:
            best[action.group] = action
    return threatened, choice._replace(actions=(*duties, *best.values()))


def _drops_against(action: str | None, drops: Sequence[_Doubt]) -> list[_Doubt]:
    """The suppressing rules in doubt that could drop this action. None stands for an action of any name."""
    return [drop for drop in drops if action is None or _action_of(drop.rule) in (None, action)]


def _action_of(rule: Rule) -> str | None:
    """The folded name of the action in a rule's result, or None where an expression computes it."""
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
    """Whether this rule, if it fired, could put its action among the chosen ones."""
    if _could_be(rule, "duty", True) or isinstance(group := rule.results.get("group"), Expression):
        return True
    if _action_of(rule) in choice.dropped:
        return False
    chosen = [action for action in choice.actions if action.group == group]
    if offers := [action for action in chosen if not action.duty]:
        return _could_displace(rule, offers[0])
    return not chosen or rule.results.get("fallback") is not True
