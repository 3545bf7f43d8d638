"""Tells a new question from the next part of the last one, and keeps the facts that belong together."""

from collections.abc import Sequence

from agents.chat.memory import Noted, remembered
from agents.chat.turn import Turn
from agents.router import cues
from agents.router.family import ADULTS, CHILDREN
from agents.router.reading import Heard, Listening, Reading, says_yes_or_no
from agents.router.router import Route
from agents.router.topics import Topic, terms
from agents.router.words import words_of

_FRAGMENT = 2
"""The most words, beside its facts, that a message can have and still be only a part of a question."""


def choose_routes(turn: Turn, routes: Sequence[Route]) -> Sequence[Route]:
    """Forgets the last question unless the message carries it on."""
    memory, router, text = turn.memory, turn.router, turn.text
    last = router.topics.get(memory.topic or "")
    proposed, memory.proposed = memory.proposed, {}
    if last is None:
        memory.forget_topic()
        return routes
    if proposed and (agrees := says_yes_or_no(words_of(text))) is not None:
        memory.facts |= {name: Noted(values=[value]) for name, value in proposed.items() if agrees}
        return [Route(last, last.reader.read(text, turn.today), 1, named=True)]

    if cues.HOW_MUCH.search(text) and not any(route.reading.names for route in routes):
        further = [topic for topic in router.topics.values() if router.builds_on(topic, last)]
        routes = [*router.likeliest(further, text, turn.today), *routes]
    asked = memory.asked or (memory.last_answered if cues.CORRECTS.search(text) else None)
    reading = last.reader.read(text, turn.today, Listening(asked, memory.lacking))
    said = (
        {name for name, _ in reading.heard} | reading.refused.keys() | (reading.lacking.keys() - memory.lacking.keys())
    )
    follows = bool(cues.FOLLOWS_ON.search(text))
    is_fragment = sum(term[0] != "@" for term in terms(text, reading)) <= _FRAGMENT and not cues.YES_OR_NO.search(text)
    # "How much will I get?" fits several topics, and means the one that goes with the last.
    most = len(routes[0].reading.names) if routes else 0
    routes = sorted(
        routes, key=lambda route: not (_related(turn, route.topic, last) and len(route.reading.names) >= most)
    )
    best = routes[0] if routes else None
    related = best is not None and _related(turn, best.topic, last)
    if best and not related and len(best.reading.names) > len(said):
        carries_on = False
    elif _contradicts(turn, reading, asked):
        carries_on = follows or is_fragment
        if last.intent == "decision" and not (cues.SUPPOSING.search(text) or cues.CORRECTS.search(text)):
            _forget_amounts(turn, last, reading)
    else:
        carries_on = related or (bool(said) and (asked in said or follows or is_fragment))
    if not carries_on:
        if routes:
            memory.forget_topic()
        return routes
    moves_on = (
        best
        and related
        and best.topic is not last
        and (best.named or (not (is_fragment and said) and asked not in said))
    )
    return routes if moves_on else [Route(last, reading, 1, named=True)]


def _forget_amounts(turn: Turn, topic: Topic, reading: Reading) -> None:
    """A follow-up such as "and the sofa?" keeps how it happened, but not what the laptop was worth."""
    facts, memory = topic.reader.facts, turn.memory
    if any(name in memory.facts and facts[name].type == "choice" for name, _ in reading.heard):
        memory.facts = {n: note for n, note in memory.facts.items() if n not in facts or facts[n].type != "money"}


def _related(turn: Turn, one: Topic, other: Topic) -> bool:
    both_quotes = one.intent == other.intent == "quote"
    return one is other or both_quotes or turn.router.builds_on(one, other) or turn.router.builds_on(other, one)


def _contradicts(turn: Turn, reading: Reading, asked: str | None) -> bool:
    known = turn.memory.facts
    return any(
        n in known and n != asked and remembered(heard.value) not in known[n].values for n, heard in reading.heard
    )


def noted(turn: Turn, reading: Reading) -> tuple[dict[str, Noted], dict[str, int]]:
    """What is remembered with this reading laid over it, and the roles that still lack an age."""
    memory, supposed = turn.memory, bool(cues.SUPPOSING.search(turn.message))
    facts = {name: note for name, note in memory.facts.items() if name not in reading.names}
    lacking = {role: count for role, count in memory.lacking.items() if role not in reading.names} | reading.lacking
    listed: dict[str, list[Heard]] = {name: [heard] for name, heard in reading.facts.items()} | reading.several
    for name, values in listed.items():
        words = values[0].words if len(values) == 1 else ""
        facts[name] = Noted(values=[remembered(heard.value) for heard in values], words=words, supposed=supposed)
    for role in (ADULTS, CHILDREN):
        before, now = (notes[role].values[0] if role in notes else None for notes in (memory.facts, facts))
        if role not in reading.facts or not isinstance(before, list) or not isinstance(now, list):
            continue
        if cues.ADDS.search(turn.message):
            facts[role] = Noted(values=[[*before, *now]])
        elif 0 < len(now) < len(before) and memory.asked != role:
            # "What if my wife is 50" changes one of two ages, and does not say which.
            lacking[role] = 1
            del facts[role]
    return facts, lacking
