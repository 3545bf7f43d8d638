"""Reads a choice or a yes-or-no fact by two signals that fail in different ways.

One is the workspace's listed words and their close paraphrases. The other is the entailment model. A value's strength
is the log odds of its entailment, plus a share for how close its words are.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from agents.chat.understanding import hypotheses
from agents.chat.understanding.candidates import Candidate, Grade, Tester, log_odds, ranked
from agents.chat.understanding.paraphrases import CLOSE, Choice, Paraphrases
from agents.chat.understanding.people.kin import is_about_people
from agents.chat.understanding.utterance import Span, Utterance
from agents.tools.rulings.compare import PRODUCT
from engine.facts.fact import Fact
from engine.facts.values import Value

MOST_TESTED = 6
"""How many of a fact's values are tested, besides those that a listed word or the model gives."""
MOST_SCREENED = 12
_LISTED, _SHOWN, _NEUTRAL, _FAR = 0.88, 0.55, 0.45, 0.25
"""Levels of closeness: that of a listed word, the least shown as evidence, the least that helps, and the floor."""
_PER_CLOSENESS, _PER_CLOSENESS_IN_SCREENING = 16.0, 8.0
_AMPLE, _LIKELY, _LIKELY_IF_LISTED, _FAINT, _FAINT_FOR_A_CATCH_ALL = 5.0, 1.0, -2.0, -3.2, -8.5
_ENTAILED, _ENTAILED_IF_LISTED, _ENTAILED_WITH_NO_MEANS = -1.5, -3.5, 1.0
_FOR_THE_QUOTATION, _AGAINST_AN_ASIDE = 1.5, 6.0
"""These are in log odds. They were set on the labelled messages of evals/."""
_ANOTHER_TIME = "This is about a previous year."


class Signal(NamedTuple):
    """What the words of a message say of one value."""

    value: Choice
    closeness: float
    span: Span
    listed: bool = False
    quotation: Span | None = None
    """The words for which the model gave this value."""


