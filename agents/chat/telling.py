"""Sets logged rulings out as a reply: the verdicts, any question, the clauses, and what it all rests on."""

from collections.abc import Iterator, Sequence

from agents.chat.asking import ask, item_label
from agents.chat.inquiry import Inquiry
from agents.chat.reply import ChatStatus, Reply
from agents.chat.turn import Turn
from agents.chat.wording import to_read
from agents.composer.blocks import Block
from agents.composer.clauses import place, quoted
from agents.composer.reasons import prospects, reasons
from agents.composer.records import customer_label, status_of
from agents.tools.rulings import Ruled
from agents.tools.search import cited_clauses
from engine.actions import Choice
from engine.decisions.ruling import Citation, Ruling
from engine.facts.values import show

MOST_QUOTED = 2


def tell(turn: Turn, inquiry: Inquiry, ruled: Sequence[Ruled], choice: Choice | None) -> Reply:
    rulings, intent = [one.ruling for one in ruled], inquiry.topic.intent
    open_rulings = [ruling for ruling in rulings if ruling.status == "needs_facts"]
    if advised := inquiry.tried[0].advised:
        open_rulings = [rulings[0]._replace(needs=tuple(advised.advice.needs))] * bool(advised.advice.needs)
    is_advice, question = intent == "next_best_action", None
    lines: list[Block]
    if choice:
        lines = [turn.say("no_action")] * (not choice.actions and not open_rulings)
        lines += turn.composer.actions(rulings[0], choice)
    else:
        told = [r for r in rulings if r.status != "needs_facts" and not (is_advice and r.status == "decided")]
        lines = [line for ruling in told for line in _told(turn, inquiry, ruling)]
    if open_rulings:
        asking, question = ask(turn, inquiry, open_rulings[0])
        lines += asking
    decided = any(ruling.status == "decided" for ruling in rulings) and (choice or not is_advice)
    status: ChatStatus = "needs_facts" if open_rulings else "answered" if decided else "no_ruling"

    products = [show(r.facts["product"]) for r in rulings if "product" in r.facts] + [inquiry.topic.name]
    cited = cited_clauses(turn.context, _citations(turn, rulings, choice), products)
    sources = [one.clause for one in cited]
    if status == "no_ruling" and intent == "decision":
        sources = to_read(turn, inquiry.topic)
        lines += [turn.say("may_help")] * bool(sources)
    lines += quoted(turn.say, sources, 0 if intent == "quote" else MOST_QUOTED * max(1, len(inquiry.tried) // 2))
    if changed := [place(turn.say, one.clause) for one in cited if one.has_changed and status != "no_ruling"]:
        lines.append(turn.say("clause_changed", places="; ".join(changed)))
    lines = [*_no_policy(turn, inquiry), *lines, *_about(turn, inquiry, ruled)]
    words = {name: note.words for name, note in inquiry.facts.items()}
    shown = [without_assumptions(ruling) if open_rulings and not ruling.results else ruling for ruling in rulings]
    lines += turn.composer.facts(shown, words)
    return Reply(intent, status, lines, ruled, sources, choice, question=question)


def without_assumptions(ruling: Ruling) -> Ruling:
    """They are told with the verdict. Beside a question they would only be in the way."""
    return ruling._replace(facts={n: v for n, v in ruling.facts.items() if ruling.origins[n] != "assumed"})


def _told(turn: Turn, inquiry: Inquiry, ruling: Ruling) -> list[Block]:
    if ruling.status != "decided":
        return [
            item_label(turn, inquiry, ruling) + turn.composer.failed(ruling, is_quote=inquiry.topic.intent == "quote")
        ]
    return list(turn.composer.decided(ruling, item_label(turn, inquiry, ruling)))


def _citations(turn: Turn, rulings: Sequence[Ruling], choice: Choice | None) -> list[Citation]:
    rulebook = turn.context.rulebook
    if choice:
        chosen = [action.rule for action in choice.actions] + [rule for _, rule, _ in choice.suppressed]
        return [cited for rule in chosen for ruling in rulings for cited in ruling.reasons if cited.rule == rule]
    found = [
        prospects(rulebook, ruling)
        if ruling.status == "needs_facts"
        else [*reasons(rulebook, ruling), *(c for s in ruling.steps for c in s.fired if ruling.cells)] or ruling.fired
        for ruling in rulings
    ]
    # Each ruling's first reason comes before any ruling's second.
    return [cited for _, cited in sorted((p for part in found for p in enumerate(part)), key=lambda pair: pair[0])]


def _no_policy(turn: Turn, inquiry: Inquiry) -> Iterator[str]:
    """Comes before the verdict, which would otherwise read as this customer's."""
    prepared, say = inquiry.tried[0].prepared, turn.say
    if prepared.uninsured and prepared.history:
        customer = customer_label(prepared.history.customer)
        yield say("no_policy", customer=customer, products=say.either([say.name(p) for p in inquiry.topic.products]))


def _about(turn: Turn, inquiry: Inquiry, ruled: Sequence[Ruled]) -> Iterator[str]:
    prepared, say = inquiry.tried[0].prepared, turn.say
    if prepared.case.as_of != turn.today or inquiry.reading.stray_dates:
        stray = [say("date_unused", dates=", ".join(inquiry.reading.stray_dates))] * bool(inquiry.reading.stray_dates)
        yield " ".join([say("ruled_as_of", day=turn.composer.figures.value(prepared.case.as_of)), *stray])
    if prepared.hypothetical:
        yield say("what_if")
    if (history := prepared.history) is None:
        return
    ids = [say(kind, id=i) for kind, i in zip(("policy", "member", "claim"), prepared.subject[1:], strict=True) if i]
    status = next((status_of(policy) for policy in history.policies if policy.id == prepared.subject.policy_id), None)
    ids[:1] = [f"{ids[0]} ({say.name(status)})"] if status else ids[:1]
    yield say("customer", customer=", ".join([customer_label(history.customer), *ids]))
    said = {**inquiry.tried[0].request.heard, **{n: heard.value for n, heard in inquiry.reading.untrusted.items()}}
    facts = ruled[0].ruling.facts
    if overruled := [turn.composer.fact(n, value) for n, value in said.items() if facts.get(n, value) != value]:
        yield say("overruled", facts="; ".join(overruled))
