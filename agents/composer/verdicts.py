"""Finds which verdicts and actions a piece of prose states, and which way a ruling leans."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from agents.composer.blocks import Leaning
from agents.language.lexicon import Lexicon
from agents.language.words import word_set, words_of
from agents.phrasebook.phrases import Phrases
from agents.tools.topics import Topic
from engine.decisions.decision import Decision
from engine.decisions.ruling import Ruling
from engine.facts.fact import Fact
from engine.facts.values import Value, fold

REFERRING = word_set("refer referred referral review")
REFUSING = word_set("no not non none decline declined reject rejected refuse refused excluded deny denied ineligible")
_NEGATING = word_set("no not non none")
_GRANTING = word_set("cover covered insurable acceptable accept accepted approve approved eligible payable granted")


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
        for (fact, value, _, _), _, _, negated in Lexicon(facts).mentions(words_of(prose))
        if value is not None
    }


def leaning(ruling: Ruling) -> Leaning:
    """By the English words of its first choice, or else of a yes or no's name, whatever the line of business."""
    outputs = ruling.outputs if isinstance(ruling.outputs, Mapping) else {}
    choices = [value for value in outputs.values() if isinstance(value, str)][:1]
    answers = [name if value else f"not_{name}" for name, value in outputs.items() if isinstance(value, bool)]
    for words in (set(fold(said).split("_")) for said in (*choices, *answers)):
        is_denied = bool(words & _NEGATING)
        if words & REFERRING and not is_denied:
            return "referred"
        if words & (REFUSING - _NEGATING):
            return "favourable" if is_denied else "adverse"
        if words & _GRANTING or words <= _NEGATING:
            return "adverse" if is_denied else "favourable"
    return "neutral"