@dataclass(frozen=True)
class Choices:
    """Finds and grades the candidates of choices and yes-or-no facts in one message."""

    _utterance: Utterance
    _paraphrases: Paraphrases
    _tester: Tester
    _held: Collection[str]
    """The facts that the conversation has a value for."""

    def read(self, fact: Fact, values: Sequence[Choice], quoted: Mapping[Choice, Span]) -> list[Candidate]:
        """The candidates, best first. `quoted` are the values that the model gave, each with its quotation."""
        signals = sorted((self._signal(fact, value, quoted.get(value)) for value in values), key=lambda s: -s.closeness)
        noticed = [one for one in signals if one.listed or (one.quotation and not _is_the_rest(fact, one.value))]
        others = [one for one in signals if one not in noticed and self._needs_testing(fact, one)]
        tested = [*noticed, *others[:MOST_TESTED]]
        untested = [Candidate(one.value, Grade.UNLIKELY, one.closeness - 100) for one in signals if one not in tested]
        found = ranked([*self.graded(fact, tested), *untested, *self._raised(fact)])
        return self._against_a_catch_all(fact, found) if _has_a_catch_all(fact) else found

    def far_from_the_message(self, facts: Sequence[Fact]) -> set[Fact]:
        """The assumed facts that screening may leave untested, where there are more than a turn has time for.

        All are compared with the message by their words and their meaning, and the nearest go to the entailment model.
        """
        rare = [fact for fact in facts if fact.type == "boolean" and fact.assume and fact.name not in self._held]
        if len(rare) <= MOST_SCREENED:
            return set()
        rare.sort(key=lambda fact: -self._paraphrases.nearness(self._utterance, fact))
        return set(rare[MOST_SCREENED:])

    def graded(self, fact: Fact, signals: Sequence[Signal]) -> list[Candidate]:
        """A candidate for each signal. All their hypotheses go to the entailment model in one batch first."""
        self._tester.scores(
            [(p, h) for one in signals for p in self._premises(fact, one) for h in self._tests(fact, one)]
        )
        return [self._candidate(fact, signal) for signal in signals]

    def stated(self, fact: Fact) -> list[Signal]:
        """Each place where a listed word or a close paraphrase gives a value, in order."""
        found = self._listed(fact)
        closest = self._paraphrases.closest(self._utterance, fact)
        for value, (cosine, span) in sorted(closest.items(), key=lambda pair: -pair[1].cosine):
            is_free = not any(span.overlaps(other.span) for other in found)
            if cosine >= _NEUTRAL and is_free and not _is_the_rest(fact, value):
                found.append(Signal(value, cosine, span))
        return sorted(found, key=lambda signal: signal.span)

    def denies(self, fact: Fact, value: Value) -> bool:
        """Whether the message negates a listed word of this choice, and never affirms one."""
        mentions = [m for m in self._utterance.mentions if m.sense.fact.name == fact.name and m.sense.value == value]
        return fact.type == "choice" and bool(mentions) and all(mention.negated for mention in mentions)

    @property
    def _is_spent(self) -> bool:
        """Whether every word of the message is accounted for, so that none is left to hint at a rare fact."""
        return all(map(is_about_people, self._utterance.remarks))

    def _needs_testing(self, fact: Fact, signal: Signal) -> bool:
        """Whether a value is worth testing. One that would be assumed anyway is not, and nor is one such as "other"."""
        is_assumed = (signal.value,) == fact.assume and fact.name not in self._held
        return not is_assumed and not _is_the_rest(fact, signal.value)

    def _listed(self, fact: Fact) -> list[Signal]:
        """Each place where a listed word gives a value. A negation turns a yes into a no, and cancels anything else."""
        mentions = (m for m in self._utterance.mentions if m.sense.fact.name == fact.name and not m.sense.weak)
        return [
            Signal(False if mention.negated else value, _LISTED, self._utterance.span_of(mention), listed=True)
            for mention in mentions
            if (value := mention.sense.value) is not None and (value is True or not mention.negated)
        ]

    def _signal(self, fact: Fact, value: Choice, quotation: Span | None) -> Signal:
        """The best sign of a value in the message: a listed word, or else the closest paraphrase."""
        if listed := [one for one in self._listed(fact) if one.value == value]:
            best = min(listed, key=lambda one: self._utterance.is_aside(one.span))
            return best._replace(quotation=quotation)
        cosine, span = self._paraphrases.closest(self._utterance, fact).get(value) or (_FAR, Span(0, 0))
        return Signal(value, cosine, quotation if quotation and cosine < _SHOWN else span, quotation=quotation)

    def _premises(self, fact: Fact, signal: Signal) -> list[str]:
        """The texts to test a value on: the passage around its words, and their own sentence.

        A fact that has an assumption is tested on every passage.
        """
        utterance = self._utterance
        premises = list(utterance.passages if fact.assume else [utterance.passage_at(signal.span)])
        if (signal.quotation or signal.closeness >= _SHOWN) and not (fact.assume and fact.type == "boolean"):
            premises.append(utterance.quote(utterance.sentence_at(signal.span)))
        return list(dict.fromkeys(premises))

    def _tests(self, fact: Fact, signal: Signal) -> Sequence[str]:
        """The hypotheses that state the signal's value."""
        words = self._utterance.quote(signal.span) if signal.listed or signal.closeness >= CLOSE else ""
        return hypotheses.for_value(fact, signal.value, words) or hypotheses.for_value(fact, True)

    def _odds(self, fact: Fact, signal: Signal) -> list[float]:
        """The log odds that each premise entails the value. Empty if nothing could be tested."""
        groups = [[(premise, test) for test in self._tests(fact, signal)] for premise in self._premises(fact, signal)]
        odds = [log_odds(score) for score in self._tester.highest(groups) if score is not None]
        if signal.value is False and "no" not in fact.meanings:
            # The sentence for "yes" was tested. That it fails says little, unless some words say "no".
            penalty = 5 if signal.closeness < CLOSE else 0
            return [min(-one - 3, 3) - penalty for one in odds]
        words = self._utterance.quote(signal.span)
        if fact.name == PRODUCT and signal.listed and (words.istitle() or not words.isalpha()):
            return [max(one, 1) for one in odds]  # With a capital or of several words, it is seldom anything else.
        return odds

    def _candidate(self, fact: Fact, signal: Signal) -> Candidate:
        """Grades a value by the closeness of its words and by how well the message entails it."""
        odds = self._odds(fact, signal)
        span = signal.span if signal.closeness >= _SHOWN else None
        if not odds:
            strength = signal.closeness * _PER_CLOSENESS
            return Candidate(signal.value, _grade_by_words(signal), strength, span, aside=self._is_aside(fact, signal))
        # To screen is to look for signs against what the fact is assumed to be.
        is_screening = fact.assume not in (None, (signal.value,)) and not _has_a_catch_all(fact)
        in_context = max(odds) if fact.assume else (2 * odds[0] + max(odds)) / 3
        per_closeness = _PER_CLOSENESS_IN_SCREENING if is_screening else _PER_CLOSENESS
        strength = in_context + per_closeness * (max(signal.closeness, _FAR) - _NEUTRAL)
        if signal.quotation:
            strength += _FOR_THE_QUOTATION
        if strength < (_LIKELY_IF_LISTED if signal.listed and is_screening else _LIKELY):
            is_hinted = self._is_hinted(signal, strength, is_screening=is_screening)
            return Candidate(signal.value, Grade.FAINT if is_hinted else Grade.UNLIKELY, strength, span)
        if self._is_aside(fact, signal):
            return Candidate(signal.value, Grade.LIKELY, strength - _AGAINST_AN_ASIDE, span, aside=True)
        is_sure = self._is_sure(fact, signal, strength, in_context, is_screening=is_screening)
        return Candidate(signal.value, Grade.SURE if is_sure else Grade.LIKELY, strength, span)

    def _is_hinted(self, signal: Signal, strength: float, *, is_screening: bool) -> bool:
        """Whether a value that is too weak to be likely is still faintly there."""
        if not is_screening:
            return strength >= _FAINT or signal.listed
        return strength >= _FAINT and (signal.closeness >= _SHOWN or not self._is_spent)

    def _is_sure(self, fact: Fact, signal: Signal, strength: float, in_context: float, *, is_screening: bool) -> bool:
        """Whether both the words and the entailment model give a likely value. `in_context` is the model's log odds."""
        # Where nothing but facts was said, no context can give a listed word another sense.
        if signal.listed and fact.type == "choice" and self._is_spent:
            return True
        # With no `means`, the entailment model has less to go by, so the words must be closer.
        is_ample = bool(fact.meanings) and not is_screening and signal.closeness >= _NEUTRAL and strength >= _AMPLE
        by_words = signal.closeness >= CLOSE or is_ample
        return by_words and in_context >= _least_odds(fact, signal, is_screening=is_screening)

    def _is_aside(self, fact: Fact, signal: Signal) -> bool:
        """Whether the signal's words are taken back, are only a guess, or are about another person or time."""
        is_placed = signal.closeness >= _SHOWN or signal.quotation is not None
        is_taken_back = bool(fact.assume) and self._utterance.is_taken_back(signal.span)
        return is_placed and (
            is_taken_back or self._utterance.is_aside(signal.span) or self._is_of_another_time(fact, signal.span)
        )

    def _is_of_another_time(self, fact: Fact, span: Span) -> bool:
        """Whether the sentence of a choice is about an earlier year.

        A yes-or-no fact is not tested, since one such as a past illness may rightly be about another year.
        """
        utterance = self._utterance
        is_event = fact.type == "choice" and fact.name != PRODUCT and len(utterance.sentences) > 1
        return is_event and self._tester.holds(utterance.quote(utterance.sentence_at(span)), _ANOTHER_TIME, 0.6)

    def _raised(self, fact: Fact) -> list[Candidate]:
        """A faint candidate that puts a yes-or-no fact in doubt, if the message has one of its `maybe` words.

        In an involved message, any of an assumed fact's words does so too, since a denial there may be taken back.
        """
        mentions = [mention for mention in self._utterance.mentions if mention.sense.fact.name == fact.name]
        is_raised = any(mention.sense.value is None and not mention.negated for mention in mentions)
        is_raised |= bool(mentions and fact.assume) and self._utterance.is_involved
        if not is_raised or fact.type != "boolean":
            return []
        return [Candidate(fact.assume != (True,), Grade.FAINT, _FAINT)]

    def _against_a_catch_all(self, fact: Fact, found: list[Candidate]) -> list[Candidate]:
        """Raises the grade of the best candidate of a fact that has a catch-all.

        An assumed choice among many is a last resort, so weak signs of another value weigh more than usual.
        """
        best = found[0]
        if best.grade >= Grade.LIKELY or (best.value,) == fact.assume or len(self._utterance.other_words) < 4:
            return found
        grade = Grade.LIKELY if best.strength >= _FAINT else Grade.FAINT
        return [best._replace(grade=grade), *found[1:]] if best.strength >= _FAINT_FOR_A_CATCH_ALL else found


def _grade_by_words(signal: Signal) -> Grade:
    """The grade of a value that the entailment model could not test."""
    if signal.closeness >= CLOSE:
        return Grade.LIKELY
    return Grade.FAINT if signal.closeness >= _SHOWN else Grade.UNLIKELY


def _least_odds(fact: Fact, signal: Signal, *, is_screening: bool) -> float:
    """How well the entailment model must bear out words that are close."""
    if not fact.meanings:
        return _ENTAILED_WITH_NO_MEANS
    if is_screening:
        return 0
    return _ENTAILED_IF_LISTED if signal.listed else _ENTAILED


def _is_the_rest(fact: Fact, value: Choice) -> bool:
    """Whether it is a value such as "other", which has no `means` where the others have.

    Only its listed words give it.
    """
    return fact.type == "choice" and bool(fact.meanings) and value not in fact.meanings


def _has_a_catch_all(fact: Fact) -> bool:
    """Whether the fact is a choice among many, of which one is assumed when nothing else is said."""
    return bool(fact.assume) and len(fact.values) > 3
