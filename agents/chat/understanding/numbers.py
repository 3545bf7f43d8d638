"""Says which fact each number or date of a message is, by the names and units beside it and by entailment."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from agents.chat.dialogue.state import Case, Stated
from agents.chat.understanding import hypotheses
from agents.chat.understanding.candidates import Candidate, Grade, Tester, log_odds, ranked
from agents.chat.understanding.measures import readings
from agents.chat.understanding.utterance import Span, Utterance
from agents.language.markers import has_marker
from agents.language.quantities import Quantity, quantities
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value

MOST_NUMBERS = 12
_NAME_REACH = 4
_FOR_A_NAME, _FOR_A_UNIT = 7.0, 2.0
_ENTAILED, _PLAINLY_ENTAILED, _RULED_OUT = 0.5, 0.9, 0.01
_AS_LARGE, _SMALLEST_SUM = 3, 100


class _Match(NamedTuple):
    """A number, and a fact that could take it."""

    quantity: Quantity
    fact: Fact
    values: tuple[Value, ...]
    named: bool
    """The fact's name adjoins the number, or the fact was asked for."""
    by_unit: bool
    entailed: float | None = None

    @property
    def span(self) -> Span:
        return Span(self.quantity.start, self.quantity.end)

    @property
    def strength(self) -> float:
        return _FOR_A_NAME * self.named + _FOR_A_UNIT * self.by_unit + log_odds(self.entailed or 0.1)


def standing_quantities(utterance: Utterance) -> list[Quantity]:
    """The quantities that the speaker does not take back, as in "45, sorry, 46" and "6, not 4"."""
    found = list(utterance.quantities)
    taken_back = [one for one in found if utterance.text[: one.start].lower().endswith(" not ")]
    for one, later in pairwise(found[: 4 * MOST_NUMBERS]):
        gap = utterance.between(one.end, later.start)
        is_correction = has_marker(gap, "correcting") or [word.text for word in gap] == ["no"]
        if is_correction and len(gap) <= _NAME_REACH and sum(word.is_content for word in gap) <= 2:
            taken_back.append(one)
            found[found.index(later)] = _in_place_of(one, later)
    return [one for one in found if not any(one.end == other.end for other in taken_back)]


def _in_place_of(old: Quantity, new: Quantity) -> Quantity:
    """A correction keeps the name before the number that it replaces, and its unit: "5 lakh, sorry, 6"."""
    if new.is_bare and new.amount and new.amount < _SMALLEST_SUM * 10:
        new = old._replace(amount=new.amount * _scale_of(old), text=new.text, end=new.end)
    return new._replace(start=old.start)


def _scale_of(quantity: Quantity) -> Decimal:
    """100,000 for "5 lakh"."""
    digits = "".join(c for c in quantity.text if c.isdigit() or c == ".").strip(".")
    return quantity.amount / Decimal(digits) if quantity.amount and digits else Decimal(1)


