"""Lays an answer out as a card. Every sentence on it is the composer's."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from agents.chat.reply import Question, Reply
from agents.composer.blocks import ActionLine, Amount, Block, Headline, Item, Quotation, Restatement, Table
from agents.composer.rulings import Composer
from agents.composer.verdicts import leaning
from agents.tools.rulings import Ruled
from api.console.fields import as_typed, field, label
from engine.actions import NEXT_BEST_ACTION, Action, Choice
from engine.decisions.ruling import Ruling


def card(composer: Composer, reply: Reply) -> dict[str, Any]:
    rulings = [ruled.ruling for ruled in reply.rulings]
    proposal = next((ruled for ruled in reply.rulings if ruled.ruling.decision == NEXT_BEST_ACTION), None)
    facts = list(_facts(composer, rulings, reply.words))
    # Actions, and facts that can be corrected, have places of their own on the card.
    apart = (ActionLine, Restatement) if facts else ActionLine
    return {
        "conversation_id": reply.conversation_id,
        "turn_id": reply.turn_id,
        "customer_id": reply.customer_id,
        "intent": reply.intent,
        "status": reply.status,
        "answer": reply.answer,
        "blocks": [_laid_out(block) for block in reply.blocks if block and not isinstance(block, apart)],
        "advice": advice(composer, proposal, reply.choice) if proposal and reply.choice else None,
        "facts": facts,
        "question": reply.question and _question(composer, reply.question),
        "confirming": reply.condition is not None,
        "rulings": [
            _brief(composer, ruled) for ruled in reply.rulings or (reply.condition.rulings if reply.condition else ())
        ],
        "draft": reply.draft,
        "trace": reply.trace,
    }


def trial_card(composer: Composer, ruling: Ruling, *, is_quote: bool) -> dict[str, Any]:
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
    }


def advice(composer: Composer, proposal: Ruled, choice: Choice) -> dict[str, Any]:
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
    }


def _question(composer: Composer, question: Question) -> dict[str, Any]:
    likeliest, every = field(composer, question.fact, question.options), field(composer, question.fact)
    return likeliest | {"others": [option for option in every["options"] if option not in likeliest["options"]]}


def _brief(composer: Composer, ruled: Ruled) -> dict[str, Any]:
    ruling = ruled.ruling
    return {"id": ruled.id, "label": label(composer, ruling.decision), "referred": leaning(ruling) == "referred"}


def _facts(composer: Composer, rulings: Sequence[Ruling], words: Mapping[str, str]) -> Iterator[dict[str, Any]]:
    vocabulary = composer.rulebook.vocabulary
    used = {(name, as_typed(value)): (value, r.origins[name]) for r in rulings for name, value in r.facts.items()}
    names = [name for name, _ in used]
    for (name, typed), (value, origin) in used.items():
        if name in vocabulary and not (origin == "caller" and names.count(name) > 1):
            fact = vocabulary[name]
            said = words.get(name, "") if origin == "message" else ""
            yield field(composer, fact) | {
                "value": typed,
                "told": composer.figures.value(value, fact),
                "words": "" if said.casefold() in composer.fact(name, value).casefold() else said,
                "origin": origin,
                "fixed": fact.from_records_only or origin == "caller",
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
        case Table(rows):
            return {"kind": "table", "rows": rows}
    return {"kind": "text", "text": str(block)}
