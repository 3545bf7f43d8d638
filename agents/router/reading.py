"""Reads the facts of one decision or product from a message. A wrong reading is far worse than a question."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from agents.router.choices import chosen
from agents.router.family import ADULTS, CHILDREN, read_family
from agents.router.fitting import is_elapsed, values_for
from agents.router.lexicon import Lexicon, Mention
from agents.router.measures import Measures
from agents.router.quantities import Quantity, quantities
from agents.router.stance import is_hedged
from agents.router.words import FILLERS, NEGATORS, Word, is_event, phrase_of, word_set, words_of
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value, spoken

_YES = word_set("yes y yeah yep yup correct right true sure exactly indeed oui exact")
_NO = word_set("no n nope nah false wrong incorrect never none non")
_STALLING = word_set("sure idea know hang hold wait moment sec second let")
_SUBJECTS = word_set("i we he she it they you there that not never nothing sir madam sorry")
_PLACES = word_set("from off inside near beside behind under outside")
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
    """Values of which only one can be meant. Empty for a fact that the message only put in doubt."""
    shifts: dict[str, Heard] = field(default_factory=dict)
    """Changes, as in "200 more". Each fact stays in doubt unless the conversation holds the value to change."""
    lacking: dict[str, int] = field(default_factory=dict)
    """People who were spoken of with no age, by role."""
    refused: dict[str, str] = field(default_factory=dict)
    """Values outside their declaration, with the reason."""
    likely: dict[str, Heard] = field(default_factory=dict)
    """Readings that are not sure. They count only once the user agrees."""
    untrusted: dict[str, Heard] = field(default_factory=dict)
    """What was said of facts that only the records may give."""
    stray_dates: list[str] = field(default_factory=list)
    """Dates that belong to no fact."""
    members: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each role of a family, who each age belongs to."""
    day: date | None = None
    """When it happened, where the message says so and no fact takes that date."""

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
    known: Collection[str] = ()
    """The facts that have come up."""


AFRESH = Listening()