class Numbers:
    def __init__(self, utterance: Utterance, facts: Sequence[Fact], case: Case, tester: Tester) -> None:
        """`case` is the one that the message goes on with, which is empty for a new one."""
        self._utterance, self._facts, self._case, self._tester = utterance, facts, case, tester
        self.standing = standing_quantities(utterance)

    def named(self) -> list[Quantity]:
        """The numbers that a fact's name claims, which are then nobody's age."""
        return [one for one in self.standing[:MOST_NUMBERS] if any(match.named for match in self._matches(one))]

    def read(self, taken: Sequence[Span]) -> Mapping[str, list[Candidate]]:
        """The candidates of each fact. The numbers at `taken` have been read as something else."""
        free = [one for one in self.standing if not any(Span(one.start, one.end).overlaps(span) for span in taken)]
        matches = self._tested([match for one in free[:MOST_NUMBERS] for match in self._matches(one)])
        self._tester.ran_out |= any(self._matches(one) for one in free[MOST_NUMBERS : 4 * MOST_NUMBERS])
        chosen: list[_Match] = []
        for match in sorted(matches, key=lambda match: -match.strength):
            is_free = all(match.fact is not other.fact and match.quantity != other.quantity for other in chosen)
            chosen += [match] * (is_free and self._is_plausible(match))
        found: dict[str, list[Candidate]] = {fact.name: list(self._zeros(fact)) for fact in self._facts}
        for match in matches:
            grade = self._grade(match, matches) if match in chosen else _grade_as_rival(match, chosen)
            found[match.fact.name] += [_candidate(match, grade)] * (grade > Grade.UNLIKELY)
        return {name: ranked(candidates) for name, candidates in found.items() if candidates}

    def _matches(self, quantity: Quantity) -> list[_Match]:
        matches = []
        for fact in self._facts:
            named = self._is_named(quantity, fact)
            values = self._values(quantity, fact, named=named)
            by_unit = not quantity.is_bare and not (fact.type == "money" and quantity.span)
            matches += [_Match(quantity, fact, values, named, by_unit)] * bool(values)
        asked = self._case.asked
        if asked and not any(match.named for match in matches) and len(self.standing) == 1:
            return [match._replace(named=match.fact.name == asked.fact) for match in matches]
        return matches

    def _values(self, quantity: Quantity, fact: Fact, *, named: bool) -> tuple[Value, ...]:
        held = next((one for one in self._case.facts if one.slot.fact == fact.name), None)
        if (way := self._change(quantity)) and quantity.amount is not None:
            changes = readings(quantity, fact, self._utterance.today)
            if held and isinstance(held.value, Decimal) and changes and isinstance(changes[0], Decimal):
                return (held.value + way * changes[0],)
            return ()
        if quantity.is_bare and not self._can_be_bare(quantity, fact, named=named):
            return _in_the_scale_of(held, quantity, self._utterance.today) if held else ()
        values = readings(quantity, fact, self._utterance.today)
        return values if named or (values and not _problem(fact, values[0])) else ()

    def _can_be_bare(self, quantity: Quantity, fact: Fact, *, named: bool) -> bool:
        """Not in "two drivers", which counts things, nor in "flat 45", which is no sum of money."""
        after = self._utterance.between(quantity.end, quantity.end + 30)[:1]
        counts = bool(after) and after[0].is_content and after[0].start == quantity.end + 1
        is_asked = self._case.asked is not None and self._case.asked.fact == fact.name
        if fact.type == "money":
            return (quantity.amount or 0) >= _SMALLEST_SUM or (
                not counts and (is_asked or (named and not self._case.facts))
            )
        if counts:
            return not fact.unit and (named or after[0].text.endswith("s"))
        return named or is_asked or not fact.assume or self._case.stated(fact.name) is not None

    def _change(self, quantity: Quantity) -> int:
        """1 for "2,000 more" and "up by 2,000", -1 for their opposites, and 0 for an amount that is no change."""
        before = [word.text for word in self._utterance.between(quantity.start - 30, quantity.start)]
        after = [word.text for word in self._utterance.between(quantity.end, quantity.end + 8)[:1]]
        around = {*after, *(before[-4:] if before[-1:] == ["by"] else ())}
        if around & {"more", "extra", "higher"} or ("by" in around and around & {"up", "increase", "raise"}):
            return 1
        return -1 if around & {"less", "lower", "fewer"} or ("by" in around and around & {"down", "reduce"}) else 0

    def _is_named(self, quantity: Quantity, fact: Fact) -> bool:
        utterance = self._utterance
        for mention in (m for m in utterance.mentions if m.sense.fact.name == fact.name):
            name = utterance.span_of(mention)
            start, end = (name.end, quantity.start) if name.start < quantity.start else (quantity.end, name.start)
            gap, is_before = utterance.between(start, end), name.start < quantity.start
            marks = set(utterance.text[start:end]) & set(".;?!" if is_before else ".,;?!")
            if not marks and len(gap) <= (_NAME_REACH if is_before else 1):
                if not any(word.is_content or word.text[0].isdigit() or word.text == "and" for word in gap):
                    return True
        return False

    def _tested(self, matches: Sequence[_Match]) -> list[_Match]:
        pairs = [(self._utterance.passage_at(m.span), hypotheses.for_words(m.fact, self._words(m))) for m in matches]
        return [match._replace(entailed=p) for match, p in zip(matches, self._tester.scores(pairs), strict=True)]

    def _words(self, match: _Match) -> str:
        quantity = match.quantity
        if quantity.amount is None or match.fact.type == "date":
            return self._utterance.quote(match.span)
        return f"{quantity.text} {quantity.span or match.fact.unit or ''}".strip()

    def _is_plausible(self, match: _Match) -> bool:
        """A fact that is rare, or that is known already, needs more than a number that it could take."""
        if match.named or (match.entailed or 0) >= _ENTAILED:
            return True
        if match.fact.name in self._case.values:
            return self._utterance.follows_on and (match.by_unit or self._is_near(match))
        return not match.fact.assume and match.fact.type != "date"

    def _is_near(self, match: _Match) -> bool:
        held, value = self._case.values.get(match.fact.name), match.values[0]
        return isinstance(held, Decimal) and isinstance(value, Decimal) and _are_alike(held, value)

    def _grade(self, match: _Match, matches: Sequence[_Match]) -> Grade:
        """Labelled is sure: one fact's name or unit adjoins the number, and no other fact fits."""
        others = [one for one in matches if one.quantity == match.quantity and one.fact is not match.fact]
        fitting = [one for one in others if one.named or (not match.named and self._is_plausible(one))]
        is_held_apart = (match.entailed or 0) >= _PLAINLY_ENTAILED and all(
            (o.entailed or 0) < _ENTAILED for o in others
        )
        is_correction = self._is_near(match) and match.values[0] == match.quantity.amount
        if match.fact.assume and match.entailed is not None and match.entailed < _ENTAILED:
            return Grade.LIKELY if match.entailed >= _RULED_OUT else Grade.FAINT
        if has_marker(self._utterance.clause_at(match.span), "outsiders"):
            return Grade.LIKELY
        is_labelled = (match.named or match.by_unit or is_correction) and not fitting
        return Grade.SURE if is_labelled or is_held_apart else Grade.LIKELY

    def _zeros(self, fact: Fact) -> Iterator[Candidate]:
        """ "No claims" is a count of 0."""
        for mention in self._utterance.mentions:
            if mention.sense.fact.name == fact.name and fact.type == "integer" and not fact.unit and mention.negated:
                yield Candidate(Decimal(0), Grade.SURE, _FOR_A_NAME, self._utterance.span_of(mention))


