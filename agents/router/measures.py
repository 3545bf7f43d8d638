"""Decides which fact, if any, each number or date in a message belongs to."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from agents.router.family import LABELS, OLDEST, SEXES
from agents.router.lexicon import Mention
from agents.router.quantities import Quantity
from agents.router.words import Word, content_stems, stem_of, word_set, words_of
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.units import convert, is_span, unit_key
from engine.facts.values import Value, spoken

_LINKS = word_set(
    """a an the my is was are were of for at by to about around roughly approx approximately only just exactly
    now been be it comes came cost costs costing equals""")  # fmt: skip
_BEFORE_AMOUNT = word_set("of worth cost costs costing about around for lost total totalling claim claiming paid took")
_BEFORE_AGE = word_set("aged age am m im")
_PARTICULAR_DATE = re.compile(
    r"\b(start|incept|birth|born|dob|expir|renew|effect|join|sinc|end|buy|purchas|until)", re.IGNORECASE
)
_YEAR = range(1900, 2101)
_LARGEST_BARE = 10**9


class _Setting(NamedTuple):
    """The clause that a number stands in."""

    previous: str
    following: Word | None
    cues: set[str]
    other_words: set[str]
    """Those that belong to no fact."""
    beside_value: bool
    stands_apart: bool
    """Unlike the number in "3 bedrooms"."""


class Inexact:
    """A span that is plainly this fact's, and does not convert to its unit: three months, in days."""


@dataclass(frozen=True)
class Measures:
    facts: Sequence[Fact]
    words: Sequence[Word]
    mentions: Sequence[Mention]
    asked: Fact | None

    def assign(self, found: Sequence[Quantity]) -> Iterator[tuple[Fact, Value | Inexact, Quantity]]:
        """Numbers that stand beside a fact's name go first, so that the others choose among the facts left."""
        taken: set[Fact] = set()
        unnamed = []
        for quantity in found:
            fitting = self._fitting(quantity)
            if self._word_after(quantity) in ("each", "apiece") and not quantity.old and not quantity.span:
                continue  # The fact is a total, and this is not.
            if fact := self._named(quantity, fitting):
                taken.add(fact)
                yield fact, fitting[fact], quantity
            elif fact := self._named(quantity, [fact for fact in self.facts if quantity.span and is_span(fact.unit)]):
                yield fact, Inexact(), quantity
            else:
                unnamed.append((quantity, fitting))
        lone = sum(quantity.is_bare and (quantity.amount or 0) <= OLDEST for quantity in found) == 1
        for quantity, fitting in unnamed:
            # A second amount for a fact that has one is kept, so that the two are asked about and neither is lost.
            again = [fact for fact in fitting if fact in taken and fact.type == "money"]
            others = [fact for fact in fitting if fact not in taken]
            if fact := self._implied(quantity, others, lone=lone) or self._implied(quantity, again, lone=False):
                yield fact, fitting[fact], quantity

    def _word_after(self, quantity: Quantity) -> str:
        return next((word.text for word in self.words if word.start >= quantity.end), "")

    def _fitting(self, quantity: Quantity) -> dict[Fact, Value]:
        fitting = {}
        for fact in self.facts:
            with suppress(InputError):
                if fact.ordered and (value := self._value(fact, quantity)) is not None:
                    fitting[fact] = fact.literal(value)
        return fitting

    def _value(self, fact: Fact, quantity: Quantity) -> Value:
        if fact.type == "date" or quantity.amount is None:
            return quantity.day if fact.type == "date" else None
        if quantity.span:
            return _in_unit(quantity.amount, quantity.span, fact)
        if quantity.percent:
            return (
                f"{quantity.amount}%" if fact.unit == "percent" or (fact.type == "number" and not fact.unit) else None
            )
        if quantity.glued in SEXES and _is_age(fact):
            return quantity.amount
        if quantity.glued:
            return quantity.amount if self._is_unit(fact, quantity.glued) else None
        if quantity.money and (_is_age(fact) or (fact.unit and fact.type != "money")):
            return None
        return quantity.text

    @staticmethod
    def _is_unit(fact: Fact, word: str) -> bool:
        return fact.unit is not None and stem_of(fact.unit.lower()) == stem_of(word)

    def _around(self, quantity: Quantity) -> tuple[int, int]:
        """The positions of the word before the quantity and the word after it."""
        before = sum(word.end <= quantity.start for word in self.words) - 1
        return before, sum(word.start < quantity.end for word in self.words)

    def _named(self, quantity: Quantity, fitting: Collection[Fact]) -> Fact | None:
        before, after = self._around(quantity)
        words, near = self.words, []
        for mention in self.mentions:
            if mention.sense.value is not None or mention.sense.fact not in fitting:
                continue
            between = words[mention.last + 1 : before + 1] if mention.last <= before else words[after : mention.first]
            same_clause = (
                words[mention.last if mention.last <= before else mention.first].clause == words[before + 1].clause
            )
            if same_clause and len(between) <= 4 and all(word.text in _LINKS for word in between):
                # In "age 30 income 5000", each name comes before its number.
                near.append((mention.last > before, len(between), mention.sense.fact))
        near.sort(key=lambda candidate: candidate[:2])
        if near and all(other[:2] != near[0][:2] or other[2] is near[0][2] for other in near):
            return near[0][2]
        unit = self._word_after(quantity)
        return _only([fact for fact in fitting if quantity.is_bare and self._is_unit(fact, unit)])

    def _implied(self, quantity: Quantity, fitting: Sequence[Fact], *, lone: bool) -> Fact | None:
        """`lone` says that no other number in the message could be an age."""
        setting = self._setting(quantity)
        if self.asked and self.asked in fitting and (len(setting.other_words) <= 2 or setting.cues & _cues(self.asked)):
            return self.asked
        # An assumed fact is rare, so it takes its name or a question to give it a value.
        facts = [fact for fact in fitting if fact.assume is None and not fact.from_records_only]
        age = _only([fact for fact in facts if _is_age(fact)])
        if quantity.old:
            return _most_cued([fact for fact in facts if fact is not age], setting.cues) or age
        if age and (quantity.glued or (quantity.is_bare and setting.previous in _BEFORE_AGE)):
            return age
        if quantity.is_bare:
            could_be_age = (
                lone and not quantity.spelt and (quantity.amount or 0) <= OLDEST and setting.previous not in LABELS
            )
            return _bare(quantity, facts, setting) or (age if could_be_age and setting.stands_apart else None)
        if quantity.money:
            facts = [fact for fact in facts if fact.type == "money"] or [f for f in facts if f.type == "number"]
        elif quantity.span and any(fact.numeric for fact in facts):
            facts = [fact for fact in facts if fact.numeric]
        return _most_cued(facts, setting.cues) or _only([f for f in facts if _needs_no_cue(quantity, f, setting)])

    def _setting(self, quantity: Quantity) -> _Setting:
        before, after = self._around(quantity)
        words, clause = self.words, self.words[before + 1].clause
        around = [word for word in words if word.clause == clause and not quantity.start <= word.start < quantity.end]
        near = [mention for mention in self.mentions if words[mention.first].clause == clause]
        spoken_for = {words[n] for mention in near for n in range(mention.first, mention.last + 1)}
        # "Held up for 8 hours" is about hours_late, where "late" is another word for the same value.
        alike = [
            text for m in near if isinstance(m.sense.value, str) for text in m.sense.fact.words.get(m.sense.value, ())
        ]
        following = words[after] if after < len(words) and words[after].clause == clause else None
        return _Setting(
            previous=words[before].text if before >= 0 else "",
            following=following,
            cues=content_stems([*around, *words_of(" ".join(alike))]),
            other_words=content_stems([word for word in around if word not in spoken_for]),
            beside_value=any(m.sense.value is not None and m.first in (after, after + 1) for m in near),
            stands_apart=following is None or not following.is_content or following in spoken_for,
        )


