"""Reads a choice or a yes-or-no fact by two signals that fail in different ways.

One is the workspace's listed words and their close paraphrases. The other is the entailment model.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from agents.chat.understanding import hypotheses
from agents.chat.understanding.candidates import Candidate, Grade, Tester, log_odds, ranked
from agents.chat.understanding.paraphrases import Paraphrases
from agents.chat.understanding.utterance import Span, Utterance
from agents.language.markers import has_marker
from agents.tools.compare import PRODUCT
from datamgr.models.entailment import Pair
from engine.facts.fact import Fact
from engine.facts.values import Value

Choice = str | bool

MOST_TESTED = 5
"""Of a fact's values, besides those that a listed word or the model gives."""
CLOSE, _SHOWN = 0.6, 0.5
"""The cosines at which a run of words is a close paraphrase, and is worth showing as evidence."""
_ENTAILED = 0.5
_PER_CLOSENESS, _NEUTRAL_CLOSENESS, _LISTED = 10.0, 0.5, 0.95
_LIKELY, _FAINT, _FOR_THE_QUOTATION, _AGAINST_AN_ASIDE = 0.0, -2.5, 1.5, 4.0
"""A value's strength is the log odds of its entailment, plus a share for its closeness. These are on that scale."""
_ANOTHER_TIME = "This is about a previous year."


class Signal(NamedTuple):
    """What the words of a message say of one value."""

    value: Choice
    closeness: float
    span: Span
    listed: bool = False
    quoted: bool = False
    """The model gave this value for these words."""


