"""Reads the facts of one decision or product from a message. A wrong reading is far worse than a question."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from agents.router.family import ADULTS, CHILDREN, read_family
from agents.router.lexicon import Lexicon, Mention
from agents.router.measures import Inexact, Measures
from agents.router.quantities import quantities
from agents.router.words import FILLERS, Word, word_set, words_of
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value, spoken

_YES = word_set("yes y yeah yep yup correct right true sure exactly indeed")
_NO = word_set("no n nope nah false wrong incorrect never none")
_LIST_WORDS = FILLERS | word_set("and or also plus both as well some too")
_CORRECTIONS = word_set("sorry actually mean meant rather correction oops")


class Heard(NamedTuple):
    value: Value
    words: str
    """What the message said."""
    start: int
    end: int


@dataclass
class Reading:
    facts: dict[str, Heard] = field(default_factory=dict)
    several: dict[str, list[Heard]] = field(default_factory=dict)
    """Values that were listed, as in "my laptop and my phone". Each gets a ruling."""
    rivals: dict[str, list[Heard]] = field(default_factory=dict)
    """Values of which only one can be meant. Empty for a boolean that the message only put in doubt."""
    lacking: dict[str, int] = field(default_factory=dict)
    """People who were spoken of with no age, by role."""
    refused: dict[str, str] = field(default_factory=dict)
    """Values outside their declaration, with the reason."""
    stray_dates: list[str] = field(default_factory=list)
    """Dates that belong to no fact."""

    @property
    def names(self) -> set[str]:
        return {*self.facts, *self.several, *self.rivals, *self.lacking, *self.refused}

    @property
    def heard(self) -> Iterator[tuple[str, Heard]]:
        yield from self.facts.items()
        yield from (
            (name, one) for group in (self.several, self.rivals) for name, many in group.items() for one in many
        )


class Listening(NamedTuple):
    """What the conversation so far makes a short reply mean."""

    asked: str | None = None
    lacking: Mapping[str, int] = {}


AFRESH = Listening()


def says_yes_or_no(words: Sequence[Word]) -> bool | None:
    opening = [word.text for word in words if word.clause == words[0].clause]
    if not opening or {"sure", "idea", "know"} & set(opening[1:]):
        return None
    if opening[0] in _YES:
        return True
    # In "no break-in" the "no" is about what follows.
    stands_alone = not any(word.is_content for word in words[1 : len(opening)])
    return False if opening[0] in _NO and stands_alone else None


class Reader:
    def __init__(self, facts: Sequence[Fact], ignored: Mapping[str, Sequence[str]]) -> None:
        """`ignored` are values that a message cannot mean here."""
        self.facts = {fact.name: fact for fact in facts}
        self.ignored, self._lexicon = ignored, Lexicon(facts)
        has_family = all(name in self.facts and self.facts[name].many for name in (ADULTS, CHILDREN))
        self._roles = (ADULTS, CHILDREN) if has_family else ()

    def read(self, text: str, today: date, listening: Listening = AFRESH) -> Reading:
        words, reading = words_of(text), Reading()
        asked = self.facts.get(listening.asked or "")
        mentions = [
            m for m in self._lexicon.mentions(words) if m.sense.value not in self.ignored.get(m.sense.fact.name, ())
        ]
        found: dict[Fact, list[Heard]] = {}
        for fact, heard in self._choices(text, words, mentions, asked):
            found.setdefault(fact, []).append(heard)
        for fact, heard in self._texts(text, words, mentions):
            found.setdefault(fact, []).append(heard)
        taken = [(heard.start, heard.end) for values in found.values() for heard in values]
        numbers = [q for q in quantities(text, today) if not any(a <= q.start < b for a, b in taken)]
        measures = Measures([f for f in self.facts.values() if f.name not in self._roles], words, mentions, asked)
        for fact, value, quantity in list(measures.assign(numbers)):
            numbers.remove(quantity)
            said = text[quantity.start : quantity.end]
            if isinstance(value, Inexact):
                reading.refused[fact.name] = f'"{said}" is no exact number of {fact.unit}.'
            else:
                found.setdefault(fact, []).append(Heard(value, said, quantity.start, quantity.end))
        reading.stray_dates += [
            text[q.start : q.end] for q in numbers if q.amount is None and q.day not in (None, today)
        ]
        if self._roles:
            family = read_family(words, numbers, asked.name if asked and asked.many else None, listening.lacking)
            reading.lacking |= family.expected
            start, end = min((q.start for q in family.used), default=0), max((q.end for q in family.used), default=0)
            found |= {self.facts[role]: [Heard(ages, "", start, end)] for role, ages in family.ages.items()}
        if asked and asked not in found and (reply := _short_reply(asked, text, words, answered=bool(found))):
            found[asked] = [reply]
        for mention in (m for m in mentions if m.sense.value is None and m.sense.fact not in found):
            fact, last = mention.sense.fact, words[mention.last]
            if fact.type == "boolean" and not mention.negated:
                reading.rivals[fact.name] = []
            elif fact.type == "integer" and mention.negated and not mention.hedged and last.text.endswith("s"):
                found[fact] = [Heard(Decimal(0), "", words[mention.first].start, last.end)]  # "No claims".
        for fact, values in found.items():
            # A message is never trusted with these, but their numbers must not stray to another fact.
            if not fact.from_records_only:
                _settle(reading, fact, values, words)
        return reading

    def _choices(
        self, text: str, words: Sequence[Word], mentions: Sequence[Mention], asked: Fact | None
    ) -> Iterator[tuple[Fact, Heard]]:
        for mention in mentions:
            fact, value, weak, _ = mention.sense
            if value is None or mention.hedged or (mention.negated and not isinstance(value, bool)):
                continue
            homonyms = [
                m
                for m in mentions
                if m.first == mention.first and m.sense.value is not None and m.sense.fact is not fact
            ]
            if weak or homonyms:
                near = [
                    m
                    for m in mentions
                    if m.sense.value is None and -1 <= mention.first - m.last <= 3 and m.first != mention.first
                ]
                meant = min(near, key=lambda m: abs(mention.first - m.last)).sense.fact if near else asked
                if meant is not fact or (weak and not near and len(words) > 3):
                    continue
            start, end = words[mention.first].start, words[mention.last].end
            said = "" if mention.negated else text[start:end]
            yield fact, Heard(value != mention.negated if isinstance(value, bool) else value, said, start, end)

    def _texts(self, text: str, words: Sequence[Word], mentions: Sequence[Mention]) -> Iterator[tuple[Fact, Heard]]:
        for mention in mentions:
            given = re.compile(r"""\s*(?:[:=]|is\b)\s*(?:"([^"]+)"|([^\s,;?]*\w))""").match(
                text, words[mention.last].end
            )
            if mention.sense.fact.type == "text" and given:
                yield mention.sense.fact, Heard(given[1] or given[2], "", *given.span())


