"""Sets logged rulings out as a reply: the verdicts, any question, the clauses, and what it all rests on."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal

from agents.chat.answers.blocks import Aside, Block, Total
from agents.chat.answers.clauses import place, quoted
from agents.chat.answers.figures import sentence
from agents.chat.answers.reasons import possible_reasons, reasons
from agents.chat.answers.records import customer_label, status_of
from agents.chat.cases.asking import ask
from agents.chat.dialogue.policy import Assessment
from agents.chat.dialogue.state import PREMISES
from agents.chat.dialogue.trials import Tried, logged
from agents.chat.reply import ChatStatus, Reply
from agents.chat.turn import Turn
from agents.chat.wording import to_read
from agents.tools.documents.search import cited_clauses
from datamgr.documents.values import Clause
from engine.actions import Choice
from engine.decisions.ruling import Citation, Ruling
from engine.facts.values import show

MOST_QUOTED = 2


def tell(turn: Turn, assessment: Assessment, *, explained: bool = False) -> Reply:
    cases, first, lacking = assessment.firm, assessment.firm[0], assessment.open
    if any(one.slot.fact in PREMISES for one in assessment.unsure):
        # Whatever is settled so far rests on a reading that does not count, so there is only the question.
        cases = [one for one in cases if one.needs and not one.advised]
    ruled = [ruled for one in cases for ruled in logged(turn.context, one, explain=explained)]
    rulings, choice, question = [one.ruling for one in ruled], cases[0].choice if cases else None, None
    lines: list[Block] = [*no_policy(turn, first), *_verdicts(turn, cases, is_open=lacking is not None)]
    if lacking:
        label = item_label(turn, lacking, assessment.likely)
        asking, question = ask(turn, lacking, label, is_firm=not assessment.unsure)
        lines += asking
    is_decided = any(one.choice if one.advised else one.ruled.ruling.status == "decided" for one in cases)
    status: ChatStatus = "needs_facts" if lacking else "answered" if is_decided else "no_ruling"
    sources, quotations = _clauses(turn, first, rulings, choice, status)
    # Assumptions are told with a verdict. Beside a question they would only be in the way.
    assumed = {name for ruling in rulings for name, origin in ruling.origins.items() if origin == "assumed"}
    shown = [without(ruling, assumed) if lacking and not ruling.results else ruling for ruling in rulings]
    lines += [*quotations, *about_the_case(turn, first), *turn.composer.facts(shown, evidence_of(turn))]
    return Reply(first.topic.intent, status, lines, ruled, sources, choice, question=question)


def evidence_of(turn: Turn) -> Mapping[str, str]:
    """The words that each fact of the whole case was read from."""
    return {one.slot.fact: one.evidence for one in turn.state.case.facts if not one.slot.item}


def without(ruling: Ruling, names: Collection[str]) -> Ruling:
    return ruling._replace(facts={name: value for name, value in ruling.facts.items() if name not in names})


def item_label(turn: Turn, case: Tried, cases: Sequence[Tried]) -> str:
    """What stands before the ruling on one of several items or people, as "Laptop: "."""
    name = item_name(turn, case, cases)
    return sentence(f"{name}:") + " " if name else ""


def item_name(turn: Turn, case: Tried, cases: Sequence[Tried]) -> str:
    """Which of several items or people a ruling is for. It is empty where there is only one."""
    heard, others = case.request.heard, [one.request.heard for one in cases if one.topic is case.topic]
    own = {one.slot.fact for one in turn.state.case.facts if one.slot.item == case.item > 0}
    own = own or {name for name in heard if any(other.get(name) != heard[name] for other in others)}
    facts = [case.topic.facts[name] for name in heard if name in own and case.topic.facts[name].type != "money"]
    told = (
        turn.composer.figures.value(heard[f.name], f) if f.values else turn.composer.fact(f.name, heard[f.name])
        for f in facts
    )
    return ", ".join(told)


def total_of(turn: Turn, cases: Sequence[Tried]) -> list[Total]:
    """The sum of what several items are paid, or several people charged."""
    rulings = [one.ruled.ruling for one in cases]
    if len(cases) < 2 or len({one.topic for one in cases}) > 1 or not all(len(r.results) == 1 for r in rulings):
        return []
    if cases[0].topic.intent == "quote":
        premiums = sum((amount for r in rulings if isinstance(amount := r.results[0]["total"], Decimal)), Decimal(0))
        return [Total(turn.say("total", amount=turn.composer.premium(rulings[0], premiums)))]
    paid = [fact for fact in turn.composer.declared(rulings[0]).values() if fact.type == "money"][-1:]
    if not paid or not cases[0].topic.adds_amount:
        return []
    total = sum((amount for r in rulings if isinstance(amount := r.results[0].get(paid[0].name), Decimal)), Decimal(0))
    return [Total(turn.say("total", amount=turn.composer.figures.value(total, paid[0])))]


def _verdicts(turn: Turn, cases: Sequence[Tried], *, is_open: bool) -> Iterator[Block]:
    for case in cases:
        ruling, label = case.ruled.ruling, item_label(turn, case, cases)
        if case.choice:
            yield from [turn.say("no_action")] * (not case.choice.actions and not is_open)
            yield from turn.composer.actions(ruling, case.choice)
        elif ruling.status == "decided" and not case.advised:
            yield from turn.composer.decided(ruling, label)
        elif ruling.status not in ("needs_facts", "decided"):
            yield label + turn.composer.failed(ruling, is_quote=case.topic.intent == "quote")
    yield from total_of(turn, cases)


def _clauses(
    turn: Turn, case: Tried, rulings: Sequence[Ruling], choice: Choice | None, status: ChatStatus
) -> tuple[list[Clause], list[Block]]:
    """The sources, and the lines that quote them."""
    if status == "no_ruling" and case.topic.intent == "decision":
        sources = to_read(turn, case.topic)
        return sources, [
            *[turn.say("may_help")] * bool(sources),
            *quoted(turn.say, sources, MOST_QUOTED, is_cited=False),
        ]
    products = [show(r.facts["product"]) for r in rulings if "product" in r.facts] + [case.topic.name]
    cited = cited_clauses(turn.context, _citations(turn, rulings, choice), products)
    sources = [one.clause for one in cited]
    most = 0 if case.topic.intent == "quote" else MOST_QUOTED * max(1, len(turn.state.case.items) // 2)
    lines: list[Block] = list(quoted(turn.say, sources, most))
    if changed := [place(turn.say, one.clause) for one in cited if one.has_changed]:
        lines.append(turn.say("clause_changed", places="; ".join(changed)))
    return sources, lines


def _citations(turn: Turn, rulings: Sequence[Ruling], choice: Choice | None) -> list[Citation]:
    rulebook = turn.context.rulebook
    if choice:
        chosen = [action.rule for action in choice.actions] + [rule for _, rule, _ in choice.suppressed]
        return [cited for rule in chosen for ruling in rulings for cited in ruling.reasons if cited.rule == rule]
    found = [
        possible_reasons(rulebook, ruling)
        if ruling.status == "needs_facts"
        else [*reasons(rulebook, ruling), *(c for s in ruling.steps for c in s.fired if ruling.cells)] or ruling.fired
        for ruling in rulings
    ]
    # Each ruling's first reason comes before any ruling's second.
    return [cited for _, cited in sorted((p for part in found for p in enumerate(part)), key=lambda pair: pair[0])]


def no_policy(turn: Turn, case: Tried) -> Iterator[str]:
    """Comes before the verdict, which would otherwise read as this customer's."""
    prepared, say = case.prepared, turn.say
    if prepared.uninsured and prepared.history:
        customer = customer_label(prepared.history.customer)
        yield say("no_policy", customer=customer, products=say.either([say.name(p) for p in case.topic.products]))


