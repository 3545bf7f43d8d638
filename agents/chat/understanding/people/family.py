"""Reads who is to be insured: "2 adults aged 32 and 45", "2A+1C", "me 32, wife 30, kid 4"."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import zip_longest
from typing import NamedTuple

from agents.chat.dialogue.people import ADULTS, CHILDREN, YOUNGEST_ADULT, People, Person
from agents.chat.language.quantities import Quantity
from agents.chat.understanding.candidates import Tester
from agents.chat.understanding.people.kin import SELF, Kin, is_about_people, kin_in
from agents.chat.understanding.utterance import Span, Utterance, span_of
from engine.pricing.grid_labels import OLDEST, OLDEST_CHILD

MOST_PEOPLE, _MOST_REMARKS = 12, 3
_PLAINLY_SO, _PLAINLY_NOT = 0.7, 0.1
_BEFORE_A_DURATION = ("after", "for", "in", "since", "within", "last", "past")

_Pair = tuple[Kin | None, Quantity]
"""A number that may be an age, after the person whose age it would be."""


class Family(NamedTuple):
    """The people that one message speaks of."""

    people: People
    left_out: Sequence[str]
    """Who the message says is not to be insured."""
    spans: Sequence[Span]
    """The numbers that were read as ages or counts."""
    is_plain: bool
    """Whether every person and age stood in a plain list, with nobody left out."""


class FamilyReader:
    """Pairs the ages in a message with the words for people."""

    def __init__(self, utterance: Utterance, numbers: Sequence[Quantity], tester: Tester) -> None:
        """Finds the words for people, and the numbers that are small enough to be ages.

        `numbers` are those that no other fact has claimed.
        """
        self._utterance, self._tester = utterance, tester
        self._numbers = [n for n in numbers if n.amount is not None and 0 <= n.amount <= OLDEST][: 2 * MOST_PEOPLE]
        self._kin = kin_in(utterance, self._numbers)[: 2 * MOST_PEOPLE]
        self._remarks = {word for word in utterance.remarks if not is_about_people(word)}
        self._is_plain = True

    def read(self) -> Family:
        """The people to insure, with their ages where the message gives them."""
        counts = [kin.counted_by for kin in self._kin if kin.counted_by]
        paired = self._paired([one for one in self._numbers if one not in counts and self._could_be_an_age(one)])
        aged = self._with_real_ages(paired)
        ages = [number for _, number in aged]
        left_out = {kin.who for kin in self._kin if kin.who and self._is_left_out(kin)}
        kept = [(kin, number) for kin, number in aged if not (kin and kin.who in left_out)]
        people = [person for kin, number in kept for person in self._persons(kin, number)]
        unaged = self._unaged(paired, left_out)
        spans = [span_of(number) for number in (*counts, *ages)]
        is_plain = self._is_plain and len(kept) == len(aged) and self._is_a_bare_list(ages)
        return Family(_with_the_unaged(people, unaged), sorted(left_out - {SELF}), spans, is_plain)

    def _with_real_ages(self, paired: Sequence[_Pair]) -> list[_Pair]:
        """The pairs whose number is an age, or is joined to one by "and"."""
        ages = [number for kin, number in paired if self._is_an_age(kin, number)]
        return [(kin, number) for kin, number in paired if number in ages or self._is_joined(number, ages)]

    def _unaged(self, paired: Sequence[_Pair], left_out: set[str]) -> list[Kin]:
        """The words for people whose age may still have to be asked for."""
        # Nobody waits for the age of somebody whose number was no age, as in "my father died at 60".
        settled = left_out | {kin.who for kin, _ in paired if kin and kin.who}
        return [kin for kin in self._kin if kin.who not in settled and (kin.who != SELF or self._is_listed(kin))]

    def _is_a_bare_list(self, ages: Sequence[Quantity]) -> bool:
        """Whether little else is said where the ages stand. Somebody with a sentence of their own may be an aside."""
        sentences = {self._utterance.sentence_at(span_of(age)) for age in ages}
        remarks = self._remarks.intersection(word for one in sentences for word in self._utterance.between(*one))
        return len(remarks) <= (_MOST_REMARKS if len(sentences) == 1 else 0)

    def _could_be_an_age(self, number: Quantity) -> bool:
        """Whether the number's form allows it to be an age. Money, a date or a count of things does not."""
        if number.money or number.percent or number.bound or number.rate or number.days:
            return False
        if number.span:
            kin = self._kin_of(number)
            return number.span[0] == "y" or bool(kin and kin.group == CHILDREN and kin.size)
        after = self._utterance.word_after(number.end)
        counts_things = after in self._remarks or (number.spelt and after is not None and after.text != "and")
        if counts_things and not self._utterance.is_said_of_a_person(number):
            self._is_plain &= (number.amount or 0) < YOUNGEST_ADULT  # It may have been an age all the same.
            return False
        return number.glued in ("", "m", "f")

    def _is_an_age(self, kin: Kin | None, number: Quantity) -> bool:
        """Whether the number is this person's age.

        A number with only small words between it and its person is an age. The entailment model judges another.
        """
        utterance, clause = self._utterance, self._utterance.clause_at(span_of(number))
        if not (kin and kin.who) and utterance.is_aside(span_of(number)):
            self._is_plain = False
            return False
        if number.old or self._is_linked(kin, number):
            # With no person near it, and a remark after it, the number may be anything.
            self._is_plain &= any(map(is_about_people, clause)) or self._remarks.isdisjoint(clause)
            return number.old or not number.span or (number.amount or 0) >= YOUNGEST_ADULT or kin is not None
        return (not number.span or (number.amount or 0) >= YOUNGEST_ADULT) and self._is_entailed(kin, number)

    def _is_joined(self, number: Quantity, ages: Sequence[Quantity]) -> bool:
        """Whether "and" joins the number to an age that follows it, as in "38 and 35". It is then an age too."""
        return any(self._utterance.text[number.end : age.start] in (" and ", " & ") for age in ages)

    def _is_linked(self, kin: Kin | None, number: Quantity) -> bool:
        """Whether only small words lead up to the number, and they do not make it a duration as "for" does."""
        start = kin.span.end if kin and kin.span.end <= number.start else 0
        lead = [w for w in self._utterance.clause_at(span_of(number)) if start <= w.start and w.end <= number.start]
        is_a_duration = number.span is not None and any(word.text in _BEFORE_A_DURATION for word in lead[-1:])
        return not is_a_duration and self._remarks.isdisjoint(lead[-3:])

    def _is_entailed(self, kin: Kin | None, number: Quantity) -> bool:
        """Whether the entailment model takes the number for the present age of somebody who is alive."""
        sentence = self._utterance.quote(self._utterance.sentence_at(span_of(number)))
        who = f"The {kin.who}" if kin and kin.who not in ("", SELF) else "Someone"
        tests = (f"{who} is now {number.text} years old.", "This is about a death.")
        is_aged, has_died = self._tester.scores([(sentence, test) for test in tests])
        if is_aged is None or has_died is None:
            return not self._utterance.text[: number.start].endswith(" at ")
        self._is_plain &= has_died >= _PLAINLY_SO or is_aged < _PLAINLY_NOT
        return is_aged >= 0.5 and has_died < _PLAINLY_SO

    def _kin_of(self, number: Quantity) -> Kin | None:
        """The person whom a number belongs to.

        That is the one just after "6 year old", or else the last before the number in its sentence.
        """
        sentence = self._utterance.sentence_at(span_of(number))
        after = [kin for kin in self._kin if number.old and 0 <= kin.span.start - number.end <= 1]
        before = [kin for kin in self._kin if sentence.start <= kin.span.start and kin.span.end <= number.start]
        return next(iter(after), None) or max(before, key=lambda kin: kin.span, default=None)

    def _paired(self, ages: Sequence[Quantity]) -> list[_Pair]:
        """Each age with its person. In "me and my wife, 45 and 40" the ages follow in the people's order."""
        owners = [self._kin_of(age) for age in ages]
        for kin in [kin for kin in self._kin if kin.who and owners.count(kin) > 1]:
            places = [at for at, owner in enumerate(owners) if owner == kin]
            earlier = [one for one in self._kin if one.who and one.span < kin.span and one not in owners]
            run = [*earlier[1 - len(places) :], kin] if len(earlier) >= len(places) - 1 else [kin]
            for at, owner in zip_longest(places, run):
                owners[at] = owner
        return list(zip(owners, ages, strict=True))

    def _persons(self, kin: Kin | None, number: Quantity) -> list[Person]:
        """The people of this age: one person, or two after "both" or "twins"."""
        amount, unit = number.amount or Decimal(0), (number.span or "y")[0]
        age = amount // {"y": 1, "m": 12, "w": 52}.get(unit, 365)
        is_child = age < YOUNGEST_ADULT or bool(kin and kin.group == CHILDREN and age <= OLDEST_CHILD)
        group = CHILDREN if is_child else ADULTS
        lead = {word.text for word in self._utterance.between(number.start - 18, number.start)}
        is_one_of_two = "and" in lead or self._utterance.text[number.end :].startswith(" and")
        is_shared = "both" in lead or ("twins" in lead and not is_one_of_two)
        person = Person(kin.who if kin and kin.group == group else "", group, age)
        return [person._replace(who=""), person] if is_shared else [person]

    def _is_left_out(self, kin: Kin) -> bool:
        """Whether the message says that this person is not to be insured."""
        utterance = self._utterance
        if kin.who == SELF:  # As in "I'm 41, and this is for my parents".
            leads = ([w.text for w in utterance.between(one.span.start - 9, one.span.start)[-2:]] for one in self._kin)
            is_for_others = any(lead in (["for", "my"], ["about", "my"]) for lead in leads)
            return is_for_others and not any(one.who == SELF and self._is_listed(one) for one in self._kin)
        sentence = utterance.sentence_at(kin.span)
        tests = (f"The {kin.who} is not to be insured.", f"The {kin.who} is left out.")
        has_remark = not self._remarks.isdisjoint(utterance.between(*sentence))
        return has_remark and any(self._tester.holds(utterance.quote(sentence), test, _PLAINLY_SO) for test in tests)

    def _is_listed(self, speaker: Kin) -> bool:
        """Whether the speaker is one of the people to insure. In "give me a quote" they may not be."""
        utterance, after = self._utterance, self._utterance.word_after(speaker.span.end)
        before = {word.text for word in utterance.between(speaker.span.start - 10, speaker.span.start)[-1:]}
        is_followed_by_and = after is not None and after.text == "and"
        is_joined = bool(before & {"for", "insure", "cover", "and", "just", "only"}) or is_followed_by_and
        return is_joined and utterance.quote(speaker.span).lower() not in ("i", "im")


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
