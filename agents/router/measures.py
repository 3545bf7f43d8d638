"""Decides which fact, if any, each number or date in a message belongs to."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

from agents.router.lexicon import Mention
from agents.router.quantities import Quantity
from agents.router.words import Word, content_stems, stem_of, word_set, words_of
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.units import convert, is_span
from engine.facts.values import Value, spoken

_LINKS = word_set(
    """a an the my is was are were of for at by to about around roughly approx approximately only just exactly
    now been be it comes came cost costs costing equals""")  # fmt: skip
_BEFORE_AMOUNT = word_set("of worth cost costs costing about around for lost total totalling claim claiming paid took")
_BEFORE_AGE = word_set("aged age am m im")
_YEAR = range(1900, 2101)
_LARGEST_BARE = 10**9


@dataclass(frozen=True)
class Measures:
    facts: Sequence[Fact]
    words: Sequence[Word]
    mentions: Sequence[Mention]
    asked: Fact | None

    def assign(self, found: Sequence[Quantity]) -> Iterator[tuple[Fact, Value, Quantity]]:
        """Numbers that stand beside a fact's name go first, so that the others choose among the facts left."""
        taken: set[Fact] = set()
        unnamed = []
        for quantity in found:
            fitting = self._fitting(quantity)
            if fact := self._named(quantity, fitting):
                taken.add(fact)
                yield fact, fitting[fact], quantity
            else:
                unnamed.append((quantity, fitting))
        for quantity, fitting in unnamed:
            if fact := self._implied(quantity, [fact for fact in fitting if fact not in taken]):
                yield fact, fitting[fact], quantity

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
        if quantity.old and not _is_age(fact):
            return None
        if quantity.span:
            return _in_unit(quantity.amount, quantity.span, fact)
        if quantity.percent:
            return (
                f"{quantity.amount}%" if fact.unit == "percent" or (fact.type == "number" and not fact.unit) else None
            )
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
        unit = words[after].text if after < len(words) else ""
        return _only([fact for fact in fitting if quantity.is_bare and self._is_unit(fact, unit)])

    def _implied(self, quantity: Quantity, fitting: Sequence[Fact]) -> Fact | None:
        before, after = self._around(quantity)
        previous = self.words[before].text if before >= 0 else ""
        clause = [word for word in self.words if word.clause == self.words[before + 1].clause]
        spoken_for = {self.words[n] for m in self.mentions for n in range(m.first, m.last + 1)}
        context = content_stems(
            [w for w in clause if not quantity.start <= w.start < quantity.end and w not in spoken_for]
        )
        if self.asked and self.asked in fitting and (len(context) <= 2 or context & _cues(self.asked)):
            return self.asked
        # An assumed fact is rare, so it takes its name or a question to give it a value.
        open_facts = [fact for fact in fitting if fact.assume is None and not fact.from_records_only]
        if quantity.old or (quantity.is_bare and previous in _BEFORE_AGE):
            return _only([fact for fact in open_facts if _is_age(fact)])
        if quantity.is_bare:
            return self._bare_amount(quantity, open_facts, previous, after, context)
        if quantity.money:
            open_facts = [fact for fact in open_facts if fact.type == "money"] or open_facts
        elif quantity.span and quantity.day and any(fact.numeric for fact in open_facts):
            open_facts = [fact for fact in open_facts if fact.numeric]
        cued = _most_cued(open_facts, context)
        stands_alone = quantity.money or quantity.percent or quantity.glued or not context
        return cued or (_only(open_facts) if stands_alone else None)

    def _bare_amount(
        self, quantity: Quantity, facts: Sequence[Fact], previous: str, after: int, context: set[str]
    ) -> Fact | None:
        following = self.words[after] if after < len(self.words) else None
        counted = [fact for fact in facts if following and following.stem in _cues(fact) and fact.type != "money"]
        amount = quantity.amount or 0
        if counted or amount in _YEAR or not 100 <= amount < _LARGEST_BARE:
            return _only(counted)
        money = [fact for fact in facts if fact.type == "money"]
        beside_value = any(m.sense.value is not None and m.first in (after, after + 1) for m in self.mentions)
        if previous in _BEFORE_AMOUNT or beside_value or not context:
            return _most_cued(money, context) or _only(money)
        return _most_cued(money, context) if previous in _LINKS else None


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