def says_yes_or_no(words: Sequence[Word]) -> bool | None:
    opening = [word.text for word in words if word.clause == words[0].clause]
    if not opening or _STALLING & set(opening[1:]):
        return None
    if opening[0] in _YES:
        return True
    if opening in (["not", "yet"], ["not", "really"], ["not", "at", "all"]):
        return False
    # In "no break-in" the "no" is about what follows.
    stands_alone = opening[1:2] in ([], *([word] for word in _SUBJECTS))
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
        for mention, value in chosen(text, mentions, asked):
            fact, start, end = mention.sense.fact, words[mention.first].start, words[mention.last].end
            if value is None:
                reading.rivals.setdefault(fact.name, [])
            else:
                said = text[start:end] if value == mention.sense.value else ""
                found.setdefault(fact, []).append(Heard(value, said, start, end))
        for fact, heard in self._texts(text, words, mentions):
            found.setdefault(fact, []).append(heard)
        taken = [(heard.start, heard.end) for values in found.values() for heard in values]
        numbers = [q for q in quantities(text, today) if not any(a <= q.start < b for a, b in taken)]
        measures = Measures(
            [f for f in self.facts.values() if f.name not in self._roles], text, mentions, asked, listening.known
        )
        for fact, heard in self._numbers(measures, numbers, reading, today):
            found.setdefault(fact, []).append(heard)
        if self._roles:
            family = read_family(words, numbers, asked.name if asked and asked.many else None, listening.lacking)
            reading.lacking, reading.members = dict(family.expected), family.members
            start, end = min((q.start for q in family.used), default=0), max((q.end for q in family.used), default=0)
            found |= {self.facts[role]: [Heard(ages, "", start, end)] for role, ages in family.ages.items()}
        is_open = asked and asked not in found and not _agrees_to_another(found, words)
        if asked and is_open and (reply := _short_reply(asked, text, words, answered=bool(found))):
            found[asked] = [reply]
        for fact in (self.facts[name] for name in listening.known if name in self.facts):
            if fact not in found and (denial := _denied_by_last_word(fact, words)):
                found[fact] = [denial]
        for mention in (m for m in mentions if m.sense.value is None and m.sense.fact not in found):
            fact, last = mention.sense.fact, words[mention.last]
            if fact.type == "boolean" and not mention.negated:
                reading.rivals[fact.name] = []
            elif mention.negated and not is_hedged(words, mention.first):
                nothing = Heard(Decimal(0), "", words[mention.first].start, last.end)
                if fact.type == "integer" and (last.text.endswith("s") or is_event([last])):
                    found[fact] = [nothing]  # "No claims", "never claimed".
                elif fact.type == "money" and not fact.assume and words[mention.first - 1].text == "no":
                    reading.likely.setdefault(fact.name, nothing)  # "No excess", but also "no bill yet".
        for fact in [fact for fact in found if fact.name in reading.shifts]:
            _suppose_the_sum(reading, fact, found.pop(fact))
        for fact, values in found.items():
            # A message is never trusted with these, but their numbers must not stray to another fact.
            if not fact.from_records_only:
                _settle(reading, fact, values, words)
            elif not fact.ordered:
                reading.untrusted[fact.name] = values[-1]
        reading.likely = {name: heard for name, heard in reading.likely.items() if name not in reading.facts}
        return reading

    def _numbers(
        self, measures: Measures, numbers: list[Quantity], reading: Reading, today: date
    ) -> Iterator[tuple[Fact, Heard]]:
        """Takes each that it gives out of `numbers`."""
        text = measures.text
        for fact, values, quantity, sure in list(measures.assign(numbers)):
            heard = [Heard(v, text[quantity.start : quantity.end], quantity.start, quantity.end) for v in values]
            if (way := measures.shift(quantity)) or measures.is_unclear(quantity, fact):
                reading.rivals.setdefault(fact.name, [])
                if way and sure and len(values) == 1 and isinstance(values[0], Decimal):
                    reading.shifts[fact.name] = heard[0]._replace(value=way * values[0])
            elif sure:
                numbers.remove(quantity)
                yield from ((fact, one) for one in heard)
            else:
                with suppress(InputError):
                    reading.likely.setdefault(fact.name, heard[0]._replace(value=fact.read(heard[0].value)))
        dates = [quantity for quantity in numbers if quantity.amount is None and quantity.day not in (None, today)]
        if len(dates) == 1 and not dates[0].other_day and measures.dates_an_event(dates[0]):
            reading.day = dates[0].day
            ago = Quantity(0, 0, Decimal((today - (reading.day or today)).days), span="days")
            for fact in (f for f in self.facts.values() if f.assume and is_elapsed(f) and (ago.amount or 0) > 0):
                said = text[dates[0].start : dates[0].end]
                for value in values_for(fact, ago)[:1]:
                    reading.likely[fact.name] = Heard(value, said, dates[0].start, dates[0].end)
        else:
            reading.stray_dates += [text[quantity.start : quantity.end] for quantity in dates]

    def _texts(self, text: str, words: Sequence[Word], mentions: Sequence[Mention]) -> Iterator[tuple[Fact, Heard]]:
        for mention in mentions:
            given = re.compile(r"""\s*(?:[:=]|is\b)\s*(?:"([^"]+)"|([^\s,;?]*\w))""").match(
                text, words[mention.last].end
            )
            if mention.sense.fact.type == "text" and given:
                yield mention.sense.fact, Heard(given[1] or given[2], "", *given.span())


def _suppose_the_sum(reading: Reading, fact: Fact, values: Sequence[Heard]) -> None:
    """As in "3 hours, and then another 4"."""
    first, shift = values[0], reading.shifts.pop(fact.name)
    if len(values) == 1 and isinstance(first.value, Decimal) and isinstance(shift.value, Decimal):
        with suppress(InputError):
            total = fact.read(first.value + shift.value)
            reading.likely[fact.name] = Heard(total, f"{first.words}, {shift.words}", first.start, shift.end)
            del reading.rivals[fact.name]


