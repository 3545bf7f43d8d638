"""Judges a reply of chat against what the rules give for the facts that the message is labelled with."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, Literal, NamedTuple

from agents.analysis.evaluation.battery import Labelled
from agents.chat.dialogue.people import ADULTS, CHILDREN, persons_age
from agents.chat.reply import Condition, Reply
from agents.tools.context import Context
from agents.tools.rulings.cases import Request
from agents.tools.rulings.decide import trial
from agents.tools.rulings.items import as_one_request, lists_losses
from agents.tools.rulings.next_best_action import trial_advice
from agents.tools.rulings.ruling import Asked
from datamgr.records.values import Claim
from engine.actions import Choice
from engine.decisions.ruling import Ruling
from engine.errors import InputError
from engine.evaluation.items import named_fields
from engine.facts.values import AS_OF, Value
from engine.rulebook import Rulebook

Result = Literal["settled", "asked", "wrong", "missed", "no_ruling_due"]


class Judgement(NamedTuple):
    result: Result
    """How the reply did. `missed` means that the rules had an answer, and chat neither gave it nor asked a question."""
    complete: bool
    """Whether the message holds all the facts that the rules need."""


class Reference:
    """The right answer to one labelled case, worked out from the rules, against which replies are judged."""

    def __init__(self, context: Context, case: Labelled, today: date) -> None:
        self._context, self._case = context, case
        claim_id = case.subject.claim_id
        day = context.store.records.get(Claim, claim_id).date if claim_id else case.facts.get(AS_OF)
        self._day = day if isinstance(day, date) and case.intent == "decision" else today

    def _request(self, labelled: Mapping[str, Value]) -> Request:
        facts = self._context.rulebook.logic.facts
        heard = {
            name: facts[name].read(value)
            for name, value in _with_both_ages(labelled, self._context.rulebook).items()
            if name in facts
        }
        heard.pop(AS_OF, None)
        # A label may state what only records can give. With no records, the right ruling is the one that follows.
        given = {n: v for n, v in heard.items() if facts[n].from_records_only and not any(self._case.subject)}
        supposed = frozenset(heard if any("what if" in text.lower() for text in self._case.messages) else ())
        return Request(given, heard, supposed, self._case.subject, self._day)

    def rulings(self, asked: Asked) -> list[Ruling]:
        """The right ruling of this decision or product for each item.

        The list is empty where the case cannot be put to it at all.
        """
        rulebook = self._context.rulebook
        family = [self._case.facts.get(role) for role in (ADULTS, CHILDREN)]
        people = sum(len(ages) for ages in family if isinstance(ages, tuple))
        if asked.name in rulebook.products and people > 1 and ADULTS not in rulebook.inputs(asked):
            return []
        with suppress(InputError):
            requests = [self._request(item.facts) for item in self._case.items]
            together = as_one_request(rulebook, asked, requests)
            return [trial(self._context, asked, one)[1].ruling for one in ([together] if together else requests)]
        return []

    def actions(self) -> tuple[Choice | None, bool]:
        """The actions that the rules choose, and whether the choice is complete, with nothing held back."""
        with suppress(InputError):
            advice = trial_advice(self._context, self._request(self._case.facts)).advice
            return advice.choice, advice.status == "decided"
        return None, False

    def wanted(self) -> list[Ruling]:
        """The decided rulings of what the message asks for."""
        rulebook, case = self._context.rulebook, self._case
        asked: list[Asked] = [rulebook.decision(name) for name in case.about] if case.intent == "decision" else []
        if case.intent in ("quote", "comparison"):
            asked += [rulebook.product(name) for name in case.about or rulebook.products]
        each = (self.rulings(one) for one in asked)
        return [ruling for own in each if all(ruling.status == "decided" for ruling in own) for ruling in own]

    def judge(self, reply: Reply) -> Judgement:
        if self._case.intent == "next_best_action":
            _, is_decided = self.actions()
            complete = is_decided or bool(self._case.action)
            settled = reply.status == "answered" and bool(reply.choice)
        else:
            wanted = self.wanted()
            told = [ruled.ruling for ruled in reply.rulings if ruled.ruling.results]
            reached = {part.decision for ruling in told for part in (ruling, *ruling.steps)}
            complete = bool(wanted)
            settled = any(ruling.decision in reached for ruling in wanted)
            settled &= reply.status != "needs_facts" or self._case.intent == "comparison"
        if self._has_wrong_actions(reply) or any(self._is_wrong(reply, ruled.ruling) for ruled in reply.rulings):
            return Judgement("wrong", complete)
        if settled or reply.status == "needs_facts":
            return Judgement("settled" if settled else "asked", complete)
        return Judgement("missed" if complete else "no_ruling_due", complete)

    def holds(self, reply: Reply, condition: Condition) -> bool:
        """Whether a truthful caller would say yes: the topic is theirs, and so is each value."""
        case = self._case
        told = [part for ruled in condition.rulings for part in (ruled.ruling, *ruled.ruling.steps)]
        if case.action:
            return any(result.get("action") == case.action for ruling in told for result in ruling.results)
        if reply.intent != case.intent and case.intent != "look_up":
            return False
        if condition.item_count not in (None, len(case.items)):
            return False
        if told and case.about and not self._is_on_topic(condition):
            return False
        if len(case.items) > 1 and not all(self._fits_an_item(ruled.ruling) for ruled in condition.rulings):
            return False
        return all(self._is_true(name, value) for name, value in condition.values)

    def _fits_an_item(self, ruling: Ruling) -> bool:
        """Whether the ruling's facts agree with those of one labelled item, and do not mix those of several."""
        lists = (self._context.rulebook.logic.facts[name] for name in ruling.facts)
        items = next(filter(lists_losses, lists), None)
        listed: Any = ruling.facts[items.name] if items else [{}]
        each = ({**ruling.facts, **dict(named_fields(items, one) if items else ())} for one in listed)
        return all(any(_agrees(facts, item.facts) for item in self._case.items) for facts in each)

    def _is_true(self, name: str, value: Value) -> bool:
        """Whether some item has this value of the fact, by its label or else by the fact's assumption."""
        rulebook = self._context.rulebook
        for item in self._case.items:
            label = _with_both_ages({AS_OF: self._day, **item.facts}, rulebook)
            if name in label:
                right = label[name]
            else:
                assumed = rulebook.logic.facts[name].assume
                right = assumed[0] if assumed else None
            if _are_equal(value, right):
                return True
        return False

    def _is_on_topic(self, condition: Condition) -> bool:
        """Whether its rulings are of what was asked for, of a link in that chain, or of something built on it."""
        rulebook, about = self._context.rulebook, self._case.about
        asked = (rulebook.decision(name) for name in about if name in rulebook.decisions)
        related = {*about, *(link.name for decision in asked for link in rulebook.logic.chain(decision))}
        rulings = [ruled.ruling for ruled in condition.rulings]
        return any(one.decision in related or any(step.decision in about for step in one.steps) for one in rulings)

    def _has_wrong_actions(self, reply: Reply) -> bool:
        case, told = self._case, _actions(reply.choice)
        is_whole = reply.status == "answered" and reply.choice is not None
        if case.action:
            return is_whole and all(name != case.action for name, _ in told)
        if case.intent not in ("next_best_action", "look_up"):
            return bool(told)
        right = _actions(self.actions()[0]) if reply.choice else []
        return any(action not in right for action in told) or (is_whole and told != right)

    def _is_wrong(self, reply: Reply, told: Ruling) -> bool:
        """Whether one ruling in the reply should not have been given, or differs from the right one."""
        rulebook, case = self._context.rulebook, self._case
        is_quote = any(line.kind == "base" for line in told.lines)
        if told.status != "decided" or reply.intent == "next_best_action" or (reply.comparison and not is_quote):
            return False
        if case.intent in ("out_of_scope", "small_talk") or (is_quote and self._prices_another_product(reply)):
            return True
        right = self.rulings(rulebook.product(told.decision) if is_quote else rulebook.decision(told.decision))
        if case.intent in ("wording", "look_up") and not any(ruling.results for ruling in right):
            return False  # Such a label states no facts. The wrong intent is counted by itself.
        return _differs(reply, told, right)

    def _prices_another_product(self, reply: Reply) -> bool:
        case = self._case
        priced = {ruled.ruling.decision for ruled in reply.rulings}
        return case.intent == "quote" and bool(case.about) and priced.isdisjoint(case.about)


