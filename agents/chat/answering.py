"""Logs the rulings of an inquiry and has them put into words, or asks what is still needed."""

from collections.abc import Iterator, Sequence

from agents.chat.inquiry import Inquiry, lists_items
from agents.chat.reply import ChatStatus, Reply
from agents.chat.subject import WHICH_CUSTOMER, which_policy
from agents.chat.turn import Turn
from agents.chat.wording import to_read
from agents.composer.clauses import quoted
from agents.composer.figures import either, sentence
from agents.composer.reasons import prospects, reasons
from agents.composer.records import customer_label, status_of
from agents.tools.decide import log
from agents.tools.next_best_action import next_best_action
from agents.tools.rulings import Ruled
from agents.tools.search import cited_clauses
from datamgr.records.tables import Customer
from engine.actions import Choice
from engine.decisions.decision import Decision
from engine.decisions.ruling import Citation, Ruling
from engine.facts.values import show, spoken

MOST_QUOTED = 2


def answer(turn: Turn, inquiries: Sequence[Inquiry]) -> Reply:
    first, memory = inquiries[0], turn.memory
    intent = first.topic.intent
    for case in (case for inquiry in inquiries for case in inquiry.tried):
        if case.prepared.unsettled and case.ruled.ruling.status == "needs_facts":
            return which_policy(turn, intent, case.prepared.unsettled)
    memory.last_answered = memory.asked or next(
        (n for n in first.reading.facts if first.topic.reader.facts[n].numeric), None
    )
    memory.topic, memory.facts, memory.lacking, memory.asked = (
        first.topic.key,
        dict(first.facts),
        dict(first.lacking),
        None,
    )
    if doubtful := next((inquiry for inquiry in inquiries if inquiry.doubt), None):
        memory.asked = doubtful.doubt
        return Reply(intent, "needs_facts", [_doubt(turn, doubtful)])

    choice = None
    if intent == "next_best_action":
        ruled, choice = next_best_action(turn.context, first.tried[0].request)
    else:
        ruled = [log(turn.context, i.topic.asked, case.prepared, case.ruled) for i in inquiries for case in i.tried]
    return _compose(turn, first, ruled, choice)


def _doubt(turn: Turn, inquiry: Inquiry) -> str:
    fact, reading = inquiry.topic.reader.facts[inquiry.doubt or ""], inquiry.reading
    if reading.rivals.get(fact.name):
        options = [turn.composer.figures.value(heard.value, fact) for heard in reading.rivals[fact.name]]
        return f"{fact.question} The message could mean {either(options)}."
    return f"{reading.refused.get(fact.name, '')} {fact.question}".strip()