def _needs_no_cue(quantity: Quantity, fact: Fact, setting: _Setting) -> bool:
    if fact.type == "date":
        # The date of what happened needs no cue. A birth or a policy's start does, and is not that date.
        return not _PARTICULAR_DATE.search(" ".join([spoken(fact.name), *setting.other_words]))
    if not quantity.span:
        return True
    # "Pregnant for 5 months" and "7 months pregnant" say how long something else has lasted.
    is_anothers = setting.beside_value or (setting.previous == "for" and bool(setting.cues))
    is_short = quantity.span[0] in "hd" and unit_key(fact.unit or "")[:1] == quantity.span[0] and not quantity.day
    return is_short or not (setting.other_words or is_anothers)


def _bare(quantity: Quantity, facts: Sequence[Fact], setting: _Setting) -> Fact | None:
    following, amount = setting.following, quantity.amount or 0
    counted = [fact for fact in facts if following and following.stem in _cues(fact) and fact.type != "money"]
    if counted or amount in _YEAR or not 100 <= amount < _LARGEST_BARE or setting.previous in LABELS:
        return _only(counted)
    money = [fact for fact in facts if fact.type == "money"]
    cued = _most_cued(money, setting.other_words)
    if setting.previous in _BEFORE_AMOUNT or setting.beside_value or not setting.other_words:
        return cued or _only(money)
    return cued if setting.previous in _LINKS or (cued and stem_of(setting.previous) in _cues(cued)) else None


def _only(facts: Sequence[Fact]) -> Fact | None:
    return facts[0] if len(facts) == 1 else None


def _is_age(fact: Fact) -> bool:
    return bool(re.search(r"\bage[ds]?\b", spoken(" ".join([fact.name, *fact.also])), re.IGNORECASE))


def _cues(fact: Fact) -> set[str]:
    return content_stems(words_of(spoken(" ".join([fact.name, *fact.also, fact.ask or ""]))))


def _most_cued(facts: Sequence[Fact], context: set[str]) -> Fact | None:
    shared = {fact: len(_cues(fact) & context) for fact in facts}
    return _only([fact for fact, count in shared.items() if count and count == max(shared.values())])


def _in_unit(amount: Decimal, span: str, fact: Fact) -> Decimal | None:
    """Days become months only where months of any length would give the same whole number."""
    named = next((word for word in fact.name.lower().split("_") if is_span(word)), None)
    if (unit := fact.unit or named or ("years" if _is_age(fact) else None)) is None:
        return None
    converted, days, months = (
        convert(amount, span, unit),
        convert(amount, span, "days"),
        convert(Decimal(1), unit, "months"),
    )
    if converted is None and days is not None and months and fact.type == "integer":
        return days // (31 * months) if days // (31 * months) == days // (28 * months) else None
    return converted // 1 if converted is not None and fact.type == "integer" else converted
