"""Lays an answer out as a card. Every sentence on it is the composer's."""

from typing import Any

from agents.chat.answers.blocks import (
    ActionLine,
    Amount,
    Aside,
    Block,
    Caution,
    FormQuestion,
    Headline,
    Item,
    Quotation,
    Restatement,
    Table,
)
from agents.chat.answers.rulings import Composer
from agents.chat.desk import Desk
from agents.chat.drafts.writing import reply_to_send
from agents.chat.reply import OpenForm, Question, Reply
from agents.tools.rulings.ruling import Ruled
from agents.tools.rulings.scores import score
from api.console.desk.card_facts import chips
from api.console.fields import field, label
from engine.actions import NEXT_BEST_ACTION, Action, Choice
from engine.decisions.ruling import Ruling, Working, briefly
from engine.facts.values import as_typed


def card(desk: Desk, reply: Reply) -> dict[str, Any]:
    """The JSON from which the desk draws one reply of chat."""
    state, topics = reply.state, desk.router.topics
    composer = desk.composer(state.locale)
    topic = topics.get(state.case.topic or "") if reply.case_number == state.case.number else None
    is_a_loss = topic is not None and topics.is_a_loss(topic)
    facts = chips(composer, reply, is_a_loss=is_a_loss)
    shown, folded = _parted(reply, has_facts=bool(facts or reply.form or reply.request))
    rulings = reply.rulings or (reply.condition.rulings if reply.condition else ())
    return {
        "conversation_id": reply.conversation_id,
        "turn_id": reply.turn_id,
        "call_id": state.call_id,
        "case": reply.case_number,
        "customer_id": reply.customer_id,
        "identity_checked": state.identity.passed_by is not None,
        "intent": reply.intent,
        "status": reply.status,
        "what_if": topic is not None and _is_what_if(reply),
        "blocks": [_laid_out(block) for block in shown],
        "folded": [_laid_out(block) for block in folded],
        "advice": _advice_in(composer, reply),
        "facts": facts,
        "question": _question(composer, reply.question) if reply.question and not _is_asked_by_form(reply) else None,
        "confirming": reply.condition is not None,
        "form": reply.form and _form(composer, reply.form),
        "link": _link(reply),
        "can_register": is_a_loss and _can_register(reply),
        "complaint": _complaint(reply) if topic and topic.intent == "next_best_action" else None,
        "rulings": [_brief(composer, ruled) for ruled in rulings],
        "draft": reply_to_send(composer, topics, reply),
        "draft_is_the_models": reply.draft is not None,
        "trace": reply.trace,
    }


def _advice_in(composer: Composer, reply: Reply) -> dict[str, Any] | None:
    proposal = next((ruled for ruled in reply.rulings if ruled.ruling.decision == NEXT_BEST_ACTION), None)
    return advice(composer, proposal, reply.choice) if proposal and reply.choice else None


def _link(reply: Reply) -> object:
    """The link of the request that this turn made, if it made one."""
    return reply.request.get("link") if reply.request and reply.request["status"] == "made" else None


def _parted(reply: Reply, *, has_facts: bool) -> tuple[list[Block], list[Block]]:
    """What is shown at once, and what is folded away. Actions and facts have places of their own on the card."""
    apart = (ActionLine, FormQuestion, Restatement) if has_facts else (ActionLine, FormQuestion)
    blocks = [block for block in reply.blocks if block and not isinstance(block, apart)]

    def is_folded(block: Block) -> bool:
        if isinstance(block, Quotation):
            return block.is_cited
        return isinstance(block, Aside | Restatement)

    return [block for block in blocks if not is_folded(block)], list(filter(is_folded, blocks))


def _is_what_if(reply: Reply) -> bool:
    return reply.state.case.is_what_if or any((ruled.about or {}).get("hypothetical") for ruled in reply.rulings)


def _can_register(reply: Reply) -> bool:
    """Whether the card may offer to register the case as a claim."""
    case = reply.state.case
    about = (reply.rulings[0].about or {}) if reply.rulings else {}
    is_new = not (case.claim_id or case.registered or reply.form)
    return is_new and reply.status != "needs_facts" and bool(about.get("policy_id")) and not _is_what_if(reply)


def _complaint(reply: Reply) -> str | None:
    if reply.customer_id is None:
        return None
    complaint = reply.state.complaint
    return "recorded" if complaint is not None and complaint.status == "recorded" else "not_recorded"


