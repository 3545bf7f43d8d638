"""Logs the rulings of an inquiry and has them put into words, or asks what is still needed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from agents.chat.conditions import conditional, likely_condition
from agents.chat.inquiry import Inquiry, inquire, lists_items
from agents.chat.reply import ChatStatus, Condition, Question, Reply
from agents.chat.subject import which_policy
from agents.chat.trial import logged
from agents.chat.turn import Turn
from agents.chat.wording import to_read
from agents.composer.branches import branches, changes
from agents.composer.clauses import quoted
from agents.composer.figures import sentence
from agents.composer.reasons import prospects, reasons
from agents.composer.records import customer_label, status_of
from agents.router import cues
from agents.router.intents import Intent
from agents.router.reading import Reading
from agents.router.topics import Topic
from agents.tools.rulings import Ruled
from agents.tools.search import cited_clauses
from engine.actions import Choice
from engine.decisions.ruling import Citation, Ruling
from engine.facts.values import show

MOST_QUOTED = 2
_WORST_FIRST: tuple[ChatStatus, ...] = ("needs_facts", "answered", "no_ruling")


def answer(turn: Turn, inquiries: Sequence[Inquiry], *, explained: bool = False) -> Reply:
    first, intent = inquiries[0], inquiries[0].topic.intent
    for case in (case for inquiry in inquiries for case in inquiry.tried):
        if case.prepared.unsettled and case.ruled.ruling.status == "needs_facts":
            return which_policy(turn, intent, case.prepared.unsettled)
    remember(turn, first)
    if doubtful := next((inquiry for inquiry in inquiries if inquiry.doubt), None):
        return doubt_reply(turn, doubtful, intent)
    if on_record := _said_against_assumption(turn, first):
        turn.memory.awaiting_customer = turn.text
        return Reply(intent, "needs_facts", [turn.say("on_record_only", facts=on_record), turn.say("which_customer")])
    condition = likely_condition(turn, first)
    if condition and first.is_decided:
        return in_doubt(turn, first, condition)
    ruled = [one for i in inquiries for case in i.tried for one in logged(turn, i.topic, case, explain=explained)]
    reply = _compose(turn, first, ruled, first.tried[0].choice)
    return on_condition(turn, reply, condition) if condition else reply


def remember(turn: Turn, inquiry: Inquiry) -> None:
    memory, facts = turn.memory, inquiry.topic.reader.facts
    memory.last_answered = memory.asked or next((n for n in inquiry.reading.facts if facts[n].numeric), None)
    memory.topic, memory.asked, memory.day = inquiry.topic.key, None, inquiry.reading.day or memory.day
    memory.facts, memory.lacking, memory.likely = dict(inquiry.facts), dict(inquiry.lacking), dict(inquiry.likely)


def explain(turn: Turn, topic: Topic) -> Reply:
    """The last answer again, with what would change it."""
    reply = answer(turn, [inquire(turn, topic, Reading())], explained=topic.intent != "next_best_action")
    lines = [
        line
        for ruled in reply.rulings[:1]
        if ruled.explanation and ruled.ruling.status != "needs_facts"
        for line in changes(turn.composer, ruled.ruling, ruled.explanation.changes)
    ]
    if reply.choice and reply.choice.alternatives:
        lines.append(
            turn.say("passed_over", actions=", ".join(turn.say.name(a.name) for a in reply.choice.alternatives))
        )
    told = next((n for n, line in enumerate(reply.lines) if n and not line.startswith("- ")), len(reply.lines))
    return replace(reply, lines=[*reply.lines[:told], *lines, *reply.lines[told:]])


def on_condition(turn: Turn, reply: Reply, condition: Condition) -> Reply:
    """For a reply that asks a question, which the condition would settle."""
    rest = [line for line in reply.lines[1:] if line != turn.say("depends") and not line.startswith("- ")]
    lines = [condition.line, turn.say("otherwise", question=reply.lines[0]), *rest]
    return replace(reply, lines=lines, condition=condition)


def in_doubt(turn: Turn, inquiry: Inquiry, condition: Condition, *, otherwise: bool = True) -> Reply:
    """For a case that is decided, but on an assumption or a topic that is in doubt. Each outcome is conditional."""
    lines, ruling = [condition.line], _without_assumptions(inquiry.tried[0].ruled.ruling)
    if otherwise and (plain := conditional(turn, inquiry, {})):
        lines.append(turn.say("otherwise", question=plain.line))
        condition = condition._replace(rulings=[*condition.rulings, *plain.rulings])
    lines += turn.composer.facts([ruling], {name: note.words for name, note in inquiry.facts.items()})
    return Reply(inquiry.topic.intent, "needs_facts", lines, condition=condition)


def joined(first: Reply, second: Reply) -> Reply:
    return replace(
        first,
        status=next((s for s in _WORST_FIRST if s in (first.status, second.status)), first.status),
        lines=[*first.lines, "", *second.lines],
        rulings=[*first.rulings, *second.rulings],
        sources=[*first.sources, *second.sources],
        choice=first.choice or second.choice,
        question=first.question or second.question,
        condition=first.condition or second.condition,
    )


def doubt_reply(turn: Turn, inquiry: Inquiry, intent: Intent) -> Reply:
    fact, reading = inquiry.topic.reader.facts[inquiry.doubt or ""], inquiry.reading
    turn.memory.asked, text = fact.name, turn.composer.question(fact)
    if rivals := reading.rivals.get(fact.name):
        options = turn.say.either([turn.composer.figures.value(heard.value, fact) for heard in rivals])
        question = Question(fact, text, [show(heard.value) for heard in rivals])
        return Reply(intent, "needs_facts", [turn.say("could_mean", question=text, options=options)], question=question)
    line = f"{reading.refused.get(fact.name, '')} {text}".strip()
    return Reply(intent, "needs_facts", [line], question=Question(fact, text, fact.values))


def _said_against_assumption(turn: Turn, inquiry: Inquiry) -> str:
    """With no record to go by, "the policy has lapsed" must not be answered as if it were in force."""
    ruling = inquiry.tried[0].ruled.ruling
    said = {name: heard.value for name, heard in inquiry.reading.untrusted.items()}
    denied = [n for n, value in said.items() if ruling.origins.get(n) == "assumed" and ruling.facts[n] != value]
    return "" if turn.memory.subject.customer_id else "; ".join(turn.composer.fact(n, said[n]) for n in denied)


def _compose(turn: Turn, inquiry: Inquiry, ruled: Sequence[Ruled], choice: Choice | None) -> Reply:
    rulings, intent = [one.ruling for one in ruled], inquiry.topic.intent
    open_rulings = [ruling for ruling in rulings if ruling.status == "needs_facts"]
    if advised := inquiry.tried[0].advised:
        open_rulings = [rulings[0]._replace(needs=tuple(advised.advice.needs))] * bool(advised.advice.needs)
    is_advice, question = intent == "next_best_action", None
    if choice:
        lines = [turn.say("no_action")] * (not choice.actions and not open_rulings)
        lines += turn.composer.actions(rulings[0], choice)
    else:
        told = [r for r in rulings if r.status != "needs_facts" and not (is_advice and r.status == "decided")]
        lines = [line for ruling in told for line in _told(turn, inquiry, ruling)]
    if open_rulings:
        asking, question = _ask(turn, inquiry, open_rulings[0])
        lines += asking
    decided = any(ruling.status == "decided" for ruling in rulings) and (choice or not is_advice)
    status: ChatStatus = "needs_facts" if open_rulings else "answered" if decided else "no_ruling"

    products = [show(r.facts["product"]) for r in rulings if "product" in r.facts] + [inquiry.topic.name]
    sources = cited_clauses(turn.context, _citations(turn, rulings, choice), products)
    if status == "no_ruling" and intent == "decision":
        sources = to_read(turn, inquiry.topic)
        lines += [turn.say("may_help")] * bool(sources)
    lines += quoted(turn.say, sources, 0 if intent == "quote" else MOST_QUOTED * max(1, len(inquiry.tried) // 2))
    lines = [*_no_policy(turn, inquiry), *lines, *_about(turn, inquiry, ruled)]
    words = {name: note.words for name, note in inquiry.facts.items()}
    shown = [_without_assumptions(ruling) if open_rulings and not ruling.results else ruling for ruling in rulings]
    lines += turn.composer.facts(shown, words)
    return Reply(intent, status, lines, ruled, sources, choice, question=question)


def _without_assumptions(ruling: Ruling) -> Ruling:
    """They are told with the verdict. Beside a question they would only be in the way."""
    return ruling._replace(facts={n: v for n, v in ruling.facts.items() if ruling.origins[n] != "assumed"})


def _label(turn: Turn, inquiry: Inquiry, ruling: Ruling) -> str:
    """Which of several listed items a ruling is for."""
    listed = [name for name, note in inquiry.facts.items() if len(note.values) > 1 and name in ruling.facts]
    label = ", ".join(turn.composer.figures.value(ruling.facts[n], inquiry.topic.reader.facts[n]) for n in listed)
    return sentence(f"{label}:") + " " if label else ""


def _told(turn: Turn, inquiry: Inquiry, ruling: Ruling) -> list[str]:
    if ruling.status != "decided":
        return [_label(turn, inquiry, ruling) + turn.composer.failed(ruling, is_quote=inquiry.topic.intent == "quote")]
    first, *rest = turn.composer.decided(ruling)
    return [_label(turn, inquiry, ruling) + first, *rest]


def _ask(turn: Turn, inquiry: Inquiry, ruling: Ruling) -> tuple[list[str], Question | None]:
    memory, say, topic = turn.memory, turn.say, inquiry.topic
    facts = [turn.context.rulebook.logic.facts[need.fact] for need in ruling.needs]
    on_record = [say.name(fact.name) for fact in facts if fact.from_records_only]
    if on_record and memory.subject.customer_id is None:
        memory.awaiting_customer = turn.text
        return [say("which_customer")], None
    if len(on_record) == len(facts):
        return [say("record_lacks", facts=", ".join(on_record))], None
    # What has a likely reading is kept for last, when one "yes" can settle it all.
    fact = min(
        (fact for fact in facts if not fact.from_records_only),
        key=lambda f: f.name in inquiry.likely and not memory.proposed,
    )
    memory.asked, lines = fact.name, []
    if fact.type == "money" and lists_items(topic, inquiry.facts):
        lines.append(say("one_item"))
        memory.facts = {
            name: note.model_copy(update={"values": note.values[:1]})
            for name, note in inquiry.facts.items()
            if turn.context.rulebook.logic.facts[name].type != "money"
        }
    options = [value for value in fact.values if value not in topic.reader.ignored.get(fact.name, ())]
    question = Question(fact, turn.composer.question(fact, options), options)
    text = _label(turn, inquiry, ruling) + question.text
    text = say("ask_for_product", product=say.word(topic.title), question=text) if topic.intent == "quote" else text
    ways = branches(turn.composer, ruling) if topic.intent == "decision" else []
    # A general question wants the branches. The question is only there for a caller who has a case in mind.
    is_general = cues.IN_GENERAL.search(turn.text) and not cues.HOW_MUCH.search(turn.text) and not memory.proposed
    return [*lines, *([*ways, text] if is_general else [text, *ways])], question._replace(
        text=turn.composer.question(fact)
    )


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
