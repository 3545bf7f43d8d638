"""Decides whether a model's prose may be offered as a draft reply. When in doubt, it is withheld."""

import re
from collections.abc import Iterator
from decimal import Decimal

from agents.chat.reply import Reply
from agents.chat.turn import Turn
from agents.router.lexicon import Lexicon
from agents.router.quantities import quantities
from agents.router.words import words_of
from engine.actions import NEXT_BEST_ACTION
from engine.decisions.decision import Decision
from engine.facts.fact import Fact
from engine.facts.values import Value


def objection(turn: Turn, prose: str, reply: Reply) -> str | None:
    """Why the prose is withheld. The reason never repeats the prose."""
    if reply.status != "answered" or not reply.rulings:
        return "there is no ruling for it to agree with"
    totals = [result.get("total") for one in reply.rulings for result in one.ruling.results if reply.intent == "quote"]
    stated = set(_figures(turn, prose))
    if not all(total in stated for total in totals):
        return "it does not state the premium"
    allowed = set(_figures(turn, " ".join([reply.answer, *(source.text for source in reply.sources)])))
    if not stated <= allowed:
        return "it holds a figure or date that is in no ruling, record or quotation"
    verdicts = list(_verdict_facts(turn))
    ruled: set[tuple[str, Value]] = (
        {("action", action.name) for action in reply.choice.actions} if reply.choice else set()
    )
    for result in (result for one in reply.rulings for result in one.ruling.results if not reply.choice):
        ruled.update((fact.name, result[fact.name]) for fact in verdicts if fact.name in result)
    said: set[tuple[str, Value]] = set()
    for (fact, value, _, _), _, _, negated, _ in Lexicon(verdicts).mentions(words_of(prose)):
        if value is not None:
            said.add((fact.name, value != negated if isinstance(value, bool) else None if negated else value))
    if not said <= ruled:
        return "it gives a verdict or an action that no ruling gave"
    if len({name for name, _ in ruled}) < len(ruled) and not reply.choice:
        return "there are several verdicts, and it cannot be checked which it gives to what"
    if ruled and not said:
        return "it does not state the verdict in the ruling's words"
    return None


def _figures(turn: Turn, text: str) -> Iterator[object]:
    for quantity in quantities(text, turn.today):
        yield (
            quantity.amount
            if isinstance(quantity.amount, Decimal)
            else quantity.day or text[quantity.start : quantity.end]
        )
    # Digits that the reader of quantities passes over, such as those inside an id.
    yield from re.findall(r"(?<=[^\W\d])\d+", text)


def _verdict_facts(turn: Turn) -> Iterator[Fact]:
    """The outputs that a caller can be told, as facts whose values can be looked for."""
    seen = set()
    for topic in turn.router.topics.values():
        if topic.name == NEXT_BEST_ACTION and isinstance(topic.asked, Decision):
            names = (rule.results.get("action") for rule in topic.asked.all_rules)
            yield Fact("action", "choice", values=tuple(dict.fromkeys(n for n in names if isinstance(n, str))))
        elif isinstance(topic.asked, Decision) and (not topic.inner or topic.key == turn.memory.topic):
            for fact in topic.asked.outputs.values():
                if fact.type in ("choice", "boolean") and fact.name not in seen:
                    seen.add(fact.name)
                    yield fact
