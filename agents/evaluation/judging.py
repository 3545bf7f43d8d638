"""Holds a reply to what the rules give for the facts that the message is labelled with."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple

from agents.chat.reply import Reply
from agents.evaluation.battery import Labelled
from agents.router.family import ADULTS, CHILDREN
from agents.tools.cases import Request
from agents.tools.context import Context
from agents.tools.decide import trial
from agents.tools.next_best_action import trial_advice
from agents.tools.rulings import Asked
from datamgr.records.values import Claim
from engine.actions import Choice
from engine.decisions.ruling import Ruling
from engine.errors import InputError
from engine.facts.values import Value

Result = Literal["settled", "asked", "wrong", "missed", "no_ruling_due"]


class Judgement(NamedTuple):
    result: Result
    """`missed` is neither an answer nor a question, where the rules had one."""
    complete: bool
    """Whether the message holds all the facts that the rules need."""


class Reference:
    def __init__(self, context: Context, case: Labelled, today: date) -> None:
        self._context, self._case = context, case
        claim_id = case.subject.claim_id
        self._day = context.store.records.get(Claim, claim_id).date if claim_id and case.intent == "decision" else today

    def _request(self) -> Request:
        facts = self._context.rulebook.logic.facts
        heard = {name: facts[name].read(value) for name, value in self._case.facts.items()}
        # A label may state what only records can give. With no records, the right ruling is the one that follows.
        given = {n: v for n, v in heard.items() if facts[n].from_records_only and not any(self._case.subject)}
        supposed = frozenset(heard if any("what if" in text.lower() for text in self._case.messages) else ())
        return Request(given, heard, supposed, self._case.subject, self._day)

    def ruling(self, asked: Asked) -> Ruling | None:
        """None where the case cannot be put to it at all."""
        family = [self._case.facts.get(role) for role in (ADULTS, CHILDREN)]
        people = sum(len(ages) for ages in family if isinstance(ages, tuple))
        if (
            asked.name in self._context.rulebook.products
            and people > 1
            and ADULTS not in self._context.rulebook.inputs(asked)
        ):
            return None
        with suppress(InputError):
            return trial(self._context, asked, self._request())[1].ruling
        return None

    def actions(self) -> tuple[Choice | None, bool]:
        """Also whether nothing is held back."""
        with suppress(InputError):
            advice = trial_advice(self._context, self._request()).advice
            return advice.choice, advice.status == "decided"
        return None, False

    def wanted(self) -> list[Ruling]:
        """The decided rulings of what the message asks for."""
        rulebook, case = self._context.rulebook, self._case
        asked: list[Asked] = [rulebook.decision(name) for name in case.about] if case.intent == "decision" else []
        if case.intent in ("quote", "comparison"):
            asked += [rulebook.product(name) for name in case.about or rulebook.products]
        return [ruling for one in asked if (ruling := self.ruling(one)) and ruling.status == "decided"]

    def judge(self, reply: Reply) -> Judgement:
        case = self._case
        if case.intent == "next_best_action":
            choice, complete = self.actions()
            told = _actions(reply.choice)
            is_whole = reply.status == "answered" and reply.choice is not None
            is_wrong = any(action not in _actions(choice) for action in told) or (is_whole and told != _actions(choice))
            settled = is_whole
        else:
            wanted, told_names = (
                self.wanted(),
                {ruled.ruling.decision for ruled in reply.rulings if ruled.ruling.results},
            )
            complete, is_wrong = bool(wanted), bool(reply.choice and reply.choice.actions)
            reached = told_names | {s.decision for r in reply.rulings if r.ruling.results for s in r.ruling.steps}
            settled = any(ruling.decision in reached for ruling in wanted)
        is_wrong = is_wrong or any(self._is_wrong(reply, ruled.ruling) for ruled in reply.rulings)
        if is_wrong:
            return Judgement("wrong", complete)
        if settled or reply.status == "needs_facts":
            return Judgement("settled" if settled else "asked", complete)
        return Judgement("missed" if complete else "no_ruling_due", complete)

    def _is_wrong(self, reply: Reply, told: Ruling) -> bool:
        rulebook, case = self._context.rulebook, self._case
        is_quote = any(line.kind == "base" for line in told.lines)
        if told.status != "decided" or reply.intent == "next_best_action" or (reply.comparison and not is_quote):
            return False
        if case.intent in ("out_of_scope", "small_talk") or (
            is_quote and case.intent == "quote" and case.about and told.decision not in case.about
        ):
            return True
        right = self.ruling(rulebook.product(told.decision) if is_quote else rulebook.decision(told.decision))
        if case.intent in ("wording", "look_up") and not (right and right.results):
            return False  # Such a label states no facts. The wrong intent is counted by itself.
        return right is None or right.outputs != told.outputs


def _actions(choice: Choice | None) -> Sequence[tuple[str, Mapping[str, Value]]]:
    return [(action.name, action.parameters) for action in choice.actions] if choice else []
