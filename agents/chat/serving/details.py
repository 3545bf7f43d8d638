"""Answers a question about the customer's own policy or claim, such as when it renews or what a claim waits for."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from agents.chat import identity
from agents.chat.answers import records
from agents.chat.answers.blocks import Block, Item
from agents.chat.answers.clauses import quoted
from agents.chat.answers.reasons import reasons
from agents.chat.dialogue.commands import Hold, NoteLine
from agents.chat.reply import ChatStatus, Reply
from agents.chat.serving.policies import policies_meant, policy_label
from agents.chat.turn import Turn
from agents.tools.documents.search import cited_clauses
from agents.tools.records import holdings
from agents.tools.rulings.cases import Request, Subject
from agents.tools.rulings.decide import decide
from agents.tools.rulings.ruling import Ruled
from datamgr.documents.values import Clause
from datamgr.records.values import Claim, History, Policy
from engine.decisions.decision import Decision
from engine.facts.fact import Fact
from engine.facts.values import spoken

MOST_QUOTED, MOST_RULES = 3, 6
_MONEY = Fact("amount", "money")


class Detail(NamedTuple):
    """What one policy says about the detail that was asked for."""

    lines: Sequence[Block]
    is_known: bool = True
    ruled: Ruled | None = None
    sources: Sequence[Clause] = ()


def answer_detail(turn: Turn, name: str, named_claims: Sequence[Claim]) -> Reply:
    """Answers a question on a detail of the customer's policies or claims.

    `name` is one of the questions in understanding/intent/examples/services.yaml.
    """
    history, message = turn.history, turn.utterance.text
    if history is None:
        turn.apply(Hold(waiting=message))
        return Reply("look_up", "needs_facts", [turn.say("which_customer")])
    if name in _OF_CLAIMS:
        refusal = identity.guard(turn, "look_up", resume=message)
        reply = refusal or _OF_CLAIMS[name](turn, history, named_claims)
    else:
        policies = policies_meant(turn, history)
        shown = [None] if name == "limit_left" else [policy.product for policy in policies]
        refusal = identity.guard(turn, "look_up", shown, resume=message)
        reply = refusal or _of_policies(turn, name, history, policies)
    if reply.status == "answered":
        told = [str(block).removeprefix("- ") for block in reply.blocks if isinstance(block, str | Item)]
        turn.apply(NoteLine(name, turn.say("note_told", words=" ".join(told))))
    return reply


def _of_policies(turn: Turn, role: str, history: History, policies: Sequence[Policy]) -> Reply:
    say, customer = turn.say, records.customer_label(history.customer)
    if not policies:
        return Reply("look_up", "no_ruling", [say("no_policies", customer=customer)])
    details = [_of_policy(turn, role, history, policy) for policy in policies[: records.MOST_LISTED]]
    details.sort(key=lambda detail: not detail.is_known)
    sources = [source for detail in details for source in detail.sources]
    lines = [line for detail in details for line in detail.lines]
    lines += [*quoted(say, sources, MOST_QUOTED), records.of_customer(turn.composer, history.customer)]
    status: ChatStatus = "answered" if details[0].is_known else "no_ruling"
    return Reply("look_up", status, lines, [detail.ruled for detail in details if detail.ruled], sources)


def _of_policy(turn: Turn, role: str, history: History, policy: Policy) -> Detail:
    """Finds one policy's detail: in its record, or else by a decision of its product, or else from its start date."""
    rulebook, label = turn.context.rulebook, policy_label(turn, policy)
    roles, detail = rulebook.settings.roles, None
    if holdings.has_ended(roles, policy):
        label = f"{label}, {turn.say.name(records.status_of(turn.composer, policy) or '')}"
    if role == "limit_left":
        detail = _limit_left(turn, history, policy, label)
    elif headers := roles.among(role, policy.columns):
        columns = "; ".join(map(" ".join, records.columns_in_words(turn.composer, policy, headers)))
        detail = Detail([turn.say("policy_detail", policy=label, detail=columns)])
    elif decision := holdings.decision_giving(rulebook, role, policy.product):
        detail = _by_decision(turn, decision, policy, label)
    elif role == "renewal_date" and not holdings.has_ended(roles, policy):
        detail = _by_anniversary(turn, policy, label)
    return detail or Detail([turn.say("policy_lacks", policy=label, detail=turn.say(f"detail_{role}"))], is_known=False)


