"""Tells a new question from the next part of the last one."""

import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal

from agents.chat.inquiry import values_of
from agents.chat.memory import Noted, remembered
from agents.chat.turn import Turn
from agents.router import cues
from agents.router.family import ADULTS
from agents.router.fitting import is_age
from agents.router.naming import products_named
from agents.router.quantities import quantities
from agents.router.ranking import Route
from agents.router.reading import Heard, Listening, Reading, says_yes_or_no
from agents.router.router import Understanding
from agents.router.topics import Topic, terms
from agents.router.words import content_stems, words_of
from engine.errors import InputError
from engine.facts.numbers import SCALE, SCALES
from engine.facts.values import AS_OF

_BESIDE_A_NUMBER = content_stems(words_of("sorry actually oops make meant mean instead say oh"))
_AS_LARGE, _LARGEST_SCALED = 3, 1000
_FRAGMENT = 2
"""The most words, beside its facts, that a message can have and still be only a part of a question."""


def carried_on(turn: Turn, understood: Understanding) -> Sequence[Route]:
    """The routes of a message that carries on the last question. None for one that asks something new."""
    memory, router, text = turn.memory, turn.router, turn.text
    last = router.topics.get(memory.topic or "")
    if last is None:
        return ()
    if (agrees := _confirmation(turn, last)) is not None:
        return [Route(last, last.reader.read(text, turn.today))] if agrees or memory.facts or memory.asked else ()
    asked = memory.asked or (memory.last_answered if cues.CORRECTS.search(text) else None)
    deniable = (last.reader.facts[name] for name in last.assumed)
    known = [*memory.facts, *(fact.name for fact in deniable if fact.type == "boolean" and fact.assume == (False,))]
    reading = last.reader.read(text, turn.today, Listening(asked, memory.lacking, known))
    _apply_shifts(turn, last, reading)
    for product in router.products if memory.comparing else ():
        reading = reading if reading.names else product.reader.read(text, turn.today)
    follows = bool(cues.FOLLOWS_ON.search(text) or reading.shifts)
    if follows and not memory.asked and len(reading.names) <= 1 and len(words_of(text)) <= 6:
        reading = _one_number(turn, last) or reading
    routes = _related_first(turn, last, understood)
    best = routes[0] if routes else None
    related = best is not None and best.topic.is_related_to(last)
    said = {*dict(reading.heard), *reading.refused, *(reading.lacking.keys() - memory.lacking.keys())}
    said |= {AS_OF} if reading.day and follows else set()
    is_fragment = sum(term[0] != "@" for term in terms(text, reading)) <= _FRAGMENT and not cues.YES_OR_NO.search(text)
    asks_other = understood.intent in ("wording", "look_up") and cues.ASKS_WHAT.search(text) and not follows
    if asks_other or (best and not related and len(best.reading.names) > len(said) and asked not in said):
        return ()
    if _contradicts(turn, reading, asked):
        if not (follows or is_fragment or (asked in said)):
            return ()
        if last.intent == "decision" and not (cues.SUPPOSING.search(text) or cues.CORRECTS.search(text)):
            _forget_amounts(turn, last, reading)
    elif not (
        related
        or (said and (asked or follows or is_fragment or not best))
        or _answers(turn, last, reading, understood)
        or _asks_again(last, text)
    ):
        return ()
    is_reply = (is_fragment and said and not cues.HOW_MUCH.search(text)) or asked in said
    if last.intent == "quote":
        if others := [topic for topic in products_named(router.products, text) if topic is not last]:
            return [Route(topic, topic.reader.read(text, turn.today)) for topic in others]
    elif best and related and best.topic is not last and not is_reply and not last.builds_on(best.topic):
        return routes
    is_read = said or asked or _answers(turn, last, reading, None) or _asks_again(last, text)
    return [Route(last, reading)] if is_read else ()


def _apply_shifts(turn: Turn, last: Topic, reading: Reading) -> None:
    for name, shift in reading.shifts.items():
        known = values_of(last, name, turn.memory.facts[name]) if name in turn.memory.facts else []
        if len(known) == 1 and isinstance(known[0], Decimal) and isinstance(shift.value, Decimal):
            with suppress(InputError):
                reading.facts[name] = shift._replace(value=last.reader.facts[name].read(known[0] + shift.value))
                del reading.rivals[name]