def _short_reply(asked: Fact, text: str, words: Sequence[Word], *, answered: bool) -> Heard | None:
    truth = says_yes_or_no(words)
    if asked.type == "boolean":
        return None if truth is None else Heard(truth, "", 0, words[0].end)
    if truth is False and len(words) == 1 and asked.type == "integer" and not (asked.many or asked.optional):
        return Heard(Decimal(0), "", 0, len(text)) if words[0].text in ("none", "never") else None
    if truth is False and len(words) == 1 and (asked.many or asked.optional):
        return Heard(() if asked.many else None, "", 0, len(text))
    if not answered and not asked.ordered and 0 < len(text.split()) <= 4 and "?" not in text:
        with suppress(InputError):
            return Heard(asked.read(text.strip().rstrip(".")), "", 0, len(text))
    # "The family one" is the one value that has that word in its name.
    said = {word.stem: word for word in words if word.is_content}
    partly = [(value, said[stem]) for value in asked.values for stem in phrase_of(spoken(value)) if stem in said]
    if len(partly) == 1 and len(said) <= 2 and not any(word.text in NEGATORS for word in words):
        return Heard(partly[0][0], "", partly[0][1].start, partly[0][1].end)
    return None


def _agrees_to_another(found: Mapping[Fact, Sequence[Heard]], words: Sequence[Word]) -> bool:
    """The "yes" of "yes he had it before" is about what follows it, whatever was asked."""
    opening = [word for word in words if word.clause == words[0].clause]
    said = (heard for values in found.values() for heard in values if heard.value is True)
    return says_yes_or_no(words) is True and any(heard.start <= opening[-1].start for heard in said)


def _denied_by_last_word(fact: Fact, words: Sequence[Word]) -> Heard | None:
    """Once a longer name has come up, "without the extension" is enough."""
    name = phrase_of(spoken(fact.name))
    for at, word in enumerate(words) if fact.type == "boolean" and len(name) > 1 else ():
        if word.stem == name[-1] and any(w.text in NEGATORS and w.clause == word.clause for w in words[:at][-4:]):
            return Heard(False, "", word.start, word.end)
    return None


def _is_a_place(heard: Heard, words: Sequence[Word]) -> bool:
    before = [word.text for word in words if word.end <= heard.start and word.text not in FILLERS][-4:]
    return bool(_PLACES & set(before if before[-1:] == ["of"] else before[-1:]))


def _settle(reading: Reading, fact: Fact, values: list[Heard], words: Sequence[Word]) -> None:
    def between(one: Heard, other: Heard) -> set[str]:
        return {word.text for word in words if one.end <= word.start < other.start}

    def is_listed(one: Heard, other: Heard) -> bool:
        """Things are listed. In "the pipe burst and flooded the room", one thing happened."""
        clauses = {word.clause for word in words if word.start in (one.start, other.start)}
        is_parted = len(clauses) > 1 or between(one, other) - FILLERS
        return bool(is_parted) and between(one, other) <= _LIST_WORDS and not is_event(words_of(other.words))

    values.sort(key=lambda heard: heard.start)
    corrected = [n for n, pair in enumerate(pairwise(values), 1) if between(*pair) & _CORRECTIONS]
    values = list({repr(heard.value): heard for heard in reversed(values[max(corrected, default=0) :])}.values())[::-1]
    values.sort(key=lambda heard: heard.start)
    if fact.type == "boolean":
        # In "no diabetes, but high blood pressure", one of its signs is denied and another is there.
        values = [heard for heard in values if heard.words] or values
    if fact.type == "choice" and len(values) > 1:
        # In "the laptop was taken from the car", the car is only where it was.
        values = [heard for heard in values if not _is_a_place(heard, words)] or values
    if fact.many and not isinstance(values[0].value, tuple):
        values = [Heard(tuple(heard.value for heard in values), "", values[0].start, values[-1].end)]
    try:
        values = [heard._replace(value=fact.read(heard.value)) for heard in values]
    except InputError as error:
        reading.refused[fact.name] = f"{spoken(fact.name).capitalize()}: {error}"
        return
    if len(values) == 1:
        reading.facts[fact.name] = values[0]
    elif fact.type == "money" and any("plus" in between(*pair) for pair in pairwise(values)):
        reading.rivals[fact.name] = []  # Parts of one sum, perhaps, and neither is the whole.
    elif fact.type != "boolean" and all(is_listed(*pair) for pair in pairwise(values)):
        reading.several[fact.name] = values
    else:
        reading.rivals[fact.name] = values
