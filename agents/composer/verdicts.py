"""Finds which verdicts and actions a piece of prose states."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from agents.phrasebook.phrases import Phrases
from agents.router.lexicon import Lexicon
from agents.router.topics import Topic
from agents.router.words import words_of
from engine.decisions.decision import Decision
from engine.facts.fact import Fact
from engine.facts.values import Value


def verdict_facts(topics: Iterable[Topic], current: str | None, say: Phrases) -> list[Fact]:
    """The outputs that a caller can be told, as facts whose values can be looked for in this locale's words."""
    facts: dict[str, Fact] = {}
    for topic in topics:
        if topic.intent == "next_best_action" and isinstance(topic.asked, Decision):
            names = (rule.results.get("action") for rule in topic.asked.all_rules)
            facts["action"] = Fact(
                "action", "choice", values=tuple(dict.fromkeys(n for n in names if isinstance(n, str)))
            )
        elif isinstance(topic.asked, Decision) and (not topic.inner or topic.key == current):
            facts |= {f.name: f for f in topic.asked.outputs.values() if f.type in ("choice", "boolean")}
    return [
        replace(fact, words={**fact.words, **{v: (*fact.words.get(v, ()), say.name(v)) for v in fact.values}})
        for fact in facts.values()
    ]


def stated(facts: Sequence[Fact], prose: str) -> set[tuple[str, Value]]:
    """A choice that is denied, and is no value itself, stands as None."""
    return {
        (fact.name, value != negated if isinstance(value, bool) else None if negated else value)
        for (fact, value, _, _), _, _, negated, _ in Lexicon(facts).mentions(words_of(prose))
        if value is not None
    }
