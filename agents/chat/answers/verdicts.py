"""Finds which verdicts and actions a piece of prose states, and which way a ruling leans."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from agents.chat.answers.blocks import Leaning
from agents.chat.answers.phrasebook.phrases import Phrases
from agents.chat.language.lexicon import Lexicon
from agents.chat.language.words import word_set, words_of
from agents.tools.topics import Topic
from engine.decisions.decision import Decision
from engine.decisions.ruling import Ruling
from engine.facts.fact import Fact
from engine.facts.values import Value, fold
from engine.roles import Roles

NEGATING = word_set("no not non none")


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
    """The values that the prose gives these facts, each after its fact's name. A negated choice has the value None."""
    found: set[tuple[str, Value]] = set()
    for mention in Lexicon(facts).mentions(words_of(prose)):
        name, value = mention.sense.fact.name, mention.sense.value
        if isinstance(value, bool):
            found.add((name, value != mention.negated))
        elif value is not None:
            found.add((name, None if mention.negated else value))
    return found


def leaning(roles: Roles, ruling: Ruling) -> Leaning:
    """Whether a ruling is good or bad for the customer: by its first choice, or else by a yes-or-no output."""
    outputs = ruling.outputs if isinstance(ruling.outputs, Mapping) else {}
    choices = [value for value in outputs.values() if isinstance(value, str)][:1]
    answers = [name if value else f"not_{name}" for name, value in outputs.items() if isinstance(value, bool)]
    leanings = (leaning_of(roles, name) for name in (*choices, *answers))
    return next((one for one in leanings if one != "neutral"), "neutral")


def leaning_of(roles: Roles, verdict: str) -> Leaning:
    """The leaning of one verdict, such as `not_covered`. A word such as "not" turns the rest around."""
    for role in ("referred", "adverse", "favourable"):
        if roles.plays(role, verdict):
            return role
    words = fold(verdict).split("_")
    is_denied = not NEGATING.isdisjoint(words)
    rest = "_".join(word for word in words if word not in NEGATING)
    if roles.is_in("referred", rest) and not is_denied:
        return "referred"
    if roles.is_in("adverse", rest):
        return "favourable" if is_denied else "adverse"
    if roles.is_in("favourable", rest) or not rest:
        return "adverse" if is_denied else "favourable"
    return "neutral"