def _agrees(facts: Mapping[str, Value], label: Mapping[str, Value]) -> bool:
    return all(facts.get(name, value) == value for name, value in label.items())


def _differs(reply: Reply, told: Ruling, right: Sequence[Ruling]) -> bool:
    """Whether the told ruling is none of the right ones, or a final answer leaves a right one out."""
    given = [ruled.ruling.outputs for ruled in reply.rulings if ruled.ruling.decision == told.decision]
    leaves_one_out = reply.status == "answered" and any(ruling.outputs not in given for ruling in right)
    return leaves_one_out or all(ruling.outputs != told.outputs for ruling in right)


def _with_both_ages(facts: Mapping[str, Value], rulebook: Rulebook) -> Mapping[str, Value]:
    """The facts, with a single adult's age given both as `adults` and as `age`.

    A label may use either, and so may a product.
    """
    adults, ages = facts.get(ADULTS), persons_age(rulebook.vocabulary)
    if isinstance(adults, tuple) and len(adults) == 1 and not facts.get(CHILDREN):
        return {**dict.fromkeys(ages, adults[0]), **facts}
    return {ADULTS: (facts[ages[0]],), **facts} if ages and ages[0] in facts else facts


def _are_equal(one: Value, other: Value) -> bool:
    """Whether two values are the same. A list of ages is the same in any order."""
    if isinstance(one, tuple) and isinstance(other, tuple):
        return sorted(map(str, one)) == sorted(map(str, other))
    return one == other


def _actions(choice: Choice | None) -> Sequence[tuple[str, Mapping[str, Value]]]:
    return [(action.name, action.parameters) for action in choice.actions] if choice else []