def _grade_as_rival(match: _Match, chosen: Sequence[_Match]) -> Grade:
    """For a number that went to another fact, or a fact that took another number."""
    winners = [one for one in chosen if one.fact is match.fact or one.quantity == match.quantity]
    if any(one.quantity == match.quantity for one in winners):
        return Grade.FAINT if all(match.strength > one.strength - 1 for one in winners) else Grade.UNLIKELY
    if winners:
        is_strong = match.named or (match.entailed or 0) >= _ENTAILED or match.strength > winners[0].strength - 1
        return (
            Grade.LIKELY if is_strong else Grade.FAINT if match.strength > winners[0].strength - 4 else Grade.UNLIKELY
        )
    is_span = match.by_unit and match.fact.type not in ("money", "date") and not match.quantity.old
    return Grade.FAINT if is_span and (match.entailed or 0) >= _RULED_OUT else Grade.UNLIKELY


def _candidate(match: _Match, grade: Grade) -> Candidate:
    value, *also = match.values
    return Candidate(value, grade, match.strength, match.span, tuple(also), _problem(match.fact, value))


def _problem(fact: Fact, value: Value) -> str:
    try:
        fact.read(value)
    except InputError as error:
        return str(error)
    return ""


def _are_alike(held: Decimal, value: Decimal) -> bool:
    return held / _AS_LARGE <= value <= held * _AS_LARGE


def _in_the_scale_of(held: Stated, quantity: Quantity, today: date) -> tuple[Value, ...]:
    """After "5 lakh", "make it 15" is 15 lakh."""
    earlier = quantities(held.evidence, today)[-1:]
    scale = _scale_of(earlier[0]) if earlier else 1
    meant = (quantity.amount or 0) * scale
    return (
        (Decimal(meant),)
        if scale > 1 and isinstance(held.value, Decimal) and _are_alike(held.value, Decimal(meant))
        else ()
    )