def _confirmation(turn: Turn, last: Topic) -> bool | None:
    """Notes a yes or no to a conditional answer. Any other reply drops the readings that were put."""
    memory = turn.memory
    proposed, confirming, memory.proposed, memory.confirming = memory.proposed, memory.confirming, {}, False
    memory.likely = {name: note for name, note in memory.likely.items() if name not in proposed}
    agrees = says_yes_or_no(words_of(turn.text)) if confirming else None
    if agrees:
        memory.facts |= proposed
    elif agrees is False and not proposed:
        memory.forget_topic()
    elif agrees is False and len(proposed) == 1:
        denied = {name: note.values[0] for name, note in proposed.items() if name in last.reader.facts}
        memory.facts |= {name: Noted(values=[not value]) for name, value in denied.items() if isinstance(value, bool)}
    return agrees


def _related_first(turn: Turn, last: Topic, understood: Understanding) -> Sequence[Route]:
    """The message "How much will I get?" fits several topics, and means the one that goes with the last."""
    router, routes = turn.router, understood.chosen
    if cues.HOW_MUCH.search(turn.text) and not any(route.reading.names for route in routes):
        further = [t for t in router.topics.values() if t.adds_amount and (t is last or t.builds_on(last))]
        routes = [*router.likeliest(further, turn.text, turn.today), *routes]
    most = len(routes[0].reading.names) if routes else 0
    return sorted(routes, key=lambda route: not (route.topic.is_related_to(last) and len(route.reading.names) >= most))


def _answers(turn: Turn, last: Topic, reading: Reading, understood: Understanding | None) -> bool:
    """Whether a message with no plain fact is still a reply: it names another product, or has a likely reading."""
    if last.intent == "quote" and cues.FOLLOWS_ON.search(turn.text) and products_named(turn.router.products, turn.text):
        return True
    if understood and ("?" in turn.text or cues.THANKS.search(turn.text) or (understood.sure and understood.chosen)):
        return False
    closer = turn.router.paraphrases.added_to(reading, last, turn.text, list(last.reader.facts))
    return bool(closer.facts or closer.likely)


def _asks_again(last: Topic, text: str) -> bool:
    """As "what is the excess?" does after a ruling that gave one. Any other word might be a fact that was not read."""
    said = content_stems(words_of(text))
    return bool(said) and said <= last.vocabulary and not cues.FOLLOWS_ON.search(text)


def _one_number(turn: Turn, last: Topic) -> Reading | None:
    """In "make it 10" or "and at 25?", the number is the one fact whose value is about that size, in its own scale."""
    numbers = quantities(turn.text, turn.today)
    if len(numbers) != 1 or not (amount := numbers[0].amount) or not numbers[0].is_bare:
        return None
    if content_stems(words_of(turn.text)) - _BESIDE_A_NUMBER:
        return None
    near, is_somebodys = {}, cues.SOMEBODY_IS.search(turn.text)
    for name, note in turn.memory.facts.items():
        fact, written = last.reader.facts.get(name), note.values[0]
        written = written[0] if isinstance(written, list) and len(written) == 1 else written
        if fact and is_somebodys and not (is_age(fact) or name == ADULTS):
            continue
        if fact and fact.numeric and isinstance(written, str):
            scale = re.search(rf"\d\s?({SCALE})\b", note.words, re.IGNORECASE)
            meant = amount * (SCALES[scale[1].lower()] if scale and amount < _LARGEST_SCALED else 1)
            with suppress(InputError):
                if Decimal(written) / _AS_LARGE <= meant <= Decimal(written) * _AS_LARGE:
                    near[name] = Heard(fact.read(meant), turn.text[slice(*numbers[0][:2])], *numbers[0][:2])
    # An age is not multiplied by lakhs where it is near enough as it stands.
    unscaled = {name: heard for name, heard in near.items() if heard.value in (amount, (amount,))}
    if len(near) > 1 and len(unscaled) == 1 and cues.CORRECTS.search(turn.text) and "make" not in turn.text.lower():
        near = unscaled
    if len(near) != 1:
        return Reading(refused={next(iter(near)): ""}) if near else None
    return Reading(facts=near)


def _forget_amounts(turn: Turn, topic: Topic, reading: Reading) -> None:
    """A follow-up such as "and the sofa?" keeps how it happened, but not what the laptop was worth."""
    facts, memory = topic.reader.facts, turn.memory
    if any(name in memory.facts and facts[name].type == "choice" for name, _ in reading.heard):
        memory.facts = {n: note for n, note in memory.facts.items() if n not in facts or facts[n].type != "money"}


def _contradicts(turn: Turn, reading: Reading, asked: str | None) -> bool:
    known = turn.memory.facts
    return any(
        n in known and n != asked and remembered(heard.value) not in known[n].values for n, heard in reading.heard
    )
