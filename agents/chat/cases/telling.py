"""Sets logged rulings out as a reply: the verdicts, any question, the clauses, and what it all rests on."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from agents.chat.answers.blocks import Aside, Block, Caution, Total
from agents.chat.answers.clauses import place, quoted
from agents.chat.answers.figures import sentence
from agents.chat.answers.reasons import possible_reasons, reasons
from agents.chat.answers.records import customer_label, status_of
from agents.chat.cases.asking import ask
from agents.chat.dialogue.policy import Assessment
from agents.chat.dialogue.state import PREMISES
from agents.chat.dialogue.trials import Tried, logged
from agents.chat.reply import ChatStatus, Question, Reply
from agents.chat.turn import Turn
from agents.chat.wording import to_read
from agents.tools.documents.search import cited_clauses, clauses_at
from agents.tools.rulings.cases import Subject
from datamgr.documents.values import Clause
from datamgr.records.values import History
from engine.actions import Choice
from engine.decisions.ruling import Citation, Ruling
from engine.facts.values import show

MOST_QUOTED = 2


def tell(turn: Turn, assessment: Assessment, *, explained: bool = False) -> Reply:
    """Logs the rulings on the facts that count, and replies with them. A fact that is lacking is asked for."""
    first, lacking = assessment.firm[0], assessment.open
    cases = _cases_to_tell(assessment)
    ruled = [ruled for one in cases for ruled in logged(turn.context, one, explain=explained)]
    rulings = [one.ruling for one in ruled]
    choice = cases[0].choice if cases else None
    lines: list[Block] = [*no_policy(turn, first), *_verdicts(turn, cases, is_open=lacking is not None)]
    question: Question | None = None
    status: ChatStatus
    if lacking:
        label = item_label(turn, lacking, assessment.likely)
        asking, question = ask(turn, lacking, label, is_firm=not assessment.unsure)
        lines += asking
        status = "needs_facts"
    else:
        status = "answered" if any(map(_is_decided, cases)) else "no_ruling"
    sources, quotations = _clauses(turn, first, rulings, choice, status)
    excluding, warning = uncited_exclusions(turn, cases)
    shown = _without_assumptions(rulings) if lacking else rulings
    lines += [*warning, *quotations, *about_the_case(turn, first), *turn.composer.facts(shown, evidence_of(turn))]
    return Reply(first.topic.intent, status, lines, ruled, [*sources, *excluding], choice, question=question)


def _cases_to_tell(assessment: Assessment) -> Sequence[Tried]:
    """The trials whose rulings may be logged and told."""
    if any(one.slot.fact in PREMISES for one in assessment.unsure):
        # Whatever is settled so far rests on a reading that does not count, so there is only the question.
        return [one for one in assessment.firm if one.needs and not one.advised]
    return assessment.firm


def _is_decided(case: Tried) -> bool:
    return bool(case.choice) if case.advised else case.ruled.ruling.status == "decided"


def _without_assumptions(rulings: Sequence[Ruling]) -> list[Ruling]:
    """Takes the assumed facts out of the rulings that have no result. Beside a question they would be in the way."""
    assumed = {name for ruling in rulings for name, origin in ruling.origins.items() if origin == "assumed"}
    return [ruling if ruling.results else without(ruling, assumed) for ruling in rulings]


def evidence_of(turn: Turn) -> Mapping[str, str]:
    """The words that each fact of the whole case was read from."""
    return {one.slot.fact: one.evidence for one in turn.state.case.facts if not one.slot.item}


def without(ruling: Ruling, names: Collection[str]) -> Ruling:
    """The ruling without these facts, so that they are not restated."""
    return replace(ruling, facts={name: value for name, value in ruling.facts.items() if name not in names})


def item_label(turn: Turn, case: Tried, cases: Sequence[Tried]) -> str:
    """What stands before the ruling on one of several items or people, as "Laptop: "."""
    name = item_name(turn, case, cases)
    return sentence(f"{name}:") + " " if name else ""


def item_name(turn: Turn, case: Tried, cases: Sequence[Tried]) -> str:
    """Which of several items or people a ruling is for. It is empty where there is only one."""
    heard = case.request.heard
    others = [one.request.heard for one in cases if one.topic is case.topic]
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
            if not case.choice.actions and not is_open:
                yield turn.say("no_action")
            yield from turn.composer.actions(ruling, case.choice)
        elif ruling.status == "decided" and not case.advised:
            yield from turn.composer.decided(ruling, label)
        elif ruling.status not in ("needs_facts", "decided"):
            yield label + turn.composer.failed(ruling, is_quote=case.topic.intent == "quote")
    yield from total_of(turn, cases)


def _clauses(
    turn: Turn, case: Tried, rulings: Sequence[Ruling], choice: Choice | None, status: ChatStatus
) -> tuple[list[Clause], list[Block]]:
    """The clauses behind the rulings, and the lines that quote them. With no ruling, they are clauses that may help."""
    if status == "no_ruling" and case.topic.intent == "decision":
        sources = to_read(turn, case.topic)
        if not sources:
            return [], []
        return sources, [turn.say("may_help"), *quoted(turn.say, sources, MOST_QUOTED, is_cited=False)]
    products = [show(r.facts["product"]) for r in rulings if "product" in r.facts] + [case.topic.name]
    cited = cited_clauses(turn.context, _citations(turn, rulings, choice), products)
    sources = [one.clause for one in cited]
    most = 0 if case.topic.intent == "quote" else MOST_QUOTED * max(1, len(turn.state.case.items) // 2)
    lines: list[Block] = list(quoted(turn.say, sources, most))
    if changed := [place(turn.say, one.clause) for one in cited if one.has_changed]:
        lines.append(turn.say("clause_changed", places="; ".join(changed)))
    return sources, lines


def _citations(turn: Turn, rulings: Sequence[Ruling], choice: Choice | None) -> list[Citation]:
    """The rules whose clauses are to be quoted, the most telling first."""
    if choice:
        chosen = [action.rule for action in choice.actions] + [rule for _, rule, _ in choice.suppressed]
        return [cited for rule in chosen for ruling in rulings for cited in ruling.reasons if cited.rule == rule]
    numbered = [pair for ruling in rulings for pair in enumerate(_citations_of(turn, ruling))]
    # Each ruling's first reason comes before any ruling's second.
    return [cited for _, cited in sorted(numbered, key=lambda pair: pair[0])]


def _citations_of(turn: Turn, ruling: Ruling) -> Sequence[Citation]:
    rulebook = turn.context.rulebook
    if ruling.status == "needs_facts":
        return possible_reasons(rulebook, ruling)
    cited = reasons(rulebook, ruling)
    if ruling.cells:
        cited += [citation for step in ruling.steps for citation in step.fired]
    return cited or ruling.fired


def uncited_exclusions(turn: Turn, cases: Sequence[Tried]) -> tuple[list[Clause], list[Block]]:
    """The uncited exclusions that the caller's words bear on, and the lines that warn of them.

    There are none unless some ruling could be taken as a promise of cover.
    """
    rulings = [one.ruled.ruling for one in cases if one.ruled.ruling.status == "decided"]
    if not any(turn.composer.leaning(ruling) in ("favourable", "neutral") for ruling in rulings):
        return [], []
    clauses = clauses_at(turn.context, turn.state.case.touches[:MOST_QUOTED], turn.text)
    quotations = quoted(turn.say, clauses, MOST_QUOTED, is_cited=False)
    return clauses, [Caution(turn.say("uncited_exclusion")), *quotations] if clauses else []


def no_policy(turn: Turn, case: Tried) -> Iterator[str]:
    """Warns that the customer holds no policy for this topic.

    It comes before the verdict, which would otherwise read as this customer's.
    """
    prepared, say = case.prepared, turn.say
    if prepared.uninsured and prepared.history:
        customer = customer_label(prepared.history.customer)
        yield say("no_policy", customer=customer, products=say.either([say.name(p) for p in case.topic.products]))


def about_the_case(turn: Turn, case: Tried) -> Iterator[Block]:
    """The lines on what a ruling rests on: its day, whether it is a what-if, and whose records it used."""
    prepared, say = case.prepared, turn.say
    dates = _unused_dates(turn, case)
    if prepared.case.as_of != turn.today or dates:
        as_of = say("ruled_as_of", day=turn.composer.figures.value(prepared.case.as_of))
        yield f"{as_of} {say('date_unused', dates=dates)}" if dates else as_of
    if prepared.hypothetical:
        yield say("what_if")
    if case.advised and turn.state.complaint and turn.state.complaint.status == "recorded":
        yield Aside(say("complaint_noted"))
    if prepared.history is None:
        return
    yield _records_used(turn, prepared.subject, prepared.history)
    facts = case.ruled.ruling.facts
    if overruled := [turn.composer.fact(n, v) for n, v in case.request.heard.items() if facts.get(n, v) != v]:
        yield say("overruled", facts="; ".join(overruled))


def _unused_dates(turn: Turn, case: Tried) -> str:
    """The dates in the message that a decision did not use, as they were typed."""
    if case.topic.intent != "decision":
        return ""
    utterance, ruled_on = turn.utterance, case.prepared.case
    used = {ruled_on.as_of, *(value for value in ruled_on.facts.values() if not isinstance(value, Mapping | tuple))}
    unused = [one for one in utterance.quantities if one.days and not one.span and used.isdisjoint(one.days)]
    return ", ".join(utterance.text[one.start : one.end].strip() for one in unused)


def _records_used(turn: Turn, subject: Subject, history: History) -> Aside:
    """The line that names the customer, and the policy with its status, the member and the claim."""
    say = turn.say
    records = {"policy": subject.policy_id, "member": subject.member_id, "claim": subject.claim_id}
    labels = [say(kind, id=record_id) for kind, record_id in records.items() if record_id]
    status = next((status_of(turn.composer, p) for p in history.policies if p.id == subject.policy_id), None)
    if status:
        labels[0] = f"{labels[0]} ({say.name(status)})"
    return Aside(say("customer", customer=", ".join([customer_label(history.customer), *labels])))
