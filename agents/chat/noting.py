"""Lays what a message says over what the conversation remembers."""

from pydantic import JsonValue

from agents.chat.memory import Noted, remembered
from agents.chat.turn import Turn
from agents.router import cues
from agents.router.family import ADULTS, CHILDREN, MEMBERS
from agents.router.fitting import is_age
from agents.router.reading import Heard, Reading
from agents.router.topics import Topic
from agents.router.words import words_of


def noted(turn: Turn, topic: Topic, reading: Reading) -> tuple[dict[str, Noted], dict[str, int]]:
    """The facts, and the roles that still lack an age."""
    memory, supposed = turn.memory, bool(cues.SUPPOSING.search(turn.message))
    # A correction that is only likely still unsettles what it may correct.
    changed = {*reading.names, *(reading.likely if cues.CORRECTS.search(turn.text) else ())}
    facts = {name: note for name, note in memory.facts.items() if name not in changed}
    lacking = {role: count for role, count in memory.lacking.items() if role not in reading.names} | reading.lacking
    listed: dict[str, list[Heard]] = {name: [heard] for name, heard in reading.facts.items()} | reading.several
    for name, values in listed.items():
        fact, earlier = topic.reader.facts.get(name), memory.facts.get(name)
        # A product for one person prices each who is added, and must not seem to price both for the last one's age.
        is_added = fact and is_age(fact) and not fact.many and topic.intent == "quote" and cues.ADDS.search(turn.text)
        all_told = [*(earlier.values if earlier and is_added else ()), *(remembered(heard.value) for heard in values)]
        facts[name] = Noted(values=all_told, words=values[0].words if len(all_told) == 1 else "", supposed=supposed)
    for role in (role for role in (ADULTS, CHILDREN) if role in reading.names and _ages(memory.facts, role)):
        _change_family(turn, reading, role, facts, lacking)
    if topic.intent == "quote":
        facts = _with_one_persons_age(topic, reading, facts)
    return facts, lacking


def _ages(facts: dict[str, Noted], role: str) -> list[JsonValue]:
    ages = facts[role].values[0] if role in facts else None
    return ages if isinstance(ages, list) else []


def _change_family(turn: Turn, reading: Reading, role: str, facts: dict[str, Noted], lacking: dict[str, int]) -> None:
    """Somebody is added, removed or given another age. Where it is unclear who, the ages are asked for again."""
    before, now = _ages(turn.memory.facts, role), _ages(facts, role)
    who = turn.memory.facts[role].members or [""] * len(before)
    spoken_of = [MEMBERS[word.text] for word in words_of(turn.text) if word.text in MEMBERS]
    places = [at for at, member in enumerate(who) if member and member in spoken_of]
    ages: list[JsonValue] | None = None
    if cues.REMOVES.search(turn.text):
        places = [before.index(age) for age in now if age in before] or places or [0] * (len(before) == 1)
        everyone = role == CHILDREN and ((role in reading.facts and not now) or reading.lacking.get(role, 0) > 1)
        ages = [] if everyone else [age for at, age in enumerate(before) if at not in places] if places else None
        who = [member for at, member in enumerate(who) if at not in places and not everyone]
    elif cues.ADDS.search(turn.text) and now:
        ages, who = [*before, *now], [*who, *(reading.members.get(role) or [""] * len(now))]
    elif len(now) == len(places) == 1 and len(before) > 1:
        ages = [now[0] if at in places else age for at, age in enumerate(before)]
    elif not 0 < len(now) < len(before) or turn.memory.asked == role:
        return
    if ages is None:
        lacking[role] = 1
        facts.pop(role, None)
    else:
        lacking.pop(role, None)
        facts[role] = Noted(values=[ages], members=who)


def _with_one_persons_age(topic: Topic, reading: Reading, facts: dict[str, Noted]) -> dict[str, Noted]:
    """One product takes a family's ages and another one person's. For one adult, either gives the other."""
    for role, members in reading.members.items():
        if role in facts and not facts[role].members and len(members) == len(_ages(facts, role)):
            facts[role] = facts[role].model_copy(update={"members": list(members)})
    own = [name for name, fact in topic.reader.facts.items() if is_age(fact) and not fact.many]
    if len(own) == 1 and own[0] not in reading.names and len(_ages(facts, ADULTS)) == 1 and not _ages(facts, CHILDREN):
        return {own[0]: Noted(values=_ages(facts, ADULTS))} | facts
    if ADULTS in topic.reader.facts and ADULTS not in reading.names and "age" in facts:
        return {ADULTS: Noted(values=[facts["age"].values[:1]])} | facts
    return facts
