"""Finds the facts that could take a number or a date, by the words and units beside it."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from agents.chat.dialogue.state import Case
from agents.chat.language.markers import has_marker
from agents.chat.language.quantities import Quantity, quantities
from agents.chat.language.words import Word
from agents.chat.understanding.measures import is_a_rate, is_an_age, problem_with, values_as
from agents.chat.understanding.utterance import Span, Utterance
from engine.facts.fact import Fact
from engine.facts.values import Value

MOST_NUMBERS, SMALLEST_SUM = 12, 100
_NAME_REACH, _AS_LARGE = 4, 3


class Match(NamedTuple):
    """A number, and a fact that could take it."""

    quantity: Quantity
    fact: Fact
    values: tuple[Value, ...]
    named: bool
    """Whether the fact's name adjoins the number, or the fact was asked for."""
    near: bool
    """Whether the number is about the size of the value that the conversation has for the fact."""

    @property
    def span(self) -> Span:
        return Span(self.quantity.start, self.quantity.end)

    @property
    def by_unit(self) -> bool:
        """Whether the number has a unit that converts exactly to the fact's own."""
        return not self.quantity.is_bare and (len(self.values) < 3 or self.fact.type == "date")


def standing_quantities(utterance: Utterance) -> list[Quantity]:
    """The quantities that measure something, and that are not taken back as in "45, sorry, 46" or "6, not 4"."""
    found = list(utterance.quantities)
    taken_back = [one for one in found if utterance.text[max(0, one.start - 5) : one.start].lower() == " not "]
    taken_back += [one for one in found if _is_a_label(utterance, one)]
    for at, (one, later) in enumerate(pairwise(found[: 4 * MOST_NUMBERS])):
        gap = utterance.between(one.end, later.start)
        is_correction = has_marker(gap, "correcting") or [word.text for word in gap] == ["no"]
        if is_correction and len(gap) <= _NAME_REACH and sum(word.is_content for word in gap) <= 2:
            taken_back.append(one)
            found[at + 1] = _in_place_of(found[at], later)
    return [one for one in found if not any(one.end == other.end for other in taken_back)]


def _is_a_label(utterance: Utterance, number: Quantity) -> bool:
    """Whether the number only labels something, as in "flat 45". A larger number after "room" is its price."""
    before = [word for word in utterance.between(number.start - 12, number.start) if word.end == number.start - 1]
    return number.is_bare and len(number.text) <= 3 and has_marker(before, "labels")


def _in_place_of(old: Quantity, new: Quantity) -> Quantity:
    """The quantity that corrects an earlier one.

    It keeps the name before the number that it replaces, and its unit: "5 lakh, sorry, 6".
    """
    if new.is_bare and new.amount and new.amount < 10 * SMALLEST_SUM and old.amount is not None:
        new = old._replace(amount=new.amount * _scale_of(old), text=new.text, end=new.end)
    return new._replace(start=old.start)


def _scale_of(quantity: Quantity) -> Decimal:
    """The factor by which a quantity's words multiply its digits: 100,000 for "5 lakh"."""
    digits = "".join(c for c in quantity.text if c.isdigit() or c == ".").strip(".")
    return quantity.amount / Decimal(digits) if quantity.amount and digits else Decimal(1)


