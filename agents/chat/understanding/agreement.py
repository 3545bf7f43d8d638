"""The one place that says which readings count. No ruling rests on one reader's word.

A reading that does not count is proposed, and the policy then asks the engine whether it matters.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Literal, NamedTuple

from agents.chat.dialogue.state import Slot, Standing, Stated
from agents.chat.understanding.candidates import Candidate, Grade
from agents.chat.understanding.utterance import Span, Utterance
from engine.facts.values import Value
from engine.settings import Trust

MOST_OPTIONS = 4
_AS_STRONG, _CLEAR_LEAD, _FAR_BEHIND = 1.0, 4.0, 8.0
"""Differences of strength, which is in log odds."""


class Quoted(NamedTuple):
    """A value that the model gave."""

    value: Value
    span: Span | None
    """Where its quotation stands in the message. None if it is from an earlier turn."""


ModelFacts = Mapping[str, Quoted]


@dataclass(frozen=True)
class Agreement:
    utterance: Utterance
    trust: Trust | Literal["listed"]
    """Scenarios use `listed`: they have no model of either kind, so the listed words count."""
    has_model: bool
    has_entailment: bool

    def standing(self, *, local_is_sure: bool, model_agrees: bool | None = None, is_opposed: bool = False) -> Standing:
        """For what has no candidates, such as the topic. `model_agrees` is None where only the local reader gave it.

        With a model, `local_is_sure` says that the local reader supports it. `is_opposed` says that it
        is sure of another.
        """
        if self.trust == "listed":
            return "agreed"
        if self.trust == "model" and model_agrees:
            return "proposed" if is_opposed else "agreed"
        is_read_twice = local_is_sure and self.has_entailment and (bool(model_agrees) or not self.has_model)
        return "agreed" if is_read_twice and self.trust != "confirmed" else "proposed"

    def on(self, slot: Slot, local: Sequence[Candidate], model: Quoted | None, before: Stated | None) -> Stated | None:
        """What the message says of a fact, or None if that is nothing.

        `local` are the local reader's candidates, best first. `before` is the value that stands if the message says
        nothing: the conversation's, or the assumption.
        """
        if model and not (before and model.value == before.value and before.standing != "assumed"):
            return self._with_model(slot, local, model, before)
        best = local[0] if local else None
        if best and best.problem and best.grade >= Grade.LIKELY:
            return Stated(slot, None, "open", problem=best.problem)
        if best and self._is_worth_proposing(local, before):
            return self._local_alone(slot, local, before)
        if before:
            return self._screened(local, before)
        options = tuple(one.value for one in local[:MOST_OPTIONS] if not one.problem)
        return Stated(slot, None, "open", rivals=options) if options else None

    def _with_model(
        self, slot: Slot, local: Sequence[Candidate], model: Quoted, before: Stated | None
    ) -> Stated | None:
        own = next((one for one in local if model.value in (one.value, *one.also)), None)
        others = [one for one in local if one is not own and not one.problem]
        is_supported = own is not None and model.span is not None and self._supports(own, local)
        if before and model.value == before.value and not (is_supported and isinstance(model.value, bool)):
            return self._screened(local, before)
        sure_of_another = [one for one in others if one.grade == Grade.SURE and not (own and own.grade == Grade.SURE)]
        if self.trust == "model":
            rivals = sure_of_another
        elif own and is_supported:
            rivals = [one for one in others if _competes(one, own)]
        else:
            rivals = [one for one in others if one.grade >= Grade.FAINT]
        # Where the readers differ and each is sure, the value counts only if both would give the same ruling.
        standing = self.standing(local_is_sure=is_supported or bool(sure_of_another), model_agrees=True)
        return self._stated(slot, model.value, standing, own, rivals)

    def _supports(self, own: Candidate, local: Sequence[Candidate]) -> bool:
        """Whether the local reader gives the model's value too, or has a sign of it and of no other among many."""
        if own.aside or (own.value is True and own.span and self.utterance.qualifying(own.span)):
            return False
        if own.grade != Grade.FAINT or isinstance(own.value, bool):
            return own.grade >= Grade.LIKELY
        is_alone = all(one.strength < own.strength - _CLEAR_LEAD for one in local if one is not own)
        return is_alone and own.strength > -_AS_STRONG

    def _is_worth_proposing(self, local: Sequence[Candidate], before: Stated | None) -> bool:
        """A guess between two is asked instead. Where the model leaves a value standing, that is the better reading."""
        best = local[0]
        lead = best.strength - max((one.strength for one in local[1:]), default=-inf)
        is_contested = any(one.grade >= Grade.LIKELY for one in local[1:])
        if best.aside or (before is None and is_contested and best.span and self.utterance.is_qualified(best.span)):
            return False
        if before is None:
            is_a_fair_guess = best.grade == Grade.FAINT and isinstance(best.value, str) and lead >= _CLEAR_LEAD
            return best.grade == Grade.SURE or (best.grade == Grade.LIKELY and lead >= _AS_STRONG) or is_a_fair_guess
        if self.has_model:
            return False
        if best.value == before.value:
            return best.grade == Grade.SURE
        return best.grade >= Grade.LIKELY

    def _local_alone(self, slot: Slot, local: Sequence[Candidate], before: Stated | None) -> Stated:
        best, *others = local
        is_plain = not (isinstance(best.value, str | bool) and self.utterance.is_involved)
        is_plain &= not (best.span and self.utterance.is_qualified(best.span))
        standing = self.standing(local_is_sure=best.grade == Grade.SURE and is_plain)
        rivals = [one for one in others if not one.problem and (standing == "proposed" or _rivals(one, best))]
        stated = self._stated(slot, best.value, standing, best, [one for one in rivals if one.grade > Grade.UNLIKELY])
        if before and before.standing == "agreed" and before.value == best.value:
            return replace(before, supposed=before.supposed or stated.supposed)
        return replace(stated, rivals=(*best.also, *stated.rivals))

    def _screened(self, local: Sequence[Candidate], before: Stated) -> Stated | None:
        """A standing value is in doubt if anything in the message bears on it."""
        is_lenient = self.trust == "model" or (before.standing != "assumed" and not self.utterance.corrects)
        least = Grade.LIKELY if is_lenient else Grade.FAINT
        heard = [one for one in local if one.grade >= least and not one.problem]
        rivals = [value for one in heard for value in (one.value, *one.also) if value != before.value]
        return replace(before, rivals=tuple(dict.fromkeys([*rivals, *before.rivals]))) if rivals else None

    def _stated(
        self, slot: Slot, value: Value, standing: Standing, own: Candidate | None, rivals: Sequence[Candidate]
    ) -> Stated:
        """The evidence is always the local reader's, so that a model cannot choose words for the answer."""
        evidence = self.utterance.quote(own.span) if own and own.span else ""
        others = tuple(one.value for one in rivals[:MOST_OPTIONS])
        return Stated(slot, value, standing, evidence, others, self.utterance.has("supposing"))


def _competes(other: Candidate, own: Candidate) -> bool:
    """Whether another value keeps the model's from counting. One with words of its own may be further behind."""
    if other.grade < Grade.LIKELY or other.aside:
        return False
    return other.strength > own.strength - _CLEAR_LEAD * bool(other.span)


def _rivals(other: Candidate, best: Candidate) -> bool:
    """Whether another value keeps the local reader from being sure by itself. One with words of its own does sooner."""
    behind = best.strength - other.strength
    if other.span and (other.span == best.span or not isinstance(other.value, str | bool)):
        return True
    return behind < (_FAR_BEHIND if other.span or other.grade >= Grade.LIKELY else _CLEAR_LEAD)