def _is_asked_by_form(reply: Reply) -> bool:
    return reply.form is not None and reply.question == reply.form.question


def _form(composer: Composer, form: OpenForm) -> dict[str, Any]:
    fields = []
    for fact, value, labels in form.fields:
        described = field(composer, fact)
        options = [one | {"label": labels.get(one["value"], one["label"])} for one in described["options"]]
        own = {"options": options, "value": None if value is None else as_typed(value), "required": not fact.optional}
        fields.append(described | own)
    return {"action": form.action, "title": form.title, "fields": fields}


def trial_card(composer: Composer, ruling: Ruling, *, is_quote: bool) -> dict[str, Any]:
    """The JSON from which the studio draws the result of trying a case."""
    blocks: list[Block]
    if ruling.status == "needs_facts":
        blocks = [Item(need.ask) for need in ruling.needs]
    elif ruling.status == "decided":
        blocks = list(composer.decided(ruling))
    else:
        blocks = [composer.failed(ruling, is_quote=is_quote)]
    return {
        "status": ruling.status,
        "blocks": [_laid_out(block) for block in blocks],
        "needs": [need.fact for need in ruling.needs],
        "fired": [cited._asdict() for cited in ruling.fired],
        "candidates": [cited._asdict() for cited in ruling.candidates],
        "cells": ruling.cells,
        "worksheet": [_working(row) for row in ruling.worksheet],
    }


def _working(row: Working) -> dict[str, Any]:
    """One row of a worksheet, with its figures cut to six decimal places."""
    return row._asdict() | {"value": briefly(row.value), "running": briefly(row.running)}


def advice(composer: Composer, proposal: Ruled, choice: Choice) -> dict[str, Any]:
    """The next best action for the desk: the chosen and the suppressed actions, and the customer's scores."""
    declared = composer.declared(proposal.ruling)

    def told(action: Action, because: str) -> dict[str, Any]:
        details = [composer.fact(name, value, declared.get(name)) for name, value in action.parameters.items()]
        named = {"name": action.name, "label": label(composer, action.name), "duty": action.duty}
        return named | {"details": details, "because": composer.reason(because)}

    return {
        "ruling_id": proposal.id,
        "customer_id": (proposal.about or {}).get("customer_id"),
        "actions": [told(action, action.because) for action in choice.actions],
        "suppressed": [told(action, because) for action, _, because in choice.suppressed],
        "scores": scores(composer, proposal.ruling),
    }


def scores(composer: Composer, proposal: Ruling) -> list[dict[str, Any]]:
    """The customer's lifetime value and churn risk, as far as the ruling used them."""
    tiles = []
    for role, name in (("lifetime_value", "Lifetime value"), ("churn_risk", "Churn risk")):
        found: Any = score(composer.rulebook, proposal, role)
        if found and (fact := composer.rulebook.logic.facts.get(found["fact"])):
            told = composer.figures.value(fact.read(found["value"]), fact)
            reasons = [driver["because"] for driver in found["drivers"] if driver["because"]]
            tiles.append({"label": name, "told": told, "percentile": found["percentile"], "reasons": reasons})
    return tiles


def _question(composer: Composer, question: Question) -> dict[str, Any]:
    likeliest, every = field(composer, question.fact, question.options), field(composer, question.fact)
    return likeliest | {"others": [option for option in every["options"] if option not in likeliest["options"]]}


def _brief(composer: Composer, ruled: Ruled) -> dict[str, Any]:
    ruling = ruled.ruling
    return {
        "id": ruled.id,
        "label": label(composer, ruling.decision),
        "referred": composer.leaning(ruling) == "referred",
    }


def _laid_out(block: Block) -> dict[str, Any]:
    match block:
        case Headline(text, reason, tone):
            return {"kind": "verdict", "text": text, "reason": reason, "tone": tone}
        case Amount(label=text, amount=amount):
            return {"kind": "amount", "text": text, "amount": amount}
        case Item(text):
            return {"kind": "item", "text": text}
        case Quotation(place=place, words=words):
            return {"kind": "quote", "text": words, "place": place}
        case Caution(text):
            return {"kind": "caution", "text": text}
        case Table(rows):
            return {"kind": "table", "rows": rows}
    return {"kind": "text", "text": str(block)}