def _by_decision(turn: Turn, decision: Decision, policy: Policy, label: str) -> Detail:
    """The ruling for this policy and for what the current case is agreed on, or else each rule that may apply."""
    composer = turn.composer
    agreed = (one for one in turn.state.case.facts if one.standing == "agreed")
    heard = {one.slot.fact: one.value for one in agreed if not (one.slot.item or one.rivals or one.supposed)}
    # The question is about the policy, so a value that is only the usual one must not stand in for the rest.
    facts = composer.rulebook.logic.facts
    usual = frozenset(name for name in composer.rulebook.inputs(decision) if not facts[name].from_records_only)
    request = Request(heard=heard, subject=Subject(policy.customer_id, policy.id), as_of=turn.today, doubted=usual)
    ruled = decide(turn.context, decision, request)
    ruling = ruled.ruling
    if ruling.status == "decided":
        cited = reasons(composer.rulebook, ruling)[:1]
        words = " ".join([composer.verdict(ruling), *(composer.reason(one.because) for one in cited)])
        lines: list[Block] = [turn.say("named", name=label, value=words)]
    else:
        cited = [one for one in ruling.candidates if one.because][:MOST_RULES]
        lines = [turn.say("policy_depends", policy=label), *(Item(composer.reason(one.because)) for one in cited)]
    if ruling.status != "decided" and not cited:
        return Detail([turn.say("named", name=label, value=turn.say("no_rule"))], is_known=False, ruled=ruled)
    sources = [one.clause for one in cited_clauses(turn.context, cited, [policy.product or ""])]
    return Detail(lines, ruled=ruled, sources=sources)


def _by_anniversary(turn: Turn, policy: Policy, label: str) -> Detail | None:
    """Gives the renewal date as the next anniversary of the policy's start."""
    year = holdings.policy_year(turn.context.rulebook.settings.roles, policy, turn.today)
    return year and Detail([turn.say("renews_on", policy=label, day=turn.composer.figures.value(year.renewal))])


def _limit_left(turn: Turn, history: History, policy: Policy, label: str) -> Detail | None:
    """Says how much of the yearly limit is left, and which claims have used it or may use it."""
    left = holdings.limit_left(turn.context.rulebook.settings.roles, history, policy, turn.today)
    if left is None:
        return None
    say, show = turn.say, turn.composer.figures.value

    def money(amount: Decimal) -> str:
        return show(amount, _MONEY)

    lines: list[Block] = [
        say("limit_left", policy=label, left=money(left.amount), limit=money(left.limit), day=show(left.year.start))
    ]
    lines += [Item(say("claim_used", id=claim.id, amount=money(amount))) for claim, amount in left.paid]
    lines += [Item(say("claim_may_use", id=claim.id)) for claim in left.unsettled]
    return Detail(lines)


def _claim_status(turn: Turn, history: History, named: Sequence[Claim]) -> Reply:
    if not named:
        return Reply("look_up", "answered", list(records.claims_of(turn.composer, history)))
    lines: list[Block] = [records.claim_line(turn.composer, claim) for claim in named]
    return Reply("look_up", "answered", [*lines, records.of_customer(turn.composer, history.customer)])


def _documents_awaited(turn: Turn, history: History, named: Sequence[Claim]) -> Reply:
    roles, say = turn.context.rulebook.settings.roles, turn.say
    claims = named or [claim for claim in history.claims if not holdings.is_closed(roles, claim)]
    if not claims:
        return Reply("look_up", "answered", [say("no_open_claims", customer=records.customer_label(history.customer))])
    lines: list[Block] = []
    for claim in claims[: records.MOST_LISTED]:
        if awaited := holdings.cell_of(roles, "documents_awaited", claim):
            listed = [spoken(part.strip()) for part in awaited.split(";") if part.strip()]
            lines.append(say("claim_awaits", id=claim.id, documents=say.both(listed)))
        else:
            bare = records.claim_line(turn.composer, claim._replace(columns=_only_its_status(turn, claim)))
            lines.append(f"{bare} {say('claim_awaits_nothing')}")
    return Reply("look_up", "answered", [*lines, records.of_customer(turn.composer, history.customer)])


def _only_its_status(turn: Turn, claim: Claim) -> dict[str, str]:
    headers = turn.context.rulebook.settings.roles.among("status", claim.columns)
    return {header: claim.columns[header] for header in headers}


_OF_CLAIMS: Mapping[str, Callable[[Turn, History, Sequence[Claim]], Reply]] = {
    "claim_status": _claim_status,
    "documents_awaited": _documents_awaited,
}
