"""Says which fact each number or date of a message is, by the names and units beside it and by entailment."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal

from agents.chat.dialogue.state import Case
from agents.chat.language.quantities import Quantity
from agents.chat.understanding import hypotheses
from agents.chat.understanding.candidates import Candidate, Grade, Tester, log_odds, ranked
from agents.chat.understanding.measures import is_an_age, problem_with
from agents.chat.understanding.utterance import Span, Utterance
from agents.chat.understanding.values.matches import MOST_NUMBERS, Match, Matcher, standing_quantities
from engine.facts.fact import Fact
from engine.facts.values import AS_OF

_FOR_A_NAME, _FOR_A_UNIT, _AGAINST_THE_RARE = 7.0, 2.0, 3.0
_PLAINLY_ENTAILED, _ENTAILED, _POSSIBLE, _RULED_OUT = 0.85, 0.5, 0.015, 0.002
_AS_STRONG, _NEARLY_AS_STRONG = 1.0, 3.0
_SMALLEST_ID = 1000


class Numbers:
    """Shares out the numbers and dates of one message among the facts that could take them."""

    def __init__(
        self, utterance: Utterance, facts: Sequence[Fact], relevant: Collection[str], case: Case, tester: Tester
    ) -> None:
        """Finds the quantities that the message does not take back.

        A fact that is not `relevant` takes only a number that names it.
        """
        self._utterance = utterance
        self._facts = facts
        self._relevant = relevant
        self._tester = tester
        self._matcher = Matcher(utterance, facts, case)
        self._held = {one.slot.fact for one in case.facts if one.standing in ("agreed", "proposed")}
        self._entailed: dict[Match, float | None] = {}
        self.standing = standing_quantities(utterance)

    def unclaimed(self, but_for: Fact | None = None) -> list[Quantity]:
        """The numbers that no fact's name adjoins, `but_for` that one's."""
        matches = (match for one in self.standing[:MOST_NUMBERS] for match in self._matches(one))
        claimed = {match.quantity for match in matches if match.named and match.fact is not but_for}
        return [one for one in self.standing if one not in claimed]

    def read(self, taken: Sequence[Span]) -> Mapping[str, list[Candidate]]:
        """The candidates of each fact. The numbers at `taken` have been read as something else."""
        free = [one for one in self.standing if not any(Span(one.start, one.end).overlaps(span) for span in taken)]
        matches = [match for one in free[:MOST_NUMBERS] for match in self._matches(one)]
        self._tester.ran_out |= any(map(self._matches, free[MOST_NUMBERS : 4 * MOST_NUMBERS]))
        self._entailed = dict(zip(matches, self._tester.scores(list(map(self._test, matches))), strict=True))
        chosen: list[Match] = []
        for match in sorted(filter(self._is_plausible, matches), key=self._strength, reverse=True):
            if not any(_compete(match, other) for other in chosen):
                chosen.append(match)
        found: dict[str, list[Candidate]] = {fact.name: list(self._zeros(fact)) for fact in self._facts}
        for match in matches:
            grade = self._grade(match, matches) if match in chosen else self._grade_as_rival(match, chosen)
            if grade > Grade.UNLIKELY:
                found[match.fact.name].append(self._candidate(match, grade))
        return {name: ranked(candidates) for name, candidates in found.items()}

    def _matches(self, quantity: Quantity) -> list[Match]:
        return [match for match in self._matcher.matches(quantity) if match.named or match.fact.name in self._relevant]

    def _test(self, match: Match) -> tuple[str, str]:
        """The premise and the hypothesis by which the entailment model tests a match."""
        quantity, words = match.quantity, self._utterance.quote(match.span)
        if match.fact.type != "date":
            words = f"{quantity.text} {quantity.span or match.fact.unit or ''}".strip()
        return self._utterance.passage_at(match.span), hypotheses.for_words(match.fact, words)

    def _is_at_least(self, match: Match, probability: float) -> bool:
        return (self._entailed[match] or 0) >= probability

    def _strength(self, match: Match) -> float:
        """The log odds of a match: its entailment, raised by a name, a unit or a fitting size, and lowered if rare."""
        bonus = penalty = 0.0
        if match.named:
            bonus += _FOR_A_NAME
        if match.by_unit:
            bonus += _FOR_A_UNIT
        if match.near:
            bonus += _FOR_A_UNIT
        if match.fact.assume:
            penalty += _AGAINST_THE_RARE
        if self._utterance.is_aside(match.span):
            penalty += 2 * _AGAINST_THE_RARE
        return log_odds(self._entailed[match] or 0.1) + bonus - penalty

    def _is_plausible(self, match: Match) -> bool:
        """Whether the match may be chosen.

        A fact that is rare, or that is known already, needs more than a number that it could take.
        """
        fact, is_tested = match.fact, self._entailed[match] is not None
        if match.named or self._is_at_least(match, _PLAINLY_ENTAILED if fact.assume else _ENTAILED):
            return True
        if fact.name in self._held:
            stands_out = match.by_unit or (self._utterance.is_fragment and len(self.standing) == 1)
            return match.near or (self._utterance.follows_on and stands_out)
        if fact.type == "date":
            return not is_tested or self._stands_alone(match)
        is_a_sum = fact.type == "money" and len(match.quantity.text) > 3
        return not fact.assume and (match.by_unit or is_a_sum or not is_tested or self._is_at_least(match, _RULED_OUT))

    def _stands_alone(self, match: Match) -> bool:
        """Whether its clause has only listed words besides, so that nothing else can be what it dates."""
        return set(self._utterance.clause_at(match.span)).isdisjoint(self._utterance.other_words)

    def _grade(self, match: Match, matches: Sequence[Match]) -> Grade:
        """Grades a chosen match. It is sure if it is labelled and no other fact fits, or if it is plainly entailed."""
        is_borne_out = match.named and self._is_at_least(match, _ENTAILED)
        is_rare = match.fact.assume and match.fact.name not in self._held
        if is_rare and self._entailed[match] is not None and not is_borne_out:
            return Grade.LIKELY if self._is_at_least(match, _POSSIBLE) else Grade.FAINT
        if _may_be_an_id(match):
            return Grade.LIKELY
        fitting = self._other_facts_fitting(match, matches)
        if self._is_labelled(match) and not fitting:
            return Grade.SURE
        return Grade.SURE if self._is_plainly_entailed(match, fitting) else Grade.LIKELY

    def _other_facts_fitting(self, match: Match, matches: Sequence[Match]) -> list[Match]:
        """The matches of the same number with other facts that could also have it."""
        same_number = (one for one in matches if one.quantity == match.quantity and one is not match)
        competing = (one for one in same_number if _compete(one, match))
        return [one for one in competing if one.named or (not match.named and self._is_plausible(one))]

    def _is_labelled(self, match: Match) -> bool:
        """Whether the fact's name or unit adjoins the number, or the number corrects the fact's value."""
        is_correction = match.near and match.values[0] == match.quantity.amount
        return match.named or is_correction or self._is_known_by_its_unit(match)

    def _is_plainly_entailed(self, match: Match, fitting: Sequence[Match]) -> bool:
        """Whether the entailment model bears the match out, and it is well ahead of the others that are `fitting`."""
        has_lead = all(self._strength(match) > self._strength(one) + _NEARLY_AS_STRONG for one in fitting)
        is_the_only_sum = match.fact.type == "money" and not fitting and len(self.standing) == 1
        return has_lead and self._is_at_least(match, _ENTAILED if is_the_only_sum else _PLAINLY_ENTAILED)

    def _is_known_by_its_unit(self, match: Match) -> bool:
        """Whether the number's unit shows that it is this fact's.

        A span of time can be of anything, so the entailment model must allow that it is this fact's.
        """
        if match.quantity.span is None or self._entailed[match] is None:
            return match.by_unit
        return match.by_unit and self._is_at_least(match, _POSSIBLE)

    def _grade_as_rival(self, match: Match, chosen: Sequence[Match]) -> Grade:
        """Grades a match that was not chosen, whether its number or its fact went elsewhere, or neither did."""
        winners = [one for one in chosen if _compete(one, match)]
        behind = max((self._strength(one) for one in winners), default=0) - self._strength(match)
        if any(one.quantity == match.quantity for one in winners):
            return Grade.FAINT if behind < _AS_STRONG and self._is_plausible(match) else Grade.UNLIKELY
        if winners:
            if match.named or self._is_at_least(match, _ENTAILED) or behind < _AS_STRONG:
                return Grade.LIKELY
            may_be_meant = match.by_unit and self._utterance.is_involved  # The winner may be somebody else's.
            return Grade.FAINT if may_be_meant or behind < _NEARLY_AS_STRONG else Grade.UNLIKELY
        is_a_span = match.quantity.span is not None and match.fact.type != "date"
        return Grade.FAINT if self._is_at_least(match, _POSSIBLE if is_a_span else _ENTAILED) else Grade.UNLIKELY

    def _candidate(self, match: Match, grade: Grade) -> Candidate:
        value, *also = match.values
        aside = self._utterance.is_aside(match.span)
        problem = problem_with(match.fact, value)
        return Candidate(
            value,
            min(grade, Grade.FAINT) if aside else grade,
            self._strength(match),
            match.span,
            tuple(also),
            problem,
            aside,
        )

    def _zeros(self, fact: Fact) -> Iterator[Candidate]:
        """A candidate of 0 for a count whose name is negated, as in "no claims"."""
        for mention in self._utterance.mentions:
            if mention.sense.fact.name == fact.name and _is_a_count(fact) and mention.negated:
                yield Candidate(Decimal(0), Grade.SURE, _FOR_A_NAME, self._utterance.span_of(mention))


def _compete(one: Match, other: Match) -> bool:
    """Whether two matches exclude each other, since a fact takes one number and a number goes to one fact.

    But "two months ago" is both a day and a span of time, and a date of loss is also the day to rule as of.
    """
    if one.fact is other.fact or one.quantity != other.quantity:
        return one.fact is other.fact
    is_also_the_day = AS_OF in (one.fact.name, other.fact.name) and not (one.named or other.named)
    return (one.fact.type == "date") == (other.fact.type == "date") and not is_also_the_day


def _is_a_count(fact: Fact) -> bool:
    return fact.type == "integer" and not fact.unit and not is_an_age(fact)


def _may_be_an_id(match: Match) -> bool:
    """Whether the number is too large for the count that it is matched with, as in "claim 2024"."""
    return _is_a_count(match.fact) and (match.quantity.amount or 0) >= _SMALLEST_ID
