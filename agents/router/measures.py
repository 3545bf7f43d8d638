"""Decides which fact, if any, each number or date in a message belongs to."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from agents.router.fitting import cues_of, is_age, is_daily, is_unit, span_unit, values_for
from agents.router.implied import LINKS, PARTICULAR_DATE, SUM_INSURED, answers, could_be, implied, only
from agents.router.lexicon import Mention
from agents.router.quantities import Quantity
from agents.router.setting import Setting, around, setting_of
from agents.router.words import Word, content_stems, words_of
from engine.facts.fact import Fact
from engine.facts.values import Value
from engine.pricing.grid_labels import OLDEST


class Assigned(NamedTuple):
    fact: Fact
    values: tuple[Value, ...]
    """Two where the words leave it open: three months is from 89 to 92 days."""
    quantity: Quantity
    sure: bool = True


@dataclass(frozen=True)
class Measures:
    facts: Sequence[Fact]
    text: str
    mentions: Sequence[Mention]
    asked: Fact | None
    known: Collection[str] = ()
    """The facts that have come up, which a short follow-up may change without naming them."""

    @property
    def words(self) -> Sequence[Word]:
        return words_of(self.text)

    def assign(self, found: Sequence[Quantity]) -> Iterator[Assigned]:
        """Numbers that stand beside a fact's name go first, so that the others choose among the facts left."""
        taken: set[Fact] = set()
        ages: dict[int, Fact] = {}
        unnamed, stray = [], []
        for quantity in found:
            fitting = {fact: values for fact in self.facts if (values := values_for(fact, quantity))}
            if self._word_after(quantity) in ("each", "apiece") and not quantity.old and not quantity.span:
                fitting = {fact: values for fact, values in fitting.items() if fact.name == SUM_INSURED}
            if fact := self._named(quantity, fitting):
                taken.add(fact)
                ages |= {quantity.end: fact} if is_age(fact) else {}
                yield Assigned(fact, fitting[fact], quantity)
            elif fitting:
                unnamed.append((quantity, fitting))
        lone = sum(quantity.is_bare and (quantity.amount or 0) <= OLDEST for quantity in found) == 1
        for quantity, fitting in unnamed:
            setting = setting_of(quantity, self.text, self.mentions)
            listed = self._next_age(quantity, ages, fitting) if quantity.is_bare and setting.stands_apart else None
            if fact := listed or self._unnamed(quantity, list(fitting), taken, setting, lone=lone):
                ages |= {quantity.end: fact} if is_age(fact) else {}
                yield Assigned(fact, fitting[fact], quantity)
                taken |= {fact} if quantity.span and len(fitting) > 1 else set()
            elif not setting.is_label:
                stray.append((quantity, fitting, setting))
        said = content_stems(self.words)
        for quantity, fitting, setting in stray:
            possible = [fact for fact in fitting if fact not in taken and could_be(quantity, fact, setting)]
            for fact in sorted(possible, key=lambda fact: -len(cues_of(fact) & said)):
                yield Assigned(fact, fitting[fact][:1], quantity, sure=False)

    def dates_an_event(self, quantity: Quantity) -> bool:
        """Unlike the date of a birth, a purchase or a diagnosis."""
        return not PARTICULAR_DATE.search(" ".join(setting_of(quantity, self.text, self.mentions).other_words))

    def _unnamed(
        self, quantity: Quantity, fitting: Sequence[Fact], taken: set[Fact], setting: Setting, *, lone: bool
    ) -> Fact | None:
        free = [fact for fact in fitting if fact not in taken]
        if self.asked and answers(quantity, self.asked, free, setting):
            return self.asked
        again = [fact for fact in free if fact.name in self.known and span_unit(fact) and not is_age(fact)]
        if quantity.span and not quantity.old and len(self.words) <= 6 and (fact := only(again)):
            return fact
        if any(fact.type == "money" and not (fact.assume or fact.from_records_only) for fact in free):
            return implied(quantity, free, setting, lone=lone)
        # A second amount for a fact that has one is kept, so that the two are asked about and neither is lost.
        again = [fact for fact in fitting if fact in taken and fact.type == "money" and not is_daily(fact)]
        return implied(quantity, free, setting, lone=lone) or implied(quantity, again, setting, lone=False)

    def _next_age(self, quantity: Quantity, ages: Mapping[int, Fact], fitting: Collection[Fact]) -> Fact | None:
        """In "aged 34 and 36", there are two people. `ages` are those read so far, by where each ends."""
        listed = (fact for end, fact in ages.items() if self.text[end : quantity.start].strip() in ("and", "&"))
        return next((fact for fact in listed if fact in fitting), None)

    def _word_after(self, quantity: Quantity) -> str:
        return next((word.text for word in self.words if word.start >= quantity.end), "")

    def _named(self, quantity: Quantity, fitting: Collection[Fact]) -> Fact | None:
        before, after = around(quantity, self.words)
        words, near = self.words, []
        for mention in self.mentions:
            fact, leads = mention.sense.fact, mention.last <= before
            if mention.sense.value is not None or fact not in fitting or mention.negated:
                continue
            between = words[mention.last + 1 : before + 1] if leads else words[after : mention.first]
            same_clause = words[mention.last if leads else mention.first].clause == words[before + 1].clause
            # "Cover" names the sum insured in "5 lakh cover", but not in "3 years cover" or "will you cover the 8,000".
            is_verb = leads and words[mention.last].stem == "cover" and any(w.text in ("the", "my") for w in between)
            if same_clause and not is_verb and len(between) <= 4 and all(word.text in LINKS for word in between):
                # In "age 30 income 5000", each name comes before its number.
                near.append((quantity.daily and not is_daily(fact), not leads, len(between), fact))
        near.sort(key=lambda candidate: candidate[:3])
        if near and all(other[:3] != near[0][:3] or other[3] is near[0][3] for other in near):
            return near[0][3]
        unit = self._word_after(quantity)
        return only([fact for fact in fitting if quantity.is_bare and is_unit(fact, unit)])