class Choices:
    def __init__(self, utterance: Utterance, paraphrases: Paraphrases, tester: Tester) -> None:
        self._utterance, self._paraphrases, self._tester = utterance, paraphrases, tester

    def read(self, fact: Fact, values: Sequence[Choice], quoted: Mapping[Choice, Span]) -> list[Candidate]:
        """The candidates, best first. `quoted` are the values that the model gave, each with its quotation."""
        signals = sorted((self._signal(fact, value, quoted.get(value)) for value in values), key=lambda s: -s.closeness)
        tested = [one for rank, one in enumerate(signals) if rank < MOST_TESTED or one.listed or one.quoted]
        if fact.type == "boolean" and fact.assume:
            tested = [one for one in tested if (one.value,) != fact.assume or one.listed or one.quoted]
        untested = [Candidate(one.value, Grade.UNLIKELY, one.closeness - 100) for one in signals if one not in tested]
        return ranked([*self.graded(fact, tested), *untested, *self._raised(fact)])

    def graded(self, fact: Fact, signals: Sequence[Signal]) -> list[Candidate]:
        scores = self._tester.highest([self._pairs(fact, signal) for signal in signals])
        if fact.type == "boolean" and "no" not in fact.meanings:
            scores = [self._as_denial(fact, s) if s.value is False else p for s, p in zip(signals, scores, strict=True)]
        return [self._candidate(fact, signal, score) for signal, score in zip(signals, scores, strict=True)]

    def listed(self, fact: Fact) -> list[Signal]:
        """Each place where a listed word gives a value. A negation turns a yes into a no, and cancels a choice."""
        found = []
        for mention in self._utterance.mentions:
            value = mention.sense.value
            if mention.sense.fact.name == fact.name and value is not None and not mention.sense.weak:
                span = self._utterance.span_of(mention)
                if isinstance(value, bool) and (value or not mention.negated):
                    found.append(Signal(value != mention.negated, _LISTED, span, listed=True))
                elif not mention.negated:
                    found.append(Signal(value, _LISTED, span, listed=True))
        return found

    def stated(self, fact: Fact) -> list[Signal]:
        """In order, each place where a listed word or a close paraphrase gives a value."""
        listed = self.listed(fact)
        closest = self._paraphrases.closest(self._utterance, fact)
        for value, (cosine, span) in sorted(closest.items(), key=lambda pair: -pair[1].cosine):
            if cosine >= CLOSE and not any(span.overlaps(other.span) for other in listed):
                listed.append(Signal(value, cosine, span))
        return sorted(listed, key=lambda signal: signal.span)

    def denies(self, fact: Fact, value: Value) -> bool:
        """Whether the message negates a listed word of this choice, and never affirms one."""
        mentions = [m for m in self._utterance.mentions if m.sense.fact.name == fact.name and m.sense.value == value]
        return fact.type == "choice" and bool(mentions) and all(mention.negated for mention in mentions)

    def _signal(self, fact: Fact, value: Choice, quotation: Span | None) -> Signal:
        listed = [one for one in self.listed(fact) if one.value == value]
        if listed:
            best = min(
                listed, key=lambda one: (self._is_anothers(one.span), not (quotation and quotation.overlaps(one.span)))
            )
            return best._replace(quoted=quotation is not None)
        closest = self._paraphrases.closest(self._utterance, fact).get(value)
        cosine, span = closest or (0, Span(0, 0))
        if quotation and cosine < _SHOWN:
            span = quotation
        return Signal(value, cosine, span, quoted=quotation is not None)

    def _pairs(self, fact: Fact, signal: Signal) -> list[Pair]:
        """What is assumed is screened against the whole message. Anything else is tested where its words stand."""
        utterance = self._utterance
        sentences = hypotheses.for_value(fact, signal.value, utterance.quote(signal.span) if signal.listed else "")
        premises = list(utterance.passages if fact.assume else [utterance.passage_at(signal.span)])
        if signal.quoted or signal.closeness >= _SHOWN:
            premises.append(utterance.quote(utterance.sentence_at(signal.span)))
        return [(premise, sentence) for premise in dict.fromkeys(premises) for sentence in sentences]

    def _as_denial(self, fact: Fact, signal: Signal) -> float | None:
        """With no sentence for "no", it holds where words give it and the sentence for "yes" fails."""
        affirmed = self._tester.highest([self._pairs(fact, signal._replace(value=True, listed=False))])[0]
        if affirmed is None:
            return None
        return (1 - affirmed) ** 20 * (0.9 if signal.closeness >= CLOSE else 0.2 if signal.quoted else 0.02)

    def _candidate(self, fact: Fact, signal: Signal, entailed: float | None) -> Candidate:
        span = signal.span if signal.closeness >= _SHOWN else None
        strength = _PER_CLOSENESS * (signal.closeness - _NEUTRAL_CLOSENESS)
        if entailed is None:
            grade = Grade.LIKELY if signal.closeness >= CLOSE else Grade.FAINT if span else Grade.UNLIKELY
            return Candidate(
                signal.value, grade, strength, span, aside=bool(span) and self._is_aside(fact, signal.span)
            )
        strength += log_odds(entailed) + _FOR_THE_QUOTATION * signal.quoted
        if strength >= _LIKELY and self._is_aside(fact, signal.span):
            return Candidate(signal.value, Grade.LIKELY, strength - _AGAINST_AN_ASIDE, span, aside=True)
        if entailed >= _ENTAILED and signal.closeness >= CLOSE:
            return Candidate(signal.value, Grade.SURE, strength, span)
        grade = Grade.LIKELY if strength >= _LIKELY else Grade.FAINT if strength >= _FAINT else Grade.UNLIKELY
        return Candidate(signal.value, max(grade, Grade.FAINT) if signal.listed else grade, strength, span)

    def _is_aside(self, fact: Fact, span: Span) -> bool:
        """Whether the words are about another person or time, or are only a guess."""
        utterance = self._utterance
        lead = [word for word in utterance.clause_at(span) if word.start < span.end]
        if self._is_anothers(span) or has_marker(lead, "hedging"):
            return True
        is_event = fact.type == "choice" and fact.name != PRODUCT
        return is_event and self._tester.holds(utterance.quote(utterance.sentence_at(span)), _ANOTHER_TIME, 0.6)

    def _is_anothers(self, span: Span) -> bool:
        return has_marker([word for word in self._utterance.clause_at(span) if word.start < span.end], "outsiders")

    def _raised(self, fact: Fact) -> list[Candidate]:
        """A word that is listed under `maybe` puts a yes-or-no fact in doubt, whatever else is found."""
        mentions = (m for m in self._utterance.mentions if m.sense.fact.name == fact.name and not m.negated)
        is_raised = fact.type == "boolean" and any(mention.sense.value is None for mention in mentions)
        return [Candidate(fact.assume != (True,), Grade.FAINT, _FAINT)] * is_raised
