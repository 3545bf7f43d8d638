"""Lays an answer out as a card. Every sentence on it is the composer's."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, get_args

from agents.chat.reply import Reply
from agents.composer.clauses import place, quoted
from agents.composer.rulings import Composer
from agents.composer.verdicts import leaning
from agents.tools.rulings import Ruled
from api.console.fields import as_typed, field, label
from engine.actions import Action, Choice
from engine.decisions.ruling import Origin, Ruling


def card(composer: Composer, reply: Reply) -> dict[str, Any]:
    rulings = [ruled.ruling for ruled in reply.rulings]
    told_apart = set(composer.actions(rulings[0], reply.choice)) if reply.choice and rulings else set()
    facts = [] if reply.comparison and not rulings else list(_facts(composer, rulings, reply.words))
    starts = tuple(composer.say(f"from_{origin}", facts="\0").partition("\0")[0] for origin in get_args(Origin))
    lines = [
        line for line in reply.lines if line and line not in told_apart and not (facts and line.startswith(starts))
    ]
    question = reply.question and field(composer, reply.question.fact, reply.question.options)
    return {
        "conversation_id": reply.conversation_id,
        "turn_id": reply.turn_id,
        "customer_id": reply.customer_id,
        "intent": reply.intent,
        "status": reply.status,
        "answer": reply.answer,
        "blocks": list(_blocks(composer, reply, lines)),
        "advice": advice(composer, reply.rulings[0], reply.choice) if reply.choice and rulings else None,
        "facts": facts,
        "question": question,
        "confirming": reply.condition is not None,
        "rulings": [
            _brief(composer, ruled) for ruled in reply.rulings or (reply.condition.rulings if reply.condition else ())
        ],
        "draft": reply.draft,
        "trace": reply.trace,
    }


def trial_card(composer: Composer, ruling: Ruling, *, is_quote: bool) -> dict[str, Any]:
    if ruling.status == "needs_facts":
        lines = [f"- {need.ask}" for need in ruling.needs]
    elif ruling.status == "decided":
        lines = list(composer.decided(ruling))
    else:
        lines = [composer.failed(ruling, is_quote=is_quote)]
    reply = Reply("decision", "answered", lines, [Ruled(ruling)])
    return {
        "status": ruling.status,
        "blocks": list(_blocks(composer, reply, lines)),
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


def _blocks(composer: Composer, reply: Reply, lines: Sequence[str]) -> Iterator[dict[str, Any]]:
    quotes = dict(zip(quoted(composer.say, reply.sources, len(reply.sources)), reply.sources, strict=True))
    verdicts = {composer.verdict(r.ruling): r.ruling for r in reply.rulings if r.ruling.status == "decided"}
    table: list[list[str]] = []
    for number, line in enumerate(lines):
        verdict = max(
            (text for text in verdicts if re.match(rf"([^.:]+: )?{re.escape(text)}", line)), key=len, default=""
        )
        if line.startswith("| "):
            table.append([cell.strip().replace("\\|", "|") for cell in line[2:-2].split(" | ")])
            if not "".join(lines[number + 1 : number + 2]).startswith("| "):
                yield {"kind": "table", "rows": [table[0], *table[2:]]}
                table = []
        elif clause := quotes.get(line):
            yield {"kind": "quote", "text": " ".join(clause.text.split()), "place": place(composer.say, clause)}
        elif line.startswith("- "):
            name, _, amount = line[2:].rpartition(": ")
            is_sum = name and verdicts and re.fullmatch(r"\D{0,5}[\d.,\s]+\D{0,4}", amount)
            yield {"kind": "amount", "text": name, "amount": amount} if is_sum else {"kind": "item", "text": line[2:]}
        elif verdict and not reply.comparison:
            end = line.index(verdict) + len(verdict)
            yield {
                "kind": "verdict",
                "text": line[:end],
                "reason": line[end:].strip(),
                "tone": leaning(verdicts[verdict]),
            }
        else:
            yield {"kind": "text", "text": line}