def _short_reply(asked: Fact, text: str, words: Sequence[Word], *, answered: bool) -> Heard | None:
    truth = says_yes_or_no(words)
    if asked.type == "boolean":
        return None if truth is None else Heard(truth, "", 0, words[0].end)
    if truth is False and len(words) == 1 and (asked.many or asked.optional):
        return Heard(() if asked.many else None, "", 0, len(text))
    if not answered and not asked.ordered and 0 < len(text.split()) <= 4 and "?" not in text:
        with suppress(InputError):
            return Heard(asked.read(text.strip().rstrip(".")), "", 0, len(text))
    return None


def _settle(reading: Reading, fact: Fact, values: list[Heard], words: Sequence[Word]) -> None:
    def between(one: Heard, other: Heard) -> set[str]:
        return {word.text for word in words if one.end <= word.start < other.start}

    values.sort(key=lambda heard: heard.start)
    corrected = [n for n, pair in enumerate(pairwise(values), 1) if between(*pair) & _CORRECTIONS]
    values = list({repr(heard.value): heard for heard in reversed(values[max(corrected, default=0) :])}.values())[::-1]
    values.sort(key=lambda heard: heard.start)
    if fact.type == "boolean":
        # In "no diabetes, but high blood pressure", one of its signs is denied and another is there.
        values = [heard for heard in values if heard.words] or values
    if fact.many and not isinstance(values[0].value, tuple):
        values = [Heard(tuple(heard.value for heard in values), "", values[0].start, values[-1].end)]
    try:
        values = [heard._replace(value=fact.read(heard.value)) for heard in values]
    except InputError as error:
        reading.refused[fact.name] = f"{spoken(fact.name).capitalize()}: {error}"
        return
    if len(values) == 1:
        reading.facts[fact.name] = values[0]
    elif fact.type != "boolean" and all(between(*pair) <= _LIST_WORDS for pair in pairwise(values)):
        reading.several[fact.name] = values
    else:
        reading.rivals[fact.name] = values
