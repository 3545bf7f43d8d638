"""Decides which fact, if any, each number or date in a message belongs to."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from agents.router.fitting import cues_of, is_age, is_age_sized, is_daily, is_unit, span_unit, values_for
from agents.router.implied import LINKS, PARTICULAR_DATE, SUM_INSURED, answers, could_be, implied, only
from agents.router.lexicon import Mention
from agents.router.quantities import Quantity
from agents.router.setting import Setting, around, setting_of
from agents.router.words import Word, content_stems, words_of
from engine.facts.fact import Fact
from engine.facts.values import Value

_MOST_COUNTED = 10
_NOW = re.compile(r"\bnow( only| just| about| it'?s)* $", re.IGNORECASE)
_CALLED = re.compile(r"\b(rang|called|phoned|emailed|wrote|contacted)( us| in| back)?( on)? $", re.IGNORECASE)
_COUNTED_FROM = re.compile(r"\b(days?|weeks?|months?) (before|after|prior to) (the )?$", re.IGNORECASE)
_MORE_OR_LESS = re.compile(r" (?:more|older|higher|dearer|longer|(?P<less>less|younger|lower|cheaper|shorter))\b", re.I)
_CHANGED_BY = re.compile(
    r"\b(?:another|(?:up|rose|increas\w+|rais\w+|(?P<less>down|fell|decreas\w+|reduc\w+))(?: \w+)? by) $", re.I
)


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
        plain = list(self._plain([quantity for quantity in found if not self.shift(quantity)]))
        yield from plain
        for quantity in filter(self.shift, found):
            fitting = self._fitting(quantity)
            earlier = {one.fact for one in plain if one.sure and one.quantity.end <= quantity.start}
            yield from (Assigned(fact, fitting[fact], quantity) for fact in self._changed(quantity, fitting, earlier))

    def _fitting(self, quantity: Quantity) -> dict[Fact, tuple[Value, ...]]:
        fitting = {fact: values for fact in self.facts if (values := values_for(fact, quantity))}
        if self._word_after(quantity) in ("each", "apiece") and not quantity.old and not quantity.span:
            return {fact: values for fact, values in fitting.items() if fact.name == SUM_INSURED}
        return fitting

    def _plain(self, found: Sequence[Quantity]) -> Iterator[Assigned]:
        """Numbers that stand beside a fact's name go first, so that the others choose among the facts left."""
        taken: set[Fact] = set()
        ages: dict[int, Fact] = {}
        unnamed, stray, last, used = [], [], None, set[Mention]()
        for quantity in found:
            fitting = self._fitting(quantity)
            if self._is_of_a_call(quantity):
                continue
            if fact := self._named(quantity, fitting, used):
                taken.add(fact)
                last = fact
                ages |= {quantity.end: fact} if is_age(fact) else {}
                yield Assigned(fact, fitting[fact], quantity)
            elif last and last in fitting and _NOW.search(self.text, 0, quantity.start):
                yield Assigned(last, fitting[last], quantity)  # "Worth 900 new, but now only 300" gives two rivals.
            elif fitting:
                unnamed.append((quantity, fitting))
        lone = sum(map(is_age_sized, found)) == 1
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
        said = " ".join(setting_of(quantity, self.text, self.mentions).other_words)
        return not PARTICULAR_DATE.search(said) and not self._is_of_a_call(quantity)

    def shift(self, quantity: Quantity) -> int:
        """1 for "200 more" and -1 for "down by 50", where the figure is a change to the fact. Else 0."""
        found = _MORE_OR_LESS.match(self.text, quantity.end) or _CHANGED_BY.search(self.text, 0, quantity.start)
        if not found or quantity.amount is None or quantity.old:
            return 0
        return -1 if found["less"] else 1

    def is_unclear(self, quantity: Quantity, fact: Fact) -> bool:
        """As in "3 days before 6 May", and in "bill and excess are 800 and 100", where 800 is not the excess."""
        if quantity.amount is None:
            return bool(_COUNTED_FROM.search(self.text, 0, quantity.start))
        return any(mention.sense.fact is fact and self._is_paired(mention) for mention in self.mentions)

    def _changed(self, quantity: Quantity, fitting: Collection[Fact], earlier: set[Fact]) -> Sequence[Fact]:
        """A change says nothing of whose it is by its size, so the fact must be named, or be the one just counted."""
        before, _ = around(quantity, self.words)
        clause = self.words[before + 1].clause
        named = {m.sense.fact for m in self.mentions if self.words[m.first].clause == clause} & set(fitting)
        follows_on = self.words[before].text == "another"
        if not named and follows_on and (quantity.span or setting_of(quantity, self.text, self.mentions).stands_apart):
            named = {fact for fact in earlier if not is_age(fact)}
        is_of_age = self._word_after(quantity) in ("older", "younger")
        facts = [fact for fact in fitting if (is_age(fact) if is_of_age else fact in named)]
        return facts if len(facts) == 1 else ()

    def _is_of_a_call(self, quantity: Quantity) -> bool:
        return quantity.amount is None and bool(_CALLED.search(self.text, 0, quantity.start))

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

    def _is_paired(self, mention: Mention) -> bool:
        words, at = self.words, mention.first
        firsts = (m.first for m in self.mentions if m.last == at - 2 and m.sense.value is None and m.sense.fact.ordered)
        is_bare = any(first == 0 or not words[first - 1].text[0].isdigit() for first in firsts)
        return is_bare and words[at - 1].text == "and"

    def _word_after(self, quantity: Quantity) -> str:
        return next((word.text for word in self.words if word.start >= quantity.end), "")

    def _named(self, quantity: Quantity, fitting: Collection[Fact], used: set[Mention]) -> Fact | None:
        """`used` are the names that an earlier number stood before, as "bill" in "800 bill 100 excess"."""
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
            is_count = not leads and fact.type == "money" and quantity.is_bare and words[mention.last].text[-1] == "s"
            if is_verb or (is_count and (quantity.amount or 0) < _MOST_COUNTED):
                continue
            if same_clause and len(between) <= 4 and all(word.text in LINKS for word in between):
                # In "age 30 income 5000", each name comes before its number.
                near.append((quantity.daily and not is_daily(fact), mention in used, not leads, len(between), mention))
        near.sort(key=lambda candidate: candidate[:-1])
        if near and len({other[-1].sense.fact for other in near if other[:-1] == near[0][:-1]}) == 1:
            used.update(other[-1] for other in near[:1] if other[2])
            return near[0][-1].sense.fact
        unit = self._word_after(quantity)
        return only([fact for fact in fitting if quantity.is_bare and is_unit(fact, unit)])