def about_the_case(turn: Turn, case: Tried) -> Iterator[Block]:
    """Its day, whether it is a what-if, and whose records it used."""
    prepared, say, utterance = case.prepared, turn.say, turn.utterance
    used = {
        prepared.case.as_of,
        *(value for value in prepared.case.facts.values() if not isinstance(value, Mapping | tuple)),
    }
    unused = [one for one in utterance.quantities if one.days and not one.span and used.isdisjoint(one.days)]
    dates = ", ".join(utterance.text[one.start : one.end].strip() for one in unused if case.topic.intent == "decision")
    if prepared.case.as_of != turn.today or dates:
        as_of = say("ruled_as_of", day=turn.composer.figures.value(prepared.case.as_of))
        yield f"{as_of} {say('date_unused', dates=dates)}" if dates else as_of
    if prepared.hypothetical:
        yield say("what_if")
    if case.advised and turn.state.complaint and turn.state.complaint.status == "recorded":
        yield Aside(say("complaint_noted"))
    if (history := prepared.history) is None:
        return
    ids = [say(kind, id=i) for kind, i in zip(("policy", "member", "claim"), prepared.subject[1:], strict=True) if i]
    status = next((status_of(turn.composer, p) for p in history.policies if p.id == prepared.subject.policy_id), None)
    ids[:1] = [f"{ids[0]} ({say.name(status)})"] if status else ids[:1]
    yield Aside(say("customer", customer=", ".join([customer_label(history.customer), *ids])))
    facts = case.ruled.ruling.facts
    if overruled := [turn.composer.fact(n, v) for n, v in case.request.heard.items() if facts.get(n, v) != v]:
        yield say("overruled", facts="; ".join(overruled))
