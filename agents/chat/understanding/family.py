"""Reads who is to be insured: "2 adults aged 32 and 45", "2A+1C", "me 32, wife 30, kid 4"."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import NamedTuple

from agents.chat.dialogue.people import ADULTS, CHILDREN, YOUNGEST_ADULT, People, Person
from agents.chat.understanding.candidates import Tester
from agents.chat.understanding.utterance import Span, Utterance
from agents.language.markers import shipped
from agents.language.quantities import Quantity
from agents.language.words import Word
from engine.pricing.grid_labels import OLDEST, OLDEST_CHILD

SELF = "self"
MOST_COUNTED, MOST_PEOPLE = 6, 12
_OF_AN_AGE, _NO_AGE = 0.8, 0.1
_SHAPE = {"a": ADULTS, "c": CHILDREN}


class Kin(NamedTuple):
    """A word for one or more people."""

    who: str
    group: str
    size: int
    span: Span = Span(0, 0)


class Family(NamedTuple):
    people: People
    spans: Sequence[Span]
    """The numbers that were read as ages or counts."""
    is_plain: bool
    """Whether every person and age stood in a plain list, with nobody left out."""


@cache
def _listed() -> Mapping[str, Mapping[str, Sequence[str]]]:
    listed: Mapping[str, Mapping[str, Sequence[str]]] = shipped(Path(__file__).with_name("kin.yaml"))
    return listed


@cache
def _kin_words() -> Mapping[str, Kin]:
    listed = _listed()
    named = {w: Kin(who, g, 1) for g in (ADULTS, CHILDREN) for who, words in listed[g].items() for w in words}
    counts = {"one": 1, "several": 2}
    return named | {w: Kin("", g, n) for key, n in counts.items() for g, words in listed[key].items() for w in words}


def is_about_people(word: Word) -> bool:
    return word.text in _kin_words() or word.text in _listed()["linking"]


class FamilyReader:
    def __init__(self, utterance: Utterance, numbers: Sequence[Quantity], tester: Tester) -> None:
        """`numbers` are those that no other fact has claimed."""
        self._utterance, self._tester = utterance, tester
        self._numbers = [one for one in numbers if one.amount is not None and 0 <= one.amount <= OLDEST][
            : MOST_PEOPLE * 2
        ]
        self._counts: list[Quantity] = [n for n in self._numbers if n.glued in _SHAPE and n.amount <= MOST_COUNTED]  # type: ignore[operator]
        self._kin = [Kin("", _SHAPE[n.glued], int(n.amount or 0), _span(n)) for n in self._counts]
        self._kin += [self._counted(at) for at, word in enumerate(utterance.words) if word.text in _kin_words()]
        self._is_plain = True

    def read(self) -> Family:
        ages = [one for one in self._numbers if one not in self._counts and self._could_be_an_age(one)]
        kept = [one for one in ages if self._is_an_age(one)]
        aged = [pair for pair in self._paired(kept) if not self._is_left_out(pair[0], has_age=True)]
        people = [person for kin, age in aged for person in self._persons(kin, age, len(kept))]
        # Somebody whose number was no age, or who is left out, is not waited for.
        accounted = {kin.who for kin, _ in self._paired(ages) if kin and kin.who}
        spoken_of = [kin for kin in self._kin if not kin.who or kin.who not in accounted]
        unaged = [kin for kin in spoken_of[:MOST_PEOPLE] if self._is_to_be_insured(kin)]
        spans = [*map(_span, kept), *map(_span, self._counts)]
        return Family(_with_the_unaged(people, unaged), spans, self._is_plain)

    def _counted(self, at: int) -> Kin:
        words = self._utterance.words
        kin = _kin_words()[words[at].text]._replace(span=Span(words[at].start, words[at].end))
        lead = [word for word in words[max(0, at - 2) : at] if word.clause == words[at].clause]
        lead = lead[-1:] if lead and lead[-1].text not in _listed()["linking"] else lead
        number = next((n for n in self._numbers if n.is_bare and any(n.end == word.end for word in lead)), None)
        if (
            number
            and kin.who != SELF
            and (number.amount == 1 or (kin.size > 1 and (number.amount or 0) <= MOST_COUNTED))
        ):
            self._counts.append(number)
            return kin._replace(size=int(number.amount or 0))
        return kin._replace(size=0) if lead and lead[-1].text == "no" else kin

    def _could_be_an_age(self, number: Quantity) -> bool:
        if number.money or number.percent or number.bound or number.rate or number.days:
            return False
        before = self._utterance.between(number.start - 12, number.start)[-1:]
        is_label = bool(before) and before[0].text in _listed()["labels"] and before[0].end >= number.start - 1
        if is_label or number.glued not in ("", "m", "f"):
            return False
        if number.span:
            kin = self._kin_of(number)
            return number.span[0] == "y" or bool(kin and kin.group == CHILDREN)
        after = self._utterance.between(number.end, number.end + 20)[:1]
        counts = (
            bool(after) and after[0].start == number.end + 1 and after[0].is_content and not is_about_people(after[0])
        )
        return not counts and not (number.spelt and number.amount == 1)

    def _is_an_age(self, number: Quantity) -> bool:
        """A number with only links between it and its person is an age. The entailment model judges any other."""
        utterance, kin = self._utterance, self._kin_of(number)
        clause = [word for word in utterance.clause_at(_span(number)) if word.end <= number.start]
        lead = [word for word in clause if not kin or kin.span.start > number.start or word.start >= kin.span.end]
        is_linked = not any(word.is_content and not is_about_people(word) for word in lead[-3:])
        if number.old or (is_linked and (not number.span or (number.amount or 0) >= YOUNGEST_ADULT or bool(kin))):
            return True
        sentence = utterance.quote(utterance.sentence_at(_span(number)))
        who = f"The {kin.who}" if kin and kin.who not in ("", SELF) else "Someone"
        tests = [(sentence, f"{who} is now {number.text} years old."), (sentence, "This is about a death.")]
        is_aged, has_died = self._tester.scores(tests)
        if is_aged is None:
            return not number.span and [word.text for word in lead[-1:]] != ["at"]
        self._is_plain &= (has_died or 0) >= _OF_AN_AGE or not _NO_AGE < is_aged < _OF_AN_AGE
        return is_aged >= 0.5 and (has_died or 0) < _OF_AN_AGE

    def _kin_of(self, number: Quantity) -> Kin | None:
        """The person just after "6 year old", or else the last one before the number in its sentence."""
        sentence = self._utterance.sentence_at(_span(number))
        after = [kin for kin in self._kin if number.old and 0 <= kin.span.start - number.end <= 1]
        before = [kin for kin in self._kin if sentence.start <= kin.span.start and kin.span.end <= number.start]
        return next(iter(after), None) or max(before, key=lambda kin: kin.span, default=None)

    def _paired(self, ages: Sequence[Quantity]) -> list[tuple[Kin | None, Quantity]]:
        """In "me and my wife, 45 and 40" the ages follow in the people's order."""
        pairs = [(self._kin_of(age), age) for age in ages]
        for kin in {kin for kin, _ in pairs if kin and kin.who}:
            own = [at for at, (other, _) in enumerate(pairs) if other is kin]
            free = [k for k in self._kin if k.who and k.span <= kin.span and all(k is not o for o, _ in pairs)]
            run = [*free[len(free) - len(own) + 1 :], kin] if len(free) >= len(own) - 1 else [kin]
            for at, one in zip(own, [*run, *[None] * len(own)], strict=False):
                pairs[at] = one, pairs[at][1]
        return pairs

    def _persons(self, kin: Kin | None, number: Quantity, ages: int) -> list[Person]:
        amount = number.amount or Decimal(0)
        age = amount // 1 if not number.span or number.span[0] == "y" else amount // 12 * (number.span[0] == "m")
        is_child = age < YOUNGEST_ADULT or bool(kin and kin.group == CHILDREN and age <= OLDEST_CHILD)
        group = CHILDREN if is_child else ADULTS
        lead = {word.text for word in self._utterance.between(number.start - 18, number.start)}
        is_shared = "both" in lead or ("twins" in lead and not self._utterance.text[number.end :].startswith(" and"))
        return [Person(kin.who if kin and (kin.group == group or kin.who == SELF) else "", group, age)] * (
            1 + is_shared
        )

    def _is_left_out(self, kin: Kin | None, *, has_age: bool) -> bool:
        if kin is None or not kin.who:
            return False
        if kin.who == SELF:
            is_out = self._is_for_others()
        else:
            sentence = self._utterance.sentence_at(kin.span)
            has_more = any(
                sentence.start <= word.start < sentence.end
                for word in self._utterance.other_words
                if not is_about_people(word)
            )
            tests = (f"The {kin.who} is not to be insured.", f"The {kin.who} is left out.")
            is_out = has_more and any(self._tester.holds(self._utterance.quote(sentence), test, 0.7) for test in tests)
        self._is_plain &= not (is_out and has_age)
        return is_out

    def _is_for_others(self) -> bool:
        """As in "I'm 41, and this is for my parents"."""
        words = self._utterance.words
        leads = {kin: [word.text for word in words if word.end <= kin.span.start][-2:] for kin in self._kin}
        has_self = any(kin.who == SELF and self._is_in_a_list(kin) for kin in self._kin)
        return not has_self and any(lead in (["for", "my"], ["about", "my"]) for lead in leads.values())

    def _is_in_a_list(self, kin: Kin) -> bool:
        """Whether the speaker is one of the people to insure. In "give me a quote" they may not be."""
        utterance = self._utterance
        before = [word.text for word in utterance.between(kin.span.start - 10, kin.span.start)[-1:]]
        after = [word.text for word in utterance.between(kin.span.end, kin.span.end + 6)[:1]]
        is_object = utterance.quote(kin.span).lower() not in ("i", "im")
        return is_object and bool({*before} & {"for", "insure", "cover", "and", "just", "only"} or after == ["and"])

    def _is_to_be_insured(self, kin: Kin) -> bool:
        return self._is_in_a_list(kin) if kin.who == SELF else not self._is_left_out(kin, has_age=False)


def _with_the_unaged(people: Sequence[Person], unaged: Sequence[Kin]) -> People:
    """Adds those who were spoken of and have no age. An age with no owner goes to one of them."""
    found = list(people)
    for who, group in dict.fromkeys((kin.who, kin.group) for kin in unaged if kin.who and kin.size):
        unowned = next((at for at, one in enumerate(found) if one.group == group and not one.who), None)
        if unowned is None:
            found.append(Person(who, group, None))
        else:
            found[unowned] = found[unowned]._replace(who=who)
    for group in (ADULTS, CHILDREN):
        counted = max((kin.size for kin in unaged if kin.group == group and not kin.who), default=0)
        found += [Person("", group, None)] * (counted - sum(one.group == group for one in found))
    return tuple(found)


def _span(number: Quantity) -> Span:
    return Span(number.start, number.end)