def _compose(turn: Turn, inquiry: Inquiry, ruled: Sequence[Ruled], choice: Choice | None) -> Reply:
    rulings = [one.ruling for one in ruled]
    open_rulings = [ruling for ruling in rulings if ruling.status == "needs_facts"]
    is_advice = inquiry.topic.intent == "next_best_action"
    if choice:
        lines = list(turn.composer.actions(rulings[0], choice))
    else:
        told = [r for r in rulings if r.status != "needs_facts" and not (is_advice and r.status == "decided")]
        lines = [line for ruling in told for line in _told(turn, inquiry, ruling)]
    if open_rulings:
        lines += _ask(turn, inquiry, open_rulings[0])
    decided = any(ruling.status == "decided" for ruling in rulings) and (choice or not is_advice)
    status: ChatStatus = "needs_facts" if open_rulings else "answered" if decided else "no_ruling"

    products = [show(r.facts["product"]) for r in rulings if "product" in r.facts] + [inquiry.topic.name]
    sources = cited_clauses(turn.context, _citations(turn, rulings, choice), products)
    if status == "no_ruling" and inquiry.topic.intent == "decision":
        sources = to_read(turn, inquiry.topic)
        lines += ["These clauses may help:"] * bool(sources)
    lines += quoted(sources, 0 if inquiry.topic.intent == "quote" else MOST_QUOTED * max(1, len(inquiry.tried) // 2))
    lines = [*_no_policy(turn, inquiry), *lines, *_about(turn, inquiry, ruled)]
    words = {name: note.words for name, note in inquiry.facts.items()}
    shown = [_without_assumptions(ruling) if ruling.status == "needs_facts" else ruling for ruling in rulings]
    lines += turn.composer.facts(shown, words)
    return Reply(inquiry.topic.intent, status, lines, ruled, sources, choice)


def _without_assumptions(ruling: Ruling) -> Ruling:
    """They are told with the verdict. Beside a question they would only be in the way."""
    return ruling._replace(facts={n: v for n, v in ruling.facts.items() if ruling.origins[n] != "assumed"})


def _label(turn: Turn, inquiry: Inquiry, ruling: Ruling) -> str:
    """Which of several listed items a ruling is for."""
    listed = [name for name, note in inquiry.facts.items() if len(note.values) > 1 and name in ruling.facts]
    label = ", ".join(turn.composer.figures.value(ruling.facts[n], inquiry.topic.reader.facts[n]) for n in listed)
    return sentence(f"{label}:") + " " if label else ""


def _told(turn: Turn, inquiry: Inquiry, ruling: Ruling) -> list[str]:
    first, *rest = turn.composer.decided(ruling) if ruling.status == "decided" else [turn.composer.failed(ruling)]
    return [_label(turn, inquiry, ruling) + first, *rest]


def _ask(turn: Turn, inquiry: Inquiry, ruling: Ruling) -> Iterator[str]:
    facts = [turn.context.rulebook.logic.facts[need.fact] for need in ruling.needs]
    on_record = [spoken(fact.name) for fact in facts if fact.from_records_only]
    if on_record and turn.memory.subject.customer_id is None:
        turn.memory.awaiting_customer = turn.text
        yield WHICH_CUSTOMER
    elif len(on_record) == len(facts):
        yield f"The customer's record lacks {', '.join(on_record)}, which cannot be taken from a message."
    else:
        fact = next(fact for fact in facts if not fact.from_records_only)
        turn.memory.asked = fact.name
        if fact.type == "money" and lists_items(inquiry.topic, inquiry.facts):
            yield "Amounts are worked out for one item at a time."
            turn.memory.facts = {
                name: note.model_copy(update={"values": note.values[:1]})
                for name, note in inquiry.facts.items()
                if turn.context.rulebook.logic.facts[name].type != "money"
            }
        options = [value for value in fact.values if value not in inquiry.topic.reader.ignored.get(fact.name, ())]
        product = f"For {inquiry.topic.title}: " if inquiry.topic.intent == "quote" else ""
        yield product + _label(turn, inquiry, ruling) + turn.composer.question(fact, options)
        yield from turn.composer.branches(ruling) if inquiry.topic.intent == "decision" else ()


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
    asked, prepared = inquiry.topic.asked, inquiry.tried[0].prepared
    if prepared.uninsured and isinstance(asked, Decision):
        customer = customer_label(turn.context.store.records.get(Customer, prepared.subject.customer_id or ""))
        products = either([spoken(name) for name in asked.heading.products])
        yield f"{customer} has no {products} policy on record. On the standard terms:"


def _about(turn: Turn, inquiry: Inquiry, ruled: Sequence[Ruled]) -> Iterator[str]:
    prepared = inquiry.tried[0].prepared
    if prepared.case.as_of != turn.today or inquiry.reading.stray_dates:
        stray = ", ".join(inquiry.reading.stray_dates)
        day = turn.composer.figures.value(prepared.case.as_of)
        yield f"Ruled as of {day}." + f" The date given ({stray}) was not used." * bool(stray)
    if prepared.hypothetical:
        yield "This is a what-if: it differs from the customer's records."
    if prepared.subject.customer_id is None:
        return
    history = turn.context.store.records.history(prepared.subject.customer_id)
    ids = [f"{kind} {i}" for kind, i in zip(("policy", "member", "claim"), prepared.subject[1:], strict=True) if i]
    status = next((status_of(policy) for policy in history.policies if policy.id == prepared.subject.policy_id), None)
    ids[:1] = [f"{ids[0]} ({status})"] if status else ids[:1]
    yield f"Customer: {', '.join([customer_label(history.customer), *ids])}."
    heard, facts = inquiry.tried[0].request.heard, ruled[0].ruling.facts
    if overruled := [turn.composer.fact(n, value) for n, value in heard.items() if facts.get(n, value) != value]:
        yield f'The records are used in place of what was said ({"; ".join(overruled)}). Ask "what if" to try it.'