class Matcher:
    """Finds, for each quantity of a message, the facts that could take it."""

    def __init__(self, utterance: Utterance, facts: Sequence[Fact], case: Case) -> None:
        """Notes what `case` holds and asks.

        It is the case that the message goes on with, which is empty for a new one.
        """
        self._utterance, self._facts = utterance, facts
        self._held = {one.slot.fact: one for one in case.facts if one.standing in ("agreed", "proposed")}
        mentioned = (mention.sense.fact for mention in utterance.mentions)
        self._ungivable = {fact for fact in mentioned if fact.ordered and fact.from_records_only}
        self._asked = case.asked.fact if case.asked else None

    def matches(self, quantity: Quantity) -> list[Match]:
        """The facts that could take this quantity.

        There are none if it is named as a fact that only records can give.
        """
        named = {fact.name for fact in self._facts if self._is_named(quantity, fact)}
        if not named and any(self._is_named(quantity, fact) for fact in self._ungivable):
            return []
        named |= {fact.name for fact in self._facts if quantity.rate and is_a_rate(fact)}
        if not named and len(self._utterance.quantities) == 1:
            named = {self._asked or ""}
        each = ((fact, self._values(quantity, fact, named=fact.name in named)) for fact in self._facts)
        return [
            Match(quantity, f, values, f.name in named, self._is_near(f, values[0])) for f, values in each if values
        ]

    def _values(self, quantity: Quantity, fact: Fact, *, named: bool) -> tuple[Value, ...]:
        """The values that the quantity would give this fact.

        A change such as "2,000 more" is added to the held value.
        """
        values = values_as(quantity, fact, self._utterance.today)
        if way := self._change(quantity):
            held = self._held[fact.name].value if fact.name in self._held else None
            if isinstance(held, Decimal) and values and isinstance(values[0], Decimal):
                return (held + way * values[0],)
            return ()
        if quantity.is_bare and not self._can_be_bare(quantity, fact, named=named):
            return self._in_the_same_scale(quantity, fact)
        return values if named or (values and not problem_with(fact, values[0])) else ()

    def _can_be_bare(self, quantity: Quantity, fact: Fact, *, named: bool) -> bool:
        """Whether the fact can take this number although it has no unit.

        It cannot in "two drivers", which counts things, nor in "flat 45", which is no sum of money.
        """
        if self._utterance.is_said_of_a_person(quantity):
            return is_an_age(fact)
        counted = self._counted(quantity)
        if fact.type == "money":
            is_first = named and fact.name not in self._held
            return not counted and ((quantity.amount or 0) >= SMALLEST_SUM or is_first)
        if counted or (quantity.spelt and (quantity.amount or 0) < 10):
            return named and not (counted and fact.unit)
        return named or not fact.assume or fact.name in self._held

    def _counted(self, quantity: Quantity) -> Word | None:
        """The plural that follows the number."""
        after = self._utterance.between(quantity.end, quantity.end + 30)[:1]
        is_plural = any(w.is_content and w.text.endswith("s") and w.stem != w.text for w in after)
        return after[0] if is_plural and after[0].start == quantity.end + 1 else None

    def _in_the_same_scale(self, quantity: Quantity, fact: Fact) -> tuple[Value, ...]:
        """Reads a bare number in the scale of the fact's last value. After "5 lakh", "make it 15" is 15 lakh."""
        evidence = self._held[fact.name].evidence if fact.name in self._held else ""
        scales = [_scale_of(one) for one in quantities(evidence, self._utterance.today)[-1:]]
        meant = [(quantity.amount or 0) * scale for scale in scales if scale > 1 and not self._counted(quantity)]
        return tuple(value for value in meant if self._is_near(fact, value))

    def _is_near(self, fact: Fact, value: Value) -> bool:
        """Whether the value is within a factor of three of the one that the case holds for the fact."""
        held = self._held[fact.name].value if fact.name in self._held else None
        return (
            isinstance(held, Decimal) and isinstance(value, Decimal) and held / _AS_LARGE <= value <= held * _AS_LARGE
        )

    def _change(self, quantity: Quantity) -> int:
        """The direction of a change: 1 for "2,000 more" or "up by 2,000", -1 for less, and 0 for a plain amount."""
        before = self._utterance.between(quantity.start - 40, quantity.start)[-4:]
        after = self._utterance.between(quantity.end, quantity.end + 8)[:1]
        around = [*after, *(before if before and before[-1].text == "by" else ())]
        return has_marker(around, "more") - has_marker(around, "less") if quantity.amount is not None else 0

    def _is_named(self, quantity: Quantity, fact: Fact) -> bool:
        utterance = self._utterance
        names = (utterance.span_of(m) for m in utterance.mentions if m.sense.fact.name == fact.name)
        return any(self._adjoins(name, quantity) for name in names)

    def _adjoins(self, name: Span, quantity: Quantity) -> bool:
        """Whether only small words stand between a name and a number: up to four after the name, or one before it."""
        is_before = name.start < quantity.start
        start, end = (name.end, quantity.start) if is_before else (quantity.end, name.start)
        gap = self._utterance.between(start, end)
        if len(gap) > (_NAME_REACH if is_before else 1) or set(self._utterance.text[start:end]) & set(".;?!,"):
            return False
        return not any(word.is_content or word.text[0].isdigit() or word.text in ("and", "but") for word in gap)
